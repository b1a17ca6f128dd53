//! The legs that a foe's path is made of.

use ferrocade_engine::{Point, Range};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Way, exactly, number};

/// One leg of a path. Its ranges are rolled once for a whole wave.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Leg {
    /// Flies in a line or, with `turn`, in an arc.
    Straight {
        /// The way to go. By default, the way that it was going.
        heading: Option<Heading>,
        /// Its speed to its own right, or if negative to its left.
        #[serde(default)]
        #[schemars(range(min = -10_000, max = 10_000))]
        drift: Range<f32>,
        /// How fast it turns, in degrees a second.
        #[serde(default)]
        #[schemars(range(min = -3600, max = 3600))]
        turn: Range<f32>,
        #[serde(flatten)]
        thrust: Thrust,
    },
    /// Weaves to either side of its line: its sideways speed is `sway` × cos(phase).
    Swing(Weave),
    /// Dips to its own right and back in a U: its sideways speed is `sway` × sin(phase).
    Swoop(Weave),
    /// Aims at the nearest ship once, and flies that way.
    Dive {
        #[serde(flatten)]
        thrust: Thrust,
    },
    /// Keeps turning towards the nearest ship.
    Home {
        /// How fast it can turn, in degrees a second; 90 by default.
        #[serde(default = "exactly::<90>")]
        #[schemars(range(min = 0, max = 3600))]
        turn: Range<f32>,
        #[serde(flatten)]
        thrust: Thrust,
    },
    /// Follows a smooth curve through some places.
    Spline {
        /// The places, after the one that it is at. A formation keeps its shape around them.
        #[schemars(length(min = 1, max = 64))]
        through: Vec<Point>,
        /// How fast it flies.
        #[schemars(range(min = 1, max = 10_000))]
        speed: Range<f32>,
    },
    /// Slows to a stop and stays. Then it leaves, unless another leg follows.
    Hover {
        /// The way to go. By default, the way that it was going.
        heading: Option<Heading>,
        /// How far it goes before it stops.
        #[schemars(range(min = 0, max = 10_000))]
        distance: Range<f32>,
        /// How fast it arrives and leaves; 300 by default.
        #[serde(default = "exactly::<300>")]
        #[schemars(range(min = 1, max = 10_000))]
        speed: Range<f32>,
        /// How long it stays.
        #[schemars(range(min = 0))]
        seconds: f32,
        /// The way to leave. By default, the way that it came from.
        leave: Option<Heading>,
    },
    /// Glides to a place, and stops there.
    Move {
        /// The place. A formation keeps its shape around it.
        to: Point,
        /// How long it takes; 1 by default.
        #[serde(default = "number::<1>")]
        #[schemars(range(min = 0))]
        seconds: f32,
    },
    /// Stays where it is.
    Wait {
        /// For how long. By default, for ever.
        #[schemars(range(min = 0))]
        seconds: Option<f32>,
    },
    /// Flies a figure of eight around where it is.
    Patrol {
        /// How far it goes each way, as `[x, y]`.
        reach: Point,
        /// How long one figure takes; 8 by default.
        #[serde(default = "number::<8>")]
        #[schemars(range(min = 0.1))]
        period: f32,
        /// How long the leg lasts. By default, for ever.
        #[schemars(range(min = 0))]
        seconds: Option<f32>,
    },
    /// Darts to one random place after another around where it is, resting at each.
    Roam {
        /// How far it may go each way, as `[x, y]`.
        reach: Point,
        /// How long each dart and rest take together; 3 by default.
        #[serde(default = "number::<3>")]
        #[schemars(range(min = 0.1))]
        period: f32,
        /// How long the leg lasts. By default, for ever.
        #[schemars(range(min = 0))]
        seconds: Option<f32>,
    },
    /// Starts the path again from its first leg.
    Repeat,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Thrust {
    /// How fast it flies.
    #[schemars(range(min = 0, max = 10_000))]
    pub speed: Range<f32>,
    /// How long it takes to reach that speed from the one it had.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub ease: f32,
    /// How long the leg lasts. By default, for ever.
    #[schemars(range(min = 0))]
    pub seconds: Option<f32>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Weave {
    /// The way to go. By default, the way that it was going.
    pub heading: Option<Heading>,
    /// Its greatest sideways speed.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub sway: Range<f32>,
    /// How fast the phase grows, in radians a second; 3 by default. 6.28 is a weave a second.
    #[serde(default = "exactly::<3>")]
    #[schemars(range(min = 0, max = 100))]
    pub rate: Range<f32>,
    #[serde(flatten)]
    pub thrust: Thrust,
}

/// A word, or degrees as on a compass: 0 is up, 90 right, 180 down and 270 left.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Heading {
    Way(Way),
    Degrees(Range<f32>),
}
