//! Finds the art and sound for a replay of a user's mode. The replay holds only the mode's text.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use annotate_snippets::Level;
use anyhow::{Result, bail};
use ferrocade_cabinet::Storage;
use ferrocade_desktop::Home;
use ferrocade_disk::Disk;
use ferrocade_engine::mode::Files;
use ferrocade_engine::{Diagnostic, Mode, Shelf, printable};
use ferrocade_replay::Replay;

use crate::errors::print_diagnostic;
use crate::target::{Target, has_extension, list_mode_files};

/// Where a replay's art and sound are.
#[derive(clap::Args)]
pub struct AssetSearchArgs {
    /// The mode or pack with the replay's art and sound. By default it is looked for beside the
    /// replay, in the current folder, and among your own modes
    #[arg(long, value_name = "TARGET")]
    art: Option<PathBuf>,
}

/// A replay's mode, and the files on disk that its art and sound came from.
pub struct ReplayMode {
    pub mode: Arc<Mode>,
    pub input_paths: Vec<PathBuf>,
}

impl AssetSearchArgs {
    /// Loads the mode of the replay at `replay_path`, with all the assets that can be found.
    pub fn load_mode(
        &self,
        shelf: &Shelf,
        replay: &Replay,
        replay_path: &Path,
    ) -> Result<ReplayMode> {
        if let Some(art_path) = &self.art {
            let target = Target::find(shelf, art_path, None)?;
            let mode = replay.mode_with(shelf, target.bundle.files.clone())?;
            if !mode.media.is_whole() {
                bail!("{} lacks some of this replay's art or sound", art_path.display());
            }
            let mut input_paths = target.list_input_paths(&mode);
            // The mode may have gained files since the replay was recorded.
            input_paths.extend(target.load().iter().flat_map(|own| target.list_input_paths(own)));
            return Ok(ReplayMode { mode, input_paths });
        }
        let without_assets = ReplayMode { mode: replay.mode(shelf)?, input_paths: Vec::new() };
        let Mode { sources, media, .. } = &*without_assets.mode;
        let Some(entry) = sources.first().filter(|_| !media.is_whole()) else {
            return Ok(without_assets);
        };
        let mut candidates: Vec<_> = list_candidates(shelf, replay_path)
            .into_iter()
            .filter_map(|(root, files)| {
                Some((files.read(&entry.name).ok()? != entry.bytes, root, files))
            })
            .collect();
        // An edited mode will do, but an exact match is preferred: copies share their file names.
        candidates.sort_by_key(|&(is_edited, ..)| is_edited);
        let found = candidates.into_iter().find_map(|(_, root, files)| {
            let mode = replay.mode_with(shelf, files).ok().filter(|mode| mode.media.is_whole())?;
            Some(ReplayMode { input_paths: list_mode_files(&root, &mode), mode })
        });
        Ok(found.unwrap_or_else(|| {
            let warning = Diagnostic::new(
                &printable(&replay_path.to_string_lossy()),
                "its mode's own art and sound were not found, so there will be boxes or silence",
            );
            let help = Some("name the mode's folder or pack with --art".into());
            print_diagnostic(Level::WARNING, &Diagnostic { help, ..warning });
            without_assets
        }))
    }
}

/// The directories to search, each followed by the directories and packs directly inside it.
fn list_candidates(shelf: &Shelf, replay_path: &Path) -> Vec<(PathBuf, Arc<dyn Files>)> {
    let user_modes = Home::find().ok().map(|home| home.get_display_path("modes").into());
    let mut directories = vec![Disk::around(replay_path).0, PathBuf::new()];
    directories.dedup();
    let mut candidates: Vec<(PathBuf, Arc<dyn Files>)> = Vec::new();
    for directory in directories.into_iter().chain(user_modes) {
        let mut names = Disk::new(&directory).list("");
        names.sort();
        candidates.push((directory.clone(), Arc::new(Disk::new(&directory))));
        for path in names.iter().map(|name| directory.join(name)) {
            if path.is_dir() {
                candidates.push((path.clone(), Arc::new(Disk::new(&path))));
            } else if has_extension(&path, "zip") {
                let pack = Target::open(shelf, &path).ok();
                candidates.extend(pack.map(|pack| (path, pack.bundle.files)));
            }
        }
    }
    candidates
}
