//! The settings file in the save folder.

use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use crate::front_end::{B, FrontEnd, RIGHT};

struct Saves(TempDir);

impl Saves {
    fn new() -> Self {
        Self(TempDir::with_prefix("mes sauvegardes é").unwrap())
    }

    fn with(settings: &str) -> Self {
        let saves = Self::new();
        fs::create_dir(saves.path().parent().unwrap()).unwrap();
        fs::write(saves.path(), settings).unwrap();
        saves
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("ferrocade/settings.toml")
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }

    fn core(&self) -> FrontEnd {
        FrontEnd::load(None, Some(self.0.path())).unwrap()
    }
}

#[test]
fn a_change_is_kept_and_is_in_force_at_the_next_launch() {
    let saves = Saves::new();
    saves.core().turn_up_the_music();
    assert!(saves.text().contains("music_volume = 90"), "{}", saves.text());
    saves.core().turn_up_the_music();
    assert!(saves.text().contains("music_volume = 100"), "{}", saves.text());
}

#[test]
fn playing_a_game_to_its_end_stores_nothing() {
    let saves = Saves::new();
    let mut core = saves.core();
    core.play(0);
    let has_ended = (0..200).any(|_| core.hold(B, 600).size == crate::MENU_SIZE);
    drop(core);
    assert!(has_ended);
    assert_eq!(fs::read_dir(saves.0.path()).unwrap().count(), 0);
}

#[test]
fn only_a_change_that_lasts_is_written() {
    let saves = Saves::with("# Mine.\nmusic_volume = 10\n");
    let mut core = saves.core();
    core.turn_up_the_music();
    let state = core.save();
    core.tap(&[RIGHT]);
    assert!(core.restore(&state));
    core.hold(0, 1);
    sleep(Duration::from_millis(1_100));
    core.hold(0, 1);
    assert_eq!(saves.text(), "# Mine.\nmusic_volume = 20\n");
}

#[test]
fn a_file_with_a_typo_or_with_newer_edits_is_left_alone() {
    let saves = Saves::with("musik_volume = 10\n");
    saves.core().turn_up_the_music();
    assert_eq!(saves.text(), "musik_volume = 10\n");

    let saves = Saves::with("music_volume = 10\n");
    let mut core = saves.core();
    core.turn_up_the_music();
    fs::write(saves.path(), "shake = false\n").unwrap();
    drop(core);
    assert_eq!(saves.text(), "shake = false\n");
}

#[test]
fn a_state_from_another_launch_does_not_overwrite_the_settings() {
    let other_saves = Saves::with("scanlines = true\nautofire = true\n");
    let mut other_core = other_saves.core();
    other_core.turn_up_the_music();
    let state = other_core.save();

    let saves = Saves::with("music_volume = 10\n");
    let mut core = saves.core();
    assert!(core.restore(&state));
    core.tap(&[RIGHT]);
    drop(core);
    assert_eq!(saves.text(), "music_volume = 20\n");
}

#[test]
fn a_change_that_is_repeated_after_a_rewind_is_saved() {
    let saves = Saves::with("music_volume = 10\n");
    let mut core = saves.core();
    core.turn_up_the_music();
    let state = core.save();
    core.tap(&[RIGHT]);
    assert!(core.restore(&state));
    core.tap(&[RIGHT]);
    drop(core);
    assert_eq!(saves.text(), "music_volume = 30\n");
}
