//! What sounds and songs both compile to.

use serde::{Deserialize, Serialize};

use crate::instrument::Instrument;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// Seconds until the last note ends, or the loop comes round.
    pub length: f32,
    /// The time to go back to, on reaching `length`.
    pub loop_start: Option<f32>,
    pub volume: f32,
    pub instruments: Vec<Instrument>,
    /// In order of their starts.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// Seconds from the top.
    pub start: f32,
    /// Seconds until it is let go.
    pub length: f32,
    pub instrument: u8,
    /// A MIDI note number: middle C is 60.
    pub pitch: u8,
    /// The pitch that it glides from, which is `pitch` itself if it does not glide.
    pub from: u8,
    /// Loudness, in per cent.
    pub force: u8,
}

impl Score {
    pub fn sorted(mut self) -> Self {
        self.notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        self
    }
}

/// The `volume` of a sheet that gives none.
pub fn full_volume() -> f32 {
    1.0
}
