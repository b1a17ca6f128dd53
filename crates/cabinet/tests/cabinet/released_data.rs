//! What commit 88cb934 stored must open whole.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use ferrocade_cabinet::{Key, Platform, Storage};
use ferrocade_engine::Shelf;
use ferrocade_engine::mode::Files;
use walkdir::WalkDir;

use crate::fixture::*;
use crate::mock_storage::MockStorage;

pub fn load_released_storage(name: &str) -> Arc<MockStorage> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name);
    let storage = MockStorage::default();
    for entry in WalkDir::new(&directory)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file())
    {
        let path =
            entry.path().strip_prefix(&directory).unwrap().to_str().unwrap().replace('\\', "/");
        storage.write(&path, &fs::read(entry.path()).unwrap()).unwrap();
    }
    Arc::new(storage)
}

fn get_progress(fixture: &Fixture) -> (u32, u64, u64) {
    (fixture.get_run().ticks(), fixture.get_run().status().score, fixture.get_run().checksum())
}

#[test]
fn the_settings_are_in_force() {
    let mut fixture = Fixture::with_storage(load_released_storage("desktop"));
    let items = fixture.choose_items(&["Options"]).list_items();
    assert!(["Music 60%", "Scanlines On"].iter().all(|item| items.contains(&item.to_string())));
    assert_eq!(
        fixture.choose_items(&["Controls"]).select_item("Bind(Bomb)").describe_screen(),
        "Controls: Bomb C"
    );
}

#[test]
fn the_scores_are_in_their_modes_tables_and_play() {
    for (game, expected_row, expected_progress) in [
        (INTERCEPT, "Intercept high scores: 1.  Ada 40", (788, 40, 0x773f_1160_48fa_dc53)),
        (FIRST_OWN_MODE, "Reef high scores: 1.  Ada 70", (504, 70, 0xdd6c_d840_9ca0_a8b9)),
    ] {
        let mut fixture = Fixture::with_storage(load_released_storage("desktop"));
        assert_eq!(fixture.choose_items(&["Play", game, "Scores"]).describe_screen(), expected_row);
        assert_eq!(get_progress(fixture.tap_key(Key::Enter).tap_key(Key::End)), expected_progress);
        assert!(fixture.get_run().mode().media.is_whole());
    }
}

#[test]
fn the_unfinished_runs_resume_are_stored_again_and_rank() {
    for (game, expected_progress) in [
        (SQUADRON, (795, 2160, 0xf005_69ba_dac8_7717)),
        (FIRST_OWN_MODE, (222, 70, 0xfd68_b345_adc6_35f4)),
    ] {
        let mut fixture = Fixture::with_storage(load_released_storage("desktop"));
        assert_eq!(
            get_progress(fixture.choose_items(&["Play", game, "Resume"])),
            expected_progress
        );
        assert!(fixture.get_run().mode().media.is_whole());
        let later_progress =
            get_progress(fixture.resume_game().run_frames(10).tap_key(Key::Escape));

        let mut fixture = fixture.launch_copy();
        assert_eq!(get_progress(fixture.choose_items(&["Play", game, "Resume"])), later_progress);
        assert_eq!(
            fixture.resume_game().wait_for_results().describe_screen(),
            "Game over: Enter your name"
        );
        assert_eq!(
            (fixture.list_stored_scores().len(), fixture.list_unfinished_runs().len()),
            (3, 1)
        );
    }
}

#[test]
fn a_browsers_storage_opens_whole() {
    let mut fixture = Fixture::launch(
        ferrocade_catalog::shelf(),
        Platform::Browser,
        load_released_storage("browser"),
    );
    assert_eq!(fixture.list_stored_scores(), to_scores(&[("Zoe", 560), ("Zoe", 70)]));
    assert_eq!(fixture.run_frames(10).describe_screen(), "Ferrocade: Resume Drones 0:12");
    assert_eq!(get_progress(fixture.tap_key(Key::Enter)), (730, 190, 0x4a31_2008_2b6a_b4dc));
    assert_eq!(
        fixture.choose_items(&["Options"]).select_item("Autofire").describe_screen(),
        "Options: Autofire On"
    );
}

/// The built-in games, as a later release might have rebalanced them.
fn create_rebalanced_shelf() -> Shelf {
    let shelf = ferrocade_catalog::shelf();
    let mut library = (*shelf.library).clone();
    for path in ["intercept/arcade.toml", "squadron/arcade.toml"] {
        let mut rules: toml::Table = toml::from_slice(&library.read(path).unwrap()).unwrap();
        let ship = rules.entry("ship").or_insert_with(|| toml::Table::new().into());
        ship.as_table_mut().unwrap().insert("lives".into(), 9.into());
        library.0.insert(path.into(), rules.to_string().into_bytes().into());
    }
    Shelf { library: library.into(), ..shelf }
}

#[test]
fn after_a_rebalance_scores_are_marked_and_runs_resume_on_their_own_rules() {
    let mut fixture = Fixture::launch(
        create_rebalanced_shelf(),
        Platform::Desktop,
        load_released_storage("desktop"),
    );
    fixture.choose_items(&["Play", INTERCEPT, "Scores"]);
    assert_eq!(fixture.describe_screen(), "Intercept high scores: 1.  Ada (earlier rules)  40");
    assert_eq!(fixture.tap_key(Key::Enter).tap_key(Key::End).get_run().status().score, 40);

    let mut fixture = fixture.launch_copy();
    assert_eq!(
        get_progress(fixture.choose_items(&["Play", SQUADRON, "Resume"])),
        (795, 2160, 0xf005_69ba_dac8_7717)
    );
    assert_eq!(
        fixture.tap_key(Key::F2).get_run().status().lives,
        9,
        "a restart is on today's rules"
    );
}
