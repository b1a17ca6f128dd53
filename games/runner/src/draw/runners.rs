//! Draws everyone who runs.

use ferrocade_engine::{Color, Frame, Lettering, Pose, Rect, Role, Vec2, vec2};

use super::hud::PANEL;
use super::{plain, size_of, stand};
use crate::figure::Figure;
use crate::rules::{Entrant, Race};
use crate::{Rules, Runner};

const LABEL: Lettering = Lettering::new(14).centered();
/// The height at which a runner's shade has faded away.
const SHADE_REACH: f32 = 320.0;
/// How much of the gloom's width is behind the shadow.
const GLOOM_BEHIND: f32 = 0.62;
/// How fast the gloom boils upwards, in pixels a second.
const GLOOM_RISE: f64 = 70.0;

pub(super) fn draw(game: &Runner, rules: &Rules, camera: f64, frame: &mut Frame) {
    let mut best_runs = frame.ghosts::<Runner>();
    for (index, entrant) in rules.runners.iter().enumerate() {
        let best_run = if entrant.stand_in { best_runs.next() } else { None };
        let (source, index) = best_run.map_or((game, index), |run| (run, rules.player));
        let Some(mut runner) = source.runners.get(index).copied() else { continue };
        let race = source.race.as_ref().zip(rules.race.as_ref());
        if race.is_some_and(|(race, _)| race.is_lost) {
            runner.step = Vec2::ZERO;
        }
        let is_reeling = race.is_some_and(|(race, terms)| {
            index == rules.player && (race.is_lost || race.is_stumbling(terms))
        });

        let body = frame.blended(runner.hitbox(rules, camera), runner.step);
        let floor = game
            .race
            .as_ref()
            .map_or(Some(rules.ground), |race| race.course.floor(rules, &runner, true));
        if let Some(floor) = floor {
            draw_shade(rules, entrant, body, floor, frame);
        }
        let pose = Pose {
            frame: Some(pose_of(&runner, rules, is_reeling)),
            mirror: runner.faces_left,
            ..Pose::at(0)
        };
        let height = draw_figure(entrant, body, pose, frame);
        if !entrant.label.is_empty() && (best_run.is_some() || !entrant.stand_in) {
            draw_label(entrant, vec2(body.center().x, body.bottom() - height - 6.0), frame);
        }
    }
}

fn pose_of(runner: &Figure, rules: &Rules, is_reeling: bool) -> u32 {
    let figure = &rules.figure;
    let usual = if runner.is_airborne {
        figure.falling_frame.filter(|_| runner.sink > 0.0).unwrap_or(figure.air_frame)
    } else if runner.effort == 0.0 {
        figure.standing_frame
    } else {
        runner.cycle as u32
    };
    figure.stumbling_frame.filter(|_| is_reeling).unwrap_or(usual)
}

/// Stands her picture on her feet, and returns its height.
fn draw_figure(entrant: &Entrant, body: Rect, pose: Pose, frame: &mut Frame) -> f32 {
    let size = size_of(&entrant.look, frame).unwrap_or(body.size);
    let center = vec2(body.center().x, body.bottom() - size.y / 2.0);
    frame.thing(&entrant.look, Rect::around(center, size), pose);
    size.y
}

fn draw_label(entrant: &Entrant, center: Vec2, frame: &mut Frame) {
    let width = 10.0 * entrant.label.chars().count() as f32 + 14.0;
    frame.fill_rounded_rect(Rect::around(center, [width, 20.0]), 10.0, PANEL);
    let ink = entrant.look.color.with_alpha(255).mix(Color::WHITE, 0.3);
    frame.text(center - vec2(0.0, 5.0), LABEL.color(ink), &entrant.label);
}

fn draw_shade(rules: &Rules, entrant: &Entrant, body: Rect, floor: f32, frame: &mut Frame) {
    let depth = Color::WHITE
        .with_alpha(entrant.look.color.a)
        .faded(1.0 - (floor - body.bottom()) / SHADE_REACH);
    let foot = vec2(body.center().x, floor + 5.0);
    stand(&plain(rules.figure.footing), foot, Pose::at(0).tinted(depth), frame);
}

/// The wall of night that follows the foremost chaser.
pub(super) fn draw_gloom(
    game: &Runner,
    rules: &Rules,
    terms: &Race,
    camera: f64,
    frame: &mut Frame,
) {
    let chasers = game
        .runners
        .iter()
        .zip(&rules.runners)
        .filter(|(_, entrant)| entrant.mind.role() == Role::Foe);
    let places = chasers
        .map(|(runner, _)| frame.blended(runner.hitbox(rules, camera), runner.step).center().x);
    let look = plain(terms.shadow.gloom);
    let (Some(x), Some(size), Some(sprite)) =
        (places.reduce(f32::max), size_of(&look, frame), frame.sprite_of(&look, Pose::at(0)))
    else {
        return;
    };
    let left = (x - size.x * GLOOM_BEHIND).round();
    let beyond = frame.field().grown(64.0);
    frame.rect(Rect::new(beyond.at, [left - beyond.left(), beyond.size.y]), sprite.pixel(0, 0));
    let top = -((frame.seconds() * GLOOM_RISE) % f64::from(size.y)).floor() as f32;
    for row in -1..=(rules.field.y / size.y).ceil() as i32 {
        frame.thing(&look, Rect::new([left, top + row as f32 * size.y], size), Pose::at(0));
    }
}
