//! `check`.

use crate::{CliFixture, GAMES, create_fixture};

const RUNAWAY: &str =
    "<bulletml>\n<action label='top'>\n<actionRef label='top'/>\n</action>\n</bulletml>";

fn starter() -> CliFixture {
    let fixture = create_fixture();
    fixture.expect_success("new .");
    fixture
}

#[test]
fn the_built_in_games_have_no_error_or_warning() {
    let outcome = create_fixture().run_command(&format!("check {}", GAMES.join(" ")));
    assert_eq!((outcome.status, &*outcome.err), (Some(0), ""));
    assert_eq!(outcome.out.lines().count(), GAMES.len());
}

#[test]
fn an_error_is_underlined_and_explained() {
    let fixture = create_fixture();
    fixture.write_file(
        "a.toml",
        "game = 'shmup'\r\ninclude = 'common/shmup'\r\nstages = [{ titel = 'é' }]\r\n",
    );
    let expected = "\
error: unknown key `titel`
 --> a.toml:3:13
  |
3 | stages = [{ titel = 'é' }]
  |             ^^^^^
  |
  = help: did you mean `title`?
";
    fixture.expect_status("check a.toml", 1, expected);
}

#[test]
fn every_target_is_checked() {
    let fixture = starter();
    fixture.write_file("bad.toml", "game = 4");
    let outcome = fixture.expect_status("check bad.toml gone.zip mode.toml", 1, "2 of 3 failed");
    assert!(outcome.err.contains("bad.toml:1:8") && outcome.err.contains("gone.zip"));
    assert_eq!(outcome.out, "mode.toml: ok\n");
}

#[test]
fn a_long_line_is_cut_down_to_the_error() {
    let fixture = starter();
    let spaces = " ".repeat(500_000);
    fixture.replace_text(
        "mode.toml",
        "size = [48, 48]",
        &format!("size = [48,{spaces}-48,{spaces}]"),
    );
    let said = fixture.expect_status("check mode.toml", 1, ":500012\n").err;
    assert!(said.len() < 600 && said.contains(" -48, ") && said.contains(" ^^^\n"), "{said}");
}

#[test]
fn a_files_text_cannot_steer_the_terminal() {
    let fixture = create_fixture();
    fixture.write_file("a.toml", "game = '\u{9b}2J\u{202e}' # \u{9b}");
    fixture.write_file("b.toml", "\u{1b}[2J\u{7} = 1");
    let said = fixture.expect_status("check a.toml b.toml", 1, "b.toml:1").err;
    assert!(said.chars().all(|c| c == '\n' || !c.is_control() && c != '\u{202e}'), "{said:?}");
}

#[test]
fn a_runaway_pattern_fails_alone_and_in_a_mode() {
    let fixture = starter();
    fixture.write_file("loop.xml", RUNAWAY);
    fixture.expect_status("check loop.xml", 1, "loop.xml:3:");
    let gun = "guns = { kind = 'pattern', file = 'loop.xml', bullet = 'orb' }";
    fixture.write_file(
        "mode.toml",
        fixture.read_text("mode.toml") + "[foes.x]\nsize = [9, 9]\n" + gun,
    );
    fixture.expect_status("check .", 1, "loop.xml:3:");
}

#[test]
fn a_warning_does_not_fail() {
    let fixture = create_fixture();
    fixture.write_file(
        "a.xml",
        "<bulletml><action label='top'>\n<wait>1</wait><speed>2</speed></action></bulletml>",
    );
    assert_eq!(fixture.expect_status("check a.xml", 0, "warning: ").out, "a.xml: ok\n");
}

#[test]
fn settings_are_checked_too() {
    let fixture = create_fixture();
    fixture.write_file(
        "settings.toml",
        "\u{feff}Music_Volume = 50.0\r\n[keys.solo]\r\nFire = ['space']",
    );
    fixture.expect_success("check settings.toml");
    fixture.write_file("settings.toml", "[keys.solo]\nfier = ['Space']");
    fixture.expect_status("check settings.toml", 1, "did you mean `fire`?");
}

#[test]
#[cfg(unix)]
fn a_link_does_not_lead_out_of_the_folder() {
    use std::os::unix::fs::symlink;
    let fixture = create_fixture();
    fixture.expect_success("new mine");
    fixture.write_file("private/a.txt", "#");
    fixture.write_file("mine/own.txt", "#");
    fixture.replace_text("mine/mode.toml", "squadron/wasp", "link.txt");
    symlink("own.txt", fixture.get_path("mine/link.txt")).unwrap();
    symlink("../private/a.txt", fixture.get_path("mine/README")).unwrap();
    assert!(fixture.expect_success("pack mine -o mine.zip").contains("2 files"));

    symlink("../private", fixture.get_path("mine/art")).unwrap();
    fixture.replace_text("mine/mode.toml", "link.txt", "art/a.txt");
    fixture.expect_status("check mine", 1, "outside the mode's folder");
}
