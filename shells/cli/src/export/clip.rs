//! The range of a replay to export.

use std::ops::Range;
use std::sync::Arc;

use ferrocade_engine::{Mode, Pads, Run};
use ferrocade_replay::{PlayError, Replay};

use super::mixer::Mixer;

/// A verified range of a replay, with the state at its start.
pub struct Clip<'a> {
    pub ticks: Range<u32>,
    pub(super) start: Run,
    inputs: &'a [Pads],
    /// The mixer at the clip's start, if sound was requested.
    pub(super) mixer: Option<Mixer>,
}

impl<'a> Clip<'a> {
    /// Verifies all of `replay` in one pass, which also finds the state at `ticks.start`.
    /// `ticks` must lie within the replay.
    pub fn extract(
        replay: &'a Replay,
        mode: Arc<Mode>,
        ticks: Range<u32>,
        has_sound: bool,
    ) -> Result<Self, PlayError> {
        let (mut start, mut mixer) = (None, has_sound.then(Mixer::new));
        replay.verify_streaming(mode, |run| {
            if let Some(mixer) = mixer.as_mut().filter(|_| (1..=ticks.start).contains(&run.ticks()))
            {
                mixer.discard_tick(run, ticks.start - run.ticks());
            }
            if run.ticks() == ticks.start {
                start = Some(run.clone());
            }
        })?;
        let start = start.expect("a verified replay reaches every tick up to its length");
        Ok(Self { ticks, start, inputs: &replay.inputs, mixer })
    }

    /// A new cursor at the clip's start.
    pub(super) fn create_cursor(&self) -> Cursor<'a> {
        Cursor { run: self.start.clone(), inputs: self.inputs }
    }
}

/// Plays a clip forwards.
pub(super) struct Cursor<'a> {
    run: Run,
    inputs: &'a [Pads],
}

impl Cursor<'_> {
    /// The state after `tick` ticks, which must not be fewer than in the previous call.
    pub fn advance_to(&mut self, tick: u32) -> &Run {
        for &pads in &self.inputs[self.run.ticks() as usize..tick as usize] {
            self.run.tick(pads);
        }
        &self.run
    }
}
