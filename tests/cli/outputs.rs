//! An output never replaces an input, another output, or a file of another kind.

use std::fs;

use crate::{CliFixture, create_fixture};

const INPUT_ERROR: &str = "would replace the input";

/// A mode with its own art in `mine`, and a replay of it in `run.replay`.
fn create_mode_fixture() -> CliFixture {
    let fixture = create_fixture();
    fixture.expect_success("new mine --from intercept");
    fixture.expect_success("run mine --ticks 30 --record run.replay");
    fixture
}

#[track_caller]
fn assert_preserved(fixture: &CliFixture, name: &str, arguments: &str, expected_message: &str) {
    let contents = fixture.read_bytes(name);
    assert_eq!(fixture.expect_status(arguments, 1, expected_message).out, "");
    assert!(fixture.read_bytes(name) == contents, "`{arguments}` changed {name}");
}

#[test]
fn no_flag_replaces_a_file_that_the_mode_uses() {
    let fixture = create_mode_fixture();
    for (command, flag) in [
        ("run", "--record"),
        ("run", "--shot"),
        ("solve", "--record"),
        ("solve", "--chart"),
        ("solve", "--shot"),
    ] {
        for name in ["mine/mode.toml", "mine/art/laser.png", "./mine/art/../art/laser.png"] {
            let arguments = format!("{command} mine --ticks 1 {flag} {name}");
            assert_preserved(&fixture, name, &arguments, INPUT_ERROR);
        }
    }
}

#[test]
fn a_pack_or_a_pattern_is_an_input() {
    let fixture = create_mode_fixture();
    fixture.expect_success("pack mine -o mine.zip");
    fixture.write_file("spiral.xml", include_str!("spiral.xml"));
    for name in ["mine.zip", "spiral.xml"] {
        let arguments = format!("run {name} --ticks 1 --record {name}");
        assert_preserved(&fixture, name, &arguments, INPUT_ERROR);
    }
    fixture.write_file("mine/credits.zip", fixture.read_bytes("mine.zip"));
    assert_preserved(&fixture, "mine/credits.zip", "pack mine -o mine/credits.zip", INPUT_ERROR);
}

#[test]
fn export_replaces_neither_its_replay_nor_its_art() {
    let fixture = create_mode_fixture();
    for art_flag in ["", "--art mine"] {
        let arguments = format!("export run.replay -o mine/art/laser.png {art_flag}");
        assert_preserved(&fixture, "mine/art/laser.png", &arguments, INPUT_ERROR);
    }
    fixture.write_file("replay.gif", fixture.read_bytes("run.replay"));
    assert_preserved(&fixture, "replay.gif", "export replay.gif -o replay.gif", INPUT_ERROR);
}

#[test]
#[cfg(unix)]
fn links_resolve_to_their_targets() {
    use std::os::unix::fs::symlink;
    let (fixture, sprite) = (create_mode_fixture(), "mine/art/laser.png");
    symlink(sprite, fixture.get_path("symbolic.png")).unwrap();
    symlink("mine/art", fixture.get_path("directory")).unwrap();
    fs::hard_link(fixture.get_path(sprite), fixture.get_path("hard.png")).unwrap();
    for name in ["symbolic.png", "hard.png", "directory/laser.png"] {
        assert_preserved(&fixture, name, &format!("run mine --ticks 1 --shot {name}"), INPUT_ERROR);
    }

    symlink("mine/mode.toml", fixture.get_path("mode.png")).unwrap();
    assert_preserved(&fixture, "mode.png", "assets --sheet mode.png", "is not a PNG image");

    symlink("new.png", fixture.get_path("dangling.png")).unwrap();
    fixture.expect_status(
        "solve mine --ticks 1 --chart new.png --shot dangling.png",
        1,
        "same file",
    );
    fixture.expect_success("run mine --ticks 1 --shot dangling.png");
    assert!(fixture.get_path("dangling.png").is_symlink() && fixture.get_path("new.png").is_file());
}

