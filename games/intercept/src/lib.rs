//! Intercept: fly left of centre, and shoot what comes from the right.
//!
//! This is the game to read first. It has three files:
//!
//! - `rules.rs` is the mode file, as a struct. Every number is there, and none is here:
//!   `classic` and `arcade` run this same code, and differ only in data.
//! - This file is the game itself: its state, and what a tick does to it.
//! - `draw.rs` turns that state into a picture, and can change nothing.
//!
//! The state is a plain value, and `tick` depends on nothing else but the rules and the buttons.
//! That is all it takes to get replays, rewind, save states and the route solver; no line below
//! mentions any of them.

mod draw;
mod rules;

use ferrocade_engine::{
    Body, Buttons, Cues, Dice, Frame, Game, Loader, Mover, Outline, Pads, Pool, Rect, Role, Setup,
    State, Status, Vec2, is_within, per_tick, vec2,
};
use serde::{Deserialize, Serialize};

pub use rules::Rules;

/// A game of Intercept in progress.
#[derive(Clone, Serialize, Deserialize)]
pub struct Intercept {
    /// The tick being played. Timers are the tick that something happened, compared with this.
    now: u32,
    /// Last tick's buttons, which tell a press from a hold.
    held: Buttons,
    ship: Mover,
    lasers: Pool<Mover>,
    aliens: Pool<Mover>,
    /// Decides where aliens enter, and how fast.
    dice: Dice,
    score: u64,
    lives: u32,
    hits: u32,
    /// Kills towards the next combo.
    streak: u32,
    fired_at: Option<u32>,
    hit_at: Option<u32>,
}

impl Game for Intercept {
    const NAME: &'static str = "intercept";
    type Rules = Rules;

    fn prepare(rules: &mut Rules, loader: &mut Loader) -> Outline {
        rules.check(loader);
        rules.outline()
    }

    fn new(rules: &Rules, setup: Setup) -> Self {
        Self {
            now: 0,
            held: Buttons::NONE,
            ship: Mover { hitbox: rules.ship.opening_hitbox(), step: Vec2::ZERO },
            lasers: Pool::new(rules.laser.most),
            aliens: Pool::new(rules.alien.count),
            dice: Dice::new(setup.seed, "aliens"),
            score: 0,
            lives: rules.ship.lives,
            hits: 0,
            streak: 0,
            fired_at: None,
            hit_at: None,
        }
    }

    fn tick(&mut self, rules: &Rules, pads: Pads, cues: &mut Cues) {
        self.now += 1;
        self.fire(rules, pads.held[0], cues);
        self.steer(rules, pads.held[0]);
        self.advance_aliens(rules);
        self.advance_lasers(rules);
        // Lasers first: when both touch an alien in one tick, the player wins.
        self.resolve_laser_hits(rules, cues);
        self.resolve_ship_hits(rules, pads.unharmed, cues);
    }

    fn draw(&self, rules: &Rules, frame: &mut Frame) {
        draw::draw(self, rules, frame);
    }

    fn status(&self, rules: &Rules) -> Status {
        let song = rules.sector(self.score).and_then(|sector| sector.music).or(rules.music);
        let (state, music) =
            if self.is_over() { (State::Over, None) } else { (State::Playing, song) };
        Status { state, score: self.score, lives: self.lives, hits: self.hits, section: 0, music }
    }

    fn bodies<'r>(&self, _: &'r Rules, mut each: impl FnMut(Body<'r>)) {
        each(Role::Player.body("ship", self.ship.hitbox));
        self.lasers.iter().for_each(|laser| each(Role::Shot.body("laser", laser.hitbox)));
        self.aliens.iter().for_each(|alien| each(Role::Foe.body("alien", alien.hitbox)));
    }
}

impl Intercept {
    fn fire(&mut self, rules: &Rules, held: Buttons, cues: &mut Cues) {
        let pressed = self.held.update(held);
        let has_reloaded = rules
            .laser
            .repeat_ticks
            .is_some_and(|ticks| !is_within(self.now, ticks, self.fired_at));
        if pressed.has(Buttons::FIRE) || (held.has(Buttons::FIRE) && has_reloaded) {
            let nose = vec2(self.ship.hitbox.right(), self.ship.hitbox.center().y);
            let hitbox = Rect::new(nose - vec2(0.0, rules.laser.size.y / 2.0), rules.laser.size);
            if self.lasers.spawn(Mover { hitbox, step: vec2(per_tick(rules.laser.speed), 0.0) }) {
                self.fired_at = Some(self.now);
                cues.emit(rules.laser.on_fire, nose);
            }
        }
    }

