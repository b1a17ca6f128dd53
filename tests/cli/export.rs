//! `export`.

use std::process::Command;

use ferrocade_engine::Buttons;

use crate::{CliFixture, create_fixture};

const SAMPLES_PER_SECOND: usize = 2 * 48_000;
const KEYS: &str = "--keys 'fire+up:30 fire+down:60 fire:150'";

/// A fixture with four seconds of a game in `run.replay`.
fn recorded(game: &str) -> CliFixture {
    let fixture = create_fixture();
    fixture.expect_success(&format!("run {game} --ticks 240 {KEYS} --record run.replay"));
    fixture
}

/// What a viewer shows at the end of a GIF, and the hundredths of a second that it lasts.
fn play_gif(bytes: &[u8]) -> (Vec<[u8; 4]>, u16) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut length) = (vec![[0; 4]; width * usize::from(decoder.height())], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.delay >= 2, "browsers would slow this frame down");
        length += frame.delay;
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            if pixel[3] > 0 {
                screen[(top + index / across) * width + left + index % across] = *pixel;
            }
        }
    }
    (screen, length)
}

/// The mean difference of a channel between the end of a GIF and the true picture.
fn gif_error(game: &str, width: u32) -> f64 {
    let fixture = recorded(game);
    fixture.expect_success(&format!(
        "export run.replay -o clip.gif --from 0.5 --to 3.5 --width {width}"
    ));
    fixture.expect_success(&format!("export run.replay -o end.png --to 3.5 --width {width}"));
    let ((screen, length), truth) =
        (play_gif(&fixture.read_bytes("clip.gif")), fixture.read_image("end.png"));
    assert_eq!((length, screen.len() as u32), (300, width * truth.height()));
    let errors = screen.iter().zip(0..).flat_map(|(shown, index)| {
        let color = truth.pixel(index % width, index / width);
        [color.r, color.g, color.b, 255]
            .into_iter()
            .zip(shown)
            .map(|(a, b)| f64::from(a.abs_diff(*b)))
    });
    errors.sum::<f64>() / (3 * screen.len()) as f64
}

#[test]
fn a_gif_keeps_time_and_color() {
    assert_eq!(gif_error("invaders --mode classic", 224), 0.0);
    assert!(gif_error("intercept", 320) < 3.0);
}

#[test]
fn a_gif_stores_only_what_moves() {
    let fixture = recorded("runner --mode classic");
    fixture.expect_success("export run.replay -o clip.gif --to 0.5 --fps 30");
    let bytes = fixture.read_bytes("clip.gif");
    let frames = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter();
    let count_written = |frame: gif::Frame| {
        frame.buffer.iter().filter(|index| Some(**index) != frame.transparent).count()
    };
    let written: Vec<_> = frames.map(Result::unwrap).map(count_written).collect();
    assert_eq!((written.len(), written[0]), (15, 640 * 360));
    assert!(written[1..].iter().all(|pixels| *pixels < written[0] / 5), "{written:?}");
}

#[test]
fn a_png_is_the_frame_that_run_draws() {
    let fixture = recorded("squadron");
    for (when, ticks) in [("", 240), ("--from 0", 0), ("--from 0:02.5", 150), ("--to 99", 240)] {
        fixture.expect_success(&format!("export run.replay -o Moment.PNG {when}"));
        fixture.expect_success(&format!("run squadron --ticks {ticks} {KEYS} --shot shot.png"));
        assert!(fixture.read_bytes("Moment.PNG") == fixture.read_bytes("shot.png"), "{when}");
    }
}

fn export_samples(fixture: &CliFixture, flags: &str) -> Vec<i16> {
    fixture.expect_success(&format!("export run.replay -o sound.wav {flags}"));
    let reader = hound::WavReader::open(fixture.get_path("sound.wav")).unwrap();
    reader.into_samples().map(Result::unwrap).collect()
}