#[test]
fn two_outputs_cannot_share_a_file() {
    let fixture = create_fixture();
    fixture.write_file("directory/empty", "");
    for arguments in [
        "run intercept --ticks 1 --record x --shot x",
        "run intercept --ticks 1 --record x --shot directory/../x",
        "solve intercept --ticks 1 --chart x.png --shot ./x.png",
    ] {
        fixture.expect_status(arguments, 1, "another output of this command is the same file");
    }
    assert_eq!(fixture.list_names(""), ["directory"]);
}

#[test]
fn a_file_of_another_kind_is_never_replaced() {
    let fixture = create_mode_fixture();
    fixture.write_file("sound.toml", "layers = [{ wave = 'sine' }]");
    fixture.write_file("man/ferrocade-run.1", fixture.read_bytes("run.replay"));
    for extension in ["png", "gif", "wav", "mp4", "webm", "zip"] {
        fixture.write_file(&format!("replay.{extension}"), fixture.read_bytes("run.replay"));
    }
    for (arguments, name) in [
        ("run runner --ticks 1 --record mine/mode.toml", "mine/mode.toml"),
        ("run runner --ticks 1 --record mine/art/laser.png", "mine/art/laser.png"),
        ("run runner --ticks 1 --shot run.replay", "run.replay"),
        ("solve runner --ticks 1 --chart run.replay", "run.replay"),
        ("assets --sheet mine/mode.toml", "mine/mode.toml"),
        ("export run.replay -o replay.png", "replay.png"),
        ("export run.replay -o replay.gif", "replay.gif"),
        ("export run.replay -o replay.mp4", "replay.mp4"),
        ("export run.replay -o replay.webm", "replay.webm"),
        ("export sound.toml -o replay.wav", "replay.wav"),
        ("pack mine -o replay.zip", "replay.zip"),
        ("man man", "man/ferrocade-run.1"),
    ] {
        assert_preserved(&fixture, name, arguments, "it already exists, and is not");
    }
    assert_eq!(fixture.list_names("man"), ["ferrocade-run.1"]);
}

#[test]
fn a_file_of_the_same_kind_or_an_empty_one_is_replaced() {
    let fixture = create_fixture();
    fixture.write_file("first", "");
    fixture.write_file("damaged.png", "truncated");
    for tick_count in [1, 2] {
        let flags = format!("--ticks {tick_count} --record first --shot damaged.png");
        fixture.expect_success(&format!("run intercept {flags}"));
        fixture.expect_success("man man");
        assert_eq!(fixture.get_json("verify first")["tick"], tick_count);
    }
    assert!(fixture.read_image("damaged.png").width() > 0);
}

#[test]
fn one_refused_output_prevents_all() {
    let fixture = create_fixture();
    fixture.write_file("directory/notes.txt", "text");
    for (name, expected_message) in [
        ("directory", "it is a folder"),
        ("directory/notes.txt", "already exists"),
        ("directory/notes.txt/x.png", "no such folder"),
    ] {
        let arguments = format!("run intercept --ticks 1 --record run.replay --shot {name}");
        fixture.expect_status(&arguments, 1, expected_message);
    }
    assert_eq!(fixture.list_names(""), ["directory"]);
}

#[test]
#[cfg(target_os = "linux")]
fn stdout_is_written_through_and_not_replaced() {
    use std::io::{Read, Seek};
    let fixture = create_mode_fixture();
    std::os::unix::fs::symlink("/proc/self/fd/1", fixture.get_path("stdout.wav")).unwrap();
    fixture.expect_success("export run.replay -o file.wav");
    let mut command = fixture.build_command("export run.replay -o stdout.wav");
    assert!(command.output().unwrap().stdout == fixture.read_bytes("file.wav"));

    let (mut unlinked_file, mut contents) = (tempfile::tempfile().unwrap(), Vec::new());
    assert!(command.stdout(unlinked_file.try_clone().unwrap()).status().unwrap().success());
    unlinked_file.rewind().and_then(|()| unlinked_file.read_to_end(&mut contents)).unwrap();
    assert!(contents == fixture.read_bytes("file.wav"));
}
