//! Notices a lone pattern that is bound to pass its cap, but would be slow to get there.

use crate::{Limit, limits};

/// Growth is measured over this many steps.
const STRETCH: u64 = limits::PATIENCE / 4;
/// Steering this many bullets takes about as long as a step.
const BULLETS_PER_STEP: u64 = 4;

/// The work that a run has done, and how fast its bullets are multiplying.
#[derive(Default)]
pub struct Growth {
    work: u64,
    peak: u64,
    /// The work, the tick and the peak when the present stretch began.
    mark: (u64, u32, u64),
}

impl Growth {
    /// Takes in the `tick`th of `ticks`, which took `steps` and left `bullets`.
    pub fn watch(&mut self, tick: u32, ticks: u32, steps: u64, bullets: u64) -> Option<Limit> {
        self.work += steps + bullets / BULLETS_PER_STEP;
        self.peak = self.peak.max(bullets);
        if self.work - self.mark.0 < STRETCH {
            return None;
        }
        let (_, since, peak) = std::mem::replace(&mut self.mark, (self.work, tick, self.peak));
        let to_come = (self.peak - peak) * u64::from(ticks - tick) / u64::from(tick - since).max(1);
        (self.work >= limits::PATIENCE && self.peak + to_come > limits::LONE_BULLETS.into())
            .then_some(Limit::Growth(bullets as u32))
    }
}
