//! Upright rectangles, drawn row by row.

use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use crate::area::Bounds;
use crate::blender::Blender;
use crate::pixels::{Pixels, last_lanes};
use crate::surface::Surface;
use crate::{Area, Blend, Canvas, Color, DrawCommand, Paint};

impl Canvas {
    /// Fills everything inside the clip with a colour, ignoring its alpha.
    pub fn clear(&mut self, color: Color) {
        self.surface.fill(self.surface.clip, color.with_alpha(255).into());
    }

    /// Fills a rectangle.
    pub fn fill_rect(&mut self, area: Area, paint: impl Into<Paint>) {
        self.surface.fill(area.into(), paint.into());
    }

    /// Draws a border just inside a rectangle. It is empty unless `thickness` is positive.
    pub fn stroke_rect(&mut self, area: Area, thickness: i32, paint: impl Into<Paint>) {
        let (outer, thickness, paint) = (Bounds::from(area), i64::from(thickness), paint.into());
        let inner = Bounds {
            left: outer.left + thickness,
            top: outer.top + thickness,
            right: outer.right - thickness,
            bottom: outer.bottom - thickness,
        };
        let Some(inner) = inner.within(outer) else { return self.surface.fill(outer, paint) };
        self.surface.fill(Bounds { bottom: inner.top, ..outer }, paint);
        self.surface.fill(Bounds { left: outer.left, right: inner.left, ..inner }, paint);
        self.surface.fill(Bounds { left: inner.right, right: outer.right, ..inner }, paint);
        self.surface.fill(Bounds { top: inner.bottom, ..outer }, paint);
    }

    /// Covers a rectangle with colours that run from `top` in its first row to `bottom` in its
    /// last. They mix premultiplied, so a fade to [`Color::CLEAR`] does not darken on the way.
    pub fn gradient(&mut self, area: Area, top: Color, bottom: Color) {
        self.execute_commands(&[DrawCommand::Gradient { area, top, bottom }], &[]);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Gradient {
    area: Area,
    /// The premultiplied channels of the first row and the last.
    ends: [[u8; 4]; 2],
}

impl Gradient {
    pub fn new(area: Area, top: Color, bottom: Color) -> Self {
        Self { area, ends: [top, bottom].map(|color| color.premultiplied().to_le_bytes()) }
    }

    /// Draws what it has of these parts of a row.
    #[inline(always)]
    pub fn draw<S: Simd>(&self, simd: S, surface: &mut Surface, parts: &[Range<i64>], y: i64) {
        let (step, steps) = (y - i64::from(self.area.y), (i64::from(self.area.h) - 1).max(1));
        let mut pixel = None;
        for part in parts {
            let row = Bounds { left: part.start, top: y, right: part.end, bottom: y + 1 };
            if let Some(visible) = row.within(self.area.into()) {
                let pixel = *pixel.get_or_insert_with(|| self.mix(step, steps));
                flood(simd, surface, visible, pixel, Blend::Over);
            }
        }
    }

    fn mix(&self, step: i64, steps: i64) -> u32 {
        if self.ends[0] == self.ends[1] {
            return u32::from_le_bytes(self.ends[0]);
        }
        let [top, bottom] = self.ends.map(|channels| channels.map(i64::from));
        let channel = |i: usize| (top[i] * (steps - step) + bottom[i] * step + steps / 2) / steps;
        u32::from_le_bytes(std::array::from_fn(|i| channel(i) as u8))
    }
}

impl Surface {
    pub fn fill(&mut self, bounds: Bounds, paint: Paint) {
        let pixel = paint.color.premultiplied();
        if let Some(visible) = bounds.within(self.clip).filter(|_| pixel != 0) {
            dispatch!(self.level, simd => flood(simd, self, visible, pixel, paint.blend));
        }
    }
}

#[inline(always)]
fn flood<S: Simd>(simd: S, surface: &mut Surface, visible: Bounds, pixel: u32, blend: Blend) {
    let solid = blend == Blend::Over && pixel >> 24 == 255;
    let source = Pixels::splat(simd, pixel);
    let blender = Blender::new(simd, Paint { color: Color::WHITE, blend });
    let last_blender = blender.only(last_lanes(simd, visible.columns()));
    for y in visible.rows() {
        let (whole, last) = surface.cells(visible.columns(), y);
        for cell in whole {
            if solid { source.store(cell) } else { blender.apply(source, cell) }
        }
        last_blender.apply(source, last);
    }
}
