//! Practice, watching replays, and the workshop.

use std::sync::Arc;

use ferrocade_cabinet::{Event, Key};
use ferrocade_engine::Run;

use crate::fixture::*;

fn start_practice() -> Fixture {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.tap_key(Key::Escape).choose_items(&["PracticeFromHere"]);
    fixture
}

fn start_playback() -> Fixture {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.kill_aliens(5).wait_for_results().choose_items(&["WatchReplay"]);
    fixture
}

#[test]
fn holding_a_key_rewinds_practice_but_not_a_real_run() {
    let mut fixture = start_practice();
    let earlier = fixture.run_frames(20).get_run().checksum();
    assert_eq!(
        fixture
            .kill_aliens(1)
            .run_frames(9)
            .press_key(Key::Backspace)
            .run_frames(40)
            .get_run()
            .checksum(),
        earlier
    );
    assert_eq!(
        Fixture::with_run(create_wall())
            .run_frames(50)
            .press_key(Key::Backspace)
            .run_frames(10)
            .get_run()
            .ticks(),
        60
    );
}

#[test]
fn a_death_in_practice_goes_back_five_seconds() {
    let mut fixture = start_practice();
    fixture.kill_aliens(4);
    while fixture.get_run().status().lives == 3 {
        fixture.run_frames(1);
    }
    let died_at = fixture.get_run().ticks();
    assert_eq!(
        (fixture.run_frames(40).get_run().ticks(), fixture.get_run().status().lives),
        (died_at - 300, 3)
    );
}

#[test]
fn practice_never_enters_the_table_or_touches_a_later_run() {
    let mut fixture = start_practice();
    fixture
        .tap_key(Key::Escape)
        .choose_items(&["Option(RewindOnDeath)"])
        .resume_game()
        .kill_aliens(2)
        .wait_for_results();
    assert_eq!(
        (fixture.describe_screen().as_str(), fixture.list_stored_scores()),
        ("Game over: Play again R", vec![])
    );

    fixture
        .tap_key(Key::KeyR)
        .tap_key(Key::Escape)
        .choose_items(&["Option(Invincible)", "Option(Hitboxes)"])
        .select_item("Option(Speed)")
        .tap_key(Key::ArrowLeft);
    fixture.start_run(create_wall()).run_frames(240);
    let mut fresh = Fixture::with_run(create_wall());
    assert_eq!(fixture.get_run().checksum(), fresh.run_frames(240).get_run().checksum());
    assert!(fixture.cabinet.draw().canvas.pixels() == fresh.cabinet.draw().canvas.pixels());
}

#[test]
fn a_replay_pauses_steps_seeks_and_changes_speed() {
    let mut fixture = start_playback();
    assert_eq!(fixture.run_frames(9).tap_key(Key::Space).run_frames(30).get_run().ticks(), 10);
    assert_eq!(
        fixture
            .tap_key(Key::ArrowRight)
            .tap_key(Key::ArrowRight)
            .tap_key(Key::ArrowLeft)
            .get_run()
            .ticks(),
        11
    );
    assert_eq!(fixture.tap_key(Key::Space).tap_key(Key::ArrowRight).get_run().ticks(), 313);
    assert_eq!(fixture.tap_key(Key::ArrowUp).run_frames(9).get_run().ticks(), 333);
    fixture
        .press_key(Key::ArrowDown)
        .release_key(Key::ArrowDown)
        .tap_key(Key::ArrowDown)
        .run_frames(19);
    assert!((342..=343).contains(&fixture.get_run().ticks()));
    assert_eq!(
        (fixture.tap_key(Key::End).get_run().is_playing(), fixture.get_run().status().score),
        (false, 50)
    );
}

#[test]
fn a_click_on_the_timeline_seeks() {
    let mut fixture = start_playback();
    let length = fixture.tap_key(Key::End).get_run().ticks();
    fixture.send_event(Event::Pointer([640.0, 650.0])).send_event(Event::Click(true));
    assert_eq!(fixture.get_run().ticks(), length / 2);
    assert_eq!(fixture.send_event(Event::Pointer([-50.0, 100.0])).get_run().ticks(), 0);
}

#[test]
fn taking_over_a_replay_is_practice() {
    let mut fixture = start_playback();
    fixture
        .run_frames(99)
        .tap_key(Key::KeyT)
        .run_frames(44)
        .press_key(Key::ArrowDown)
        .run_frames(10);
    assert_eq!(
        (fixture.get_run().ticks(), fixture.get_run().status().score, fixture.get_ship().top()),
        (110, 10, 326.0)
    );
    assert_eq!(fixture.kill_aliens(9).run_frames(600).list_stored_scores().len(), 1);
}

