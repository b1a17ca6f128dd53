//! What every script shares.

use super::{
    dice::{Dice, Rand},
    flights::Flights,
    ramp::Time,
    scripts::Newborn,
    stacks::Stacks,
};
use crate::{Pattern, Report, limits};
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// What a tick is given, and what it gives back.
pub struct Scene<'a> {
    pub patterns: &'a [Pattern],
    pub targets: &'a [DVec2],
    pub report: Report,
}

/// All the state that a turn can touch, besides its own thread and body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pool {
    pub flights: Flights,
    /// Empty between ticks.
    #[serde(skip)]
    pub newborn: Vec<Newborn>,
    pub stacks: Stacks,
    pub dice: Dice,
    pub now: Time,
    pub cap: u32,
    /// The steps that long turns may still take.
    pub reserve: u32,
}

impl Pool {
    /// A turn may take half of the reserve.
    const FULL_RESERVE: u32 = 2 * limits::BURST_STEPS;

    pub fn new(cap: u32, rand: Rand) -> Self {
        Self {
            flights: Flights::default(),
            newborn: Vec::new(),
            stacks: Stacks::default(),
            dice: Dice::new(rand),
            now: 0,
            cap,
            reserve: Self::FULL_RESERVE,
        }
    }

    pub fn is_full(&self) -> bool {
        self.flights.live >= self.cap
    }

    pub fn end_tick(&mut self) {
        // Stopping short leaves the last tick for waits that never end.
        self.now = (self.now + 1).min(Time::MAX - 1);
        self.reserve = (self.reserve + limits::STEPS_PER_TICK).min(Self::FULL_RESERVE);
    }
}
