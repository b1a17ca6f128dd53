//! Eight pixels in a vector, and the arithmetic on them.
//!
//! Channels are multiplied in 16-bit lanes by fractions of 2^15. Every instruction set does that,
//! rounding included, in one instruction, and the result is within 0.51 of the true product.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, f32x8, i16x16, i32x8, mask32x8, u8x32, u16x16, u32x8};

/// The pixels in a vector.
pub(crate) const LANES: usize = 8;

/// A vector's worth of pixels in memory.
pub(crate) type Cell = [u32; LANES];

/// A cell that is aligned so that loading it never touches two cache lines.
#[repr(align(32))]
pub(crate) struct Aligned(pub Cell);

/// Premultiplied pixels, with alpha in the top byte.
#[derive(Clone, Copy)]
pub(crate) struct Pixels<S: Simd>(pub u32x8<S>);

/// A fraction of 2^15 for each pixel, held in both halves of its lane.
#[derive(Clone, Copy)]
pub(crate) struct Fractions<S: Simd>(i16x16<S>);

/// Pixels with 16 bits for each channel.
#[derive(Clone, Copy)]
pub(crate) struct Channels<S: Simd> {
    blue_red: i16x16<S>,
    green_alpha: i16x16<S>,
}

impl<S: Simd> Pixels<S> {
    #[inline(always)]
    pub fn splat(simd: S, pixel: u32) -> Self {
        Self(u32x8::splat(simd, pixel))
    }

    /// The first eight of `pixels`.
    #[inline(always)]
    pub fn load(simd: S, pixels: &[u32]) -> Self {
        Self(u32x8::from_slice(simd, &pixels[..LANES]))
    }

    /// The pixels at these indices.
    #[inline(always)]
    pub fn gather(simd: S, pixels: &[u32], indices: &Cell) -> Self {
        let mut cell = [0; LANES];
        for (pixel, &index) in cell.iter_mut().zip(indices) {
            *pixel = pixels[index as usize];
        }
        Self::load(simd, &cell)
    }

    #[inline(always)]
    pub fn store(self, cell: &mut Cell) {
        self.0.store_array(cell);
    }

    #[inline(always)]
    pub fn reverse(self) -> Self {
        Self(self.0.reverse())
    }

    /// The sum of each channel, up to 255.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.to_bytes().saturating_add(other.0.to_bytes()).bitcast())
    }

    /// These pixels in front of others.
    #[inline(always)]
    pub fn over(self, behind: Self) -> Self {
        self.plus(behind.unpack().faded(self.transparency()).pack())
    }

    #[inline(always)]
    fn transparency(self) -> Fractions<S> {
        let alpha_bytes = u8x32::from_fn(self.0.simd, |byte| (byte as u8 % 16) | 3);
        // A byte beside itself is that byte times 257, which takes 255 to 65535.
        let alpha: u16x16<S> = self.0.swizzle_dyn_within_blocks(alpha_bytes).bitcast();
        Fractions((!alpha >> 1).bitcast())
    }

    #[inline(always)]
    pub fn unpack(self) -> Channels<S> {
        let pairs: u16x16<S> = self.0.bitcast();
        Channels { blue_red: (pairs & 0xFF).bitcast(), green_alpha: (pairs >> 8).bitcast() }
    }
}

impl<S: Simd> Fractions<S> {
    /// The fractional parts of 16.16 fixed-point numbers.
    #[inline(always)]
    pub fn of(fixed: u32x8<S>) -> Self {
        let doubled: u16x16<S> = ((fixed & 0xFFFF) | (fixed << 16)).bitcast();
        Self((doubled >> 1).bitcast())
    }

    /// The nearest fractions to these numbers.
    #[inline(always)]
    pub fn clamped(numbers: f32x8<S>) -> Self {
        Self(rounded(clamp(numbers, 0.0, 1.0) * f32::from(i16::MAX)))
    }

