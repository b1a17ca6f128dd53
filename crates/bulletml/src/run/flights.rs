//! Where every bullet is and how it is moving. A straight bullet has nothing else.

use super::lanes::{self, LANES, Lanes, Mask, widen};
use crate::{Bullet, BulletId, Rect, Source};
use fearless_simd::{Level, dispatch, f64x8, prelude::*};
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// What a game needs to tell one bullet from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub tag: u16,
    pub pattern: u16,
    pub element: u16,
}

impl Look {
    /// The element of a bullet that no pattern fired. No file has this many elements.
    pub const PLAIN: u16 = u16::MAX;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C, align(32))]
struct Block {
    x: Lanes<f64>,
    y: Lanes<f64>,
    dx: Lanes<f64>,
    dy: Lanes<f64>,
    live: Mask,
    scripted: Mask,
    marked: Mask,
    looks: Lanes<Look>,
}

impl Block {
    /// The live lanes that are inside `area`, edges included.
    #[inline(always)]
    fn inside<S: Simd>(&self, simd: S, area: Rect) -> Mask {
        let (x, y) = (f64x8::load_array(simd, self.x), f64x8::load_array(simd, self.y));
        let across = x.simd_ge(area.min.x) & x.simd_le(area.max.x);
        let down = y.simd_ge(area.min.y) & y.simd_le(area.max.y);
        (across & down).to_bitmask() as Mask & self.live
    }

    /// The lanes that are outside `area` and not heading back.
    #[inline(always)]
    fn leaving<S: Simd>(&self, simd: S, area: Rect) -> Mask {
        let axes =
            [(self.x, self.dx, area.min.x, area.max.x), (self.y, self.dy, area.min.y, area.max.y)];
        let mut leaving = 0;
        for (at, step, min, max) in axes {
            let (at, step) = (f64x8::load_array(simd, at), f64x8::load_array(simd, step));
            let away = at.simd_lt(min) & step.simd_le(0.0) | at.simd_gt(max) & step.simd_ge(0.0);
            leaving |= away.to_bitmask() as Mask;
        }
        leaving
    }
}

/// All bullets, oldest first. A removed one leaves a gap until the next compaction.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flights {
    blocks: Vec<Block>,
    /// Slots in use, gaps included.
    pub slots: u32,
    pub live: u32,
    /// Live bullets that a script still controls.
    pub scripted: u32,
    /// The bullets from this slot on have yet to make their first move.
    moved: u32,
}

impl Flights {
    /// Adds a bullet and returns its slot.
    #[inline]
    pub fn push(&mut self, position: DVec2, velocity: DVec2, look: Look, scripted: bool) -> u32 {
        let (block, lane) = lanes::locate(self.slots);
        if block == self.blocks.len() {
            self.blocks.push(Block::default());
        }
        let block = &mut self.blocks[block];
        (block.x[lane], block.y[lane]) = position.into();
        (block.dx[lane], block.dy[lane]) = velocity.into();
        block.looks[lane] = look;
        lanes::set(&mut block.live, lane, true);
        lanes::set(&mut block.scripted, lane, scripted);
        lanes::set(&mut block.marked, lane, false);
        self.slots += 1;
        self.live += 1;
        self.scripted += u32::from(scripted);
        self.slots - 1
    }

    #[inline]
    pub fn get(&self, slot: u32) -> Bullet {
        let (block, lane) = lanes::locate(slot);
        let block = &self.blocks[block];
        let Look { tag, pattern, element } = block.looks[lane];
        Bullet {
            id: BulletId(slot),
            position: DVec2::new(block.x[lane], block.y[lane]),
            velocity: DVec2::new(block.dx[lane], block.dy[lane]),
            has_moved: slot < self.moved,
            tag,
            source: (element != Look::PLAIN).then_some(Source { pattern, element }),
            marked: lanes::has(block.marked, lane),
        }
    }

    /// Whether a bullet is still there for its script to run.
    #[inline(always)]
    pub fn is_scripted(&self, slot: u32) -> bool {
        let (block, lane) = lanes::locate(slot);
        lanes::has(self.blocks[block].scripted, lane)
    }

    /// Sets the velocities of the `chosen` among `slots`.
    #[inline(always)]
    pub fn steer(&mut self, slots: &Lanes<u32>, chosen: Mask, dx: Lanes<f64>, dy: Lanes<f64>) {
        let blocks = &mut self.blocks[..];
        // Slots only rise, so these are exactly one block. That is usual when all have scripts.
        if let (Mask::MAX, (block, 0)) = (chosen, lanes::locate(slots[0]))
            && slots[LANES - 1] == lanes::slot(block, LANES - 1)
        {
            (blocks[block].dx, blocks[block].dy) = (dx, dy);
            return;
        }
        for from in 0..LANES {
            if lanes::has(chosen, from) {
                let (block, lane) = lanes::locate(slots[from]);
                (blocks[block].dx[lane], blocks[block].dy[lane]) = (dx[from], dy[from]);
            }
        }
    }

