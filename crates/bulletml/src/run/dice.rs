//! The source of `$rand`.

use super::compass::tame;
use rand_pcg::{
    Pcg32,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

/// Where `$rand` comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rand {
    /// A stream of numbers from 0 up to 1, the same for the same seed.
    Seeded(u64),
    /// Always this number.
    Fixed(f64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dice {
    Stream(Pcg32),
    Fixed(f64),
}

impl Dice {
    pub fn new(rand: Rand) -> Self {
        match rand {
            Rand::Seeded(seed) => Self::Stream(Pcg32::seed_from_u64(seed)),
            Rand::Fixed(value) => Self::Fixed(tame(value)),
        }
    }

    #[inline]
    pub fn roll(&mut self) -> f64 {
        match self {
            Self::Stream(stream) => f64::from(stream.next_u32()) / (1u64 << 32) as f64,
            Self::Fixed(value) => *value,
        }
    }
}
