//! Raw waves, a block at a time.
//!
//! A phase is a `u32` that wraps once a cycle. No sample depends on the one before it, so the
//! compiler turns each loop into SIMD.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::instrument::Wave;
use crate::{BLOCK, across_block};

/// Noise takes a new value this many times in a cycle of its note.
const NOISE_GRAINS: f32 = 32.0;
/// Noise goes no faster, so that it is no quieter at high sample rates.
const NOISE_MAX_HERTZ: f32 = 44_100.0;
const NOISE_FRACTION_BITS: u32 = 12;
const CYCLE: f32 = 4_294_967_296.0;

/// What a wave looks like during one block.
pub struct Shape {
    pub wave: Wave,
    pub width: f32,
    pub fm_ratio: f32,
    /// At the start of the block and at its end.
    pub fm_depth: [f32; 2],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Oscillator {
    phase: u32,
    fm_phase: u32,
}

impl Oscillator {
    pub fn new(phase: u32) -> Self {
        Self { phase, fm_phase: 0 }
    }

    pub fn render(&mut self, shape: &Shape, hertz: f32, rate: f32) -> [f32; BLOCK] {
        let cycles = (hertz / rate).clamp(1e-6, 0.45);
        let stride = (cycles * CYCLE) as u32;
        let sharpness = 1.0 / cycles;
        let phase = &mut self.phase;
        match shape.wave {
            Wave::Saw => trace(phase, stride, |_, phase| saw(phase, sharpness)),
            Wave::Triangle => trace(phase, stride, |_, phase| triangle(signed_turns(phase))),
            Wave::Pulse => {
                // The difference of two saws has no DC, whatever its width.
                let width = (shape.width * CYCLE) as u32;
                trace(phase, stride, |_, phase| {
                    saw(phase, sharpness) - saw(phase.wrapping_add(width), sharpness)
                })
            }
            Wave::Sine => {
                // In whole numbers, or the two would drift out of step.
                let fm_stride = (f64::from(stride) * f64::from(shape.fm_ratio)) as u64 as u32;
                let [from, to] = shape.fm_depth.map(|radians| radians / TAU);
                let bend = trace(&mut self.fm_phase, fm_stride, |i, phase| {
                    sine(signed_turns(phase)) * across_block(from, to, i)
                });
                trace(phase, stride, |i, phase| sine(signed_turns(phase) + bend[i]))
            }
            Wave::Noise => {
                let grains = (hertz * NOISE_GRAINS).min(NOISE_MAX_HERTZ) / rate;
                let stride = (grains * (1 << NOISE_FRACTION_BITS) as f32) as u32;
                trace(phase, stride, |_, phase| noise(phase >> NOISE_FRACTION_BITS))
            }
        }
    }
}

/// Moves `phase` through a block, asking `wave` for the sample at each frame and phase.
fn trace(phase: &mut u32, stride: u32, wave: impl Fn(usize, u32) -> f32) -> [f32; BLOCK] {
    let mut samples = [0.0; BLOCK];
    for (i, sample) in samples.iter_mut().enumerate() {
        *phase = phase.wrapping_add(stride);
        *sample = wave(i, *phase);
    }
    samples
}

/// A phase as a share of a cycle, from -0.5 to 0.5.
fn signed_turns(phase: u32) -> f32 {
    phase as i32 as f32 / CYCLE
}

/// A saw whose drop is rounded off over two samples (polyBLEP), which keeps it from aliasing.
fn saw(phase: u32, samples_per_cycle: f32) -> f32 {
    let turns = signed_turns(phase);
    let nearness = (1.0 - (0.5 - turns.abs()) * samples_per_cycle).max(0.0);
    2.0 * turns - (nearness * nearness).copysign(turns)
}

fn triangle(turns: f32) -> f32 {
    // Adding this pushes the fraction out of an `f32`: rounding, with no call to make.
    const ROUNDER: f32 = 12_582_912.0;
    let from_peak = turns - 0.25;
    1.0 - 4.0 * (from_peak - ((from_peak + ROUNDER) - ROUNDER)).abs()
}

/// The sine of a number of whole turns, to within 0.0002.
pub fn sine(turns: f32) -> f32 {
    let x = triangle(turns);
    x * (1.570_32 + x * x * (-0.642_11 + x * x * 0.071_86))
}

/// A random-looking value from -1 to 1 for each number.
fn noise(grain: u32) -> f32 {
    2.0 * signed_turns(scramble(grain))
}

pub fn scramble(number: u32) -> u32 {
    let mixed = number.wrapping_mul(0x9e37_79b1);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b)
}
