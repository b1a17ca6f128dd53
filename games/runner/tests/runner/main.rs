//! Plays Runner, and checks what happens.

mod arcade;
mod classic;
mod course;
mod mistakes;

use ferrocade_runner::Runner;
use ferrocade_testkit::{Play, Trial, standard_checks, trial};

fn classic() -> Trial {
    trial::<Runner>("runner/classic")
}

fn arcade() -> Trial {
    trial::<Runner>("runner/arcade")
}

/// Where a runner's hips are across the field.
fn x_of(game: &Play, name: &str) -> f32 {
    game.one(name).center().x
}

/// How far a runner's feet are above the ground.
fn height_of(game: &Play, name: &str) -> f32 {
    452.0 - game.one(name).bottom()
}

#[track_caller]
fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() < 0.01, "{actual} is not {expected}");
}

standard_checks!(classic_mode, classic());
standard_checks!(arcade_mode, arcade());
