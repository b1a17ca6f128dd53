//! The bomb that clears the screen, and the one that is a missile.

use ferrocade_engine::{Buttons, Role};
use ferrocade_testkit::{Play, Trial};

use crate::{BOMB, FIRE, NONE, count, range};

const TURRET: &str = "{ foe = 'dummy', y = 300, guns = { kind = 'ring', bullet = 'dot', speed = 300, count = 12, delay = 0, times = 1 } }";

fn bombing() -> Trial {
    let keys = "bomb = { stock = 2, radius = 1200, damage = 60, save_ticks = 8, grace_ticks = 90 }
        scoring.cancel = 'coin'\npickups.coin.moves = 'home'";
    range(keys, TURRET)
}

fn nuking(timeline: &str) -> Play {
    let bomb = "[bomb]\nradius = 200\ndamage = 60\ndeadly = true\nmissile = { size = [20, 20], speed = 120, arm_ticks = 30 }";
    range(bomb, timeline).start()
}

#[test]
fn a_bomb_hurts_foes_and_turns_bullets_into_points() {
    let mut game = bombing().start();
    game.wait(10).tap(BOMB).wait(200);
    assert_eq!((count(&game, Role::Bullet), game.status().score), (0, 10 + 12 * 5));
}

#[test]
fn bombs_run_out_and_a_fumbled_press_wastes_none() {
    let mut game = bombing().start();
    let mut bombs =
        || game.tap(BOMB).tap(BOMB).all("blast").len() + game.wait(100).all("blast").len();
    assert_eq!([bombs(), bombs(), bombs()], [1, 1, 0]);
}

#[test]
fn a_bomb_just_after_a_hit_saves_the_life_but_the_hit_still_counts() {
    let mut game = bombing().start();
    game.until(NONE, |game| game.status().hits == 1);
    let after = |ticks| game.clone().wait(ticks).tap(BOMB).wait(30).status();
    assert_eq!((after(7).lives, after(7).hits, after(8).lives), (3, 1, 2));
}

#[test]
fn a_missile_bursts_on_a_foe_and_takes_its_neighbours() {
    let mut game = nuking(
        "{ foe = 'dummy', x = 250, y = 300, count = 4, formation = { kind = 'line', step = [150, 0] } }",
    );
    assert_eq!(game.tap(BOMB).wait(280).all("missile").len(), 1);
    assert_eq!((game.wait(100).status().score, game.status().hits), (30, 0));
}

#[test]
fn a_missile_bursts_when_shot_once_it_is_armed_and_kills_a_ship_nearby() {
    let mut game = nuking("");
    assert_eq!(game.hold(BOMB | FIRE, 25).all("blast").len(), 0);
    game.until(FIRE, |game| !game.all("blast").is_empty());
    game.until(NONE, |game| game.status().lives < 3);

    let mut game = nuking("");
    game.tap(BOMB)
        .wait(120)
        .hold(FIRE, 1)
        .hold(Buttons::DOWN, 5)
        .until(NONE, |game| !game.all("blast").is_empty());
    assert_eq!(game.wait(100).status().hits, 0);
}

#[test]
fn a_missile_that_meets_nothing_bursts_at_the_edge() {
    let mut game = nuking("");
    game.tap(BOMB).until(NONE, |game| !game.all("blast").is_empty());
    assert_eq!(game.one("blast").center().y, 0.0);
}
