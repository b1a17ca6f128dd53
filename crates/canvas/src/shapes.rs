//! Anti-aliased shapes. Each one says how much of a pixel it covers, and which rows to ask about.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8};

use crate::area::{Bounds, all_finite, overlap};
use crate::blender::Blender;
use crate::pixels::{Channels, Pixels, clamp, lane_numbers, lanes_in};
use crate::surface::Surface;
use crate::trim::{ALL_COLUMNS, Stripe, cull_strips, disc_columns, disc_rows, is_worth_culling};
use crate::{Area, Canvas, Paint};

impl Canvas {
    /// Draws a line with round caps.
    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, paint: impl Into<Paint>) {
        self.surface.line(from, to, width, paint.into());
    }

    /// Fills a circle.
    pub fn fill_circle(&mut self, center: [f32; 2], radius: f32, paint: impl Into<Paint>) {
        self.surface.ring(center, 0.0, 2.0 * radius, paint.into());
    }

    /// Draws a ring, half of whose `width` lies on each side of the radius.
    pub fn stroke_circle(
        &mut self,
        center: [f32; 2],
        radius: f32,
        width: f32,
        paint: impl Into<Paint>,
    ) {
        self.surface.ring(center, radius, width, paint.into());
    }

    /// Fills a rectangle with round corners. Their radius is at most half the shorter side.
    pub fn fill_rounded(&mut self, area: Area, radius: f32, paint: impl Into<Paint>) {
        self.surface.rounded(area, radius, paint.into());
    }
}

// The methods above are generic, so they are compiled in the caller's crate. These are not.
impl Surface {
    pub(crate) fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, paint: Paint) {
        if width > 0.0 && all_finite([from[0], from[1], to[0], to[1], width]) {
            let stroke = Stroke::new(width);
            let (from, to) = (from.map(f64::from), to.map(f64::from));
            let middle = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
            let reach =
                [0, 1].map(|axis| (from[axis] - to[axis]).abs() / 2.0 + f64::from(stroke.reach));
            self.shape(Line::new(from, to, stroke), Bounds::around(middle, reach), paint);
        }
    }

    fn ring(&mut self, center: [f32; 2], radius: f32, width: f32, paint: Paint) {
        if radius >= 0.0 && width > 0.0 && all_finite([center[0], center[1], radius, width]) {
            let ring = Ring { center, radius, stroke: Stroke::new(width) };
            let reach = f64::from(radius + ring.stroke.reach);
            self.shape(ring, Bounds::around(center.map(f64::from), [reach; 2]), paint);
        }
    }

    fn rounded(&mut self, area: Area, radius: f32, paint: Paint) {
        let bounds = Bounds::from(area);
        let shorter = area.w.min(area.h).max(0);
        let radius = radius.max(0.0).min(shorter as f32 / 2.0);
        let corner = (radius.ceil() as i64).min(shorter.into());
        let top = bounds.top + corner;
        let bottom = (bounds.bottom - corner).max(top);
        let shape = Rounded::new(bounds, radius.max(0.5));
        self.shape(shape, Bounds { bottom: top, ..bounds }, paint);
        self.fill(Bounds { top, bottom, ..bounds }, paint);
        self.shape(shape, Bounds { top: bottom, ..bounds }, paint);
    }

    fn shape(&mut self, shape: impl Shape, bounds: Bounds, paint: Paint) {
        if let Some(visible) = bounds.within(self.clip) {
            dispatch!(self.level, simd => draw(simd, self, shape, visible, paint));
        }
    }
}

/// Passed by value, so that its numbers stay in registers while pixels are stored.
trait Shape: Copy {
    /// How much it covers, from 0 to 1, of the pixels centred at these points.
    fn coverage<S: Simd>(&self, x: f32x8<S>, y: f32x8<S>) -> f32x8<S>;

