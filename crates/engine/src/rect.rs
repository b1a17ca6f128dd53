//! Hitboxes.

use serde::{Deserialize, Serialize};

use crate::Vec2;

/// An upright rectangle. y grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top-left corner.
    pub at: Vec2,
    /// Width and height.
    pub size: Vec2,
}

impl Rect {
    /// A rectangle from its top-left corner.
    #[inline]
    pub fn new(at: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        Self { at: at.into(), size: size.into() }
    }

    /// A rectangle from its centre.
    #[inline]
    pub fn around(center: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let size = size.into();
        Self { at: center.into() - size / 2.0, size }
    }

    /// The x of the left edge.
    #[inline]
    pub fn left(self) -> f32 {
        self.at.x
    }

    /// The x of the right edge.
    #[inline]
    pub fn right(self) -> f32 {
        self.at.x + self.size.x
    }

    /// The y of the top edge.
    #[inline]
    pub fn top(self) -> f32 {
        self.at.y
    }

    /// The y of the bottom edge.
    #[inline]
    pub fn bottom(self) -> f32 {
        self.at.y + self.size.y
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        self.at + self.size / 2.0
    }

    /// Whether the two share any area. Touching edges do not overlap.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.left() < other.right())
            & (other.left() < self.right())
            & (self.top() < other.bottom())
            & (other.top() < self.bottom())
    }

    /// Whether a point is inside, or on the top or left edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.at).all() && point.cmplt(self.at + self.size).all()
    }

    /// The same rectangle, shifted.
    #[inline]
    pub fn moved(self, by: Vec2) -> Self {
        Self { at: self.at + by, ..self }
    }

    /// Larger by `margin` on every side, or smaller if it is negative.
    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        Self { at: self.at - margin, size: self.size + 2.0 * margin }
    }

    /// Shifted as little as will put it wholly inside `bounds`.
    #[inline]
    pub fn kept_inside(self, bounds: Self) -> Self {
        Self { at: self.at.min(bounds.at + bounds.size - self.size).max(bounds.at), ..self }
    }
}
