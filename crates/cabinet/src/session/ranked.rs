//! A run for the score table.

use ferrocade_engine::{Pads, State, TICKS_PER_SECOND};
use ferrocade_replay::{MAX_TICKS, ReplayFlags};
use serde::{Deserialize, Serialize};

use super::playhead::{Playhead, READY_TICKS, SessionEvent, SessionEventKind, TickInput};
use crate::store::RunHandle;

const CHECKPOINT_INTERVAL_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// A shorter run with no score is not worth offering to resume.
const MIN_RESUMABLE_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// Which seed a restart plays.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SeedPolicy {
    Fixed(u64),
    /// The seed of the day on which the run starts.
    Daily,
    Random,
}

/// All of a ranked session but its run.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RankedState {
    pub handle: RunHandle,
    pub seed_policy: SeedPolicy,
    pub flags: ReplayFlags,
    /// The best score of the runs that this one restarted, for platforms that store none.
    pub previous_best: u64,
    pub has_entered_name: bool,
    pub ready_ticks: u32,
}

impl RankedState {
    pub fn new(handle: RunHandle, seed_policy: SeedPolicy) -> Self {
        let (flags, previous_best, has_entered_name, ready_ticks) = Default::default();
        Self { handle, seed_policy, flags, previous_best, has_entered_name, ready_ticks }
    }
}

pub(crate) struct RankedSession {
    pub playhead: Playhead,
    pub state: RankedState,
}

impl RankedSession {
    pub(super) fn update(&mut self, input: TickInput) -> Vec<SessionEvent> {
        if self.state.ready_ticks > 0 {
            self.state.ready_ticks -= 1;
            return Vec::new();
        }
        self.state.flags.slowed |= input.game_speed < 100 && self.playhead.get_run().is_playing();
        let mut events = self.playhead.record(Pads { held: input.buttons, unharmed: false });
        // The interval is in real time, whatever the game's speed.
        if self.count_unstored_ticks()
            >= CHECKPOINT_INTERVAL_TICKS * u32::from(input.game_speed) / 100
        {
            events.push(self.playhead.create_event(SessionEventKind::CheckpointDue));
        }
        events
    }

    pub(super) fn resume(&mut self) {
        let run = self.playhead.get_run();
        self.state.ready_ticks = if run.ticks() > 0 && run.is_playing() { READY_TICKS } else { 0 };
    }

    /// How much progress a kill would lose. A playground has nothing to lose.
    pub fn count_unstored_ticks(&self) -> u32 {
        let run = self.playhead.get_run();
        let is_worth_resuming = run.status().score > 0
            || (run.mode().outline.has_ending && run.ticks() >= MIN_RESUMABLE_TICKS);
        let new_ticks = run.ticks().min(MAX_TICKS).saturating_sub(self.state.handle.stored_ticks);
        if run.is_playing() && is_worth_resuming { new_ticks } else { 0 }
    }

    /// The section that a lost campaign could be continued from.
    pub fn find_continue_section(&self) -> Option<u16> {
        let run = self.playhead.get_run();
        let section = run.mode().outline.stage_of(run.status().section);
        (run.status().state == State::Over && section > 0).then_some(section)
    }

    /// The best score so far of this run and the runs that it restarted.
    pub fn get_session_best(&self) -> u64 {
        let score = self.playhead.get_run().status().score;
        self.state.previous_best.max(if self.state.flags.continued { 0 } else { score })
    }
}
