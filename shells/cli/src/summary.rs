//! One tick of a run, as `run`, `verify` and `solve` print it.

use std::fmt;
use std::io::{Write, stdout};

use anyhow::Result;
use ferrocade_engine::{Body, Mode, Role, Run, State, printable};
use serde::Serialize;

/// People script against these keys.
#[derive(Serialize)]
pub struct Summary<'a> {
    game: &'a str,
    mode: &'a str,
    seed: u64,
    tick: u32,
    size: [u32; 2],
    score: u64,
    lives: u32,
    hits: u32,
    state: State,
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<&'a str>,
    checksum: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub found: Option<bool>,
    bodies: Vec<Hitbox<'a>>,
    #[serde(skip)]
    name: String,
}

/// What to call a mode in a sentence.
pub fn describe_mode(mode: &Mode) -> String {
    match &mode.built_in {
        Some(game) => format!("{game} {}", mode.name),
        None => printable(&mode.title),
    }
}

#[derive(Serialize)]
struct Hitbox<'a> {
    role: Role,
    name: &'a str,
    x: Number,
    y: Number,
    w: Number,
    h: Number,
}

/// Prints as `40` rather than `40.0`.
struct Number(f32);

impl Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f32(self.0)
        }
    }
}

impl<'a> Summary<'a> {
    pub fn from_run(run: &'a Run) -> Self {
        let (mode, status, mut bodies) = (run.mode(), run.status(), Vec::new());
        run.bodies(|Body { role, name, hitbox }| {
            let [x, y, w, h] = [hitbox.at.x, hitbox.at.y, hitbox.size.x, hitbox.size.y].map(Number);
            bodies.push(Hitbox { role, name, x, y, w, h });
        });
        Self {
            game: mode.game(),
            mode: &mode.name,
            seed: run.setup().seed,
            tick: run.ticks(),
            size: mode.outline.size,
            score: status.score,
            lives: status.lives,
            hits: status.hits,
            state: status.state,
            section: run.section().map(|section| section.name.as_str()),
            checksum: format!("{:016x}", run.checksum()),
            found: None,
            bodies,
            name: describe_mode(mode),
        }
    }

    /// Prints one line, of JSON or of words.
    pub fn print(&self, as_json: bool) -> Result<()> {
        let line = if as_json { serde_json::to_string(self)? } else { self.to_string() };
        Ok(writeln!(stdout(), "{line}")?)
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, seed, tick, score, lives, checksum, .. } = self;
        let state = format!("{:?}", self.state).to_lowercase();
        write!(
            f,
            "{name}, seed {seed}: {state} at tick {tick}, score {score}, lives {lives}, checksum {checksum}"
        )
    }
}
