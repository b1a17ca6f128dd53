//! What arcade adds.

use ferrocade_engine::{Buttons, Pads, State};
use ferrocade_testkit::{Play, Trial};

use crate::{Staging, aliens, arcade, gunner, shoot};

/// Aliens that are there at once, stand still and do nothing. Column 5 is above the cannon.
fn gallery(rows: &[&str]) -> Trial {
    let trial = arcade().calm().still().ranks(rows);
    trial.set("flow.arrival_ticks", 0).set("waves.0.divers", 0)
}

/// A diver too wide to miss or be missed, and an alien that keeps the wave going.
fn dive() -> Trial {
    gallery(&["l....s"])
        .alone()
        .open()
        .set("waves.0.divers", 1)
        .set("aliens.small.dive.swerve", 0)
        .set("aliens.small.size", "[200, 10]")
}

/// A cannon that has just caught a pod.
fn holding(pod: &str, rows: &[&str]) -> Play {
    let mut game = gallery(rows).set("aliens.small.drops", format!("{pod:?}")).start();
    shoot(&mut game);
    game.until(Buttons::NONE, |game| game.cued(pod) > 0);
    game
}

#[test]
fn a_wave_flies_in_before_the_fight_begins() {
    let mut game = arcade().start();
    let opening = aliens(&game);
    assert_eq!(aliens(game.hold(Buttons::FIRE, 100)), opening);
    assert_eq!(game.cued("shot"), 0);
    assert_eq!(game.hold(Buttons::FIRE, 1).cued("shot"), 1);
}

#[test]
fn the_cannon_is_quicker_and_focus_slows_it() {
    let moved = |buttons| arcade().start().hold(buttons, 20).one("cannon").left() - 109.5;
    assert_eq!([moved(Buttons::RIGHT), moved(Buttons::RIGHT | Buttons::FOCUS)], [40.0, 25.0]);
}

#[test]
fn held_fire_keeps_two_shots_in_flight() {
    let mut game = gallery(&["l"]).start();
    assert_eq!((0..120).map(|_| game.hold(Buttons::FIRE, 1).all("shot").len()).max(), Some(2));
    assert!(game.cued("shot") > 6);
}

#[test]
fn a_diver_warns_first_and_comes_back_to_its_place() {
    let mut game = gallery(&["l....s"]).set("waves.0.divers", 1).start().unharmed();
    let place = game.hold(Buttons::LEFT, 100).one("small");
    game.until(Buttons::NONE, |game| game.cued("dive") > 0);
    assert_eq!(game.until(Buttons::NONE, |game| game.one("small") != place), 40);
    game.until(Buttons::NONE, |game| game.one("small").top() > 170.0);
    assert!(game.one("small").left() < place.left() - 30.0, "it makes for the cannon");
    game.until(Buttons::RIGHT, |game| game.one("small").top() < 0.0);
    assert!(game.until(Buttons::NONE, |game| game.one("small") == place) < 60);
}

#[test]
fn a_diver_is_worth_more_and_more_again_when_close() {
    let worth = |depth: f32| {
        let mut game = dive().start();
        game.until(Buttons::NONE, |game| game.one("small").top() >= depth);
        (shoot(&mut game), game.all("gem").len())
    };
    assert_eq!([0.0, 60.0, 170.0].map(worth), [(30, 0), (150, 1), (300, 1)]);
}

#[test]
fn a_diver_that_rams_costs_a_life() {
    let mut game = dive().start();
    game.until(Buttons::NONE, |game| game.status().hits > 0);
    assert_eq!((game.status().lives, game.all("small").len()), (2, 0));
}

#[test]
fn a_queen_throws_fans_of_bombs() {
    let mut game = gallery(&[".....q"]).set("waves.0.divers", 1).start();
    game.until(Buttons::NONE, |game| !game.all("bomb").is_empty());
    let fan = game.wait(20).all("bomb");
    assert_eq!(fan.len(), 5);
    assert!(fan.is_sorted_by(|a, b| a.right() < b.left()));
}

#[test]
fn armour_takes_two_hits() {
    let mut game = gallery(&["l....a"]).start();
    assert_eq!([(); 2].map(|()| shoot(&mut game)), [0, 50]);
}

