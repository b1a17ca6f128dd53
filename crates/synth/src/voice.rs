//! One note, while it sounds.

use std::array;

use libm::exp2f;
use serde::{Deserialize, Serialize};

use crate::filter::FilterState;
use crate::instrument::{Instrument, Wave};
use crate::oscillator::{Oscillator, Shape, scramble, sine};
use crate::score::Note;
use crate::{BLOCK, Block, across_block};

/// Any faster, and the start or end of a note would click.
const SHORTEST_ATTACK: f32 = 0.001;
const SHORTEST_FALL: f32 = 0.008;
const GLIDE_SECONDS: f32 = 0.14;
const WIDTH_SWEEP_HERTZ: f32 = 0.8;

/// Where and how high a whole performance is played.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Placement {
    pub pan: f32,
    pub semitones: f32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Voice {
    pub note: Note,
    /// Blocks rendered so far.
    pub age: u32,
    /// The age at which it was told to make way for another note.
    pub hushed_at: Option<u32>,
    level: f32,
    oscillators: [Oscillator; 2],
    filter: FilterState,
}

impl Voice {
    /// `seed` keeps one burst of noise from being a copy of the last.
    pub fn new(note: Note, instrument: &Instrument, seed: u32) -> Self {
        let phases = match instrument.wave {
            Wave::Noise => [scramble(seed), scramble(!seed)],
            // In step with its modulator, or FM would add DC and each note would thump.
            Wave::Sine => [0, 0],
            _ => [0, 1 << 29],
        };
        let oscillators = phases.map(Oscillator::new);
        Self { note, age: 0, hushed_at: None, level: 0.0, oscillators, filter: Default::default() }
    }

    /// The next block, or `None` once the note has died away.
    pub fn render(
        &mut self,
        instrument: &Instrument,
        place: Placement,
        rate: f32,
    ) -> Option<Block> {
        let tick = BLOCK as f32 / rate;
        let time = self.age as f32 * tick;
        let level = self.get_level(instrument, self.age, tick);
        if level <= 0.0 && self.level <= 0.0 {
            return None;
        }
        let mut block = self.oscillate(instrument, place.semitones, time, rate);
        if let Some(filter) = &instrument.filter {
            let cutoff = filter.cutoff * exp2f(filter.sweep * fall(time, filter.time));
            self.filter.run(filter, cutoff / rate, &mut block);
        }
        if instrument.drive > 0.0 {
            for sample in block.as_flattened_mut() {
                *sample *= (1.0 + instrument.drive) / (1.0 + instrument.drive * sample.abs());
            }
        }
        let gain = instrument.volume * f32::from(self.note.force) / 100.0;
        let pan = (instrument.pan + place.pan).clamp(-1.0, 1.0);
        let [left, right] = [1.0 - pan, 1.0 + pan].map(|share| share.sqrt() * gain);
        for (i, frame) in block.iter_mut().enumerate() {
            let level = across_block(self.level, level, i);
            *frame = [frame[0] * level * left, frame[1] * level * right];
        }
        self.level = level;
        self.age = self.age.saturating_add(1);
        // A voice that wild numbers have spoilt ends here, before it spoils the mix.
        block[BLOCK - 1].iter().all(|sample| sample.is_finite()).then_some(block)
    }

    /// Ages the note by `block_count` blocks, at least one, and returns whether it still sounds.
    pub fn skip(&mut self, instrument: &Instrument, block_count: u32, rate: f32) -> bool {
        self.age = self.age.saturating_add(block_count);
        let get_level = |age| self.get_level(instrument, age, BLOCK as f32 / rate);
        let previous_level = if block_count > 1 { get_level(self.age - 2) } else { self.level };
        self.level = get_level(self.age - 1);
        self.level > 0.0 || previous_level > 0.0
    }

    /// The gain at the end of the block with index `age`.
    fn get_level(&self, instrument: &Instrument, age: u32, block_seconds: f32) -> f32 {
        let time = age as f32 * block_seconds;
        let hush =
            self.hushed_at.map_or(1.0, |at| fall(time - at as f32 * block_seconds, SHORTEST_FALL));
        self.envelope(instrument, time + block_seconds) * hush
    }

    fn envelope(&self, instrument: &Instrument, time: f32) -> f32 {
        let attack = instrument.attack.max(SHORTEST_ATTACK);
        let rise = (time.min(self.note.length) / attack).min(1.0);
        let decay = fall(time - attack, instrument.decay.max(SHORTEST_FALL));
        let release = fall(time - self.note.length, instrument.release.max(SHORTEST_FALL));
        rise * (instrument.sustain + (1.0 - instrument.sustain) * decay) * release
    }

    fn pitch(&self, instrument: &Instrument, time: f32) -> f32 {
        let (from, to) = (f32::from(self.note.from), f32::from(self.note.pitch));
        let mut pitch = to + (from - to) * fall(time, GLIDE_SECONDS) + instrument.slide * time;
        if let Some(bend) = &instrument.bend {
            pitch += bend.from * fall(time, bend.time);
        }
        if let Some(vibrato) = &instrument.vibrato {
            let grown = if time < vibrato.onset { time / vibrato.onset } else { 1.0 };
            pitch += vibrato.depth * grown * grown * sine(time * vibrato.rate);
        }
        if let Some(arpeggio) = &instrument.arpeggio {
            let place = ((time * arpeggio.rate) as usize).checked_rem(arpeggio.semitones.len());
            pitch += place.map_or(0.0, |place| arpeggio.semitones[place].into());
        }
        pitch
    }

    fn oscillate(
        &mut self,
        instrument: &Instrument,
        semitones: f32,
        time: f32,
        rate: f32,
    ) -> Block {
        let pitch = self.pitch(instrument, time) + semitones;
        let drift = sine((self.note.start + time) * WIDTH_SWEEP_HERTZ);
        let fm = instrument.fm.as_ref();
        let shape = Shape {
            wave: instrument.wave,
            width: (instrument.width + instrument.width_sweep * drift).clamp(0.05, 0.95),
            fm_ratio: fm.map_or(0.0, |fm| fm.ratio),
            fm_depth: [time, time + BLOCK as f32 / rate]
                .map(|time| fm.map_or(0.0, |fm| fm.depth + fm.sweep * fall(time, fm.time))),
        };
        let spread = instrument.detune / 200.0;
        let low = self.oscillators[0].render(&shape, hertz(pitch - spread), rate);
        if spread == 0.0 {
            return array::from_fn(|i| [low[i]; 2]);
        }
        let high = self.oscillators[1].render(&shape, hertz(pitch + spread), rate);
        array::from_fn(|i| [0.85 * low[i] + 0.35 * high[i], 0.35 * low[i] + 0.85 * high[i]])
    }
}

fn hertz(pitch: f32) -> f32 {
    440.0 * exp2f((pitch - 69.0) / 12.0)
}

/// Falls from 1 at time 0 to nothing at `duration`: fast at first, like an exponential, but it ends.
fn fall(time: f32, duration: f32) -> f32 {
    let left = if time < duration { (1.0 - time / duration).min(1.0) } else { 0.0 };
    left * left * left
}
