//! The guns that run patterns' `top` actions.

use super::{
    compass::{Axes, tame, tame_vector},
    flights::Flights,
    pool::{Pool, Scene},
    ramp::{self, Motion, Ramp, Time},
    stacks::{Stack, Stacks},
    thread::{Origin, Thread},
    turn::{self, Body},
};
use crate::Pattern;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// How to [start](crate::Barrage::start) an emitter. Its bullets, and theirs, inherit all this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gun {
    /// The pattern's index in the list that the barrage is given.
    pub pattern: u16,
    /// Where the emitter starts.
    pub position: DVec2,
    /// The value of `$rank`, by custom from 0 (easy) to 1. The default is 0.5.
    pub rank: f64,
    /// Multiplies all speeds, and so all distances. Published patterns expect a field of about
    /// 300 by 400. The default is 1.
    pub scale: f64,
    /// Swaps the pattern's left and right, before it is turned. Aimed shots still hit.
    pub mirrored: bool,
    /// Degrees to turn the pattern clockwise: at 90, what it sends down goes left.
    pub turn: f64,
    /// Any number that the game wants back with each bullet.
    pub tag: u16,
}

impl Default for Gun {
    fn default() -> Self {
        Self {
            pattern: 0,
            position: DVec2::ZERO,
            rank: 0.5,
            scale: 1.0,
            mirrored: false,
            turn: 0.0,
            tag: 0,
        }
    }
}

/// Names an emitter until it is stopped. After that, calls that take it do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EmitterId(u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emitter {
    id: EmitterId,
    pub position: DVec2,
    pub muted: bool,
    pub vanished: bool,
    /// Whether every script, last wait and ramp is over.
    pub ended: bool,
    /// The next tick in which any of its threads has something to do.
    wake: Time,
    motion: Motion,
    pub velocity: DVec2,
    origin: Origin,
    tops: Range<u32>,
}

/// A `top` action. They share their emitter's motion, but each has its own ramps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Top {
    entry: u32,
    thread: Thread,
    ramps: [Option<Ramp>; 4],
}

impl Top {
    fn new(entry: u32, now: Time) -> Self {
        Self {
            entry,
            thread: Thread { next_op: entry, clock: now, ..Thread::default() },
            ramps: [None; 4],
        }
    }

    fn run(&mut self, emitter: &mut Emitter, pool: &mut Pool, scene: &mut Scene) {
        for (value, slot) in emitter.motion.iter_mut().zip(&mut self.ramps) {
            if let Some(ramp) = *slot {
                *value = ramp.at(pool.now);
                slot.take_if(|ramp| pool.now >= ramp.end);
            }
        }
        if !self.thread.ended && self.thread.clock <= pool.now {
            let mut body = Firing { emitter, ramps: &mut self.ramps };
            emitter.vanished |=
                turn::take(&mut self.thread, &emitter.origin, &mut body, pool, scene);
        }
    }

    /// The tick of its next turn, unless it is over.
    fn wake(&self, now: Time) -> Option<Time> {
        let Thread { ended, clock, .. } = self.thread;
        if self.ramps.iter().any(Option::is_some) {
            Some(now + 1)
        } else if !ended {
            Some(clock)
        } else {
            // It is over one tick before its last wait is, so a restart keeps the rhythm.
            (clock > now + 1).then(|| clock - 1)
        }
    }
}

/// An emitter during the turn of one of its threads.
struct Firing<'a> {
    emitter: &'a Emitter,
    ramps: &'a mut [Option<Ramp>; 4],
}

impl Body for Firing<'_> {
    fn position(&self, _: &Flights) -> DVec2 {
        self.emitter.position
    }

    fn value(&self, which: usize) -> f64 {
        self.emitter.motion[which]
    }

    fn set_ramp(&mut self, which: usize, ramp: Ramp) {
        self.ramps[which] = Some(ramp);
    }

    fn is_muted(&self) -> bool {
        self.emitter.muted
    }
}

impl Emitter {
    fn run(&mut self, tops: &mut [Top], pool: &mut Pool, scene: &mut Scene) {
        let before = self.motion;
        tops.iter_mut().for_each(|top| top.run(self, pool, scene));
        if self.motion != before {
            self.velocity = ramp::movement(self.motion, self.origin.axes);
        }
        let wake = tops.iter().filter_map(|top| top.wake(pool.now)).min();
        self.ended = self.vanished || wake.is_none();
        self.wake = wake.unwrap_or(Time::MAX);
    }

    fn tops(&self) -> Range<usize> {
        self.tops.start as usize..self.tops.end as usize
    }
}

/// All emitters, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Emitters {
    list: Vec<Emitter>,
    tops: Vec<Top>,
    started: u32,
}

impl Emitters {
    pub fn start(&mut self, pattern: &Pattern, gun: Gun, now: Time) -> EmitterId {
        let id = EmitterId(self.started);
        self.started = self.started.wrapping_add(1);
        let first = self.tops.len() as u32;
        self.tops.extend(pattern.code.tops.iter().map(|&entry| Top::new(entry, now)));
        let axes = Axes::new(gun.scale, gun.turn, gun.mirrored);
        self.list.push(Emitter {
            id,
            position: tame_vector(gun.position),
            muted: false,
            vanished: false,
            ended: false,
            wake: now,
            motion: Motion::default(),
            velocity: DVec2::ZERO,
            origin: Origin { rank: tame(gun.rank), axes, pattern: gun.pattern, tag: gun.tag },
            tops: first..self.tops.len() as u32,
        });
        id
    }

    fn index(&self, id: EmitterId) -> Option<usize> {
        self.list.binary_search_by_key(&id, |emitter| emitter.id).ok()
    }

    pub fn get(&self, id: EmitterId) -> Option<&Emitter> {
        self.index(id).map(|index| &self.list[index])
    }

    pub fn update(&mut self, id: EmitterId, change: impl FnOnce(&mut Emitter)) {
        if let Some(index) = self.index(id) {
            change(&mut self.list[index]);
        }
    }

    pub fn restart(&mut self, id: EmitterId, stacks: &mut Stacks, now: Time) {
        let Some(index) = self.index(id) else { return };
        let emitter = &mut self.list[index];
        (emitter.ended, emitter.vanished, emitter.wake) = (false, false, now);
        for top in &mut self.tops[emitter.tops()] {
            stacks.release(&mut top.thread.stack);
            *top = Top::new(top.entry, now);
        }
    }

    pub fn stop(&mut self, id: EmitterId, stacks: &mut Stacks) {
        let Some(index) = self.index(id) else { return };
        let tops = self.list.remove(index).tops();
        let count = tops.len() as u32;
        self.tops.drain(tops).for_each(|mut top| stacks.release(&mut top.thread.stack));
        for later in &mut self.list[index..] {
            later.tops = later.tops.start - count..later.tops.end - count;
        }
    }

    pub fn stacks(&mut self) -> impl Iterator<Item = &mut Stack> {
        self.tops.iter_mut().map(|top| &mut top.thread.stack)
    }

    pub fn tick(&mut self, pool: &mut Pool, scene: &mut Scene) {
        for emitter in self.list.iter_mut().filter(|emitter| !emitter.vanished) {
            if emitter.wake <= pool.now {
                emitter.run(&mut self.tops[emitter.tops()], pool, scene);
            }
            emitter.position += emitter.velocity;
        }
    }
}