#[test]
fn part_of_the_sound_is_that_part_of_the_whole() {
    let fixture = recorded("intercept");
    let [whole, part] = ["", "--from 2 --to 3"].map(|flags| export_samples(&fixture, flags));
    assert_eq!(whole.len(), 4 * SAMPLES_PER_SECOND);
    assert!(part == whole[2 * SAMPLES_PER_SECOND..3 * SAMPLES_PER_SECOND]);
    assert!(part.iter().any(|sample| *sample > 2_000));
}

/// These clips start after the sound has been skipped through loops and changes of song.
#[test]
fn a_late_clip_has_the_music_at_the_right_bar() {
    for game in ["intercept", "squadron"] {
        let fixture = create_fixture();
        let flags = "--ticks 14400 --keys fire:14400 --unharmed --record run.replay";
        fixture.expect_success(&format!("run {game} {flags}"));
        let whole = export_samples(&fixture, "");
        for start in [100, 170, 238] {
            let part = export_samples(&fixture, &format!("--from {start} --to {}", start + 2));
            let expected = &whole[start * SAMPLES_PER_SECOND..][..2 * SAMPLES_PER_SECOND];
            let max_error = part.iter().zip(expected).map(|(a, b)| a.abs_diff(*b)).max().unwrap();
            assert!(part.len() == expected.len() && part.iter().any(|sample| *sample > 1_000));
            assert!(max_error <= 2, "{game} at {start} s: {max_error}");
        }
    }
}

#[test]
fn times_may_have_hours() {
    let fixture = create_fixture();
    fixture.expect_success("run intercept --ticks 648000 --unharmed --record run.replay");
    let samples = export_samples(&fixture, "--from 2:59:00 --to 179:02");
    assert_eq!(samples.len(), 2 * SAMPLES_PER_SECOND);
    assert!(samples.iter().any(|sample| *sample > 1_000));
}

#[test]
fn a_replay_that_differs_after_the_clip_is_refused() {
    let fixture = recorded("intercept");
    fixture.modify_replay("run.replay", "run.replay", |replay| {
        replay.inputs[200].held[0] = Buttons::UP
    });
    fixture.expect_status("export run.replay -o a.wav --to 1", 1, "first differs in second 4");
    assert_eq!(fixture.list_names(""), ["run.replay"]);
}

/// Where ffmpeg is not installed, that is what the program must say.
#[test]
fn a_video_has_pictures_and_sound_whatever_it_is_called() {
    let fixture = recorded("intercept");
    for name in ["-y.mp4", "a %d b.webm"] {
        let call = format!("export run.replay '--output={name}' --to 1 --width 161");
        if Command::new("ffmpeg").arg("-version").output().is_err() {
            fixture.expect_status(&call, 1, "needs ffmpeg");
            continue;
        }
        fixture.expect_success(&call);
        let options = "-v error -count_frames -of csv -show_entries stream=codec_type,width,\
            color_range,color_space,color_transfer,color_primaries,nb_read_frames";
        let probed =
            Command::new("ffprobe").args(options.split(' ')).arg(fixture.get_path(name)).output();
        let streams = String::from_utf8(probed.unwrap().stdout).unwrap();
        let expected_video = "video,162,tv,bt709,iec61966-2-1,bt709,60";
        assert!(streams.contains(expected_video) && streams.contains("audio"), "{streams}");
    }
}

#[test]
#[cfg(unix)]
fn a_missing_or_failing_ffmpeg_is_named_and_leaves_the_old_file() {
    use std::os::unix::fs::symlink;
    let fixture = recorded("intercept");
    fixture.write_file("old.mp4", "precious");
    let fails_with = |words: &str| {
        let outcome = fixture.run_command_with_env(
            "export run.replay -o old.mp4",
            &[("PATH", fixture.0.path().as_ref())],
        );
        assert!(outcome.status == Some(1) && outcome.err.contains(words), "{outcome:?}");
        assert_eq!(fixture.read_text("old.mp4"), "precious");
    };
    fails_with("video needs ffmpeg");
    symlink("/usr/bin/false", fixture.get_path("ffmpeg")).unwrap();
    fails_with("ffmpeg failed");
    assert_eq!(fixture.list_names(""), ["ffmpeg", "old.mp4", "run.replay"]);
}

