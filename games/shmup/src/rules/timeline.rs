//! The entries of a stage's timeline.

use ferrocade_engine::Id;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Boss, Difficulty, List, Scene, Side, Wave, whole};

/// Something that happens in a stage. The key `foe`, `wave`, `boss` or `scene` says what.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Entry {
    /// A wave, written out here.
    Foes {
        #[serde(flatten)]
        when: When,
        #[serde(flatten)]
        wave: Wave,
        #[serde(flatten)]
        repeat: Repeat,
    },
    /// A wave from `[waves]`.
    Wave {
        #[serde(flatten)]
        when: When,
        /// The wave, or a list to draw one from at random.
        wave: List<Id<Wave>>,
        /// Which flank it takes, in place of its own `side`.
        side: Option<Side>,
        #[serde(flatten)]
        repeat: Repeat,
    },
    /// A boss or mid-boss. The stage's clock stops until it is gone.
    Boss {
        #[serde(flatten)]
        when: When,
        /// The boss.
        boss: Id<Boss>,
    },
    /// A change of backdrop, music or pace.
    Scene {
        #[serde(flatten)]
        when: When,
        /// What changes.
        scene: Scene,
    },
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct When {
    /// Its time on the stage's clock.
    #[schemars(range(min = 0, max = 100_000))]
    pub at: Option<f32>,
    /// Or how long after the entry before it. With neither, the two come together.
    #[schemars(range(min = 0, max = 100_000))]
    #[schemars(extend("default" = 0))]
    pub after: Option<f32>,
    /// The difficulties that have it. By default, all. Its time passes in the others too.
    #[serde(default)]
    pub only: List<Id<Difficulty>>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
pub(crate) struct Repeat {
    /// Stops the stage's clock until the wave is gone.
    #[serde(default)]
    pub wait: bool,
    /// Counts as this many entries in a row, each with the same `after`; 1 by default.
    #[serde(default = "whole::<1>")]
    #[schemars(range(min = 1, max = 10_000))]
    pub times: u32,
}

impl Repeat {
    pub const ONCE: Self = Self { wait: false, times: 1 };
}
