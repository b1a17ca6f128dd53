//! Draws the swarm, its divers and the saucer.

use ferrocade_engine::{Color, Frame, Lettering, Paint, Pose, Rect, Vec2, is_within, vec2};

use super::{draw_figure, draw_mover, smooth_age};
use crate::diver::{Flight, Leg};
use crate::rules::Figure;
use crate::swarm::Alien;
use crate::wave::Phase;
use crate::{Invaders, Rules};

const HIT_FLASH_TICKS: u32 = 4;
/// Aliens with more health than this show a bar once they are hurt.
const STURDY: u32 = 3;
/// The share of a wave's arrival that each alien spends flying in.
const SWOOP: f32 = 0.4;

pub(super) fn draw_swarm(game: &Invaders, rules: &Rules, frame: &mut Frame) {
    for alien in game.swarm.aliens.iter().filter(|alien| alien.flight.is_none()) {
        let step = if alien.stepped_at == game.now { alien.place.step } else { Vec2::ZERO };
        let hitbox =
            frame.blended(alien.place.hitbox, step).moved(drift(game, rules, alien, frame));
        draw_figure(&figure_of(game, rules, alien), hitbox, Pose::at(game.now), frame);
        draw_health(rules, alien, hitbox, frame);
    }
    for alien in &game.swarm.aliens {
        if let Some(flight) = alien.flight {
            draw_diver(game, rules, alien, flight, frame);
        }
    }
}

fn figure_of(game: &Invaders, rules: &Rules, alien: &Alien) -> Figure {
    let species = &rules.aliens[alien.species];
    if is_within(game.now, HIT_FLASH_TICKS, alien.hit_at) {
        return species.figure.colored(Color::WHITE);
    }
    let hurt = species.hurt_color.filter(|_| alien.health * 2 <= species.health);
    let color = hurt.or(alien.row_style(rules).map(|row| row.color));
    species.figure.colored(color.unwrap_or(species.figure.look.color))
}

/// How far from its place an alien is drawn, as it bobs or flies in.
fn drift(game: &Invaders, rules: &Rules, alien: &Alien, frame: &Frame) -> Vec2 {
    let swell = (game.now % 100) as f32 / 100.0 - f32::from(alien.column) / 11.0;
    let bob = vec2(0.0, Vec2::from_angle(swell * std::f32::consts::TAU).y * rules.swarm.bob);
    if game.wave.phase != Phase::Arriving {
        return bob;
    }
    // Rows swing in from alternate sides, and those that have furthest to go set off first.
    let place = alien.place.hitbox.center() / *rules.field;
    let side = if alien.row.is_multiple_of(2) { -1.0 } else { 1.0 };
    let delay = (0.5 + side * (place.x - 0.5)) * (1.0 - SWOOP);
    let progress = smooth_age(game, game.wave.since, frame) / rules.flow.arrival_ticks as f32;
    let left = 1.0 - ((progress - delay) / SWOOP).clamp(0.0, 1.0);
    let start = vec2(side * rules.field.x / 2.0, -alien.place.hitbox.bottom() - 16.0);
    bob + start * vec2(left * left, left * left * left)
}

fn draw_diver(game: &Invaders, rules: &Rules, alien: &Alien, flight: Flight, frame: &mut Frame) {
    let mut figure = figure_of(game, rules, alien);
    let mut hitbox = frame.blended(flight.mover.hitbox, flight.mover.step);
    // Wings beat faster in flight.
    let pose = Pose::at(game.now.wrapping_mul(3));
    let age = game.now - flight.since;
    match flight.leg {
        Leg::Warning => {
            hitbox.at.x += if age % 4 < 2 { -1.0 } else { 1.0 };
            figure = figure.colored(figure.look.color.mix(Color::WHITE, 0.7));
            figure.glow += 6.0;
        }
        Leg::Diving => {
            for echo in 1..=3 {
                let behind = flight.mover.step * -((echo * 3).min(age) as f32);
                let tint = Color::WHITE.faded(0.3 / echo as f32);
                let pose = Pose { additive: true, ..pose.tinted(tint) };
                frame.thing(&figure.look, hitbox.moved(behind), pose);
            }
        }
        Leg::Returning => {}
    }
    draw_figure(&figure, hitbox, pose, frame);
    draw_health(rules, alien, hitbox, frame);
}

fn draw_health(rules: &Rules, alien: &Alien, hitbox: Rect, frame: &mut Frame) {
    let full = rules.aliens[alien.species].health;
    if full > STURDY && alien.health < full {
        let bar = Rect::new(hitbox.at - vec2(0.0, 4.0), [hitbox.size.x, 1.0]);
        let left = vec2(alien.health as f32 / full as f32, 1.0);
        frame.rect(bar, Paint::add(Color::WHITE.faded(0.25)));
        frame.rect(Rect::new(bar.at, (bar.size * left).ceil()), Color::WHITE);
    }
}

pub(super) fn draw_saucer(game: &Invaders, rules: &Rules, frame: &mut Frame) {
    let Some(saucer) = &rules.saucer else { return };
    if let Some(mover) = game.saucers.flying {
        draw_mover(&saucer.figure, mover, Pose::at(game.now), frame);
    }
    if let Some(wreck) = game.saucers.wreck
        && let Some(shown) = (game.now - wreck.since).checked_sub(saucer.score_delay_ticks)
        && shown < saucer.score_ticks
    {
        let digits = wreck.points.max(1).ilog10() + 1;
        let room = Rect::around(wreck.at, [8.0 * digits as f32, 7.0]).kept_inside(frame.field());
        frame.text(room.at, Lettering::new(8).color(saucer.figure.look.color), wreck.points);
    }
}
