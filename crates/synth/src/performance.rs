//! One playing of a score: starts its notes on time, and sums their voices.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::score::{Note, Score};
use crate::voice::{Placement, Voice};
use crate::{BLOCK, Block, SILENCE};

const VOICES: usize = 32;
/// Beyond this many notes the oldest is hushed; the remaining voices give it time to fade.
const POLYPHONY: usize = 24;
/// Leaves room for several instruments at their default volume.
const HEADROOM: f32 = 0.4;

#[derive(Clone, Serialize, Deserialize)]
pub struct Performance<T> {
    pub piece: Arc<T>,
    placement: Placement,
    /// Seconds from the top of the score.
    pub clock: f64,
    next_note: u32,
    voices: [Option<Voice>; VOICES],
}

impl<T: AsRef<Score>> Performance<T> {
    pub fn new(piece: Arc<T>, placement: Placement) -> Self {
        Self { piece, placement, clock: 0.0, next_note: 0, voices: [None; VOICES] }
    }

    fn score(&self) -> &Score {
        (*self.piece).as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.score().loop_start.is_none()
            && self.next_note as usize >= self.score().notes.len()
            && self.voices.iter().all(Option::is_none)
    }

    /// The next block, and the part of it that goes to the echo.
    pub fn render(&mut self, rate: f32) -> (Block, Block) {
        self.clock += BLOCK as f64 / f64::from(rate);
        self.start_due_notes();
        self.wrap_loop();
        let score = (*self.piece).as_ref();
        let gain = score.volume * HEADROOM;
        let (mut dry, mut send) = (SILENCE, SILENCE);
        for slot in &mut self.voices {
            let Some(voice) = slot else { continue };
            let rendered = score
                .instruments
                .get(usize::from(voice.note.instrument))
                .and_then(|i| voice.render(i, self.placement, rate).map(|block| (block, i.echo)));
            match &rendered {
                Some((block, echo)) => {
                    add(&mut dry, block, gain);
                    add(&mut send, block, gain * echo);
                }
                None => *slot = None,
            }
        }
        (dry, send)
    }

    /// Advances as `block_count` calls of [`render`](Self::render) would, without the samples.
    pub fn skip(&mut self, block_count: u32, rate: f32) {
        // Voices are aged lazily, just before a note competes with them for a slot.
        let mut pending_count = 0;
        let mut event_time = self.get_next_event_time();
        for _ in 0..block_count {
            // Repeated addition rounds as it does in `render`, so notes start in the same blocks.
            self.clock += BLOCK as f64 / f64::from(rate);
            if self.clock > event_time {
                self.age_voices(std::mem::take(&mut pending_count), rate);
                self.start_due_notes();
                self.wrap_loop();
                event_time = self.get_next_event_time();
            }
            pending_count += 1;
        }
        self.age_voices(pending_count, rate);
    }

    /// When the next note starts or the loop wraps, whichever is first.
    fn get_next_event_time(&self) -> f64 {
        let score = self.score();
        let note_start = score.notes.get(self.next_note as usize).map(|note| note.start);
        let loop_end = score.loop_start.map(|_| score.length);
        note_start.into_iter().chain(loop_end).fold(f32::INFINITY, f32::min).into()
    }

    fn age_voices(&mut self, block_count: u32, rate: f32) {
        if block_count == 0 {
            return;
        }
        let instruments = &(*self.piece).as_ref().instruments;
        for slot in &mut self.voices {
            slot.take_if(|voice| {
                let instrument = instruments.get(usize::from(voice.note.instrument));
                !instrument.is_some_and(|instrument| voice.skip(instrument, block_count, rate))
            });
        }
    }

    fn wrap_loop(&mut self) {
        let score = (*self.piece).as_ref();
        if let Some(start) = score.loop_start.filter(|_| self.clock > f64::from(score.length)) {
            self.clock -= f64::from(score.length) - f64::from(start);
            self.next_note = score.notes.partition_point(|note| note.start < start) as u32;
            self.start_due_notes();
        }
    }

    fn start_due_notes(&mut self) {
        while let Some(&note) = self.score().notes.get(self.next_note as usize)
            && f64::from(note.start) < self.clock
        {
            self.next_note += 1;
            self.start(note);
        }
    }

    fn start(&mut self, note: Note) {
        let singing = |voice: &&mut Voice| voice.hushed_at.is_none();
        if self.voices.iter_mut().flatten().filter(singing).count() >= POLYPHONY
            && let Some(oldest) =
                self.voices.iter_mut().flatten().filter(singing).max_by_key(|v| v.age)
        {
            oldest.hushed_at = Some(oldest.age);
        }
        let instrument = self.score().instruments.get(usize::from(note.instrument));
        let voice = instrument.map(|instrument| Voice::new(note, instrument, self.next_note));
        if let Some(free) = self.voices.iter_mut().find(|slot| slot.is_none()) {
            *free = voice;
        }
    }
}

fn add(mix: &mut Block, block: &Block, gain: f32) {
    for (sum, sample) in mix.as_flattened_mut().iter_mut().zip(block.as_flattened()) {
        *sum += sample * gain;
    }
}
