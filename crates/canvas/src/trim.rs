//! Which strips, one vector wide, a shape reaches, and which of their rows.

use std::ops::Range;

use crate::area::{Bounds, near, overlap};
use crate::pixels::LANES;

/// Every column of any canvas.
pub(crate) const ALL_COLUMNS: Range<i64> = 0..i64::MAX;
/// A flatter stripe is treated as crossing every column.
const MIN_SLOPE: f64 = 1e-3;

/// In a narrow shape, visiting every strip is faster than finding the empty ones.
#[inline(always)]
pub(crate) fn is_worth_culling(visible: Bounds) -> bool {
    visible.right - visible.left >= 8 * LANES as i64
}

/// The `x` of each strip of `visible`, without those that lie well outside `touched`.
#[inline(always)]
pub(crate) fn cull_strips(visible: Bounds, touched: Range<i64>) -> impl Iterator<Item = i64> {
    let skipped_count = (touched.start - visible.left).max(0) / LANES as i64;
    (visible.left + skipped_count * LANES as i64..visible.right.min(touched.end)).step_by(LANES)
}

/// What lies between two parallel lines. Two of them bound a rotated box.
#[derive(Clone, Copy)]
pub(crate) struct Stripe {
    /// Where its middle line crosses the strip at column 0, and how far that moves per column.
    middle: f64,
    slope: f64,
    reach: f64,
}

impl Stripe {
    /// The points where `x * across + y * down` is within `reach` of `middle`.
    #[inline(always)]
    pub fn new([across, down]: [f64; 2], middle: f64, reach: f64) -> Self {
        // An upright stripe is given a lean too slight to matter, to save it a case of its own.
        let per_row = 1.0 / if down == 0.0 { 1e-9 } else { down };
        let half_strip = LANES as f64 / 2.0;
        Self {
            middle: (middle - half_strip * across) * per_row,
            slope: -across * per_row,
            reach: (reach + (half_strip - 0.49) * across.abs()) * per_row.abs() + 0.01,
        }
    }

    /// Like [`new`](Self::new), but it trims to the rows where the whole strip is inside.
    #[inline(always)]
    pub fn inside([across, down]: [f64; 2], middle: f64, reach: f64) -> Self {
        Self::new([across, down], middle, reach - LANES as f64 * across.abs() - 0.1)
    }

    /// A range that includes every `x` for which [`trim`](Self::trim) leaves any of `rows`.
    #[inline(always)]
    pub fn get_columns(self, rows: Range<i64>) -> Range<i64> {
        if self.slope.abs() < MIN_SLOPE {
            return ALL_COLUMNS;
        }
        let half_height = (rows.end - rows.start) as f64 / 2.0;
        let middle = (rows.start as f64 + half_height - self.middle) / self.slope;
        near(middle, (self.reach + half_height + 1.0) / self.slope.abs() + 1.0)
    }

    /// Those of `rows` in which the strip at `x` has a pixel centre in the stripe.
    #[inline(always)]
    pub fn trim(self, x: i64, rows: Range<i64>) -> Range<i64> {
        overlap(&rows, &near(self.middle + x as f64 * self.slope, self.reach))
    }
}

/// The rows in which a disc holds a pixel centre of the strip at `x`, and those in which it
/// holds them all.
#[inline(always)]
pub(crate) fn disc_rows(center: [f32; 2], radius: f32, x: i64) -> [Range<i64>; 2] {
    let half_strip = LANES as f64 / 2.0;
    let away = (x as f64 + half_strip - f64::from(center[0])).abs();
    let radius = f64::from(radius.max(0.0));
    [(away - half_strip).max(0.0), away + half_strip]
        .map(|across| near(center[1].into(), (radius * radius - across * across).max(0.0).sqrt()))
}

/// The `x` of every strip in which a disc holds a pixel centre of `rows`, and of some strips in
/// which it holds them all. Both err on the safe side of [`disc_rows`].
#[inline(always)]
pub(crate) fn disc_columns(center: [f32; 2], radius: f32, rows: Range<i64>) -> [Range<i64>; 2] {
    let (half_height, half_strip) = ((rows.end - rows.start) as f64 / 2.0, LANES as f64 / 2.0);
    let away = (rows.start as f64 + half_height - f64::from(center[1])).abs();
    let radius = f64::from(radius.max(0.0));
    let strips = |down: f64, margin: f64| {
        let half_chord = (radius * radius - down * down).max(0.0).sqrt();
        near(f64::from(center[0]) - half_strip, half_chord + margin)
    };
    [
        strips((away - half_height - 1.0).max(0.0), half_strip + 1.0),
        strips(away + half_height + 1.0, -half_strip - 1.0),
    ]
}