    #[inline(always)]
    pub fn load(simd: S, cell: &Cell) -> Self {
        Self(u32x8::from_slice(simd, cell).bitcast())
    }

    #[inline(always)]
    pub fn to_cell(self) -> Cell {
        self.0.bitcast::<u32x8<S>>().to_array()
    }

    /// Zero in every lane but the chosen ones.
    #[inline(always)]
    pub fn only(self, lanes: mask32x8<S>) -> Self {
        Self(self.0 & lanes.to_vector().bitcast::<i16x16<S>>())
    }

    /// What they lack of 1.
    #[inline(always)]
    pub fn rest(self) -> Self {
        Self(self.0 ^ i16::MAX)
    }

    /// The sum, up to 1.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// The difference, down to 0.
    #[inline(always)]
    pub fn less(self, other: Self) -> Self {
        Self(self.0.bitcast::<u16x16<S>>().saturating_sub(other.0.bitcast::<u16x16<S>>()).bitcast())
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    pub fn squared(self) -> Self {
        Self(multiply(self.0, self.0))
    }

    /// Doubled this many times, up to nearly 1.
    #[inline(always)]
    pub fn doubled(self, times: u32) -> Self {
        Self(self.0.min(i16::MAX >> times) << times)
    }
}

impl<S: Simd> Channels<S> {
    /// White, as opaque as `coverage`, which runs from 0 to 1.
    #[inline(always)]
    pub fn white(coverage: f32x8<S>) -> Self {
        let both = rounded(coverage * 255.0);
        Self { blue_red: both, green_alpha: both }
    }

    /// Each channel of `pixels`, from 0 to 255, as a fraction from 0 to 1.
    #[inline(always)]
    pub fn fractions(pixels: Pixels<S>) -> Self {
        let Self { blue_red, green_alpha } = pixels.unpack();
        Self {
            blue_red: (blue_red << 7) | (blue_red >> 1),
            green_alpha: (green_alpha << 7) | (green_alpha >> 1),
        }
    }

    /// Zero in every lane but the chosen ones.
    #[inline(always)]
    pub fn only(self, lanes: mask32x8<S>) -> Self {
        let keep: i16x16<S> = lanes.to_vector().bitcast();
        Self { blue_red: self.blue_red & keep, green_alpha: self.green_alpha & keep }
    }

    #[inline(always)]
    pub fn times(self, fractions: Self) -> Self {
        Self {
            blue_red: multiply(self.blue_red, fractions.blue_red),
            green_alpha: multiply(self.green_alpha, fractions.green_alpha),
        }
    }

    #[inline(always)]
    pub fn faded(self, Fractions(kept): Fractions<S>) -> Self {
        self.times(Self { blue_red: kept, green_alpha: kept })
    }

    /// Part of the way to `other`.
    #[inline(always)]
    pub fn mix(self, other: Self, Fractions(part): Fractions<S>) -> Self {
        Self {
            blue_red: self.blue_red + multiply(other.blue_red - self.blue_red, part),
            green_alpha: self.green_alpha + multiply(other.green_alpha - self.green_alpha, part),
        }
    }

