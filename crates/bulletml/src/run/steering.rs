//! The ramps of scripted bullets, and the SIMD that turns them into velocities.

use super::{
    compass::{Axes, sin_cos},
    flights::Flights,
    lanes::{self, LANES, Lanes, Mask, widen},
    ramp::{self, DRIFT, Ramp, Time},
};
use fearless_simd::{f64x8, i32x8, prelude::*};
use serde::{Deserialize, Serialize};

/// One [`Ramp`] for each lane.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Ramps {
    from: Lanes<f64>,
    step: Lanes<f64>,
    to: Lanes<f64>,
    start: Lanes<Time>,
    end: Lanes<Time>,
}

impl Ramps {
    #[inline(always)]
    fn get(&self, lane: usize) -> Ramp {
        let (from, step, to) = (self.from[lane], self.step[lane], self.to[lane]);
        Ramp { from, step, to, start: self.start[lane], end: self.end[lane] }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, ramp: Ramp) {
        (self.from[lane], self.step[lane], self.to[lane]) = (ramp.from, ramp.step, ramp.to);
        (self.start[lane], self.end[lane]) = (ramp.start, ramp.end);
    }

    /// [`Ramp::at`] for every lane.
    #[inline(always)]
    fn at<S: Simd>(&self, now: f64x8<S>) -> f64x8<S> {
        let simd = now.simd;
        let elapsed = now - widen(simd, &self.start);
        let on_the_way = widen(simd, &self.from) + widen(simd, &self.step) * elapsed;
        now.simd_ge(widen(simd, &self.end)).select(widen(simd, &self.to), on_the_way)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C, align(32))]
struct Block {
    /// The last tick in which any lane's velocity changes.
    steers_until: Time,
    occupied: Mask,
    /// Whether any lane has an extra velocity.
    drifts: bool,
    /// Whether any lane is scaled, mirrored or turned.
    transformed: bool,
    wakes: Lanes<Time>,
    flights: Lanes<u32>,
    /// Direction and speed.
    ramps: [Ramps; 2],
    axes: [Lanes<f32>; 3],
}

/// For each script: which bullet it steers, how, and when it next wakes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Steering {
    blocks: Vec<Block>,
    /// The ramps of `<accel>`, which few bullets use. Only a block that drifts has an entry.
    drifts: Vec<[Ramps; 2]>,
}

impl Steering {
    /// Fills a row with a bullet that is not yet ramping. Later rows of its block are vacated.
    #[inline]
    pub fn occupy(&mut self, row: u32, flight: u32, axes: Axes, wake: Time) {
        let (index, lane) = lanes::locate(row);
        if index == self.blocks.len() {
            self.blocks.push(Block::default());
        }
        let block = &mut self.blocks[index];
        if lane == 0 {
            (block.steers_until, block.transformed) = (0, false);
        }
        block.occupied = lanes::first(lane) & block.occupied | 1 << lane;
        (block.flights[lane], block.wakes[lane]) = (flight, wake);
        [block.axes[0][lane], block.axes[1][lane], block.axes[2][lane]] = axes.0;
        block.transformed |= axes != Axes::PLAIN;
        if block.drifts {
            self.drifts[index].iter_mut().for_each(|ramps| ramps.set(lane, Ramp::default()));
        }
    }

    /// Moves a row down, to one that is free.
    pub fn shift(&mut self, from: u32, to: u32, flight: u32, axes: Axes) {
        let (block, lane) = lanes::locate(from);
        let (wake, ramps) = (self.blocks[block].wakes[lane], self.ramps(from));
        self.occupy(to, flight, axes, wake);
        for (value, ramp) in ramps.into_iter().enumerate() {
            if value < DRIFT || ramp != Ramp::default() {
                self.set_ramp(to, value, ramp);
            }
        }
    }

    pub fn truncate(&mut self, rows: usize) {
        self.blocks.truncate(rows.div_ceil(LANES));
        self.drifts.truncate(self.blocks.len());
    }

    pub fn vacate(&mut self, row: u32) {
        let (block, lane) = lanes::locate(row);
        lanes::set(&mut self.blocks[block].occupied, lane, false);
    }

    /// The slot among the flights of a row's bullet.
    #[inline(always)]
    pub fn flight(&self, row: u32) -> u32 {
        let (block, lane) = lanes::locate(row);
        self.blocks[block].flights[lane]
    }

    #[inline(always)]
    pub fn ramps(&self, row: u32) -> [Ramp; 4] {
        let (index, lane) = lanes::locate(row);
        let block = &self.blocks[index];
        let mut ramps = [Ramp::default(); 4];
        (ramps[0], ramps[1]) = (block.ramps[0].get(lane), block.ramps[1].get(lane));
        if block.drifts {
            (ramps[2], ramps[3]) =
                (self.drifts[index][0].get(lane), self.drifts[index][1].get(lane));
        }
        ramps
    }

    /// The [`Motion`](ramp::Motion) of each lane of a block.
    #[inline(always)]
    pub fn motions<S: Simd>(&self, simd: S, index: usize, now: Time) -> [Lanes<f64>; 4] {
        let now = f64x8::splat(simd, now.into());
        let [direction, speed] = &self.blocks[index].ramps;
        let (x, y) = self.drift(index, now);
        [direction.at(now).into(), speed.at(now).into(), x.into(), y.into()]
    }

    #[inline(always)]
    fn drift<S: Simd>(&self, index: usize, now: f64x8<S>) -> (f64x8<S>, f64x8<S>) {
        if self.blocks[index].drifts {
            (self.drifts[index][0].at(now), self.drifts[index][1].at(now))
        } else {
            (f64x8::splat(now.simd, 0.0), f64x8::splat(now.simd, 0.0))
        }
    }

    #[inline(always)]
    pub fn set_ramp(&mut self, row: u32, value: usize, ramp: Ramp) {
        let (index, lane) = lanes::locate(row);
        let block = &mut self.blocks[index];
        block.steers_until = block.steers_until.max(ramp.end);
        if value < DRIFT {
            return block.ramps[value].set(lane, ramp);
        }
        if !std::mem::replace(&mut block.drifts, true) {
            self.drifts.resize(self.drifts.len().max(index + 1), Default::default());
        }
        self.drifts[index][value - DRIFT].set(lane, ramp);
    }

    #[inline(always)]
    pub fn sleep(&mut self, row: u32, until: Time) {
        let (block, lane) = lanes::locate(row);
        self.blocks[block].wakes[lane] = until;
    }

    /// The lanes of a block whose scripts are due to run.
    #[inline(always)]
    pub fn due<S: Simd>(&self, simd: S, index: usize, now: Time) -> Mask {
        let block = &self.blocks[index];
        i32x8::load_array(simd, block.wakes).simd_le(now).to_bitmask() as Mask & block.occupied
    }

    /// Gives the bullets of a block their velocities for this tick, if any of them is ramping.
    #[inline(always)]
    pub fn steer<S: Simd>(&self, simd: S, index: usize, now: Time, flights: &mut Flights) {
        let block = &self.blocks[index];
        if now > block.steers_until || block.occupied == 0 {
            return;
        }
        let now = f64x8::splat(simd, now.into());
        let heading = sin_cos(block.ramps[0].at(now));
        let mut step = ramp::step(heading, block.ramps[1].at(now), self.drift(index, now));
        if block.transformed {
            let [cos, sin, hand] = &block.axes;
            step = ramp::to_field(step, [widen(simd, cos), widen(simd, sin), widen(simd, hand)]);
        }
        flights.steer(&block.flights, block.occupied, step.0.into(), step.1.into());
    }
}
