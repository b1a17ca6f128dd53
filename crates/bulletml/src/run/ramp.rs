//! Values that change steadily from tick to tick.

use super::compass::{Axes, Real, sin_cos};
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// A tick's number. Signed, because SIMD converts those to floats most cheaply.
pub type Time = i32;

/// The four values of a body that scripts can ramp, in the order of the constants below.
pub type Motion = [f64; 4];
pub const DIRECTION: usize = 0;
pub const SPEED: usize = 1;
/// The extra velocity's x. Its y follows.
pub const DRIFT: usize = 2;

/// How far a body moves in a tick along its pattern's axes, given its direction's sine and cosine.
#[inline(always)]
pub fn step<R: Real>((sin, cos): (R, R), speed: R, (drift_x, drift_y): (R, R)) -> (R, R) {
    (sin * speed + drift_x, drift_y - cos * speed)
}

/// A [`step`] as the field sees it, given the pattern's [`Axes`].
#[inline(always)]
pub fn to_field<R: Real>((x, y): (R, R), [cos, sin, hand]: [R; 3]) -> (R, R) {
    let x = x * hand;
    (x * cos - y * sin, x * sin + y * cos)
}

/// How far one body moves on the field in a tick.
#[inline]
pub fn movement([direction, speed, x, y]: Motion, axes: Axes) -> DVec2 {
    to_field(step(sin_cos(direction), speed, (x, y)), axes.widen()).into()
}

/// A value as a function of time. Nothing in it changes as it runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ramp {
    pub from: f64,
    pub step: f64,
    pub to: f64,
    pub start: Time,
    pub end: Time,
}

impl Ramp {
    /// A ramp begun in tick `now` by a thread whose clock, which may lag, reads `start`.
    pub fn new(from: f64, to: f64, term: Time, start: Time, now: Time) -> Self {
        let step = (to - from) / f64::from(term.max(1));
        Self { from, step, to, start, end: start.saturating_add(term).max(now + 1) }
    }

    pub fn constant(value: f64) -> Self {
        Self { to: value, ..Self::default() }
    }

    #[inline(always)]
    pub fn at(self, now: Time) -> f64 {
        let on_the_way = self.from + self.step * f64::from(now.wrapping_sub(self.start));
        if now >= self.end { self.to } else { on_the_way }
    }
}
