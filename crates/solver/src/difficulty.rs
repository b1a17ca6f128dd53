//! How hard each moment of a route is: how few of the moves tried from it survive.
//!
//! This is a search of its own, of one fixed width, so the figures do not depend on how hard the
//! route was to find, and those of different stages can be compared.

use ferrocade_engine::{Buttons, Pads, Run, Trigger};
use rayon::prelude::*;

use crate::goal::is_hurt;
use crate::moves::Controls;

/// How often difficulty is measured.
pub const SAMPLE_TICKS: u32 = 30;
/// How many manoeuvres are tried each time.
pub const PROBES: u32 = 27;
/// How long each must survive.
const PROBE_TICKS: u32 = LEGS * LEG_TICKS;

const LEGS: u32 = 3;
const LEG_TICKS: u32 = 20;

/// The difficulty of one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// When it is.
    pub tick: u32,
    /// The section being played.
    pub section: u16,
    /// The share of the manoeuvres that were hit, from 0 to 1.
    pub difficulty: f32,
}

/// Measures the difficulty along a route. `progress` is shown each moment as it is measured.
pub fn difficulty(start: &Run, inputs: &[Pads], mut progress: impl FnMut(&Run)) -> Vec<Sample> {
    let mut run = start.clone();
    let sample = |stretch: &[Pads]| {
        progress(&run);
        let hit = (0..PROBES).into_par_iter().filter(|&probe| is_fatal(&run, probe)).count();
        let (tick, section) = (run.ticks(), run.status().section);
        stretch.iter().for_each(|&pads| run.tick_unseen(pads));
        Sample { tick, section, difficulty: hit as f32 / PROBES as f32 }
    };
    inputs.chunks(SAMPLE_TICKS as usize).map(sample).collect()
}

/// The mean difficulty of some samples, or 0 if there are none.
pub fn mean(samples: &[Sample]) -> f32 {
    samples.iter().map(|sample| sample.difficulty).sum::<f32>() / samples.len().max(1) as f32
}

fn is_fatal(from: &Run, probe: u32) -> bool {
    let (mut run, controls) = (from.clone(), Controls::of(from));
    (0..PROBE_TICKS).any(|tick| {
        let mut pads = Pads::default();
        pads.held[..controls.players].fill(manoeuvre(controls, probe, tick));
        run.tick_unseen(pads);
        is_hurt(from, &run)
    })
}

/// What a probe holds at a tick. Between them, the probes take every way equally often on each
/// leg, shooting as they go; or, in a game of jumps, jump at each moment in turn.
fn manoeuvre(controls: Controls, probe: u32, tick: u32) -> Buttons {
    let (ways, leg) = (controls.ways(), tick / LEG_TICKS);
    let count = ways.len() as u32;
    let way = ways[((probe + leg * (probe / count) * (leg + 1)) % count) as usize];
    let fires = match controls.trigger {
        Trigger::Hold => true,
        Trigger::Press => tick % 8 >= 4,
        Trigger::Jump => tick >= probe * PROBE_TICKS / (PROBES - 1),
    };
    if fires { way | Buttons::FIRE } else { way }
}
