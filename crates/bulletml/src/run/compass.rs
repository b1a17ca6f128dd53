//! Directions in degrees, 0 up and 90 right, and how a pattern's own axes lie on the field.

use crate::limits::MAGNITUDE;
use fearless_simd::{f64x8, prelude::*};
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::{
    f64::consts::{FRAC_2_PI, PI},
    ops::{Add, Div, Mul, Neg, Sub},
};

/// Makes any number safe to keep: NaN becomes 0, and the rest are held within [`MAGNITUDE`].
#[inline]
pub fn tame(value: f64) -> f64 {
    if value.abs() <= MAGNITUDE {
        value
    } else if value.is_nan() {
        0.0
    } else {
        MAGNITUDE.copysign(value)
    }
}

/// [`tame`] for both coordinates.
pub fn tame_vector(vector: DVec2) -> DVec2 {
    vector.map(tame)
}

/// Brings a direction into 0 to 360, both included.
#[inline]
pub fn wrap(direction: f64) -> f64 {
    if (0.0..=360.0).contains(&direction) {
        return direction;
    }
    let near = match direction {
        -360.0..=720.0 => direction,
        // Leave a last turn to take, so that whole turns clockwise end on 360 rather than 0.
        720.0.. => libm::fmod(direction, 360.0) + 360.0,
        _ => libm::fmod(direction, 360.0),
    };
    match near {
        ..0.0 => near + 360.0,
        0.0..=360.0 => near,
        _ => near - 360.0,
    }
}

/// Where a turn from `from` to `goal` ends, going the shorter way.
pub fn shorter_turn(from: f64, goal: f64) -> f64 {
    let direct = goal - from;
    let around = if direct > 0.0 { direct - 360.0 } else { direct + 360.0 };
    from + if direct.abs() < around.abs() { direct } else { around }
}

/// One number, or a SIMD vector of them. Both get the same bits from the same formula.
pub trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
    + Add<f64, Output = Self>
    + Mul<f64, Output = Self>
    + Div<f64, Output = Self>
{
    /// `set` where the given bit of this number is set, and `clear` elsewhere.
    fn choose(self, bit: u64, set: Self, clear: Self) -> Self;
}

impl Real for f64 {
    #[inline(always)]
    fn choose(self, bit: u64, set: Self, clear: Self) -> Self {
        std::hint::select_unpredictable(self.to_bits() & bit != 0, set, clear)
    }
}

impl<S: Simd> Real for f64x8<S> {
    #[inline(always)]
    fn choose(self, bit: u64, set: Self, clear: Self) -> Self {
        (self.to_bits() & bit).simd_eq(bit).select(set, clear)
    }
}

/// Adding this rounds to a whole number, and leaves it in the lowest bits.
const ROUNDER: f64 = (3u64 << 51) as f64;
/// A quarter turn in pieces, the first two short enough to multiply exactly.
const QUARTER: [f64; 3] = [1.5707963267341256, 6.077100506303966e-11, 2.0222662487959506e-21];
const SINE: [f64; 6] = [
    -0.16666666666666632,
    0.00833333333332249,
    -0.0001984126982985795,
    2.7557313707070068e-6,
    -2.5050760253406863e-8,
    1.58969099521155e-10,
];
const COSINE: [f64; 6] = [
    0.0416666666666666,
    -0.001388888888887411,
    2.480158728947673e-5,
    -2.7557314351390663e-7,
    2.087572321298175e-9,
    -1.1359647557788195e-11,
];

/// The sine and cosine of a direction, by fdlibm's method without the branches, which suits SIMD.
#[inline(always)]
pub fn sin_cos<R: Real>(degrees: R) -> (R, R) {
    // Rounding twice, as the usual C expression does, lets ties in later turns fall the same way.
    let radians = degrees * PI / 180.0;
    let quadrant = radians * FRAC_2_PI + ROUNDER;
    let quarters = quadrant + -ROUNDER;
    let coarse = radians - quarters * QUARTER[0];
    let fine = quarters * QUARTER[1];
    let rest = coarse - fine;
    let (sin, cos) = small_sin_cos(rest, (coarse - rest) - fine - quarters * QUARTER[2]);
    let (sin, cos) = (quadrant.choose(1, cos, sin), quadrant.choose(1, -sin, cos));
    (quadrant.choose(2, -sin, sin), quadrant.choose(2, -cos, cos))
}

