//! Mode files that do not hang together are refused, with the reason.

use ferrocade_testkit::Trial;

use crate::{arcade, classic};

#[track_caller]
fn assert_refused(trial: Trial, key: &str, value: &str, reason: &str) {
    let mistakes = trial.set(key, value).mistakes();
    assert!(mistakes.contains(reason), "{mistakes}");
}

#[test]
fn a_leader_must_be_one_other_runner() {
    let key = "runners.3.mind.follow.leader";
    assert_refused(classic(), key, r#""plyer""#, "did you mean `player`?");
    assert_refused(classic(), key, r#""ghost""#, "several runners have this name");
    assert_refused(classic(), key, r#""shadow""#, "cannot follow herself");
}

#[test]
fn there_is_one_player() {
    assert_refused(classic(), "runners.0.mind", "{ player = {} }", "exactly one");
    assert_refused(arcade(), "runners.5.mind", r#""chase""#, "exactly one");
}

#[test]
fn minds_must_suit_the_mode() {
    assert_refused(classic(), "runners.0.mind", r#""chase""#, "needs a `[race]`");
    assert_refused(arcade(), "runners.5.mind.player.within", "[0, 900]", "leave her behind");
    assert_refused(arcade(), "runners.4.mind", "{ race = { leash = 9 } }", "never ends");
}

#[test]
fn a_move_must_be_possible() {
    let key = "race.stretches.0.moves";
    assert_refused(arcade(), key, "[{ hold_ticks = 24, crates = [4] }]", "hits its own crates");
    assert_refused(arcade(), key, "[{ crates = [1] }]", "needs a jump");
    assert_refused(arcade(), key, "[{ gap = 0.5 }]", "needs a jump");
    assert_refused(arcade(), key, "[{ hold_ticks = 2, onto = 2 }, {}]", "too low");
    assert_refused(arcade(), key, "[{ hold_ticks = 24, onto = 1 }]", "end on the ground");
}

#[test]
fn legs_go_in_order() {
    assert_refused(arcade(), "race.legs.0.from", "5", "must begin at 0");
    assert_refused(arcade(), "race.legs.2.from", "100", "after the one before");
}

#[test]
fn a_race_with_no_art_and_empty_moves_still_plays() {
    let bare = arcade()
        .set("race.track", "{}")
        .set("race.rest", "[0, 0]")
        .set("race.stretches", "[{ moves = [{}] }]");
    let mut game = bare.start();
    assert_eq!(game.wait(600).picture().pixel(900, 500), ferrocade_engine::Color::rgb(123, 75, 57));
}
