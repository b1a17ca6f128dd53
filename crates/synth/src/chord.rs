//! Chord symbols, and the notes that an accompaniment picks from them.

use crate::{CompileError, notation};

/// Each suffix, with the chord's semitones above its root.
const QUALITIES: [(&str, &[i32]); 14] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("6", &[0, 4, 7, 9]),
    ("m6", &[0, 3, 7, 9]),
    ("add9", &[0, 4, 7, 14]),
    ("madd9", &[0, 3, 7, 14]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
    ("dim", &[0, 3, 6]),
    ("m7b5", &[0, 3, 6, 10]),
    ("aug", &[0, 4, 8]),
];

#[derive(Clone, Copy)]
pub struct Chord {
    root: i32,
    bass: i32,
    intervals: &'static [i32],
}

impl Chord {
    /// Reads a lower-case symbol, such as `f#m7` or `c/e`.
    fn parse(symbol: &str) -> Option<Self> {
        let (name, slash) = symbol.split_once('/').map_or((symbol, None), |(a, b)| (a, Some(b)));
        let (root, suffix) = notation::pitch_class(name)?;
        let (_, intervals) = QUALITIES.iter().find(|(known, _)| *known == suffix)?;
        let bass = match slash {
            Some(bass) => notation::pitch_class(bass).filter(|(_, rest)| rest.is_empty())?.0,
            None => root,
        };
        Some(Self { root, bass, intervals })
    }

    pub fn transposed(self, semitones: i32) -> Self {
        Self { root: self.root + semitones, bass: self.bass + semitones, ..self }
    }

    /// Every note, within the octave above `floor`, so that one chord leads smoothly to the next.
    /// Of two that would grate a semitone apart, the lower goes up an octave.
    pub fn voicing(self, floor: i32) -> Vec<i32> {
        let close: Vec<_> = self
            .intervals
            .iter()
            .map(|interval| at_or_above(floor, self.root + interval))
            .collect();
        let open = |&pitch: &i32| if close.contains(&(pitch + 1)) { pitch + 12 } else { pitch };
        close.iter().map(open).collect()
    }

    /// The bass (1), third, fifth or seventh, in the first octave or (from 8) a higher one.
    pub fn degree(self, degree: u8, floor: i32) -> i32 {
        let (octave, place) = (i32::from(degree - 1) / 7, usize::from(degree - 1) % 7 / 2);
        let bass = at_or_above(floor, self.bass);
        let pitch = match self.intervals.get(place) {
            _ if place == 0 => bass,
            Some(interval) => at_or_above(bass + 1, self.root + interval) + interval / 12 * 12,
            None => bass + 12,
        };
        pitch + 12 * octave
    }
}

fn at_or_above(floor: i32, pitch_class: i32) -> i32 {
    floor + (pitch_class - floor).rem_euclid(12)
}

/// Chords, bar by bar. Those in one bar share it equally.
pub struct Progression(Vec<Vec<Chord>>);

impl Progression {
    pub fn parse(key: &str, text: &str) -> Result<Self, CompileError> {
        let chord = |word: &str| {
            Chord::parse(&word.to_ascii_lowercase()).ok_or_else(|| {
                let suffixes: Vec<_> = QUALITIES[1..].iter().map(|(suffix, _)| *suffix).collect();
                let complaint = format!(
                    "is not a chord: write a root such as `C`, `F#` or `Bb`, alone or with one of {}",
                    suffixes.join(", ")
                );
                CompileError::in_word(key, word, &complaint)
            })
        };
        let bars = notation::bars(text).map(|bar| bar.split_whitespace().map(chord).collect());
        bars.collect::<Result<_, _>>().map(Self)
    }

    pub fn bars(&self) -> u32 {
        self.0.len() as u32
    }

    /// The chord at a step, going round again after the last bar.
    pub fn at(&self, step: u32, bar_steps: u32) -> Option<Chord> {
        let bar = &self.0[(step / bar_steps).checked_rem(self.bars())? as usize];
        Some(bar[(step % bar_steps) as usize * bar.len() / bar_steps as usize])
    }
}
