//! A whole run, ready to be stored or checked.

use std::sync::Arc;

use ferrocade_engine::mode::File;
use ferrocade_engine::{Diagnostics, Mode, Pads, Run, SetupError, TICKS_PER_SECOND};

use crate::{Header, MAX_TICKS, Recording};

/// A run from its first tick, with the text of the mode that it was played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// What it says about itself.
    pub header: Header,
    /// The input to each tick.
    pub inputs: Vec<Pads>,
    pub(crate) sources: Vec<File>,
    pub(crate) checksums: Vec<u32>,
}

/// Why a replay that could be read does not play as it says.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    /// It needs a game, or a revision of one, that this program lacks.
    #[error("it needs a newer Ferrocade, with revision {1} of the game `{0}`")]
    Newer(String, u32),
    /// The mode in it does not load.
    #[error("the mode in it does not load: {}", .0.0.first().map(ToString::to_string).unwrap_or_default())]
    Mode(#[from] Diagnostics),
    /// Its setup is not one that its mode offers.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Playing it again goes differently.
    #[error("it first differs in second {second} (by tick {tick})")]
    Differs {
        /// The first second, counted from 1, that ends differently.
        second: u32,
        /// The tick at which that was seen.
        tick: u32,
    },
    /// Its inputs earn another score than it claims.
    #[error("it claims a score of {claimed}, but its inputs earn {earned}")]
    Unearned {
        /// The score in its header.
        claimed: u64,
        /// The score that playing it gives.
        earned: u64,
    },
    /// Its header misreports how it was played or how it ended.
    #[error("its header does not match its play")]
    Misreported,
    /// Its header claims a built-in mode, but no release known to this one shipped its rules.
    #[error(
        "it claims the built-in mode `{game}/{mode}`, but its rules were edited, or are from a newer Ferrocade"
    )]
    NotShipped {
        /// The game in its header.
        game: String,
        /// The mode in its header.
        mode: String,
    },
    /// This key of its header does not describe the rules embedded in it.
    #[error("its header's `{0}` does not match the rules in it")]
    HeaderMismatch(&'static str),
    /// The mode that it was to be verified on does not [fit](Replay::fits) it.
    #[error("it was played on other rules")]
    OtherRules,
}

impl Replay {
    /// A recording from its start up to its position. The recording must have begun at the opening.
    pub fn of(recording: &Recording) -> Self {
        if recording.position() > MAX_TICKS {
            let mut first_day = recording.clone();
            first_day.seek(MAX_TICKS);
            return Self::of(&first_day);
        }
        let (run, ticks) = (recording.run(), recording.position() as usize);
        let (mut header, inputs) = (Header::of(run), recording.inputs()[..ticks].to_vec());
        header.marks.practice = inputs.iter().any(|pads| pads.unharmed);
        let checksums = recording.checksums()[..ticks / TICKS_PER_SECOND as usize].to_vec();
        Self { header, inputs, sources: run.mode().sources.clone(), checksums }
    }

    /// The run as a recording, wound to its start and not checked.
    pub fn recording(&self, mode: Arc<Mode>) -> Result<Recording, SetupError> {
        Ok(Recording::with_inputs(Run::new(mode, self.header.setup)?, self.inputs.clone()))
    }

    /// Checks the header against the embedded rules, plays the whole run again on `mode`, checking
    /// it each second, and returns the recording at its end. `mode` must [fit](Self::fits).
    pub fn verify(&self, mode: Arc<Mode>) -> Result<Recording, PlayError> {
        self.verify_recording(self.recording(mode)?, |_| {})
    }

    /// Verifies the run without taking snapshots, and returns its last state. `on_tick` is called
    /// with the initial state, and then after every tick.
    pub fn verify_streaming(
        &self,
        mode: Arc<Mode>,
        on_tick: impl FnMut(&Run),
    ) -> Result<Run, PlayError> {
        let start = Run::new(mode, self.header.setup)?;
        let recording = Recording::without_snapshots(start, self.inputs.clone());
        self.verify_recording(recording, on_tick).map(Recording::into_run)
    }

    fn verify_recording(
        &self,
        mut recording: Recording,
        mut on_tick: impl FnMut(&Run),
    ) -> Result<Recording, PlayError> {
        self.verify_rules(recording.run().mode())?;
        on_tick(recording.run());
        let mut advance_to = |recording: &mut Recording, tick: u32| {
            while recording.position() < tick.min(recording.length()) && recording.step() {
                on_tick(recording.run());
            }
        };
        let differs =
            |tick: u32| PlayError::Differs { second: tick.div_ceil(TICKS_PER_SECOND).max(1), tick };
        for (second, recorded) in self.checksums.iter().enumerate() {
            let tick = (second as u32 + 1) * TICKS_PER_SECOND;
            advance_to(&mut recording, tick);
            if recording.checksums().get(second) != Some(recorded) {
                return Err(differs(tick));
            }
        }
        advance_to(&mut recording, self.header.ticks);
        let (claimed, played) = (&self.header, Header::of(recording.run()));
        let hides_practice =
            !claimed.marks.practice && self.inputs.iter().any(|pads| pads.unharmed);
        if (&played.checksum, played.ticks) != (&claimed.checksum, claimed.ticks) {
            Err(differs(claimed.ticks))
        } else if played.score != claimed.score {
            Err(PlayError::Unearned { claimed: claimed.score, earned: played.score })
        } else if played.state != claimed.state
            || played.difficulty != claimed.difficulty
            || hides_practice
        {
            Err(PlayError::Misreported)
        } else {
            Ok(recording)
        }
    }
}
