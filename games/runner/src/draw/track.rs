//! Draws the course.

use ferrocade_engine::{Color, Frame, Pose, Rect, vec2};

use super::{plain, size_of, stand};
use crate::Rules;
use crate::course::Course;
use crate::rules::Race;

/// Stands for the ground where a mode has no picture of it.
const BARE_EARTH: Color = Color::rgb(123, 75, 57);
/// Drawing goes this far past the field's edges, so that shaking bares nothing.
const BLEED: f32 = 64.0;
/// The distance between the places where something may grow beside the track.
const VERGE_PITCH: f64 = 230.0;
/// How far above the runners' feet those things are rooted.
const VERGE_SETBACK: f32 = 4.0;
/// The ground's share of the dusk. It stays brighter than the scenery, so that gaps show.
const GROUND_DUSK: f32 = 0.45;

pub(super) fn draw(course: &Course, rules: &Rules, terms: &Race, camera: f64, frame: &mut Frame) {
    draw_verge(course, rules, terms, camera, frame);
    draw_ground(course, rules, terms, camera, frame);
    for stack in &course.stacks {
        draw_stack(stack.hitbox(camera), rules, terms, frame);
    }
}

pub(super) fn draw_prizes(course: &Course, terms: &Race, camera: f64, frame: &mut Frame) {
    for (pieces, prize) in [(&course.coins, &terms.coin), (&course.gems, &terms.gem)] {
        for piece in pieces {
            // Each is a little behind the one before, so that a turn ripples along an arc.
            let age = frame.ticks() + 1_000 - (piece.left / 12.0 % 1_000.0) as u32;
            frame.thing(&prize.look, piece.hitbox(camera), Pose::at(age));
        }
    }
}

/// The pose of the ground and what grows on it, in the light at this point of the race.
fn in_the_light(terms: &Race, camera: f64) -> Pose {
    let sky = terms.track.dusk.map_or(Color::CLEAR, |[top, _]| *top);
    let depth = terms.ramp([0.0, GROUND_DUSK * f32::from(sky.a) / 255.0], camera);
    Pose::at(0).tinted(Color::WHITE.mix(sky.with_alpha(255), depth))
}

fn draw_verge(course: &Course, rules: &Rules, terms: &Race, camera: f64, frame: &mut Frame) {
    let look = plain(terms.track.verge);
    let Some(size) = size_of(&look, frame) else { return };
    let first = (camera / VERGE_PITCH).floor() as i64;
    for slot in first - 1..=first + 2 + (f64::from(rules.field.x) / VERGE_PITCH) as i64 {
        // Squares modulo a prime wander enough to pass for chance.
        let whim = (slot.rem_euclid(1_009) as u32 + 40).pow(2) % 1_009;
        let x = slot as f64 * VERGE_PITCH + f64::from(whim % 97);
        let reach = f64::from(size.x / 2.0);
        let overhangs =
            course.gaps.iter().any(|gap| gap.left < x + reach && x - reach < gap.right());
        if whim % 5 > 1 && !overhangs {
            let foot = vec2((x - camera) as f32, rules.ground - VERGE_SETBACK);
            stand(
                &look,
                foot,
                Pose { frame: Some(whim / 5), ..in_the_light(terms, camera) },
                frame,
            );
        }
    }
}

fn draw_ground(course: &Course, rules: &Rules, terms: &Race, camera: f64, frame: &mut Frame) {
    let brink = plain(terms.track.brink);
    let inset = size_of(&brink, frame).map_or(0.0, |size| size.x / 2.0);
    let mut left = -BLEED;
    for gap in course.gaps.iter().map(|gap| gap.hitbox(camera)) {
        stand(&plain(terms.track.sign), vec2(gap.left() - 44.0, rules.ground), Pose::at(0), frame);
        draw_land(left, gap.left() - inset, rules, terms, camera, frame);
        left = gap.right() + inset;
    }
    draw_land(left, rules.field.x + BLEED, rules, terms, camera, frame);
    for gap in course.gaps.iter().map(|gap| gap.hitbox(camera)) {
        for (x, mirror) in [(gap.left() - inset, false), (gap.right() + inset, true)] {
            stand(
                &brink,
                vec2(x, rules.field.y),
                Pose { mirror, ..in_the_light(terms, camera) },
                frame,
            );
        }
    }
}

/// Draws unbroken ground from one x on the field to another.
fn draw_land(left: f32, right: f32, rules: &Rules, terms: &Race, camera: f64, frame: &mut Frame) {
    let (left, right) = (left.max(-BLEED), right.min(rules.field.x + BLEED));
    let below = |top: f32| Rect::new([left, top], [right - left, rules.field.y + BLEED - top]);
    let look = plain(terms.track.ground);
    let Some(size) = size_of(&look, frame) else {
        return frame.rect(below(rules.ground), BARE_EARTH);
    };
    frame.rect(below(rules.field.y), BARE_EARTH);
    let mut x = left - (camera + f64::from(left)).rem_euclid(size.x.into()) as f32;
    let pose = in_the_light(terms, camera);
    frame.with_clip(below(0.0), |frame| {
        while x < right {
            frame.thing(&look, Rect::new([x.round(), rules.field.y - size.y], size), pose);
            x += size.x;
        }
    });
}

fn draw_stack(stack: Rect, rules: &Rules, terms: &Race, frame: &mut Frame) {
    if stack.bottom() < rules.ground - 1.0 {
        stand(
            &plain(terms.crates.balloon),
            vec2(stack.center().x, stack.top()),
            Pose::at(0),
            frame,
        );
    }
    for hitbox in terms.crates.each_in(stack) {
        frame.thing(&terms.crates.look, hitbox, Pose::at(frame.ticks()));
    }
}
