//! The kinds of thing to collect.

use ferrocade_engine::{EffectId, Look, Named, Size, ticks};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::number;

#[derive(Deserialize, JsonSchema)]
pub(crate) struct PickupKind {
    /// The hitbox.
    pub size: Size,
    /// How fast it moves; 120 by default.
    #[serde(default = "number::<120>")]
    #[schemars(range(min = 1, max = 10_000))]
    pub speed: f32,
    /// How it moves; `fall` by default.
    #[serde(default)]
    pub moves: Motion,
    /// It is first thrown in a random direction, at up to this speed.
    #[serde(default)]
    #[schemars(range(min = 0, max = 10_000))]
    pub toss: f32,
    /// How long it lasts. By default, until it leaves the field.
    #[schemars(range(min = 0.1))]
    pub seconds: Option<f32>,
    /// What it turns into, one after another, before it is itself again.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub cycle: Vec<Gift>,
    /// How long it stays as each; 3 by default.
    #[serde(default = "number::<3>")]
    #[schemars(range(min = 0.1))]
    pub every: f32,
    #[serde(flatten)]
    pub gift: Gift,
}

impl PickupKind {
    /// What it is when it is `age` ticks old.
    pub fn gift(&self, age: u32) -> &Gift {
        if self.cycle.is_empty() {
            return &self.gift;
        }
        let turn = (age / ticks(self.every)) as usize % (self.cycle.len() + 1);
        turn.checked_sub(1).map_or(&self.gift, |index| &self.cycle[index])
    }
}

impl Named for PickupKind {
    const TABLE: &'static str = "pickups";
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Motion {
    /// Drifts onward, off the ships' edge of the field.
    #[default]
    Fall,
    /// Bounces off the field's edges.
    Bounce,
    /// Flies to the nearest ship.
    Home,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Gift {
    /// What it scores.
    pub points: u32,
    /// The power that it adds to the weapon.
    pub power: u32,
    /// The bombs that it adds.
    pub bombs: u32,
    /// The lives that it adds.
    pub lives: u32,
    /// Fits the weapon's `sidearms`, until a life is lost.
    pub sidearms: bool,
    /// The time that it takes off reloading, until a life is lost.
    pub reload_ticks: u32,
    /// The speed that it adds to the ship, until a life is lost.
    #[schemars(range(min = 0))]
    pub haste: f32,
    /// The effect of collecting it.
    pub on_collect: Option<EffectId>,
    #[serde(flatten)]
    pub look: Look,
}
