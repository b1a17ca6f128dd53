//! The rules of classic, a row of its table at a time.

use ferrocade_engine::{Buttons, Color, State, vec2};
use ferrocade_testkit::{Play, Trial};

use crate::{classic, rect, walls};

const FIRE: Buttons = Buttons::FIRE;

fn empty_sky() -> Play {
    classic().set("alien.count", 0).start()
}

fn out_of_the_way(trial: Trial) -> Trial {
    trial.set("ship.size", "[4, 1]").set("ship.start", "[0, 599]")
}

#[test]
fn the_ship_starts_at_the_left_with_three_lives() {
    let game = classic().start();
    assert_eq!(game.mode().outline.size, [1024, 600]);
    assert_eq!((game.one("ship"), game.status().lives), (rect(40, 276, 64, 48), 3));
}

#[test]
fn the_ship_moves_300_px_a_second_on_each_axis() {
    assert_eq!(empty_sky().hold(Buttons::RIGHT, 60).one("ship").at, vec2(340.0, 276.0));
    assert_eq!(
        empty_sky().hold(Buttons::RIGHT | Buttons::UP, 30).one("ship").at,
        vec2(190.0, 126.0)
    );
    assert_eq!(
        empty_sky().hold(Buttons::LEFT | Buttons::RIGHT, 30).one("ship").at,
        vec2(40.0, 276.0)
    );
}

#[test]
fn the_ship_stays_wholly_inside() {
    let mut game = empty_sky();
    assert_eq!(game.hold(Buttons::LEFT | Buttons::UP, 300).one("ship"), rect(0, 0, 64, 48));
    assert_eq!(game.hold(Buttons::RIGHT | Buttons::DOWN, 300).one("ship"), rect(960, 552, 64, 48));
}

#[test]
fn a_laser_leaves_the_nose_at_720_px_a_second() {
    let mut game = empty_sky();
    assert_eq!(game.hold(FIRE, 1).one("laser"), rect(104 + 12, 298, 24, 4));
    assert_eq!(game.wait(60).one("laser").left(), 116.0 + 720.0);
}

#[test]
fn holding_fire_shoots_once() {
    assert_eq!(empty_sky().hold(FIRE, 200).cued("laser"), 1);
}

#[test]
fn at_most_three_lasers_fly() {
    let mut game = empty_sky();
    (0..6).for_each(|_| _ = game.tap(FIRE));
    assert_eq!(game.all("laser").len(), 3);
    assert_eq!(game.wait(100).tap(FIRE).all("laser").len(), 1);
}

#[test]
fn a_laser_is_freed_once_its_left_edge_is_past_1024() {
    let mut game = classic().set("alien.count", 0).set("ship.start", "[0, 0]").start();
    assert_eq!(game.hold(FIRE, 80).one("laser").left(), 1024.0);
    assert!(game.wait(1).all("laser").is_empty());
}

#[test]
fn twelve_aliens_enter_on_the_first_tick_across_their_whole_ranges() {
    let (mut xs, mut ys, mut speeds) = (vec![], vec![], vec![]);
    for seed in 0..60 {
        let mut game = classic().seed(seed).start();
        assert!(game.all("alien").is_empty());
        let aliens = game.wait(1).all("alien");
        assert_eq!(aliens.len(), 12);
        for (before, after) in aliens.into_iter().zip(game.wait(60).all("alien")) {
            assert_eq!((before.size, before.top()), (vec2(48.0, 48.0), after.top()));
            xs.push(before.left());
            ys.push(before.top());
            speeds.push(before.left() - after.left());
        }
    }
    for (values, low, high) in [(xs, 1024.0, 1224.0), (ys, 0.0, 552.0), (speeds, 120.0, 300.0)] {
        let (least, most) =
            values.iter().fold((f32::MAX, f32::MIN), |(a, b), &v| (a.min(v), b.max(v)));
        let near = (high - low) / 50.0;
        assert!(
            (low..low + near).contains(&least) && (high - near..high).contains(&most),
            "{least}..{most}"
        );
    }
}

#[test]
fn an_alien_that_gets_wholly_past_costs_nothing_and_is_replaced_a_tick_later() {
    let mut game = out_of_the_way(walls(classic(), 1)).set("alien.size", "[48, 48]").start();
    assert_eq!(game.wait(1 + 267).one("alien").right(), 4.0);
    assert!(game.wait(1).all("alien").is_empty());
    assert_eq!(game.wait(1).one("alien").left(), 1024.0);
    assert_eq!((game.status().score, game.status().lives), (0, 3));
}

