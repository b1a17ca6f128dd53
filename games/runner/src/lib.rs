//! Runner: a meadow to play in or, where the mode has a `[race]`, an endless course.
//!
//! Everyone who runs is a `Figure` in one list, moved by one loop and drawn by another. They
//! differ only in their `Mind`, which sets the controls that buttons set for the player. So a
//! new kind of runner is a new mind, and changes neither loop.
//!
//! Places along the way are `f64`, which stays exact to a millionth of a pixel after days of
//! running. They become `f32` only once the camera's place has been taken from them.

mod course;
mod draw;
mod figure;
mod mind;
mod race;
mod rules;
mod surveyor;

use ferrocade_engine::{
    Body, Buttons, Cues, Dice, Frame, Game, Loader, Outline, Pads, Setup, State, Status, Trigger,
};
use serde::{Deserialize, Serialize};

use figure::{Figure, Stride};
use mind::Surroundings;
use race::Race;
pub use rules::Rules;

const JUMP: Buttons = Buttons::from_bits(Buttons::FIRE.bits() | Buttons::UP.bits());

/// A game of Runner in progress.
#[derive(Clone, Serialize, Deserialize)]
pub struct Runner {
    /// Last tick's buttons, which tell a press from a hold.
    held: Buttons,
    /// In the mode file's order.
    runners: Vec<Figure>,
    /// Decides when wanderers jump.
    whims: Dice,
    race: Option<Race>,
}

impl Game for Runner {
    const NAME: &'static str = "runner";
    type Rules = Rules;

    fn prepare(rules: &mut Rules, loader: &mut Loader) -> Outline {
        rules.finish(loader);
        let stand_ins = rules.runners.iter().filter(|entrant| entrant.stand_in).count();
        Outline {
            sections: rules.race.as_ref().map(rules::Race::sections).unwrap_or_default(),
            ghosts: stand_ins as u8,
            trigger: Trigger::Jump,
            ..Outline::new(rules.field)
        }
    }

    fn new(rules: &Rules, setup: Setup) -> Self {
        let race = rules.race.as_ref().map(|race| Race::new(rules, race, setup));
        let camera = race.as_ref().map_or(0.0, |race| race.camera);
        let enter = |entrant: &rules::Entrant| Figure {
            faces_left: entrant.mind.starts_leftward(),
            ..Figure::standing(camera + f64::from(entrant.x), rules.ground)
        };
        Self {
            held: Buttons::NONE,
            runners: rules.runners.iter().map(enter).collect(),
            whims: Dice::new(setup.seed, "whims"),
            race,
        }
    }

    fn tick(&mut self, rules: &Rules, pads: Pads, cues: &mut Cues) {
        // Buttons first, so that a shadow leaves the ground in the same tick as the player.
        self.apply_buttons(rules, pads.held[0]);
        self.advance_runners(rules, cues);
        if let (Some(race), Some(terms)) = (&mut self.race, &rules.race) {
            race.judge(rules, terms, &mut self.runners, pads.unharmed, cues);
        }
    }

    fn draw(&self, rules: &Rules, frame: &mut Frame) {
        draw::draw(self, rules, frame);
    }

    fn status(&self, rules: &Rules) -> Status {
        let at_play = Status { lives: 1, music: rules.music, ..Status::default() };
        let (Some(race), Some(terms)) = (&self.race, &rules.race) else {
            return at_play;
        };
        let racing = Status {
            score: race.score(),
            hits: race.hits,
            section: race.leg,
            music: terms.legs[usize::from(race.leg)].music.or(rules.music),
            ..at_play
        };
        if race.is_lost {
            Status { state: State::Over, lives: 0, music: None, ..racing }
        } else {
            racing
        }
    }

    fn bodies<'r>(&self, rules: &'r Rules, mut each: impl FnMut(Body<'r>)) {
        for (runner, entrant) in self.runners.iter().zip(&rules.runners) {
            each(entrant.mind.role().body(&entrant.name, runner.hitbox(rules, self.camera())));
        }
        if let Some(race) = &self.race {
            race.course.bodies(race.camera, each);
        }
    }
}

impl Runner {
    /// The place along the way that is at the field's left edge.
    fn camera(&self) -> f64 {
        self.race.as_ref().map_or(0.0, |race| race.camera)
    }

    fn apply_buttons(&mut self, rules: &Rules, held: Buttons) {
        let pressed = self.held.update(held);
        let player = &mut self.runners[rules.player];
        let (effort, is_scrambling) = match (&self.race, &rules.race) {
            (Some(race), Some(terms)) => (race.effort(terms), race.is_in_gap()),
            _ => (held.direction().x, false),
        };
        player.effort = effort;
        player.work_legs(&rules.jump, pressed.has(JUMP), held.has(JUMP) || is_scrambling);
    }

    fn advance_runners(&mut self, rules: &Rules, cues: &mut Cues) {
        let (camera, race) = (self.camera(), self.race.as_ref());
        let slide = race.map(Race::slide).unwrap_or_default();
        for (index, entrant) in rules.runners.iter().enumerate() {
            let mut runner = self.runners[index];
            let around = Surroundings { rules, runners: &self.runners, race };
            entrant.mind.steer(&mut runner, entrant, &around, &mut self.whims);
            let stride = runner.advance(rules, entrant, race.map(|race| &race.course));
            entrant.mind.confine(&mut runner, &around);
            self.runners[index] = runner;

            let effect = match stride {
                Some(Stride::Jump) => entrant.on_jump,
                Some(Stride::Landing) => entrant.on_land,
                Some(Stride::Footfall) => entrant.on_step,
                None => None,
            };
            if effect.is_some() {
                cues.emit(effect, runner.soles(camera)).drifting(slide);
            }
        }
    }
}
