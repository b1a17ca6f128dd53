//! The mode file. These doc comments are also the key reference and editors' hints, and the
//! loader enforces each `range`.

mod bomb;
mod boss;
mod caps;
mod foe;
mod gun;
mod path;
mod pattern_file;
mod pickup;
mod plan;
mod scoring;
mod ship;
mod stage;
mod timeline;
mod values;
mod wave;

use ferrocade_engine::{Backdrop, ColorValue, EffectId, Id, Named, Rect, Size, Table, Vec2};
use schemars::JsonSchema;
use serde::Deserialize;

pub(crate) use self::{
    bomb::*, boss::*, caps::*, foe::*, gun::*, path::*, pattern_file::*, pickup::*, plan::*,
    scoring::*, ship::*, stage::*, timeline::*, values::*, wave::*,
};

/// A scrolling shooter. Places are centres, in pixels from the top left. Speeds are in pixels a
/// second, and angles in degrees clockwise. Times are in seconds, unless the key ends in `_ticks`,
/// which are sixtieths of a second.
#[derive(Deserialize, JsonSchema)]
pub struct Rules {
    /// The field's width and height.
    pub(crate) field: Size,
    /// The way that the ship points; `up` by default. Foes come from that edge.
    #[serde(default)]
    pub(crate) facing: Way,
    /// How far beyond the edges things appear and vanish, so that a picture larger than its
    /// hitbox is not seen to.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1000))]
    pub(crate) margin: f32,
    /// Foes hold their fire while a ship is this near. Bosses and their parts do not.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub(crate) point_blank: f32,
    /// A gun whose `speed` can be more than this warns for half a second, unless it sets `warn`.
    #[schemars(range(min = 0))]
    pub(crate) warn_above: Option<f32>,
    /// Multiplies bosses' health when two play; 1 by default.
    #[serde(default = "number::<1>")]
    #[schemars(range(min = 0.1, max = 10))]
    pub(crate) co_op_hp: f32,
    /// Makes the waves the same in every run, whatever its seed.
    pub(crate) wave_seed: Option<u32>,
    /// The difficulty played unless another is chosen. By default, the first.
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub(crate) difficulty: Option<Id<Difficulty>>,
    /// The difficulties, easiest first.
    #[serde(default)]
    #[schemars(extend("x-entries" = "unordered"))]
    pub(crate) difficulties: Table<Difficulty>,
    /// The players' ship.
    pub(crate) ship: ShipKind,
    /// What the fire button does.
    pub(crate) weapon: Weapon,
    /// What the bomb button does.
    pub(crate) bomb: Option<Bomb>,
    /// The kinds of shot that ships fire.
    #[schemars(extend("x-entries" = "referenced"))]
    pub(crate) shots: Table<ShotKind>,
    /// The kinds of bullet that foes fire.
    #[serde(default)]
    #[schemars(extend("x-entries" = "unordered"))]
    pub(crate) bullets: Table<BulletKind>,
    /// The kinds of thing to collect.
    #[serde(default)]
    #[schemars(extend("x-entries" = "referenced"))]
    pub(crate) pickups: Table<PickupKind>,
    /// The kinds of foe.
    #[serde(default)]
    #[schemars(extend("x-entries" = "referenced"))]
    pub(crate) foes: Table<FoeKind>,
    /// Waves that are used more than once, or drawn at random.
    #[serde(default)]
    #[schemars(extend("x-entries" = "referenced", "x-anonymous" = true))]
    pub(crate) waves: Table<Wave>,
    /// The bosses and mid-bosses.
    #[serde(default)]
    #[schemars(extend("x-entries" = "referenced"))]
    pub(crate) bosses: Table<Boss>,
    /// What stages can have behind them.
    #[serde(default)]
    pub(crate) backdrops: Table<Backdrop>,
    /// The stages, in order.
    #[schemars(length(min = 1, max = 200))]
    pub(crate) stages: Vec<Stage>,
    /// What follows the last stage.
    pub(crate) ending: Option<Ending>,
    /// Ways to score besides kills and pickups.
    #[serde(default)]
    pub(crate) scoring: Scoring,
    /// How the score and lives are shown.
    #[serde(default)]
    #[schemars(extend("x-cosmetic-since" = 1))]
    pub(crate) hud: Hud,
    /// The effect of each event, where the thing itself names none.
    #[serde(default)]
    pub(crate) on: Events,
    /// How many of each thing there can be at once. Any more are not made.
    #[serde(default)]
    pub(crate) most: Caps,
    #[serde(skip)]
    pub(crate) plan: Plan,
}

