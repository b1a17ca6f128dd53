//! Rectangles of pixels.

use std::ops::Range;

/// A rectangle of whole pixels. It is empty unless both sides are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Area {
    /// The area with this top-left corner and size.
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }
}

/// A rectangle by its edges, wide enough that no sum of coordinates overflows.
/// The right and bottom edges lie outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Bounds {
    #[inline]
    pub fn sized(left: i64, top: i64, width: i64, height: i64) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The pixels whose centres lie in a box, given its middle and half its size.
    #[inline]
    pub fn around([x, y]: [f64; 2], [reach_x, reach_y]: [f64; 2]) -> Self {
        let (columns, rows) = (near(x, reach_x), near(y, reach_y));
        Self { left: columns.start, top: rows.start, right: columns.end, bottom: rows.end }
    }

    /// What both cover, if anything.
    #[inline]
    pub fn within(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }

    #[inline]
    pub fn translate(self, [x, y]: [i64; 2]) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    #[inline]
    pub fn columns(self) -> Range<i64> {
        self.left..self.right
    }

    #[inline]
    pub fn rows(self) -> Range<i64> {
        self.top..self.bottom
    }
}

impl From<Area> for Bounds {
    #[inline]
    fn from(area: Area) -> Self {
        Self::sized(area.x.into(), area.y.into(), area.w.into(), area.h.into())
    }
}

/// The rows or columns whose centres lie within `reach` of `middle`. Only the part from zero
/// up is exact, and no canvas has more.
#[inline]
pub(crate) fn near(middle: f64, reach: f64) -> Range<i64> {
    let nearest = |edge: f64| i64::from((edge + 0.5) as i32);
    nearest(middle - reach)..nearest(middle + reach)
}

/// What two ranges share. If that is nothing, it may end before it starts.
#[inline]
pub(crate) fn overlap(a: &Range<i64>, b: &Range<i64>) -> Range<i64> {
    a.start.max(b.start)..a.end.min(b.end)
}

/// The shortest range that holds both.
#[inline]
pub(crate) fn hull(a: Range<i64>, b: Range<i64>) -> Range<i64> {
    a.start.min(b.start)..a.end.max(b.end)
}

pub(crate) fn all_finite<const N: usize>(numbers: [f32; N]) -> bool {
    numbers.iter().all(|number| number.is_finite())
}