    /// Those of `rows` that it may touch in the strip at `x`: above its hole, and below it.
    #[inline(always)]
    fn trim(&self, _x: i64, rows: Range<i64>) -> [Range<i64>; 2] {
        [rows, 0..0]
    }

    /// The `x` of the strips that it may touch in `rows`, and of those among them that it does not.
    #[inline(always)]
    fn get_columns(&self, _rows: Range<i64>) -> [Range<i64>; 2] {
        [ALL_COLUMNS, 0..0]
    }

    /// Rows in which it surely covers the whole of the strip at `x`.
    #[inline(always)]
    fn core(&self, _x: i64, _rows: Range<i64>) -> Range<i64> {
        0..0
    }
}

/// A shorter stretch of a strip is not worth looking for a core in.
const MIN_CORE_ROWS: i64 = 12;

#[inline(always)]
fn draw<S: Simd>(simd: S, surface: &mut Surface, shape: impl Shape, visible: Bounds, paint: Paint) {
    let blender = Blender::new(simd, paint);
    // A band holds only a short stretch of a long line or a large ring.
    let [touched, hole] = if is_worth_culling(visible) {
        shape.get_columns(visible.rows())
    } else {
        [ALL_COLUMNS, 0..0]
    };
    for left in cull_strips(visible, touched) {
        if hole.contains(&left) {
            continue;
        }
        let blender = blender.only(lanes_in(simd, left, visible.columns()));
        for rows in shape.trim(left, visible.rows()) {
            let is_long = rows.end - rows.start >= MIN_CORE_ROWS;
            let core = if is_long { shape.core(left, rows.clone()) } else { 0..0 };
            let core = if core.is_empty() { rows.end..rows.end } else { core };
            let mut cursor = surface.cursor(left, rows.start);
            for (edge, full) in [(rows.start..core.start, core.clone()), (core.end..rows.end, 0..0)]
            {
                let x = (lane_numbers(simd) + left as i32).to_float::<f32x8<S>>() + 0.5;
                let mut y = f32x8::splat(simd, edge.start as f32 + 0.5);
                for _ in edge {
                    blender
                        .apply_channels(Channels::white(shape.coverage(x, y)), cursor.next_cell());
                    y += 1.0;
                }
                for _ in full {
                    blender.apply(Pixels::splat(simd, u32::MAX), cursor.next_cell());
                }
            }
        }
    }
}

#[inline(always)]
fn length<S: Simd>(x: f32x8<S>, y: f32x8<S>) -> f32x8<S> {
    (x * x + y * y).sqrt()
}

/// A round stroke, which covers what lies near its path.
#[derive(Clone, Copy)]
struct Stroke {
    /// The distance at which a pixel's coverage falls to nothing.
    reach: f32,
    /// A stroke finer than a pixel cannot fill one.
    strength: f32,
}

impl Stroke {
    fn new(width: f32) -> Self {
        Self { reach: width / 2.0 + 0.5, strength: width.min(1.0) }
    }

    /// A distance within which it covers pixels wholly, with room to spare for rounding.
    #[inline(always)]
    fn core(self) -> f32 {
        self.reach * 0.999 - 1.1
    }

    #[inline(always)]
    fn coverage<S: Simd>(self, distance: f32x8<S>) -> f32x8<S> {
        clamp(-distance + self.reach, 0.0, self.strength)
    }
}

/// Measured along and across itself from the canvas's corner, so that distant ends cost no
/// precision.
#[derive(Clone, Copy)]
struct Line {
    direction: [f32; 2],
    start: f32,
    end: f32,
    offset: f32,
    stroke: Stroke,
    stripe: Stripe,
    /// Along and across what it covers wholly.
    core: [Stripe; 2],
}

