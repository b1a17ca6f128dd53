//! A run that can be rewound and slowed, and is never ranked.

use ferrocade_engine::{Pads, Run, State, TICKS_PER_SECOND};
use ferrocade_replay::Recording;
use serde::{Deserialize, Serialize};

use super::playhead::{Playhead, READY_TICKS, SessionEvent, TickInput};

const SETBACK_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long a death is shown before the setback.
const SETBACK_DELAY_TICKS: u32 = 30;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct PracticeOptions {
    /// In per cent.
    pub speed: u8,
    pub shows_hitboxes: bool,
    pub rewinds_on_death: bool,
    pub is_invincible: bool,
}

impl Default for PracticeOptions {
    fn default() -> Self {
        Self { speed: 100, shows_hitboxes: false, rewinds_on_death: true, is_invincible: false }
    }
}

pub(crate) struct PracticeSession {
    pub playhead: Playhead,
    pub options: PracticeOptions,
    pub ready_ticks: u32,
    pub is_rewinding: bool,
    /// The input up to the moment that a restart returns to. Rewinding past that moment and
    /// playing on overwrites it in the recording.
    start_inputs: Vec<Pads>,
    /// The position of a death, and the ticks since.
    pending_setback: Option<(u32, u32)>,
}

impl PracticeSession {
    /// Practice from the playhead's position.
    pub fn new(playhead: Playhead, options: PracticeOptions) -> Self {
        let recording = &playhead.recording;
        let start_inputs = recording.inputs()[..recording.position() as usize].to_vec();
        let (ready_ticks, is_rewinding, pending_setback) = Default::default();
        Self { playhead, options, ready_ticks, is_rewinding, start_inputs, pending_setback }
    }

    pub(super) fn update(&mut self, input: TickInput) -> Vec<SessionEvent> {
        self.is_rewinding = input.is_rewind_held;
        if self.is_rewinding {
            (self.pending_setback, self.ready_ticks) = (None, 0);
            return self.playhead.rewind();
        }
        if self.ready_ticks > 0 {
            self.ready_ticks -= 1;
            return Vec::new();
        }
        let before = self.playhead.get_run().status();
        let events = self
            .playhead
            .record(Pads { held: input.buttons, unharmed: self.options.is_invincible });
        let after = self.playhead.get_run().status();
        let has_died = after.lives < before.lives
            || (after.state != before.state && after.state == State::Over);
        if has_died && self.options.rewinds_on_death {
            self.pending_setback.get_or_insert((self.playhead.recording.position(), 0));
        }
        if let Some((death_position, elapsed_ticks)) = &mut self.pending_setback {
            *elapsed_ticks += 1;
            if *elapsed_ticks >= SETBACK_DELAY_TICKS {
                let position = death_position.saturating_sub(SETBACK_TICKS);
                self.jump_to(position);
            }
        }
        events
    }

    pub(super) fn resume(&mut self) {
        let run = self.playhead.get_run();
        self.ready_ticks = if run.ticks() > 0 && run.is_playing() { READY_TICKS } else { 0 };
    }

    pub fn go_back_five_seconds(&mut self) {
        self.jump_to(self.playhead.recording.position().saturating_sub(SETBACK_TICKS));
    }

    pub fn restart(&mut self) {
        let (recording, run) = (&self.playhead.recording, self.playhead.get_run());
        if !recording.inputs().starts_with(&self.start_inputs)
            && let Ok(start) = Run::new(run.mode().clone(), run.setup())
        {
            self.playhead.recording = Recording::with_inputs(start, self.start_inputs.clone());
        }
        self.jump_to(self.start_inputs.len() as u32);
    }

    fn jump_to(&mut self, position: u32) {
        self.playhead.seek(position);
        (self.pending_setback, self.ready_ticks) = (None, READY_TICKS);
    }
}
