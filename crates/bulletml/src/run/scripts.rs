//! The bullets that are still running a script or a ramp.

use super::{
    flights::Flights,
    lanes::{self, LANES, Lanes, Mask},
    pool::{Pool, Scene},
    ramp::{DIRECTION, Ramp, SPEED, Time},
    stacks::{Stack, Stacks},
    steering::Steering,
    thread::{Origin, Thread},
    turn::{self, Body},
};
use fearless_simd::prelude::*;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// Blocks of scripts that are taken through a tick together.
const BATCH: usize = 16;

/// The part of a scripted bullet that is read only when it wakes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub thread: Thread,
    pub origin: Origin,
}

/// The script of a bullet fired in this tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Newborn {
    pub script: Script,
    pub flight: u32,
    pub direction: f64,
    pub speed: f64,
}

/// Scripts and their steering share row numbers, and are in the order of their bullets. One that
/// is over leaves a gap until the next compaction.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scripts {
    rows: Vec<Script>,
    steering: Steering,
}

impl Scripts {
    /// Rows in use, gaps included.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    pub fn admit(&mut self, newborn: &mut Vec<Newborn>) {
        for Newborn { script, flight, direction, speed } in newborn.drain(..) {
            let row = self.rows.len() as u32;
            self.steering.occupy(row, flight, script.origin.axes, script.thread.clock);
            self.steering.set_ramp(row, DIRECTION, Ramp::constant(direction));
            self.steering.set_ramp(row, SPEED, Ramp::constant(speed));
            self.rows.push(script);
        }
    }

    pub fn stacks(&mut self) -> impl Iterator<Item = &mut Stack> {
        self.rows.iter_mut().map(|script| &mut script.thread.stack)
    }

    /// Closes the gaps, both here and among the flights.
    pub fn compact(&mut self, flights: &mut Flights) {
        let (mut row, mut kept) = (0, 0);
        flights.compact(|old_flight, new_flight| {
            while self.steering.flight(row) != old_flight {
                row += 1;
            }
            let script = self.rows[row as usize];
            self.rows[kept as usize] = script;
            self.steering.shift(row, kept, new_flight, script.origin.axes);
            row += 1;
            kept += 1;
        });
        self.rows.truncate(kept as usize);
        self.steering.truncate(kept as usize);
    }

    pub fn clear(&mut self, stacks: &mut Stacks) {
        self.stacks().for_each(|stack| stacks.release(stack));
        self.rows.clear();
        self.steering.truncate(0);
    }

    /// Steers, runs and moves the bullets in the first `slots` slots, scripted or not.
    ///
    /// It goes a batch at a time, so that each bullet passes through the cache only once.
    #[inline(always)]
    pub fn tick<S: Simd>(&mut self, simd: S, slots: u32, pool: &mut Pool, scene: &mut Scene) {
        let blocks = self.rows.len().div_ceil(LANES);
        let mut moved = 0;
        for start in (0..blocks).step_by(BATCH) {
            let batch = start..blocks.min(start + BATCH);
            let (settled, _) = lanes::locate(self.steering.flight(lanes::slot(start, 0)));
            pool.flights.advance(simd, moved..settled);
            moved = settled;
            // A script cannot change this tick's velocity, so steering can go ahead of it.
            for block in batch.clone() {
                self.steering.steer(simd, block, pool.now, &mut pool.flights);
            }
            for block in batch {
                let due = self.steering.due(simd, block, pool.now);
                if due != 0 {
                    let motions = self.steering.motions(simd, block, pool.now);
                    self.wake(block, due, &motions, pool, scene);
                }
            }
        }
        pool.flights.advance(simd, moved..slots as usize / LANES);
        pool.flights.finish_advance(slots);
    }

    #[inline(never)]
    fn wake(
        &mut self,
        block: usize,
        due: Mask,
        motions: &[Lanes<f64>; 4],
        pool: &mut Pool,
        scene: &mut Scene,
    ) {
        for lane in lanes::each(due) {
            let row = lanes::slot(block, lane);
            let flight = self.steering.flight(row);
            let Script { thread, origin } = &mut self.rows[row as usize];
            let mut body = Awake { row, flight, motions, steering: &mut self.steering };
            let gone = !pool.flights.is_scripted(flight)
                || !thread.ended && turn::take(thread, origin, &mut body, pool, scene);
            if gone {
                pool.flights.remove(flight);
                self.remove(row, &mut pool.stacks);
            } else if thread.ended {
                self.wind_down(row, flight, pool);
            } else {
                self.steering.sleep(row, thread.clock);
            }
        }
    }

    /// Keeps an ended script until its last ramp is over, then leaves its bullet to fly straight.
    fn wind_down(&mut self, row: u32, flight: u32, pool: &mut Pool) {
        let last = self.steering.ramps(row).iter().map(|ramp| ramp.end).fold(0, Time::max);
        if last > pool.now {
            return self.steering.sleep(row, last);
        }
        pool.flights.release(flight);
        self.remove(row, &mut pool.stacks);
    }

    fn remove(&mut self, row: u32, stacks: &mut Stacks) {
        stacks.release(&mut self.rows[row as usize].thread.stack);
        self.steering.vacate(row);
    }
}

/// A bullet during its turn.
struct Awake<'a> {
    row: u32,
    flight: u32,
    motions: &'a [Lanes<f64>; 4],
    steering: &'a mut Steering,
}

impl Body for Awake<'_> {
    #[inline(always)]
    fn position(&self, flights: &Flights) -> DVec2 {
        flights.get(self.flight).position
    }

    #[inline(always)]
    fn value(&self, which: usize) -> f64 {
        self.motions[which][lanes::locate(self.row).1]
    }

    #[inline(always)]
    fn set_ramp(&mut self, which: usize, ramp: Ramp) {
        self.steering.set_ramp(self.row, which, ramp);
    }

    fn is_muted(&self) -> bool {
        false
    }
}