    fn steer(&mut self, rules: &Rules, held: Buttons) {
        let direction =
            if rules.ship.even_diagonals { held.even_direction() } else { held.direction() };
        let speed =
            rules.ship.focus_speed.filter(|_| held.has(Buttons::FOCUS)).unwrap_or(rules.ship.speed);
        let hitbox =
            self.ship.hitbox.moved(direction * per_tick(speed)).kept_inside(rules.airspace());
        self.ship.move_to(hitbox);
    }

    fn advance_aliens(&mut self, rules: &Rules) {
        // Counted first, so that a slot emptied in this tick is refilled in the next.
        let vacancies = self.aliens.vacancies();
        self.aliens.retain(|alien| alien.advance().right() > 0.0);
        for _ in 0..vacancies {
            let alien = self.roll_alien(rules);
            self.aliens.spawn(alien);
        }
    }

    fn roll_alien(&mut self, rules: &Rules) -> Mover {
        let Rules { field, alien, .. } = rules;
        let mut x = field.x + self.dice.between(0.0, alien.spread);
        let y = self.dice.between(0.0, field.y - alien.size.y);
        let most_haste = rules.sector(self.score).map_or(alien.most_haste, |it| it.most_haste);
        let haste = (self.score as f32 * alien.haste_per_point).min(most_haste);
        let mut step = vec2(-per_tick(self.dice.roll(alien.speed) + haste), 0.0);
        let breed = rules.breed(step);
        x += breed.and_then(|breed| breed.warning).map_or(0.0, |_| alien.spread);
        if breed.is_some_and(|breed| breed.slants) {
            step.y = (y - self.dice.between(0.0, field.y - alien.size.y)) * step.x / x;
        }
        Mover { hitbox: Rect::new([x, y], alien.size), step }
    }

    fn advance_lasers(&mut self, rules: &Rules) {
        self.lasers.retain(|laser| laser.advance().left() <= rules.field.x);
    }

    fn resolve_laser_hits(&mut self, rules: &Rules, cues: &mut Cues) {
        let earlier_score = self.score;
        self.lasers.retain(|laser| {
            let Some(alien) = self.aliens.take_first(|alien| alien.hitbox.overlaps(laser.hitbox))
            else {
                return true;
            };
            let at = alien.hitbox.center();
            // Each kill in a streak sounds a little higher than the last.
            cues.emit(rules.alien.on_death, at).pitched(self.streak.min(12) as f32);
            match &rules.combo {
                Some(combo) if self.streak == combo.after => {
                    cues.emit(combo.on_combo, at - vec2(0.0, alien.hitbox.size.y))
                        .showing(combo.points);
                    self.score += u64::from(combo.points);
                    self.streak = 0;
                }
                combo => {
                    self.score += u64::from(rules.alien.points);
                    self.streak += u32::from(combo.is_some());
                }
            }
            false
        });
        if let Some(sector) = rules.sector(self.score).filter(|it| it.from > earlier_score) {
            cues.emit(sector.on_reach, *rules.field / 2.0);
        }
    }

    fn resolve_ship_hits(&mut self, rules: &Rules, unharmed: bool, cues: &mut Cues) {
        let ship = self.ship.hitbox;
        while !self.has_grace(rules)
            && self.aliens.take_first(|alien| alien.hitbox.overlaps(ship)).is_some()
        {
            cues.emit(rules.ship.on_hit, ship.center());
            self.hits += 1;
            self.lives = self.lives.saturating_sub(u32::from(!unharmed));
            self.streak = 0;
            self.hit_at = Some(self.now);
        }
    }

    fn has_grace(&self, rules: &Rules) -> bool {
        is_within(self.now, rules.ship.grace_ticks, self.hit_at)
    }

    fn is_over(&self) -> bool {
        self.lives == 0
    }
}
