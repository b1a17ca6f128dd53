//! The shapes that a game can draw. Each records one command.

use ferrocade_canvas::DrawCommand;

use crate::{Color, Frame, Paint, Rect, Vec2};

impl Frame<'_> {
    /// Fills the field.
    pub fn clear(&mut self, color: impl Into<Color>) {
        self.push_command(DrawCommand::Clear { color: color.into() });
    }

    /// Fills a rectangle.
    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.push_command(DrawCommand::FillRect { area: self.area(rect), paint: paint.into() });
    }

    /// Strokes a rectangle's edge, inside it.
    pub fn outline(&mut self, rect: Rect, thickness: i32, paint: impl Into<Paint>) {
        let (area, paint) = (self.area(rect), paint.into());
        self.push_command(DrawCommand::StrokeRect { area, thickness, paint });
    }

    /// Fills a rectangle with round corners. Their `radius` is at most half the shorter side.
    pub fn fill_rounded_rect(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        let (area, paint) = (self.area(rect), paint.into());
        self.push_command(DrawCommand::FillRounded { area, radius, paint });
    }

    /// Fills a rectangle with a vertical gradient from `top` to `bottom`.
    pub fn fill_gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        self.push_command(DrawCommand::Gradient { area: self.area(rect), top, bottom });
    }

    /// Strokes a line with round caps.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) {
        let (from, to) = (self.apply_shake(from), self.apply_shake(to));
        self.push_command(DrawCommand::Line { from, to, width, paint: paint.into() });
    }

    /// Fills a circle.
    pub fn disc(&mut self, center: Vec2, radius: f32, paint: impl Into<Paint>) {
        let (center, paint) = (self.apply_shake(center), paint.into());
        self.push_command(DrawCommand::FillCircle { center, radius, paint });
    }

    /// Strokes a circle.
    pub fn ring(&mut self, center: Vec2, radius: f32, width: f32, paint: impl Into<Paint>) {
        let (center, paint) = (self.apply_shake(center), paint.into());
        self.push_command(DrawCommand::StrokeCircle { center, radius, width, paint });
    }

    /// Fills a radial gradient that fades away towards its edge.
    pub fn glow(&mut self, center: Vec2, radius: f32, paint: impl Into<Paint>) {
        let (center, paint) = (self.apply_shake(center), paint.into());
        self.push_command(DrawCommand::Glow { center, radius, paint });
    }

    /// Fills a radial gradient that is brightest at its rim, and has `core` of that strength in
    /// the middle.
    pub fn bubble(&mut self, center: Vec2, radius: f32, core: f32, paint: impl Into<Paint>) {
        let (center, paint) = (self.apply_shake(center), paint.into());
        self.push_command(DrawCommand::Bubble { center, radius, core, paint });
    }
}
