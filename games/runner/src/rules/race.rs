//! The `[race]` table of a mode file.

use ferrocade_engine::{
    ColorValue, EffectId, Loader, Look, Range, Rect, Section, Size, SongId, SpriteId, key_path,
    vec2,
};
use schemars::JsonSchema;
use serde::Deserialize;

/// An endless race. It scores a point for each metre, and more for coins and gems.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Race {
    /// How many pixels make a metre.
    #[schemars(range(min = 1, max = 1_000))]
    pub metre: f32,
    /// The speed that the race climbs to.
    #[schemars(range(min = 60, max = 3_000))]
    pub top_speed: f32,
    /// How many metres the climb takes.
    #[schemars(range(min = 1))]
    pub climb: f32,
    /// Seconds of empty track at the start.
    #[schemars(range(min = 0, max = 60))]
    pub run_up: f32,
    /// Seconds of empty track before each stretch: at the start, and at the top of the climb.
    #[schemars(inner(range(min = 0, max = 60)))]
    pub rest: [f32; 2],
    /// The parts of the race, in order. Practice can start from any of them.
    #[schemars(length(min = 1, max = 100))]
    pub legs: Vec<Leg>,
    /// What the course is made of. The next is picked at random, and none comes twice running.
    #[schemars(length(min = 1, max = 500))]
    pub stretches: Vec<Stretch>,
    /// What stands in the way, and can be run along.
    pub crates: Crates,
    /// The common prize.
    pub coin: Prize,
    /// The rare one.
    pub gem: Prize,
    /// The burst of speed that prizes give.
    pub surge: Surge,
    /// Running into a crate.
    pub crash: Mishap,
    /// Falling down a gap.
    pub fall: Mishap,
    /// What follows either of those.
    pub stumble: Stumble,
    /// How runners with the `chase` mind hunt the player.
    pub shadow: Shadow,
    /// The runner to beat.
    pub pacer: Option<Pacer>,
    /// The effect of the race ending, besides that of the catch.
    pub on_game_over: Option<EffectId>,
    /// How the track looks.
    #[serde(default)]
    #[schemars(extend("x-cosmetic" = true))]
    pub track: Track,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Leg {
    /// What `--section` calls it.
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub name: String,
    /// What menus call it.
    #[schemars(extend("x-cosmetic" = true))]
    pub title: String,
    /// The metre that it begins at. The first begins at 0.
    #[schemars(range(min = 0))]
    pub from: f32,
    /// Its music, in place of the mode's.
    pub music: Option<SongId>,
    /// The effect of reaching it.
    pub on_reach: Option<EffectId>,
    /// What stands between the backdrop and the track, furthest first.
    #[serde(default)]
    #[schemars(length(max = 8))]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub scenery: Vec<Scenery>,
}

/// A picture that repeats for as long as a leg lasts. It rolls in and out with the land, so its
/// sides should be clear.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Scenery {
    /// The picture, which stands at the runners' feet.
    pub sprite: SpriteId,
    /// How far it moves for each pixel run.
    #[schemars(range(min = 0.01, max = 1))]
    pub parallax: f32,
    /// From the left of one to the left of the next.
    #[schemars(range(min = 50, max = 100_000))]
    pub pitch: f32,
    /// Has its own light, which dusk does not dim.
    #[serde(default)]
    pub glows: bool,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Stretch {
    /// The metre that it starts to appear at.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub from: f32,
    /// The metre that it stops appearing at.
    pub until: Option<f32>,
    /// The way through it.
    #[schemars(length(min = 1, max = 32))]
    pub moves: Vec<Move>,
}

