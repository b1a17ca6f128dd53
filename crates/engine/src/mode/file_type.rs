//! The file types that a game adds to its mode files.

use super::{Diagnostics, File, FileKind, Files};

/// A type of file that a game's rules depend on, listed in
/// [`Game::FILE_TYPES`](crate::Game::FILE_TYPES).
///
/// A key names such a file if its schema is a string whose `format` is the kind's `noun`. The
/// game receives an index into [`Loader::get_files`](super::Loader::get_files), and replays embed
/// the file.
#[derive(Debug)]
pub struct FileType {
    /// How its files are recognised, and where the built-in ones are.
    pub kind: FileKind,
    /// The heading that its built-in files are listed under.
    pub heading: &'static str,
    /// Hashes what a file means, for fingerprints: its comments and layout should not count.
    pub hash: fn(&File) -> u64,
    /// The same for earlier versions of the fingerprint, if replays were recorded with another hash.
    pub legacy_hash: Option<fn(&File) -> u64>,
    /// Finds the parts of a valid file that are probably errors.
    pub find_warnings: fn(&File) -> Diagnostics,
    /// Runs a valid file by itself, and reports the limits that it exceeds.
    pub run_trial: fn(&File) -> Diagnostics,
    /// Lets a file be opened by itself.
    pub generate_mode: Option<ModeGenerator>,
}

/// Given a file's name and the built-in content, generates the text of a mode that plays the file.
pub type ModeGenerator = fn(&str, &dyn Files) -> Option<String>;
