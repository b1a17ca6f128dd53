//! What every kind of session has: a recording, a position in it, and ghosts that keep pace.

use ferrocade_engine::{Buttons, Pads, Run};
use ferrocade_replay::Recording;

use super::ghosts::Ghosts;

/// How long a game stands still after a pause or a jump in time, for the player to find the ship.
pub(super) const READY_TICKS: u32 = 45;
const REWIND_TICKS_PER_TICK: u32 = 2;

/// The players' input for one tick.
#[derive(Clone, Copy)]
pub(crate) struct TickInput {
    pub buttons: [Buttons; 2],
    pub is_rewind_held: bool,
    /// The accessibility setting, in per cent.
    pub game_speed: u8,
}

#[derive(Clone, Copy)]
pub(crate) struct SessionEvent {
    /// The run's tick count after the event.
    pub tick: u32,
    pub kind: SessionEventKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SessionEventKind {
    /// The run has new cues to play.
    Advanced,
    Rewound,
    /// A ranked run has enough new progress to be stored again.
    CheckpointDue,
    Ended,
}

pub(crate) struct Playhead {
    pub recording: Recording,
    pub ghosts: Ghosts,
    /// Whether the latest tick moved the game on, so that there is something to interpolate.
    pub has_advanced: bool,
    pub ticks_since_end: u32,
}

impl Playhead {
    pub fn new(recording: Recording, ghosts: Ghosts) -> Self {
        Self { recording, ghosts, has_advanced: false, ticks_since_end: 0 }
    }

    pub fn get_run(&self) -> &Run {
        self.recording.run()
    }

    pub fn seek(&mut self, position: u32) {
        self.recording.seek(position);
        self.ghosts.seek(self.recording.run().ticks());
        (self.has_advanced, self.ticks_since_end) = (false, 0);
    }

    pub(super) fn rewind(&mut self) -> Vec<SessionEvent> {
        self.seek(self.recording.position().saturating_sub(REWIND_TICKS_PER_TICK));
        vec![self.create_event(SessionEventKind::Rewound)]
    }

    /// Plays a new tick, in place of whatever the recording held from here on.
    pub(super) fn record(&mut self, pads: Pads) -> Vec<SessionEvent> {
        let was_playing = self.get_run().is_playing();
        self.recording.record(pads);
        self.ghosts.seek(self.recording.run().ticks());
        let has_ended = !self.get_run().is_playing();
        self.has_advanced = true;
        self.ticks_since_end += u32::from(has_ended);
        let end = (was_playing && has_ended).then_some(SessionEventKind::Ended);
        [SessionEventKind::Advanced]
            .into_iter()
            .chain(end)
            .map(|kind| self.create_event(kind))
            .collect()
    }

    pub(super) fn create_event(&self, kind: SessionEventKind) -> SessionEvent {
        SessionEvent { tick: self.get_run().ticks(), kind }
    }
}
