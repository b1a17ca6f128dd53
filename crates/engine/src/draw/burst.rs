//! Draws one effect. Every particle's place follows from the burst's age, so none is stored.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::scatter;
use crate::{Color, Cue, Effect, EffectId, Frame, Lettering, Look, Paint, Pose, Rect, Vec2, vec2};

const WHITE_HOT: Color = Color::rgb(255, 250, 225);
const SMOKE: Color = Color::rgb(18, 14, 20);
const FLAMES: u32 = 7;

/// An effect that was cued at some place and time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Burst {
    pub effect: EffectId,
    pub began: u32,
    at: Vec2,
    drift: Vec2,
    number: u32,
    seed: u32,
}

/// A piece of a burst, at one moment.
struct Particle {
    heading: Vec2,
    /// Its share of the reach, and of the size.
    vigor: f32,
    /// How much of its own life has gone, from 0 to 1.
    spent: f32,
}

/// Starts fast and slows to a stop, as things thrown through air do.
fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t)
}

impl Burst {
    pub fn new(effect: EffectId, cue: &Cue, began: u32) -> Self {
        let seed = began.wrapping_mul(31) ^ cue.at.x.to_bits() ^ cue.at.y.to_bits().rotate_left(16);
        Self { effect, began, at: cue.at, drift: cue.drift, number: cue.number, seed }
    }

    pub fn draw(mut self, effect: &Effect, age: f32, frame: &mut Frame) {
        self.at += self.drift * age;
        let t = age / effect.ticks as f32;
        self.puffs(effect, t, frame);
        if effect.blast > 0.0 {
            self.fireball(effect, t, frame);
        }
        if effect.ring > 0.0 {
            self.shock_wave(effect, t, frame);
        }
        self.debris(effect, t, frame);
        self.sparks(effect, t, frame);
        self.picture(effect, t, frame);
        if !effect.text.is_empty() {
            self.words(effect, t, frame);
        }
    }

    /// The particles of one kind that are still alive.
    fn particles(&self, kind: u32, count: u32, t: f32) -> impl Iterator<Item = Particle> + use<> {
        let seed = self.seed ^ kind;
        (0..count).filter_map(move |index| {
            let roll = |what: u32| scatter(seed, index * 3 + what);
            let spent = t / (0.55 + 0.45 * roll(0));
            // Each has a slice of the circle, so that no side is left bare.
            let heading = || Vec2::from_angle((index as f32 + roll(1)) / count as f32 * TAU);
            (spent < 1.0).then(|| Particle {
                heading: heading(),
                vigor: 0.3 + 0.7 * roll(2),
                spent,
            })
        })
    }

    fn place(&self, effect: &Effect, particle: &Particle, spent: f32) -> Vec2 {
        let flown = particle.heading * effect.reach * particle.vigor * ease_out(spent);
        self.at + flown + vec2(0.0, effect.fall * spent * spent)
    }

    fn fireball(&self, effect: &Effect, t: f32, frame: &mut Frame) {
        let flame = |particle: &Particle| {
            let grown = ease_out(particle.spent);
            let at = self.at + particle.heading * effect.blast * 0.7 * particle.vigor * grown;
            (at, effect.blast * (0.35 + 0.4 * grown) * (1.2 - 0.5 * particle.vigor))
        };
        for particle in self.particles(0, FLAMES, t) {
            let (at, radius) = flame(&particle);
            frame.glow(at, radius, SMOKE.faded(2.0 * particle.spent * (1.0 - particle.spent)));
        }
        for particle in self.particles(0, FLAMES, t * 1.25) {
            let ((at, radius), heat) = (flame(&particle), 1.0 - particle.spent);
            frame.glow(at, radius, Paint::add(effect.color.faded(1.3 * heat)));
            frame.glow(at, radius * 0.6 * heat, Paint::add(WHITE_HOT.faded(heat)));
        }
        let glare = 1.0 - t * 5.0;
        if glare > 0.0 {
            frame.glow(
                self.at,
                effect.blast * 1.3,
                Paint::add(WHITE_HOT.mix(*effect.color, 0.4).faded(glare)),
            );
        }
    }

    fn shock_wave(&self, effect: &Effect, t: f32, frame: &mut Frame) {
        let left = 1.0 - t;
        let width = 1.0 + (effect.ring / 14.0).min(16.0) * left * left;
        let light = effect.color.mix(Color::WHITE, 0.5 * left).faded(0.8 * left * left);
        frame.ring(self.at, effect.ring * ease_out(t), width, Paint::add(light));
    }

    fn sparks(&self, effect: &Effect, t: f32, frame: &mut Frame) {
        for spark in self.particles(1, effect.sparks, t) {
            let (head, tail) = (
                self.place(effect, &spark, spark.spent),
                self.place(effect, &spark, (spark.spent - 0.1).max(0.0)),
            );
            let light = WHITE_HOT
                .mix(*effect.color, (spark.spent * 3.0).min(1.0))
                .faded(2.0 * (1.0 - spark.spent));
            frame.line(tail, head, effect.grain * (0.75 - 0.45 * spark.spent), Paint::add(light));
        }
    }

    fn debris(&self, effect: &Effect, t: f32, frame: &mut Frame) {
        for piece in self.particles(2, effect.debris, t) {
            let side = (effect.grain * (1.4 - piece.vigor)).max(1.0);
            let at = self.place(effect, &piece, piece.spent);
            frame.rect(
                Rect::around(at, Vec2::splat(side)),
                effect.color.faded(3.0 * (1.0 - piece.spent)),
            );
        }
    }

    fn puffs(&self, effect: &Effect, t: f32, frame: &mut Frame) {
        for puff in self.particles(3, effect.puffs, t) {
            let radius = effect.grain * (2.0 + 3.0 * ease_out(puff.spent));
            frame.glow(
                self.place(effect, &puff, puff.spent),
                radius,
                effect.color.faded(0.7 * (1.0 - puff.spent)),
            );
        }
    }

    fn picture(&self, effect: &Effect, t: f32, frame: &mut Frame) {
        if let Some(sheet) = effect.sprite.and_then(|sprite| frame.media().sheet(sprite)) {
            let look = Look { sprite: effect.sprite, color: effect.color, ..Look::default() };
            let pose =
                Pose { frame: Some((t * sheet.frames().len() as f32) as u32), ..Pose::at(0) };
            frame.thing(&look, Rect::new(self.at, Vec2::ZERO), pose);
        }
    }

    fn words(&self, effect: &Effect, t: f32, frame: &mut Frame) {
        let size = effect.text_size as f32;
        let room = Rect::around(
            self.at - vec2(0.0, 1.5 * size * ease_out(t)),
            [size * 0.7 * (effect.text.len() + 2) as f32, size],
        );
        let room = room.kept_inside(frame.effect_text_bounds);
        let at = vec2(room.center().x, room.top());
        let lettering =
            Lettering::new(effect.text_size).color(effect.color.faded(4.0 * (1.0 - t))).centered();
        match effect.text.split_once("{}") {
            Some((before, after)) => {
                frame.text(at, lettering, format_args!("{before}{}{after}", self.number))
            }
            None => frame.text(at, lettering, &effect.text),
        };
    }
}
