//! What is drawn over any game, from its status and bodies alone.

use crate::{Body, Color, Face, Frame, Lettering, Rect, Role, Run, State, vec2};

/// Marks bodies, as the view asks.
pub(super) fn draw_markers(run: &Run, frame: &mut Frame) {
    if frame.view.accessibility.contrast_bullets {
        run.bodies(|body| mark_bullet(body, frame));
    }
    if frame.view.hitboxes {
        run.bodies(|body| draw_hitbox(body, frame));
    }
}

/// Writes the result over a game that has ended.
pub(super) fn draw_result(run: &Run, frame: &mut Frame) {
    match run.status().state {
        State::Over if frame.view.banner => draw_banner("GAME OVER", run.status().score, frame),
        State::Cleared if frame.view.banner => draw_banner("CLEARED", run.status().score, frame),
        _ => {}
    }
}

/// The width of a thin line that suits the field's resolution.
fn get_stroke_width(frame: &Frame) -> f32 {
    (frame.field().size.min_element() / 400.0).round().max(1.0)
}

fn mark_bullet(body: Body, frame: &mut Frame) {
    if body.role == Role::Bullet {
        let stroke = get_stroke_width(frame);
        for (margin, color) in [(2.0 * stroke + 1.0, Color::BLACK), (stroke, Color::WHITE)] {
            let mark = body.hitbox.grown(margin);
            frame.fill_rounded_rect(mark, mark.size.min_element() / 2.0, color);
        }
    }
}

fn draw_hitbox(body: Body, frame: &mut Frame) {
    let color = match body.role {
        Role::Player => Color::rgb(80, 255, 120),
        Role::Shot => Color::rgb(80, 200, 255),
        Role::Foe => Color::rgb(255, 160, 40),
        Role::Bullet => Color::rgb(255, 50, 50),
        Role::Pickup => Color::rgb(255, 255, 90),
        Role::Other => Color::rgb(200, 200, 200),
    };
    frame.outline(body.hitbox, get_stroke_width(frame) as i32, color);
}

fn draw_banner(headline: &str, score: u64, frame: &mut Frame) {
    let field = frame.field();
    let size = match frame.mode.outline.face {
        Face::Pixel => 8,
        Face::Display => (field.size.min_element() / 22.0) as u32,
    };
    let row = |rows: f32| field.center() + vec2(0.0, rows * size as f32);
    let panel = Rect::around(row(-0.375), vec2(20.0, 7.5) * size as f32);
    frame.fill_rounded_rect(panel, size as f32 / 2.0, Color::BLACK.with_alpha(140));
    frame.text(row(-3.0), Lettering::new(size * 2).centered(), headline);
    frame.text(row(0.0), Lettering::new(size).centered(), format_args!("Score {score}"));
    let best = frame.best();
    frame.text(row(1.5), Lettering::new(size).centered(), format_args!("Best {best}"));
}
