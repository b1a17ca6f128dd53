//! Invaders' mode file. These doc comments are also the key reference and editors' hints, and
//! the loader enforces each `range`.

mod attack;
mod check;
mod defence;
mod display;

pub(crate) use attack::*;
pub(crate) use defence::*;
pub(crate) use display::*;
use ferrocade_engine::{Backdrop, ColorValue, EffectId, Id, Point, Rect, Size, SongId, Table};
use schemars::JsonSchema;
use serde::Deserialize;

/// A mode of Invaders. Speeds are in pixels a second.
#[derive(Deserialize, JsonSchema)]
pub struct Rules {
    /// The field's width and height.
    pub(crate) field: Size,
    /// The music.
    pub(crate) music: Option<SongId>,
    /// The player's cannon.
    pub(crate) cannon: Cannon,
    /// Lets a second player join in. The two share their lives and score.
    pub(crate) co_op: Option<CoOp>,
    /// The cannon's usual shots.
    pub(crate) shot: Gun,
    /// The cover that the cannon hides behind.
    pub(crate) shield: Option<Shield>,
    /// The line that the cannon stands above.
    pub(crate) ground: Ground,
    /// Where the aliens stand, and how they march.
    pub(crate) swarm: Swarm,
    /// The kinds of alien.
    #[schemars(extend("x-entries" = "unordered"))]
    pub(crate) aliens: Table<Species>,
    /// The ways that the aliens can be arranged.
    #[schemars(extend("x-entries" = "referenced", "x-anonymous" = true))]
    pub(crate) formations: Table<Formation>,
    /// What all the aliens' bombs share.
    pub(crate) bombing: Bombing,
    /// The kinds of bomb. The swarm drops them in turn.
    #[serde(default)]
    #[schemars(extend("x-anonymous" = true))]
    pub(crate) bombs: Table<BombKind>,
    /// Lets aliens that have a `dive` leave the swarm.
    pub(crate) diving: Option<Diving>,
    /// The ship that crosses above the swarm.
    pub(crate) saucer: Option<Saucer>,
    /// The kinds of power-up and prize.
    #[serde(default)]
    #[schemars(extend("x-entries" = "referenced"))]
    pub(crate) pods: Table<PodKind>,
    /// Multiplies the points for kills that come close together.
    pub(crate) chain: Option<Chain>,
    /// The waves, in order. Practice can start from any of them, as `wave1`, `wave2` and so on.
    #[schemars(length(min = 1, max = 200))]
    pub(crate) waves: Vec<Wave>,
    /// How one wave leads to the next.
    pub(crate) flow: Flow,
    /// The scenery that waves can choose from.
    #[serde(default)]
    pub(crate) backdrops: Table<Backdrop>,
    /// The score, lives and other readings.
    #[schemars(extend("x-cosmetic-since" = 1))]
    pub(crate) hud: Hud,
}

impl Rules {
    /// Where a cannon may go.
    pub(crate) fn track(&self) -> Rect {
        let margin = self.cannon.margin;
        Rect::new([margin, 0.0], [self.field.x - 2.0 * margin, self.field.y])
    }

    /// How far something's bottom edge is above the cannon's row.
    pub(crate) fn height_of(&self, hitbox: Rect) -> f32 {
        self.cannon.start.y - hitbox.bottom()
    }
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Wave {
    /// What its card and the practice menu call it.
    #[serde(default)]
    #[schemars(length(max = 26))]
    #[schemars(extend("x-cosmetic" = true))]
    pub title: String,
    /// How its aliens are arranged: a name from `[formations]`.
    pub formation: Id<Formation>,
    /// How far below `swarm.start` it begins.
    #[serde(default)]
    #[schemars(range(min = 0, max = 4096))]
    pub lower: f32,
    /// How fierce it is; 1 by default. At 2 the swarm marches, bombs and dives twice as often,
    /// and bombs and divers fly about 40% faster.
    #[serde(default = "one::<f32>")]
    #[schemars(range(min = 0.25, max = 8))]
    pub haste: f32,
    /// How many aliens can be out of the swarm at once. None by default.
    #[serde(default)]
    #[schemars(range(max = 50))]
    pub divers: u32,
    /// Its scenery: a name from `[backdrops]`. Black by default.
    pub backdrop: Option<Id<Backdrop>>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Flow {
    /// After the last wave, play goes back to this one, counting from 1.
    #[schemars(range(min = 1))]
    pub repeat_from: u32,
    /// Added to every wave's `haste` each time that play goes back, until it reaches 8.
    #[serde(default)]
    #[schemars(range(min = 0, max = 8))]
    pub haste_per_lap: f32,
    /// How long a wave takes to fly in, under its card. Without it, a wave is simply there.
    #[serde(default)]
    #[schemars(range(max = 600))]
    pub arrival_ticks: u32,
    /// The pause after a wave's last alien dies.
    #[schemars(range(max = 600))]
    pub rest_ticks: u32,
    /// What clearing a wave scores.
    #[serde(default)]
    pub clear_points: u32,
    /// What it scores besides if no cannon was hit.
    #[serde(default)]
    pub perfect_points: u32,
    /// The effect of clearing a wave.
    pub on_clear: Option<EffectId>,
    /// The effect of losing the game.
    pub on_game_over: Option<EffectId>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Chain {
    /// A chain ends when this long passes with no alien or saucer hit, or when a cannon is hit.
    #[schemars(range(min = 1, max = 3600))]
    pub ticks: u32,
    /// How many kills raise the multiplier by one.
    #[schemars(range(min = 1, max = 1000))]
    pub kills: u32,
    /// The highest multiplier.
    #[schemars(range(min = 1, max = 99))]
    pub most: u32,
    /// The top middle of the gauge that shows the multiplier and the time left.
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub at: Point,
    /// The gauge's colour.
    #[serde(default)]
    pub color: ColorValue,
    /// The effect of the multiplier rising, at the gauge. `{}` in its text stands for it.
    pub on_rise: Option<EffectId>,
}

fn one<T: From<u8>>() -> T {
    1.into()
}
