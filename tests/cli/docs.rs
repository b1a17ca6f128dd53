//! Follows the guides as a reader would.
//!
//! A `sh` block is run. A block marked `file="NAME"` is saved beside the mode. Any other `toml`
//! block goes at the end of the mode, or after the line that starts with its `after="TEXT"`.

use std::fs;

use crate::{CliFixture, create_fixture, get_repository_path};

struct Snippet {
    /// The words after the opening fence.
    marks: Vec<String>,
    text: String,
}

impl Snippet {
    fn mark(&self, name: &str) -> Option<&str> {
        self.marks.iter().find_map(|mark| mark.strip_prefix(name)?.strip_prefix('='))
    }
}

fn read(path: &str) -> String {
    fs::read_to_string(get_repository_path(path)).unwrap().replace('\r', "")
}

fn snippets(page: &str) -> Vec<Snippet> {
    let snippet = |block: &str| {
        let (marks, text) = block.split_once('\n').unwrap();
        Snippet { marks: shlex::split(marks).unwrap(), text: text.into() }
    };
    read(&format!("docs/{page}")).split("```").skip(1).step_by(2).map(snippet).collect()
}

fn follow(fixture: &CliFixture, page: &str, folder: &str) {
    let mode = format!("{folder}/mode.toml");
    for snippet in snippets(page) {
        match (&*snippet.marks[0], snippet.mark("file"), snippet.mark("after")) {
            (_, Some(file), _) => fixture.write_file(&format!("{folder}/{file}"), &snippet.text),
            ("sh", ..) => snippet.text.lines().for_each(|line| type_in(fixture, line)),
            ("toml", _, Some(start)) => {
                let text = fixture.read_text(&mode);
                let line = text.lines().find(|line| line.trim().starts_with(start)).unwrap();
                fixture.replace_text(&mode, line, &format!("{line}\n{}", snippet.text));
            }
            ("toml", ..) => {
                let text = fs::read_to_string(fixture.get_path(&mode)).unwrap_or_default();
                fixture.write_file(&mode, text + "\n" + &snippet.text);
            }
            (other, ..) => panic!("{page} has a `{other}` block that nothing runs"),
        }
    }
}

fn type_in(fixture: &CliFixture, line: &str) {
    let arguments = line.strip_prefix("ferrocade ").unwrap();
    if !matches!(arguments.split(' ').next(), Some("play" | "replay")) {
        fixture.expect_success(arguments);
    } else if cfg!(target_os = "linux") {
        // Opening the window is the last step, so everything else was in order.
        fixture.expect_status(arguments, 1, "there is no display");
    }
}

fn plays_to_the_end(fixture: &CliFixture, folder: &str) {
    fixture.expect_success(&format!("check {folder}"));
    let last =
        fixture.get_json(&format!("run {folder} --ticks 30000 --keys fire:30000 --unharmed"));
    assert_eq!(last["state"], "cleared");
}

#[test]
fn make_a_stage() {
    let fixture = create_fixture();
    follow(&fixture, "make-a-stage.md", "reef");
    plays_to_the_end(&fixture, "reef");
}

#[test]
fn mode_files() {
    let fixture = create_fixture();
    follow(&fixture, "mode-files.md", "mine");
    plays_to_the_end(&fixture, "mine");
}

#[test]
fn the_shmup_format() {
    let fixture = create_fixture();
    fixture.write_file("mine/spiral.xml", read("tests/cli/spiral.xml"));
    follow(&fixture, "shmup.md", "mine");
    plays_to_the_end(&fixture, "mine");
}

#[test]
fn commands() {
    let (fixture, page) = (create_fixture(), read("docs/commands.md"));
    follow(&fixture, "commands.md", "mine");
    let help = fixture.expect_success("--help");
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    for command in listed.map_while(|line| line.split_whitespace().next()) {
        assert!(page.contains(&format!("`{command}")) || command == "help", "{command} is missing");
    }
}

/// The example has tests of its own, so the guide need only quote it truly.
#[test]
fn make_a_game() {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let [game, mode, tests] = ["main.rs", "arcade.toml", "tests.rs"]
        .map(|file| read(&format!("examples/wrecker/{file}")));
    assert!(game.lines().count() <= 150);
    let example = unindented(&[game, mode, tests].concat());
    for Snippet { marks, text } in snippets("make-a-game.md") {
        if marks[0] == "sh" {
            assert!(text.lines().all(|line| line.contains(" --example wrecker")));
        } else {
            assert!(example.contains(&unindented(&text)), "this is not in the example:\n{text}");
        }
    }
}

/// `tests/released_wrecker` is the example of the first release. It must keep compiling and passing
/// its tests with no edit.
#[test]
fn the_released_wrecker_is_unmodified() {
    let hashes = ["main.rs", "arcade.toml", "tests.rs"].map(|name| {
        let bytes = fs::read(get_repository_path("tests/released_wrecker").join(name)).unwrap();
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&bytes))
    });
    assert_eq!(hashes, ["5888ba1b03bdaf81", "7d9d8f6b73f939d1", "f0a3deba8bf00d65"]);
}
