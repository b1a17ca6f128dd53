//! Waves: groups of foes that come together.

use ferrocade_engine::{Id, Named, Point, Range};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FoeKind, Gun, Leg, List, PickupKind, once};

/// A group of foes. Its ranges, and its path's, are rolled once for them all.
#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Wave {
    /// The kind of foe.
    pub foe: Id<FoeKind>,
    /// How many there are; 1 by default.
    #[serde(default = "once")]
    #[schemars(range(min = 1, max = 20_000))]
    pub count: Range<u32>,
    /// The time from one to the next; 20 by default, or 0 in a formation.
    #[schemars(range(max = 36_000))]
    pub gap_ticks: Option<Range<u32>>,
    /// Where they start. By default, just out of sight beyond the middle of the foes' edge.
    pub x: Option<Range<f32>>,
    /// Where they start. By default, just out of sight beyond the middle of the foes' edge.
    pub y: Option<Range<f32>>,
    /// Which flank they take; `written` by default.
    #[serde(default)]
    pub side: Side,
    /// How they are arranged around where they start.
    pub formation: Option<Formation>,
    /// Rolls `x`, `y` and the path afresh for each foe.
    #[serde(default)]
    pub scatter: bool,
    /// How long a mark at the field's edge shows where they will come from, before they do.
    #[serde(default)]
    #[schemars(range(min = 0, max = 60))]
    pub warn: f32,
    /// Their path, in place of their kind's.
    pub path: Option<List<Leg>>,
    /// Their guns, in place of their kind's.
    pub guns: Option<List<Gun>>,
    /// The pickups that the last one leaves, if every one was destroyed.
    #[serde(default)]
    pub reward: List<Id<PickupKind>>,
    /// Its foes' index in [`Plan::breeds`](super::Plan::breeds).
    #[serde(skip)]
    pub breed: u32,
}

impl Named for Wave {
    const TABLE: &'static str = "waves";
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    /// As it is written.
    #[default]
    Written,
    /// Its mirror image: places, paths and guns swap flanks.
    Mirrored,
    /// One or the other, at random.
    Either,
    /// Both at once, which doubles the count.
    Both,
    /// Each foe on the opposite flank to the one before.
    Alternate,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Formation {
    /// A row, column or slant that begins at the start.
    Line {
        /// From each foe to the next.
        step: Point,
    },
    /// A leader, with a wing on each flank.
    Vee {
        /// From each foe to the next along one wing.
        step: Point,
    },
    /// Ranks, one behind another, centred on the start.
    Grid {
        /// How many foes are in a rank.
        #[schemars(range(min = 1))]
        abreast: u32,
        /// How far apart they are.
        spacing: f32,
    },
    /// A circle, whose front is at the start.
    Ring {
        /// Its radius.
        radius: f32,
    },
    /// Any shape.
    Places {
        /// Each foe's place, from the start. With more foes than places, they go round again.
        #[schemars(length(min = 1, max = 1000))]
        places: Vec<Point>,
    },
}
