//! The sound effects that are playing, and which of them gives way when there are too many.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::performance::Performance;
use crate::ramp::Ramp;
use crate::voice::Placement;
use crate::{Block, SILENCE, Sound};

/// Sounds at once.
const MAX_SOUNDS: usize = 16;
/// Copies of one sound at once.
const MAX_COPIES: usize = 3;
/// Sounds at once, counting those that are fading out to make way.
const MAX_SLOTS: usize = 2 * MAX_SOUNDS;
/// A sound asked for again sooner than this plays once: copies so close only make it louder.
const RETRIGGER_SECONDS: f64 = 0.025;
const FADE_SECONDS: f32 = 0.01;

#[derive(Clone, Serialize, Deserialize)]
struct Slot {
    performance: Performance<Sound>,
    fade: Ramp,
    stopping: bool,
}

impl Slot {
    fn is_over(&self) -> bool {
        let unheard = self.fade.is_zero() || self.performance.clock == 0.0;
        (self.stopping && unheard) || self.performance.is_over()
    }

    fn get_target_gain(&self) -> f32 {
        if self.stopping { 0.0 } else { 1.0 }
    }

    fn seconds_left(&self) -> f64 {
        f64::from(self.performance.piece.0.length) - self.performance.clock
    }
}

/// Oldest first. Finished sounds stay until the next `play`, so that `render` frees no memory.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Soundboard(Vec<Slot>);

impl Soundboard {
    pub fn play(&mut self, sound: Arc<Sound>, placement: Placement) {
        self.0.retain(|slot| !slot.is_over());
        // By value, since a restored synth has sounds of its own.
        let is_copy = |slot: &&mut Slot| slot.performance.piece == sound;
        if self.playing().filter(is_copy).any(|slot| slot.performance.clock < RETRIGGER_SECONDS)
            || self.0.len() >= MAX_SLOTS
        {
            return;
        }
        let giving_way = if self.playing().filter(is_copy).count() >= MAX_COPIES {
            self.playing().find(is_copy)
        } else if self.playing().count() >= MAX_SOUNDS {
            self.playing().min_by(|a, b| a.seconds_left().total_cmp(&b.seconds_left()))
        } else {
            None
        };
        if let Some(slot) = giving_way {
            slot.stopping = true;
        }
        let performance = Performance::new(sound, placement);
        self.0.push(Slot { performance, fade: Ramp::FULL, stopping: false });
    }

    fn playing(&mut self) -> impl Iterator<Item = &mut Slot> {
        self.0.iter_mut().filter(|slot| !slot.stopping)
    }

    pub fn is_silent(&self) -> bool {
        self.0.iter().all(Slot::is_over)
    }

    pub fn skip(&mut self, block_count: u32, rate: f32) {
        for slot in self.0.iter_mut().filter(|slot| !slot.is_over()) {
            slot.performance.skip(block_count, rate);
            slot.fade.advance(slot.get_target_gain(), FADE_SECONDS * rate, block_count);
        }
    }

    pub fn render(&mut self, rate: f32) -> Block {
        let mut mix = SILENCE;
        for slot in self.0.iter_mut().filter(|slot| !slot.is_over()) {
            let (block, _) = slot.performance.render(rate);
            slot.fade.mix(slot.get_target_gain(), FADE_SECONDS * rate, &block, &mut mix);
        }
        mix
    }
}
