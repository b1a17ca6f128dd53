//! `ferrocade check`.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use annotate_snippets::Level;
use anyhow::{Context, Result, bail};
use ferrocade_cabinet::Settings;
use ferrocade_disk::Disk;
use ferrocade_engine::mode::{File, read_toml};
use ferrocade_engine::{Mode, printable};

use crate::Program;
use crate::audio_file;
use crate::errors;
use crate::target::{Target, prefix_paths};

/// Validates modes, packs and patterns, and shows every error with its line
#[derive(clap::Args)]
pub struct Args {
    /// Built-in games, modes (.toml, or their folders), packs (.zip), BulletML files (.xml),
    /// sounds, songs or a settings.toml
    #[arg(required = true, value_name = "TARGET")]
    targets: Vec<PathBuf>,
    /// Only this mode of the built-in games, rather than all of them
    #[arg(long, value_name = "M")]
    mode: Option<String>,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        errors::process_all(&self.targets, "failed the check", |target| {
            self.check_target(program, target)
        })
    }

    fn check_target(&self, program: &Program, target: &Path) -> Result<()> {
        let name = printable(&target.to_string_lossy());
        if ferrocade_replay::is_replay_name(&name) {
            bail!("{name} is a replay, which `{} verify` checks", program.name);
        }
        if target.file_name().is_some_and(|file| file == "settings.toml") {
            let bytes = Disk::read_file(target).with_context(|| format!("cannot read {name}"))?;
            read_toml::<Settings>(&File { name: name.clone(), bytes: bytes.into() })?;
        } else if audio_file::read_audio_file(target)?.is_none() {
            let first = Target::find(&program.shelf, target, self.mode.as_deref())?;
            match first.bundle.built_in.as_deref().filter(|_| self.mode.is_none()) {
                Some(game) => {
                    for mode in first.shelf.modes_of(game) {
                        check_mode(&Target::find(&program.shelf, target, Some(&mode))?)?;
                    }
                }
                None => _ = check_mode(&first)?,
            }
        }
        Ok(writeln!(stdout(), "{name}: ok")?)
    }
}

/// Loads a mode with all its art and sound, and gives each of its patterns a trial run.
pub fn check_mode(target: &Target) -> Result<Arc<Mode>> {
    let mode = target.load_strictly()?;
    for warning in prefix_paths(&target.root, mode.find_warnings()).0 {
        errors::print_diagnostic(Level::WARNING, &warning);
    }
    let diagnostics = prefix_paths(&target.root, mode.run_trials());
    if !diagnostics.0.is_empty() {
        bail!(diagnostics);
    }
    Ok(mode)
}
