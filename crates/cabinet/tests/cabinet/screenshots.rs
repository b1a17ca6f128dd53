//! A golden screenshot of every screen. `FERROCADE_BLESS=1` rewrites them.

use std::path::Path;

use ferrocade_cabinet::{Event, Key};
use ferrocade_engine::Run;
use ferrocade_testkit::compare_with_golden;

use crate::fixture::*;
use crate::released_data::load_released_storage;

#[track_caller]
fn assert_screenshot(fixture: &mut Fixture, name: &str) {
    assert_window_screenshot(fixture.send_event(Event::Resized([640, 360])), name);
}

#[track_caller]
pub fn assert_window_screenshot(fixture: &mut Fixture, name: &str) {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/screenshots");
    compare_with_golden(fixture.cabinet.draw().canvas, &directory.join(format!("{name}.png")))
        .unwrap();
}

#[test]
fn menus_match_their_screenshots() {
    let mut fixture = Fixture::new();
    assert_screenshot(fixture.run_frames(1), "title");
    assert_screenshot(fixture.choose_items(&["Options"]), "options");
    assert_screenshot(
        fixture.send_event(Event::Wheel(1)).choose_items(&["Accessibility"]),
        "accessibility",
    );
    assert_screenshot(fixture.choose_items(&["Back", "Controls"]), "controls");
    assert_screenshot(fixture.choose_items(&["Bind(Fire)"]), "rebinding");
    assert_screenshot(
        fixture.tap_key(Key::Escape).choose_items(&["Back", "Back", "Play"]),
        "game_list",
    );
    assert_screenshot(fixture.choose_items(&[SQUADRON]), "game");
    assert_screenshot(fixture.choose_items(&["Practice"]), "practice_setup");
    assert_screenshot(fixture.choose_items(&["Back", "Scores"]), "scores");
    fixture.choose_items(&["Back", "Back", "Back", "Options"]).send_event(Event::Wheel(1));
    assert_screenshot(fixture.choose_items(&["Data"]), "data");
    assert_screenshot(Fixture::new().run_frames(1300), "attract");
}

#[test]
fn session_screens_match_their_screenshots() {
    let mut fixture = Fixture::with_run(create_wall());
    assert_screenshot(fixture.kill_aliens(2).tap_key(Key::Escape), "pause");
    assert_screenshot(fixture.tap_key(Key::Escape).wait_for_results(), "results");
    assert_screenshot(fixture.choose_items(&["EnterName"]), "name_entry");
    assert_screenshot(
        fixture.tap_key(Key::Enter).choose_items(&["WatchReplay"]).run_frames(90),
        "playback",
    );
    assert_screenshot(fixture.tap_key(Key::Escape), "playback_pause");
    fixture.cabinet.start_live_reload(Run::clone(&create_wall().start()));
    assert_screenshot(fixture.run_frames(90), "live_reload");
}

#[test]
fn screens_with_stored_runs_match_their_screenshots() {
    let mut fixture = Fixture::with_storage(load_released_storage("desktop"));
    assert_screenshot(fixture.run_frames(1), "title_with_runs");
    assert_screenshot(fixture.choose_items(&["UnfinishedRuns"]), "unfinished_runs");
    assert_screenshot(fixture.choose_items(&["Back", "Play", SQUADRON]), "game_with_runs");
    assert_screenshot(fixture.choose_items(&["Resume", "Resume"]), "ready");
    fixture.tap_key(Key::Escape).choose_items(&["Leave", "Back", INTERCEPT, "Scores"]);
    assert_screenshot(&mut fixture, "scores_with_runs");
}
