//! Resizing a whole canvas: each row is mixed from source rows, and then stretched.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32, u32x4, u32x8};

use crate::area::Bounds;
use crate::pixels::{Cell, Fractions, LANES, Pixels, last_lanes};
use crate::surface::Surface;
use crate::{Area, Canvas, Filter};

/// The pixels in a 128-bit block, which every processor can shuffle freely.
const BLOCK: usize = 4;

impl Canvas {
    /// Draws all of another canvas, stretched to fill an area.
    pub fn draw_scaled(&mut self, source: &Canvas, into: Area, filter: Filter) {
        let Self { surface, scaler, .. } = self;
        let Some(visible) = Bounds::from(into).within(surface.clip) else { return };
        if source.width() == 0 || source.height() == 0 {
            return;
        }
        let across =
            Axis { from: source.width().into(), start: into.x.into(), to: into.w.into(), filter };
        let down =
            Axis { from: source.height().into(), start: into.y.into(), to: into.h.into(), filter };
        scaler.prepare(across, visible.columns());
        dispatch!(surface.level, simd => scaler.draw(simd, &source.surface, surface, down, visible));
    }
}

/// How `from` source pixels stretch over `to` canvas pixels that begin at `start`.
#[derive(Clone, Copy, PartialEq)]
struct Axis {
    from: i64,
    start: i64,
    to: i64,
    filter: Filter,
}

impl Axis {
    /// The source pixels that make the canvas pixel `at`.
    fn sources(self, at: i64) -> Range<i64> {
        let edge = (at - self.start) * self.from;
        match self.filter {
            Filter::Nearest => {
                let nearest = (2 * edge + self.from) / (2 * self.to);
                nearest..nearest + 1
            }
            Filter::Smooth => edge / self.to..(edge + self.from - 1) / self.to + 1,
        }
    }

    /// How far, out of 2^16, the average of `at`'s earlier sources moves towards this one.
    fn weight(self, at: i64, source: i64) -> u32 {
        let edge = (at - self.start) * self.from;
        let covered = |end: i64| (end * self.to - edge).clamp(0, self.from);
        let (before, after) = (covered(source), covered(source + 1));
        (((after - before) << 16) / after.max(1)).min(0xFFFF) as u32
    }
}

/// A way to read the first source of each pixel in a cell. Later ones lie just to their right.
trait Fetch {
    fn fetch<S: Simd>(&self, simd: S, row: &[u32]) -> Pixels<S>;
}

/// The sources' indices, which serve at any scale.
impl Fetch for Cell {
    #[inline(always)]
    fn fetch<S: Simd>(&self, simd: S, row: &[u32]) -> Pixels<S> {
        Pixels::gather(simd, row, self)
    }
}

/// Unless it is much shrunk, a block's sources lie side by side, so a load and a shuffle fetch them.
#[derive(Clone)]
struct Shuffle {
    starts: [u32; 2],
    bytes: [[u8; 4]; LANES],
}

impl Shuffle {
    fn new(indices: &Cell) -> Self {
        let bytes = std::array::from_fn(|lane| {
            [0, 1, 2, 3].map(|byte| 4 * (offset(indices, lane) % BLOCK) as u8 + byte)
        });
        Self { starts: [indices[0], indices[BLOCK]], bytes }
    }
}

impl Fetch for Shuffle {
    #[inline(always)]
    fn fetch<S: Simd>(&self, simd: S, row: &[u32]) -> Pixels<S> {
        let (low, high) = (self.starts[0] as usize, self.starts[1] as usize);
        let low = u32x4::from_slice(simd, &row[low..low + BLOCK]);
        let high = u32x4::from_slice(simd, &row[high..high + BLOCK]);
        let bytes = u8x32::from_slice(simd, self.bytes.as_flattened());
        Pixels(low.combine(high).swizzle_dyn_within_blocks(bytes))
    }
}

/// When shrinking by up to about half, they lie within two such loads.
#[derive(Clone)]
struct DoubleShuffle {
    shuffle: Shuffle,
    /// All ones for the pixels that the second load holds.
    far: Cell,
}

impl DoubleShuffle {
    fn new(indices: &Cell) -> Self {
        let far = std::array::from_fn(|lane| if offset(indices, lane) < BLOCK { 0 } else { !0 });
        Self { shuffle: Shuffle::new(indices), far }
    }
}

impl Fetch for DoubleShuffle {
    #[inline(always)]
    fn fetch<S: Simd>(&self, simd: S, row: &[u32]) -> Pixels<S> {
        let (near, far) = (self.shuffle.fetch(simd, row), self.shuffle.fetch(simd, &row[BLOCK..]));
        Pixels(near.0 ^ ((near.0 ^ far.0) & Pixels::load(simd, &self.far).0))
    }
}

/// How far a lane's source is from the first source of its block.
fn offset(indices: &Cell, lane: usize) -> usize {
    (indices[lane] - indices[lane - lane % BLOCK]) as usize
}

