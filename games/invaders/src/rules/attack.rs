//! The keys for the aliens' side.

use ferrocade_engine::{ColorValue, EffectId, Id, Named, Point, Rect, Size};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Figure, PodKind, one};
use crate::stencil::Stencil;

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Swarm {
    /// The top-left corner of a formation's first cell.
    pub start: Point,
    /// From one cell to the next, across and down.
    pub pitch: Size,
    /// A cell's width. An alien stands at the top of its cell, centred and rounded down.
    #[schemars(range(min = 1, max = 4096))]
    pub cell_width: f32,
    /// How many aliens step in each tick, from left to right and bottom to top; 1 by default.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 1000))]
    pub movers: u32,
    /// How far an alien steps.
    #[schemars(range(min = 0, max = 64))]
    pub step: f32,
    /// How far the last alien steps when going right, if that is different.
    #[schemars(range(min = 0, max = 64))]
    pub last_step_right: Option<f32>,
    /// The swarm turns rather than come nearer than this to a side of the field.
    #[schemars(range(min = 0, max = 2048))]
    pub margin: f32,
    /// How far it drops as it turns.
    #[schemars(range(min = 0, max = 256))]
    pub drop: f32,
    /// The lives lost when it reaches the cannon's row, after which it starts again from the
    /// top. Without this, the game ends.
    #[schemars(range(min = 1, max = 99))]
    pub landing_lives: Option<u32>,
    /// How far the aliens' pictures bob up and down. Their hitboxes do not.
    #[serde(default)]
    #[schemars(range(min = 0, max = 8))]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub bob: f32,
    /// The looks of the rows from the top, repeating, for aliens that have `by_row`.
    #[serde(default)]
    #[schemars(length(max = 32))]
    #[schemars(extend("x-cosmetic" = true))]
    pub rows: Vec<Row>,
    /// The notes of the march: effects, played in turn.
    #[serde(default)]
    #[schemars(length(max = 32))]
    #[schemars(extend("x-cosmetic" = true))]
    pub notes: Vec<EffectId>,
    /// How the march quickens. The first entry that applies is used.
    #[serde(default)]
    #[schemars(length(max = 32))]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub tempo: Vec<Tempo>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Row {
    /// The colour of its aliens.
    pub color: ColorValue,
    /// The effect of killing one, besides the alien's own.
    pub on_death: Option<EffectId>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Tempo {
    /// Applies while at least this many aliens live.
    pub aliens: u32,
    /// The time from one note to the next.
    #[schemars(range(min = 1))]
    pub ticks: u32,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Species {
    /// The letter that stands for it in formations.
    #[schemars(length(min = 1, max = 1))]
    pub letter: String,
    /// The hitbox.
    pub size: Size,
    /// What a kill scores.
    pub points: u32,
    /// How many hits kill it; 1 by default.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 1000))]
    pub health: u32,
    /// Its death hits every alien whose centre is within this distance.
    #[serde(default)]
    #[schemars(range(min = 0, max = 4096))]
    pub blast: f32,
    /// How long after its death that happens.
    #[serde(default)]
    #[schemars(range(max = 600))]
    pub blast_ticks: u32,
    /// The pod that it leaves when killed: a name from `[pods]`.
    pub drops: Option<Id<PodKind>>,
    /// How it flies when it leaves the swarm. Without this, it never does.
    pub dive: Option<Dive>,
    /// Takes its colour from `swarm.rows`.
    #[serde(default)]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub by_row: bool,
    /// Its colour once half its health is gone.
    pub hurt_color: Option<ColorValue>,
    /// The effect of a hit that it survives.
    pub on_hit: Option<EffectId>,
    /// The effect of a kill. `{}` in its text stands for the points.
    pub on_death: Option<EffectId>,
    #[serde(flatten)]
    pub figure: Figure,
}

impl Named for Species {
    const TABLE: &'static str = "aliens";
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Dive {
    /// Its top speed, downwards and sideways alike.
    #[schemars(range(min = 10, max = 1000))]
    pub speed: f32,
    /// How hard it swerves towards the cannon: the sideways speed gained in a second.
    #[schemars(range(min = 0, max = 10_000))]
    pub swerve: f32,
    /// What a kill in flight scores, instead of the usual points.
    pub points: u32,
    /// The pod that a kill in flight leaves, instead of the usual one.
    pub drops: Option<Id<PodKind>>,
    /// The bomb that it throws at the cannon: a name from `[bombs]`.
    pub bomb: Option<Id<BombKind>>,
    /// How many times it throws in one dive; 1 by default.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 20))]
    pub volleys: u32,
    /// How many bombs fan out each time; 1 by default.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 15))]
    pub fan: u32,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Diving {
    /// The time from one dive to the next.
    #[schemars(range(min = 1))]
    pub every_ticks: u32,
    /// How long an alien trembles and flashes before it leaves.
    #[schemars(range(max = 600))]
    pub warning_ticks: u32,
    /// How long it takes to loop up out of the swarm and reach its top speed.
    #[schemars(range(min = 1, max = 600))]
    pub loop_ticks: u32,
    /// The time from leaving to its first volley, and between volleys.
    #[schemars(range(min = 1, max = 600))]
    pub volley_ticks: u32,
    /// How far apart the bombs of a fan spread, for each pixel that they fall.
    #[schemars(range(min = 0, max = 2))]
    pub fan_spread: f32,
    /// Within this height of the cannon, a diver stops swerving and a kill is a close call.
    #[schemars(range(min = 0))]
    pub close_range: f32,
    /// A close call scores this many times the points; 1 by default.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 99))]
    pub close_factor: u32,
    /// The effect of the warning.
    pub on_warning: Option<EffectId>,
    /// The effect of a kill in flight. `{}` in its text stands for the points.
    pub on_kill: Option<EffectId>,
    /// The effect of a close call, instead.
    pub on_close_kill: Option<EffectId>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Formation {
    /// The rows from the top: an alien's `letter` for each cell, or `.` for an empty one.
    #[schemars(length(min = 1, max = 32), inner(length(max = 64)))]
    pub grid: Vec<String>,
    /// The grid's aliens, in marching order.
    #[serde(skip)]
    pub places: Vec<Place>,
}

impl Named for Formation {
    const TABLE: &'static str = "formations";
}

/// Where an alien stands in a formation that starts no lower than usual.
pub(crate) struct Place {
    pub species: Id<Species>,
    pub column: u8,
    pub row: u8,
    pub hitbox: Rect,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Bombing {
    /// A bomb's hitbox.
    pub size: Size,
    /// How fast bombs fall.
    #[schemars(range(min = 1, max = 1000))]
    pub speed: f32,
    /// Bombs move in jerks, once in this many ticks; 1 by default.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 60))]
    pub step_ticks: u32,
    /// Makes bombs fall faster when few aliens are left.
    pub hurry: Option<Hurry>,
    /// How often the swarm drops one. The last entry that applies is used.
    #[schemars(length(max = 32))]
    pub reload: Vec<Reload>,
    /// Aliens within this height of the cannon hold their fire.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub least_range: f32,
    /// The hole that a bomb makes in a shield.
    pub splat: Stencil,
    /// The effect of a bomb hitting a shield.
    pub on_shield: Option<EffectId>,
    /// The effect of one hitting the ground.
    pub on_ground: Option<EffectId>,
    /// The effect of one being shot down, or cleared away.
    pub on_cancel: Option<EffectId>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Hurry {
    /// Applies once this many aliens or fewer are left.
    pub aliens: u32,
    /// How fast bombs then fall.
    #[schemars(range(min = 1, max = 1000))]
    pub speed: f32,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Reload {
    /// Applies from this score.
    pub score: u32,
    /// The least time from one bomb to the next.
    #[schemars(range(min = 1))]
    pub ticks: u32,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct BombKind {
    /// Which alien drops it. In the swarm, only the lowest of a column can.
    pub from: Source,
    /// How many of this kind can be falling; 1 by default.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 100))]
    pub most: u32,
    /// Multiplies its speed; 1 by default.
    #[serde(default = "one::<f32>")]
    #[schemars(range(min = 0.1, max = 4))]
    pub pace: f32,
    /// Lets shots pass by instead of cancelling it.
    #[serde(default)]
    pub unstoppable: bool,
    #[serde(flatten)]
    pub figure: Figure,
}

impl Named for BombKind {
    const TABLE: &'static str = "bombs";
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    /// The column nearest to a cannon.
    CannonColumn,
    /// Any other column, at random.
    OtherColumn,
    /// Only divers, whose `dive.bomb` names it.
    Diver,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Saucer {
    /// The hitbox.
    pub size: Size,
    /// The height of its top edge.
    pub y: f32,
    /// How fast it crosses: from the right after an even count of shots, else from the left.
    #[schemars(range(min = 1, max = 1000))]
    pub speed: f32,
    /// How often it comes, counting from the start of each wave.
    #[schemars(range(min = 1))]
    pub every_ticks: u32,
    /// It comes only while at least this many aliens live.
    pub least_aliens: u32,
    /// Its worth. Each wave starts at the first entry, and each shot steps to the next.
    #[schemars(length(min = 1, max = 100))]
    pub points: Vec<u32>,
    /// How long its score shows where it died.
    #[serde(default)]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub score_ticks: u32,
    /// How long after its death that begins.
    #[serde(default)]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub score_delay_ticks: u32,
    /// The pods that it leaves when shot, in turn: names from `[pods]`.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub drops: Vec<Id<PodKind>>,
    /// An effect that repeats while it flies.
    pub on_fly: Option<EffectId>,
    /// How often that repeats; every tick by default.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1))]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub fly_ticks: u32,
    /// The effect of shooting it.
    pub on_death: Option<EffectId>,
    #[serde(flatten)]
    pub figure: Figure,
}