impl Rules {
    pub(crate) fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.field)
    }

    /// The way that foes fly and fire unless told otherwise.
    pub(crate) fn onward(&self) -> Vec2 {
        -self.facing.vector()
    }

    /// Multiplying an offset by this swaps the field's two flanks, if `mirrored`.
    pub(crate) fn flip(&self, mirrored: bool) -> Vec2 {
        if mirrored { self.onward().abs() * 2.0 - 1.0 } else { Vec2::ONE }
    }

    /// A place, or if `mirrored` the same place on the other flank.
    pub(crate) fn reflect(&self, place: Vec2, mirrored: bool) -> Vec2 {
        let middle = *self.field / 2.0;
        if mirrored { middle + (place - middle) * self.flip(true) } else { place }
    }

    /// The middle of the edge that foes come from, moved `depth` into the field.
    pub(crate) fn gate(&self, depth: f32) -> Vec2 {
        *self.field / 2.0 * (1.0 - self.onward()) + self.onward() * depth
    }

    /// Where something of this size is just out of sight beyond the [gate](Self::gate).
    pub(crate) fn wings(&self, size: Vec2) -> Vec2 {
        self.gate(-self.margin - size.dot(self.onward()).abs() / 2.0)
    }

    pub(crate) fn difficulty(&self, id: Id<Difficulty>) -> &Difficulty {
        if self.difficulties.is_empty() { &Difficulty::PLAIN } else { &self.difficulties[id] }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Difficulty {
    /// What `$rank` is in BulletML patterns; 0.5 by default.
    #[schemars(range(min = 0, max = 1))]
    pub rank: f32,
    /// Multiplies the speed of bullets from `aimed`, `fan` and `ring` guns; 1 by default.
    #[schemars(range(min = 0.1, max = 10))]
    pub speed: f32,
    /// Multiplies how often every gun but a `pattern` fires; 1 by default.
    #[schemars(range(min = 0.1, max = 10))]
    pub rate: f32,
    /// Multiplies the `count` of `aimed`, `fan` and `ring` guns; 1 by default. It changes in
    /// twos, so that a bullet or a gap that points at the ship still does.
    #[schemars(range(min = 0.1, max = 10))]
    pub density: f32,
    /// Lives to start with, in place of the ship's.
    #[schemars(range(min = 1, max = 99))]
    pub lives: Option<u32>,
}

impl Difficulty {
    const PLAIN: Self = Self { rank: 0.5, speed: 1.0, rate: 1.0, density: 1.0, lives: None };
}

impl Default for Difficulty {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl Named for Difficulty {
    const TABLE: &'static str = "difficulties";
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Hud {
    /// Shows only `Score: 007`, `Highscore: 550` and the lives.
    pub plain: bool,
    /// The colour of labels and gauges. White by default.
    pub color: ColorValue,
    /// The colour of the best score once it has been passed. White by default.
    pub record_color: ColorValue,
}

#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct Events {
    /// A shot hurts a foe.
    pub hit: Option<EffectId>,
    /// A shot strikes armour, or a foe that cannot be hurt.
    pub deflect: Option<EffectId>,
    /// A foe is destroyed.
    pub death: Option<EffectId>,
    /// A foe fires a volley.
    pub fire: Option<EffectId>,
    /// Patterns fire, at most every seven ticks. It is for a sound, having no place of its own.
    pub pattern: Option<EffectId>,
    /// A gun begins its warning.
    pub charge: Option<EffectId>,
    /// A beam lights.
    pub beam: Option<EffectId>,
    /// A pickup is collected.
    pub collect: Option<EffectId>,
    /// The weapon gains a level.
    pub power_up: Option<EffectId>,
    /// The score earns a life.
    pub extra_life: Option<EffectId>,
    /// A bullet is grazed.
    pub graze: Option<EffectId>,
    /// A foe is destroyed from close enough to lengthen the chain more.
    pub close_kill: Option<EffectId>,
    /// The chain's multiplier rises.
    pub chain: Option<EffectId>,
    /// A boss is announced.
    pub warning: Option<EffectId>,
    /// A boss's phase ends.
    pub phase: Option<EffectId>,
    /// A phase's bonus is won.
    pub bonus: Option<EffectId>,
    /// One of the explosions that run over a dying boss.
    pub throes: Option<EffectId>,
    /// A boss is destroyed.
    pub boss_death: Option<EffectId>,
    /// A stage is cleared.
    pub clear: Option<EffectId>,
}
