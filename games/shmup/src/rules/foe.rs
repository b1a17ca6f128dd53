//! The kinds of foe.

use ferrocade_engine::{EffectId, Id, Named, Point, Size};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{BlastKind, Figure, Gun, Leg, List, PickupKind, number};

#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct FoeKind {
    /// Its health; 1 by default.
    #[serde(default = "number::<1>")]
    #[schemars(range(min = 0.01))]
    pub hp: f32,
    /// Stands on the scenery and moves with it. It is drawn beneath all that flies, and ships
    /// pass over it.
    #[serde(default)]
    pub ground: bool,
    /// How it moves: one leg, or a list of them. When they run out it carries straight on. With
    /// none, it flies onward at 120, or stands if it is on the ground.
    #[serde(default)]
    pub path: List<Leg>,
    /// Its guns.
    #[serde(default)]
    pub guns: List<Gun>,
    /// Guns that fire one volley as it is destroyed, to burst it into bullets or other foes.
    #[serde(default)]
    pub death_guns: List<Gun>,
    /// A blast, like a bomb's, that goes off as it is destroyed.
    pub blast: Option<BlastKind>,
    /// Turns it into another kind of foe if it is left alone.
    pub becomes: Option<Change>,
    /// Destroying it cancels the bullets this near.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub cancels: f32,
    #[serde(flatten)]
    pub hull: Hull,
}

impl Named for FoeKind {
    const TABLE: &'static str = "foes";
}

/// What foes and bosses have in common.
#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Hull {
    /// The hitbox that shots strike.
    pub size: Size,
    /// The hitbox that harms ships, where that should be smaller than `size`.
    pub core: Option<Size>,
    /// The share of each shot's damage that it shrugs off. At 1 nothing can hurt it.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub armor: f32,
    /// What destroying it scores.
    #[serde(default)]
    pub points: u32,
    /// The pickups that it leaves.
    #[serde(default)]
    pub drops: List<Id<PickupKind>>,
    /// Other foes that are fixed to it, and are lost with it.
    #[serde(default)]
    pub parts: List<Part>,
    /// What the picture turns towards; `onward` by default. Without a `nose`, the picture is taken
    /// to point onward, at the ships' edge of the field.
    #[serde(default)]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub faces: Facing,
    /// The effect of a shot hurting it.
    pub on_hit: Option<EffectId>,
    /// The effect of its destruction.
    pub on_death: Option<EffectId>,
    #[serde(flatten)]
    pub figure: Figure,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Facing {
    #[default]
    Onward,
    Motion,
    Ship,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Part {
    /// The kind of foe that it is. Its `path` is not used.
    pub foe: Id<FoeKind>,
    /// Where it is, from its owner's centre.
    #[serde(default)]
    pub place: Point,
    /// Adds its mirror image on the other flank.
    #[serde(default)]
    pub pair: bool,
    /// How fast it circles its owner, in degrees a second.
    #[serde(default)]
    #[schemars(range(min = -3600, max = 3600))]
    pub orbit: f32,
    /// Its owner cannot be hurt until it is destroyed.
    #[serde(default)]
    pub shields: bool,
    /// Draws it behind its owner.
    #[serde(default)]
    #[schemars(extend("x-cosmetic-since" = 1))]
    pub behind: bool,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Change {
    /// What it turns into, with that kind's full health, look, path, guns and parts.
    pub foe: Id<FoeKind>,
    /// How long after it comes into view.
    #[schemars(range(min = 0.1))]
    pub after: f32,
    /// The effect of the change.
    pub on_change: Option<EffectId>,
}
