//! What a game is given while it prepares its rules.

use std::fmt::Display;

use ferrocade_config::{Shape, report_unknown_choice};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Diagnostic, Diagnostics, File, FileType, GameFiles, KeyPath, SourceMap, SourceSpan};

/// A validation context: lets a game refuse a mode for reasons that a schema cannot express.
///
/// A key is a [`KeyPath`], or a literal such as `"ship.start"`. In a debug build, a method that is
/// given a key which the mode file cannot have panics, even if there is no error to report.
pub struct Loader<'a> {
    source_map: &'a SourceMap,
    schema: Shape<'a>,
    pub(super) game_files: &'a GameFiles,
    pub(super) errors: Diagnostics,
    pub(super) excluded: Vec<SourceSpan>,
    pub(super) fingerprint_seed: u64,
}

impl<'a> Loader<'a> {
    pub(super) fn new(
        source_map: &'a SourceMap,
        schema: Shape<'a>,
        game_files: &'a GameFiles,
    ) -> Self {
        let (errors, excluded, fingerprint_seed) = Default::default();
        Self { source_map, schema, game_files, errors, excluded, fingerprint_seed }
    }

    /// Reports an error at `key`.
    #[track_caller]
    pub fn refuse(&mut self, key: impl Into<KeyPath>, message: impl Display) {
        self.require(false, key, message);
    }

    /// Reports an error at `key` unless `condition` holds.
    #[track_caller]
    pub fn require(&mut self, condition: bool, key: impl Into<KeyPath>, message: impl Display) {
        let path = self.to_valid_path(key);
        if !condition {
            self.report(self.source_map.report_at(&path, self.schema, message));
        }
    }

    /// Reports that the name at `key` is none of `choices`, and suggests the closest.
    #[track_caller]
    pub fn refuse_name<'c>(
        &mut self,
        key: impl Into<KeyPath>,
        choices: impl IntoIterator<Item = &'c str>,
    ) {
        let path = key.into();
        match self.source_map.find_node(&path) {
            _ if self.errors.is_full() => {}
            Some(node) => self.report(report_unknown_choice(node, choices.into_iter())),
            None => self.refuse(path, "expected a name in quotes"),
        }
    }

    /// Reports an error in another file, such as one of [`get_files`](Self::get_files).
    pub fn report(&mut self, error: Diagnostic) {
        self.errors.push(error);
    }

    /// The files of `file_type` that the mode names, at the indices that their names became.
    pub fn get_files(&self, file_type: &FileType) -> &'a [File] {
        self.game_files.get_files(file_type)
    }

    /// Leaves `key` out of the fingerprint if `is_default`. It is for a default that depends on
    /// other keys, which a schema cannot give.
    #[track_caller]
    pub fn mark_default(&mut self, is_default: bool, key: impl Into<KeyPath>) {
        let path = self.to_valid_path(key);
        self.excluded.extend(self.source_map.find_span(&path).filter(|_| is_default).cloned());
    }

    /// Adds to the fingerprint something that affects play, but that the schema's keywords leave out.
    pub fn add_to_fingerprint(&mut self, value: &str) {
        self.fingerprint_seed = xxh3_64_with_seed(value.as_bytes(), self.fingerprint_seed);
    }

    #[track_caller]
    fn to_valid_path(&self, key: impl Into<KeyPath>) -> KeyPath {
        let path = key.into();
        debug_assert!(
            self.source_map.is_valid_path(&path, self.schema),
            "the game refers to `{path}`, which is not a key of its mode file"
        );
        path
    }
}
