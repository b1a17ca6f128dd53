//! A scrolling shooter made wholly of data. Squadron and Drones are both this game, and so is any
//! stage that someone makes; `docs/shmup.md` is the guide to the format.
//!
//! - `rules/` is the mode file as structs, and the plan that is worked out from it on loading.
//! - The files beside this one are the state, a noun each, with what a tick does to that noun.
//! - `draw/` turns the state into a picture, and can change nothing.
//!
//! The stage's timeline sends out waves and bosses; those put foes on the field; foes follow
//! paths and work their guns; guns fill the barrage. A boss is a foe whose breed changes with each
//! phase, and a part is a foe that is fixed to another, so hitting, arming and drawing are each
//! written once. Things refer to one another by serial number, and every pool stays in that order.

mod beam;
mod bomb;
mod boss;
mod bullet;
mod compass;
mod draw;
mod easing;
mod flight;
mod foe;
mod gun;
mod pickup;
mod radar;
mod rules;
mod score;
mod ship;
mod shot;
mod stage;
mod wave;
mod wreck;

use ferrocade_bulletml::{Barrage, Rand};
use ferrocade_engine::mode::{FileType, Migration};
use ferrocade_engine::{
    Body, Cues, Dice, Frame, Game, Id, Loader, Outline, Pads, Pool, Rect, Role, Setup, State,
    Status,
};
use serde::{Deserialize, Serialize};

use crate::bomb::{Blast, Missile};
use crate::boss::Fight;
use crate::foe::Foe;
use crate::gun::Barrel;
use crate::pickup::Pickup;
use crate::radar::Radar;
use crate::rules::Difficulty;
pub use crate::rules::Rules;
use crate::score::Score;
use crate::ship::Ship;
use crate::shot::Shot;
use crate::stage::Progress;
use crate::wave::Sortie;

const MAX_WAVES: u32 = 256;
const MAX_BLASTS: u32 = 64;
const MAX_MISSILES: u32 = 8;
const GUNS_PER_FOE: u32 = 4;

/// A shmup in progress.
#[derive(Serialize, Deserialize)]
pub struct Shmup {
    /// The tick being played. Timers are the tick that something happened, compared with this.
    now: u32,
    state: State,
    difficulty: Id<Difficulty>,
    /// The last number given to a foe or a wave.
    serial: u32,
    progress: Progress,
    fight: Option<Fight>,
    score: Score,
    ships: Pool<Ship>,
    shots: Pool<Shot>,
    missiles: Pool<Missile>,
    blasts: Pool<Blast>,
    sorties: Pool<Sortie>,
    foes: Pool<Foe>,
    barrels: Pool<Barrel>,
    /// How many of the barrels are running patterns.
    scripts: u32,
    /// How many of them are warning or burning.
    lit: u32,
    barrage: Barrage,
    pickups: Pool<Pickup>,
    /// Rolls for all that depends on how the game is played. Waves have dice of their own.
    dice: Dice,
    #[serde(skip)]
    radar: Radar,
}

impl Game for Shmup {
    const NAME: &'static str = "shmup";
    const REVISION: u32 = 3;
    const MIGRATIONS: &'static [Migration] = &[rules::SMALL_DEFAULT_CAPS];
    const FILE_TYPES: &'static [FileType] = &[rules::PATTERN_FILES];
    type Rules = Rules;

    fn prepare(rules: &mut Rules, loader: &mut Loader) -> Outline {
        rules.prepare(loader)
    }

    fn new(rules: &Rules, setup: Setup) -> Self {
        let start = rules.plan.starts[usize::from(setup.section)];
        let wave_seed = rules.wave_seed.map_or(setup.seed, u64::from);
        let (limits, reserves) = (rules.most.get_limits(), rules.most.get_reserves());
        let mut game = Self {
            now: 0,
            state: State::Playing,
            difficulty: Id::from_index(setup.difficulty.into()),
            serial: 0,
            progress: Progress::new(rules, start.stage, wave_seed, 0),
            fight: None,
            score: Score::default(),
            ships: Pool::new(setup.players.into()),
            shots: Pool::with_reserve(limits.shots, reserves.shots),
            missiles: Pool::new(MAX_MISSILES),
            blasts: Pool::new(MAX_BLASTS),
            sorties: Pool::new(MAX_WAVES),
            foes: Pool::with_reserve(limits.foes, reserves.foes),
            barrels: Pool::with_reserve(limits.foes * GUNS_PER_FOE, reserves.foes * GUNS_PER_FOE),
            scripts: 0,
            lit: 0,
            barrage: Barrage::new(limits.bullets, Rand::Seeded(setup.seed)),
            pickups: Pool::with_reserve(limits.pickups, reserves.pickups),
            dice: Dice::new(setup.seed, "play"),
            radar: Radar::default(),
        };
        game.launch_ships(rules, setup.players);
        if let Some((step, phase)) = start.fight {
            game.skip_to_fight(rules, step, phase);
        }
        game
    }

