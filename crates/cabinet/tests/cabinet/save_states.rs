//! Save states, as a front end uses them.

use ferrocade_cabinet::{Event, Key, PadButton, Platform, Storage};
use ferrocade_engine::Dice;

use crate::fixture::*;

#[test]
fn every_screen_carries_on_from_a_restored_state_with_the_same_frames() {
    use PadButton::*;
    let buttons = [South, South, South, Down, Down, Up, Right, East, Start, Select];
    let mut fixture = Fixture::with_platform(Platform::Libretro);
    let mut restored = fixture.launch_copy();
    let mut dice = Dice::new(1, "save states");
    for step in 0..250 {
        assert!(
            restored.cabinet.restore_state(&fixture.cabinet.save_state()).is_ok(),
            "{}",
            fixture.describe_screen()
        );
        restored.now = fixture.now;
        let frame_count = if step % 50 == 0 { 1250 } else { 3 };
        let [expected, actual] = [&mut fixture, &mut restored].map(|fixture| {
            fixture.send_event(Event::Resized([160, 90])).run_frames(frame_count);
            (fixture.describe_screen(), fixture.copy_pixels())
        });
        assert!(actual == expected, "step {step}: {}", expected.0);
        fixture.tap_button(buttons[dice.below(buttons.len() as u32) as usize]);
    }
}

#[test]
fn loading_a_state_leaves_the_settings_as_the_user_has_them() {
    let mut earlier = Fixture::with_platform(Platform::Libretro);
    let state = earlier.choose_items(&["Options", "Scanlines", "Autofire"]).cabinet.save_state();

    let mut fixture = Fixture::with_platform(Platform::Libretro);
    fixture.storage.write("settings.toml", b"music_volume = 10\n").unwrap();
    fixture = fixture.launch_copy();
    assert!(fixture.cabinet.restore_state(&state).is_ok());
    assert_eq!(fixture.describe_screen(), "Options: Autofire Off");
    fixture.choose_items(&["FrameRate"]);
    assert_eq!(
        fixture.storage.read_text("settings.toml"),
        "music_volume = 10\nshow_frame_rate = true\n"
    );
}

#[test]
fn a_change_that_is_repeated_after_a_rewind_is_saved() {
    let mut fixture = Fixture::with_platform(Platform::Libretro);
    fixture.storage.write("settings.toml", b"").unwrap();
    let state = fixture.choose_items(&["Options"]).select_item("Scanlines").cabinet.save_state();
    fixture.tap_key(Key::Enter);

    // The front end takes the file back with the state.
    fixture.storage.write("settings.toml", b"").unwrap();
    assert!(fixture.cabinet.restore_state(&state).is_ok());
    assert_eq!(
        fixture.tap_key(Key::Enter).storage.read_text("settings.toml"),
        "scanlines = true\n"
    );
}
