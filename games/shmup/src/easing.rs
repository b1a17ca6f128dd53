//! How far along a movement or a fade is.

/// How far along a glide is, at fraction `t` of its time. It starts and ends gently.
pub(crate) fn glide(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The fraction of `length` ticks that `age` is, up to 1.
pub(crate) fn fraction(age: u32, length: u32) -> f32 {
    if age >= length { 1.0 } else { age as f32 / length as f32 }
}
