//! `ferrocade verify`.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ferrocade_engine::printable;

use crate::Program;
use crate::errors;
use crate::replay_file::read_replay;
use crate::summary::Summary;

/// Plays replays again, and names the first second that differs
#[derive(clap::Args)]
pub struct Args {
    /// The replays
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Prints each good replay's last tick as a line of JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        errors::process_all(&self.files, "replays did not verify", |file| {
            self.verify_file(program, file)
        })
    }

    fn verify_file(&self, program: &Program, file: &Path) -> Result<()> {
        let replay = read_replay(file)?;
        let verified =
            replay.mode(&program.shelf).and_then(|mode| replay.verify_streaming(mode, |_| {}));
        let run = verified.with_context(|| file.display().to_string())?;
        let summary = Summary::from_run(&run);
        if self.json {
            return summary.print(true);
        }
        Ok(writeln!(stdout(), "{}: ok: {summary}", printable(&file.to_string_lossy()))?)
    }
}