    /// Lets a bullet whose script is over fly straight on.
    pub fn release(&mut self, slot: u32) {
        let (block, lane) = lanes::locate(slot);
        lanes::set(&mut self.blocks[block].scripted, lane, false);
        self.scripted -= 1;
    }

    pub fn mark(&mut self, slot: u32) {
        let (block, lane) = lanes::locate(slot);
        if let Some(block) = self.blocks.get_mut(block) {
            lanes::set(&mut block.marked, lane, true);
        }
    }

    pub fn remove(&mut self, slot: u32) {
        let (block, lane) = lanes::locate(slot);
        if block < self.blocks.len() {
            self.remove_lanes(block, 1 << lane);
        }
    }

    #[inline(always)]
    fn remove_lanes(&mut self, block: usize, mask: Mask) {
        let block = &mut self.blocks[block];
        self.live -= (block.live & mask).count_ones();
        self.scripted -= (block.scripted & mask).count_ones();
        block.live &= !mask;
        block.scripted &= !mask;
    }

    pub fn clear(&mut self) {
        self.blocks.clear();
        *self = Self { blocks: std::mem::take(&mut self.blocks), ..Self::default() };
    }

    /// Moves the bullets of whole blocks.
    #[inline(always)]
    pub fn advance<S: Simd>(&mut self, simd: S, blocks: Range<usize>) {
        for block in &mut self.blocks[blocks] {
            block.x = (widen(simd, &block.x) + widen(simd, &block.dx)).into();
            block.y = (widen(simd, &block.y) + widen(simd, &block.dy)).into();
        }
    }

    /// Moves those of the first `slots` bullets that do not fill a block.
    pub fn finish_advance(&mut self, slots: u32) {
        self.moved = slots;
        let (last, rest) = lanes::locate(slots);
        for lane in 0..rest {
            let block = &mut self.blocks[last];
            block.x[lane] += block.dx[lane];
            block.y[lane] += block.dy[lane];
        }
    }

    pub fn cull(&mut self, field: Rect, margin: f64) {
        let bounds = field.grown(margin);
        dispatch!(Level::new(), simd => for index in 0..self.blocks.len() {
            let block = &self.blocks[index];
            let outside = block.live & !block.inside(simd, field);
            if outside != 0 {
                let lost = !block.inside(simd, bounds) | block.leaving(simd, field) & !block.scripted;
                self.remove_lanes(index, outside & lost);
            }
        });
    }

    /// The slots of the live bullets.
    #[inline]
    pub fn live_slots(&self) -> impl Iterator<Item = u32> {
        let blocks = self.blocks.iter().enumerate();
        blocks.flat_map(|(index, block)| {
            lanes::each(block.live).map(move |lane| lanes::slot(index, lane))
        })
    }

    /// The first live slot from `start` on whose bullet is inside `area`.
    pub fn next_inside(&self, start: u32, area: Rect) -> Option<u32> {
        let (first, lane) = lanes::locate(start);
        let mut wanted = !lanes::first(lane);
        dispatch!(Level::new(), simd => {
            for (index, block) in self.blocks.iter().enumerate().skip(first) {
                if let Some(lane) = lanes::each(block.inside(simd, area) & wanted).next() {
                    return Some(lanes::slot(index, lane));
                }
                wanted = Mask::MAX;
            }
            None
        })
    }

    /// Closes the gaps, telling `moved` each scripted bullet's old and new slot, in order.
    pub fn compact(&mut self, mut moved: impl FnMut(u32, u32)) {
        let mut next = 0;
        for index in 0..self.blocks.len() {
            let from = self.blocks[index].clone();
            self.blocks[index].live = 0;
            self.blocks[index].scripted = 0;
            for lane in lanes::each(from.live) {
                let (block, to) = lanes::locate(next);
                let block = &mut self.blocks[block];
                (block.x[to], block.y[to]) = (from.x[lane], from.y[lane]);
                (block.dx[to], block.dy[to]) = (from.dx[lane], from.dy[lane]);
                block.looks[to] = from.looks[lane];
                lanes::set(&mut block.live, to, true);
                lanes::set(&mut block.marked, to, lanes::has(from.marked, lane));
                if lanes::has(from.scripted, lane) {
                    lanes::set(&mut block.scripted, to, true);
                    moved(lanes::slot(index, lane), next);
                }
                next += 1;
            }
        }
        self.slots = next;
        self.blocks.truncate((next as usize).div_ceil(LANES));
    }
}
