//! Sound effects: a few layers, played together.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::CompileError;
use crate::instrument::Instrument;
use crate::notation::{Moment, Part, Player};
use crate::score::Score;

const MAX_LAYERS: usize = 8;
const MAX_NOTES: usize = 64;
const MAX_SECONDS: f32 = 30.0;

/// A sound effect, ready to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound(pub(crate) Score);

impl AsRef<Score> for Sound {
    fn as_ref(&self) -> &Score {
        &self.0
    }
}

/// A sound effect.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SoundSheet {
    /// The loudness of the whole sound.
    #[serde(default = "crate::score::full_volume")]
    #[schemars(range(min = 0, max = 4))]
    volume: f32,
    /// The voices that make it up, all played together.
    #[schemars(length(min = 1, max = MAX_LAYERS))]
    layers: Vec<Layer>,
}

/// One voice of a sound effect.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Layer {
    /// Seconds before it starts.
    #[serde(default)]
    #[schemars(range(min = 0, max = 10))]
    delay: f32,
    /// Seconds for which it is held before `release`. With `notes`, the length of one step.
    #[serde(default = "default_length")]
    #[schemars(range(min = 0.001, max = 10))]
    length: f32,
    /// A tune to play, such as `c5 e5 g5:2`, in place of one note at `pitch`.
    notes: Option<String>,
    #[serde(flatten)]
    instrument: Instrument,
}

fn default_length() -> f32 {
    0.1
}

impl SoundSheet {
    /// Checks the sheet and works out its notes.
    pub fn compile(&self) -> Result<Sound, CompileError> {
        if !(1..=MAX_LAYERS).contains(&self.layers.len()) {
            return Err(CompileError::new(
                "layers",
                format!("a sound has 1 to {MAX_LAYERS} layers"),
            ));
        }
        let mut notes = Vec::new();
        let mut length = 0.0;
        for (index, layer) in self.layers.iter().enumerate() {
            let key = format!("layers.{index}");
            let mut player = Player::new(index, layer.instrument.check(&key)?);
            let text = layer.notes.as_deref().unwrap_or("x");
            let part = Part::parse(format!("{key}.notes"), text, None)?;
            let time = |step: u32| layer.delay + step as f32 * layer.length;
            if !(0.0..=MAX_SECONDS).contains(&time(part.steps)) {
                let message = format!("a sound lasts at most {MAX_SECONDS} seconds");
                return Err(CompileError::new(&key, message));
            }
            length = time(part.steps).max(length);
            for stroke in &part.strokes {
                let (start, end) = (time(stroke.start), time(stroke.start + stroke.steps));
                let moment = Moment { start, end, chord: None, transpose: 0 };
                notes.extend(player.play(&part, stroke, &moment)?);
            }
            if notes.len() > MAX_NOTES {
                return Err(CompileError::new(
                    &key,
                    format!("a sound has at most {MAX_NOTES} notes"),
                ));
            }
        }
        let instruments = self.layers.iter().map(|layer| layer.instrument.clone()).collect();
        let score = Score { length, loop_start: None, volume: self.volume, instruments, notes };
        Ok(Sound(score.sorted()))
    }
}
