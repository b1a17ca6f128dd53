//! Puts a game's picture in the window, with the few marks that go on it.

use ferrocade_engine::canvas::{Align, Area, Canvas, Filter, TextStyle};
use ferrocade_engine::{Color, Face, Pads, Rect, Role, Run, Screen, TICKS_PER_SECOND, vec2};

use super::painter::{UiPainter, palette};
use crate::settings::Settings;

const SCANLINE_COLOR: Color = Color::rgba(0, 0, 0, 90);
const PATH_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// The largest area of the field's shape in the middle of `bounds`.
pub(crate) fn fit_field(field: &Canvas, bounds: Area, has_integer_scale: bool) -> Area {
    let size = vec2(field.width() as f32, field.height() as f32);
    let scale = (vec2(bounds.w as f32, bounds.h as f32) / size).min_element();
    let scale = if has_integer_scale && scale >= 1.0 { scale.floor() } else { scale };
    let [width, height] = (size * scale).round().to_array().map(|side| (side as i32).max(1));
    Area::new(bounds.x + (bounds.w - width) / 2, bounds.y + (bounds.h - height) / 2, width, height)
}

/// Draws the field as large as it goes above a strip of `strip_height` points, and returns where.
pub(crate) fn draw_field(
    painter: &mut UiPainter,
    settings: &Settings,
    field: &Canvas,
    strip_height: f32,
) -> Area {
    let window = painter.layout.get_window_rect();
    let bounds = painter.to_area(Rect::new(window.at, window.size - vec2(0.0, strip_height)));
    let area = fit_field(field, bounds, settings.whole_number_scaling);
    painter.get_canvas().clear(Color::BLACK);
    painter.get_canvas().draw_scaled(field, area, Filter::Smooth);
    if settings.scanlines {
        draw_scanlines(painter.get_canvas(), area, field.height());
    }
    area
}

/// A line under each of the field's rows; or, where those are too fine, every third pixel.
fn draw_scanlines(canvas: &mut Canvas, area: Area, row_count: u32) {
    let pitch = area.h as f32 / row_count as f32;
    let pitch = if pitch >= 2.0 { pitch } else { 3.0 };
    let thickness = (pitch / 3.0).round() as i32;
    for row in 1..=(area.h as f32 / pitch) as i32 {
        let top = area.y + (row as f32 * pitch).round() as i32 - thickness;
        canvas.fill_rect(Area::new(area.x, top, area.w, thickness), SCANLINE_COLOR);
    }
}

/// Writes `status` and `frame_rate` along the field's lower edge, and `banner` above its middle.
pub(crate) fn draw_labels(field: &mut Screen, status: &str, banner: &str, frame_rate: Option<u32>) {
    let Screen { canvas, fonts, .. } = field;
    let (width, height) = (canvas.width() as i32, canvas.height() as i32);
    let (face, size) =
        if height < 400 { (Face::Pixel, 8) } else { (Face::Display, height as u32 / 36) };
    let (margin, bottom_row) = (size as i32 / 2, height - size as i32 * 5 / 4);
    let frame_rate = frame_rate.map(|rate| format!("{rate} fps")).unwrap_or_default();
    for (text, [x, y], size, align) in [
        (status, [width / 2, bottom_row], size, Align::Center),
        (&frame_rate, [width - margin, bottom_row], size, Align::Right),
        (banner, [width / 2, height * 2 / 5], 2 * size, Align::Center),
    ] {
        for (offset, color) in [(1 + size as i32 / 32, Color::BLACK), (0, palette::AMBER)] {
            canvas.text(
                fonts,
                text,
                x + offset,
                y + offset,
                TextStyle { face, size, align, paint: color.into() },
            );
        }
    }
}

/// Dots the positions where foes will be, by playing a copy of the run a few seconds on.
pub(crate) fn draw_foe_paths(canvas: &mut Canvas, run: &Run) {
    let (mut future, radius) = (run.clone(), (canvas.height() as f32 / 400.0).max(0.7));
    for tick in 0..PATH_TICKS {
        future.tick_unseen(Pads { unharmed: true, ..Pads::default() });
        // Dots are tied to the run's own clock, so that they stay put as it plays.
        if future.ticks().is_multiple_of(5) && future.is_playing() {
            let color =
                Color::rgb(120, 255, 220).faded(1.0 - 0.8 * tick as f32 / PATH_TICKS as f32);
            future.bodies(|body| {
                if body.role == Role::Foe {
                    canvas.fill_circle(body.hitbox.center().into(), radius, color);
                }
            });
        }
    }
}
