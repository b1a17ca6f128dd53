//! Small sprites, cut into upright strips with their clear ends trimmed off.

use std::ops::Range;

use fearless_simd::Simd;

use crate::Paint;
use crate::area::{hull, overlap};
use crate::blender::Blender;
use crate::pixels::{Aligned, Cell, LANES, Pixels, lanes_in};
use crate::sprite::Image;
use crate::surface::Surface;

/// The most cells across a strip.
const MAX_STRIP_CELLS: usize = 4;

pub(crate) struct Strips {
    strips: Vec<Strip>,
    width: i64,
}

struct Strip {
    left: usize,
    rows: Range<i64>,
    /// The cells in each row.
    across: usize,
    cells: Vec<Aligned>,
}

impl Strips {
    pub fn new(image: &Image, mirror: bool) -> Self {
        let width = image.width as usize;
        let pixel = |x: usize, y: i64| match x < width {
            true => image.pixels[image.index(if mirror { width - 1 - x } else { x }, y as usize)],
            false => 0,
        };
        let cell = |x, y| std::array::from_fn(|lane| pixel(x + lane, y));
        let all_rows = || 0..i64::from(image.height);

        let mut strips: Vec<Strip> = Vec::new();
        let mut next = 0;
        while let Some(left) = (next..width).find(|&x| all_rows().any(|y| pixel(x, y) != 0)) {
            let visible_rows = all_rows().filter(|&y| cell(left, y) != Cell::default());
            let rows = visible_rows.map(|y| y..y + 1).reduce(hull).unwrap_or_default();
            let strip = Strip { left, rows, across: 1, cells: Vec::new() };
            if !strips.last_mut().is_some_and(|last| last.absorb(&strip)) {
                strips.push(strip);
            }
            next = left + LANES;
        }
        for strip in &mut strips {
            let columns = (strip.left..).step_by(LANES).take(strip.across);
            let row = |y| columns.clone().map(move |x| Aligned(cell(x, y)));
            strip.cells.reserve_exact(strip.across * strip.rows.clone().count());
            strip.cells.extend(strip.rows.clone().flat_map(row));
        }
        Self { strips, width: image.width.into() }
    }

    #[inline(always)]
    pub fn draw<S: Simd>(&self, simd: S, surface: &mut Surface, corner: [i32; 2], paint: Paint) {
        let (corner, clip) = (corner.map(i64::from), surface.clip);
        let blender = Blender::new(simd, paint);
        if corner[0] < clip.left || corner[0] + self.width > clip.right {
            for strip in &self.strips {
                strip.draw_clipped(simd, surface, corner, blender);
            }
            return;
        }
        blender.specialize(
            #[inline(always)]
            |blender| {
                for strip in &self.strips {
                    match strip.across {
                        1 => strip.draw::<S, 1>(simd, surface, corner, blender),
                        2 => strip.draw::<S, 2>(simd, surface, corner, blender),
                        3 => strip.draw::<S, 3>(simd, surface, corner, blender),
                        _ => strip.draw::<S, MAX_STRIP_CELLS>(simd, surface, corner, blender),
                    }
                }
            },
        );
    }
}

impl Strip {
    /// Widens to take in the strip on its right, if the two are quicker to draw as one.
    fn absorb(&mut self, next: &Self) -> bool {
        // In halves of a cell's time: a row adds one, and starting a strip about sixteen.
        let cost = |across: usize, rows: &Range<i64>| (2 * across + 1) * rows.clone().count() + 16;
        let rows = hull(self.rows.clone(), next.rows.clone());
        let quicker =
            cost(self.across + 1, &rows) <= cost(self.across, &self.rows) + cost(1, &next.rows);
        let absorbed = quicker
            && self.across < MAX_STRIP_CELLS
            && next.left == self.left + self.across * LANES;
        if absorbed {
            (self.across, self.rows) = (self.across + 1, rows);
        }
        absorbed
    }

    /// The canvas rows inside the clip, and the cells from the first of them on.
    #[inline(always)]
    fn visible(&self, surface: &Surface, y: i64) -> Option<(Range<i64>, &[Aligned])> {
        let top = y + self.rows.start;
        let rows = overlap(&(top..y + self.rows.end), &surface.clip.rows());
        let hidden = (!rows.is_empty()).then_some((rows.start - top) as usize)?;
        Some((rows, &self.cells[hidden * self.across..]))
    }

    #[inline(always)]
    fn draw<S: Simd, const ACROSS: usize>(
        &self,
        simd: S,
        surface: &mut Surface,
        [x, y]: [i64; 2],
        blender: Blender<S>,
    ) {
        let Some((rows, cells)) = self.visible(surface, y) else { return };
        let mut cursor = surface.cursor(x + self.left as i64, rows.start);
        for row in &cells.as_chunks::<ACROSS>().0[..(rows.end - rows.start) as usize] {
            for (cell, target) in row.iter().zip(cursor.next_cells(ACROSS)) {
                blender.apply(Pixels::load(simd, &cell.0), target);
            }
        }
    }

    /// Draws a column of cells at a time, each with the lanes that lie inside the clip.
    #[inline(always)]
    fn draw_clipped<S: Simd>(
        &self,
        simd: S,
        surface: &mut Surface,
        [x, y]: [i64; 2],
        blender: Blender<S>,
    ) {
        let Some((rows, cells)) = self.visible(surface, y) else { return };
        let clip = surface.clip.columns();
        for column in 0..self.across {
            let x = x + (self.left + column * LANES) as i64;
            if x < clip.end && x + LANES as i64 > clip.start {
                let blender = blender.only(lanes_in(simd, x, clip.clone()));
                let mut cursor = surface.cursor(x, rows.start);
                for row in 0..(rows.end - rows.start) as usize {
                    blender.apply(
                        Pixels::load(simd, &cells[row * self.across + column].0),
                        cursor.next_cell(),
                    );
                }
            }
        }
    }
}
