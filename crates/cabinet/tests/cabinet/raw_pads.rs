//! Pads with no known layout, and buttons and axes with no standard position.

use ferrocade_cabinet::{
    Event, Key, PadButton, PadDecoder, PadMapping, PadShape, RawInput, Storage,
};

use crate::fixture::*;

fn tap_raw_button(fixture: &mut Fixture, button_count: usize, index: usize) -> &mut Fixture {
    let shape = PadShape { button_count, axis_count: 2, hat_count: 0 };
    let changes = PadDecoder::new(PadMapping::from_assumed_order(shape))
        .update(&[(RawInput::Button(index), 1.0)]);
    let [(button, true)] = changes[..] else { panic!("button {index} gave {changes:?}") };
    fixture.tap_button(button)
}

#[test]
fn an_unknown_pad_fires_pauses_and_confirms_but_never_restarts() {
    for (button_count, pause_index) in [(4, 3), (8, 7), (9, 8), (12, 9), (20, 9)] {
        let mut fixture = Fixture::with_run(create_classic());
        fixture.run_frames(10);
        for index in (0..button_count).filter(|&index| index != pause_index) {
            let tick_count = fixture.get_run().ticks();
            tap_raw_button(&mut fixture, button_count, index);
            assert_eq!(
                fixture.get_run().ticks(),
                tick_count + 1,
                "button {index} of {button_count}"
            );
        }
        assert_eq!(fixture.find_bodies("laser").len(), 1);
        tap_raw_button(&mut fixture, button_count, pause_index);
        assert!(fixture.describe_screen().starts_with("Paused: Resume"));
        assert!(
            tap_raw_button(&mut fixture, button_count, 0).describe_screen().starts_with("Playing")
        );
    }
}

#[test]
fn numbered_buttons_and_axes_are_bound_stored_and_read_back() {
    for (button, name, label) in [
        (PadButton::Button(10), "Button10", "Button 10"),
        (PadButton::Button(128), "Button128", "Button 128"),
        (PadButton::AxisNegative(3), "Axis3-", "Axis 3-"),
        (PadButton::AxisPositive(64), "Axis64+", "Axis 64+"),
    ] {
        let mut fixture = Fixture::new();
        fixture.choose_items(&[
            "Options",
            "Controls",
            "Profile",
            "Profile",
            "Profile",
            "Bind(Fire)",
        ]);
        assert_eq!(fixture.tap_button(button).describe_screen(), format!("Controls: Fire {label}"));
        assert!(
            fixture.storage.read_text("settings.toml").contains(&format!("fire = [\"{name}\"]"))
        );
        let mut fixture = fixture.launch_copy();
        fixture.start_run(create_classic()).tap_button(button).run_frames(2);
        assert_eq!(
            (fixture.describe_screen(), fixture.find_bodies("laser").len()),
            ("Playing".into(), 1)
        );
    }
}

#[test]
fn a_button_number_past_the_limit_is_reported_with_its_line() {
    let fixture = Fixture::new();
    fixture.storage.write("settings.toml", b"\npads.first.fire = ['Button129']").unwrap();
    let description = fixture.launch_copy().describe_screen();
    assert!(
        description.contains("settings.toml:2") && description.contains("Button129"),
        "{description}"
    );
}

#[test]
fn an_unbound_axis_that_rests_at_one_end_lets_a_paused_game_sleep() {
    let mut fixture = Fixture::with_run(create_classic());
    fixture.tap_key(Key::Escape).send_event(Event::PadButton(0, PadButton::AxisNegative(3), true));
    assert!(fixture.run_frames(60).cabinet.is_still());
    assert!(!fixture.send_event(Event::PadButton(0, PadButton::Down, true)).cabinet.is_still());
}
