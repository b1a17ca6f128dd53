//! How a note sounds: the keys shared by a song's instruments and a sound's layers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{CompileError, notation};

const MAX_ARPEGGIO: usize = 8;

/// How a note sounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    /// The raw tone.
    pub wave: Wave,
    /// The note that a hit (`x`) plays, such as `c4` or `f#2`. Chords are built upwards from here.
    pub pitch: String,
    /// Loudness.
    #[schemars(range(min = 0, max = 2))]
    pub volume: f32,
    /// Position, from -1 (left) to 1 (right).
    #[schemars(range(min = -1, max = 1))]
    pub pan: f32,
    /// Seconds that a note takes to reach full loudness.
    #[schemars(range(min = 0, max = 10))]
    pub attack: f32,
    /// Seconds that it then takes to sink to `sustain`.
    #[schemars(range(min = 0, max = 10))]
    pub decay: f32,
    /// The share of full loudness that a held note keeps. Drums and plucked strings have 0.
    #[schemars(range(min = 0, max = 1))]
    pub sustain: f32,
    /// Seconds that a note takes to die away after its end.
    #[schemars(range(min = 0, max = 10))]
    pub release: f32,
    /// The share of each cycle for which a pulse is high: 0.5 is hollow, 0.1 is reedy.
    #[schemars(range(min = 0.05, max = 0.95))]
    pub width: f32,
    /// How far a pulse's width drifts to either side, about once a second.
    #[schemars(range(min = 0, max = 0.45))]
    pub width_sweep: f32,
    /// Doubles the wave, left and right, this many cents (hundredths of a semitone) apart.
    #[schemars(range(min = 0, max = 1200))]
    pub detune: f32,
    /// Semitones a second by which the pitch climbs, or falls if negative.
    #[schemars(range(min = -2000, max = 2000))]
    pub slide: f32,
    /// Distortion, applied after the filter.
    #[schemars(range(min = 0, max = 20))]
    pub drive: f32,
    /// How much goes to the song's echo. Sound effects have no echo.
    #[schemars(range(min = 0, max = 1))]
    pub echo: f32,
    /// Starts each note off pitch.
    pub bend: Option<Bend>,
    /// Wobbles the pitch.
    pub vibrato: Option<Vibrato>,
    /// Cycles quickly through several pitches.
    pub arpeggio: Option<Arpeggio>,
    /// Frequency modulation of a `sine` wave, for bells, electric pianos and basses.
    pub fm: Option<Fm>,
    /// Takes away part of the tone.
    pub filter: Option<Filter>,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            wave: Wave::Pulse,
            pitch: "c4".to_owned(),
            volume: 0.5,
            pan: 0.0,
            attack: 0.0,
            decay: 0.0,
            sustain: 1.0,
            release: 0.05,
            width: 0.5,
            width_sweep: 0.0,
            detune: 0.0,
            slide: 0.0,
            drive: 0.0,
            echo: 0.0,
            bend: None,
            vibrato: None,
            arpeggio: None,
            fm: None,
            filter: None,
        }
    }
}

impl Instrument {
    /// Checks what the schema cannot, and returns `pitch` as a MIDI note number.
    pub(crate) fn check(&self, key: &str) -> Result<u8, CompileError> {
        if self.fm.is_some() && self.wave != Wave::Sine {
            return Err(CompileError::new(&format!("{key}.fm"), "`fm` needs `wave = \"sine\"`"));
        }
        if self.arpeggio.as_ref().is_some_and(|a| !(1..=MAX_ARPEGGIO).contains(&a.semitones.len()))
        {
            let message = format!("an arpeggio has 1 to {MAX_ARPEGGIO} pitches");
            return Err(CompileError::new(&format!("{key}.arpeggio.semitones"), message));
        }
        notation::note_number(&self.pitch.to_ascii_lowercase()).ok_or_else(|| {
            let complaint = "is not a note from c0 to b9, such as `c4`, `f#2` or `bb5`";
            CompileError::in_word(&format!("{key}.pitch"), &self.pitch, complaint)
        })
    }
}

/// A raw tone. `noise` rumbles at low pitches and hisses at high ones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Pulse,
    Saw,
    Triangle,
    Sine,
    Noise,
}

/// A swoop on to the pitch: the thump of a drum or the zap of a laser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bend {
    /// Semitones above the note at which it starts, or below if negative.
    #[schemars(range(min = -96, max = 96))]
    pub from: f32,
    /// Seconds that it takes to arrive.
    #[schemars(range(min = 0, max = 10))]
    pub time: f32,
}

/// A wobble in pitch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Vibrato {
    /// Semitones to either side.
    #[schemars(range(min = 0, max = 48))]
    pub depth: f32,
    /// Wobbles a second.
    #[schemars(range(min = 0, max = 100))]
    pub rate: f32,
    /// Seconds that it takes to build up, so that short notes stay steady.
    #[serde(default)]
    #[schemars(range(min = 0, max = 10))]
    pub onset: f32,
}

/// A quick cycle of pitches within one note.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Arpeggio {
    /// Each pitch, counted from the note: `[0, 4, 7]` is a major chord.
    #[schemars(length(min = 1, max = MAX_ARPEGGIO))]
    pub semitones: Vec<i8>,
    /// Pitches a second.
    #[schemars(range(min = 0, max = 200))]
    pub rate: f32,
}

/// A second sine wave that bends the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fm {
    /// Its frequency as a multiple of the note's. Whole numbers are musical, others metallic.
    #[schemars(range(min = 0, max = 32))]
    pub ratio: f32,
    /// Brightness throughout the note (the modulation index).
    #[schemars(range(min = 0, max = 20))]
    pub depth: f32,
    /// Extra brightness as the note starts.
    #[serde(default)]
    #[schemars(range(min = 0, max = 20))]
    pub sweep: f32,
    /// Seconds that the extra brightness lasts.
    #[serde(default = "sweep_time")]
    #[schemars(range(min = 0, max = 10))]
    pub time: f32,
}

/// A resonant filter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Filter {
    /// Which frequencies get through: those below `cutoff`, around it or above it.
    #[serde(default)]
    pub pass: Pass,
    /// The frequency at which it settles, in hertz.
    #[schemars(range(min = 20, max = 20000))]
    pub cutoff: f32,
    /// How much it rings at the cutoff.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub resonance: f32,
    /// Octaves above `cutoff` at which each note starts, or below if negative.
    #[serde(default)]
    #[schemars(range(min = -10, max = 10))]
    pub sweep: f32,
    /// Seconds that the sweep lasts.
    #[serde(default = "sweep_time")]
    #[schemars(range(min = 0, max = 10))]
    pub time: f32,
}

/// Which frequencies a filter lets through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Pass {
    #[default]
    Low,
    Band,
    High,
}

fn sweep_time() -> f32 {
    0.25
}
