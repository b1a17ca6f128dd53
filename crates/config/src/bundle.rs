//! A mode's files, and how to load them.

use std::sync::Arc;

use crate::{File, Files};

/// The file that a directory or a pack stands for.
pub const MODE_FILE: &str = "mode.toml";

/// Everything needed to load a mode.
#[derive(Clone)]
pub struct Bundle {
    /// The mode file's path in `files`.
    pub entry: String,
    /// The mode's own directory.
    pub files: Arc<dyn Files>,
    /// The built-in content, which any mode may borrow by name.
    pub library: Arc<dyn Files>,
    /// The built-in game that the mode belongs to, unless it is someone's own.
    pub built_in: Option<String>,
    /// Sources that stand in for whatever `files` and `library` hold under the same names: a
    /// replay is played on the text that it was recorded on.
    pub pinned: Vec<File>,
    /// Leaves art and sound unread until they are wanted, and does without what is missing.
    pub forgiving: bool,
    /// The game's revision that the files were written for, if not the current one. The
    /// migrations of later revisions are applied to them.
    pub revision: Option<u32>,
}

impl Bundle {
    /// A bundle whose every file will be checked as it loads.
    pub fn new(entry: impl Into<String>, files: Arc<dyn Files>, library: Arc<dyn Files>) -> Self {
        Self {
            entry: entry.into(),
            files,
            library,
            built_in: None,
            pinned: Vec::new(),
            forgiving: false,
            revision: None,
        }
    }
}
