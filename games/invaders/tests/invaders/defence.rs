//! Classic's rules for the cannon, its shot and the shields.

use ferrocade_engine::{Buttons, Color, State, View};
use ferrocade_testkit::{Play, Trial};

use crate::{GREEN, Staging, aliens, classic, pixels, rect, shoot};

/// One alien, who stands over the cannon and bombs it.
fn duel() -> Trial {
    classic().still().ranks(&["l"]).set("swarm.start", "[106, 52]")
}

fn shield_pixels(game: &Play, index: i32) -> Vec<(u32, u32)> {
    pixels(game, rect(32 + 46 * index, 192, 22, 16), GREEN)
}

#[test]
fn the_cannon_sweeps_from_wall_to_wall_at_a_pixel_a_tick() {
    let mut game = classic().calm().start();
    assert_eq!(game.one("cannon"), rect(107, 217, 11, 7));
    assert_eq!(game.hold(Buttons::RIGHT | Buttons::UP, 30).one("cannon"), rect(137, 217, 11, 7));
    assert_eq!(game.hold(Buttons::RIGHT, 200).one("cannon").right(), 224.0);
    assert_eq!(game.until(Buttons::LEFT, |game| game.one("cannon").left() == 0.0), 213);
    assert_eq!(game.hold(Buttons::LEFT, 9).one("cannon").left(), 0.0);
}

#[test]
fn there_are_three_lives() {
    let mut game = duel().start();
    assert_eq!(game.status().lives, 3);
    game.until(Buttons::NONE, |game| game.status().state == State::Over);
    assert_eq!((game.status().hits, game.status().lives), (3, 0));
}

#[test]
fn one_more_life_comes_at_1500() {
    let trial = duel().calm().ranks(&["l"; 5]).set("aliens.large.points", 750);
    let mut game = trial.start();
    let lives = [(); 5].map(|()| (shoot(&mut game), game.status().lives).1);
    assert_eq!(lives, [3, 4, 4, 4, 4]);
    assert_eq!(game.cued("extra_life"), 1);
}

#[test]
fn a_death_stops_everything_for_two_seconds() {
    let mut game = classic().start();
    game.until(Buttons::NONE, |game| game.status().hits > 0);
    let frozen = aliens(&game);
    assert!(game.all("cannon").is_empty() && game.all("bomb").is_empty());
    assert_eq!(game.until(Buttons::NONE, |game| !game.all("cannon").is_empty()), 120);
    assert_eq!(aliens(&game), frozen);
    assert_ne!(aliens(game.wait(1)), frozen);
}

#[test]
fn a_shot_climbs_four_pixels_a_tick() {
    let mut game = classic().start();
    assert_eq!(game.hold(Buttons::FIRE, 1).one("shot"), rect(112, 210, 1, 3));
    assert_eq!(game.wait(10).one("shot"), rect(112, 170, 1, 3));
}

#[test]
fn one_shot_at_a_time_and_one_for_each_press() {
    let mut game = classic().calm().start();
    assert_eq!(game.tap(Buttons::FIRE).tap(Buttons::FIRE).all("shot").len(), 1);
    assert_eq!(game.wait(60).hold(Buttons::FIRE, 300).cued("shot"), 2);
}

#[test]
fn a_shot_cancels_a_bomb_whenever_they_meet() {
    for delay in 0..12 {
        let mut game = duel().start();
        game.until(Buttons::NONE, |game| !game.all("bomb").is_empty());
        assert_eq!(shoot(game.wait(delay)), 0);
        assert!(game.all("bomb").is_empty());
        assert_eq!(game.cued("cancel"), 1);
    }
}

#[test]
fn there_are_four_shields() {
    let shields = classic().start().all("shield");
    assert_eq!(shields, [32, 78, 124, 170].map(|x| rect(x, 192, 22, 16)));
}

#[test]
fn shots_bore_through_a_shield_from_below() {
    let mut game = duel().calm().set("cannon.start", "[30, 217]").start();
    let whole = shield_pixels(&game, 0);
    shoot(&mut game);
    let chipped = shield_pixels(game.wait(20), 0);
    let lost: Vec<_> = whole.iter().filter(|pixel| !chipped.contains(pixel)).collect();
    assert!(lost.len() > 8 && lost.iter().all(|&&(x, y)| x < 8 && y > 10), "{lost:?}");
    let stopped = (0..20).take_while(|_| (shoot(&mut game), game.cued("miss")).1 == 0).count();
    assert!((2..8).contains(&stopped), "{stopped}");
    assert_eq!(shield_pixels(&game, 1), whole);
}

#[test]
fn bombs_eat_into_a_shield_from_above() {
    let mut game = duel().set("swarm.start", "[37, 52]").start();
    let whole = shield_pixels(&game, 0);
    game.until(Buttons::NONE, |game| game.cued("bomb_on_shield") > 0);
    let chipped = shield_pixels(game.wait(12), 0);
    let lost: Vec<_> = whole.iter().filter(|pixel| !chipped.contains(pixel)).collect();
    assert!(lost.len() > 8 && lost.iter().all(|&&(_, y)| y < 6), "{lost:?}");
    game.until(Buttons::NONE, |game| game.cued("bomb_on_ground") > 0);
    assert!(game.cued("bomb_on_shield") > 1);
}

#[test]
fn aliens_rub_out_what_they_cross() {
    let mut game = classic().calm().alone().ranks(&["l"]).set("swarm.start", "[10, 188]").start();
    let mut expected = shield_pixels(&game, 0);
    expected.retain(|&(_, y)| y >= 4);
    assert_eq!(shield_pixels(game.wait(20), 0), expected);
}

#[test]
fn each_wave_has_new_shields() {
    let mut game = duel().calm().start();
    let whole = shield_pixels(&game, 1);
    shoot(game.hold(Buttons::LEFT, 20));
    assert_ne!(shield_pixels(game.hold(Buttons::RIGHT, 20), 1), whole);
    shoot(&mut game);
    assert_eq!(shield_pixels(game.wait(60), 1), whole);
}

#[test]
fn it_is_white_on_black_with_a_green_cannon() {
    let game = classic().start();
    let count = |area, color| pixels(&game, area, color).len();
    let sky = rect(0, 0, 224, 190);
    assert!(count(sky, Color::WHITE) > 2000);
    assert_eq!(count(sky, Color::WHITE) + count(sky, Color::BLACK), 224 * 190);
    assert!(count(game.one("cannon"), GREEN) > 40);
}

#[test]
fn a_frame_between_ticks_shows_the_shot_between_its_places() {
    let mut game = classic().start();
    game.hold(Buttons::FIRE, 11);
    let tip = |blend| {
        let picture = game.picture_with(&View { blend, ..View::default() });
        (140..200).find(|&y| picture.pixel(112, y) == Color::WHITE)
    };
    assert_eq!([0.0, 0.5, 1.0].map(tip), [Some(174), Some(172), Some(170)]);
}
