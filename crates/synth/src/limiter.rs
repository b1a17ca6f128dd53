//! The last stage: takes out DC, and turns the mix down just before it would clip.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::{BLOCK, Block, SILENCE, across_block, flush};

/// About -1 dB, which leaves room for a resampler's overshoot.
const CEILING: f32 = 0.89;
const RECOVERY_SECONDS: f32 = 0.15;
const DC_HERTZ: f32 = 15.0;
/// No real mix comes near this; anything beyond it is not a number worth playing.
const WILDEST: f32 = 1e4;

#[derive(Clone, Serialize, Deserialize)]
pub struct Limiter {
    dc: [f32; 2],
    /// The block held back, so that the gain is already down when a peak arrives.
    held: Block,
    held_peak: f32,
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { dc: [0.0; 2], held: SILENCE, held_peak: 0.0, gain: 1.0 }
    }

    pub fn is_silent(&self) -> bool {
        self.held_peak == 0.0
    }

    /// Takes a block, and gives back the one before it.
    pub fn run(&mut self, mut block: Block, rate: f32) -> Block {
        self.remove_dc(&mut block, rate);
        let peak = block.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let recovered = self.gain + (1.0 - self.gain) * BLOCK as f32 / (RECOVERY_SECONDS * rate);
        let gain = recovered.min(CEILING / peak.max(self.held_peak));
        let out = std::array::from_fn(|i| {
            self.held[i].map(|sample| sample * across_block(self.gain, gain, i))
        });
        (self.held, self.held_peak, self.gain) = (block, peak, gain);
        out
    }

    fn remove_dc(&mut self, block: &mut Block, rate: f32) {
        let pace = TAU * DC_HERTZ / rate;
        for frame in block {
            for (sample, dc) in frame.iter_mut().zip(&mut self.dc) {
                *sample = if sample.abs() < WILDEST { *sample - *dc } else { 0.0 };
                *dc += *sample * pace;
            }
        }
        self.dc = self.dc.map(flush);
    }
}
