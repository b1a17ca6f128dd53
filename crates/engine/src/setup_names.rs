//! Resolves a [`Setup`] from the names of its difficulty and section.

use crate::{Outline, Run, Setup, advice};

/// A [`Setup`] with names instead of indices, so that it stays valid when a mode is edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupNames {
    /// The random seed.
    pub seed: u64,
    /// The player count, which [`Run::new`] validates.
    pub players: u8,
    /// The difficulty's name, in any letter case. `None` is the mode's default.
    pub difficulty: Option<String>,
    /// The starting section's name, in any letter case. `None` is the first section.
    pub section: Option<String>,
}

impl SetupNames {
    /// One player, at the default difficulty, from the first section.
    pub fn new(seed: u64) -> Self {
        Self { seed, players: 1, difficulty: None, section: None }
    }

    /// The names of `run`'s setup. The first section has no name here, so that a run from the
    /// beginning stays one when a section is inserted before it.
    pub fn from_run(run: &Run) -> Self {
        let (outline, setup) = (&run.mode().outline, run.setup());
        let section = outline.sections.get(usize::from(setup.section));
        Self {
            seed: setup.seed,
            players: setup.players,
            difficulty: outline.difficulty_name(setup).map(String::from),
            section: section.filter(|_| setup.section > 0).map(|section| section.name.clone()),
        }
    }

    /// Looks the names up in `outline`, and fails on the first that it lacks.
    pub fn resolve(&self, outline: &Outline) -> Result<Setup, UnknownNameError> {
        Ok(Setup {
            seed: self.seed,
            players: self.players,
            difficulty: self.resolve_difficulty(outline)?,
            section: self.resolve_section(outline)?,
        })
    }

    /// A setup that `outline` always offers: an unknown name becomes the default, and the player
    /// count is clamped.
    pub fn resolve_or_default(&self, outline: &Outline) -> Setup {
        Setup {
            seed: self.seed,
            players: self.players.min(outline.players).max(1),
            difficulty: self.resolve_difficulty(outline).unwrap_or(outline.default_difficulty),
            section: self.resolve_section(outline).unwrap_or(0),
        }
    }

    fn resolve_difficulty(&self, outline: &Outline) -> Result<u8, UnknownNameError> {
        let Some(name) = &self.difficulty else { return Ok(outline.default_difficulty) };
        outline
            .difficulty(name)
            .ok_or_else(|| UnknownNameError::new("difficulty", name, &outline.difficulties))
    }

    fn resolve_section(&self, outline: &Outline) -> Result<u16, UnknownNameError> {
        let Some(name) = &self.section else { return Ok(0) };
        outline.section(name).ok_or_else(|| {
            let choices: Vec<_> = outline.sections.iter().map(|section| &section.name).collect();
            UnknownNameError::new("section", name, &choices)
        })
    }
}

/// A name that is none of the choices. The message suggests the nearest choice, or lists them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} called `{name}`; {suggestion}")]
pub struct UnknownNameError {
    kind: &'static str,
    name: String,
    suggestion: String,
}

impl UnknownNameError {
    /// `kind` is what `name` should have identified, such as `section`.
    pub fn new(kind: &'static str, name: &str, choices: &[impl AsRef<str>]) -> Self {
        let suggestion =
            advice(name, choices).unwrap_or_else(|| "there are none to choose from here".into());
        Self { kind, name: name.into(), suggestion }
    }
}