/// For radians within an eighth of a turn. `tail` is what `x` lost to rounding.
#[inline(always)]
fn small_sin_cos<R: Real>(x: R, tail: R) -> (R, R) {
    let x2 = x * x;
    let x4 = x2 * x2;
    let less_half = x2 * -0.5;
    let rough = less_half + 1.0;
    let lost = less_half - (rough + -1.0);
    let sin = x + (x * x2 * series(x2, x4, SINE) + tail * rough);
    (sin, rough + (x4 * series(x2, x4, COSINE) + (lost - x * tail)))
}

/// A polynomial in `x2`, grouped so that its products need not wait for each other.
#[inline(always)]
fn series<R: Real>(x2: R, x4: R, c: [f64; 6]) -> R {
    (x2 * c[1] + c[0]) + x4 * ((x2 * c[3] + c[2]) + x4 * (x2 * c[5] + c[4]))
}

/// The movement in one tick at `speed` towards `direction`: degrees, 0 up and 90 right.
pub fn velocity(direction: f64, speed: f64) -> DVec2 {
    let (sin, cos) = sin_cos(tame(direction));
    DVec2::new(sin * speed, -cos * speed)
}

/// The direction of a movement: degrees from 0 to 360, 0 up and 90 right.
pub fn direction(movement: DVec2) -> f64 {
    // Subtracting never gives -0, which would make the direction of no movement 180.
    let degrees = libm::atan2(movement.x, 0.0 - movement.y) * 180.0 / PI;
    if degrees < 0.0 { degrees + 360.0 } else { degrees }
}

/// Mirrors, then turns and scales. Scripts work in their own axes, so they need not know.
///
/// Holds the turn's cosine and sine, both scaled, and then -1 if mirrored or else 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axes(pub [f32; 3]);

impl Axes {
    pub const PLAIN: Self = Self([1.0, 0.0, 1.0]);

    pub fn new(scale: f64, turn: f64, mirrored: bool) -> Self {
        let (sin, cos) = sin_cos(tame(turn));
        let scaled = |value: f64| (value * tame(scale)) as f32;
        Self([scaled(cos), scaled(sin), if mirrored { -1.0 } else { 1.0 }])
    }

    #[inline(always)]
    pub fn widen(self) -> [f64; 3] {
        self.0.map(f64::from)
    }

    /// The direction of an offset on the field, as the pattern sees it.
    pub fn bearing(self, offset: DVec2) -> f64 {
        let [cos, sin, hand] = self.widen();
        let x = (offset.x * cos + offset.y * sin) * hand;
        direction(DVec2::new(x, offset.y * cos - offset.x * sin))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sin_cos_is_within_a_rounding_of_libm() {
        for step in -100_000..100_000 {
            let degrees = f64::from(step) * 0.375;
            let (sin, cos) = sin_cos(degrees);
            let (true_sin, true_cos) = libm::sincos(degrees * PI / 180.0);
            for (ours, theirs) in [(sin, true_sin), (cos, true_cos)] {
                assert!((ours - theirs).abs() <= theirs.abs() * f64::EPSILON, "at {degrees}");
            }
        }
    }

    #[test]
    fn wrapping_keeps_a_whole_turn_clockwise() {
        let wrapped = [360.0, 720.0, 1080.0, 1090.0, -360.0, -720.0, -730.0, -0.5].map(wrap);
        assert_eq!(wrapped, [360.0, 360.0, 360.0, 10.0, 0.0, 0.0, 350.0, 359.5]);
    }
}
