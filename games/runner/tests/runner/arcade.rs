//! The race.

use ferrocade_engine::{Buttons, Run, State, View};
use ferrocade_testkit::{Play, Trial};

use crate::{arcade, assert_near, height_of, x_of};

/// A course that is one stretch over and over.
fn repeating(moves: &str) -> Trial {
    arcade().set("race.stretches", format!("[{{ moves = [{moves}] }}]"))
}

fn flat() -> Trial {
    repeating("{ run = 1 }")
}

fn crates() -> Trial {
    repeating("{ hold_ticks = 24, crates = [1] }")
}

fn gaps() -> Trial {
    repeating("{ hold_ticks = 24, gap = 0.6 }")
}

fn coins() -> Trial {
    repeating("{ run = 2, trail = 12 }")
}

/// How fast the nearest coin ahead goes by, in pixels a second.
fn speed(game: &mut Play) -> f32 {
    let ahead =
        |game: &Play| game.all("coin").into_iter().map(|coin| coin.left()).find(|&x| x > 600.0);
    game.until(Buttons::NONE, |game| ahead(game).is_some_and(|x| x > 620.0));
    let before = ahead(game).unwrap();
    (before - ahead(game.wait(1)).unwrap()) * 60.0
}

fn jump_height(hold: u32) -> f32 {
    let mut game = flat().start();
    let mut height_after = |tick| {
        height_of(game.hold(if tick < hold { Buttons::FIRE } else { Buttons::NONE }, 1), "player")
    };
    (0..50).map(&mut height_after).fold(0.0, f32::max)
}

#[test]
fn speed_climbs_from_360_to_620() {
    let mut game = coins().set("race.coin.surge", 0).start();
    assert!((360.0..362.0).contains(&speed(&mut game)));
    assert!((440.0..480.0).contains(&speed(game.wait(4_000))));
    assert_eq!(speed(game.wait(6_000)).round(), 620.0);
    assert_eq!(speed(game.wait(6_000)).round(), 620.0);
}

#[test]
fn a_longer_hold_jumps_higher() {
    let [tap, half, full] = [1, 10, 30].map(jump_height);
    assert!(58.0 < tap && tap + 40.0 < half && half + 30.0 < full, "{tap}, {half}, {full}");
}

#[test]
fn a_press_just_before_landing_is_kept() {
    let airtime =
        flat().start().hold(Buttons::FIRE, 1).until(Buttons::NONE, |game| game.cued("land") == 1);
    for (early, jumps) in [(6, 2), (12, 1)] {
        let mut game = flat().start();
        game.hold(Buttons::FIRE, 1).wait(airtime - early).hold(Buttons::FIRE, 20);
        assert_eq!(game.cued("jump"), jumps);
    }
}

#[test]
fn a_press_just_after_the_edge_still_jumps() {
    for (late, jumps) in [(3, 1), (6, 0)] {
        let mut game = gaps().start();
        game.until(Buttons::NONE, |game| height_of(game, "player") < 0.0);
        game.wait(late).hold(Buttons::FIRE, 10);
        assert_eq!(game.cued("jump"), jumps);
    }
}

#[test]
fn crates_can_be_run_along() {
    let mut game = repeating("{ hold_ticks = 14, onto = 1 }, { run = 1 }").start();
    game.until(Buttons::NONE, |game| {
        game.all("crate").first().is_some_and(|stack| stack.left() < 470.0)
    });
    game.hold(Buttons::FIRE, 14).wait(40);
    assert_eq!((height_of(&game, "player"), game.status().hits), (58.0, 0));
}

#[test]
fn a_hanging_crate_lets_a_hop_by_but_not_a_leap() {
    for (hold, hits) in [(7, 0), (24, 1)] {
        let mut game = repeating("{ hold_ticks = 7, overhead = true }").start();
        game.until(Buttons::NONE, |game| {
            game.all("crate").first().is_some_and(|it| it.left() < 410.0)
        });
        assert_eq!(game.hold(Buttons::FIRE, hold).wait(30).status().hits, hits);
    }
}

#[test]
fn the_shadow_gains_on_a_stumble_and_slowly_falls_back() {
    let mut game = crates().set("race.rest", "[30, 30]").start();
    let room = |game: &Play| x_of(game, "player") - x_of(game, "shadow");
    game.until(Buttons::NONE, |game| game.status().hits == 1);
    let before = room(&game);
    let after = room(game.wait(90));
    assert!((65.0..85.0).contains(&(before - after)), "from {before} to {after}");
    assert!(room(game.wait(900)) > after + 40.0);
    assert_eq!((game.cued("stumble"), game.cued("splinters")), (1, 1));
}

#[test]
fn three_crates_or_two_gaps_and_she_is_caught() {
    for (trial, hits) in [(crates(), 3), (gaps(), 2)] {
        let mut game = trial.start();
        game.until(Buttons::NONE, |game| !game.is_playing());
        let status = game.status();
        assert_eq!(
            (status.state, status.lives, status.hits, game.cued("caught")),
            (State::Over, 0, hits, 1)
        );
        assert!(x_of(&game, "shadow") >= x_of(&game, "player") - 30.0);
    }
}