/// A run and then a jump. What is in the way is fitted to the jump, so it suits every speed.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Move {
    /// Seconds of running before the jump.
    #[schemars(range(min = 0, max = 5))]
    pub run: Range<f32>,
    /// How many coins lie along the run.
    #[schemars(range(max = 30))]
    pub trail: u32,
    /// How long the button is held. Without it there is no jump, and she runs off any platform.
    #[schemars(range(max = 600))]
    pub hold_ticks: u32,
    /// The heights of stacks of crates, side by side under the jump.
    #[schemars(length(max = 16), inner(range(max = 16)))]
    pub crates: Vec<u32>,
    /// The share of the jump that is over a gap.
    #[schemars(range(min = 0, max = 0.9))]
    pub gap: f32,
    /// Hangs a crate from a balloon, so that a higher jump hits it.
    pub overhead: bool,
    /// Lands on a platform this many crates high, which lasts for the next move's run.
    #[schemars(range(max = 16))]
    pub onto: u32,
    /// How many coins trace the jump.
    #[schemars(range(max = 30))]
    pub coins: u32,
    /// Puts a gem where her head is at the top of the jump.
    pub gem: bool,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Crates {
    /// The hitbox of one.
    pub size: Size,
    /// The room between the top of a jump and a crate that hangs over it.
    #[schemars(range(min = 0, max = 1_000))]
    pub headroom: f32,
    /// What such a crate hangs from.
    pub balloon: Option<SpriteId>,
    /// The effect of breaking one.
    pub on_smash: Option<EffectId>,
    #[serde(flatten)]
    pub look: Look,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Prize {
    /// The hitbox.
    pub size: Size,
    /// What it scores.
    #[schemars(range(max = 1_000_000))]
    pub points: u32,
    /// How much of the surge it fills.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub surge: f32,
    /// How many pixels it wins back from the shadow.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub lead: f32,
    /// The effect of taking it.
    pub on_collect: Option<EffectId>,
    #[serde(flatten)]
    pub look: Look,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Surge {
    /// How much a full surge adds to the player's pace.
    #[schemars(range(min = 0, max = 1))]
    pub pace: f32,
    /// How long a full one takes to drain.
    #[schemars(range(min = 0.1))]
    pub seconds: f32,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Mishap {
    /// How many pixels the shadow gains.
    #[schemars(range(min = 0))]
    pub cost: f32,
    /// The effect of it.
    pub on_happen: Option<EffectId>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Stumble {
    /// How long it lasts.
    pub ticks: u32,
    /// Multiplies the player's pace meanwhile.
    #[schemars(range(min = 0.05, max = 1))]
    pub pace: f32,
    /// For this long after one crate breaks, the next costs nothing.
    pub grace_ticks: u32,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Shadow {
    /// The most room that she leaves the player: at the start, and at the top of the climb.
    #[schemars(inner(range(min = 1, max = 1_000)))]
    pub lead: [f32; 2],
    /// How fast she falls back after gaining.
    #[schemars(range(min = 0))]
    pub recovery: f32,
    /// A picture of the darkness at her back. It repeats from top to bottom.
    pub gloom: Option<SpriteId>,
    /// The effect of being caught.
    pub on_catch: Option<EffectId>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Pacer {
    /// Her name in `runners`.
    pub runner: String,
    /// Multiplies what prizes score while the player is ahead of her.
    #[schemars(range(min = 1, max = 100))]
    pub bonus: u32,
    /// The effect of passing her.
    pub on_overtake: Option<EffectId>,
    /// Her place in `runners`.
    #[serde(skip)]
    pub index: usize,
}

#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct Track {
    /// A picture that repeats along the bottom of the field, except at gaps.
    pub ground: Option<SpriteId>,
    /// A picture of where that ends at a gap's near side. It is mirrored for the far side.
    pub brink: Option<SpriteId>,
    /// A warning that stands before each gap.
    pub sign: Option<SpriteId>,
    /// Things to scatter beside the track, one to a frame.
    pub verge: Option<SpriteId>,
    /// Colours laid over the top and the bottom of the scenery, more and more as the race climbs.
    /// The ground takes a little of the first.
    pub dusk: Option<[ColorValue; 2]>,
    /// A picture that appears at the top of the sky as dusk falls.
    pub stars: Option<SpriteId>,
}

impl Crates {
    /// The hitbox of each crate in a stack.
    pub fn each_in(&self, stack: Rect) -> impl Iterator<Item = Rect> {
        let rows = 0..(stack.size.y / self.size.y).round() as u32;
        rows.map(move |row| Rect::new(stack.at + vec2(0.0, row as f32 * self.size.y), self.size))
    }
}

impl Race {
    pub fn metres(&self, pixels: f64) -> f32 {
        (pixels / f64::from(self.metre)) as f32
    }

    pub fn pixels(&self, metres: f32) -> f64 {
        f64::from(metres) * f64::from(self.metre)
    }

    /// A number that goes from one value to another over the climb, at a place along the way.
    pub fn ramp(&self, [first, last]: [f32; 2], x: f64) -> f32 {
        first + (last - first) * (x as f32 / (self.climb * self.metre)).clamp(0.0, 1.0)
    }

    pub fn sections(&self) -> Vec<Section> {
        let section = |leg: &Leg| Section {
            name: leg.name.clone(),
            title: leg.title.clone(),
            is_stage: false,
        };
        self.legs.iter().map(section).collect()
    }

    /// Refuses numbers that are fine one by one, but not together.
    pub fn check(&self, speed: f32, loader: &mut Loader) {
        loader.require(
            self.top_speed >= speed,
            "race.top_speed",
            "this cannot be less than `figure.speed`",
        );
        loader.require(
            self.legs[0].from == 0.0,
            "race.legs.0.from",
            "the first leg must begin at 0",
        );
        for (index, [before, leg]) in (1..).zip(self.legs.array_windows()) {
            let key = key_path!["race", "legs", index, "from"];
            loader.require(
                before.from < leg.from,
                &key,
                "a leg must begin after the one before it",
            );
        }
        let can_start = self.stretches.iter().any(|stretch| stretch.from == 0.0);
        loader.require(
            can_start,
            "race.stretches",
            "at least one stretch must appear from metre 0",
        );
    }
}
