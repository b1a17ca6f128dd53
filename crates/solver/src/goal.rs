//! Where a search stops.

use ferrocade_engine::{Run, State};

/// How far a route must go. Clearing the game is always far enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Lasting this long is enough.
    pub ticks: u32,
    /// So is reaching the end of the stage that the route starts in.
    pub one_stage: bool,
}

impl Goal {
    /// To last this long, through any number of stages.
    pub fn lasting(ticks: u32) -> Self {
        Self { ticks, one_stage: false }
    }

    /// Whether a run that began as `start` has come to an end other than running out of ticks.
    pub fn is_finished(self, start: &Run, run: &Run) -> bool {
        let stage = |run: &Run| run.mode().outline.stage_of(run.status().section);
        run.status().state == State::Cleared || (self.one_stage && stage(run) != stage(start))
    }

    pub(crate) fn is_reached(self, start: &Run, run: &Run) -> bool {
        run.ticks() - start.ticks() >= self.ticks || self.is_finished(start, run)
    }
}

/// Whether anything harmful has happened to a run since it was `start`.
pub(crate) fn is_hurt(start: &Run, run: &Run) -> bool {
    run.status().hits > start.status().hits || run.status().state == State::Over
}
