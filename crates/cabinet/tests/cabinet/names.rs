//! Entering and changing a score's name.

use ferrocade_cabinet::{Event, Key, PadButton};
use ferrocade_engine::mode::Files;

use crate::fixture::*;
use crate::scores::finish_game;

#[test]
fn a_name_is_typed_in_any_script_and_remembered() {
    let mut fixture = finish_game(2);
    fixture
        .choose_items(&["EnterName"])
        .type_text("Żoë Ωмx")
        .tap_key(Key::Backspace)
        .type_text("\u{1b}漢")
        .tap_key(Key::Enter);
    assert_eq!(fixture.list_stored_scores(), to_scores(&[("Żoë Ωм", 20)]));

    let mut next_launch = fixture.launch_copy();
    next_launch.start_run(create_wall()).kill_aliens(1).wait_for_results();
    assert_eq!(next_launch.list_stored_scores(), to_scores(&[("Żoë Ωм", 20), ("Żoë Ωм", 10)]));
}

#[test]
fn a_text_field_opens_name_entry_and_may_rewrite_what_it_holds() {
    let mut fixture = finish_game(1);
    assert_eq!(fixture.cabinet.get_editable_text().as_deref(), Some(""));
    for (edit, expected) in
        [("jose", "jose"), ("jo漢sé", "josé"), ("José!", "José!"), ("José", "José")]
    {
        fixture.send_event(Event::TextEdited(edit.into()));
        assert_eq!(fixture.cabinet.get_editable_text().as_deref(), Some(expected));
    }
    fixture.tap_key(Key::Enter).send_event(Event::TextEdited("late".into()));
    assert_eq!(fixture.cabinet.get_editable_text(), None);
    assert_eq!(fixture.list_stored_scores(), to_scores(&[("José", 10)]));
}

#[test]
fn a_name_stops_at_32_characters_and_never_becomes_a_path() {
    let mut fixture = finish_game(1);
    fixture.choose_items(&["EnterName"]).type_text(&"../é".repeat(20)).tap_key(Key::Enter);
    assert_eq!(fixture.list_stored_scores(), to_scores(&[(&"../é".repeat(8), 10)]));
    assert_eq!(fixture.storage.list(""), ["replays", "settings.toml"]);
    assert!(fixture.storage.list("replays")[0].is_ascii());
}

#[test]
fn the_name_can_still_be_entered_after_watching_the_replay() {
    let mut fixture = finish_game(1);
    fixture
        .choose_items(&["WatchReplay"])
        .tap_key(Key::Escape)
        .choose_items(&["Leave"])
        .run_frames(40);
    assert_eq!(
        fixture
            .choose_items(&["EnterName"])
            .type_text("Bo")
            .tap_key(Key::Enter)
            .list_stored_scores(),
        to_scores(&[("Bo", 10)])
    );
}

#[test]
fn a_name_can_be_entered_by_pad_alone() {
    let mut fixture = finish_game(1);
    use PadButton::*;
    for button in [South, South, Right, South, South, East, Start] {
        fixture.tap_button(button);
    }
    assert_eq!(fixture.list_stored_scores(), to_scores(&[("AB", 10)]));
}

#[test]
fn tapping_fire_through_game_over_never_skips_the_name() {
    type Tap = fn(&mut Fixture) -> &mut Fixture;
    let taps: [Tap; 4] = [
        |fixture| fixture.type_key(Key::Space, ' '),
        |fixture| fixture.type_key(Key::KeyZ, 'z'),
        |fixture| fixture.tap_button(PadButton::South),
        |fixture| fixture.click_at([200.0, 210.0]),
    ];
    for (index, tap) in taps.into_iter().enumerate() {
        // A pointer that taps this slowly is choosing.
        for interval in [5, 15, 30, 50].into_iter().take(if index == 3 { 3 } else { 4 }) {
            let mut fixture = Fixture::with_run(create_wall());
            fixture.kill_aliens(1);
            while !fixture.describe_screen().starts_with("Game over") {
                fixture.run_frames(1);
            }
            (0..20).for_each(|_| _ = tap(&mut fixture).run_frames(interval));
            let screen = fixture.describe_screen();
            let expected =
                if interval > 36 { "Enter your name: " } else { "Game over: Enter your name" };
            assert!(screen.starts_with(expected), "tap {index}, every {interval} ticks: {screen}");
        }
    }
}

#[test]
fn typing_on_the_results_enters_the_name() {
    let mut fixture = finish_game(1);
    fixture
        .type_key(Key::KeyR, 'R')
        .type_key(Key::KeyA, 'a')
        .type_key(Key::KeyM, 'm')
        .tap_key(Key::Enter);
    assert_eq!(fixture.list_stored_scores(), to_scores(&[("Ram", 10)]));
    assert_eq!(fixture.describe_screen(), "Game over: Play again R");
    assert!(!fixture.storage.read_text("settings.toml").contains("muted = true"));
    assert_eq!(fixture.type_key(Key::KeyR, 'r').get_run().ticks(), 0);
}

#[test]
fn the_restart_key_does_not_discard_a_half_typed_name() {
    let mut fixture = finish_game(1);
    fixture.type_text("Half").tap_key(Key::F2).tap_button(PadButton::Select).tap_key(Key::Enter);
    assert_eq!(fixture.list_stored_scores(), to_scores(&[("Half", 10)]));
}

#[test]
fn space_chooses_on_the_grid_and_types_after_a_letter() {
    let mut fixture = finish_game(1);
    fixture.choose_items(&["EnterName"]).tap_key(Key::ArrowDown).type_key(Key::Space, ' ');
    assert_eq!(fixture.describe_screen(), "Enter your name: I");
    fixture.type_text("t").type_key(Key::Space, ' ').type_text("is").tap_key(Key::Enter);
    assert_eq!(fixture.list_stored_scores(), to_scores(&[("It is", 10)]));
}

#[test]
fn a_score_is_renamed_from_its_table() {
    let mut fixture = finish_game(1);
    fixture.tap_key(Key::F2).kill_aliens(2).wait_for_results();
    fixture
        .choose_items(&["Leave", "Scores", "Rename", "Rank(2)"])
        .type_text("Bo")
        .tap_key(Key::Enter);
    assert_eq!(fixture.describe_screen(), "Intercept high scores: 2.  Bo 10");
    assert_eq!(fixture.list_stored_scores(), to_scores(&[("Player", 20), ("Bo", 10)]));
    assert_eq!(fixture.tap_key(Key::Enter).describe_screen(), "Replay");
}
