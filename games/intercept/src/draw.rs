//! Intercept's picture, from back to front.

use ferrocade_engine::{
    Buttons, Color, Frame, Layer, Lettering, Look, Mover, Paint, Pose, Rect, vec2,
};

use crate::rules::Combo;
use crate::{Intercept, Rules};

const SCORE: Lettering = Lettering::new(26).centered();
const BEST: Lettering = Lettering::new(20).right();
const TEXT_TOP: f32 = 12.0;
/// The scores, the lives and the streak lie above this y.
const HUD_BOTTOM: f32 = 60.0;

/// How far the ship tilts as it climbs or dives, in radians for each pixel a tick.
const BANK: f32 = 0.02;

pub(crate) fn draw(game: &Intercept, rules: &Rules, frame: &mut Frame) {
    let backdrop = rules.sector(game.score).map_or(&rules.backdrop, |sector| &sector.backdrop);
    frame.backdrop(backdrop, frame.seconds());
    if let Some(color) = rules.game_over.backdrop.filter(|_| game.is_over()) {
        frame.rect(frame.field(), color);
    }

    frame.layer(Layer::Actors);
    for alien in &game.aliens {
        // An alien keeps its speed, so this puts each one out of step with the rest.
        let age = game.now + (alien.step.x * -100.0) as u32;
        let pose = Pose { angle: alien.step.y / alien.step.x, ..Pose::at(age) };
        let breed = rules.breed(alien.step);
        draw_mover(alien, breed.map_or(&rules.alien.look, |breed| &breed.look), pose, frame);
        if let Some(warning) = breed.and_then(|breed| breed.warning)
            && alien.hitbox.left() > rules.field.x
        {
            frame.thing(&warning, alien.hitbox.kept_inside(frame.field()), Pose::at(age));
        }
    }
    for laser in &game.lasers {
        draw_mover(laser, &rules.laser.look, Pose::at(game.now), frame);
    }
    draw_ship(game, rules, frame);

    frame.layer(Layer::Hud);
    let below_hud = Rect::new([0.0, HUD_BOTTOM], *rules.field - vec2(0.0, HUD_BOTTOM));
    frame.set_effect_text_bounds(below_hud);
    draw_scores(game, rules, frame);
    if let Some(combo) = &rules.combo {
        draw_streak(game.streak, combo, frame);
    }
    for life in 0..game.lives {
        let at = *rules.lives.at + vec2(rules.lives.pitch * life as f32, 0.0);
        frame.thing(&rules.lives.look, Rect::new(at, rules.lives.size), Pose::at(0));
    }
}

/// On a fast display, a frame falls between two ticks, and so do the things in it.
fn draw_mover(mover: &Mover, look: &Look, pose: Pose, frame: &mut Frame) {
    frame.thing(look, frame.blended(mover.hitbox, mover.step), pose);
}

fn draw_ship(game: &Intercept, rules: &Rules, frame: &mut Frame) {
    let mut look = rules.ship.look;
    let mut pose = Pose { angle: game.ship.step.y * BANK, ..Pose::at(game.now) };
    if game.is_over() {
        look.color = rules.game_over.ship.unwrap_or(look.color);
    } else if game.has_grace(rules) && game.now % 12 < 6 {
        pose.tint = Color::WHITE.faded(0.35);
    }
    draw_mover(&game.ship, &look, pose, frame);
    if rules.ship.focus_speed.is_some() && game.held.has(Buttons::FOCUS) && !game.is_over() {
        frame.outline(frame.blended(game.ship.hitbox, game.ship.step), 2, Color::WHITE);
    }
}

fn draw_scores(game: &Intercept, rules: &Rules, frame: &mut Frame) {
    let best = frame.best();
    frame.text([rules.field.x / 2.0, TEXT_TOP], SCORE, game.score);
    frame.text([rules.field.x - TEXT_TOP, TEXT_TOP], BEST, format_args!("Best {best}"));
}

/// A row of lights under the score. When all are lit, the next kill is the combo.
fn draw_streak(streak: u32, combo: &Combo, frame: &mut Frame) {
    for light in 0..combo.after {
        let from_middle = light as f32 - (combo.after - 1) as f32 / 2.0;
        let at = vec2(frame.field().center().x + 16.0 * from_middle, 46.0);
        frame.disc(at, 4.5, combo.color.faded(if light < streak { 1.0 } else { 0.2 }));
        if streak == combo.after {
            frame.glow(at, 14.0, Paint::add(combo.color.faded(0.6)));
        }
    }
}
