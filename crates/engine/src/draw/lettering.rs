//! Writing on the field.

use std::fmt::{Display, Write};

use ferrocade_canvas::{Align, TextStyle};

use crate::{Color, Face, Frame, Rect, Screen, Vec2};

/// A text style: how a line of text looks. The typeface is the mode's.
#[derive(Clone, Copy)]
pub struct Lettering {
    size: u32,
    color: Color,
    align: Align,
}

impl Lettering {
    /// White text of this size in pixels, running right from its position.
    pub const fn new(size: u32) -> Self {
        Self { size, color: Color::WHITE, align: Align::Left }
    }

    /// In another colour.
    pub fn color(self, color: impl Into<Color>) -> Self {
        Self { color: color.into(), ..self }
    }

    /// Centred on its position.
    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// Ending at its position.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

impl Frame<'_> {
    /// Writes one line, with the tops of its capitals at `at.y`, and returns its width. Pass
    /// `format_args!` to write numbers without allocating.
    pub fn text(&mut self, at: impl Into<Vec2>, lettering: Lettering, text: impl Display) -> f32 {
        let Lettering { size, color, align } = lettering;
        let corner = self.area(Rect::new(at, Vec2::ZERO));
        let face = self.mode.outline.face;
        let Screen { fonts, list, text_buffer, .. } = self.screen;
        text_buffer.clear();
        _ = write!(text_buffer, "{text}");
        let mut push_text = |color: Color, y_offset: i32| {
            let style = TextStyle { face, size, align, paint: color.into() };
            list.push_text(fonts, text_buffer, corner.x, corner.y.saturating_add(y_offset), style)
        };
        if matches!(face, Face::Display) {
            // A shadow keeps text legible on any backdrop.
            push_text(Color::BLACK.with_alpha(color.a).faded(0.6), 1 + size as i32 / 24);
        }
        push_text(color, 0) as f32
    }
}
