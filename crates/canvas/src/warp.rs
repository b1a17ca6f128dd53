//! Rotated and scaled sprites: each canvas pixel looks up where it lies in the sprite.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x8, u32x16};

use crate::area::{Bounds, near, overlap};
use crate::blender::Blender;
use crate::pixels::{Channels, Fractions, LANES, Pixels, lane_numbers, lanes_in};
use crate::sprite::{Image, Prepared};
use crate::surface::Surface;
use crate::trim::{ALL_COLUMNS, Stripe, cull_strips, disc_rows, is_worth_culling};
use crate::{Sprite, Style, Transform};

/// One sprite pixel, in the 16.16 fixed point of sprite coordinates.
const ONE: f64 = 65536.0;
/// Added to coordinates, so that samples exactly between two pixels all fall the same way.
const SAMPLE_BIAS: f64 = 1.0 / 256.0;
/// Anything scaled smaller is not drawn, since its coordinates could wrap round within a vector.
const MIN_SCALE: f32 = 1.0 / 2048.0;
/// Nor is anything farther away than this, where floats are many pixels apart.
const MAX_COORDINATE: f32 = 1e9;
/// Above this radius, it pays to skip the clear corners of something round.
const MIN_DISC_RADIUS: f32 = 24.0;
/// A transformed copy is cropped to this many pixels a side.
const MAX_COPY_SIDE: f32 = 4096.0;
/// An alpha too low to be worth keeping at the border of a copy.
const MAX_TRIMMED_ALPHA: u32 = 8;

impl Sprite {
    /// A copy that is scaled and then rotated. Its middle is the same point of the picture, and
    /// any border too faint to see is cut off.
    pub fn transformed(&self, transform: Transform) -> Self {
        let (sin, cos) = libm::sincosf(transform.angle);
        let w = self.width() as f32 * transform.scale_x.abs();
        let h = self.height() as f32 * transform.scale_y.abs();
        // Without the allowance, a quarter turn's rounding would add a pixel, and blur the rest.
        let size = [w * cos.abs() + h * sin.abs(), w * sin.abs() + h * cos.abs()]
            .map(|side| (side - 0.01).ceil().min(MAX_COPY_SIDE) as u32);
        let mut surface = Surface::clear(size);
        let center = size.map(|side| side as f32 / 2.0);
        surface.draw_transformed(&self.0, center, transform, Style::default());
        let pixel = |x: u32, y: u32| surface.rest(y as usize)[x as usize];
        let mut inset = size.map(|side| side.saturating_sub(1) / 2);
        for at in (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| [x, y])) {
            if pixel(at[0], at[1]) >> 24 > MAX_TRIMMED_ALPHA {
                inset = [0, 1].map(|i| inset[i].min(at[i]).min(size[i] - 1 - at[i]));
            }
        }
        let [width, height] = [0, 1].map(|i| size[i] - 2 * inset[i]);
        Self::prepare(Image::new(width, height, |x, y| pixel(inset[0] + x, inset[1] + y)))
    }
}

impl Surface {
    pub fn draw_transformed(
        &mut self,
        sprite: &Prepared,
        center: [f32; 2],
        transform: Transform,
        style: Style,
    ) {
        if let Some(warp) = Warp::new(center, transform) {
            warp.draw(self, sprite.image(), style);
        }
    }
}

/// Where a transformed sprite goes.
#[derive(Clone, Copy)]
pub(crate) struct Warp {
    center: [f32; 2],
    transform: Transform,
}

impl Warp {
    #[inline]
    pub fn new(center: [f32; 2], transform: Transform) -> Option<Self> {
        let placed =
            center.iter().all(|at| at.abs() < MAX_COORDINATE) && transform.angle.is_finite();
        let sized = |scale: f32| (MIN_SCALE..MAX_COORDINATE).contains(&scale.abs());
        (placed && sized(transform.scale_x) && sized(transform.scale_y))
            .then_some(Self { center, transform })
    }

    /// Half the sprite's size on the canvas, before rotation.
    #[inline(always)]
    fn half_size(&self, [width, height]: [u32; 2]) -> [f64; 2] {
        let Transform { scale_x, scale_y, smooth, .. } = self.transform;
        [(width, scale_x), (height, scale_y)]
            .map(|(side, scale)| (f64::from(side) / 2.0 + spread(smooth)) * f64::from(scale.abs()))
    }

    /// The rows that it may touch. The bound for any angle saves computing a sine.
    #[inline]
    pub fn rows(&self, size: [u32; 2]) -> Range<i64> {
        let [w, h] = self.half_size(size);
        let reach = if self.transform.angle == 0.0 { h } else { (w * w + h * h).sqrt() };
        near(self.center[1].into(), reach + 0.01)
    }

