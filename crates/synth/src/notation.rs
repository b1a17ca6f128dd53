//! The text in which notes are written; `docs/sound.md` describes it.

use crate::{CompileError, chord::Chord, score::Note};

/// The longest part, in steps.
const MAX_STEPS: u32 = 4096;
const MAX_STACKED: usize = 6;
/// MIDI note numbers from c0 to b9.
const PITCHES: std::ops::RangeInclusive<i32> = 12..=131;
const FORCE_MARKS: [char; 2] = ['!', '?'];
const SOFT: u8 = 50;
const NORMAL: u8 = 100;
const ACCENTED: u8 = 140;

/// Splits a lower-case letter and its sharp or flat off `text`, as semitones above C.
pub fn pitch_class(text: &str) -> Option<(i32, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = [0, 2, 4, 5, 7, 9, 11]["cdefgab".find(letter)?];
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// The MIDI number of a lower-case note, such as `f#4`.
pub fn note_number(text: &str) -> Option<u8> {
    let (class, octave) = pitch_class(text)?;
    let &[digit @ b'0'..=b'9'] = octave.as_bytes() else { return None };
    Some((class + 12 * i32::from(digit - b'0' + 1)) as u8)
}

/// The text between bar lines.
pub fn bars(text: &str) -> impl Iterator<Item = &str> {
    text.split('|').map(str::trim).filter(|bar| !bar.is_empty())
}

#[derive(Clone, Copy)]
enum Tone {
    Fixed(u8),
    /// The instrument's own pitch.
    Hit,
    Degree(u8),
    WholeChord,
}

impl Tone {
    fn parse(text: &str) -> Option<Self> {
        match (text, text.parse::<u8>()) {
            ("x", _) => Some(Self::Hit),
            ("*", _) => Some(Self::WholeChord),
            (_, Ok(degree @ 1..=22)) if (degree - 1) % 7 % 2 == 0 => Some(Self::Degree(degree)),
            _ => note_number(text).map(Self::Fixed),
        }
    }
}

/// Tones struck together.
#[derive(Clone)]
pub struct Stroke<'a> {
    word: &'a str,
    tones: Vec<Tone>,
    pub start: u32,
    pub steps: u32,
    force: u8,
    glides: bool,
}

/// What one instrument plays in one pattern or layer.
pub struct Part<'a> {
    pub key: String,
    pub strokes: Vec<Stroke<'a>>,
    pub steps: u32,
}

impl<'a> Part<'a> {
    /// Reads `text`. With `bar_steps`, every bar must be just that long.
    pub fn parse(key: String, text: &'a str, bar_steps: Option<u32>) -> Result<Self, CompileError> {
        let mut part = Self { key, strokes: Vec::new(), steps: 0 };
        let (mut bar, mut words) = ("", Vec::new());
        for text in bars(text) {
            let times = match text.strip_prefix('%') {
                Some(_) if words.is_empty() => {
                    return Err(part.error(text, "has no bar before it to repeat"));
                }
                Some("") => 1,
                Some(count) => part.count(text, count)?,
                None => {
                    (bar, words) = (text, text.split_whitespace().collect());
                    1
                }
            };
            for _ in 0..times {
                part.read_bar(bar, &words, bar_steps)?;
            }
        }
        Ok(part)
    }

