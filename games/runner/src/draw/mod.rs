//! Runner's picture, from back to front.

mod hud;
mod runners;
mod scenery;
mod track;

use ferrocade_engine::{Frame, Layer, Look, Pose, Rect, SpriteId, Vec2, vec2};

use crate::{Rules, Runner};

pub(crate) fn draw(game: &Runner, rules: &Rules, frame: &mut Frame) {
    let race = game.race.as_ref().zip(rules.race.as_ref());
    let lag = race.map_or(0.0, |(race, _)| race.pan * (1.0 - frame.view.blend));
    let camera = game.camera() - f64::from(lag);

    frame.backdrop(&rules.backdrop, camera);
    if let Some((race, terms)) = race {
        scenery::draw(rules, terms, camera, frame);
        frame.layer(Layer::Actors);
        track::draw(&race.course, rules, terms, camera, frame);
        runners::draw_gloom(game, rules, terms, camera, frame);
    }

    frame.layer(Layer::Actors);
    runners::draw(game, rules, camera, frame);
    // Prizes show the way, so no ghost may hide them.
    if let Some((race, terms)) = race {
        track::draw_prizes(&race.course, terms, camera, frame);
    }

    frame.layer(Layer::Hud);
    match race {
        Some((race, terms)) => hud::draw_race(game, race, rules, terms, frame),
        None => hud::draw_clocks(frame),
    }
}

/// The size of a look's picture, if it has one.
fn size_of(look: &Look, frame: &Frame) -> Option<Vec2> {
    let sprite = frame.sprite_of(look, Pose::at(0))?;
    Some(vec2(sprite.width() as f32, sprite.height() as f32) * look.scale)
}

fn plain(sprite: Option<SpriteId>) -> Look {
    Look { sprite, ..Look::default() }
}

/// Draws a picture, if there is one, with the middle of its bottom edge at a point.
fn stand(look: &Look, foot: Vec2, pose: Pose, frame: &mut Frame) {
    if let Some(size) = size_of(look, frame) {
        frame.thing(look, Rect::new(foot - size * vec2(0.5, 1.0), size), pose);
    }
}
