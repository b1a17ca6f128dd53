//! Shields, which crumble a pixel at a time.

use std::ops::Range;

use ferrocade_engine::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::Rules;
use crate::stencil::{SIDE, Stencil};

/// What is left of one shield.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Shield {
    pub bounds: Rect,
    /// Its pixels, as in a [`Stencil`].
    pub rows: [u32; SIDE],
}

impl Shield {
    /// The rows that an area touches, and a mask of its columns.
    fn window(&self, area: Rect) -> (Range<usize>, u32) {
        let side = Vec2::splat(SIDE as f32);
        let from = (area.at - self.bounds.at).floor().clamp(Vec2::ZERO, side);
        let to = (area.at + area.size - self.bounds.at).ceil().clamp(from, side);
        let columns = (1u64 << to.x as u32) - (1u64 << from.x as u32);
        (from.y as usize..to.y as usize, columns as u32)
    }

    fn erase(&mut self, area: Rect) {
        let (rows, columns) = self.window(area);
        self.rows[rows].iter_mut().for_each(|row| *row &= !columns);
    }

    fn punch(&mut self, splat: &Stencil, center: Vec2) {
        let corner = (center - splat.size / 2.0 - self.bounds.at + 0.5).floor();
        let shift = corner.x.abs() as u32;
        for (y, hole) in (corner.y as i32..).zip(splat.rows) {
            let hole =
                if corner.x < 0.0 { hole.checked_shr(shift) } else { hole.checked_shl(shift) };
            if let Some(row) = usize::try_from(y).ok().and_then(|y| self.rows.get_mut(y)) {
                *row &= !hole.unwrap_or(0);
            }
        }
    }
}

/// All the shields.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Shields(Vec<Shield>);

impl Shields {
    pub fn rebuild(&mut self, rules: &Rules) {
        self.0.clear();
        if let Some(shield) = &rules.shield {
            self.0.extend(shield.at.iter().map(|at| Shield {
                bounds: Rect::new(at.round(), shield.shape.size),
                rows: shield.shape.rows,
            }));
        }
    }

    /// The shields that have a pixel left.
    pub fn standing(&self) -> impl Iterator<Item = &Shield> {
        self.0.iter().filter(|shield| shield.rows != [0; SIDE])
    }

    /// Rubs out whatever an alien covers.
    pub fn erase(&mut self, area: Rect) {
        self.under(area).for_each(|shield| shield.erase(area));
    }

    /// Makes a hole at the first solid pixel on the path of something that moved by `step`, and
    /// returns where that was.
    pub fn strike(&mut self, path: Rect, step: Vec2, splat: &Stencil) -> Option<Vec2> {
        self.under(path).find_map(|shield| {
            let (rows, columns) = shield.window(path);
            let mut solid = rows.filter(|&y| shield.rows[y] & columns != 0);
            let y = if step.y < 0.0 { solid.next_back() } else { solid.next() }?;
            // Whatever the splat's shape, no pixel can stop two blows.
            shield.rows[y] &= !columns;
            let impact = vec2(path.center().x, shield.bounds.top() + y as f32 + 0.5);
            shield.punch(splat, impact);
            Some(impact)
        })
    }

    fn under(&mut self, area: Rect) -> impl Iterator<Item = &mut Shield> {
        self.0.iter_mut().filter(move |shield| shield.bounds.overlaps(area))
    }
}
