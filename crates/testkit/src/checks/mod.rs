//! What every game must get right. [`standard_checks!`](crate::standard_checks) runs them all.

mod allocation;
mod save_state;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use ferrocade_engine::{AccessibilityOptions, Buttons, Dice, Pads, Run, Screen, Setup, View};

use crate::{Play, Trial, compare_with_golden};

pub use allocation::steady_play_does_not_allocate;
pub use save_state::saving_and_restoring_changes_nothing;

/// A check's verdict: what went wrong, if anything did.
pub type Verdict = Result<(), String>;

/// A restless pair of players, who hold each set of buttons for a few ticks.
pub fn random_input(seed: u64) -> impl Iterator<Item = Pads> {
    let mut dice = Dice::new(seed, "random input");
    let mut pads = Pads::default();
    std::iter::repeat_with(move || {
        for held in &mut pads.held {
            if dice.chance(0.15) {
                // Bombs are rare, or they would all be gone in the first second.
                let spared = if dice.chance(0.97) { Buttons::BOMB } else { Buttons::NONE };
                *held = Buttons::from_bits(dice.below(128) as u8) - spared;
            }
        }
        pads
    })
}

/// Random input that keeps the game going until the last quarter of `tick_count`.
fn generate_lasting_input(tick_count: u32) -> impl Iterator<Item = Pads> {
    (0..tick_count)
        .zip(random_input(7))
        .map(move |(tick, pads)| Pads { unharmed: tick < tick_count / 4 * 3, ..pads })
}

/// Plays `input` on two runs side by side, calling `perturb` on the second before each tick.
fn compare_runs(
    start_run: impl Fn() -> Play,
    input: impl IntoIterator<Item = Pads>,
    mut perturb: impl FnMut(&mut Run),
) -> Verdict {
    let (mut expected, mut actual) = (start_run(), start_run());
    for pads in input {
        perturb(&mut actual);
        expected.tick(pads);
        actual.tick(pads);
        if expected.checksum() != actual.checksum() {
            return Err(format!("the runs differ after tick {}", expected.ticks()));
        }
    }
    let has_same_pixels = expected.picture().pixels() == actual.picture().pixels();
    has_same_pixels.ok_or_else(|| "the runs end in different pictures".into())
}

/// Nothing but the rules, the setup and the buttons decides a run.
pub fn same_input_gives_same_checksums(trial: &Trial) -> Verdict {
    compare_runs(|| trial.start(), generate_lasting_input(6_000), |_| {})
}

/// A run that is watched, in any way, goes as one that is not.
pub fn drawing_changes_nothing(trial: &Trial) -> Verdict {
    let (mut screen, mut dice) = (Screen::default(), Dice::new(1, "views"));
    compare_runs(
        || trial.start(),
        generate_lasting_input(2_000),
        |run| {
            if dice.chance(0.1) {
                let [a, b, c, d, hitboxes] = [(); 5].map(|()| dice.chance(0.5));
                let accessibility = AccessibilityOptions {
                    shake: a,
                    flashes: b,
                    dim_backdrop: c,
                    contrast_bullets: d,
                };
                run.draw(
                    &mut screen,
                    &View { blend: dice.unit(), accessibility, hitboxes, ..View::default() },
                );
            }
        },
    )
}

/// 100,000 ticks of random input, over as many games and setups as that takes, end in no panic
/// and leave every body somewhere real.
pub fn random_input_never_panics(trial: &Trial) -> Verdict {
    let mode = trial.load().map_err(|mistakes| mistakes.to_string())?;
    let (mode, mut screen, mut dice) =
        (std::sync::Arc::new(mode), Screen::default(), Dice::new(1, "setups"));
    let mut run =
        Run::new(mode.clone(), trial.start().setup()).map_err(|error| error.to_string())?;
    let play = || {
        for (tick, pads) in (0..100_000).zip(random_input(1)) {
            run.tick(pads);
            if tick % 1_000 == 0 || !run.is_playing() {
                run.bodies(|body| assert!(body.hitbox.center().is_finite(), "{body:?}"));
                run.draw(&mut screen, &View::default());
            }
            if !run.is_playing() {
                let setup = Setup {
                    seed: tick,
                    players: 1 + dice.below(mode.outline.players.into()) as u8,
                    difficulty: dice.below(mode.outline.difficulties.len() as u32) as u8,
                    section: dice.below(mode.outline.sections.len() as u32) as u16,
                };
                run = Run::new(mode.clone(), setup).expect("the outline offers this setup");
            }
        }
    };
    catch_unwind(AssertUnwindSafe(play)).map_err(|_| "the game panicked".into())
}

/// Ten seconds of random input end in the committed picture.
pub fn screenshot_is_golden(trial: &Trial, path: &Path) -> Verdict {
    let mut game = trial.start().unharmed();
    for pads in random_input(3).take(600) {
        game.hold(pads, 1);
    }
    compare_with_golden(&game.picture(), path)
}
