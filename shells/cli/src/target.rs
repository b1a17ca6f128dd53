//! The `TARGET` that most commands take, and the flags that go with it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use ferrocade_disk::Disk;
use ferrocade_engine::mode::{Files, MODE_FILE};
use ferrocade_engine::{Bundle, Diagnostics, Mode, Run, SetupNames, Shelf, UnknownNameError};

use crate::errors::UsageError;
use crate::output::OutputPlan;

const DEFAULT_SEED: u64 = 1;

/// A game, and its setup.
#[derive(clap::Args)]
pub struct GameArgs {
    /// A built-in game, a mode (.toml, or its folder), a pack (.zip) or a BulletML file (.xml)
    pub target: PathBuf,
    /// A built-in game's mode; by default, its first in alphabetical order
    #[arg(long, value_name = "M")]
    pub mode: Option<String>,
    /// Where all randomness comes from: any 64-bit number
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// How many people play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    pub players: u8,
    /// One of the mode's difficulties. A wrong name lists the right ones
    #[arg(long, value_name = "D")]
    pub difficulty: Option<String>,
    /// The stage or boss phase to start from
    #[arg(long, value_name = "NAME")]
    pub section: Option<String>,
}

fn parse_seed(text: &str) -> Result<u64, std::num::ParseIntError> {
    text.parse().or_else(|_| text.parse().map(i64::cast_unsigned))
}

impl GameArgs {
    /// Loads the target, and starts it with the setup that the flags name. The plan protects the
    /// target's files.
    pub fn start_run(&self, shelf: &Shelf) -> Result<(Run, OutputPlan)> {
        let target = Target::find(shelf, &self.target, self.mode.as_deref())?;
        let mode = target.load()?;
        let plan = OutputPlan::new(target.list_input_paths(&mode));
        let names = SetupNames {
            seed: self.seed.unwrap_or(DEFAULT_SEED),
            players: self.players,
            difficulty: self.difficulty.clone(),
            section: self.section.clone(),
        };
        let setup = names.resolve(&mode.outline).map_err(UsageError::new)?;
        Ok((Run::new(mode, setup).map_err(UsageError::new)?, plan))
    }
}

/// A mode that has been located, but not yet loaded.
pub struct Target {
    pub shelf: Shelf,
    pub bundle: Bundle,
    /// What its files' names are relative to: a directory, a pack, or a built-in game's name.
    pub root: PathBuf,
}

impl Target {
    pub fn find(shelf: &Shelf, target: &Path, mode: Option<&str>) -> Result<Self> {
        let name = target.to_string_lossy();
        if shelf.built_in.contains(&name.to_lowercase().as_str()) {
            return Ok(Self::find_built_in(shelf, &name, mode)?);
        }
        if target.extension().is_none() && !target.exists() {
            bail!(UnknownNameError::new("game or folder", &name, shelf.built_in));
        }
        if mode.is_some() {
            bail!(UsageError::new(
                "--mode chooses among a built-in game's modes, and a file is already one mode"
            ));
        }
        Ok(Self::open(shelf, &Self::resolve_file(target))?)
    }

    /// The built-in `game`'s `mode`, or by default its first.
    pub fn find_built_in(
        shelf: &Shelf,
        game: &str,
        mode: Option<&str>,
    ) -> Result<Self, UsageError> {
        let game = game.to_lowercase();
        if !shelf.built_in.contains(&game.as_str()) {
            return Err(UsageError::new(UnknownNameError::new("game", &game, shelf.built_in)));
        }
        let modes = shelf.modes_of(&game);
        let mode = mode.map(str::to_lowercase).or(modes.first().cloned()).unwrap_or_default();
        let bundle = shelf
            .built_in(&game, &mode)
            .ok_or_else(|| UsageError::new(UnknownNameError::new("mode", &mode, &modes)))?;
        Ok(Self { shelf: shelf.clone(), bundle, root: game.into() })
    }

    /// The `mode.toml` in `target` if that is a directory, and otherwise `target` itself.
    pub fn resolve_file(target: &Path) -> PathBuf {
        if !target.is_dir() {
            return target.into();
        }
        let names = Disk::new(target).list("").into_iter();
        let name = names.filter(|name| name.eq_ignore_ascii_case(MODE_FILE)).max();
        target.join(name.as_deref().unwrap_or(MODE_FILE))
    }

    /// Opens a user's mode, pack or pattern.
    pub fn open(shelf: &Shelf, file: &Path) -> Result<Self, Diagnostics> {
        let (directory, name) = Disk::around(file);
        let opened = shelf.open(&name, Arc::new(Disk::new(&directory)));
        let bundle = opened.map_err(|error| prefix_paths(&directory, error.into()))?;
        let is_pack = has_extension(name.as_ref(), "zip");
        Ok(Self {
            shelf: shelf.clone(),
            bundle,
            root: if is_pack { file.into() } else { directory },
        })
    }

    pub fn load(&self) -> Result<Arc<Mode>, Diagnostics> {
        self.shelf.load(&self.bundle).map_err(|errors| prefix_paths(&self.root, errors))
    }

    /// The files on disk that `mode` was loaded from.
    pub fn list_input_paths(&self, mode: &Mode) -> Vec<PathBuf> {
        if self.bundle.built_in.is_some() { Vec::new() } else { list_mode_files(&self.root, mode) }
    }

    /// Decodes all art and sound eagerly, even a built-in mode's.
    pub fn load_strictly(&self) -> Result<Arc<Mode>, Diagnostics> {
        let bundle = Bundle { forgiving: false, ..self.bundle.clone() };
        self.shelf.load(&bundle).map_err(|errors| prefix_paths(&self.root, errors))
    }
}

/// The files on disk that `mode` uses: `root` itself if that is a pack, and otherwise files in it.
pub fn list_mode_files(root: &Path, mode: &Mode) -> Vec<PathBuf> {
    if root.is_file() {
        return vec![root.into()];
    }
    // A lone pattern is a source, but is not among the files that its generated mode reads.
    let source_names = mode.sources.iter().map(|source| &source.name);
    mode.own_files.iter().chain(source_names).map(|name| root.join(name)).collect()
}

/// Whether `path` ends in `extension`, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

/// Joins `root` to each diagnostic's file name, so that a terminal or an editor can open it.
pub fn prefix_paths(root: &Path, mut diagnostics: Diagnostics) -> Diagnostics {
    for diagnostic in &mut diagnostics.0 {
        // A name with no extension is of a built-in file.
        diagnostic.file = if diagnostic.excerpt.is_some() && !diagnostic.file.contains('.') {
            format!("(built in) {}", diagnostic.file)
        } else {
            ferrocade_engine::printable(&root.join(&diagnostic.file).to_string_lossy())
        };
    }
    diagnostics
}
