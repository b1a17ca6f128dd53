//! Many things at once: no clicks, no clipping, no sound crowded out.

use ferrocade_synth::{Command, Synth};

use crate::studio::*;

/// A low sine wave changes so slowly that any click stands out.
const HUM: &str = "wave = 'sine', pitch = 'a2', attack = 0.02";

fn humming(volume: f32, part: &str) -> Command {
    music(&format!(
        "tempo = 120\nvolume = {volume}\nloop = ['a']\npatterns.a.hum = '{part}'\n\
         instruments.hum = {{ {HUM}, release = 10, echo = 0.5 }}"
    ))
}

/// Applies each command in turn, a few milliseconds apart, and checks for clicks throughout.
fn assert_smooth(commands: impl IntoIterator<Item = Command>, gap: f32) {
    let mut synth = Synth::new(RATE);
    let mut frames = Vec::new();
    for command in commands {
        synth.apply(command);
        frames.extend(record(&mut synth, gap));
    }
    frames.extend(record(&mut synth, 0.2));
    assert_no_click(&frames);
}

/// A sudden step, however small, bends the wave far more sharply than a hum or a fade does.
fn assert_no_click(frames: &Frames) {
    let slopes: Vec<_> = frames.windows(2).map(|f| [f[1][0] - f[0][0], 0.0]).collect();
    let sharpness = steepest(&slopes) / peak(frames);
    assert!(sharpness < 0.004, "{sharpness}");
}

#[test]
#[should_panic]
fn the_click_detector_hears_a_cut() {
    let mut frames = hear(humming(1.0, "x:16"), 0.1025);
    frames.extend([[0.0; 2]; 8]);
    assert_no_click(&frames);
}

#[test]
fn pausing_changing_song_and_changing_volume_do_not_click() {
    let song = || humming(1.0, "x:16");
    let volume = |music| Command::Volumes { music, effects: 1.0 };
    let (pause, resume) = (Command::PauseMusic(true), Command::PauseMusic(false));
    for gap in [0.013, 0.107] {
        assert_smooth([song(), pause.clone(), resume.clone(), pause.clone(), song()], gap);
        assert_smooth([song(), song(), song(), song(), Command::Music(None)], gap);
        assert_smooth([song(), volume(0.0), volume(1.0), volume(0.3)], gap);
    }
}

#[test]
fn stealing_a_voice_does_not_click() {
    assert_smooth([humming(1.0, "xxxx xxxx xxxx xxxx")], 5.0);
    let long = |extra: u8| layer(&format!("{HUM}, volume = 0.05, length = 5.{extra}"));
    assert_smooth((0..20).map(|_| long(0)), 0.037);
    assert_smooth((0..60).map(long), 0.037);
}

#[test]
fn a_crowded_song_still_plays_its_newest_note() {
    let frames = hear(humming(1.0, "xxxx xxxx xxxx xxxx | %2 | a5:16"), 6.5);
    assert!(strength(between(&frames, 6.1, 6.5), 880.0) > 0.03);
}

#[test]
fn a_pause_falls_silent_and_holds_the_place() {
    let mut synth = started(RATE, humming(1.0, ".:2 a4:2 .:12"));
    record(&mut synth, 0.1);
    synth.apply(Command::PauseMusic(true));
    assert_eq!(peak(&record(&mut synth, 1.0)), 0.0);
    assert!(synth.is_silent());
    synth.apply(Command::PauseMusic(false));
    let frames = record(&mut synth, 0.2);
    assert!(peak(between(&frames, 0.0, 0.08)) == 0.0 && peak(&frames) > 0.03);
}

#[test]
fn a_new_song_replaces_the_old() {
    let mut synth = started(RATE, humming(1.0, "a4:16"));
    record(&mut synth, 0.5);
    synth.apply(humming(1.0, "a5:16"));
    let frames = record(&mut synth, 0.3);
    let after = between(&frames, 0.1, 0.3);
    assert!(strength(after, 880.0) > 0.03 && strength(after, 440.0) < 1e-4);
}

#[test]
fn each_volume_governs_its_own_from_the_first_sample() {
    for (music, effects) in [(0.0, 1.0), (1.0, 0.0)] {
        let mut synth = started(RATE, Command::Volumes { music, effects });
        synth.apply(humming(1.0, "a4:16"));
        synth.apply(layer("wave = 'sine', pitch = 'e6', length = 1"));
        let frames = record(&mut synth, 0.1);
        assert_eq!(strength(&frames, 440.0) > 1e-4, music > 0.0);
        assert_eq!(strength(&frames, note_hertz(88)) > 1e-4, effects > 0.0);
    }
}

