//! Foes' guns, and their bullets.

use ferrocade_engine::{ColorValue, EffectId, Id, Named, Point, Range, Size};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

use super::{Difficulty, Figure, FoeKind, List, PatternId, exactly, number, once, whole};

/// A gun. It holds its fire, and its clock, while it is off the field.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Gun {
    /// Fires at the nearest ship.
    Aimed(Fan),
    /// Fires onward, wherever the ships are.
    Fan(Fan),
    /// Fires evenly all round.
    Ring(Ring),
    /// Shows a thin line as a warning, then burns along it.
    Beam(Beam),
    /// Sends out other foes.
    Launch(Launch),
    /// Runs a BulletML file, turned to suit the field.
    Pattern(Script),
}

impl Gun {
    pub fn mount(&self) -> &Mount {
        match self {
            Self::Aimed(fan) | Self::Fan(fan) => &fan.mount,
            Self::Ring(ring) => &ring.mount,
            Self::Beam(beam) => &beam.mount,
            Self::Launch(launch) => &launch.mount,
            Self::Pattern(script) => &script.mount,
        }
    }

    pub fn rhythm(&self) -> Option<&Rhythm> {
        match self {
            Self::Aimed(fan) | Self::Fan(fan) => Some(&fan.rhythm),
            Self::Ring(ring) => Some(&ring.rhythm),
            Self::Beam(beam) => Some(&beam.rhythm),
            Self::Launch(launch) => Some(&launch.rhythm),
            Self::Pattern(_) => None,
        }
    }

    pub fn volley(&self) -> Option<&Volley> {
        match self {
            Self::Aimed(fan) | Self::Fan(fan) => Some(&fan.volley),
            Self::Ring(ring) => Some(&ring.volley),
            _ => None,
        }
    }

    pub fn burst(&self) -> Option<&Burst> {
        match self {
            Self::Launch(launch) => Some(&launch.burst),
            _ => self.volley().map(|volley| &volley.burst),
        }
    }

    /// Its `warn`, in seconds, if it sets none.
    pub fn get_default_warning(&self, warn_above: Option<f32>) -> f32 {
        let is_fast = |limit| self.volley().is_some_and(|volley| volley.speed.high > limit);
        match self {
            Self::Beam(_) => 1.0,
            _ if warn_above.is_some_and(is_fast) => 0.5,
            _ => 0.0,
        }
    }

    pub fn is_aimed(&self) -> bool {
        matches!(
            self,
            Self::Aimed(_)
                | Self::Ring(Ring { aimed: true, .. })
                | Self::Beam(Beam { aimed: true, .. })
        )
    }
}

#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Mount {
    /// Where it is, from the foe's centre.
    #[serde(default)]
    pub from: Point,
    /// How far it is turned from where it would point.
    #[serde(default)]
    pub angle: f32,
    /// Adds its mirror image on the other flank.
    #[serde(default)]
    pub pair: bool,
    /// How long it waits after coming into view; 0.5 by default.
    #[serde(default = "half_a_second")]
    #[schemars(range(min = 0))]
    pub delay: Range<f32>,
    /// How many times it fires. By default, without end.
    pub times: Option<u32>,
    /// The difficulties that have this gun. By default, all.
    #[serde(default)]
    pub only: List<Id<Difficulty>>,
    /// The effect of firing.
    pub on_fire: Option<EffectId>,
}

fn half_a_second() -> Range<f32> {
    Range::exactly(0.5)
}

