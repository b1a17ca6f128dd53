//! Directions, as unit vectors. y grows downwards, so a positive turn is clockwise.

use ferrocade_engine::Vec2;

/// A direction turned clockwise by some degrees. Quarter turns are exact.
pub(crate) fn turned(direction: Vec2, degrees: f32) -> Vec2 {
    if degrees == 0.0 {
        return direction;
    }
    let quarters = libm::roundf(degrees / 90.0);
    let squared = (0..(quarters as i64).rem_euclid(4)).fold(direction, |way, _| way.perp());
    Vec2::from_angle((degrees - quarters * 90.0).to_radians()).rotate(squared)
}

/// A direction turned towards `wanted`, by no more than some degrees.
pub(crate) fn steered(direction: Vec2, wanted: Vec2, most: f32) -> Vec2 {
    let degrees = libm::atan2f(direction.perp_dot(wanted), direction.dot(wanted)).to_degrees();
    turned(direction, degrees.clamp(-most, most)).normalize_or(direction)
}

/// -1 in a mirror image, where every turn goes the other way; otherwise 1.
pub(crate) fn handedness(mirrored: bool) -> f32 {
    if mirrored { -1.0 } else { 1.0 }
}

/// The angle of one of `count` directions that fan out evenly over `spread`.
pub(crate) fn fanned(index: u32, count: u32, spread: f32) -> f32 {
    if count < 2 { 0.0 } else { spread * (index as f32 / (count - 1) as f32 - 0.5) }
}
