//! Ways to score besides kills and pickups.

use ferrocade_engine::Id;
use schemars::JsonSchema;
use serde::Deserialize;

use super::PickupKind;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Scoring {
    /// The scores that earn every player a life, lowest first.
    #[schemars(length(max = 100))]
    pub extra_lives: Vec<u64>,
    /// What each point of damage from a shot scores on a boss or its parts.
    #[schemars(range(min = 0))]
    pub boss_damage: f32,
    /// The pickup that a cancelled bullet turns into.
    pub cancel: Option<Id<PickupKind>>,
    /// A reward for letting bullets pass close by.
    pub graze: Option<Graze>,
    /// A multiplier for kills, grazes and pickups, which grows with risk.
    pub chain: Option<Chain>,
    /// A summary, with bonuses, after each stage.
    pub tally: Option<Tally>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Graze {
    /// How near a bullet's hitbox must come to the ship's.
    #[schemars(range(min = 0, max = 1000))]
    pub reach: f32,
    /// What each bullet scores.
    pub points: u32,
}

/// Losing a life ends the chain, and a bomb halves it.
#[derive(Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Chain {
    /// The links that raise the multiplier by one; 20 by default.
    #[schemars(range(min = 1, max = 100_000))]
    pub step: u32,
    /// The highest multiplier; 8 by default.
    #[schemars(range(min = 1, max = 1000))]
    pub most: u32,
    /// The multiplier falls by one after this long with foes about but no hit, kill or graze; 2
    /// by default.
    #[schemars(range(min = 0.1, max = 600))]
    pub seconds: f32,
    /// The links that a kill adds; 1 by default.
    pub kill: u32,
    /// The links that a kill adds instead from within `close`; 4 by default.
    pub close_kill: u32,
    /// How near a ship must be for that; 220 by default.
    #[schemars(range(min = 0))]
    pub close: f32,
    /// The links that a graze adds; 1 by default.
    pub graze: u32,
}

impl Default for Chain {
    fn default() -> Self {
        Self { step: 20, most: 8, seconds: 2.0, kill: 1, close_kill: 4, close: 220.0, graze: 1 }
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Tally {
    /// The bonus for each per cent of the stage's foes that were destroyed.
    pub destroyed: u32,
    /// The bonus for each graze in the stage.
    pub graze: u32,
    /// The bonus for each bomb in hand.
    pub bomb: u32,
    /// The bonus for losing no life in the stage.
    pub no_miss: u32,
}