    fn read_bar(
        &mut self,
        bar: &str,
        words: &[&'a str],
        bar_steps: Option<u32>,
    ) -> Result<(), CompileError> {
        let start = self.steps;
        for word in words {
            if word.chars().all(|c| "xXoO.-".contains(c)) {
                (0..word.len()).try_for_each(|at| self.read_word(&word[at..=at]))?;
            } else {
                self.read_word(word)?;
            }
        }
        let steps = self.steps - start;
        match bar_steps {
            Some(wanted) if steps != wanted => {
                let number = start / wanted + 1;
                let message = format!("bar {number} has {steps} steps, but a bar is {wanted}");
                Err(CompileError {
                    word: Some(bar.to_owned()),
                    ..CompileError::new(&self.key, message)
                })
            }
            _ => Ok(()),
        }
    }

    fn read_word(&mut self, word: &'a str) -> Result<(), CompileError> {
        let force = match word.chars().find(|mark| FORCE_MARKS.contains(mark)) {
            Some('!') => ACCENTED,
            Some(_) => SOFT,
            None => NORMAL,
        };
        let plain = word.to_ascii_lowercase().replacen(FORCE_MARKS, "", 1);
        let (body, steps) = match plain.split_once(':') {
            Some((body, count)) => (body, self.count(word, count)?),
            None => (plain.as_str(), 1),
        };
        match body {
            "." => {}
            "-" => self.hold(word, steps)?,
            "o" => self.strike(word, "x", steps, SOFT)?,
            _ => self.strike(word, body, steps, force)?,
        }
        self.steps += steps;
        if self.steps > MAX_STEPS {
            return Err(CompileError::new(
                &self.key,
                format!("a part has at most {MAX_STEPS} steps"),
            ));
        }
        Ok(())
    }

    fn hold(&mut self, word: &str, steps: u32) -> Result<(), CompileError> {
        match self.strokes.last_mut() {
            Some(last) if last.start + last.steps == self.steps => last.steps += steps,
            _ => return Err(self.error(word, "has no note just before it to hold")),
        }
        Ok(())
    }

    fn strike(
        &mut self,
        word: &'a str,
        body: &str,
        steps: u32,
        force: u8,
    ) -> Result<(), CompileError> {
        let (names, glides) = body.strip_prefix('~').map_or((body, false), |names| (names, true));
        let tones: Vec<_> = names.split('+').map(Tone::parse).collect::<Option<_>>().ok_or_else(|| {
            let complaint = "is not a note (`c4`, `f#5:2`), a rest (`.`), a hold (`-`), a hit (`x`) \
                             or part of a chord (`1`, `3`, `5`, `7`, `8`, `*`)";
            self.error(word, complaint)
        })?;
        if tones.len() > MAX_STACKED {
            return Err(self.error(word, &format!("has more than {MAX_STACKED} notes at once")));
        }
        self.strokes.push(Stroke { word, tones, start: self.steps, steps, force, glides });
        Ok(())
    }

    fn count(&self, word: &str, digits: &str) -> Result<u32, CompileError> {
        let count =
            digits.parse().ok().filter(|count| digits.len() < 8 && (1..=MAX_STEPS).contains(count));
        count.ok_or_else(|| self.error(word, &format!("needs a count from 1 to {MAX_STEPS}")))
    }

    fn error(&self, word: &str, complaint: &str) -> CompileError {
        CompileError::in_word(&self.key, word, complaint)
    }
}

/// Turns one instrument's strokes into notes.
pub struct Player {
    instrument: u8,
    own_pitch: i32,
    last_pitch: Option<u8>,
}

/// When a stroke falls, in seconds, and the harmony there.
pub struct Moment {
    pub start: f32,
    pub end: f32,
    pub chord: Option<Chord>,
    pub transpose: i32,
}

impl Player {
    pub fn new(instrument: usize, own_pitch: u8) -> Self {
        Self { instrument: instrument as u8, own_pitch: own_pitch.into(), last_pitch: None }
    }

    pub fn play(
        &mut self,
        part: &Part,
        stroke: &Stroke,
        at: &Moment,
    ) -> Result<Vec<Note>, CompileError> {
        let error = |complaint| part.error(stroke.word, complaint);
        let pitches = self.pitches(stroke, at).ok_or_else(|| {
            error("is part of a chord, but no `chords` are playing; a note is written like `c4`")
        })?;
        let note = |pitch| {
            if !PITCHES.contains(&pitch) {
                return Err(error("falls outside the range from c0 to b9"));
            }
            let pitch = pitch as u8;
            let from = self.last_pitch.replace(pitch).filter(|_| stroke.glides).unwrap_or(pitch);
            let (start, length) = (at.start, at.end - at.start);
            Ok(Note {
                start,
                length,
                instrument: self.instrument,
                pitch,
                from,
                force: stroke.force,
            })
        };
        pitches.into_iter().map(note).collect()
    }

    fn pitches(&self, stroke: &Stroke, at: &Moment) -> Option<Vec<i32>> {
        let chord = at.chord.map(|chord| chord.transposed(at.transpose));
        let mut pitches = Vec::new();
        for tone in &stroke.tones {
            match *tone {
                Tone::Fixed(pitch) => pitches.push(i32::from(pitch) + at.transpose),
                Tone::Hit => pitches.push(self.own_pitch),
                Tone::Degree(degree) => pitches.push(chord?.degree(degree, self.own_pitch)),
                Tone::WholeChord => pitches.extend(chord?.voicing(self.own_pitch)),
            }
        }
        Some(pitches)
    }
}
