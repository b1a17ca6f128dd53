//! Songs: patterns of notes, and the order in which they are played.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::CompileError;
use crate::arrangement::Arrangement;
use crate::echo::EchoSettings;
use crate::instrument::Instrument;
use crate::score::Score;

/// Puts a small band at default volumes a little below a sound effect at its default.
const MUSIC_LEVEL: f32 = 0.3;

/// A piece of music, ready to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Song {
    score: Score,
    pub(crate) echo_seconds: f32,
    pub(crate) echo_feedback: f32,
}

impl Song {
    /// Seconds from the top to the end, or to the first time that it loops.
    pub fn seconds(&self) -> f32 {
        self.score.length
    }

    /// The time, in seconds, that it loops back to; `None` if it plays once.
    pub fn loop_start(&self) -> Option<f32> {
        self.score.loop_start
    }
}

impl AsRef<Score> for Song {
    fn as_ref(&self) -> &Score {
        &self.score
    }
}

/// A piece of music.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SongSheet {
    /// Beats a minute.
    #[schemars(range(min = 20, max = 400))]
    tempo: f32,
    /// Beats in a bar.
    #[serde(default = "four")]
    #[schemars(range(min = 1, max = 16))]
    beats: u8,
    /// Steps in a beat. Every note lasts a whole number of steps.
    #[serde(default = "four")]
    #[schemars(range(min = 1, max = 12))]
    steps: u8,
    /// The share of a step by which every second step is late: 0.33 is a shuffle.
    #[serde(default)]
    #[schemars(range(min = 0, max = 0.5))]
    swing: f32,
    /// The loudness of the whole song.
    #[serde(default = "crate::score::full_volume")]
    #[schemars(range(min = 0, max = 4))]
    volume: f32,
    /// Sections played once, at the start. Each names the patterns to play together, and may
    /// transpose them by semitones: `"verse drums +2"`.
    #[serde(default)]
    intro: Vec<String>,
    /// Sections played for ever, after the intro. Without any, the song ends.
    #[serde(default, rename = "loop")]
    repeat: Vec<String>,
    /// The echo, which each instrument joins through its own `echo` key.
    #[serde(default)]
    echo: EchoSettings,
    /// The instruments, by name: at most 16.
    pub(crate) instruments: BTreeMap<String, Instrument>,
    /// The patterns, by name. Each gives the notes for some instruments, under their names, and
    /// may give the harmony under `chords`.
    pub(crate) patterns: BTreeMap<String, BTreeMap<String, String>>,
}

fn four() -> u8 {
    4
}

impl SongSheet {
    /// Checks the sheet and works out its notes.
    pub fn compile(&self) -> Result<Song, CompileError> {
        if !(20.0..=400.0).contains(&self.tempo) || self.bar_steps() == 0 {
            let message = "`tempo` is from 20 to 400, and `beats` and `steps` are at least 1";
            return Err(CompileError::new("tempo", message));
        }
        if self.intro.is_empty() && self.repeat.is_empty() {
            return Err(CompileError::new(
                "patterns",
                "name the patterns to play in `intro` or `loop`",
            ));
        }
        let mut arrangement = Arrangement::new(self)?;
        let loop_start = arrangement.append("intro", &self.intro)?;
        let length = arrangement.append("loop", &self.repeat)?;
        let score = Score {
            length,
            loop_start: (!self.repeat.is_empty()).then_some(loop_start),
            volume: self.volume * MUSIC_LEVEL,
            instruments: self.instruments.values().cloned().collect(),
            notes: arrangement.notes,
        };
        Ok(Song {
            score: score.sorted(),
            echo_seconds: self.echo.steps * self.step_seconds(),
            echo_feedback: self.echo.feedback,
        })
    }

    pub(crate) fn bar_steps(&self) -> u32 {
        u32::from(self.beats) * u32::from(self.steps)
    }

    /// Seconds from the top at which a step falls.
    pub(crate) fn time_of(&self, step: u32) -> f32 {
        // Counted within the bar, so that bar lines are never late.
        let late = if step % self.bar_steps() % 2 == 1 { self.swing } else { 0.0 };
        (step as f32 + late) * self.step_seconds()
    }

    fn step_seconds(&self) -> f32 {
        60.0 / self.tempo / f32::from(self.steps)
    }
}
