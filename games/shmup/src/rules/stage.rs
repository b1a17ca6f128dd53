//! Stages, and the ending.

use ferrocade_engine::{Backdrop, EffectId, Id, Point, Range, SongId};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Entry, Wave, number};

/// A stage is cleared when its timeline has run out and its foes are gone. One with `endless`
/// entries, or with no timeline, goes on for ever.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Stage {
    /// What `--section` calls it. By default, `stage-1` and so on.
    #[schemars(length(min = 1, max = 40))]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub name: Option<String>,
    /// The name on its title card. Without one, there is no card.
    #[serde(default)]
    #[schemars(length(max = 40))]
    #[schemars(extend("x-cosmetic" = true))]
    pub title: String,
    /// A line under the title.
    #[serde(default)]
    #[schemars(length(max = 80))]
    #[schemars(extend("x-cosmetic" = true))]
    pub about: String,
    /// What is behind it.
    pub backdrop: Option<Id<Backdrop>>,
    /// The music.
    pub music: Option<SongId>,
    /// How fast the ground moves. Give the backdrop's ground layer the same speed.
    #[serde(default)]
    #[schemars(range(min = 0, max = 10_000))]
    pub scroll: f32,
    /// Makes ships and flying foes cast shadows, this far from themselves.
    #[schemars(extend("x-cosmetic-since" = 1))]
    pub shadow: Option<Point>,
    /// The weapon's power in a game that starts here.
    #[serde(default)]
    pub power: u32,
    /// What clearing it scores.
    #[serde(default)]
    pub bonus: u32,
    /// What happens, in order.
    #[serde(default)]
    pub timeline: Vec<Entry>,
    /// What happens after that, over and over.
    #[serde(default)]
    pub endless: Vec<Entry>,
    /// Waves that keep coming, whatever the timeline is doing, until it runs out.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub streams: Vec<Stream>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Stream {
    /// The wave.
    pub wave: Id<Wave>,
    /// When it first comes. By default, after `every`.
    #[schemars(range(min = 0))]
    pub at: Option<f32>,
    /// How often it comes.
    #[schemars(range(min = 0.01))]
    pub every: Range<f32>,
    /// It misses its turn while this many foes are about.
    pub most: Option<u32>,
}

/// A change to the surroundings. What it leaves out stays as it was.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Scene {
    /// The backdrop to fade to.
    pub backdrop: Option<Id<Backdrop>>,
    /// The music to change to.
    pub music: Option<SongId>,
    /// Multiplies the speed of the backdrop and the ground. A stage starts at 1, and 0 stops them.
    #[schemars(range(min = 0, max = 50))]
    pub pace: Option<f32>,
    /// An effect at the middle of the field, such as a line of text or a tremor.
    pub effect: Option<EffectId>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Ending {
    /// The heading.
    #[serde(default)]
    #[schemars(length(max = 40))]
    #[schemars(extend("x-cosmetic" = true))]
    pub title: String,
    /// The lines, which appear one by one.
    #[serde(default)]
    #[schemars(length(max = 16), inner(length(max = 80)))]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub text: Vec<String>,
    /// How long it lasts; 12 by default.
    #[serde(default = "number::<12>")]
    #[schemars(range(min = 1, max = 600))]
    pub seconds: f32,
    /// What each life in hand scores.
    #[serde(default)]
    pub life_bonus: u32,
    /// What is behind it. By default, the last stage's backdrop.
    pub backdrop: Option<Id<Backdrop>>,
    /// The music.
    pub music: Option<SongId>,
}
