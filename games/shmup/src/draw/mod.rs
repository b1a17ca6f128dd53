//! The picture, from back to front.

mod actors;
mod bullets;
mod cards;
mod hud;
mod light;

use ferrocade_engine::{Color, Frame, Layer, Pose, Rect, TICKS_PER_SECOND, Vec2, per_tick};

use crate::rules::{Figure, Way};
use crate::{Rules, Shmup};

/// How long the field takes to dim to black between backdrops, and again to brighten.
const FADE_TICKS: f32 = 24.0;

/// A game at the moment of one picture, which may fall between two ticks.
#[derive(Clone, Copy)]
struct Picture<'a> {
    game: &'a Shmup,
    rules: &'a Rules,
    /// How far short of the latest tick the moment is, from 0 to 1.
    lag: f32,
}

pub(crate) fn draw(game: &Shmup, rules: &Rules, frame: &mut Frame) {
    let picture = Picture { game, rules, lag: 1.0 - frame.view.blend };
    picture.backdrop(frame);

    frame.layer(Layer::Actors);
    picture.foes(frame);
    picture.blasts(frame);
    picture.shots(frame);
    picture.pickups(frame);
    picture.ships(frame);

    frame.layer(Layer::Bullets);
    // Panels go first, so that they never dim a bullet.
    picture.hud_shade(frame);
    picture.cards(frame);
    picture.rays(frame);
    picture.bullets(frame);
    picture.hitboxes(frame);

    frame.layer(Layer::Hud);
    picture.wave_warnings(frame);
    picture.hud(frame);
}

impl Picture<'_> {
    /// The ticks since something happened.
    fn age(&self, since: u32) -> f32 {
        ((self.game.now - since) as f32 - self.lag).max(0.0)
    }

    /// Swings between 0 and 1, once in this many ticks.
    fn pulse(&self, ticks: u32) -> f32 {
        let phase = ((self.game.now % ticks) as f32 - self.lag) / ticks as f32;
        0.5 + 0.5 * libm::sinf(phase * std::f32::consts::TAU)
    }

    /// A length that suits the field as one pixel suits a field 800 across.
    fn unit(&self) -> f32 {
        (self.rules.field.min_element() / 800.0).max(0.5)
    }

    /// The pose of a figure that is pointing some way, `age` ticks after it appeared.
    fn pose(&self, figure: &Figure, nose: Option<Way>, way: Vec2, age: u32) -> Pose {
        let pointing = nose.map_or(0.0, |nose| angle_from(nose.vector(), way));
        let spun = per_tick(figure.spin) * (age as f32 - self.lag) % 360.0;
        Pose { angle: pointing + spun.to_radians(), ..Pose::at(age) }
    }

    fn backdrop(&self, frame: &mut Frame) {
        let view = &self.game.progress.view;
        let (mut backdrop, mut darkness) = (view.backdrop, self.stage_darkness());
        if let Some((previous, since)) = view.previous {
            let fading = self.age(since) / FADE_TICKS;
            backdrop = if fading < 1.0 { previous } else { backdrop };
            darkness = darkness.max(1.0 - (fading - 1.0).abs());
        }
        let travelled =
            view.travelled - f64::from(view.pace * self.lag) / f64::from(TICKS_PER_SECOND);
        match backdrop {
            Some(id) => frame.backdrop(&self.rules.backdrops[id], travelled),
            None => frame.clear(Color::BLACK),
        }
        if darkness > 0.0 {
            frame.rect(frame.field(), Color::BLACK.faded(darkness));
        }
    }
}

/// The clockwise turn from one direction to another, in radians.
fn angle_from(from: Vec2, to: Vec2) -> f32 {
    let (across, along) = (from.perp_dot(to), from.dot(to));
    if across == 0.0 && along >= 0.0 { 0.0 } else { libm::atan2f(across, along) }
}

/// A box for something that has no hitbox.
fn spot(at: Vec2) -> Rect {
    Rect::around(at, [12.0; 2])
}
