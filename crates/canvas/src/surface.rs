//! A canvas's memory, as kernels walk it.

use std::ops::Range;

use fearless_simd::Level;

use crate::area::Bounds;
use crate::pixels::{Cell, LANES};

/// Pixels in a cache line.
const LINE: usize = 16;

/// Rows of pixels with room on both sides for a vector to overhang.
#[derive(Clone)]
pub(crate) struct Surface {
    pixels: Vec<u32>,
    /// The index of the pixel at (0, 0): the top-left one, except while a viewport is drawn.
    origin: usize,
    stride: usize,
    /// Always lies on the canvas, and has no negative coordinate.
    pub clip: Bounds,
    pub level: Level,
}

impl Surface {
    pub fn new() -> Self {
        let clip = Bounds::default();
        Self { pixels: Vec::new(), origin: 0, stride: 0, clip, level: Level::new() }
    }

    /// Clear pixels, on which a sprite can be made.
    pub fn clear([width, height]: [u32; 2]) -> Self {
        let mut surface =
            Self { clip: Bounds::sized(0, 0, width.into(), height.into()), ..Self::new() };
        surface.reset(width as usize, height as usize);
        surface.pixels.fill(0);
        surface
    }

    /// Lays out black rows of a new size.
    pub fn reset(&mut self, width: usize, height: usize) {
        // An odd number of cache lines spreads a column over all of the cache's sets. With a
        // power of two, a sprite's rows would evict each other. The spare lines keep neighbouring
        // rows from sharing their low address bits, which makes loads wait for unrelated stores.
        self.stride = ((width.div_ceil(LINE) + 4) | 1) * LINE;
        self.pixels.clear();
        self.pixels.resize(self.stride * height + 2 * LINE, 0xFF00_0000);
        self.origin = 2 * LINE - self.pixels.as_ptr().addr() / size_of::<u32>() % LINE;
    }

    /// Makes the pixel that is now at `x`, `y` the one at (0, 0).
    pub fn move_origin(&mut self, [x, y]: [i64; 2]) {
        self.origin = self.index(x, y);
    }

    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// Everything from the start of row `y` on.
    #[inline(always)]
    pub fn rest(&self, y: usize) -> &[u32] {
        &self.pixels[self.index(0, y as i64)..]
    }

    #[inline(always)]
    fn index(&self, x: i64, y: i64) -> usize {
        (self.origin as i64 + y * self.stride as i64 + x) as usize
    }

    /// Part of a row.
    #[inline(always)]
    pub fn span(&mut self, columns: Range<i64>, y: i64) -> &mut [u32] {
        let start = self.index(columns.start, y);
        &mut self.pixels[start..][..(columns.end - columns.start) as usize]
    }

    /// Copies part of the row above `y` into it.
    #[inline(always)]
    pub fn repeat_row(&mut self, columns: Range<i64>, y: i64) {
        let above = self.index(columns.start, y - 1)..self.index(columns.end, y - 1);
        let start = self.index(columns.start, y);
        self.pixels.copy_within(above, start);
    }

    /// Part of a row that is not empty, as whole cells and a last one that may overhang it.
    #[inline(always)]
    pub fn cells(&mut self, columns: Range<i64>, y: i64) -> (&mut [Cell], &mut Cell) {
        let padded = columns.start..columns.end + LANES as i64 - 1;
        let (cells, _) = self.span(padded, y).as_chunks_mut();
        let (last, whole) = cells.split_last_mut().expect("the columns are not empty");
        (whole, last)
    }

    /// A cursor that starts at a cell which lies at least partly on the canvas.
    #[inline(always)]
    pub fn cursor(&mut self, x: i64, y: i64) -> Cursor<'_> {
        Cursor {
            index: self.index(x, y) as u32,
            stride: self.stride as u32,
            pixels: &mut self.pixels,
        }
    }
}

/// Walks down the canvas. Its index is narrow so that slicing needs no check for overflow.
pub(crate) struct Cursor<'a> {
    pixels: &'a mut [u32],
    index: u32,
    stride: u32,
}

impl Cursor<'_> {
    /// Gives cells side by side, and steps down a row.
    #[inline(always)]
    pub fn next_cells(&mut self, count: usize) -> &mut [Cell] {
        let start = self.index as usize;
        self.index += self.stride;
        self.pixels[start..start + count * LANES].as_chunks_mut().0
    }

    #[inline(always)]
    pub fn next_cell(&mut self) -> &mut Cell {
        &mut self.next_cells(1)[0]
    }
}
