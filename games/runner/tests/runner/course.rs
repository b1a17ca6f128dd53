//! The course can always be cleared.

use std::collections::HashSet;

use ferrocade_engine::{Buttons, Run};
use ferrocade_testkit::Trial;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::arcade;

/// How long the search keeps to each choice of buttons.
const STRIDE: u32 = 4;

/// Whether any way of pressing jump lasts this long with no hit. It knows nothing of how the
/// course is made: it plays the real game, and backs up when it is hit.
fn can_be_cleared(trial: &Trial, ticks: u32) -> bool {
    let mut open = vec![Run::clone(&trial.start())];
    let mut seen = HashSet::new();
    while let Some(run) = open.pop() {
        if run.ticks() >= ticks {
            return true;
        }
        for buttons in [Buttons::FIRE, Buttons::NONE] {
            let mut next = run.clone();
            (0..STRIDE).for_each(|_| next.tick_unseen(buttons.into()));
            // Two places in a row tell her speed too.
            if next.status().hits == 0
                && seen.insert((run.checksum(), next.checksum(), buttons.bits()))
            {
                open.push(next);
            }
        }
    }
    false
}

/// The race held at one speed, and the player at one pace.
fn steady(speed: u32, pace: f32) -> Trial {
    arcade()
        .set("race.climb", 1)
        .set("race.top_speed", speed)
        .set("race.coin.surge", 0)
        .set("race.gem.surge", 0)
        .set("runners.5.pace", pace)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Even at speeds and in company that the race never puts them in.
    #[test]
    fn no_stretch_is_impossible_at_any_speed(
        seed: u64,
        speed in prop_oneof![Just(360), Just(620), 360..620u32],
        pace in prop_oneof![Just(1.0), Just(1.1), 1.0..1.1f32],
        leg in prop::sample::select(&["meadow", "orchard", "ravines", "nightfall"]),
    ) {
        prop_assert!(can_be_cleared(&steady(speed, pace).seed(seed).section(leg), 3_000));
    }
}

#[test]
fn the_whole_climb_can_be_cleared() {
    for seed in 0..4 {
        assert!(can_be_cleared(&arcade().seed(seed), 12_000), "seed {seed}");
    }
}

#[test]
fn the_search_can_fail() {
    let too_slow =
        steady(360, 0.3).set("race.stretches", "[{ moves = [{ hold_ticks = 24, gap = 0.9 }] }]");
    assert!(!can_be_cleared(&too_slow, 3_000));
}

#[test]
fn the_seed_alone_decides_the_course() {
    let gaps = |seed, buttons| {
        let mut game = arcade().seed(seed).start().unharmed();
        let mut widths = Vec::new();
        while widths.len() < 12 {
            for gap in game.tap(buttons).all("gap") {
                widths.extend((!widths.contains(&gap.size.x)).then_some(gap.size.x));
            }
        }
        widths[..12].to_vec()
    };
    assert_eq!(gaps(5, Buttons::NONE), gaps(5, Buttons::FIRE));
    assert_ne!(gaps(5, Buttons::NONE), gaps(6, Buttons::NONE));
}
