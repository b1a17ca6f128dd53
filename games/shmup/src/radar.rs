//! Finds the foe that a shot touches, without trying every foe when there are thousands.

use std::ops::RangeInclusive;

use ferrocade_engine::{Rect, Vec2};

use crate::foe::Foe;

/// With fewer pairs of foes and shots than this, trying them all is quicker than a grid.
const FEWEST_PAIRS: usize = 4096;
const MOST_CELLS_ACROSS: usize = 128;
/// A foe that covers more cells than this is tried against every shot instead.
const MOST_CELLS_COVERED: usize = 64;

/// A grid of foes, made afresh in each tick that needs it. It is working space, and not state.
#[derive(Default)]
pub(crate) struct Radar {
    /// The box around every target.
    extent: (Vec2, Vec2),
    /// Cells along each side, or 0 while there is no grid.
    across: usize,
    cells_per_pixel: Vec2,
    /// Each cell's foes, oldest first. The last is for those that are too large for cells.
    cells: Vec<Vec<u32>>,
}

impl Clone for Radar {
    fn clone(&self) -> Self {
        Self::default()
    }

    fn clone_from(&mut self, _: &Self) {}
}

impl Radar {
    pub fn sweep(&mut self, foes: &[Foe], shots: usize, field: Rect) {
        let targets = || (0..).zip(foes).filter(|(_, foe)| foe.is_target());
        self.extent = targets().fold((Vec2::MAX, Vec2::MIN), |(min, max), (_, foe)| {
            (min.min(foe.at - foe.size), max.max(foe.at + foe.size))
        });
        self.across = 0;
        if foes.len() * shots < FEWEST_PAIRS {
            return;
        }
        self.across = foes.len().isqrt().min(MOST_CELLS_ACROSS);
        self.cells_per_pixel = self.across as f32 / field.size;
        let large = self.across * self.across;
        self.cells.resize_with(self.cells.len().max(large + 1), Vec::new);
        self.cells[..=large].iter_mut().for_each(Vec::clear);
        for (index, foe) in targets() {
            let cells = self.cells_under(foe.hitbox());
            if cells.clone().nth(MOST_CELLS_COVERED).is_some() {
                self.cells[large].push(index);
            } else {
                cells.for_each(|cell| self.cells[cell].push(index));
            }
        }
    }

    /// The index of the foe that a hitbox touches. Of several, the newest, so that a part takes a
    /// shot before its owner does.
    pub fn first_hit(&self, foes: &[Foe], hitbox: Rect) -> Option<usize> {
        let (min, max) = self.extent;
        if !(hitbox.at.cmplt(max) & (hitbox.at + hitbox.size).cmpgt(min)).all() {
            return None;
        }
        let is_hit = |foe: &Foe| foe.hitbox().overlaps(hitbox) && foe.is_target();
        if self.across == 0 {
            return foes.iter().rposition(is_hit);
        }
        let cells = self.cells_under(hitbox).chain([self.across * self.across]);
        let hit_in = |cell: usize| {
            self.cells[cell]
                .iter()
                .map(|&index| index as usize)
                .rfind(|&index| is_hit(&foes[index]))
        };
        cells.filter_map(hit_in).max()
    }

    fn cells_under(&self, hitbox: Rect) -> impl Iterator<Item = usize> + Clone + use<> {
        let across = self.across;
        let span = |axis: usize| -> RangeInclusive<usize> {
            let cell = |at: f32| ((at * self.cells_per_pixel[axis]) as usize).min(across - 1);
            cell(hitbox.at[axis])..=cell(hitbox.at[axis] + hitbox.size[axis])
        };
        let columns = span(0);
        span(1).flat_map(move |row| columns.clone().map(move |column| row * across + column))
    }
}