#[test]
fn a_reload_replays_the_same_input_unharmed_and_an_error_changes_nothing() {
    let mut fixture = Fixture::new();
    fixture.cabinet.start_live_reload(Run::clone(&create_classic().set("alien.count", 0).start()));
    fixture.press_key(Key::ArrowDown).run_frames(10).release_key(Key::ArrowDown).run_frames(990);

    fixture.cabinet.reload_mode(create_wall().set("ship.speed", 600).load().map(Arc::new));
    let status = fixture.get_run().status();
    assert_eq!(
        (fixture.get_run().ticks(), fixture.get_ship().top(), status.hits, status.lives),
        (1000, 376.0, 4, 3)
    );

    let before = fixture.cabinet.draw().canvas.pixel(640, 60);
    fixture.cabinet.reload_mode(create_wall().set("ship.sped", 1).load().map(Arc::new));
    assert_ne!(fixture.cabinet.draw().canvas.pixel(640, 60), before, "the error is shown");
    assert_eq!(fixture.run_frames(5).get_run().ticks(), 1005);
}

#[test]
fn the_workshop_scrubs_back_and_ahead_of_what_has_been_played() {
    let mut fixture = Fixture::new();
    fixture.cabinet.start_live_reload(Run::clone(&create_wall().start()));
    assert_eq!(
        fixture
            .run_frames(99)
            .press_key(Key::BracketLeft)
            .run_frames(10)
            .release_key(Key::BracketLeft)
            .run_frames(10)
            .get_run()
            .ticks(),
        70
    );
    assert_eq!(
        (fixture.tap_key(Key::PageDown).get_run().ticks(), fixture.get_run().status().lives),
        (1870, 3)
    );
    assert_eq!(
        fixture.tap_key(Key::KeyI).tap_key(Key::Enter).run_frames(999).get_run().status().lives,
        3
    );
}

#[test]
fn a_restart_returns_to_where_practice_began() {
    let mut from_pause = Fixture::with_run(create_wall());
    from_pause.kill_aliens(2).tap_key(Key::Escape).choose_items(&["PracticeFromHere"]);
    let mut from_replay = start_playback();
    from_replay.run_frames(141).tap_key(Key::KeyT);
    for mut fixture in [from_pause, from_replay] {
        let expected = (142, fixture.get_run().checksum());
        fixture.run_frames(READY_TICKS).kill_aliens(1).tap_key(Key::KeyR);
        assert_eq!((fixture.get_run().ticks(), fixture.get_run().checksum()), expected);

        // Even after the input before that moment has been overwritten.
        fixture.press_key(Key::Backspace).run_frames(50).release_key(Key::Backspace);
        fixture.press_key(Key::ArrowUp).run_frames(150).tap_key(Key::KeyR);
        assert_eq!((fixture.get_run().ticks(), fixture.get_run().checksum()), expected);
    }
}

#[test]
fn slow_motion_does_not_stretch_ready() {
    let mut fixture = start_practice();
    fixture.run_frames(9).tap_key(Key::Escape).select_item("Option(Speed)");
    (0..9).for_each(|_| _ = fixture.tap_key(Key::ArrowLeft));
    assert_eq!(fixture.resume_game().run_frames(15).get_run().ticks(), 11);
}

#[test]
fn take_over_starts_with_the_default_options() {
    let mut fixture = start_playback();
    let expected = fixture.tap_key(Key::KeyT).tap_key(Key::Escape).list_items();
    fixture
        .choose_items(&["Option(Hitboxes)", "Option(Invincible)"])
        .select_item("Option(Speed)")
        .tap_key(Key::ArrowLeft);
    fixture.choose_items(&["Leave", "WatchReplay"]);
    assert_eq!(fixture.tap_key(Key::KeyT).tap_key(Key::Escape).list_items(), expected);
}

#[test]
fn rewind_works_at_a_practice_game_over() {
    let mut fixture = start_practice();
    fixture.tap_key(Key::Escape).choose_items(&["Option(RewindOnDeath)"]).resume_game();
    let end_tick = fixture.wait_for_results().get_run().ticks();
    fixture.press_key(Key::Backspace).run_frames(10).release_key(Key::Backspace);
    assert_eq!(
        (fixture.describe_screen().as_str(), fixture.get_run().ticks()),
        ("Playing", end_tick - 21)
    );
    assert_eq!(
        fixture.wait_for_results().choose_items(&["GoBack"]).get_run().ticks(),
        end_tick - 300
    );
}

#[test]
fn left_on_a_replays_last_tick_steps_back_one() {
    let mut fixture = start_playback();
    let length = fixture.tap_key(Key::End).get_run().ticks();
    assert_eq!(fixture.tap_key(Key::ArrowLeft).run_frames(5).get_run().ticks(), length - 1);
}
