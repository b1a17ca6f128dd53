//! Keys, pads and focus.

use std::time::Duration;

use ferrocade_cabinet::{Event, Key, PadButton, Request};
use ferrocade_engine::{Color, vec2};

use crate::fixture::*;

fn create_empty_field() -> Fixture {
    let mut fixture =
        Fixture::with_run(create_classic().set("alien.count", 0).set("laser.most", 50));
    fixture.run_frames(5);
    fixture
}

#[test]
fn a_press_is_used_by_the_next_tick_and_shows_in_its_frame() {
    let mut fixture = create_empty_field();
    fixture.press_key(Key::KeyD).run_frames(1);
    assert_eq!(fixture.cabinet.draw().canvas.pixel(108, 300), Color::rgb(0, 200, 0));
}

#[test]
fn a_tap_shorter_than_a_tick_counts_once() {
    let mut fixture = create_empty_field();
    fixture.tap_key(Key::ArrowRight).tap_key(Key::KeyZ).run_frames(10);
    assert_eq!((fixture.get_ship().left(), fixture.find_bodies("laser").len()), (45.0, 1));
}

#[test]
fn taps_in_neighbouring_ticks_are_two_presses() {
    assert_eq!(
        create_empty_field()
            .tap_key(Key::Space)
            .tap_key(Key::Space)
            .run_frames(5)
            .find_bodies("laser")
            .len(),
        2
    );
}

#[test]
fn a_held_button_does_not_fire_again_after_a_stall() {
    let mut fixture = create_empty_field();
    fixture.press_key(Key::Space).run_frames(3).now += Duration::from_secs(3);
    assert_eq!(fixture.press_key(Key::Space).run_frames(5).find_bodies("laser").len(), 1);
}

#[test]
fn opposite_keys_cancel_and_two_keys_for_one_way_do_not() {
    let mut fixture = create_empty_field();
    assert_eq!(
        fixture.press_key(Key::KeyA).press_key(Key::ArrowRight).run_frames(5).get_ship().left(),
        40.0
    );
    assert_eq!(
        fixture
            .release_key(Key::KeyA)
            .press_key(Key::KeyD)
            .release_key(Key::ArrowRight)
            .run_frames(4)
            .get_ship()
            .left(),
        60.0
    );
}

#[test]
fn losing_focus_pauses_and_releases_every_key() {
    let mut fixture = create_empty_field();
    fixture.press_key(Key::ArrowRight).run_frames(2).send_event(Event::Focus(false)).run_frames(20);
    assert_eq!(
        (fixture.describe_screen().as_str(), fixture.get_run().ticks()),
        ("Paused: Resume", 7)
    );
    assert_eq!(
        fixture
            .send_event(Event::Focus(true))
            .tap_key(Key::Escape)
            .run_frames(70)
            .get_ship()
            .left(),
        50.0
    );
}

#[test]
fn ctrl_does_not_fire_where_the_system_reserves_it() {
    let mut fixture = create_empty_field();
    assert_eq!(fixture.tap_key(Key::ControlLeft).run_frames(2).find_bodies("laser").len(), 1);
    fixture.cabinet.reserve_ctrl_keys();
    assert_eq!(fixture.tap_key(Key::ControlLeft).run_frames(2).find_bodies("laser").len(), 1);
}

#[test]
fn the_press_that_resumes_does_not_fire() {
    let mut fixture = create_empty_field();
    fixture.tap_key(Key::Escape).press_key(Key::Space).run_frames(60);
    assert_eq!(
        (fixture.describe_screen().as_str(), fixture.find_bodies("laser").len()),
        ("Playing", 0)
    );
}

#[test]
fn a_drifting_stick_does_nothing_and_a_pushed_one_has_eight_ways() {
    let moved = |at| {
        create_empty_field().send_event(Event::Stick(3, at)).run_frames(2).get_ship().at
            - vec2(40.0, 276.0)
    };
    assert_eq!(moved([0.25, -0.25]), vec2(0.0, 0.0));
    assert_eq!(moved([0.9, 0.25]), vec2(10.0, 0.0));
    assert_eq!(moved([-0.6, 0.6]), vec2(-10.0, 10.0));
}

#[test]
fn a_stick_resting_on_the_threshold_does_not_chatter() {
    let mut fixture = Fixture::new();
    (0..10).for_each(|wobble| {
        _ = fixture
            .send_event(Event::Stick(0, [0.0, 0.39 + 0.02 * (wobble % 2) as f32]))
            .run_frames(1)
    });
    assert_eq!(fixture.describe_screen(), "Ferrocade: Options");
}

#[test]
fn a_pad_works_once_plugged_in_and_pauses_when_pulled_out() {
    let mut fixture = create_empty_field();
    fixture
        .send_event(Event::PadConnected(7))
        .send_event(Event::PadButton(7, PadButton::Right, true))
        .run_frames(2);
    assert_eq!(
        fixture.send_event(Event::PadDisconnected(7)).run_frames(5).describe_screen(),
        "Paused: Resume: Pad disconnected"
    );
    assert_eq!(fixture.tap_key(Key::Enter).run_frames(60).get_ship().left(), 50.0);
}

#[test]
fn keys_go_by_position_whatever_they_type() {
    let mut fixture = create_empty_field();
    fixture.send_event(Event::KeyDown(Key::KeyW, Some('z'))).run_frames(2);
    assert_eq!((fixture.get_ship().top(), fixture.find_bodies("laser").len()), (266.0, 0));
    fixture.tap_key(Key::Escape).choose_items(&["Options", "Controls"]).select_item("Bind(Up)");
    assert_eq!(
        fixture.describe_screen(),
        "Controls: Up ↑ · Z",
        "and are then shown as they are printed"
    );
}

#[test]
fn f11_and_alt_enter_toggle_full_screen() {
    let mut fixture = Fixture::new();
    fixture.tap_key(Key::F11).press_key(Key::AltLeft).tap_key(Key::Enter);
    assert_eq!(
        fixture.cabinet.take_requests(),
        [Request::FullScreen(true), Request::FullScreen(false)]
    );
    assert_eq!(fixture.describe_screen(), "Ferrocade: Play");
}

#[test]
fn autofire_repeats_a_held_button() {
    let mut fixture = create_empty_field();
    fixture.tap_key(Key::Escape).choose_items(&["Options", "Autofire", "Back"]).resume_game();
    assert_eq!(fixture.run_frames(30).find_bodies("laser").len(), 0);
    assert!(
        (5..=6).contains(&fixture.press_key(Key::Space).run_frames(30).find_bodies("laser").len())
    );
}
