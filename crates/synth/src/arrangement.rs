//! Lays a song's patterns end to end, as one list of notes.

use std::collections::BTreeMap;

use crate::chord::Progression;
use crate::notation::{Moment, Part, Player};
use crate::score::Note;
use crate::{CompileError, SongSheet};

const MAX_INSTRUMENTS: usize = 16;
const MAX_PATTERNS: usize = 128;
const MAX_NOTES: usize = 8192;
const MAX_SECONDS: f32 = 1200.0;
/// The key in a pattern that is not an instrument.
const CHORDS: &str = "chords";

#[derive(Default)]
struct Pattern<'a> {
    chords: Option<Progression>,
    /// By the instrument's number.
    parts: BTreeMap<usize, Part<'a>>,
}

/// Patterns played together. Where two give the same part, the later one wins.
#[derive(Default)]
struct Section<'a> {
    chords: Option<&'a Progression>,
    parts: BTreeMap<usize, &'a Part<'a>>,
    transpose: i32,
}

pub struct Arrangement<'a> {
    sheet: &'a SongSheet,
    patterns: Vec<Pattern<'a>>,
    players: Vec<Player>,
    steps: u32,
    pub notes: Vec<Note>,
}

impl<'a> Arrangement<'a> {
    /// Reads every instrument and pattern, used or not.
    pub fn new(sheet: &'a SongSheet) -> Result<Self, CompileError> {
        check_names("instruments", &sheet.instruments, MAX_INSTRUMENTS)?;
        check_names("patterns", &sheet.patterns, MAX_PATTERNS)?;
        let mut players = Vec::new();
        for (name, instrument) in &sheet.instruments {
            let key = format!("instruments.{name}");
            if same(name, CHORDS) {
                return Err(CompileError::new(
                    &key,
                    "`chords` means a pattern's harmony; rename this",
                ));
            }
            players.push(Player::new(players.len(), instrument.check(&key)?));
        }
        let mut patterns = Vec::new();
        let mut written = 0;
        for (name, parts) in &sheet.patterns {
            let pattern = Pattern::parse(sheet, name, parts)?;
            written += pattern.parts.values().map(|part| part.strokes.len()).sum::<usize>();
            check_notes(&format!("patterns.{name}"), written)?;
            patterns.push(pattern);
        }
        Ok(Self { sheet, patterns, players, steps: 0, notes: Vec::new() })
    }

    /// Adds the sections under `key`, and returns the time at which they end.
    pub fn append(&mut self, key: &str, sections: &[String]) -> Result<f32, CompileError> {
        for (index, text) in sections.iter().enumerate() {
            self.append_section(&format!("{key}.{index}"), text)?;
        }
        Ok(self.sheet.time_of(self.steps))
    }

    fn append_section(&mut self, key: &str, text: &str) -> Result<(), CompileError> {
        let sheet = self.sheet;
        let section = Section::parse(key, text, sheet, &self.patterns)?;
        let steps = section.steps(key, sheet.bar_steps())?;
        if sheet.time_of(self.steps.saturating_add(steps)) > MAX_SECONDS {
            return Err(CompileError::new(
                key,
                format!("a song lasts at most {MAX_SECONDS} seconds"),
            ));
        }
        for (&instrument, part) in &section.parts {
            let passes = (0..steps).step_by(part.steps as usize);
            for (pass, stroke) in passes.flat_map(|at| part.strokes.iter().map(move |s| (at, s))) {
                let step = pass + stroke.start;
                let moment = Moment {
                    start: sheet.time_of(self.steps + step),
                    end: sheet.time_of(self.steps + step + stroke.steps),
                    chord: section.chords.and_then(|chords| chords.at(step, sheet.bar_steps())),
                    transpose: section.transpose,
                };
                self.notes.extend(self.players[instrument].play(part, stroke, &moment)?);
                check_notes(key, self.notes.len())?;
            }
        }
        self.steps += steps;
        Ok(())
    }
}

impl<'a> Pattern<'a> {
    fn parse(
        sheet: &SongSheet,
        name: &str,
        parts: &'a BTreeMap<String, String>,
    ) -> Result<Self, CompileError> {
        check_names(&format!("patterns.{name}"), parts, MAX_INSTRUMENTS + 1)?;
        let mut pattern = Self::default();
        for (player, text) in parts {
            let key = format!("patterns.{name}.{player}");
            if same(player, CHORDS) {
                pattern.chords = Some(Progression::parse(&key, text)?);
            } else {
                let instrument = find(&key, player, "instruments", &sheet.instruments)?;
                pattern.parts.insert(instrument, Part::parse(key, text, Some(sheet.bar_steps()))?);
            }
        }
        Ok(pattern)
    }
}

impl<'a> Section<'a> {
    fn parse(
        key: &str,
        text: &str,
        sheet: &SongSheet,
        patterns: &'a [Pattern],
    ) -> Result<Self, CompileError> {
        let mut section = Self::default();
        for word in text.split_whitespace() {
            if let (true, Ok(semitones)) = (word.starts_with(['+', '-']), word.parse::<i8>()) {
                section.transpose = semitones.into();
                continue;
            }
            let pattern = &patterns[find(key, word, "patterns", &sheet.patterns)?];
            section.chords = pattern.chords.as_ref().or(section.chords);
            section
                .parts
                .extend(pattern.parts.iter().map(|(&instrument, part)| (instrument, part)));
        }
        section.parts.retain(|_, part| part.steps > 0);
        Ok(section)
    }

    /// The length of the longest part, which the others must fill by repeating.
    fn steps(&self, key: &str, bar_steps: u32) -> Result<u32, CompileError> {
        let chords =
            self.chords.map(|chords| (CHORDS, chords.bars())).filter(|(_, bars)| *bars > 0);
        let parts = self.parts.values().map(|part| (part.key.as_str(), part.steps / bar_steps));
        let mut lengths = parts.chain(chords);
        let (longest, bars) = (lengths.clone().max_by_key(|(_, bars)| *bars))
            .ok_or_else(|| CompileError::new(key, "this section has nothing to play"))?;
        match lengths.find(|(_, own)| bars % own != 0) {
            None => Ok(bars.saturating_mul(bar_steps)),
            Some((name, own)) => Err(CompileError::new(
                key,
                format!("`{name}` has {own} bars, which cannot fill the {bars} of `{longest}`"),
            )),
        }
    }
}

fn same(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

/// The position of `name` among `named`, in any letter case.
fn find<T>(
    key: &str,
    name: &str,
    what: &str,
    named: &BTreeMap<String, T>,
) -> Result<usize, CompileError> {
    named.keys().position(|known| same(known, name)).ok_or_else(|| {
        let known: Vec<_> = named.keys().map(String::as_str).collect();
        CompileError::in_word(key, name, &format!("is not one of the {what}: {}", known.join(", ")))
    })
}

fn check_names<T>(key: &str, named: &BTreeMap<String, T>, most: usize) -> Result<(), CompileError> {
    if named.len() > most {
        return Err(CompileError::new(key, format!("`{key}` has more than {most} entries")));
    }
    for (index, name) in named.keys().enumerate() {
        if let Some(twin) = named.keys().take(index).find(|earlier| same(earlier, name)) {
            let message = format!("`{name}` and `{twin}` differ only in letter case");
            return Err(CompileError::new(&format!("{key}.{name}"), message));
        }
    }
    Ok(())
}

fn check_notes(key: &str, count: usize) -> Result<(), CompileError> {
    if count > MAX_NOTES {
        return Err(CompileError::new(key, format!("a song has at most {MAX_NOTES} notes")));
    }
    Ok(())
}
