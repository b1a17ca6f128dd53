//! A gain that moves too slowly to click.

use serde::{Deserialize, Serialize};

use crate::{BLOCK, Block, across_block};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ramp(f32);

impl Ramp {
    pub const FULL: Self = Self(1.0);

    pub fn is_zero(self) -> bool {
        self.0 == 0.0
    }

    /// Adds `block` to `mix`, heading for `target` at a pace that goes from 0 to 1 in `frames`.
    pub fn mix(&mut self, target: f32, frames: f32, block: &Block, mix: &mut Block) {
        let previous = self.0;
        self.advance(target, frames, 1);
        for (i, (sum, frame)) in mix.iter_mut().zip(block).enumerate() {
            let gain = across_block(previous, self.0, i);
            *sum = [sum[0] + frame[0] * gain, sum[1] + frame[1] * gain];
        }
    }

    /// Moves the gain as `block_count` calls of [`mix`](Self::mix) would.
    pub fn advance(&mut self, target: f32, frames: f32, block_count: u32) {
        let max_change = BLOCK as f32 / frames * block_count as f32;
        self.0 = target.max(self.0 - max_change).min(self.0 + max_change);
    }
}

impl From<f32> for Ramp {
    fn from(gain: f32) -> Self {
        Self(gain)
    }
}