#[test]
fn a_laser_kills_one_alien_is_spent_and_scores_ten() {
    let mut game = walls(classic(), 2).start();
    game.until(FIRE, |game| game.status().score > 0);
    assert_eq!((game.status().score, game.all("alien").len(), game.all("laser").len()), (10, 1, 0));
    assert_eq!(game.cued("explosion"), 1);
    assert_eq!(game.wait(1).all("alien").len(), 2);
}

#[test]
fn an_alien_touching_the_ship_vanishes_and_takes_a_life() {
    let mut game = walls(classic(), 1).start();
    game.until(Buttons::NONE, |game| {
        game.all("alien").first().is_some_and(|alien| alien.left() == 104.0)
    });
    assert_eq!(game.status().lives, 3, "touching edges do not overlap");
    assert!(game.wait(1).all("alien").is_empty());
    assert_eq!((game.status().lives, game.status().hits, game.status().score), (2, 1, 0));
}

#[test]
fn firing_comes_before_steering() {
    assert_eq!(
        empty_sky().hold(FIRE | Buttons::DOWN | Buttons::RIGHT, 1).one("laser").at,
        vec2(116.0, 298.0)
    );
}

#[test]
fn when_a_laser_and_the_ship_both_touch_an_alien_the_player_wins() {
    let mut game = walls(classic(), 1).start();
    game.wait(231).hold(FIRE, 1);
    assert_eq!((game.status().score, game.status().lives), (10, 3));
    assert_eq!(walls(classic(), 1).start().wait(232).status().lives, 2);
}

#[test]
fn game_over_freezes_everything() {
    let mut game = classic().start();
    game.until(Buttons::NONE, |game| game.status().state == State::Over);
    let frozen = game.checksum();
    assert_eq!((game.hold(FIRE | Buttons::UP, 100).checksum(), game.status().lives), (frozen, 0));
}

#[test]
fn unharmed_hits_are_counted_but_cost_nothing() {
    let status = walls(classic(), 5).start().unharmed().wait(240).status();
    assert_eq!((status.hits, status.lives), (5, 3));
}

#[test]
fn things_are_flat_colors() {
    let mut game = walls(classic(), 1).start();
    let picture = game.wait(30).hold(FIRE, 1).picture();
    assert_eq!(picture.pixel(500, 500), Color::rgb(10, 10, 30));
    assert_eq!([picture.pixel(40, 276), picture.pixel(103, 323)], [Color::rgb(0, 200, 0); 2]);
    assert_eq!([picture.pixel(39, 276), picture.pixel(104, 323)], [Color::rgb(10, 10, 30); 2]);
    assert_eq!(picture.pixel(116, 298), Color::rgb(120, 255, 120));
    assert_eq!(picture.pixel(920, 500), Color::rgb(220, 60, 60));

    let picture = walls(classic(), 3).start().wait(300).picture();
    assert_eq!(
        [picture.pixel(500, 500), picture.pixel(50, 300)],
        [Color::rgb(60, 0, 0), Color::rgb(0, 80, 0)]
    );
}

#[test]
fn each_life_is_a_square_drawn_over_the_aliens() {
    let mut game = out_of_the_way(walls(classic(), 1)).set("alien.size", "[100, 590]").start();
    let picture = game.wait(257).picture();
    let (green, red) = (Color::rgb(0, 200, 0), Color::rgb(220, 60, 60));
    for x in [8, 28, 48] {
        assert_eq!([picture.pixel(x, 8), picture.pixel(x + 11, 19)], [green; 2]);
        assert_eq!(
            [picture.pixel(x - 1, 19), picture.pixel(x + 12, 19), picture.pixel(x, 20)],
            [red; 3]
        );
    }
    assert_eq!(picture.pixel(70, 12), red);
}

#[test]
fn a_lost_life_takes_its_square_away() {
    let picture = walls(classic(), 1).start().wait(240).picture();
    assert_eq!(
        [picture.pixel(30, 10), picture.pixel(50, 10)],
        [Color::rgb(0, 200, 0), Color::rgb(10, 10, 30)]
    );
}