    fn draw(&self, surface: &mut Surface, image: &Image, style: Style) {
        let Transform { angle, scale_x, scale_y, smooth } = self.transform;
        let (sin, cos) = if angle == 0.0 { (0.0, 1.0) } else { libm::sincosf(angle) };
        let center = self.center.map(f64::from);
        let [w, h] = self.half_size([image.width, image.height]);
        let (tilt, upright) = (f64::from(sin.abs()), f64::from(cos.abs()));
        let reach = [w * upright + h * tilt, w * tilt + h * upright];
        let Some(visible) = Bounds::around(center, reach).within(surface.clip) else { return };

        let scale_x = if style.mirror { -scale_x } else { scale_x };
        let axes = [
            Axis::new([cos / scale_x, sin / scale_x], center, image.width, smooth),
            Axis::new([-sin / scale_y, cos / scale_y], center, image.height, smooth),
        ];
        let radius = (image.radius + 1.5) * scale_x.abs().max(scale_y.abs());
        let disc = (radius > MIN_DISC_RADIUS).then_some((self.center, radius * 1.01));
        dispatch!(surface.level, simd => {
            let blender = Blender::new(simd, style.paint);
            match smooth {
                true => draw::<_, true>(simd, surface, image, &axes, disc, visible, blender),
                false => draw::<_, false>(simd, surface, image, &axes, disc, visible, blender),
            }
        });
    }
}

/// How far beyond its edge a sprite shows, in its own pixels.
#[inline(always)]
fn spread(smooth: bool) -> f64 {
    if smooth { 0.5 } else { SAMPLE_BIAS }
}

/// One coordinate in the sprite's bordered image, as a function of the canvas pixel.
struct Axis {
    origin: i64,
    per_column: i32,
    per_row: i32,
    /// Where it falls on the sprite.
    stripe: Stripe,
}

impl Axis {
    #[inline(always)]
    fn new(steps: [f32; 2], center: [f64; 2], side: u32, smooth: bool) -> Self {
        let whole = steps.map(|step| (f64::from(step) * ONE + 0.5f64.copysign(step.into())) as i32);
        let [across, down] = whole.map(f64::from);
        let middle = center[0] * across + center[1] * down;
        let half = f64::from(side) / 2.0;
        // One for the border. Smoothing then steps back to the first of the pixels that it mixes.
        let shift = if smooth { 0.5 } else { 1.0 + SAMPLE_BIAS };
        Self {
            origin: ((across + down) / 2.0 - middle + (half + shift) * ONE) as i64,
            per_column: whole[0],
            per_row: whole[1],
            stripe: Stripe::new([across, down], middle, (half + spread(smooth)) * ONE + 1.0),
        }
    }

    #[inline(always)]
    fn at<S: Simd>(&self, simd: S, x: i64, y: i64) -> u32x8<S> {
        let first = self.origin + x * i64::from(self.per_column) + y * i64::from(self.per_row);
        (lane_numbers(simd) * self.per_column + first as i32).bitcast()
    }
}

#[inline(always)]
fn draw<S: Simd, const SMOOTH: bool>(
    simd: S,
    surface: &mut Surface,
    image: &Image,
    [across, down]: &[Axis; 2],
    disc: Option<([f32; 2], f32)>,
    visible: Bounds,
    blender: Blender<S>,
) {
    let (pixels, stride) = (image.bordered(), image.stride());
    let (border_x, border_y) = (image.width + 1, image.height + 1);
    // Slices of one length let one bounds check serve both rows.
    let below = &pixels[stride..];
    let pixels = &pixels[..below.len()];
    // A band holds only a short stretch of a large sprite that is rotated.
    let find_columns = || {
        overlap(
            &across.stripe.get_columns(visible.rows()),
            &down.stripe.get_columns(visible.rows()),
        )
    };
    let touched = if is_worth_culling(visible) { find_columns() } else { ALL_COLUMNS };
    for x in cull_strips(visible, touched) {
        let mut rows = across.stripe.trim(x, down.stripe.trim(x, visible.rows()));
        if let Some((center, radius)) = disc {
            rows = overlap(&rows, &disc_rows(center, radius, x)[0]);
        }
        if rows.is_empty() {
            continue;
        }
        let blender = blender.only(lanes_in(simd, x, visible.columns()));
        let (mut u, mut v) = (across.at(simd, x, rows.start), down.at(simd, x, rows.start));
        let mut cursor = surface.cursor(x, rows.start);
        for _ in rows {
            // Negative coordinates wrap round to large ones, so they too land on the border.
            let indices = (v >> 16).min(border_y) * stride as u32 + (u >> 16).min(border_x);
            let source = if SMOOTH {
                let upper = mix_neighbours(pixels, indices, Fractions::of(u));
                let lower = mix_neighbours(below, indices, Fractions::of(u));
                upper.mix(lower, Fractions::of(v))
            } else {
                Pixels::gather(simd, pixels, &indices).unpack()
            };
            blender.apply_channels(source, cursor.next_cell());
            u += across.per_row as u32;
            v += down.per_row as u32;
        }
    }
}

/// Mixes the pixel at each index with the next one.
#[inline(always)]
fn mix_neighbours<S: Simd>(pixels: &[u32], indices: u32x8<S>, part: Fractions<S>) -> Channels<S> {
    let mut pairs = [[0; 2]; LANES];
    for (pair, &index) in pairs.iter_mut().zip(indices.as_array()) {
        pair.copy_from_slice(&pixels[index as usize..index as usize + 2]);
    }
    let (low, high) = u32x16::from_slice(indices.simd, pairs.as_flattened()).split();
    let (left, right) = low.deinterleave(high);
    Pixels(left).unpack().mix(Pixels(right).unpack(), part)
}
