//! What the front end has loaded, and the most that playing it can need.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ferrocade_disk::Disk;
use ferrocade_engine::config::unpack_entry;
use ferrocade_engine::{Bundle, Diagnostic, Diagnostics, Mode, Shelf};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The size that menus are drawn at.
pub(crate) const MENU_SIZE: [u32; 2] = [1280, 720];

/// The built-in games, and perhaps a mode of the player's own.
pub(crate) struct Content {
    pub shelf: Shelf,
    pub own: Option<Arc<Mode>>,
    /// No frame is wider or taller.
    pub largest_frame: [u32; 2],
    /// No game's state takes more bytes.
    pub largest_game: usize,
    /// A hash of the built-in modes' names, which a state refers to by index, and of the rules of
    /// the player's own mode.
    pub hash: u64,
}

impl Content {
    /// Loads a mode file, pack or pattern, which can reach nothing outside its own folder.
    pub fn load(path: Option<PathBuf>) -> Result<Self, Diagnostics> {
        let shelf = ferrocade_catalog::shelf();
        let own = path.map(|path| shelf.load(&open_bundle(&shelf, &path)?)).transpose()?;

        // The front end asks for both limits once, and the menus lead to every mode.
        let (mut largest_frame, mut largest_game) = (MENU_SIZE, 0);
        for mode in built_in_modes(&shelf).chain(own.clone()) {
            largest_frame = [0, 1].map(|side| largest_frame[side].max(mode.outline.size[side]));
            largest_game = largest_game.max(mode.outline.most_saved_bytes);
        }
        let names: Vec<_> = shelf
            .built_in
            .iter()
            .map(|game| format!("{game}:{}", shelf.modes_of(game).join(",")))
            .collect();
        let own_hash = own.as_ref().map_or(0, |mode| mode.playback_hash);
        let hash = xxh3_64_with_seed(names.join("\n").as_bytes(), own_hash);
        Ok(Self { shelf, own, largest_frame, largest_game, hash })
    }
}

fn open_bundle(shelf: &Shelf, path: &Path) -> Result<Bundle, Diagnostic> {
    let Some((archive_path, entry_path)) = path.to_str().and_then(split_archive_path) else {
        let (directory, name) = Disk::around(path);
        return shelf.open(&name, Arc::new(Disk::new(&directory)));
    };
    let (_, archive_name) = Disk::around(archive_path);
    let archive = Disk::read_file(archive_path).map_err(|error| {
        Diagnostic::new(&archive_name, format!("cannot read this file: {error}"))
    })?;
    let (name, files) = unpack_entry(&archive, entry_path)
        .map_err(|cause| Diagnostic::new(&archive_name, cause))?;
    shelf.open(&name, Arc::new(files))
}

/// Splits RetroArch's `pack.zip#mode.toml`. A directory's name may have `.zip#` in it too.
fn split_archive_path(path: &str) -> Option<(&Path, &str)> {
    let mut splits =
        path.match_indices('#').map(|(index, _)| (Path::new(&path[..index]), &path[index + 1..]));
    splits.find(|(archive_path, _)| {
        archive_path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
            && archive_path.is_file()
    })
}

fn built_in_modes(shelf: &Shelf) -> impl Iterator<Item = Arc<Mode>> {
    shelf.built_in.iter().flat_map(move |game| {
        let modes = shelf.modes_of(game).into_iter();
        modes.filter_map(move |mode| shelf.load(&shelf.built_in(game, &mode)?).ok())
    })
}
