//! Seeded randomness.

use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::Range;

/// A stream of random numbers that is part of a game's state.
///
/// Keep one for each purpose, so that shooting never changes which wave comes next. The
/// conversions to ranges are spelled out here because stored replays depend on them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice(Pcg32);

impl Dice {
    /// The stream for one purpose in the run with this seed.
    pub fn new(seed: u64, purpose: &str) -> Self {
        let purpose = purpose.as_bytes();
        Self(Pcg32::new(xxh3_64_with_seed(purpose, seed), xxh3_64(purpose)))
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// A number from `low` up to, but not including, `high`; or `low` if they are equal.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        let rolled = low + self.unit() * (high - low);
        if rolled < high { rolled } else { low }
    }

    /// A number [between](Self::between) the ends of a range.
    pub fn roll(&mut self, range: Range<f32>) -> f32 {
        self.between(range.low, range.high)
    }

    /// A whole number from 0 up to, but not including, `count`; or 0 if `count` is.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    /// A whole number in a range, both ends included.
    pub fn roll_whole(&mut self, range: Range<u32>) -> u32 {
        range.low + self.below(range.high - range.low + 1)
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }
}
