//! A song's echo, which bounces from left to right.
//!
//! Its line holds 16-bit samples at no more than 16 kHz. That keeps a saved synth small at any
//! sample rate, makes the repeats darker than the notes, and lets them die away to exactly zero.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Block;

const MAX_LINE_RATE: f32 = 16_000.0;
const MAX_SECONDS: f32 = 0.5;
/// The stored value of a sample of 1.
const SCALE: f32 = 16_384.0;

/// An echo that bounces from left to right.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct EchoSettings {
    /// Steps between repeats, up to half a second's worth.
    #[schemars(range(min = 0.25, max = 16))]
    pub steps: f32,
    /// How loud each repeat is, next to the one before.
    #[schemars(range(min = 0, max = 0.9))]
    pub feedback: f32,
}

impl Default for EchoSettings {
    fn default() -> Self {
        Self { steps: 3.0, feedback: 0.5 }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Echo {
    /// Left feeds right, and right feeds left again.
    line: Vec<[i16; 2]>,
    head: u32,
    /// How many places behind the head hold silence.
    quiet: u32,
    feedback: f32,
    /// Frames for each place in the line, and how many of them have passed.
    stride: u8,
    passed: u8,
    /// The input, smoothed twice so that it does not alias in the line.
    input: [f32; 2],
    /// The last two places read, which the output moves between.
    output: [[f32; 2]; 2],
}

impl Echo {
    pub fn new(seconds: f32, feedback: f32, rate: f32) -> Self {
        let stride = (rate / MAX_LINE_RATE).ceil();
        let places = (seconds.min(MAX_SECONDS) * rate / stride) as usize;
        Self {
            line: vec![[0; 2]; places.max(1)],
            head: 0,
            quiet: u32::MAX,
            feedback,
            stride: stride as u8,
            passed: 0,
            input: [0.0; 2],
            output: [[0.0; 2]; 2],
        }
    }

    pub fn is_silent(&self) -> bool {
        self.quiet as usize > self.line.len() + 2
    }

    /// Drops the pending repeats, and keeps the line's sampling in phase after `frame_count` frames.
    pub fn skip(&mut self, frame_count: u64) {
        if !self.is_silent() {
            self.line.fill([0; 2]);
            (self.quiet, self.input, self.output) = (u32::MAX, [0.0; 2], [[0.0; 2]; 2]);
        }
        self.passed =
            ((frame_count + u64::from(self.passed)) % u64::from(self.stride.max(1))) as u8;
    }

    /// Takes in `send`, and adds the repeats to `mix`.
    pub fn run(&mut self, send: &Block, mix: &mut Block) {
        let per_frame = 1.0 / f32::from(self.stride);
        let smoothing = 0.8 * per_frame;
        for (sum, [left, right]) in mix.iter_mut().zip(send) {
            self.input[0] += (0.5 * (left + right) - self.input[0]) * smoothing;
            self.input[1] += (self.input[0] - self.input[1]) * smoothing;
            self.passed = self.passed.saturating_add(1);
            if self.passed >= self.stride {
                self.passed = 0;
                self.advance();
            }
            let ([from, to], share) = (self.output, f32::from(self.passed) * per_frame);
            *sum = [0, 1].map(|side| sum[side] + from[side] + (to[side] - from[side]) * share);
        }
        self.input = self.input.map(crate::flush);
    }

    fn advance(&mut self) {
        let Some(place) = self.line.get_mut(self.head as usize) else { return };
        let [left, right] = place.map(|stored| f32::from(stored) / SCALE);
        let next = [self.input[1] + right * self.feedback, left * self.feedback];
        *place = next.map(|sample| (sample * SCALE) as i16);
        self.quiet = if *place == [0; 2] { self.quiet.saturating_add(1) } else { 0 };
        self.head = if self.head as usize + 1 < self.line.len() { self.head + 1 } else { 0 };
        self.output = [self.output[1], [left, right]];
    }
}