#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Rhythm {
    /// How long from the start of one firing to the start of the next; 2 by default.
    #[serde(default = "exactly::<2>")]
    #[schemars(range(min = 0.01))]
    pub every: Range<f32>,
    /// The chance that it fires when it is due; 1 by default.
    #[serde(default = "number::<1>")]
    #[schemars(range(min = 0, max = 1))]
    pub chance: f32,
    /// How long it glows before it fires, with its aim fixed. A beam's default is 1.
    #[schemars(range(min = 0, max = 60))]
    pub warn: Option<f32>,
    /// How far it turns after each volley or beam.
    #[serde(default)]
    pub spin: f32,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Burst {
    /// How many volleys make one firing; 1 by default.
    #[serde(default = "once")]
    #[schemars(range(min = 1, max = 10_000))]
    pub burst: Range<u32>,
    /// How far apart those volleys are; 6 by default.
    #[serde(default = "whole::<6>")]
    #[schemars(range(min = 1, max = 3600))]
    pub gap_ticks: u32,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Volley {
    /// What it fires. With a list, each volley takes the next.
    pub bullet: List<Id<BulletKind>>,
    /// How fast its bullets fly. A range is rolled for each, unless there are `layers`.
    #[schemars(range(min = 1, max = 10_000))]
    pub speed: Range<f32>,
    /// How many directions a volley goes in; 1 by default.
    #[serde(default = "whole::<1>")]
    #[schemars(range(min = 1, max = 2000))]
    pub count: u32,
    /// How many bullets go in each direction, at speeds spaced evenly over `speed`; 1 by default.
    #[serde(default = "whole::<1>")]
    #[schemars(range(min = 1, max = 100))]
    pub layers: u32,
    /// Each direction is off by up to this angle, at random.
    #[serde(default)]
    #[schemars(range(min = 0, max = 180))]
    pub jitter: f32,
    #[serde(flatten)]
    pub burst: Burst,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Fan {
    #[serde(flatten)]
    pub volley: Volley,
    /// The angle from the first direction to the last; 40 by default.
    #[serde(default = "number::<40>")]
    #[schemars(range(min = 0, max = 360))]
    pub spread: f32,
    /// How far apart its bullets start, side by side. With no `spread`, they fly as a row.
    #[serde(default)]
    pub apart: f32,
    #[serde(flatten)]
    pub rhythm: Rhythm,
    #[serde(flatten)]
    pub mount: Mount,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Ring {
    #[serde(flatten)]
    pub volley: Volley,
    /// Sends the first bullet at the nearest ship, rather than onward.
    #[serde(default)]
    pub aimed: bool,
    #[serde(flatten)]
    pub rhythm: Rhythm,
    #[serde(flatten)]
    pub mount: Mount,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Beam {
    /// Points at the nearest ship as the warning begins, rather than onward.
    #[serde(default)]
    pub aimed: bool,
    /// The width that harms; 16 by default. It looks wider.
    #[serde(default = "number::<16>")]
    #[schemars(range(min = 2, max = 1000))]
    pub width: f32,
    /// How long it burns; 1 by default.
    #[serde(default = "number::<1>")]
    #[schemars(range(min = 0.05))]
    pub seconds: f32,
    /// How fast it turns as it burns, in degrees a second.
    #[serde(default)]
    #[schemars(range(min = -720, max = 720))]
    pub sweep: f32,
    /// Its colour. Pink by default.
    pub color: Option<ColorValue>,
    #[serde(flatten)]
    pub rhythm: Rhythm,
    #[serde(flatten)]
    pub mount: Mount,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Launch {
    /// What it sends out. Each starts its own path, going the way that it was sent.
    pub foe: Id<FoeKind>,
    /// How many go in a volley; 1 by default.
    #[serde(default = "whole::<1>")]
    #[schemars(range(min = 1, max = 200))]
    pub count: u32,
    /// The angle from the first to the last; 90 by default.
    #[serde(default = "number::<90>")]
    #[schemars(range(min = 0, max = 360))]
    pub spread: f32,
    #[serde(flatten)]
    pub burst: Burst,
    #[serde(flatten)]
    pub rhythm: Rhythm,
    #[serde(flatten)]
    pub mount: Mount,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Script {
    /// The BulletML file.
    pub file: PatternId,
    /// What it fires where a `<bullet>` element's label does not name a kind. With a list, each
    /// element takes the next. By default, the first kind in `[bullets]`.
    #[serde(default)]
    pub bullet: List<Id<BulletKind>>,
    /// What it fires for each `<bullet label="...">` named here.
    #[serde(default)]
    #[schemars(extend("x-entries" = "unordered"))]
    pub labels: BTreeMap<String, Id<BulletKind>>,
    /// Multiplies its speeds, and so its size; 1 by default, where a speed of 1 is 60 px/s.
    /// Published patterns expect a field of 300 by 400.
    #[serde(default = "number::<1>")]
    #[schemars(range(min = 0.01, max = 100))]
    pub scale: f32,
    /// How long it rests when the pattern ends, before running it again.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub rest: f32,
    /// Lets the pattern's `top` actions move the foe, on top of its path. When the pattern rests
    /// or the foe leaves the field, it flies back before the pattern runs again.
    #[serde(default)]
    pub steers: bool,
    #[serde(flatten)]
    pub mount: Mount,
    /// Its index in [`Plan::palettes`](super::Plan::palettes).
    #[serde(skip)]
    pub palette: u16,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct BulletKind {
    /// The hitbox.
    pub size: Size,
    /// Passes through ships, as for the unseen bullets that some patterns fire others from.
    #[serde(default)]
    pub harmless: bool,
    #[serde(flatten)]
    pub figure: Figure,
}

impl Named for BulletKind {
    const TABLE: &'static str = "bullets";
}
