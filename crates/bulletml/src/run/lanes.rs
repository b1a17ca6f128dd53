//! Bullets are stored in blocks of eight, field by field, to suit SIMD.

use fearless_simd::{f64x8, prelude::*};

/// Bullets in a block.
pub const LANES: usize = 8;

/// One field of a block.
pub type Lanes<T> = [T; LANES];

/// A bit for each lane of a block.
pub type Mask = u8;

/// The block and the lane of a slot.
#[inline(always)]
pub fn locate(slot: u32) -> (usize, usize) {
    (slot as usize / LANES, slot as usize % LANES)
}

/// The slot of a block's lane.
#[inline(always)]
pub fn slot(block: usize, lane: usize) -> u32 {
    (block * LANES + lane) as u32
}

#[inline(always)]
pub fn has(mask: Mask, lane: usize) -> bool {
    mask >> lane & 1 == 1
}

#[inline(always)]
pub fn set(mask: &mut Mask, lane: usize, on: bool) {
    *mask = *mask & !(1 << lane) | Mask::from(on) << lane;
}

/// The lanes in a mask, in order.
#[inline(always)]
pub fn each(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = mask.trailing_zeros() as usize % LANES;
        (mask != 0).then(|| {
            mask &= mask - 1;
            lane
        })
    })
}

/// The lanes below `count`, which must be less than [`LANES`].
#[inline(always)]
pub fn first(count: usize) -> Mask {
    (1 << count) - 1
}

/// Loads one field of a block for arithmetic.
#[inline(always)]
pub fn widen<S: Simd, T: Copy + Into<f64>>(simd: S, field: &Lanes<T>) -> f64x8<S> {
    let mut wide = [0.0; LANES];
    for lane in 0..LANES {
        wide[lane] = field[lane].into();
    }
    f64x8::load_array(simd, wide)
}
