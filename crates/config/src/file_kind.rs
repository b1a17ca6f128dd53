//! The kinds of file that a document can name.

use crate::Files;

/// A kind of file: how it is recognised, and where the built-in ones are.
#[derive(Clone, Copy, Debug)]
pub struct FileKind {
    /// What messages call it, and the `format` of a schema's string that names one.
    pub noun: &'static str,
    /// Its directory within each top-level directory of the built-in content.
    pub directory: &'static str,
    /// The extensions of its files, in lower case.
    pub extensions: &'static [&'static str],
    /// Makes the name that a built-in file is referred to by, from its name without the extension.
    pub to_name: fn(&str) -> String,
}

impl FileKind {
    /// Part of a document, to include.
    pub const PART: Self = Self::new("part", "parts", &["toml"]);

    /// A kind whose built-in files are referred to by their names without the extension.
    pub const fn new(
        noun: &'static str,
        directory: &'static str,
        extensions: &'static [&'static str],
    ) -> Self {
        Self { noun, directory, extensions, to_name: str::to_lowercase }
    }

    /// Whether `file_name` has one of this kind's extensions, in any letter case.
    pub fn matches_name(&self, file_name: &str) -> bool {
        file_name.rsplit_once('.').is_some_and(|(_, extension)| {
            self.extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))
        })
    }

    /// The name and path of every file of this kind in the built-in content.
    pub fn list_built_in(&self, library: &dyn Files) -> Vec<(String, String)> {
        library.list("").iter().flat_map(|group| self.list_group(library, group)).collect()
    }

    /// The same for one top-level directory, such as `common`.
    pub(crate) fn list_group(&self, library: &dyn Files, group: &str) -> Vec<(String, String)> {
        let directory = format!("{group}/{}", self.directory);
        let describe = |file: String| {
            let stem = file.rsplit_once('.').map_or(&*file, |(stem, _)| stem);
            (format!("{group}/{}", (self.to_name)(stem)), format!("{directory}/{file}"))
        };
        library.list(&directory).into_iter().map(describe).collect()
    }
}
