//! The parts of the panel beside a menu.

use ferrocade_engine::canvas::{Area, Canvas, Filter};
use ferrocade_engine::{Color, Diagnostics, Rect, printable, vec2};

use super::field::fit_field;
use super::painter::{TextFormat, UiPainter, palette};

/// On a small phone, a smaller picture would be a speck.
const MIN_PICTURE_HEIGHT: f32 = 70.0;
const CAPTION_FORMAT: TextFormat = TextFormat::new(20.0, palette::TEXT).centered();

/// A rectangle's top part, and a bottom part of `bottom_height`.
pub(crate) fn split_rect(rect: Rect, bottom_height: f32) -> (Rect, Rect) {
    let top = Rect::new(rect.at, rect.size - vec2(0.0, bottom_height));
    (top, Rect::new([rect.left(), top.bottom()], [rect.size.x, bottom_height]))
}

pub(crate) fn draw_picture(painter: &mut UiPainter, field: Option<&Canvas>, bounds: Rect) {
    let Some(field) = field.filter(|_| bounds.size.y >= MIN_PICTURE_HEIGHT) else { return };
    let area = fit_field(field, painter.to_area(bounds), false);
    let border = (2.0 * painter.layout.scale).ceil() as i32;
    let frame =
        Area::new(area.x - border, area.y - border, area.w + 2 * border, area.h + 2 * border);
    painter.get_canvas().stroke_rect(frame, border, palette::KEYCAP);
    painter.get_canvas().draw_scaled(field, area, Filter::Smooth);
}

pub(crate) fn draw_captioned_picture(
    painter: &mut UiPainter,
    field: Option<&Canvas>,
    caption: &str,
    bounds: Rect,
) {
    let line_count = painter.wrap_text(caption, CAPTION_FORMAT, bounds.size.x).len().min(3);
    let (above, below) = split_rect(bounds, 12.0 + 27.5 * line_count as f32);
    draw_picture(painter, field, above);
    painter.draw_paragraph(split_rect(below, below.size.y - 12.0).1, CAPTION_FORMAT, caption);
}

/// As many of a mode's errors as fit, each with the line at fault.
pub(crate) fn draw_diagnostics(painter: &mut UiPainter, errors: &Diagnostics, bounds: Rect) {
    let mut top = bounds.top();
    let get_rest = |top: f32| split_rect(bounds, bounds.bottom() - top).1;
    for error in &errors.0 {
        let format = TextFormat::new(20.0, Color::rgb(255, 190, 180));
        top = painter.draw_paragraph(get_rest(top), format, &error.to_string());
        if let Some(excerpt) = &error.excerpt {
            let line: String = excerpt.line_text().trim().chars().take(110).collect();
            let line = format!("    {}", printable(&line.replace('\t', " ")));
            top =
                painter.draw_paragraph(get_rest(top), TextFormat::new(18.0, palette::TEXT), &line);
        }
        top += 10.0;
    }
}
