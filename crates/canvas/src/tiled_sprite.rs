//! A large sprite as rows of cells, where a cell that repeats is stored once.
//!
//! Drawing a backdrop is mostly waiting for its pixels to come from memory. Flat colours and
//! upright or level gradients shrink about tenfold this way, so that they stay in the cache.

use std::ops::Range;

use crate::pixels::{Aligned, Cell, LANES};
use crate::sprite::Image;

/// A clear or opaque stretch of fewer cells than this is quicker to blend than to treat apart.
const MIN_RUN_LENGTH: usize = 32;

pub(crate) struct TiledSprite {
    /// The first is clear.
    pub cells: Vec<Aligned>,
    /// The cells of all runs, end to end.
    cell_indices: Vec<u32>,
    runs: Vec<Run>,
    /// Where each row's runs start, and where the last row's end.
    starts: Vec<usize>,
}

/// A stretch of a row that is not clear.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    /// In cells from the left edge.
    left: u32,
    length: u32,
    first_index: u32,
    pub opaque: bool,
}

impl Run {
    #[inline(always)]
    pub fn columns(&self) -> Range<i64> {
        let column = |cell: u32| i64::from(cell) * LANES as i64;
        column(self.left)..column(self.left + self.length)
    }
}

impl TiledSprite {
    pub fn new(image: &Image) -> Self {
        let cells = vec![Aligned(Cell::default())];
        let mut tiles = Self { cells, cell_indices: Vec::new(), runs: Vec::new(), starts: vec![0] };
        let mut cell_indices = vec![0; (image.width as usize).div_ceil(LANES)];
        for row in image.rows() {
            let (whole, rest) = row.as_chunks();
            let last = std::array::from_fn(|lane| rest.get(lane).copied().unwrap_or(0));
            let mut left = 0;
            for (cell_index, cell) in cell_indices.iter_mut().zip(whole.iter().chain([&last])) {
                left = tiles.intern_cell(cell, [left, *cell_index, 0]);
                *cell_index = left;
            }
            tiles.add_row(&cell_indices);
        }
        tiles
    }

    /// Whichever of the `likely` cells is this one, or else a new one.
    fn intern_cell(&mut self, cell: &Cell, likely: [u32; 3]) -> u32 {
        likely
            .into_iter()
            .find(|&cell_index| self.cells[cell_index as usize].0 == *cell)
            .unwrap_or_else(|| {
                self.cells.push(Aligned(*cell));
                self.cells.len() as u32 - 1
            })
    }

    fn add_row(&mut self, cell_indices: &[u32]) {
        let is_opaque =
            |cell_index: u32| self.cells[cell_index as usize].0.iter().all(|px| px >> 24 == 255);
        let alike = |&a: &u32, &b: &u32| a == b || a != 0 && b != 0 && is_opaque(a) == is_opaque(b);
        let (first, mut right) = (self.runs.len(), 0);
        for stretch in cell_indices.chunk_by(alike) {
            let (left, length) = (right, stretch.len() as u32);
            right += length;
            let opaque = stretch.len() >= MIN_RUN_LENGTH.min(cell_indices.len() - 1)
                && is_opaque(stretch[0]);
            let joins = |last: &Run| {
                !opaque && !last.opaque && left - last.left - last.length < MIN_RUN_LENGTH as u32
            };
            match self.runs[first..].last_mut() {
                _ if stretch[0] == 0 => {}
                Some(last) if joins(last) => last.length = right - last.left,
                _ => self.runs.push(Run { left, length, first_index: 0, opaque }),
            }
        }
        for run in &mut self.runs[first..] {
            run.first_index = self.cell_indices.len() as u32;
            self.cell_indices.extend(&cell_indices[run.left as usize..][..run.length as usize]);
        }
        self.starts.push(self.runs.len());
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> &[Run] {
        &self.runs[self.starts[y]..self.starts[y + 1]]
    }

    /// The numbers of a run's cells.
    #[inline(always)]
    pub fn cell_indices(&self, run: &Run) -> &[u32] {
        &self.cell_indices[run.first_index as usize..][..run.length as usize]
    }

    /// A premultiplied pixel.
    pub fn pixel(&self, x: u32, y: u32) -> u32 {
        let (runs, cell) = (self.row(y as usize), x / LANES as u32);
        let run = runs.get(runs.partition_point(|run| run.left + run.length <= cell));
        let cell_index =
            run.and_then(|run| Some(self.cell_indices(run)[cell.checked_sub(run.left)? as usize]));
        self.cells[cell_index.unwrap_or(0) as usize].0[x as usize % LANES]
    }
}