    #[inline(always)]
    pub fn pack(self) -> Pixels<S> {
        Pixels((self.blue_red | (self.green_alpha << 8)).bitcast())
    }
}

/// Numbers from 0 to 32,767, each made whole and held in both halves of its lane.
#[inline(always)]
fn rounded<S: Simd>(numbers: f32x8<S>) -> i16x16<S> {
    // Adding this rounds to a whole number, and leaves it in the lowest bits.
    const ROUNDER: f32 = (1 << 23) as f32;
    let whole: u32x8<S> = (numbers + ROUNDER).bitcast();
    let low_halves = u8x32::from_fn(whole.simd, |byte| byte as u8 & 0b1101);
    whole.swizzle_dyn_within_blocks(low_halves).bitcast()
}

/// Unlike `max` and `min`, this is two instructions on wasm, and treats the NaN of an overflow alike
/// on every processor: it gives `least`.
#[inline(always)]
pub(crate) fn clamp<S: Simd>(value: f32x8<S>, least: f32, most: f32) -> f32x8<S> {
    let value = value.simd_gt(least).select(value, f32x8::splat(value.simd, least));
    value.simd_lt(most).select(value, f32x8::splat(value.simd, most))
}

/// Each lane's own number, from 0 to 7.
#[inline(always)]
pub(crate) fn lane_numbers<S: Simd>(simd: S) -> i32x8<S> {
    [0, 1, 2, 3, 4, 5, 6, 7].simd_into(simd)
}

/// Which lanes of a vector that starts at column `x` fall in `columns`.
#[inline(always)]
pub(crate) fn lanes_in<S: Simd>(simd: S, x: i64, columns: Range<i64>) -> mask32x8<S> {
    let lanes = lane_numbers(simd) + x as i32;
    lanes.simd_ge(columns.start as i32) & lanes.simd_lt(columns.end as i32)
}

/// Which lanes of the last of the vectors that cover `columns` fall in them.
#[inline(always)]
pub(crate) fn last_lanes<S: Simd>(simd: S, columns: Range<i64>) -> mask32x8<S> {
    lane_numbers(simd).simd_le(((columns.end - columns.start - 1) as usize % LANES) as i32)
}

/// `(value * fraction + 2^14) >> 15`, which the portable vectors do not offer.
#[inline(always)]
fn multiply<S: Simd>(value: i16x16<S>, fraction: i16x16<S>) -> i16x16<S> {
    let simd = value.simd;
    let (a, b) = (value.to_array(), fraction.to_array());
    let level: Level = simd.level();
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level.as_avx2() {
        return multiply_avx2(avx2, a, b).simd_into(simd);
    } else if let Some(sse) = level.as_sse4_2() {
        return multiply_sse(sse, a, b).simd_into(simd);
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(neon) = level.as_neon() {
        return multiply_neon(neon, a, b).simd_into(simd);
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    if let Some(wasm) = level.as_wasm_simd128() {
        return multiply_wasm(wasm, a, b).simd_into(simd);
    }
    let (low, high) = value.widening_mul(fraction);
    ((low + 0x4000) >> 15).saturating_narrow((high + 0x4000) >> 15)
}

/// Defines a function that applies a 128-bit instruction to both halves of its arguments.
macro_rules! by_halves {
    ($name:ident, $level:ident, $instruction:path) => {
        fearless_simd::kernel!(
            #[inline(always)]
            fn $name(simd: $level, a: [i16; 16], b: [i16; 16]) -> [i16; 16] {
                let (a_low, a_high) = i16x16::load_array(simd, a).split();
                let (b_low, b_high) = i16x16::load_array(simd, b).split();
                let low = $instruction(a_low.into(), b_low.into()).simd_into(simd);
                let high = $instruction(a_high.into(), b_high.into()).simd_into(simd);
                simd.combine_i16x8(low, high).to_array()
            }
        );
    };
}

#[cfg(target_arch = "x86_64")]
by_halves!(multiply_sse, Sse4_2, std::arch::x86_64::_mm_mulhrs_epi16);
by_halves!(multiply_neon, Neon, std::arch::aarch64::vqrdmulhq_s16);
by_halves!(multiply_wasm, WasmSimd128, std::arch::wasm32::i16x8_q15mulr_sat);

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn multiply_avx2(simd: Avx2, a: [i16; 16], b: [i16; 16]) -> [i16; 16] {
        let (a, b) = (i16x16::load_array(simd, a), i16x16::load_array(simd, b));
        let product = std::arch::x86_64::_mm256_mulhrs_epi16(a.into(), b.into());
        i16x16::simd_from(simd, product).to_array()
    }
);
