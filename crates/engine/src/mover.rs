//! A hitbox that moves.

use serde::{Deserialize, Serialize};

use crate::{Rect, Vec2};

/// A hitbox, and how far it moves in a tick. [`Frame::blended`](crate::Frame::blended) needs both.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mover {
    /// Where it is.
    pub hitbox: Rect,
    /// Its velocity, or else how far it last moved.
    pub step: Vec2,
}

impl Mover {
    /// Takes a step, and returns where that leaves it.
    #[inline]
    pub fn advance(&mut self) -> Rect {
        self.hitbox = self.hitbox.moved(self.step);
        self.hitbox
    }

    /// Takes a step, and returns the hitbox stretched back over any gap that the step leapt, so
    /// that nothing fast can pass through anything thin.
    #[inline]
    pub fn sweep(&mut self) -> Rect {
        let Rect { at, size } = self.advance();
        let gap = (self.step.abs() - size).max(Vec2::ZERO);
        Rect {
            at: at - Vec2::select(self.step.cmpgt(Vec2::ZERO), gap, Vec2::ZERO),
            size: size + gap,
        }
    }

    /// Goes to a place, noting the step that it took to get there.
    #[inline]
    pub fn move_to(&mut self, hitbox: Rect) {
        *self = Self { hitbox, step: hitbox.at - self.hitbox.at };
    }
}
