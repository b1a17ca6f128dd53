//! The keys that only change the picture.

use ferrocade_engine::{ColorValue, Look, Point, SpriteId};
use schemars::JsonSchema;
use serde::Deserialize;

/// A look, with the extra layers that give a one-bit sprite depth.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
pub(crate) struct Figure {
    #[serde(flatten)]
    pub look: Look,
    /// A picture that darkens the sprite, as for shadows.
    pub shade: Option<SpriteId>,
    /// A picture laid over the sprite in white, as for eyes.
    pub shine: Option<SpriteId>,
    /// The radius of a soft light behind it.
    #[serde(default)]
    #[schemars(range(min = 0, max = 64))]
    #[schemars(extend("x-cosmetic-since" = 1))]
    pub glow: f32,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Hud {
    /// Words and numbers.
    #[schemars(length(max = 16))]
    pub readings: Vec<Reading>,
    /// A picture for each life in reserve, up to eight.
    pub spares: Option<Spares>,
    /// The colour of the small print on waves' cards.
    #[serde(default)]
    pub card_color: ColorValue,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Reading {
    /// Its top-left corner.
    pub at: Point,
    /// Makes `at` its top-right corner instead.
    #[serde(default)]
    pub right: bool,
    /// Words to write.
    #[serde(default)]
    #[schemars(length(max = 40))]
    pub text: String,
    /// A number to write after them.
    pub show: Option<Quantity>,
    /// Pads the number with zeros to this many digits.
    #[serde(default)]
    #[schemars(range(max = 12))]
    pub digits: u8,
    /// Its colour.
    #[serde(default)]
    pub color: ColorValue,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Quantity {
    /// The score.
    Score,
    /// The best score.
    Best,
    /// Lives, counting those in play.
    Lives,
    /// The wave's number.
    Wave,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Spares {
    /// The top-left corner of the first. Each looks like the cannon.
    pub at: Point,
    /// From the left of one to the left of the next.
    pub pitch: f32,
}