    fn tick(&mut self, rules: &Rules, pads: Pads, cues: &mut Cues) {
        self.now += 1;
        self.work_weapons(rules, pads, cues);
        self.advance_stage(rules, cues);
        self.release_waves(rules);

        // Collide, then move: a hit uses the positions that the player has just seen.
        self.resolve_missiles(rules, cues);
        self.resolve_shots(rules, cues);
        self.resolve_blasts(rules);
        self.resolve_ship_hits(rules, pads.unharmed, cues);
        self.collect_pickups(rules, cues);
        self.advance_fight(rules, cues);
        self.clear_wrecks(rules, cues);

        self.steer_ships(rules);
        self.move_shots(rules);
        self.move_foes(rules, cues);
        self.work_guns(rules, cues);
        self.move_bullets(rules, cues);
        self.move_pickups(rules);

        self.settle_score(rules, cues);
        self.settle_lives(rules, cues);
        self.settle_stage(rules, cues);
    }

    fn draw(&self, rules: &Rules, frame: &mut Frame) {
        draw::draw(self, rules, frame);
    }

    fn clock(&self, rules: &Rules) -> Option<u32> {
        Some(self.progress.clock(rules))
    }

    fn status(&self, rules: &Rules) -> Status {
        Status {
            state: self.state,
            score: self.score.points,
            lives: self.ships.iter().map(|ship| ship.lives).sum(),
            hits: self.score.hits,
            section: self
                .fight
                .as_ref()
                .map_or(self.progress.course(rules).section, Fight::section),
            music: self.music().filter(|_| self.state != State::Over),
        }
    }

    fn bodies<'r>(&self, rules: &'r Rules, mut each: impl FnMut(Body<'r>)) {
        for ship in self.ships.iter().filter(|ship| ship.is_present()) {
            each(Role::Player.body("ship", ship.hitbox));
        }
        for shot in &self.shots {
            each(Role::Shot.body(rules.shots.name(shot.kind), shot.hitbox));
        }
        self.missiles.iter().for_each(|missile| each(Role::Shot.body("missile", missile.hitbox)));
        for blast in &self.blasts {
            let square = Rect::around(blast.at, [2.0 * blast.radius(rules, self.now as f32); 2]);
            each(Role::Other.body("blast", square));
        }
        for foe in &self.foes {
            each(Role::Foe.body(&rules.plan.breeds[foe.breed as usize].name, foe.hitbox()));
        }
        for pickup in &self.pickups {
            each(Role::Pickup.body(rules.pickups.name(pickup.kind), pickup.hitbox));
        }
        for ray in self.rays(rules).filter(|ray| ray.is_burning) {
            ray.squares(rules.bounds()).for_each(|square| each(Role::Bullet.body("beam", square)));
        }
        self.barrage.bullets().for_each(|bullet| {
            let id = rules.kind_of(&bullet);
            let kind = &rules.bullets[id];
            let role = if kind.harmless { Role::Other } else { Role::Bullet };
            let hitbox = Rect::around(bullet.position.as_vec2(), kind.size);
            each(role.body(rules.bullets.name(id), hitbox));
        });
    }
}

/// The route solver copies the state for every move that it tries, and a derived `clone_from`
/// would allocate every pool afresh.
macro_rules! clone_by_field {
    ($($field:ident),*) => {
        impl Clone for Shmup {
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone()),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}
clone_by_field!(
    now, state, difficulty, serial, progress, fight, score, ships, shots, missiles, blasts,
    sorties, foes, barrels, scripts, lit, barrage, pickups, dice, radar
);

impl Shmup {
    fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }
}
