//! The crate, through its public interface.

mod files;
mod game;
mod rules;
mod runaways;
mod state;

use ferrocade_bulletml::{Barrage, DVec2, Gun, Pattern, Rand};

/// Compiles the inside of a `<bulletml>` element.
fn pattern(inside: &str) -> Pattern {
    Pattern::compile(format!("<bulletml>{inside}</bulletml>").as_bytes()).unwrap()
}

/// Compiles the inside of a `top` action.
fn top(inside: &str) -> Pattern {
    pattern(&format!("<action label='top'>{inside}</action>"))
}

fn repeat(times: u32, body: &str) -> String {
    format!("<repeat><times>{times}</times><action>{body}</action></repeat>")
}

/// Random bullets of every sort: straight, turning, drifting, splitting and vanishing.
fn medley() -> Pattern {
    Pattern::compile(include_bytes!("medley.xml")).unwrap()
}

/// A barrage with one emitter.
fn started(patterns: &[Pattern], gun: Gun) -> Barrage {
    let mut barrage = Barrage::new(4096, Rand::Seeded(1));
    barrage.start(patterns, gun);
    barrage
}

fn run(barrage: &mut Barrage, patterns: &[Pattern], ticks: u32) {
    for _ in 0..ticks {
        assert_eq!(barrage.tick(patterns, &[Pattern::LONE_TARGET]).overrun, None);
    }
}

fn positions(barrage: &Barrage) -> Vec<DVec2> {
    barrage.bullets().map(|bullet| bullet.position).collect()
}

#[track_caller]
fn assert_near(actual: &[DVec2], expected: &[DVec2]) {
    assert_eq!(actual.len(), expected.len(), "{actual:?}");
    for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        assert!(actual.distance(*expected) < 0.001, "bullet {index}: {actual}, not {expected}");
    }
}
