//! Mode files that people have changed, well or badly.

use ferrocade_engine::{Dice, Pads};
use ferrocade_testkit::checks::random_input;

use crate::{Staging, aliens, arcade, classic};

#[test]
fn the_built_in_modes_have_no_mistakes() {
    for trial in [classic(), arcade()] {
        trial.load().unwrap_or_else(|mistakes| panic!("{mistakes}"));
    }
}

#[test]
fn a_formation_may_be_ragged_and_in_either_case() {
    assert_eq!(aliens(&classic().ranks(&["S.m", "", "L"]).start()).len(), 3);
}

#[test]
fn mistakes_are_named() {
    let wide = format!("[{:?}]", "#".repeat(33));
    for (key, value, message) in [
        ("formations.ranks.grid", "['lé']", "no alien has the letter 'é'"),
        ("formations.ranks.grid", "['...']", "at least one alien"),
        ("formations.ranks.grid", "['llllllllllllllll']", "must start inside the field"),
        ("waves.3.lower", "100", "above the cannon"),
        ("waves.0.divers", "1", "need a [diving] table"),
        ("aliens.large.letter", "'S'", "already has this letter"),
        ("aliens.large.letter", "'.'", "a letter or a digit"),
        ("flow.repeat_from", "10", "the last wave is number 9"),
        ("cannon.start", "[220, 217]", "wholly inside the field"),
        ("ground.y", "100", "above the cannon's base"),
        ("shield.shape", "['##', '#']", "as long as the first"),
        ("shield.shape", &wide, "at most 32 pixels"),
        ("shot.splat", "['#x']", "only `#` and `.`"),
        ("shot.spread", "[-9, 9]", "every shot in `spread`"),
        ("bombing.splat", "[]", "at least one `#`"),
    ] {
        let mistakes = classic().set(key, value).mistakes();
        assert!(mistakes.contains(message), "{key}: {mistakes}");
    }
}

/// Keys, each with values at the ends of what is allowed.
const EXTREMES: &[(&str, &[&str])] = &[
    ("swarm.movers", &["1", "1000"]),
    ("swarm.step", &["0", "64"]),
    ("swarm.drop", &["0", "256"]),
    ("swarm.margin", &["0", "2048"]),
    ("swarm.landing_lives", &["99"]),
    ("swarm.rows", &["[]"]),
    ("swarm.notes", &["[]"]),
    ("flow.arrival_ticks", &["0", "1"]),
    ("flow.rest_ticks", &["0"]),
    ("flow.clear_points", &["1e9"]),
    ("flow.perfect_points", &["1e9"]),
    ("waves.7.haste", &["0.25", "8"]),
    ("waves.7.divers", &["50"]),
    ("aliens.spore.blast", &["4096"]),
    ("aliens.spore.blast_ticks", &["0"]),
    ("aliens.queen.dive.points", &["1e9"]),
    ("aliens.medium.dive.speed", &["10", "1000"]),
    ("diving.every_ticks", &["1"]),
    ("diving.warning_ticks", &["0"]),
    ("diving.volley_ticks", &["1"]),
    ("diving.close_range", &["0", "1e6"]),
    ("bombing.size", &["[4096, 4096]", "[1, 1]"]),
    ("bombing.reload", &["[{ score = 0, ticks = 1 }]"]),
    ("shot.size", &["[4096, 4096]"]),
    ("shot.speed", &["1", "2000"]),
    ("shield.at", &["[[-1e6, 1e6], [-9.5, 200], [100, -3]]"]),
    ("saucer.every_ticks", &["1"]),
    ("saucer.drops", &["[]"]),
    ("saucer.y", &["-1e6", "220"]),
    ("cannon.lives", &["1"]),
    ("cannon.down_ticks", &["1"]),
    ("cannon.grace_ticks", &["0", "1e9"]),
    ("cannon.freeze", &["true"]),
    ("co_op.apart", &["0", "2048"]),
    ("pods.gem.size", &["[4096, 4096]"]),
];

#[test]
fn extreme_numbers_play_without_a_panic() {
    let mut dice = Dice::new(1, "edits");
    for seed in 0..30 {
        let mut trial = arcade().players(1 + seed as u8 % 2).section("wave8").seed(seed);
        for _ in 0..12 {
            let (key, values) = EXTREMES[dice.below(EXTREMES.len() as u32) as usize];
            trial = trial.set(key, values[dice.below(values.len() as u32) as usize]);
        }
        let mut game = trial.start();
        for (tick, pads) in (0..3000).zip(random_input(seed)) {
            game.hold(Pads { unharmed: seed % 3 == 0, ..pads }, 1);
            if tick % 500 == 0 {
                game.bodies(|body| assert!(body.hitbox.center().is_finite(), "{body:?}"));
                game.picture();
            }
        }
    }
}
