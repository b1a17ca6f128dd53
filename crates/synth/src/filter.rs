//! A state-variable filter in trapezoidal form, which stays stable however fast it is swept.

use std::array;

use serde::{Deserialize, Serialize};

use crate::instrument::{Filter, Pass};
use crate::oscillator::sine;
use crate::{BLOCK, Block, flush};

/// An integrator, left and right, before a block and then after each of its frames.
type States = [[f32; 2]; BLOCK + 1];

/// The band-pass integrators, left and right, and then the low-pass ones: one SIMD register.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct FilterState([f32; 4]);

impl FilterState {
    /// Filters a block. `cutoff` is a share of the sample rate.
    pub fn run(&mut self, filter: &Filter, cutoff: f32, block: &mut Block) {
        let turns = cutoff.clamp(1e-4, 0.45) / 2.0;
        let damping = 1.5 - 1.4 * filter.resonance;
        let (bands, lows) = self.integrate(sine(turns) / sine(turns + 0.25), damping, block);
        let (bands, lows) = (bands.as_flattened(), lows.as_flattened());
        let [dry, of_band, of_low] = match filter.pass {
            Pass::Low => [0.0, 0.0, 0.5],
            Pass::Band => [0.0, 0.5 * damping, 0.0],
            Pass::High => [1.0, -0.5 * damping, -0.5],
        };
        // Each output lies halfway between an integrator's state before the frame and after it.
        for (i, sample) in block.as_flattened_mut().iter_mut().enumerate() {
            let (band, low) = (bands[i] + bands[i + 2], lows[i] + lows[i + 2]);
            *sample = dry * *sample + of_band * band + of_low * low;
        }
    }

    /// The band-pass and low-pass states. Every frame waits for the last, and much of the synth's
    /// time goes here, so the usual steps are multiplied out into a single one.
    fn integrate(&mut self, tangent: f32, damping: f32, block: &Block) -> (States, States) {
        let a = 2.0 / (1.0 + tangent * (tangent + damping));
        let (b, c) = (a * tangent, a * tangent * tangent);
        let of_input = [b, b, c, c];
        let of_itself = [a - 1.0, a - 1.0, 1.0 - c, 1.0 - c];
        let of_other = [-b, -b, b, b];
        let mut state = self.0;
        let mut bands = [[state[0], state[1]]; BLOCK + 1];
        let mut lows = [[state[2], state[3]]; BLOCK + 1];
        for (i, frame) in block.iter().enumerate() {
            state = array::from_fn(|lane| {
                of_input[lane] * frame[lane % 2]
                    + of_itself[lane] * state[lane]
                    + of_other[lane] * state[lane ^ 2]
            });
            (bands[i + 1], lows[i + 1]) = ([state[0], state[1]], [state[2], state[3]]);
        }
        self.0 = state.map(flush);
        (bands, lows)
    }
}