#[test]
fn a_row_of_crates_trips_her_once() {
    let mut game = repeating("{ hold_ticks = 24, crates = [1, 1, 1] }").start();
    game.until(Buttons::NONE, |game| game.status().hits == 3);
    assert_eq!(game.cued("stumble"), 1);
}

#[test]
fn she_springs_out_of_a_gap_on_the_far_side() {
    let mut game = gaps().start();
    game.until(Buttons::NONE, |game| game.one("player").top() >= 540.0);
    game.until(Buttons::NONE, |game| game.cued("land") == 1);
    assert!(game.all("gap")[0].right() < game.one("player").left());
    assert_eq!((game.status().hits, game.cued("fall"), height_of(&game, "player")), (1, 1, 0.0));
}

#[test]
fn unharmed_hits_count_but_cost_nothing() {
    let status = arcade().start().unharmed().wait(10_000).status();
    assert!(status.state == State::Playing && status.hits > 50, "{status:?}");
}

#[test]
fn a_metre_is_a_point() {
    assert_eq!(flat().set("race.top_speed", 360).start().wait(605).status().score, 60);
}

#[test]
fn only_coins_give_the_speed_to_pass_the_pacer() {
    let mut game = flat().start();
    assert!((x_of(game.wait(3_000), "pacer") - x_of(&game, "player") - 300.0).abs() < 12.0);
    assert_eq!(game.cued("overtake"), 0);

    let mut game = coins().start();
    assert!(x_of(game.wait(3_000), "pacer") < x_of(&game, "player"));
    assert!(game.cued("overtake") > 0);
}

#[test]
fn coins_pay_double_ahead_of_the_pacer() {
    for (pacer_x, points) in [(700, 2), (0, 4)] {
        let trial = coins().set("runners.3.x", pacer_x).set("race.metre", 1_000);
        let mut game = trial.start();
        game.until(Buttons::NONE, |game| game.cued("coin") == 1);
        assert_eq!(game.status().score, points);
    }
}

#[test]
fn the_other_runners_jump_what_is_in_their_way() {
    let mut game = crates().start().unharmed();
    for _ in 0..600 {
        let pacer = game.wait(1).one("pacer");
        assert!(game.all("crate").iter().all(|stack| !stack.overlaps(pacer)));
    }
    assert!(game.status().hits > 3);
}

#[test]
fn legs_are_sections_with_their_own_music() {
    let (mut game, ravines) = (flat().start(), flat().section("ravines").start());
    assert_eq!((ravines.status().section, ravines.status().score), (2, 0));
    assert_ne!(game.status().music, ravines.status().music);
    game.until(Buttons::NONE, |game| game.status().section == 2);
    assert_eq!((game.status().score, game.cued("ravines")), (650, 1));
    assert_eq!(game.status().music, ravines.status().music);
}

#[test]
fn a_best_run_is_drawn_in_place_of_a_ghost() {
    let mut game = flat().start();
    let mut best = game.clone();
    assert_eq!(game.mode().outline.ghosts, 3);
    game.wait(20);
    best.hold(Buttons::FIRE, 20);
    let alone = game.picture();
    let raced = game.picture_with(&View { ghosts: &[Run::clone(&best)], ..View::default() });
    let differs_at = |hitbox: ferrocade_engine::Rect| {
        let [x, y] = hitbox.center().to_array().map(|n| n as u32);
        alone.pixel(x, y) != raced.pixel(x, y)
    };
    assert!(differs_at(best.one("player")), "the best run is there");
    let ghosts: Vec<_> = game.all("ghost").into_iter().map(differs_at).collect();
    assert_eq!(ghosts, [true, false, false], "and the first stand-in is not");
}

#[test]
fn steps_are_as_even_after_ten_hours() {
    // Ten hours at top speed is 372 km.
    let mut game = coins()
        .set("race.coin.surge", 0)
        .set("race.legs.3.from", 372_000)
        .section("nightfall")
        .start();
    for _ in 0..100 {
        assert_near(speed(&mut game) / 60.0, 620.0 / 60.0);
        assert_near(x_of(&game, "player"), 330.0);
    }
}

#[test]
fn scenery_shows_only_while_its_leg_lasts() {
    let trial = flat().set("race.legs.1.from", 60).set("race.legs.2.from", 70);
    let bare = trial.clone().set("race.legs.1.scenery", "[]");
    let mut games = [trial, bare].map(|trial| trial.start());
    let shows = [1, 570, 600].map(|ticks| {
        let [with, without] = games.each_mut().map(|game| game.wait(ticks).picture());
        (0..960).any(|x| with.pixel(x, 350) != without.pixel(x, 350))
    });
    assert_eq!(shows, [false, true, false]);
}
