//! Getting around.

use ferrocade_cabinet::{Event, Key, PadButton, Request};
use ferrocade_engine::synth::Command;
use ferrocade_engine::{Dice, vec2};

use crate::fixture::*;

#[test]
fn a_pad_alone_starts_pauses_and_quits() {
    let mut fixture = Fixture::new();
    assert_eq!(
        fixture
            .tap_button(PadButton::South)
            .tap_button(PadButton::South)
            .tap_button(PadButton::South)
            .describe_screen(),
        "Playing"
    );
    fixture.tap_button(PadButton::Start).tap_button(PadButton::Up).tap_button(PadButton::South);
    assert_eq!(fixture.cabinet.take_requests(), [Request::Quit]);
}

#[test]
fn the_mouse_chooses_and_turns_options() {
    let mut fixture = Fixture::new();
    let mut click = |at| {
        fixture
            .send_event(Event::Pointer(at))
            .send_event(Event::Click(true))
            .send_event(Event::Click(false))
            .describe_screen()
    };
    assert_eq!(click([200.0, 390.0]), "Options: Music 80%");
    assert_eq!(click([430.0, 200.0]), "Options: Effects 70%");
    assert_eq!(click([560.0, 150.0]), "Options: Music 90%");
}

#[test]
fn a_click_pauses_a_game() {
    assert_eq!(
        Fixture::with_run(create_classic())
            .send_event(Event::Pointer([9.0, 9.0]))
            .send_event(Event::Click(true))
            .describe_screen(),
        "Paused: Resume"
    );
}

#[test]
fn a_held_button_opens_one_page_only() {
    assert_eq!(
        Fixture::new().press_key(Key::Space).run_frames(200).describe_screen(),
        "Choose a game: Intercept"
    );
}

#[test]
fn m_mutes_and_pausing_stops_the_music() {
    let mut fixture = Fixture::with_run(create_classic());
    fixture.run_frames(1).cabinet.drain_sounds().count();
    let sounds: Vec<_> =
        fixture.tap_key(Key::KeyM).tap_key(Key::Escape).cabinet.drain_sounds().collect();
    assert!(matches!(
        sounds[..],
        [
            Command::Volumes { music: 0.0, effects: 0.0 },
            Command::Play { .. },
            Command::PauseMusic(true)
        ]
    ));
}

#[test]
fn a_game_is_letterboxed_and_can_keep_to_whole_numbers() {
    let mut fixture = Fixture::with_run(create_classic());
    let area = |fixture: &mut Fixture, size| {
        let area = fixture.send_event(Event::Resized(size)).cabinet.draw().area;
        [area.x, area.y, area.w, area.h]
    };
    assert_eq!(area(&mut fixture, [2560, 1440]), [51, 0, 2458, 1440]);
    fixture.tap_key(Key::Escape).choose_items(&["Options", "IntegerScaling", "Back", "Resume"]);
    assert_eq!(area(&mut fixture, [2560, 1440]), [256, 120, 2048, 1200]);
    assert_eq!(area(&mut fixture, [512, 512]), [0, 106, 512, 300]);
}

#[test]
fn random_events_in_any_window_never_panic() {
    use Key::*;
    let keys = [
        Enter, Enter, Space, ArrowDown, ArrowDown, ArrowUp, ArrowLeft, ArrowRight, Escape,
        Backspace, KeyR, KeyT, End, Digit5, KeyX,
    ];
    for seed in 0..4 {
        let (mut fixture, mut dice) =
            (Fixture::with_run(create_wall().set("ship.lives", 1)), Dice::new(seed, "monkey"));
        for step in 0..2_000 {
            let (key, at) =
                (keys[dice.below(keys.len() as u32) as usize], vec2(dice.unit(), dice.unit()));
            match dice.below(20) {
                0 => fixture.send_event(Event::Resized(
                    [at.x, at.y].map(|side| (side * side * 700.0) as u32),
                )),
                1 => fixture
                    .send_event(Event::Pointer((at * 500.0).into()))
                    .send_event(Event::Click(true)),
                2 => fixture.tap_button(
                    [PadButton::South, PadButton::East, PadButton::Start, PadButton::North]
                        [dice.below(4) as usize],
                ),
                3 => fixture.send_event(Event::Focus(dice.chance(0.8))),
                4 => fixture.run_frames(200),
                _ => fixture
                    .send_event(Event::KeyDown(key, dice.chance(0.1).then_some('é')))
                    .run_frames(2)
                    .release_key(key),
            };
            if step % 10 == 0 {
                fixture.cabinet.draw();
            }
        }
    }
}

#[test]
fn the_daily_seed_is_the_same_for_everyone_and_others_are_not() {
    let first = Fixture::new();
    let get_seed = |ids: &[&str]| first.launch_copy().choose_items(ids).get_run().setup().seed;
    assert_eq!([(); 2].map(|()| get_seed(&["Play", INTERCEPT, "Seed", "Start"])), [20_270_102; 2]);
    assert_ne!(get_seed(&["Play", INTERCEPT, "Start"]), get_seed(&["Play", INTERCEPT, "Start"]));
}

#[test]
fn the_press_that_ends_the_attract_mode_chooses_nothing() {
    let mut fixture = Fixture::new();
    fixture.send_event(Event::Pointer([1.0, 1.0]));
    assert_eq!(fixture.run_frames(1300).describe_screen(), "Ferrocade");
    assert_eq!(fixture.click_at([200.0, 390.0]).describe_screen(), "Ferrocade: Play");
    assert_eq!(
        fixture.run_frames(1300).press_key(Key::ArrowDown).run_frames(60).describe_screen(),
        "Ferrocade: Play"
    );
}
