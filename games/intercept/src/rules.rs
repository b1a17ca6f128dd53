//! Intercept's mode file. These doc comments are also the key reference and editors' hints, and
//! the loader enforces each `range`.

use ferrocade_engine::{
    Backdrop, Buttons, ColorValue, EffectId, Loader, Look, Outline, Point, Range, Rect, Size,
    SongId, Trigger, Vec2, per_tick,
};
use schemars::JsonSchema;
use serde::Deserialize;

/// A mode of Intercept. Speeds are in pixels a second.
#[derive(Deserialize, JsonSchema)]
pub struct Rules {
    /// The field's width and height.
    pub(crate) field: Size,
    /// The music.
    pub(crate) music: Option<SongId>,
    /// What is behind the action.
    #[serde(default)]
    pub(crate) backdrop: Backdrop,
    /// The player's ship.
    pub(crate) ship: Ship,
    /// The ship's shots.
    pub(crate) laser: Laser,
    /// What there is to shoot.
    pub(crate) alien: Alien,
    /// Other kinds of alien. Each alien is of the fastest kind that its speed allows.
    #[serde(default)]
    pub(crate) breeds: Vec<Breed>,
    /// Where a rising score leads.
    #[serde(default)]
    pub(crate) sectors: Vec<Sector>,
    /// A reward for a streak of kills.
    pub(crate) combo: Option<Combo>,
    /// The lives in the corner.
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub(crate) lives: Lives,
    /// How the field changes when the game is lost.
    #[serde(default)]
    pub(crate) game_over: GameOver,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Ship {
    /// The hitbox.
    pub size: Size,
    /// Where its top-left corner starts.
    pub start: Point,
    /// How fast it moves.
    #[schemars(range(min = 0, max = 10_000))]
    pub speed: f32,
    /// How fast it moves while focus is held, which also shows the hitbox.
    #[schemars(range(min = 0, max = 10_000))]
    pub focus_speed: Option<f32>,
    /// Makes diagonals no faster than straight lines.
    #[serde(default)]
    pub even_diagonals: bool,
    /// How near the hitbox may come to the field's edges.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub margin: f32,
    /// Lives, counting the one in play.
    #[schemars(range(min = 1, max = 99))]
    pub lives: u32,
    /// How long aliens pass through it after a hit.
    #[serde(default)]
    pub grace_ticks: u32,
    /// The effect of being hit.
    pub on_hit: Option<EffectId>,
    #[serde(flatten)]
    pub look: Look,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Laser {
    /// The hitbox.
    pub size: Size,
    /// How fast it flies.
    #[schemars(range(min = 1, max = 10_000))]
    pub speed: f32,
    /// How many can be in flight.
    #[schemars(range(min = 1, max = 1_000))]
    pub most: u32,
    /// Held fire shoots this often. Without it, each press shoots once.
    #[schemars(range(min = 1))]
    pub repeat_ticks: Option<u32>,
    /// The effect of firing.
    pub on_fire: Option<EffectId>,
    #[serde(flatten)]
    pub look: Look,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Alien {
    /// The hitbox.
    pub size: Size,
    /// How many there are at once.
    #[schemars(range(max = 5_000))]
    pub count: u32,
    /// How fast each flies.
    #[schemars(range(min = 1, max = 10_000))]
    pub speed: Range<f32>,
    /// Each starts up to this far beyond the right edge.
    #[schemars(range(min = 0))]
    pub spread: f32,
    /// New ones are this much faster for each point scored.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub haste_per_point: f32,
    /// The most speed that the score can add.
    #[serde(default)]
    #[schemars(range(min = 0, max = 10_000))]
    pub most_haste: f32,
    /// What a kill scores.
    pub points: u32,
    /// The effect of a kill.
    pub on_death: Option<EffectId>,
    #[serde(flatten)]
    pub look: Look,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Breed {
    /// The least speed that it flies at.
    pub from: u32,
    /// Crosses the field towards another height, instead of flying level.
    #[serde(default)]
    pub slants: bool,
    /// Shown at the edge until it enters. To leave time, it starts a whole `spread` further out.
    pub warning: Option<Look>,
    #[serde(flatten)]
    pub look: Look,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Sector {
    /// The score that it begins at.
    pub from: u64,
    /// Takes the place of `alien.most_haste`.
    #[schemars(range(min = 0, max = 10_000))]
    pub most_haste: f32,
    /// Its music, in place of the mode's.
    pub music: Option<SongId>,
    /// What is behind the action.
    pub backdrop: Backdrop,
    /// The effect of reaching it.
    pub on_reach: Option<EffectId>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Combo {
    /// How many kills, with no hit taken, come before the one that pays.
    #[schemars(range(max = 20))]
    pub after: u32,
    /// What that kill scores instead.
    pub points: u32,
    /// The effect of that kill.
    pub on_combo: Option<EffectId>,
    /// The colour of the lights that count the streak.
    #[serde(default)]
    pub color: ColorValue,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Lives {
    /// The top-left corner of the first.
    pub at: Point,
    /// The size of each.
    pub size: Size,
    /// From the left of one to the left of the next.
    pub pitch: f32,
    #[serde(flatten)]
    pub look: Look,
}

#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct GameOver {
    /// A colour laid over the backdrop.
    pub backdrop: Option<ColorValue>,
    /// The ship's colour.
    pub ship: Option<ColorValue>,
}

impl Rules {
    /// Where the ship may fly.
    pub(crate) fn airspace(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.field).grown(-self.ship.margin)
    }

    pub(crate) fn breed(&self, step: Vec2) -> Option<&Breed> {
        self.breeds.iter().filter(|it| per_tick(it.from as f32) <= -step.x).max_by_key(|it| it.from)
    }

    pub(crate) fn sector(&self, score: u64) -> Option<&Sector> {
        self.sectors.iter().filter(|it| it.from <= score).max_by_key(|it| it.from)
    }

    /// What the cabinet needs to know.
    pub(crate) fn outline(&self) -> Outline {
        Outline {
            trigger: if self.laser.repeat_ticks.is_some() { Trigger::Hold } else { Trigger::Press },
            extra_buttons: self.ship.focus_speed.map_or(Buttons::NONE, |_| Buttons::FOCUS),
            ..Outline::new(self.field)
        }
    }

    /// Refuses numbers that are fine one by one, but not together.
    pub(crate) fn check(&self, loader: &mut Loader) {
        let (ship, airspace) = (self.ship.opening_hitbox(), self.airspace());
        let ship_fits = ship.size.cmple(airspace.size).all() && ship.kept_inside(airspace) == ship;
        loader.require(ship_fits, "ship.start", "the ship must start wholly inside the field");
        loader.require(
            self.alien.size.y <= self.field.y,
            "alien.size",
            "an alien cannot be taller than the field",
        );
    }
}

impl Ship {
    pub fn opening_hitbox(&self) -> Rect {
        Rect::new(self.start, self.size)
    }
}