#[test]
fn a_refused_export_writes_nothing() {
    let fixture = recorded("intercept");
    for (call, status, words) in [
        ("run.replay -o a.avi", 2, "must end in"),
        ("run.replay -o a.gif --from 3 --to 2", 2, "later than"),
        ("run.replay -o a.gif --from=-1", 2, "expected seconds"),
        ("run.replay -o a.gif --fps 60", 2, "20 or 30"),
        ("run.replay -o a.gif --to nan", 2, "expected seconds"),
        ("run.replay -o a.gif --to 1:0:0:0", 2, "expected seconds"),
        ("run.replay -o a.gif --from 4", 1, "4.00 seconds long"),
        ("run.replay -o gone/a.gif", 1, "no such folder"),
        ("gone.replay -o a.gif", 1, "cannot read"),
    ] {
        fixture.expect_status(&format!("export {call}"), status, words);
    }
    assert_eq!(fixture.list_names(""), ["run.replay"]);
}

#[test]
fn a_replay_of_your_own_mode_has_its_art_wherever_that_is_kept() {
    let fixture = create_fixture();
    fixture.expect_success("new mine --from intercept");
    fixture.expect_success(&format!(
        "run mine --ticks 99 {KEYS} --record run.replay --shot played.png"
    ));
    let has_art = |flags: &str| {
        let outcome = fixture.run_command(&format!("export run.replay -o seen.png {flags}"));
        let is_same = fixture.read_bytes("seen.png") == fixture.read_bytes("played.png");
        assert_eq!(is_same, !outcome.err.contains("not found"), "{outcome:?}");
        is_same
    };
    fixture.replace_text("mine/mode.toml", "lives = 3", "lives = 4");
    assert!(has_art(""));

    fixture.write_file("far/away", "");
    fixture.expect_success("pack mine -o far/mine.zip");
    std::fs::remove_dir_all(fixture.get_path("mine")).unwrap();
    assert!(!has_art(""));
    assert!(has_art("--art far/mine.zip"));
    fixture.expect_status("export run.replay -o seen.png --art runner", 1, "lacks some");
    fixture.write_file("home/modes/mine.zip", fixture.read_bytes("far/mine.zip"));
    assert!(has_art(""));
}

#[test]
fn a_sound_or_a_song_is_checked_and_heard_on_its_own() {
    let fixture = create_fixture();
    for (file, seconds) in
        [("intercept/sounds/laser", 0.1..1.0), ("common/music/title", 45.0..120.0)]
    {
        fixture.write_file(
            "it.toml",
            std::fs::read(crate::get_repository_path(&format!("content/{file}.toml"))).unwrap(),
        );
        fixture.expect_success("check it.toml");
        fixture.expect_success("export it.toml -o it.wav");
        let mut wav = hound::WavReader::open(fixture.get_path("it.wav")).unwrap();
        assert!(seconds.contains(&(f64::from(wav.duration()) / 48_000.0)), "{file}");
        assert!(wav.samples::<i16>().any(|sample| sample.unwrap() > 1000));
        fixture.expect_status("export it.toml -o it.gif", 2, "as a .wav");
        fixture.replace_text("it.toml", "volume =", "volum =");
        fixture.expect_status("check it.toml", 1, "volume");
    }
}

#[test]
fn a_toml_file_that_is_no_sound_or_song_is_told_so() {
    let fixture = create_fixture();
    for text in ["", "[[layer]]\nwave = 'sine'", "game = 'shmup'"] {
        fixture.write_file("it.toml", text);
        fixture.expect_status("export it.toml -o it.wav", 1, "a sound has `layers`");
    }
}
