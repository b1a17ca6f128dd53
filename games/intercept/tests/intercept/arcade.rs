//! What arcade adds.

use ferrocade_engine::{Buttons, Color, View};
use ferrocade_testkit::Play;

use crate::{arcade, classic, walls};

/// Fires until the score changes, and returns by how much.
fn next_kill(game: &mut Play) -> u64 {
    let before = game.status().score;
    game.until(Buttons::FIRE, |game| game.status().score > before);
    game.status().score - before
}

/// The speed of the alien that comes next, in pixels a second.
fn next_speed(game: &mut Play) -> f32 {
    let entered = game.wait(1).one("alien").left();
    (entered - game.wait(6).one("alien").left()) * 10.0
}

#[test]
fn held_fire_keeps_shooting() {
    assert_eq!(arcade().set("alien.count", 0).start().hold(Buttons::FIRE, 90).cued("laser"), 10);
}

#[test]
fn diagonals_are_no_faster_and_focus_is_slower() {
    let distance = |buttons| {
        let mut game = arcade().start();
        let start = game.one("ship").at;
        game.hold(buttons, 20).one("ship").at.distance(start)
    };
    assert!((distance(Buttons::RIGHT) - distance(Buttons::RIGHT | Buttons::UP)).abs() < 0.01);
    assert!(
        (distance(Buttons::RIGHT | Buttons::FOCUS) / distance(Buttons::RIGHT) - 0.65).abs() < 0.01
    );
}

#[test]
fn the_hitbox_is_smaller() {
    assert!(
        arcade().start().one("ship").size.cmplt(classic().start().one("ship").size / 2.0).all()
    );
}

#[test]
fn a_hit_gives_a_moment_of_grace() {
    let mut game = walls(arcade(), 3).start();
    game.until(Buttons::NONE, |game| game.status().hits > 0);
    assert_eq!(game.wait(100).status().lives, 2, "the other two passed through");
    assert_eq!(game.wait(200).status().lives, 1);
}

#[test]
fn every_sixth_kill_is_a_combo() {
    let mut game = walls(arcade(), 1).start();
    assert_eq!(
        [(); 12].map(|()| next_kill(&mut game)),
        [10, 10, 10, 10, 10, 50, 10, 10, 10, 10, 10, 50]
    );
    assert_eq!(game.cued("combo"), 2);
}

#[test]
fn combo_text_is_shown_below_the_scores() {
    // The text starts a wall's height above the kill, which is off the top of the field.
    let [with_text, without_text] = ["'COMBO!'", "''"].map(|text| {
        let mut game = walls(arcade(), 1).set("effects.combo.text", text).start();
        (0..6).for_each(|_| _ = next_kill(&mut game));
        game.wait(10).picture()
    });
    let first_text_row = (0..with_text.height()).find(|&y| with_text.row(y) != without_text.row(y));
    assert!(first_text_row.is_some_and(|y| (55..70).contains(&y)), "{first_text_row:?}");
}

#[test]
fn being_hit_restarts_the_count() {
    let mut game = walls(arcade(), 1).start();
    assert_eq!([(); 5].map(|()| next_kill(&mut game)), [10; 5]);
    game.until(Buttons::NONE, |game| game.status().hits > 0);
    let kills_before_the_combo =
        std::iter::repeat_with(|| next_kill(&mut game)).take_while(|&points| points == 10);
    assert_eq!(kills_before_the_combo.count(), 5);
}

#[test]
fn new_aliens_are_faster_by_the_score_up_to_a_cap() {
    let mut game =
        walls(arcade(), 1).set("laser.repeat_ticks", 40).set("alien.most_haste", 35).start();
    for expected in [250.0, 260.0, 270.0, 275.0, 275.0] {
        next_kill(&mut game);
        assert!((next_speed(&mut game) - expected).abs() < 0.1, "{expected}");
    }
}

#[test]
fn a_sector_is_announced_once_and_brings_its_own_cap_and_music() {
    let trial = walls(arcade(), 1).set("laser.repeat_ticks", 40).set("alien.most_haste", 0);
    let mut game = trial.set("sectors.0.from", 20).set("sectors.0.most_haste", 25).start();
    let opening_music = game.status().music;
    for (expected, announced) in [(240.0, 0), (260.0, 1), (265.0, 1)] {
        next_kill(&mut game);
        assert!((next_speed(&mut game) - expected).abs() < 0.1, "{expected}");
        assert_eq!(game.cued("shoals"), announced);
        assert_eq!(game.status().music != opening_music, announced > 0);
    }
}

#[test]
fn only_aliens_fast_enough_for_a_slanting_breed_slant() {
    for (speed, slants) in [(299, false), (300, true)] {
        let trial = arcade().set("alien.count", 1).set("alien.speed", speed);
        let mut game = trial.set("breeds", "[{ from = 300, slants = true }]").start();
        let heights = [1, 200].map(|ticks| game.wait(ticks).one("alien").top());
        assert_eq!(heights[0] != heights[1], slants);
        assert!((0.0..562.0).contains(&heights[1]));
    }
}

#[test]
fn even_the_fastest_alien_is_marked_at_the_edge_in_time_to_react() {
    for seed in 1..=5 {
        let trial = arcade().seed(seed).set("alien.count", 1).set("alien.speed", 1_490);
        let mut game = trial.set("breeds", "[{ from = 600, warning.color = [1, 2, 3] }]").start();
        let y = game.wait(1).one("alien").center().y as _;
        let is_marked = |game: &Play| game.picture().pixel(1000, y) == Color::rgb(1, 2, 3);
        assert!(is_marked(&game) && is_marked(game.wait(23)));
        game.until(Buttons::NONE, |game| game.one("alien").left() < 1024.0);
        assert!(!is_marked(&game));
    }
}

#[test]
fn a_frame_between_ticks_shows_the_ship_between_its_places() {
    let mut game = classic().start();
    let left_edge = |game: &Play, blend| {
        let picture = game.picture_with(&View { blend, ..View::default() });
        (0..200).find(|&x| picture.pixel(x, 300).g == 200)
    };
    game.hold(Buttons::RIGHT, 2);
    assert_eq!(
        [0.0, 0.4, 1.0].map(|blend| left_edge(&game, blend)),
        [Some(45), Some(47), Some(50)]
    );
}
