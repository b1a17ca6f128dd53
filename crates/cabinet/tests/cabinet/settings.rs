//! The settings file, which people also edit.

use std::sync::Arc;

use ferrocade_cabinet::{Key, PadButton, Platform, Storage};
use ferrocade_engine::synth::Command;

use crate::fixture::*;
use crate::mock_storage::MockStorage;

fn launch_with_settings(text: &[u8]) -> Fixture {
    let storage = Arc::<MockStorage>::default();
    storage.write("settings.toml", text).unwrap();
    Fixture::with_storage(storage)
}

#[test]
fn options_are_saved() {
    let mut fixture = Fixture::new();
    fixture.choose_items(&["Options", "Scanlines"]).select_item("Music").tap_key(Key::ArrowLeft);
    let mut fixture = fixture.launch_copy();
    assert_eq!(fixture.choose_items(&["Options"]).describe_screen(), "Options: Music 70%");
    assert_eq!(fixture.select_item("Scanlines").describe_screen(), "Options: Scanlines On");
}

#[test]
fn saving_keeps_comments_and_edits_made_meanwhile() {
    let mut fixture =
        launch_with_settings(b"\xef\xbb\xbf# Mine\r\nMusic_Volume = 50.0 # quiet\r\n");
    let edited = format!("{}shake = false\r\n", fixture.storage.read_text("settings.toml"));
    fixture.storage.write("settings.toml", edited.as_bytes()).unwrap();
    fixture.choose_items(&["Options"]).tap_key(Key::ArrowRight);
    assert_eq!(
        fixture.storage.read_text("settings.toml").replace('\r', ""),
        "# Mine\nMusic_Volume = 60 # quiet\nshake = false\n"
    );
}

#[test]
fn a_file_with_a_typo_is_named_and_never_overwritten() {
    for typo in [
        "name = 'Ann'\nscanline = true\n",
        "name = 'Ann'\nshake = flase\n",
        "\nkeys.solo.fire = ['Spacebar']\n",
    ] {
        let mut fixture = launch_with_settings(typo.as_bytes());
        assert!(
            fixture.describe_screen().contains("settings.toml:2: "),
            "{}",
            fixture.describe_screen()
        );
        assert!(
            fixture
                .choose_items(&["Options", "Scanlines"])
                .describe_screen()
                .starts_with("Options: Scanlines On")
        );
        assert_eq!(fixture.storage.read_text("settings.toml"), typo);
    }
}

#[test]
fn keys_left_out_of_the_file_keep_their_usual_meaning() {
    let mut fixture = launch_with_settings(b"[keys.solo]\nFire = ['keyd']");
    fixture
        .start_run(create_classic())
        .tap_key(Key::KeyD)
        .tap_key(Key::Space)
        .tap_key(Key::ArrowDown);
    assert_eq!(
        (fixture.find_bodies("laser").len(), fixture.get_ship().at.to_array()),
        (1, [40.0, 281.0])
    );
}

#[test]
fn rebinding_lasts_and_leaves_no_control_without_a_key() {
    let mut fixture = Fixture::new();
    fixture.choose_items(&["Options", "Controls", "Bind(Fire)"]).tap_key(Key::KeyX);
    assert_eq!(
        fixture.run_frames(300).select_item("Bind(Bomb)").describe_screen(),
        "Controls: Bomb Space · Z · L Ctrl"
    );
    fixture
        .choose_items(&["Profile", "Profile", "Profile", "Bind(Fire)"])
        .tap_button(PadButton::North);

    let mut fixture = fixture.launch_copy();
    fixture
        .start_run(create_classic())
        .tap_key(Key::Space)
        .run_frames(2)
        .tap_button(PadButton::South)
        .run_frames(2);
    assert_eq!(fixture.find_bodies("laser").len(), 0);
    assert_eq!(
        fixture
            .tap_key(Key::KeyX)
            .run_frames(2)
            .tap_button(PadButton::North)
            .find_bodies("laser")
            .len(),
        2
    );
}

#[test]
fn the_hint_for_restart_names_a_key_that_restarts() {
    for (settings, hint, key) in
        [("", "R", Key::KeyR), ("keys.solo.bomb = ['KeyR']", "F2", Key::F2)]
    {
        let mut fixture = launch_with_settings(settings.as_bytes());
        fixture
            .start_run(create_classic())
            .run_frames(9)
            .tap_key(Key::Escape)
            .select_item("Restart");
        assert_eq!(fixture.describe_screen(), format!("Paused: Restart {hint}"));
        assert_eq!(fixture.tap_key(key).get_run().ticks(), 1);
    }
}

#[test]
fn mute_and_the_window_size_are_remembered() {
    let mut fixture = Fixture::new();
    fixture.tap_key(Key::KeyM).cabinet.store_window_size([900, 500]);
    let mut fixture = fixture.launch_copy();
    assert_eq!(fixture.cabinet.get_stored_window_size(), Some([900, 500]));
    assert!(matches!(
        fixture.cabinet.drain_sounds().next(),
        Some(Command::Volumes { music: 0.0, effects: 0.0 })
    ));
}

#[test]
fn rebinding_says_whose_key_it_takes() {
    let mut fixture = Fixture::new();
    fixture.choose_items(&["Options", "Controls", "Profile", "Bind(Bomb)"]).tap_key(Key::Slash);
    assert_eq!(
        fixture.describe_screen(),
        "Controls: Bomb /: / was player 2's Bomb, which is now X · H"
    );
}

#[test]
fn a_browser_binds_tab_and_says_why_it_cannot_bind_ctrl() {
    let mut fixture = Fixture::with_platform(Platform::Browser);
    fixture.choose_items(&["Options", "Controls", "Bind(Bomb)"]).tap_key(Key::Tab);
    fixture.tap_key(Key::Enter).tap_key(Key::ControlLeft);
    assert_eq!(fixture.describe_screen(), "Controls: Bomb Tab: L Ctrl belongs to the browser");
}

#[test]
fn ctrl_is_neither_listed_nor_bound_where_the_system_reserves_it() {
    let mut fixture = Fixture::new();
    fixture.cabinet.reserve_ctrl_keys();
    fixture.choose_items(&["Options", "Controls", "Bind(Fire)"]).tap_key(Key::ControlRight);
    assert_eq!(fixture.describe_screen(), "Controls: Fire Space · Z: R Ctrl belongs to the system");
}

#[test]
fn a_change_that_a_full_disk_refused_is_saved_on_quitting() {
    let mut fixture = Fixture::new();
    fixture.storage.set_full(true);
    fixture.choose_items(&["Options", "Scanlines"]).storage.set_full(false);
    fixture.cabinet.request_quit();
    assert!(fixture.storage.read_text("settings.toml").contains("scanlines = true"));
}