#[test]
fn spores_set_off_their_neighbours() {
    let mut game = gallery(&["l.lxxxl.l"]).start();
    shoot(&mut game);
    assert_eq!(game.wait(30).cued("blast"), 3);
    assert_eq!(game.all("large").len(), 2);
}

#[test]
fn quick_kills_multiply_the_score_until_there_is_a_lull() {
    let trial = gallery(&[".....l"; 8]).set("chain.kills", 2).set("chain.most", 3);
    let mut game = trial.start();
    assert_eq!([(); 6].map(|()| shoot(&mut game)), [10, 10, 20, 20, 30, 30]);
    assert_eq!(shoot(game.wait(100)), 10);
}

#[test]
fn the_saucer_drops_a_power_up() {
    let mut game = gallery(&["llll"]).start();
    game.until(Buttons::FIRE, |game| game.cued("saucer") > 0);
    game.until(Buttons::NONE, |g| (g.one("saucer").center().x - 112.0).abs() < 25.0);
    assert!(shoot(&mut game) >= 100);
    assert_eq!(game.all("fan").len(), 1);
}

#[test]
fn a_fan_fires_three_ways_until_it_runs_out() {
    let mut game = holding("fan", &["l....s"]);
    assert_eq!(game.tap(Buttons::FIRE).all("shot").len(), 3);
    assert_eq!(game.wait(420).tap(Buttons::FIRE).all("shot").len(), 1);
}

#[test]
fn a_lance_takes_a_whole_column() {
    assert_eq!(shoot(&mut holding("pierce", &["l....l", ".....l", ".....l", ".....s"])), 30);
}

#[test]
fn a_barrier_takes_one_hit() {
    let trial = gallery(&[".....l", ".....s"]).set("aliens.small.drops", "'aid'");
    let mut game = trial.set("bombing.reload", "[{ score = 100, ticks = 30 }]").start();
    shoot(&mut game);
    let lives = [1, 2].map(|hits| {
        game.until(Buttons::NONE, |game| game.status().hits == hits);
        game.status().lives
    });
    assert_eq!(lives, [3, 2]);
}

#[test]
fn a_death_clears_the_bombs_and_gives_time_to_recover() {
    let mut game = gallery(&[".....l"]).set("bombing.reload", "[{ score = 0, ticks = 9 }]").start();
    game.until(Buttons::NONE, |game| game.status().hits == 1);
    assert!(game.all("bomb").is_empty());
    assert!(game.until(Buttons::NONE, |game| game.status().hits == 2) >= 70 + 149);
}

#[test]
fn a_wave_without_a_hit_earns_a_larger_bonus() {
    let mut game =
        gallery(&[".....l"]).set("bombing.reload", "[{ score = 0, ticks = 60 }]").start();
    assert_eq!(shoot(&mut game.clone()), 10 + 500 + 1500);
    game.until(Buttons::NONE, |game| game.status().hits == 1);
    assert_eq!(shoot(game.wait(70)), 10 + 500);
}

#[test]
fn a_landing_costs_one_life() {
    let mut game = arcade().calm().set("waves.0.divers", 0).start();
    game.until(Buttons::NONE, |game| game.status().hits > 0);
    assert_eq!((game.status().lives, game.all("small")[0].top()), (2, 40.0));
}

#[test]
fn two_players_steer_and_fire_apart_and_share_their_lives() {
    let mut game = gallery(&["l"]).open().players(2).start();
    let pads = Pads { held: [Buttons::LEFT, Buttons::RIGHT | Buttons::FIRE], unharmed: false };
    let cannons = game.hold(pads, 5).all("cannon");
    assert_eq!([cannons[0].left(), cannons[1].left()], [53.5, 165.5]);
    assert!(game.one("shot").left() > 150.0);

    let mut game = arcade().players(2).start();
    assert_eq!(game.status().lives, 5);
    game.until(Buttons::NONE, |game| {
        assert!(game.all("cannon").len() as u32 <= game.status().lives);
        game.status().state == State::Over
    });
    assert_eq!(game.status().hits, 5);
}

#[test]
fn every_wave_can_be_cleared_and_then_they_repeat() {
    let mut game = arcade().start().unharmed();
    let mut waves = vec![0];
    while waves.len() < 14 && game.ticks() < 60_000 {
        game.hold(gunner::buttons(&game), 1);
        waves.push(game.status().section);
        waves.dedup();
    }
    assert_eq!(waves, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 4, 5]);
}
