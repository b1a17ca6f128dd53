//! The ship and its weapon.

use ferrocade_engine::{EffectId, Id, Look, Named, Point, Size};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Figure, List, PickupKind, number, whole};

#[derive(Deserialize, JsonSchema)]
pub(crate) struct ShipKind {
    /// The hitbox.
    pub size: Size,
    /// Where it starts. By default, near the middle of its own edge.
    pub start: Option<Point>,
    /// How fast it moves.
    #[schemars(range(min = 0, max = 10_000))]
    pub speed: f32,
    /// How fast it moves while focus is held, which also shows the hitbox.
    #[schemars(range(min = 0, max = 10_000))]
    pub focus_speed: Option<f32>,
    /// The most speed that pickups can add.
    #[serde(default = "number::<300>")]
    #[schemars(range(min = 0, max = 10_000))]
    pub most_haste: f32,
    /// Makes diagonals no faster than straight lines.
    #[serde(default)]
    pub even_diagonals: bool,
    /// How near the hitbox may come to the field's edges.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub margin: f32,
    /// Lives, counting the one in play; 3 by default.
    #[serde(default = "whole::<3>")]
    #[schemars(range(min = 1, max = 99))]
    pub lives: u32,
    /// How long it is away after losing a life, before it is back at its start or the game is
    /// over. At 0, the default, it stays where it is.
    #[serde(default)]
    #[schemars(range(max = 3600))]
    pub away_ticks: u32,
    /// How long nothing can harm it once it is back.
    #[serde(default)]
    #[schemars(range(max = 3600))]
    pub grace_ticks: u32,
    /// Losing a life clears every bullet.
    #[serde(default)]
    pub death_clears: bool,
    /// The power that is lost with a life.
    #[serde(default)]
    pub power_loss: u32,
    /// The pickups that it leaves when it loses a life.
    #[serde(default)]
    pub drops: List<Id<PickupKind>>,
    /// The damage that it does to a foe that it collides with.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub ram_damage: f32,
    /// A foe destroyed by a collision counts as a kill.
    #[serde(default)]
    pub ram_scores: bool,
    /// Pickups this near fly to it.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub magnet: f32,
    /// Every pickup flies to it while it is this near the edge that foes come from.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub magnet_line: f32,
    /// How far the picture tilts as it moves sideways.
    #[serde(default)]
    #[schemars(range(min = -90, max = 90))]
    #[schemars(extend("x-cosmetic-since" = 1))]
    pub bank: f32,
    /// How the second player's ship looks. Without a `sprite`, it is the first's in this `color`.
    #[schemars(extend("x-cosmetic" = true))]
    pub partner: Option<Look>,
    /// The effect of a hit that a bomb could still undo.
    pub on_hit: Option<EffectId>,
    /// The effect of losing a life.
    pub on_death: Option<EffectId>,
    #[serde(flatten)]
    pub figure: Figure,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Weapon {
    /// Held fire shoots this often.
    #[schemars(range(min = 1, max = 3600))]
    pub reload_ticks: u32,
    /// Pickups cannot make reloading quicker than this; 1 by default.
    #[serde(default = "whole::<1>")]
    #[schemars(range(min = 1, max = 3600))]
    pub least_reload_ticks: u32,
    /// The weapon at each level of power, weakest first.
    #[schemars(length(min = 1, max = 32))]
    pub levels: Vec<Level>,
    /// Extra muzzles, for a ship that has collected `sidearms`.
    #[serde(default)]
    pub sidearms: List<Muzzle>,
    /// What is drawn at each muzzle that is a `pod`.
    #[serde(default)]
    pub pod: Figure,
    /// The effect of firing.
    pub on_fire: Option<EffectId>,
}

impl Weapon {
    /// The index of the level that this much power gives.
    pub fn level(&self, power: u32) -> usize {
        self.levels.iter().rposition(|level| level.power <= power).unwrap_or(0)
    }

    pub fn full_power(&self) -> u32 {
        self.levels.last().map_or(0, |level| level.power)
    }
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Level {
    /// The power that it takes: 0 for the first level, and more for each after it.
    #[serde(default)]
    #[schemars(range(max = 10_000))]
    pub power: u32,
    /// Where shots come from.
    pub muzzles: List<Muzzle>,
    /// Where they come from instead while focus is held.
    pub focus: Option<List<Muzzle>>,
}

impl Level {
    pub fn muzzles(&self, is_focused: bool) -> &[Muzzle] {
        self.focus.as_ref().filter(|_| is_focused).unwrap_or(&self.muzzles)
    }
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Muzzle {
    /// What it fires.
    pub shot: Id<ShotKind>,
    /// How far it is to the pilot's right of the ship's centre.
    #[serde(default)]
    pub side: f32,
    /// How far it is in front of the ship's centre.
    #[serde(default)]
    pub ahead: f32,
    /// How far it is turned from straight ahead.
    #[serde(default)]
    pub angle: f32,
    /// Adds its mirror image on the other side.
    #[serde(default)]
    pub pair: bool,
    /// Sits out this many volleys after each that it fires.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub skip: u32,
    /// Draws the weapon's `pod` here.
    #[serde(default)]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub pod: bool,
}

impl Muzzle {
    /// 1 for itself, and -1 for its mirror image if it has one.
    pub fn signs(&self) -> &'static [f32] {
        if self.pair { &[1.0, -1.0] } else { &[1.0] }
    }
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct ShotKind {
    /// The hitbox.
    pub size: Size,
    /// How fast it flies.
    #[schemars(range(min = 1, max = 10_000))]
    pub speed: f32,
    /// The health that it takes from a foe; 1 by default.
    #[serde(default = "number::<1>")]
    #[schemars(range(min = 0))]
    pub damage: f32,
    /// How fast it turns towards a foe, in degrees a second, for its first two seconds.
    #[serde(default)]
    #[schemars(range(min = 0, max = 3600))]
    pub homing: f32,
    /// Flies on through foes, doing its damage on every tick that it touches one.
    #[serde(default)]
    pub pierces: bool,
    #[serde(flatten)]
    pub figure: Figure,
}

impl Named for ShotKind {
    const TABLE: &'static str = "shots";
}
