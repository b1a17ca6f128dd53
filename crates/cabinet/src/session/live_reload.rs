//! A run of a mode that is being edited. Each new version plays the same input to the same moment.

use std::sync::Arc;

use ferrocade_engine::{Diagnostics, Mode, Pads, Run, SetupNames, TICKS_PER_SECOND};
use ferrocade_replay::Recording;

use super::ghosts::Ghosts;
use super::playhead::{Playhead, SessionEvent, TickInput};
use super::practice::PracticeOptions;
use super::timeline::Timeline;

const TICKS_PER_MINUTE: u32 = 60 * TICKS_PER_SECOND;

pub(crate) struct LiveReloadSession {
    pub playhead: Playhead,
    pub options: PracticeOptions,
    pub shows_paths: bool,
    pub is_rewinding: bool,
    /// The errors in the latest save of the mode.
    pub errors: Diagnostics,
    is_paused: bool,
}

impl LiveReloadSession {
    pub fn new(run: Run) -> Self {
        let (options, is_rewinding, errors, is_paused) = Default::default();
        let playhead = Playhead::new(Recording::new(run), Ghosts::default());
        Self { playhead, options, shows_paths: true, is_rewinding, errors, is_paused }
    }

    pub(super) fn update(&mut self, input: TickInput) -> Vec<SessionEvent> {
        self.is_rewinding = input.is_rewind_held;
        if self.is_rewinding {
            self.playhead.rewind()
        } else if self.is_paused {
            Vec::new()
        } else {
            self.playhead.record(Pads { held: input.buttons, unharmed: self.options.is_invincible })
        }
    }

    pub fn replace_mode(&mut self, mode: Arc<Mode>) {
        let setup = SetupNames::from_run(self.playhead.get_run()).resolve_or_default(&mode.outline);
        let Ok(run) = Run::new(mode, setup) else { return };
        // The old moves may now run into something, which must not end the run early.
        let inputs = self.playhead.recording.inputs().iter();
        let inputs = inputs.map(|&pads| Pads { unharmed: true, ..pads }).collect();
        let position = self.get_position();
        self.playhead.recording = Recording::with_inputs(run, inputs);
        self.play_to(position);
        self.errors = Diagnostics::default();
    }

    pub fn restart(&mut self) {
        self.playhead.seek(0);
        self.is_paused = false;
    }

    /// Past what has been recorded, the stage runs on with nobody steering.
    fn play_to(&mut self, position: u32) {
        self.playhead.seek(position);
        let recording = &mut self.playhead.recording;
        while recording.position() < position && recording.run().is_playing() {
            recording.record(Pads { unharmed: true, ..Pads::default() });
        }
    }
}

impl Timeline for LiveReloadSession {
    fn get_position(&self) -> u32 {
        self.playhead.recording.position()
    }

    fn get_recorded_length(&self) -> u32 {
        self.playhead.recording.length()
    }

    /// Reaches ahead of what has been recorded.
    fn get_length(&self) -> u32 {
        (self.get_recorded_length() + TICKS_PER_MINUTE / 2).next_multiple_of(TICKS_PER_MINUTE)
    }

    /// Pauses too, since playing on would overwrite the input after `position`.
    fn seek(&mut self, position: u32) {
        self.play_to(position);
        self.is_paused = true;
    }

    fn is_paused(&self) -> bool {
        self.is_paused
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }
}
