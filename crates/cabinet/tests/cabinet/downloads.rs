//! A shelf whose art arrives after launch.

use std::sync::Arc;

use ferrocade_cabinet::{DownloadEvent, Event, Key, Platform};
use ferrocade_engine::mode::{MemoryFileSystem, SpriteId, create_stub};

use crate::fixture::*;
use crate::mock_storage::MockStorage;
use crate::released_data::load_released_storage;

const BORROWING_MODE: &str = r#"
game = "shmup"
title = "Borrower"
include = ["common/shmup", "common/foes"]
stages = [{ title = "One", backdrop = "space", timeline = [{ at = 3, foe = "scout", x = 220 }] }]
"#;

fn launch_with_stubs(storage: Arc<MockStorage>) -> Fixture {
    let mut content = MemoryFileSystem::clone(&ferrocade_catalog::shelf().library);
    for (path, contents) in &mut content.0 {
        if path.ends_with(".png") || path.ends_with(".replay") {
            *contents = create_stub(path.split('/').next().unwrap());
        }
    }
    Fixture::launch(ferrocade_catalog::create_shelf(content), Platform::Browser, storage)
}

/// Completes the downloads that are due, and returns their groups.
fn complete_downloads(fixture: &mut Fixture) -> Vec<String> {
    let groups = fixture.cabinet.list_due_downloads();
    for group in &groups {
        let mut files = MemoryFileSystem::clone(&ferrocade_catalog::shelf().library);
        files.0.retain(|path, _| path.starts_with(&format!("{group}/")));
        fixture.cabinet.update_download(group, DownloadEvent::Completed(files));
    }
    fixture.run_frames(1);
    groups
}

#[track_caller]
fn assert_waits_for(fixture: &mut Fixture, expected_groups: &[&str]) {
    assert!(fixture.run_frames(30).describe_screen().starts_with("Loading"));
    assert!(fixture.cabinet.get_run().is_none());
    assert_eq!(complete_downloads(fixture), expected_groups);
    let media = &fixture.get_run().mode().media;
    assert_eq!(media.list_stub_groups().next(), None);
    assert!(media.sheet(SpriteId(0)).is_some());
}

#[test]
fn a_game_and_its_practice_wait_for_their_own_art_only() {
    for start_items in [&["Start"][..], &["Practice", "Start"]] {
        let mut fixture = launch_with_stubs(Arc::default());
        fixture.choose_items(&["Play", SQUADRON]).choose_items(start_items);
        assert_waits_for(&mut fixture, &["common", "squadron"]);
        assert_eq!(fixture.cabinet.list_due_downloads(), ["drones"]);
    }
}

#[test]
fn the_menus_look_the_same_once_everything_has_arrived() {
    let mut fixtures =
        [launch_with_stubs(Arc::default()), Fixture::with_platform(Platform::Browser)];
    fixtures.iter_mut().for_each(|fixture| _ = fixture.choose_items(&["Play", RUNNER]));
    let [late, whole] = &mut fixtures;
    assert!(late.copy_pixels() != whole.copy_pixels());
    for _ in 0..6 {
        complete_downloads(late);
        whole.run_frames(1);
    }
    assert_eq!(late.cabinet.list_due_downloads(), [""; 0]);
    assert!(late.copy_pixels() == whole.copy_pixels());
}

#[test]
fn stored_runs_are_filed_without_art_and_wait_for_it() {
    let mut fixture = launch_with_stubs(load_released_storage("browser"));
    fixture.choose_items(&["Play", INTERCEPT, "Scores"]);
    assert_eq!(fixture.describe_screen(), "Intercept high scores: 1.  Zoe 560");
    fixture.tap_key(Key::Enter);
    assert!(fixture.describe_screen().starts_with("Loading Intercept"));
    fixture.choose_items(&["Back", "Back", "Back", "Back", "Resume"]);
    assert_waits_for(&mut fixture, &["common", "drones", "squadron"]);
    assert_eq!(fixture.get_run().status().score, 190);
}

#[test]
fn an_opened_or_published_mode_waits_for_the_art_that_it_borrows() {
    for is_published in [false, true] {
        let mut fixture = launch_with_stubs(Arc::default());
        if is_published {
            let files = MemoryFileSystem::from_iter([("own.toml", BORROWING_MODE.as_bytes())]);
            fixture.cabinet.show_mode_file("own.toml", Arc::new(files)).unwrap();
        } else {
            fixture.open_file("own.toml", BORROWING_MODE);
        }
        fixture.choose_items(&["Start"]);
        assert_waits_for(&mut fixture, &["common", "squadron"]);
    }
}

#[test]
fn a_modes_own_file_cannot_pass_for_a_stub() {
    let mode = format!("{BORROWING_MODE}ship.sprite = \"ship.png\"");
    let files = [("own.toml", mode.into_bytes().into()), ("ship.png", create_stub("common"))];
    let result = launch_with_stubs(Arc::default())
        .cabinet
        .show_mode_file("own.toml", Arc::new(MemoryFileSystem::from_iter(files)));
    assert!(result.err().unwrap().to_string().contains("ship.png"));
}

#[test]
fn a_failure_waits_for_a_retry_and_a_game_for_the_focus() {
    let mut fixture = launch_with_stubs(Arc::default());
    fixture.choose_items(&["Play", SQUADRON, "Start"]);
    fixture.cabinet.update_download("squadron", DownloadEvent::Failed("no route".into()));
    assert_eq!(complete_downloads(&mut fixture), ["common"]);
    assert_eq!(fixture.describe_screen(), "Download failed: Try again");
    assert_eq!(fixture.cabinet.list_due_downloads(), ["drones"]);

    fixture.tap_key(Key::Enter).send_event(Event::Focus(false));
    assert_eq!(complete_downloads(&mut fixture), ["squadron"]);
    assert!(fixture.run_frames(30).cabinet.get_run().is_none());
    assert!(fixture.send_event(Event::Focus(true)).run_frames(2).cabinet.get_run().is_some());
}
