//! Invaders' picture, from back to front.

mod aliens;
mod defences;
mod hud;

use ferrocade_engine::{Color, Frame, Layer, Look, Mover, Paint, Pose, Rect};

use crate::rules::Figure;
use crate::{Invaders, Rules};

const SHADE: Color = Color::rgba(12, 6, 40, 120);

pub(crate) fn draw(game: &Invaders, rules: &Rules, frame: &mut Frame) {
    match game.wave.plan(rules).backdrop {
        Some(scenery) => frame.backdrop(&rules.backdrops[scenery], frame.seconds()),
        None => frame.clear(Color::BLACK),
    }
    if game.is_frozen(rules) {
        frame.view.blend = 1.0;
    }

    frame.layer(Layer::Actors);
    defences::draw_shields(game, rules, frame);
    aliens::draw_saucer(game, rules, frame);
    aliens::draw_swarm(game, rules, frame);
    defences::draw_ground(game, rules, frame);
    for pod in &game.pods {
        draw_mover(&rules.pods[pod.kind].figure, pod.mover, Pose::at(game.now), frame);
    }
    for shot in &game.shots {
        draw_mover(&rules.gun(shot.pod).figure, shot.mover, Pose::at(game.now), frame);
    }
    defences::draw_cannons(game, rules, frame);

    frame.layer(Layer::Bullets);
    for bomb in &game.bombs.falling {
        let pose = Pose::at(game.now - bomb.dropped_at);
        draw_mover(&rules.bombs[bomb.kind].figure, bomb.mover, pose, frame);
    }

    frame.layer(Layer::Hud);
    hud::draw(game, rules, frame);
}

/// On a fast display, a frame falls between two ticks, and so do the things in it.
fn draw_mover(figure: &Figure, mover: Mover, pose: Pose, frame: &mut Frame) {
    draw_figure(figure, frame.blended(mover.hitbox, mover.step), pose, frame);
}

fn draw_figure(figure: &Figure, hitbox: Rect, pose: Pose, frame: &mut Frame) {
    if figure.glow > 0.0 {
        let light = figure.look.color.times(pose.tint).faded(0.3);
        frame.glow(hitbox.center(), figure.glow, Paint::add(light));
    }
    frame.thing(&figure.look, hitbox, pose);
    for (sprite, color) in [(figure.shade, SHADE), (figure.shine, Color::WHITE)] {
        if sprite.is_some() {
            let layer = Look { sprite, additive: false, ..figure.colored(color).look };
            frame.thing(&layer, hitbox, pose);
        }
    }
}

impl Figure {
    fn colored(mut self, color: impl Into<Color>) -> Self {
        self.look.color.0 = color.into();
        self
    }
}

/// How many ticks ago something happened, counting the part of a tick that this frame shows.
fn smooth_age(game: &Invaders, since: u32, frame: &Frame) -> f32 {
    ((game.now - since) as f32 + frame.view.blend - 1.0).max(0.0)
}
