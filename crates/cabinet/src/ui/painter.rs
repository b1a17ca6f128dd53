//! Draws shapes and text in layout points.

use ferrocade_engine::canvas::{Align, Area, Canvas, TextStyle};
use ferrocade_engine::{Color, Face, Paint, Rect, Screen, Vec2, vec2};

use super::layout::Layout;

pub(crate) mod palette {
    use ferrocade_engine::Color;

    pub const TEXT: Color = Color::rgb(238, 240, 250);
    pub const DIM_TEXT: Color = Color::rgb(164, 168, 196);
    pub const RUST: Color = Color::rgb(255, 122, 56);
    pub const AMBER: Color = Color::rgb(255, 206, 110);
    pub const DARK_TEXT: Color = Color::rgb(24, 12, 20);
    pub const PANEL: Color = Color::rgba(23, 24, 48, 225);
    pub const KEYCAP: Color = Color::rgb(52, 56, 88);
    pub const ERROR: Color = Color::rgba(122, 26, 40, 245);
}

/// Keys, each with what it does.
pub(crate) type Legend = &'static [(&'static str, &'static str)];

const CORNER_RADIUS: f32 = 10.0;

#[derive(Clone, Copy)]
pub(crate) struct TextFormat {
    pub size: f32,
    pub color: Color,
    pub align: Align,
}

impl TextFormat {
    pub const fn new(size: f32, color: Color) -> Self {
        Self { size, color, align: Align::Left }
    }

    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

pub(crate) struct UiPainter<'a> {
    screen: &'a mut Screen,
    pub layout: &'a Layout,
}

impl<'a> UiPainter<'a> {
    pub fn new(screen: &'a mut Screen, layout: &'a Layout) -> Self {
        screen.canvas.resize(layout.pixels.x as u32, layout.pixels.y as u32);
        Self { screen, layout }
    }

    pub fn get_canvas(&mut self) -> &mut Canvas {
        &mut self.screen.canvas
    }

    fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.layout.origin + point * self.layout.scale
    }

    pub fn to_area(&self, rect: Rect) -> Area {
        let (from, to) =
            (self.to_pixels(rect.at).round(), self.to_pixels(rect.at + rect.size).round());
        Area::new(from.x as i32, from.y as i32, (to.x - from.x) as i32, (to.y - from.y) as i32)
    }

    pub fn fill_rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        let area = self.to_area(rect);
        self.get_canvas().fill_rect(area, paint);
    }

    pub fn fill_gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        let area = self.to_area(rect);
        self.get_canvas().gradient(area, top, bottom);
    }

    /// A rectangle with round corners.
    pub fn draw_card(&mut self, rect: Rect, color: Color) {
        let (area, radius) = (
            self.to_area(rect),
            CORNER_RADIUS.min(rect.size.min_element() / 2.0) * self.layout.scale,
        );
        self.get_canvas().fill_rounded(area, radius, color);
    }

    pub fn draw_line(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) {
        let (from, to, width) =
            (self.to_pixels(from), self.to_pixels(to), width * self.layout.scale);
        self.get_canvas().line(from.into(), to.into(), width, paint);
    }

    pub fn draw_glow(&mut self, center: Vec2, radius: f32, color: Color) {
        let (center, radius) = (self.to_pixels(center), radius * self.layout.scale);
        self.get_canvas().glow(center.into(), radius, Paint::add(color));
    }

    /// A small arrowhead that points along `direction`.
    pub fn draw_chevron(&mut self, position: Vec2, direction: Vec2, color: Color) {
        for side in [-1.0, 1.0] {
            self.draw_line(
                position + direction * 3.5,
                position - direction * 3.5 + direction.perp() * 7.0 * side,
                3.0,
                color,
            );
        }
    }

    fn get_pixel_size(&self, style: TextFormat) -> u32 {
        (style.size * self.layout.scale).round().max(1.0) as u32
    }

    /// Writes a line whose capitals are centred on `position.y`.
    pub fn draw_text(&mut self, position: Vec2, style: TextFormat, text: &str) {
        let (position, size) = (self.to_pixels(position).round(), self.get_pixel_size(style));
        let Screen { canvas, fonts, .. } = &mut *self.screen;
        let top = position.y as i32 - fonts.cap_height(Face::Display, size) / 2;
        let style =
            TextStyle { face: Face::Display, size, align: style.align, paint: style.color.into() };
        canvas.text(fonts, text, position.x as i32, top, style);
    }

    pub fn measure_text(&mut self, text: &str, style: TextFormat) -> f32 {
        let size = self.get_pixel_size(style);
        self.screen.fonts.width(text, Face::Display, size) as f32 / self.layout.scale
    }

    /// Writes a line within a width: a little smaller if need be, and then cut short.
    pub fn draw_fitted_text(
        &mut self,
        position: Vec2,
        style: TextFormat,
        text: &str,
        max_width: f32,
    ) {
        let mut text: String = text.chars().take(240).collect();
        let shrink = (max_width / self.measure_text(&text, style)).clamp(0.66, 1.0);
        let style = TextFormat { size: (style.size * shrink).floor(), ..style };
        while self.measure_text(&text, style) > max_width && text.chars().count() > 1 {
            text.pop();
            text.pop();
            text.push('…');
        }
        self.draw_text(position, style, &text);
    }

    /// Breaks text into lines of at most this width: between words, or else within one.
    pub fn wrap_text(&mut self, text: &str, style: TextFormat, max_width: f32) -> Vec<String> {
        let (mut lines, mut line) = (Vec::new(), String::new());
        for word in text.split_inclusive([' ', '/']) {
            if !line.is_empty()
                && self.measure_text(&format!("{line}{}", word.trim_end()), style) > max_width
            {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            line.push_str(word);
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }

    /// Writes as much of some text as fits a box, and returns the y below it.
    pub fn draw_paragraph(&mut self, bounds: Rect, style: TextFormat, text: &str) -> f32 {
        let (pitch, mut top) = (style.size * 1.35, bounds.top());
        let x =
            if matches!(style.align, Align::Center) { bounds.center().x } else { bounds.left() };
        for line in self
            .wrap_text(text, style, bounds.size.x)
            .into_iter()
            .take((bounds.size.y / pitch) as usize)
        {
            self.draw_fitted_text(vec2(x, top + pitch / 2.0), style, &line, bounds.size.x);
            top += pitch;
        }
        top
    }

    /// A key with its label on it, starting position `position.x`. Returns the x after it.
    pub fn draw_keycap(&mut self, position: Vec2, label: &str) -> f32 {
        let width = self.measure_keycap(label);
        self.draw_card(Rect::new(position - vec2(0.0, 13.0), [width, 26.0]), palette::KEYCAP);
        self.draw_text(position + vec2(width / 2.0, 0.0), KEYCAP_FORMAT, label);
        position.x + width
    }

    pub fn measure_keycap(&mut self, label: &str) -> f32 {
        (self.measure_text(label, KEYCAP_FORMAT) + 16.0).max(26.0)
    }

    /// Keys with what they do, in a row from `position.x`, for as long as they fit before `max_x`.
    pub fn draw_legend(&mut self, mut position: Vec2, max_x: f32, entries: &[(&str, &str)]) {
        for (key, action) in entries {
            if position.x + self.measure_legend(&[(key, action)]) > max_x + 1.0 {
                break;
            }
            position.x = self.draw_keycap(position, key) + 7.0;
            self.draw_text(position, LEGEND_FORMAT, action);
            position.x += self.measure_text(action, LEGEND_FORMAT) + 18.0;
        }
    }

    pub fn measure_legend(&mut self, entries: &[(&str, &str)]) -> f32 {
        entries
            .iter()
            .map(|(key, action)| {
                self.measure_keycap(key) + self.measure_text(action, LEGEND_FORMAT) + 25.0
            })
            .sum::<f32>()
            - 18.0
    }
}

const KEYCAP_FORMAT: TextFormat = TextFormat::new(17.0, palette::TEXT).centered();
const LEGEND_FORMAT: TextFormat = TextFormat::new(18.0, palette::DIM_TEXT);
