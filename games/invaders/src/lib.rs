//! Invaders: hold the ground against a swarm that marches faster as it thins.
//!
//! `rules/` is the mode file, and `draw/` the picture. Every other file is one of the game's
//! nouns, with its state and what a tick does to it. `classic` and `arcade` run this same code:
//! divers, pods and chains are simply absent from a mode that does not mention them.

mod bomb;
mod cannon;
mod diver;
mod draw;
mod pod;
mod rules;
mod saucer;
mod score;
mod shield;
mod shot;
mod stencil;
mod swarm;
mod wave;

use ferrocade_engine::{
    Body, Buttons, Cues, Dice, Face, Frame, Game, Loader, Outline, Pads, Pool, Role, Section,
    Setup, State, Status, Trigger,
};
use serde::{Deserialize, Serialize};

use crate::bomb::Bombs;
use crate::cannon::Cannon;
use crate::pod::Pod;
pub use crate::rules::Rules;
use crate::saucer::Saucers;
use crate::score::Score;
use crate::shield::Shields;
use crate::shot::Shot;
use crate::swarm::Swarm;
use crate::wave::{Phase, Wave};

/// Beyond this many falling at once, no more pods are dropped.
const MOST_PODS: u32 = 32;

/// A game of Invaders in progress.
#[derive(Clone, Serialize, Deserialize)]
pub struct Invaders {
    /// Ticks of action: it stands still while a death freezes the field. Timers are the tick
    /// that something happened, compared with this.
    now: u32,
    wave: Wave,
    swarm: Swarm,
    cannons: Vec<Cannon>,
    shots: Vec<Shot>,
    bombs: Bombs,
    shields: Shields,
    saucers: Saucers,
    pods: Pool<Pod>,
    /// Decides which alien dives next.
    dive_dice: Dice,
    score: Score,
    lives: u32,
    hits: u32,
    is_over: bool,
}

impl Game for Invaders {
    const NAME: &'static str = "invaders";
    type Rules = Rules;

    fn prepare(rules: &mut Rules, loader: &mut Loader) -> Outline {
        rules.lay_out_formations(loader);
        rules.check(loader);
        let section = |(number, wave): (u32, &rules::Wave)| Section {
            name: format!("wave{number}"),
            title: match wave.title.as_str() {
                "" => format!("Wave {number}"),
                title => ferrocade_engine::printable(title),
            },
            is_stage: true,
        };
        Outline {
            players: 1 + u8::from(rules.co_op.is_some()),
            sections: (1..).zip(&rules.waves).map(section).collect(),
            face: Face::Pixel,
            trigger: rules.shot.repeat_ticks.map_or(Trigger::Press, |_| Trigger::Hold),
            extra_buttons: rules.cannon.focus_speed.map_or(Buttons::NONE, |_| Buttons::FOCUS),
            ..Outline::new(rules.field)
        }
    }

    fn new(rules: &Rules, setup: Setup) -> Self {
        let co_op = rules.co_op.as_ref().filter(|_| setup.players > 1);
        let mut game = Self {
            now: 0,
            wave: Wave::default(),
            swarm: Swarm::default(),
            cannons: match co_op {
                Some(co_op) => [-co_op.apart, co_op.apart].map(|x| Cannon::new(rules, x)).into(),
                None => vec![Cannon::new(rules, 0.0)],
            },
            shots: Vec::new(),
            bombs: Bombs::new(setup.seed),
            shields: Shields::default(),
            saucers: Saucers::default(),
            pods: Pool::new(MOST_PODS),
            dive_dice: Dice::new(setup.seed, "divers"),
            score: Score::default(),
            lives: rules.cannon.lives + co_op.map_or(0, |co_op| co_op.lives),
            hits: 0,
            is_over: false,
        };
        game.begin_wave(rules, u32::from(setup.section) + 1);
        game
    }

    fn tick(&mut self, rules: &Rules, pads: Pads, cues: &mut Cues) {
        let was_frozen = self.is_frozen(rules);
        self.replace_cannons(rules, pads, cues);
        if was_frozen || self.is_over {
            return;
        }
        self.now += 1;
        self.steer(rules, pads);
        self.fire(rules, pads, cues);
        if self.wave.phase == Phase::Fighting {
            self.march(rules, pads.unharmed, cues);
            self.sound_march(rules, cues);
            self.send_diver(rules, cues);
            self.advance_divers(rules);
            self.drop_bomb(rules);
            self.send_saucer(rules);
            self.run_down_chain();
            self.run_down_guns();
        }
        self.advance_saucer(rules, cues);
        self.advance_bombs(rules, pads.unharmed, cues);
        // Shots before rams: when both touch a diver in one tick, the player wins.
        self.advance_shots(rules, cues);
        self.set_off_blasts(rules, cues);
        self.resolve_rams(rules, pads.unharmed, cues);
        self.advance_pods(rules, cues);
        self.advance_wave(rules, cues);
    }

    fn draw(&self, rules: &Rules, frame: &mut Frame) {
        draw::draw(self, rules, frame);
    }

    fn status(&self, rules: &Rules) -> Status {
        let (state, music) =
            if self.is_over { (State::Over, None) } else { (State::Playing, rules.music) };
        let (score, section) = (self.score.points, self.wave.index);
        Status { state, score, lives: self.lives, hits: self.hits, section, music }
    }

    fn bodies<'r>(&self, rules: &'r Rules, mut each: impl FnMut(Body<'r>)) {
        let mut body = |role: Role, name, hitbox| each(role.body(name, hitbox));
        for cannon in self.cannons.iter().filter(|cannon| cannon.is_up()) {
            body(Role::Player, "cannon", cannon.mover.hitbox);
        }
        for shot in &self.shots {
            body(Role::Shot, "shot", shot.mover.hitbox);
        }
        for alien in &self.swarm.aliens {
            body(Role::Foe, rules.aliens.name(alien.species), alien.hitbox());
        }
        if let Some(saucer) = self.saucers.flying {
            body(Role::Foe, "saucer", saucer.hitbox);
        }
        for bomb in &self.bombs.falling {
            body(Role::Bullet, "bomb", bomb.mover.hitbox);
        }
        for pod in &self.pods {
            body(Role::Pickup, rules.pods.name(pod.kind), pod.mover.hitbox);
        }
        for shield in self.shields.standing() {
            body(Role::Other, "shield", shield.bounds);
        }
    }
}
