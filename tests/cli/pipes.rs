//! A closed stdout or stderr changes no exit status.

use std::io::{self, PipeWriter};

use crate::create_fixture;

fn create_closed_pipe() -> PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn closed_pipes_change_no_exit_status() {
    let fixture = create_fixture();
    fixture.write_file("no_top.xml", "<bulletml/>");
    fixture.write_file("bad.toml", "game = 4");
    for (arguments, expected_status) in [
        ("--help", 0),
        ("--version", 0),
        ("fly", 2),
        ("new mine", 0),
        ("check mine", 0),
        ("check bad.toml mine", 1),
        ("pack mine -o mine.zip", 0),
        ("run intercept --ticks 9 --record run.replay", 0),
        ("run intercept --ticks 9 --section nowhere", 2),
        ("solve intercept --ticks 9", 0),
        ("verify run.replay", 0),
        ("verify run.replay missing.replay", 1),
        ("export run.replay -o clip.gif --width 16", 0),
        ("scores intercept", 0),
        ("scores", 0),
        ("trace no_top.xml --ticks 1", 0),
        ("assets", 0),
        ("schema runner", 0),
        ("completions bash", 0),
    ] {
        let mut command = fixture.build_command(arguments);
        let status = command.stdout(create_closed_pipe()).stderr(create_closed_pipe()).status();
        assert_eq!(status.unwrap().code(), Some(expected_status), "{arguments}");
    }
}
