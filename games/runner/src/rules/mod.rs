//! Runner's mode file. These doc comments are also the key reference and editors' hints, and
//! the loader enforces each `range`.

mod race;

use ferrocade_engine::{
    Backdrop, EffectId, KeyPath, Loader, Look, Size, SongId, SpriteId, key_path,
};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::mind::Mind;
use crate::surveyor;
pub(crate) use race::{Mishap, Move, Race};

/// A mode of Runner. Speeds are in pixels a second.
#[derive(Deserialize, JsonSchema)]
pub struct Rules {
    /// The field's width and height.
    pub(crate) field: Size,
    /// The y that feet stand at.
    #[schemars(range(min = 0, max = 4_096))]
    pub(crate) ground: f32,
    /// The music.
    pub(crate) music: Option<SongId>,
    /// The scenery. Its layers scroll with the race, and otherwise stand still.
    #[serde(default)]
    pub(crate) backdrop: Backdrop,
    /// What all runners have in common.
    pub(crate) figure: Physique,
    /// How they all jump.
    pub(crate) jump: Jump,
    /// Everyone who runs, in the order that they move and are drawn.
    #[schemars(length(min = 1, max = 200))]
    pub(crate) runners: Vec<Entrant>,
    /// Makes it an endless race. Without it, the field is a playground with nothing to lose.
    pub(crate) race: Option<Race>,
    /// The player's place in `runners`.
    #[serde(skip)]
    pub(crate) player: usize,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Physique {
    /// The hitbox, which is centred on a runner's x.
    pub size: Size,
    /// How fast she runs at a pace of 1. A race starts at this speed.
    #[schemars(range(min = 60, max = 3_000))]
    pub speed: f32,
    /// How many of her sprite's frames, from the first, are the run cycle.
    #[schemars(range(min = 1, max = 256))]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub run_frames: u32,
    /// How long each of those lasts at that speed.
    #[schemars(range(min = 0.01, max = 10))]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub frame_seconds: f32,
    /// The frame for standing, counted from 0.
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub standing_frame: u32,
    /// The frame for being in the air.
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub air_frame: u32,
    /// The frame for coming down, if that looks different.
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub falling_frame: Option<u32>,
    /// The frame for stumbling.
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub stumbling_frame: Option<u32>,
    /// A patch of shade for the ground beneath her.
    pub footing: Option<SpriteId>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Jump {
    /// How fast she leaves the ground.
    #[schemars(range(min = 1, max = 3_000))]
    pub speed: f32,
    /// In pixels a second, each second.
    #[schemars(range(min = 300, max = 50_000))]
    pub gravity: f32,
    /// Gravity while she rises with the button let go, so that a tap is a hop.
    #[schemars(range(min = 300, max = 50_000))]
    pub release_gravity: Option<f32>,
    /// A press this long before she lands still jumps.
    #[serde(default)]
    #[schemars(range(max = 60))]
    pub buffer_ticks: u32,
    /// So does a press this long after she has run off an edge.
    #[serde(default)]
    #[schemars(range(max = 60))]
    pub coyote_ticks: u32,
    /// She steps up on to an edge that she misses by no more than this.
    #[serde(default)]
    #[schemars(range(min = 0, max = 200))]
    pub ledge: f32,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Entrant {
    /// What her body is called, and what others name to follow her.
    #[schemars(length(min = 1, max = 40))]
    pub name: String,
    /// Where on the field she starts.
    pub x: f32,
    /// Multiplies her speed.
    #[schemars(range(min = 0.05, max = 10))]
    pub pace: f32,
    /// Who decides where she goes.
    pub mind: Mind,
    /// Gives her place in the picture to one of the player's best runs, once there is one.
    #[serde(default)]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub stand_in: bool,
    /// A word over her head. A stand-in has it only while she is a best run.
    #[serde(default)]
    #[schemars(length(max = 20))]
    #[schemars(extend("x-cosmetic-since" = 2))]
    pub label: String,
    /// The effect of leaving the ground.
    pub on_jump: Option<EffectId>,
    /// The effect of landing.
    pub on_land: Option<EffectId>,
    /// The effect of each footfall.
    pub on_step: Option<EffectId>,
    #[serde(flatten)]
    pub look: Look,
    /// The place in `runners` of whoever she has her eye on.
    #[serde(skip)]
    pub leader: usize,
}

impl Rules {
    /// How fast a pace of 1 is, at a place along the way.
    pub(crate) fn speed_at(&self, x: f64) -> f32 {
        let speed = self.figure.speed;
        self.race.as_ref().map_or(speed, |race| race.ramp([speed, race.top_speed], x))
    }

    /// Finds the runners that names stand for, and refuses what does not fit together.
    pub(crate) fn finish(&mut self, loader: &mut Loader) {
        loader.require(self.ground < self.field.y, "ground", "the ground must be inside the field");
        let is_default = self.jump.release_gravity == Some(self.jump.gravity);
        loader.mark_default(is_default, "jump.release_gravity");
        let players: Vec<_> = self.places_of(|entrant| entrant.mind.is_solid()).collect();
        loader.require(
            players.len() == 1,
            "runners",
            "exactly one runner must have the `player` mind",
        );
        self.player = players.first().copied().unwrap_or(0);

        for index in 0..self.runners.len() {
            self.runners[index].leader = self.check_mind(index, loader);
        }
        if let Some(pacer) = self.race.as_ref().and_then(|race| race.pacer.as_ref()) {
            let index = self.place_of(&pacer.runner, &key_path!["race", "pacer", "runner"], loader);
            self.race
                .iter_mut()
                .flat_map(|race| &mut race.pacer)
                .for_each(|pacer| pacer.index = index);
        }
        if let Some(race) = &self.race {
            let has_shadow = self.runners.iter().any(|entrant| matches!(entrant.mind, Mind::Chase));
            loader.require(
                has_shadow,
                "runners",
                "a race needs a runner with the `chase` mind, or it never ends",
            );
            race.check(self.figure.speed, loader);
            surveyor::check(self, race, loader);
        }
    }

    /// Checks that a runner's mind suits the mode, and returns her leader's place.
    fn check_mind(&self, index: usize, loader: &mut Loader) -> usize {
        let key = key_path!["runners", index, "mind"];
        match (&self.runners[index].mind, &self.race) {
            (Mind::Follow { leader, .. }, _) => {
                let place = self.place_of(leader, &key.join("follow").join("leader"), loader);
                let is_herself = self.runners[index].name.eq_ignore_ascii_case(leader);
                loader.require(!is_herself, &key, "a runner cannot follow herself");
                return place;
            }
            (Mind::Race { .. } | Mind::Chase, None) => {
                loader.refuse(&key, "this mind needs a `[race]`")
            }
            (Mind::Wander { .. } | Mind::Player { within: Some(_) }, Some(_)) => {
                loader.refuse(
                    &key,
                    "this keeps her in one place, and the race would leave her behind",
                );
            }
            _ => {}
        }
        self.player
    }

    /// The place in `runners` of the only one with the name that is written at a key.
    fn place_of(&self, name: &str, key: &KeyPath, loader: &mut Loader) -> usize {
        let places: Vec<_> =
            self.places_of(|entrant| entrant.name.eq_ignore_ascii_case(name)).collect();
        match places[..] {
            [] => loader.refuse_name(key, self.runners.iter().map(|entrant| entrant.name.as_str())),
            [_] => {}
            _ => loader.refuse(key, "several runners have this name; give one a name of her own"),
        }
        places.first().copied().unwrap_or(0)
    }

    fn places_of(&self, matches: impl Fn(&Entrant) -> bool) -> impl Iterator<Item = usize> {
        (0..self.runners.len()).filter(move |&index| matches(&self.runners[index]))
    }
}