impl Line {
    fn new(from: [f64; 2], to: [f64; 2], stroke: Stroke) -> Self {
        let (x, y) = (to[0] - from[0], to[1] - from[1]);
        let length = (x * x + y * y).sqrt();
        let (x, y) = if length > 0.0 { (x / length, y / length) } else { (1.0, 0.0) };
        let offset = from[1] * x - from[0] * y;
        let start = from[0] * x + from[1] * y;
        Self {
            direction: [x as f32, y as f32],
            start: start as f32,
            end: (to[0] * x + to[1] * y) as f32,
            offset: offset as f32,
            stroke,
            stripe: Stripe::new([-y, x], offset, stroke.reach.into()),
            core: [
                Stripe::inside([-y, x], offset, stroke.core().into()),
                Stripe::inside([x, y], start + length / 2.0, length / 2.0),
            ],
        }
    }
}

impl Shape for Line {
    #[inline(always)]
    fn coverage<S: Simd>(&self, x: f32x8<S>, y: f32x8<S>) -> f32x8<S> {
        let [right, down] = self.direction;
        let along = x * right + y * down;
        let beyond = along - clamp(along, self.start, self.end);
        self.stroke.coverage(length(beyond, y * right - x * down - self.offset))
    }

    #[inline(always)]
    fn trim(&self, x: i64, rows: Range<i64>) -> [Range<i64>; 2] {
        [self.stripe.trim(x, rows), 0..0]
    }

    #[inline(always)]
    fn get_columns(&self, rows: Range<i64>) -> [Range<i64>; 2] {
        [self.stripe.get_columns(rows), 0..0]
    }

    #[inline(always)]
    fn core(&self, x: i64, rows: Range<i64>) -> Range<i64> {
        self.core[0].trim(x, self.core[1].trim(x, rows))
    }
}

#[derive(Clone, Copy)]
struct Ring {
    center: [f32; 2],
    radius: f32,
    stroke: Stroke,
}

impl Shape for Ring {
    #[inline(always)]
    fn coverage<S: Simd>(&self, x: f32x8<S>, y: f32x8<S>) -> f32x8<S> {
        self.stroke.coverage((length(x - self.center[0], y - self.center[1]) - self.radius).abs())
    }

    #[inline(always)]
    fn trim(&self, x: i64, rows: Range<i64>) -> [Range<i64>; 2] {
        let [outer, _] = disc_rows(self.center, self.radius + self.stroke.reach, x);
        let [_, hole] = disc_rows(self.center, self.radius - self.stroke.reach, x);
        if hole.is_empty() {
            return [overlap(&rows, &outer), 0..0];
        }
        [overlap(&rows, &(outer.start..hole.start)), overlap(&rows, &(hole.end..outer.end))]
    }

    #[inline(always)]
    fn get_columns(&self, rows: Range<i64>) -> [Range<i64>; 2] {
        let [outer, _] = disc_columns(self.center, self.radius + self.stroke.reach, rows.clone());
        let [_, hole] = disc_columns(self.center, self.radius - self.stroke.reach, rows);
        [outer, hole]
    }

    #[inline(always)]
    fn core(&self, x: i64, rows: Range<i64>) -> Range<i64> {
        if self.radius > 0.0 {
            return 0..0;
        }
        let [_, filled] = disc_rows(self.center, self.stroke.core(), x);
        overlap(&rows, &filled)
    }
}

/// What a stroke covers as it fills the box between the corners' centres.
#[derive(Clone, Copy)]
struct Rounded {
    min: [f32; 2],
    max: [f32; 2],
    stroke: Stroke,
}

impl Rounded {
    fn new(bounds: Bounds, radius: f32) -> Self {
        Self {
            min: [bounds.left as f32 + radius, bounds.top as f32 + radius],
            max: [bounds.right as f32 - radius, bounds.bottom as f32 - radius],
            stroke: Stroke::new(2.0 * radius),
        }
    }
}

impl Shape for Rounded {
    #[inline(always)]
    fn coverage<S: Simd>(&self, x: f32x8<S>, y: f32x8<S>) -> f32x8<S> {
        let Self { min, max, stroke } = self;
        stroke.coverage(length(x - clamp(x, min[0], max[0]), y - clamp(y, min[1], max[1])))
    }
}
