//! The keys for the players' side.

use ferrocade_engine::{ColorValue, EffectId, Look, Named, Point, Size};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Figure;
use crate::stencil::Stencil;

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Cannon {
    /// The hitbox.
    pub size: Size,
    /// Where its top-left corner starts.
    pub start: Point,
    /// How fast it moves.
    #[schemars(range(min = 0, max = 2000))]
    pub speed: f32,
    /// How fast it moves while focus is held, which also shows the hitbox.
    #[schemars(range(min = 0, max = 2000))]
    pub focus_speed: Option<f32>,
    /// How near the hitbox may come to the field's sides.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub margin: f32,
    /// Lives, counting the one in play.
    #[schemars(range(min = 1, max = 99))]
    pub lives: u32,
    /// The scores that each earn another life.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub extra_lives: Vec<u32>,
    /// The time from its destruction until the next appears, or the game ends.
    #[schemars(range(min = 1, max = 600))]
    pub down_ticks: u32,
    /// Stops everything else for that time.
    #[serde(default)]
    pub freeze: bool,
    /// How long nothing can hit it after it reappears or loses a barrier.
    #[serde(default)]
    pub grace_ticks: u32,
    /// How it looks for the first half of the time that it is down.
    #[schemars(extend("x-cosmetic" = true))]
    pub wreck: Option<Look>,
    /// How a barrier around it looks.
    #[schemars(extend("x-cosmetic" = true))]
    pub barrier: Option<Look>,
    /// The effect of its destruction.
    pub on_death: Option<EffectId>,
    /// The effect of a hit that costs no life.
    pub on_saved: Option<EffectId>,
    /// The effect of earning a life.
    pub on_extra_life: Option<EffectId>,
    #[serde(flatten)]
    pub figure: Figure,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct CoOp {
    /// The first cannon starts this far left of `cannon.start`, and the second as far right.
    #[schemars(range(min = 0, max = 2048))]
    pub apart: f32,
    /// The lives that the second player adds.
    #[schemars(range(min = 1, max = 99))]
    pub lives: u32,
    /// The second cannon's colour.
    pub color: ColorValue,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Gun {
    /// A shot's hitbox.
    pub size: Size,
    /// How fast shots climb.
    #[schemars(range(min = 1, max = 2000))]
    pub speed: f32,
    /// How many each cannon can have in flight.
    #[schemars(range(min = 1, max = 100))]
    pub most: u32,
    /// Held fire shoots this often. Without it, each press shoots once.
    #[schemars(range(min = 1))]
    pub repeat_ticks: Option<u32>,
    /// Fires several shots at once, with these sideways speeds. By default, one straight up.
    #[serde(default = "straight_up")]
    #[schemars(length(min = 1, max = 9), inner(range(min = -1000, max = 1000)))]
    pub spread: Vec<f32>,
    /// Shots fly on through whatever they destroy.
    #[serde(default)]
    pub pierce: bool,
    /// The height at which a shot that has missed bursts.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub ceiling: f32,
    /// The hole that a shot makes in a shield. Without it, shots pass through shields.
    pub splat: Option<Stencil>,
    /// The effect of firing.
    pub on_fire: Option<EffectId>,
    /// The effect of a shot hitting a shield.
    pub on_shield: Option<EffectId>,
    /// The effect of one reaching the ceiling.
    pub on_miss: Option<EffectId>,
    #[serde(flatten)]
    pub figure: Figure,
}

fn straight_up() -> Vec<f32> {
    vec![0.0]
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Shield {
    /// A whole shield. Each wave starts with new ones.
    pub shape: Stencil,
    /// The top-left corner of each, in whole pixels.
    #[schemars(length(max = 16))]
    pub at: Vec<Point>,
    /// Their colour.
    #[serde(default)]
    pub color: ColorValue,
    /// Makes them fade to this colour at the bottom.
    pub fade_to: Option<ColorValue>,
    /// The colour of every pixel that is open to the sky.
    pub rim: Option<ColorValue>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Ground {
    /// Its height. Bombs burst here.
    #[schemars(range(min = 0, max = 4096))]
    pub y: f32,
    /// The line's colour.
    #[serde(default)]
    pub color: ColorValue,
    /// The colour of the marks that bombs leave in it.
    pub scar: Option<ColorValue>,
    /// The colour of everything below it.
    pub soil: Option<ColorValue>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct PodKind {
    /// The hitbox.
    pub size: Size,
    /// How fast it falls.
    #[schemars(range(min = 1, max = 1000))]
    pub speed: f32,
    /// What catching it scores.
    #[serde(default)]
    pub points: u32,
    /// Shots that replace the cannon's usual ones.
    pub shot: Option<Gun>,
    /// How long those last. Time between waves does not count.
    #[serde(default)]
    pub shot_ticks: u32,
    /// Rebuilds the shields.
    #[serde(default)]
    pub repair: bool,
    /// Gives the cannon a barrier, which takes one hit for it.
    #[serde(default)]
    pub barrier: bool,
    /// The effect of catching it. `{}` in its text stands for the points.
    pub on_catch: Option<EffectId>,
    #[serde(flatten)]
    pub figure: Figure,
}

impl Named for PodKind {
    const TABLE: &'static str = "pods";
}