/// Where each cell of a row comes from, kept from one call to the next.
#[derive(Clone, Default)]
pub(crate) struct Scaler {
    /// What the tables were worked out for.
    prepared: Option<(Axis, Range<i64>)>,
    indices: Vec<Cell>,
    /// The loads that hold all of any block's sources. Only the matching shuffles are filled.
    loads: usize,
    shuffles: Vec<Shuffle>,
    double_shuffles: Vec<DoubleShuffle>,
    /// The most sources that any pixel has after its first.
    extra: usize,
    /// `extra` for each cell.
    weights: Vec<Cell>,
    /// The mix of several source rows.
    mixed: Vec<Cell>,
}

impl Scaler {
    fn prepare(&mut self, axis: Axis, columns: Range<i64>) {
        let key = Some((axis, columns.clone()));
        if self.prepared == key {
            return;
        }
        self.prepared = key;
        self.extra = columns.clone().map(|x| axis.sources(x).count() - 1).max().unwrap_or(0);
        self.indices.clear();
        self.weights.clear();
        self.shuffles.clear();
        self.double_shuffles.clear();
        for left in columns.clone().step_by(LANES) {
            let lanes: [i64; LANES] =
                std::array::from_fn(|lane| (left + lane as i64).min(columns.end - 1));
            let firsts = lanes.map(|x| axis.sources(x).start);
            self.indices.push(firsts.map(|first| first as u32));
            self.weights.extend((1..=self.extra as i64).map(|step| {
                std::array::from_fn(|lane| axis.weight(lanes[lane], firsts[lane] + step))
            }));
        }
        let offsets =
            self.indices.iter().flat_map(|cell| (0..LANES).map(|lane| offset(cell, lane)));
        self.loads = offsets.max().unwrap_or(0) / BLOCK + 1;
        match self.loads {
            1 => self.shuffles.extend(self.indices.iter().map(Shuffle::new)),
            2 => self.double_shuffles.extend(self.indices.iter().map(DoubleShuffle::new)),
            _ => {}
        }
        self.mixed.resize((axis.from as usize + 3 * BLOCK).div_ceil(LANES), [0; LANES]);
    }

    #[inline(always)]
    fn draw<S: Simd>(
        &mut self,
        simd: S,
        source: &Surface,
        target: &mut Surface,
        down: Axis,
        visible: Bounds,
    ) {
        let Self { indices, loads, shuffles, double_shuffles, extra, weights, mixed, .. } = self;
        let last_lanes = last_lanes(simd, visible.columns());
        let mut previous = 0..0;
        for y in visible.rows() {
            let rows = down.sources(y);
            let row = if rows.end - rows.start > 1 {
                mix_rows(simd, source, down, y, mixed)
            } else if rows == previous {
                target.repeat_row(visible.columns(), y);
                continue;
            } else {
                source.rest(rows.start as usize)
            };
            previous = rows;
            let (whole, last) = target.cells(visible.columns(), y);
            // Constants let the compiler unroll the common cases.
            let end = match (*loads, *extra) {
                (1, 0) => stretch(simd, row, shuffles, weights, 0, whole),
                (1, 1) => stretch(simd, row, shuffles, weights, 1, whole),
                (2, 0) => stretch(simd, row, double_shuffles, weights, 0, whole),
                (2, 1) => stretch(simd, row, double_shuffles, weights, 1, whole),
                (2, 2) => stretch(simd, row, double_shuffles, weights, 2, whole),
                (_, extra) => stretch(simd, row, indices, weights, extra, whole),
            };
            Pixels(last_lanes.select(end.0, Pixels::load(simd, last).0)).store(last);
        }
    }
}

/// Averages the source rows that make the canvas row `y`.
#[inline(always)]
fn mix_rows<'a, S: Simd>(
    simd: S,
    source: &Surface,
    down: Axis,
    y: i64,
    mixed: &'a mut [Cell],
) -> &'a [u32] {
    let rows = down.sources(y);
    let (row, _) = source.rest(rows.start as usize).as_chunks();
    mixed.copy_from_slice(&row[..mixed.len()]);
    for next in rows.skip(1) {
        let part = Fractions::of(u32x8::splat(simd, down.weight(y, next)));
        for (cell, next) in mixed.iter_mut().zip(source.rest(next as usize).as_chunks::<LANES>().0)
        {
            let so_far = Pixels::load(simd, cell).unpack();
            so_far.mix(Pixels::load(simd, next).unpack(), part).pack().store(cell);
        }
    }
    mixed.as_flattened()
}

/// Fills the whole cells of a row, and returns the pixels for the last cell.
#[inline(always)]
fn stretch<S: Simd>(
    simd: S,
    row: &[u32],
    sources: &[impl Fetch],
    weights: &[Cell],
    extra: usize,
    whole: &mut [Cell],
) -> Pixels<S> {
    for (index, (cell, source)) in whole.iter_mut().zip(sources).enumerate() {
        average(simd, row, source, &weights[index * extra..][..extra]).store(cell);
    }
    average(simd, row, &sources[whole.len()], &weights[whole.len() * extra..][..extra])
}

#[inline(always)]
fn average<S: Simd>(simd: S, row: &[u32], source: &impl Fetch, weights: &[Cell]) -> Pixels<S> {
    let mut average = source.fetch(simd, row);
    for (step, weights) in weights.iter().enumerate() {
        let part = Fractions::of(u32x8::load_array_ref(simd, weights));
        average = average.unpack().mix(source.fetch(simd, &row[step + 1..]).unpack(), part).pack();
    }
    average
}