#[test]
fn the_echo_bounces_and_dies_away() {
    let song = "tempo = 120\nintro = ['a']\necho = { steps = 2, feedback = 0.5 }\n\
                patterns.a.ping = 'a4 .:15'\ninstruments.ping = { wave = 'sine', echo = 1 }";
    let mut synth = started(RATE, music(song));
    let frames = record(&mut synth, 5.0);
    let sides = |from: f32| {
        let frames = between(&frames, from + 0.02, from + 0.1).iter();
        frames.fold([0.0; 2], |peaks: [f32; 2], f| [0, 1].map(|side| peaks[side].max(f[side])))
    };
    let (first, second) = (sides(0.25), sides(0.5));
    assert!(first[0] > 0.05 && first[1] < 1e-4 && second[0] < 1e-4);
    assert!((second[1] / first[0] - 0.5).abs() < 0.02);
    assert!(synth.is_silent());
    assert!(frames.as_flattened().iter().all(|sample| !sample.is_subnormal()));
}

#[test]
fn nothing_clips_however_much_plays() {
    for rate in [8_000, 48_000, 192_000] {
        let mut synth = started(rate, humming(4.0, "x:16"));
        let mut loudest = 0.0;
        for sound in 0..120 {
            let pitch = format!("{}{}", ["c", "e", "g"][sound % 3], 1 + sound % 7);
            synth.apply(play(&format!("volume = 4\n[[layers]]\nvolume = 2\npitch = '{pitch}'")));
            let peak = peak(&record_at(rate, &mut synth, 0.002));
            assert!(peak < 0.9, "{peak} at {rate}");
            loudest = peak.max(loudest);
        }
        assert!(loudest > 0.85);
    }
}

#[test]
fn the_limiter_lets_go_afterwards() {
    let mut synth = started(RATE, humming(1.0, "x:16"));
    let mut undisturbed = synth.clone();
    synth.apply(play("volume = 4\nlayers = [{ volume = 2 }]"));
    let [after, plain] = [&mut synth, &mut undisturbed].map(|s| rms(&record(s, 1.2)[48_000..]));
    assert!((after / plain - 1.0).abs() < 0.01);
}

#[test]
fn a_sound_triggered_many_times_in_a_tick_plays_once() {
    let mut synth = Synth::new(RATE);
    (0..500).for_each(|_| synth.apply(layer(HUM)));
    assert!(record(&mut synth, 0.2) == hear(layer(HUM), 0.2));
}

#[test]
fn a_sound_triggered_every_tick_does_not_crowd_out_another() {
    let mut synth = started(RATE, layer("wave = 'sine', pitch = 'a5', length = 2"));
    let spam = layer(&format!("{HUM}, length = 5"));
    let mut frames = Vec::new();
    for _ in 0..90 {
        (0..10).for_each(|_| synth.apply(spam.clone()));
        frames = record(&mut synth, TICK);
    }
    assert!(strength(&frames, 880.0) > 0.18);
}

#[test]
fn wild_numbers_never_reach_the_speakers_or_spoil_what_follows() {
    for wild in ["nan", "inf", "-inf", "1e30", "-1e30", "0"] {
        let mut synth = Synth::new(RATE);
        for keys in [
            "volume = @",
            "pan = @, drive = @",
            "slide = @, detune = @, width = @",
            "attack = @, decay = @, sustain = @",
            "filter = { cutoff = @, resonance = @ }",
            "wave = 'sine', fm = { ratio = @, depth = @ }, vibrato = { depth = @, rate = @ }",
            "wave = 'noise', arpeggio = { semitones = [1], rate = @ }, bend = { from = @, time = @ }",
        ] {
            let Command::Play { sound, .. } = layer(&keys.replace('@', wild)) else {
                unreachable!()
            };
            let number = wild.parse().unwrap();
            synth.apply(Command::Play { sound, pan: number, semitones: number });
            synth.apply(Command::Volumes { music: number, effects: 1.0 });
            assert!(peak(&record(&mut synth, 0.05)) < 0.9, "{keys} with {wild}");
        }
        record(&mut synth, 1.0);
        synth.apply(layer(HUM));
        assert!((peak(&record(&mut synth, 0.1)) - 0.2).abs() < 0.02, "after {wild}");
    }
}
