//! Round lights, drawn along rows.
//!
//! Their strength follows from the square of the distance, which is a term for the column plus a
//! term for the row. So a cell costs a few 16-bit instructions, and no square root.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8};

use crate::area::{Bounds, all_finite, overlap};
use crate::blender::Blender;
use crate::pixels::{Cell, Fractions, LANES, Pixels, lane_numbers, lanes_in};
use crate::surface::Surface;
use crate::trim::disc_rows;
use crate::{Canvas, Color, Paint};

impl Canvas {
    /// Draws a soft disc, whose coverage at a distance `d` is `(1 - d²/r²)²`.
    pub fn glow(&mut self, center: [f32; 2], radius: f32, paint: impl Into<Paint>) {
        self.light(center, radius, Profile::Glow, paint.into());
    }

    /// Draws a disc that is brightest at its rim. Its coverage at a distance `d` is
    /// `core + (d/r)¹⁶`, but no more than 1 or `64 (1 - d²/r²)`.
    pub fn bubble(&mut self, center: [f32; 2], radius: f32, core: f32, paint: impl Into<Paint>) {
        self.light(center, radius, Profile::Bubble { core }, paint.into());
    }

    fn light(&mut self, center: [f32; 2], radius: f32, profile: Profile, paint: Paint) {
        let is_drawable = radius > 0.0 && all_finite([center[0], center[1], radius]);
        let bounds = Bounds::around(center.map(f64::from), [radius.into(); 2]);
        if let Some(visible) = bounds.within(self.surface.clip).filter(|_| is_drawable) {
            self.depths.resize((self.width() as usize).div_ceil(LANES), Cell::default());
            let Self { surface, depths, .. } = self;
            let light = Light { center, radius, visible };
            dispatch!(surface.level, simd => light.draw(simd, surface, depths, profile, paint));
        }
    }
}

#[derive(Clone, Copy)]
enum Profile {
    Glow,
    Bubble { core: f32 },
}

#[derive(Clone, Copy)]
struct Light {
    center: [f32; 2],
    radius: f32,
    visible: Bounds,
}

impl Light {
    /// `depths` has a cell for each of a row's, in which to keep `1 - x²/r²`.
    #[inline(always)]
    fn draw<S: Simd>(
        self,
        simd: S,
        surface: &mut Surface,
        depths: &mut [Cell],
        profile: Profile,
        paint: Paint,
    ) {
        for cell in cells_of(self.visible.columns()) {
            let left = (cell * LANES) as i64;
            let depth = self.squares(simd, left, self.center[0]).rest();
            depths[cell] = depth.only(lanes_in(simd, left, self.visible.columns())).to_cell();
        }
        let color = Pixels::splat(simd, paint.color.premultiplied()).unpack();
        Blender::new(simd, Paint { color: Color::WHITE, ..paint }).specialize(
            #[inline(always)]
            |blender| match profile {
                Profile::Glow => self.cover(
                    simd,
                    surface,
                    depths,
                    #[inline(always)]
                    |depth, target| blender.apply(color.faded(depth.squared()).pack(), target),
                ),
                Profile::Bubble { core } => {
                    let core = Fractions::clamped(f32x8::splat(simd, core));
                    self.cover(
                        simd,
                        surface,
                        depths,
                        #[inline(always)]
                        |depth, target| {
                            let rim = depth.rest().squared().squared().squared();
                            let coverage = core.plus(rim).min(depth.doubled(6));
                            blender.apply(color.faded(coverage).pack(), target);
                        },
                    )
                }
            },
        );
    }

    /// `shade` is given `1 - d²/r²` for each cell, and must leave a pixel alone where that is 0.
    #[inline(always)]
    fn cover<S: Simd>(
        self,
        simd: S,
        surface: &mut Surface,
        depths: &[Cell],
        shade: impl Fn(Fractions<S>, &mut Cell),
    ) {
        let Self { center: [x, y], radius, visible } = self;
        for top in visible.rows().step_by(LANES) {
            // With the axes swapped, a strip is these rows, and what it reaches is columns.
            let reached = overlap(&disc_rows([y, x], radius, top)[0], &visible.columns());
            if reached.is_empty() {
                continue;
            }
            let cells = cells_of(reached);
            let mut cursor = surface.cursor((cells.start * LANES) as i64, top);
            let depths = &depths[cells];
            for (drop, _) in
                self.squares(simd, top, y).to_cell().into_iter().zip(top..visible.bottom)
            {
                let drop = Fractions::load(simd, &[drop; LANES]);
                for (depth, target) in depths.iter().zip(cursor.next_cells(depths.len())) {
                    shade(Fractions::load(simd, depth).less(drop), target);
                }
            }
        }
    }

    /// The squared distances from `center` of eight columns or rows, in radii.
    #[inline(always)]
    fn squares<S: Simd>(self, simd: S, first: i64, center: f32) -> Fractions<S> {
        let places = (lane_numbers(simd) + first as i32).to_float::<f32x8<S>>() + 0.5;
        let away = (places - center) / self.radius;
        Fractions::clamped(away * away)
    }
}

/// The cells that hold these columns. Counted from the canvas's edge, none straddles a cache line.
#[inline(always)]
fn cells_of(columns: Range<i64>) -> Range<usize> {
    columns.start as usize / LANES..(columns.end as usize).div_ceil(LANES)
}
