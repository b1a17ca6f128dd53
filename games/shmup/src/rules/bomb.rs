//! The bomb: a blast around the ship, or a missile that carries one.

use ferrocade_engine::{ColorValue, EffectId, Size};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Figure, number, whole};

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Bomb {
    /// How many each life starts with; 3 by default.
    #[serde(default = "whole::<3>")]
    #[schemars(range(max = 99))]
    pub stock: u32,
    /// How many a ship can carry; 6 by default.
    #[serde(default = "whole::<6>")]
    #[schemars(range(max = 99))]
    pub most: u32,
    /// A bomb this soon after a hit saves the life.
    #[serde(default)]
    #[schemars(range(max = 60))]
    pub save_ticks: u32,
    /// How long nothing can harm the ship after it bombs.
    #[serde(default)]
    #[schemars(range(max = 3600))]
    pub grace_ticks: u32,
    /// Launches the bomb as a missile, which bursts on touching a foe, a shot or a bullet, or at
    /// the field's edge. Without this, it bursts where the ship is.
    pub missile: Option<Missile>,
    #[serde(flatten)]
    pub blast: BlastKind,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct BlastKind {
    /// How far the blast spreads. It cancels the bullets inside it.
    #[schemars(range(min = 1, max = 6000))]
    pub radius: f32,
    /// How long the blast lasts; 1 by default. It is at its widest after half of that.
    #[serde(default = "number::<1>")]
    #[schemars(range(min = 0.05, max = 30))]
    pub seconds: f32,
    /// The damage to a foe that is inside from first to last. Only an `armor` of 1 resists it.
    #[schemars(range(min = 0))]
    pub damage: f32,
    /// The blast harms ships too.
    #[serde(default)]
    pub deadly: bool,
    /// The blast's colour.
    #[serde(default)]
    pub color: ColorValue,
    /// The effect of the blast.
    pub on_blast: Option<EffectId>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Missile {
    /// The hitbox.
    pub size: Size,
    /// How fast it flies.
    #[schemars(range(min = 10, max = 10_000))]
    pub speed: f32,
    /// Shots and bullets pass through it until it has flown for this long.
    #[serde(default)]
    #[schemars(range(max = 3600))]
    pub arm_ticks: u32,
    /// The effect of launching it.
    pub on_launch: Option<EffectId>,
    #[serde(flatten)]
    pub figure: Figure,
}
