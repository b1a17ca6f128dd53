//! Checks that a saved state is complete.

use ferrocade_engine::{Pads, Run, Setup};

use super::{Verdict, compare_runs, generate_lasting_input, random_input};
use crate::{Play, Trial};

/// A section that has not ended after this many ticks, four minutes, is left there.
const MAX_SECTION_TICKS: usize = 14_400;
/// The ticks played after a section, in which the players can be harmed.
const VULNERABLE_TICKS: usize = 300;
/// The ticks between restores in a section. It is prime, so that it falls on every phase of a timer.
const RESTORE_INTERVAL: u32 = 11;

/// The saved bytes are the whole state: restored over the opening position, they carry on alike.
///
/// The trial's own setup is restored on each of its first 3,000 ticks. Then every section is played
/// to its end with every number of players, and restored several times a second.
pub fn saving_and_restoring_changes_nothing(trial: &Trial) -> Verdict {
    let initial = trial.start();
    compare_with_restored(&initial, generate_lasting_input(3_000), 1)?;

    let (mode, setup) = (initial.mode(), initial.setup());
    let sections = &mode.outline.sections;
    for section in 0..sections.len().max(1) {
        for players in 1..=mode.outline.players {
            let setup = Setup { players, section: section as u16, ..setup };
            let run = Run::new(mode.clone(), setup).expect("the outline offers this setup");
            let input = generate_section_input(&run);
            compare_with_restored(&run, input, RESTORE_INTERVAL).map_err(|error| {
                let name = sections.get(section).map_or("the start", |section| &section.name);
                format!("from {name}, with {players} playing: {error}")
            })?;
        }
    }
    Ok(())
}

/// Compares a run with a copy that is saved and restored once in `interval` ticks.
fn compare_with_restored(
    initial: &Run,
    input: impl IntoIterator<Item = Pads>,
    interval: u32,
) -> Verdict {
    let restore = |run: &mut Run| {
        if run.ticks().is_multiple_of(interval) {
            let saved = run.save();
            run.clone_from(initial);
            run.restore(&saved).expect("saved bytes can be restored");
        }
    };
    compare_runs(|| Play::new(initial.clone()), input, restore)
}

/// Random input that lasts, unharmed, to the end of the section that `initial` is in.
fn generate_section_input(initial: &Run) -> Vec<Pads> {
    let (mut run, mut input) = (initial.clone(), Vec::new());
    let mut random = random_input(initial.setup().section.into());
    for pads in random.by_ref().take(MAX_SECTION_TICKS) {
        let pads = Pads { unharmed: true, ..pads };
        run.tick_unseen(pads);
        input.push(pads);
        if !run.is_playing() || run.status().section > initial.setup().section {
            break;
        }
    }
    input.extend(random.take(VULNERABLE_TICKS));
    input
}
