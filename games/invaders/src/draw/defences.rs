//! Draws the ground, the shields and the cannons.

use ferrocade_engine::{Buttons, Color, Frame, Pose, Rect, is_within, vec2};

use super::draw_figure;
use crate::cannon::Cannon;
use crate::rules::Figure;
use crate::{Invaders, Rules};

const RECOIL_TICKS: u32 = 3;
/// The length of the bar that shows a full power-up.
const GUN_BAR: f32 = 16.0;

pub(super) fn draw_ground(game: &Invaders, rules: &Rules, frame: &mut Frame) {
    let ground = &rules.ground;
    // Wider than the field, so that a shake shows no gap.
    let line = Rect::new([-64.0, ground.y], [rules.field.x + 128.0, 1.0]);
    if let Some(soil) = ground.soil {
        frame.rect(Rect::new(line.at, [line.size.x, rules.field.y]), soil);
    }
    frame.rect(line, ground.color);
    if let Some(color) = ground.scar {
        for x in game.bombs.scars.iter().flat_map(|x| [x - 1.5, x + 0.5]) {
            frame.rect(Rect::new([x, ground.y], [1.0, 1.0]), color);
        }
    }
}

pub(super) fn draw_shields(game: &Invaders, rules: &Rules, frame: &mut Frame) {
    let Some(style) = &rules.shield else { return };
    let base = style.fade_to.unwrap_or(style.color);
    for shield in game.shields.standing() {
        let mut above = 0;
        for (y, row) in (0u8..).zip(shield.rows) {
            let corner = shield.bounds.at + vec2(0.0, y.into());
            let depth = (f32::from(y) / shield.bounds.size.y).min(1.0);
            let mut paint = |mut pixels: u32, color: Color| {
                while pixels != 0 {
                    let x = pixels.trailing_zeros();
                    let length = (pixels >> x).trailing_ones();
                    frame
                        .rect(Rect::new(corner + vec2(x as f32, 0.0), [length as f32, 1.0]), color);
                    // Adding the lowest bit carries through its run, and so clears it.
                    pixels &= pixels.wrapping_add(1 << x);
                }
            };
            paint(row, style.color.mix(*base, depth));
            if let Some(rim) = style.rim {
                paint(row & !above, *rim);
            }
            above = row;
        }
    }
}

pub(super) fn draw_cannons(game: &Invaders, rules: &Rules, frame: &mut Frame) {
    let first = rules.cannon.figure;
    let second = rules.co_op.as_ref().map_or(first, |co_op| first.colored(co_op.color));
    for (cannon, figure) in game.cannons.iter().zip([first, second]) {
        match (cannon.down, &rules.cannon.wreck) {
            (None, _) => draw_cannon(game, rules, cannon, &figure, frame),
            (Some(left), Some(wreck)) if left * 2 > rules.cannon.down_ticks => {
                frame.thing(wreck, cannon.mover.hitbox, Pose::at(rules.cannon.down_ticks - left));
            }
            _ => {}
        }
    }
}

fn draw_cannon(
    game: &Invaders,
    rules: &Rules,
    cannon: &Cannon,
    figure: &Figure,
    frame: &mut Frame,
) {
    let hitbox = frame.blended(cannon.mover.hitbox, cannon.mover.step);
    // A second frame, where the picture has one, is the recoil.
    let is_recoiling = is_within(game.now, RECOIL_TICKS, cannon.fired_at);
    let mut pose = Pose { frame: Some(is_recoiling.into()), ..Pose::at(0) };
    if game.has_grace(rules, cannon) && game.now % 12 < 6 {
        pose.tint = Color::WHITE.faded(0.35);
    }
    draw_figure(figure, hitbox, pose, frame);
    if let Some(barrier) = rules.cannon.barrier.as_ref().filter(|_| cannon.has_barrier) {
        frame.thing(barrier, hitbox, Pose::at(game.now));
    }
    if rules.cannon.focus_speed.is_some() && cannon.held.has(Buttons::FOCUS) {
        frame.rect(hitbox.grown(1.0), Color::BLACK);
        frame.rect(hitbox, Color::WHITE);
    }
    if let Some((pod, ticks)) = cannon.gun {
        let pod = &rules.pods[pod];
        let length = (GUN_BAR * ticks as f32 / pod.shot_ticks as f32).ceil();
        let bar = Rect::around([hitbox.center().x, rules.ground.y + 2.5], [length, 1.0]);
        frame.rect(bar, pod.figure.look.color);
    }
}
