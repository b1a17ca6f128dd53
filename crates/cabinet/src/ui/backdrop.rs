//! The menus' scenery, and the logo.

use ferrocade_engine::{Color, Dice, Paint, Rect, vec2};

use super::painter::{TextFormat, UiPainter, palette};

const NIGHT: Color = Color::rgb(9, 10, 26);
const DUSK: Color = Color::rgb(58, 24, 48);
const FLOOR: Color = Color::rgb(22, 12, 30);
const EMBER_COUNT: u32 = 46;

/// `time` is in seconds.
pub(crate) fn draw_backdrop(painter: &mut UiPainter, time: f32) {
    let window = painter.layout.get_window_rect();
    let horizon = window.top() + window.size.y * 0.68;
    let floor = Rect::new([window.left(), horizon], [window.size.x, window.bottom() - horizon]);
    painter.fill_gradient(
        Rect::new(window.at, [window.size.x, horizon - window.top()]),
        NIGHT,
        DUSK,
    );
    painter.fill_gradient(floor, FLOOR, NIGHT);
    draw_grid(painter, floor, time);
    painter.fill_gradient(Rect::new(floor.at, [floor.size.x, 70.0]), DUSK, DUSK.with_alpha(0));
    draw_embers(painter, window, time);
}

fn draw_grid(painter: &mut UiPainter, floor: Rect, time: f32) {
    let light = |strength: f32| Paint::add(palette::RUST.faded(strength));
    for row in 0..9 {
        let nearness = (row as f32 + (time * 0.35).fract()) / 9.0;
        let y = floor.top() + floor.size.y * nearness * nearness;
        painter
            .fill_rect(Rect::new([floor.left(), y], [floor.size.x, 1.5]), light(0.16 * nearness));
    }
    for column in -11..=11 {
        let (across, middle) = (column as f32, floor.center().x);
        painter.draw_line(
            vec2(middle + across * 62.0, floor.top()),
            vec2(middle + across * 230.0, floor.bottom()),
            1.5,
            light(0.11),
        );
    }
}

fn draw_embers(painter: &mut UiPainter, window: Rect, time: f32) {
    let mut dice = Dice::new(0, "embers");
    for _ in 0..EMBER_COUNT {
        let (across, phase, size) = (dice.unit(), dice.unit(), dice.unit());
        let risen = (phase + time * (0.015 + 0.03 * size)).fract();
        let sway = ferrocade_engine::Vec2::from_angle(risen * 9.0 + phase * 40.0).x * 22.0;
        let position = window.at + window.size * vec2(across, 1.0 - risen) + vec2(sway, 0.0);
        painter.draw_glow(
            position,
            2.5 + 4.5 * size,
            palette::RUST.mix(palette::AMBER, size).faded(3.0 * risen * (1.0 - risen)),
        );
    }
}

/// The name in hot iron: white at the top, cooling to rust, and standing out from the wall.
pub(super) fn draw_logo(painter: &mut UiPainter, bounds: Rect) {
    const NAME: &str = "FERROCADE";
    const BANDS: usize = 12;
    let size = (bounds.size.x / 6.4).min(bounds.size.y * 0.82).min(138.0);
    let (position, style) = (vec2(bounds.center().x, bounds.top() + size * 0.5), |color| {
        TextFormat::new(size, color).centered()
    });
    for depth in (1..=5).rev() {
        let side = Color::rgb(150, 44, 30).mix(Color::rgb(40, 10, 26), depth as f32 / 5.0);
        painter.draw_text(position + vec2(0.0, depth as f32 * size / 64.0), style(side), NAME);
    }
    let (top, pitch) = (position.y - size * 0.36, size * 0.72 / BANDS as f32);
    for band in 0..BANDS {
        let down = band as f32 / (BANDS - 1) as f32;
        let color = if down < 0.5 {
            Color::rgb(255, 250, 228).mix(palette::AMBER, down * 2.0)
        } else {
            Color::rgb(240, 84, 40).mix(Color::rgb(255, 160, 70), down * 2.0 - 1.0)
        };
        let clip = painter
            .to_area(Rect::new([bounds.left(), top + pitch * band as f32], [bounds.size.x, pitch]));
        painter.get_canvas().set_clip(Some(clip));
        painter.draw_text(position, style(color), NAME);
    }
    painter.get_canvas().set_clip(None);
    let motto = TextFormat::new((size * 0.17).max(19.0).floor(), palette::DIM_TEXT).centered();
    painter.draw_fitted_text(
        vec2(position.x, position.y + size * 0.66),
        motto,
        "A   S M A L L   A R C A D E ,   C A S T   I N   R U S T",
        bounds.size.x,
    );
}
