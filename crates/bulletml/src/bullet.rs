//! Bullets as a game sees them.

use glam::DVec2;

/// A copy of one live bullet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    /// Names the bullet until the next tick.
    pub id: BulletId,
    /// Its centre.
    pub position: DVec2,
    /// Its movement in the last tick or, before its first, the one it is about to make.
    pub velocity: DVec2,
    /// False from when it is fired until the end of the next tick.
    pub has_moved: bool,
    /// The tag of the gun that it came from.
    pub tag: u16,
    /// The `<bullet>` element that made it, unless the game [fired](crate::Barrage::fire) it.
    pub source: Option<Source>,
    /// The game's own [mark](crate::Barrage::mark).
    pub marked: bool,
}

impl Bullet {
    /// Where it was before the last tick, for drawing between ticks.
    #[inline]
    pub fn previous_position(&self) -> DVec2 {
        if self.has_moved { self.position - self.velocity } else { self.position }
    }
}

/// Names a bullet, but only until the next [tick](crate::Barrage::tick) or
/// [clear](crate::Barrage::clear).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BulletId(pub(crate) u32);

/// A `<bullet>` element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    /// The pattern's index.
    pub pattern: u16,
    /// The index in that pattern's [`bullet_labels`](crate::Pattern::bullet_labels).
    pub element: u16,
}

/// An upright rectangle, edges included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: DVec2,
    /// The bottom right corner.
    pub max: DVec2,
}

impl Rect {
    /// The square that reaches `reach` from `center` on each side.
    pub fn around(center: DVec2, reach: f64) -> Self {
        Self { min: center, max: center }.grown(reach)
    }

    /// This with `margin` added on each side.
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }
}
