//! Bosses and their phases.

use ferrocade_engine::{Id, Look, Named, Point, Size, SongId};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Gun, Hull, Leg, List, Part, PickupKind, Scene, number};

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Boss {
    /// The name on its health bar.
    #[serde(default)]
    #[schemars(length(max = 40))]
    #[schemars(extend("x-cosmetic" = true))]
    pub title: String,
    /// The music while it lasts.
    pub music: Option<SongId>,
    /// How long a warning is shown before it comes.
    #[serde(default)]
    #[schemars(range(min = 0, max = 60))]
    pub warning: f32,
    /// Where it comes from. By default, out of sight beyond its `station`.
    pub from: Option<Point>,
    /// Where it starts each phase. By default, 200 in from the middle of the foes' edge.
    pub station: Option<Point>,
    /// How long it takes to get there, unhurt and holding its fire; 2 by default.
    #[serde(default = "number::<2>")]
    #[schemars(range(min = 0, max = 60))]
    pub entrance: f32,
    /// How long it takes to blow up, or to get away; 2 by default.
    #[serde(default = "number::<2>")]
    #[schemars(range(min = 0, max = 60))]
    pub exit: f32,
    /// Draws it beneath all that flies, and lets ships pass over it. It keeps up with the scrolling.
    #[serde(default)]
    pub ground: bool,
    /// The fight, in order.
    #[schemars(length(min = 1, max = 32))]
    pub phases: Vec<Phase>,
    #[serde(flatten)]
    pub hull: Hull,
    /// Its first phase's index in [`Plan::breeds`](super::Plan::breeds). The others follow.
    #[serde(skip)]
    pub first_breed: u32,
}

impl Named for Boss {
    const TABLE: &'static str = "bosses";
}

/// Part of a fight. When it ends, bullets are cancelled and the foes that it launched are lost.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Phase {
    /// What `--section` calls it, after the boss's name and a hyphen. By default, its number.
    #[schemars(length(min = 1, max = 40))]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub name: Option<String>,
    /// The name shown for it.
    #[schemars(length(max = 40))]
    #[schemars(extend("x-cosmetic" = true))]
    pub title: String,
    /// The damage that ends it. Without this, it can only be outlasted.
    #[schemars(range(min = 0.01))]
    pub hp: Option<f32>,
    /// The time that ends it. A boss whose last phase has `hp` left by then gets away.
    #[schemars(range(min = 0.1))]
    pub seconds: Option<f32>,
    /// What beating it scores, if no ship was hit and none bombed.
    pub bonus: u32,
    /// How the boss moves from its station. By default, it stays there.
    pub path: List<Leg>,
    /// Its guns.
    pub guns: List<Gun>,
    /// Parts that it has for this phase only.
    pub parts: List<Part>,
    /// The pickups that beating it leaves.
    pub drops: List<Id<PickupKind>>,
    /// How the boss looks in this phase. Without a `sprite`, it only changes `color`.
    #[schemars(extend("x-cosmetic" = true))]
    pub look: Option<Look>,
    /// The hitbox in this phase.
    pub size: Option<Size>,
    /// What changes around it as the phase begins.
    #[schemars(extend("default" = {}))]
    pub scene: Option<Scene>,
}
