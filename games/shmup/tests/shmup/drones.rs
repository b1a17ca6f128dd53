//! The numbers of classic Drones.

use ferrocade_engine::{Buttons, State, vec2};
use ferrocade_testkit::Trial;

use crate::{FIRE, NONE, assert_near, classic, rect, steps};

/// Every drone comes straight at the ship, at 10 pixels a tick.
fn head_on() -> Trial {
    classic("drones").set("waves.drone.y", 491).set("foes.drone.path.speed", 600)
}

fn empty() -> Trial {
    classic("drones").set("stages.0.streams", "[]")
}

#[test]
fn the_ship_starts_at_the_left_moves_at_500_and_stays_inside() {
    let mut game = empty().start();
    assert_eq!(game.mode().outline.size, [1600, 960]);
    assert_eq!((game.one("ship"), game.status().lives), (rect(20, 480, 54, 22), 3));
    assert_near(game.hold(Buttons::RIGHT | Buttons::UP, 30).one("ship").at, [270.0, 230.0]);
    assert_eq!(game.hold(Buttons::LEFT | Buttons::UP, 60).one("ship").at, vec2(0.0, 0.0));
    assert_eq!(game.hold(Buttons::RIGHT | Buttons::DOWN, 300).one("ship").at, vec2(1546.0, 938.0));
}

#[test]
fn each_drone_that_touches_the_ship_costs_a_life() {
    let mut game = head_on().start();
    for lives in [2, 1, 0] {
        game.until(NONE, |game| game.status().lives == lives);
        assert_eq!(game.ticks(), 213 + 60 * (2 - lives));
    }
    assert_eq!((game.status().state, game.status().score), (State::Over, 0));
}

#[test]
fn a_laser_leaves_the_ship_at_700() {
    let mut game = empty().start();
    let laser = game.hold(FIRE, 1).one("laser");
    assert_eq!(laser.size, vec2(56.0, 28.0));
    assert_near(laser.at, [40.0 + 700.0 / 60.0, 480.0]);
    assert_near(game.wait(59).one("laser").at, [740.0, 480.0]);
}

#[test]
fn held_fire_shoots_every_5_ticks() {
    let mut game = empty().start();
    assert_eq!(game.hold(FIRE, 50).all("laser").len(), 10);
    assert_eq!(game.hold(FIRE, 1).all("laser").len(), 11);
}

#[test]
fn lasers_are_a_pool_of_100_and_a_thousand_misses_never_jam_it() {
    let mut slow = empty().set("shots.laser.speed", 1).start();
    assert_eq!(slow.hold(FIRE, 1000).all("laser").len(), 100);

    let mut game = empty().start();
    game.hold(FIRE, 5000).wait(135);
    assert_eq!(game.all("laser").len(), 0);
    assert_eq!(game.hold(FIRE, 1).all("laser").len(), 1);
}

#[test]
fn a_drone_enters_each_second_within_its_ranges() {
    let mut game = classic("drones").start().unharmed();
    assert_eq!(game.wait(59).all("drone").len(), 0);
    let (mut heights, mut speeds) = (Vec::new(), Vec::new());
    for _ in 0..300 {
        let drone = *game.wait(1).all("drone").last().unwrap();
        let speed = (1600.0 - drone.left()) * 60.0;
        assert_eq!(drone.size, vec2(41.0, 28.0));
        assert_near(game.wait(1).all("drone").last().unwrap().at - drone.at, [-speed / 60.0, 0.0]);
        heights.push(drone.top());
        speeds.push(speed);
        game.wait(58);
    }
    for (rolled, low, high) in [(heights, 120.0, 840.0), (speeds, 349.9, 840.1)] {
        assert!(rolled.iter().all(|value| (low..high).contains(value)));
        assert!(rolled.iter().any(|&value| value < low + 20.0));
        assert!(rolled.iter().any(|&value| value > high - 20.0));
    }
}

#[test]
fn no_more_than_10_drones_fly_at_once() {
    let mut game = head_on().set("foes.drone.path.speed", 20).start();
    assert_eq!(game.wait(1500).all("drone").len(), 10);
}

#[test]
fn a_drone_is_freed_once_wholly_off_screen() {
    let mut game = head_on().set("waves.drone.y", 200).start();
    game.until(NONE, |game| game.all("drone").first().is_some_and(|drone| drone.left() == -40.0));
    assert!(game.wait(1).all("drone")[0].left() > 0.0);
    assert_eq!(game.status().lives, 3);
}

#[test]
fn a_hit_uses_the_positions_on_screen() {
    let mut game = head_on().start();
    game.wait(60).hold(FIRE, 1);
    game.until(NONE, |game| game.one("laser").overlaps(game.all("drone")[0]));
    assert_eq!(game.status().score, 0, "the overlap is seen first");
    assert_eq!(game.wait(1).status().score, 1);
}

#[test]
fn one_laser_kills_one_drone() {
    let mut game = head_on().set("waves.drone.count", 2).set("waves.drone.gap_ticks", 0).start();
    assert_eq!(steps(game.wait(60), "drone"), [vec2(-10.0, 0.0); 2]);
    game.hold(FIRE, 1).until(NONE, |game| game.all("laser").is_empty());
    assert_eq!(game.status().score, 1);
}
