use ferrocade_engine::{Buttons, State};
use ferrocade_testkit::{Trial, standard_checks};

use crate::Wrecker;

fn arcade() -> Trial {
    Trial::of_text::<Wrecker>(include_str!("arcade.toml"))
}

standard_checks!(wrecker, arcade());

#[test]
fn a_ball_at_rest_wrecks_nothing() {
    let mut game = arcade().start();
    game.until(Buttons::NONE, |game| game.status().state == State::Over);
    assert_eq!((game.status().score, game.cued("hit")), (0, 3));
}

#[test]
fn flying_in_circles_wrecks_drones_and_builds_a_streak() {
    let mut game = arcade().start().unharmed();
    for way in [Buttons::UP, Buttons::RIGHT, Buttons::DOWN, Buttons::LEFT].repeat(20) {
        game.hold(way, 20);
    }
    let wrecks = u64::from(game.cued("wreck"));
    assert!(wrecks > 10 && game.status().score > 10 * wrecks);
}
