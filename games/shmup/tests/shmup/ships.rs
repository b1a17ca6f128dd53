//! Ships, their weapons, and what they collect.

use ferrocade_engine::{Buttons, Pads, Role, State, vec2};

use crate::{FIRE, NONE, assert_near, centers, count, range, range_with, steps};

const SNIPER: &str = "{ foe = 'dummy', y = 300, guns = { kind = 'aimed', bullet = 'dot', speed = 600, delay = 0, every = 0.5 } }";

const LEVELS: &str = "weapon.levels = [
  { muzzles = { shot = 'shot' } },
  { power = 2, muzzles = { shot = 'shot', angle = 30, pair = true }, focus = [{ shot = 'shot' }, { shot = 'shot', ahead = 9, skip = 1 }] },
]";

#[test]
fn focus_slows_the_ship_and_diagonals_can_be_even() {
    let mut game = range("ship = { focus_speed = 300, even_diagonals = true }", "").start();
    game.hold(Buttons::LEFT | Buttons::FOCUS, 10).hold(Buttons::UP | Buttons::RIGHT, 10);
    assert_near(game.one("ship").center(), [350.0 + 70.71, 900.0 - 70.71]);
}

#[test]
fn power_raises_the_level_and_focus_changes_the_muzzles() {
    let keys = format!("{LEVELS}\npickups.coin.power = 1\nfoes.dummy.drops = 'coin'");
    let mut game = range(&keys, "{ foe = 'dummy', y = 800, count = 2, gap_ticks = 120 }").start();
    for shots in [1, 2] {
        game.wait(1).hold(FIRE, 1).wait(110);
        assert_eq!(game.clone().hold(FIRE, 1).all("shot").len(), shots);
        game.wait(10);
    }
    assert_near(steps(game.clone().hold(FIRE, 1), "shot")[1], [-10.0, -17.32]);
    assert_eq!(steps(game.hold(FIRE | Buttons::FOCUS, 20), "shot"), [vec2(0.0, -20.0); 3]);
}

#[test]
fn shots_can_home_and_pierce() {
    let aside = "{ foe = 'dummy', x = 600, y = 200 }";
    assert_eq!(
        range("shots.shot.homing = 200", aside).start().hold(FIRE, 1).wait(90).status().score,
        10
    );
    let column =
        "{ foe = 'dummy', y = 200, count = 3, formation = { kind = 'line', step = [0, 90] } }";
    assert_eq!(
        range("shots.shot.pierces = true", column).start().hold(FIRE, 1).wait(90).status().score,
        30
    );
}

#[test]
fn a_death_clears_bullets_costs_power_and_gives_safety() {
    let ship = "ship = { away_ticks = 30, grace_ticks = 200, death_clears = true, power_loss = 1, drops = 'coin' }";
    let mut game =
        range_with(&format!("{LEVELS}\n{ship}\nstages = [{{ power = 2, timeline = [{SNIPER}] }}]"))
            .start();
    game.hold(Buttons::DOWN, 3).until(NONE, |game| game.status().lives == 2);
    assert_eq!(
        [Role::Player, Role::Bullet, Role::Pickup].map(|role| count(&game, role)),
        [0, 0, 1]
    );
    assert_eq!(game.until(NONE, |game| count(game, Role::Player) == 1), 30);
    assert_eq!(game.one("ship").center(), vec2(400.0, 900.0));
    assert_eq!(game.clone().hold(FIRE, 1).all("shot").len(), 1);
    assert!((201..=230).contains(&game.until(NONE, |game| game.status().hits == 2)));
}

#[test]
fn a_ship_cannot_slip_through_a_bullet_between_ticks() {
    for y in 100..150 {
        let hits = |x| {
            let gun = "{ kind = 'fan', bullet = 'dot', speed = 2400, delay = 0, times = 1 }";
            let mut game =
                range("", &format!("{{ foe = 'dummy', x = {x}, y = {y}, guns = {gun} }}")).start();
            game.hold(Buttons::UP, 25).status().hits
        };
        assert_eq!([407, 408].map(hits), [1, 0]);
    }
}

#[test]
fn an_unharmed_ship_counts_its_hits_and_loses_nothing() {
    let status = range("", SNIPER).start().unharmed().wait(215).status();
    assert_eq!((status.hits, status.lives), (6, 3));
}

#[test]
fn magnets_draw_pickups_in() {
    let collects = |ship: &str| {
        let keys = format!("foes.dummy.drops = 'coin'\n{ship}");
        let mut game = range(&keys, "{ foe = 'dummy', y = 300 }").start();
        game.hold(FIRE, 1).hold(Buttons::LEFT, 10).wait(500);
        assert_eq!(count(&game, Role::Pickup), 0);
        game.status().score == 15
    };
    let keys = [
        "ship.magnet = 90",
        "ship.magnet = 110",
        "ship.magnet_line = 890",
        "ship.magnet_line = 910",
        "pickups.coin.moves = 'home'",
    ];
    assert_eq!(keys.map(collects), [false, true, false, true, true]);
}

#[test]
fn two_players_share_a_score_and_play_until_both_are_out() {
    let pair = "{ foe = 'dummy', x = 336, y = 700, side = 'both' }";
    let mut game =
        range("ship.lives = 1", &format!("{pair}, {}", SNIPER.replace("foe =", "at = 1, foe =")))
            .players(2)
            .start();
    assert_eq!(centers(&game, "ship"), [vec2(336.0, 900.0), vec2(464.0, 900.0)]);
    let picture = game.picture();
    assert_ne!(picture.pixel(336, 900), picture.pixel(464, 900));
    assert_eq!(game.hold(Pads { held: [NONE, FIRE], unharmed: false }, 20).status().score, 10);
    assert_eq!(game.hold(FIRE, 20).status().score, 20);
    game.until(NONE, |game| game.status().lives == 1);
    assert_eq!((game.wait(10).status().state, count(&game, Role::Player)), (State::Playing, 1));
    game.until(NONE, |game| game.status().state == State::Over);
}
