//! Plays Intercept, and asserts on what happens.

mod arcade;
mod classic;
mod edits;
mod player;

use ferrocade_engine::Rect;
use ferrocade_intercept::Intercept;
use ferrocade_testkit::{Trial, standard_checks, trial};

fn classic() -> Trial {
    trial::<Intercept>("intercept/classic")
}

fn arcade() -> Trial {
    trial::<Intercept>("intercept/arcade")
}

/// Aliens as tall as the field, entering side by side: they meet every laser, and the ship.
fn walls(trial: Trial, count: u32) -> Trial {
    trial
        .set("breeds", "[]")
        .set("alien.count", count)
        .set("alien.size", "[48, 600]")
        .set("alien.spread", 0)
        .set("alien.speed", 240)
}

fn rect(x: i32, y: i32, w: i32, h: i32) -> Rect {
    Rect::new([x as f32, y as f32], [w as f32, h as f32])
}

standard_checks!(classic_mode, classic());
standard_checks!(arcade_mode, arcade());
