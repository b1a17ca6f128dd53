//! The virtual file system that a mode's files are read from.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

use unicode_normalization::UnicodeNormalization;

/// No file that a mode uses may be larger.
pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// A file's contents, which cost nothing to hand over when they are part of the program.
pub type Bytes = Cow<'static, [u8]>;

/// A file's contents, with the name that the mode knows it by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// A path within the mode's directory, or the name of something built in.
    pub name: String,
    /// The contents.
    pub bytes: Bytes,
}

impl File {
    /// The contents as text, without any byte-order mark.
    pub fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.bytes).0
    }
}

/// A tree of files: on disk, in a zip, or in the program.
///
/// Paths are relative, with `/` between their parts, and never contain `..`.
pub trait Files: Send + Sync {
    /// The contents of a file.
    fn read(&self, path: &str) -> io::Result<Bytes>;

    /// The names of the files and directories directly inside a directory; the top one is `""`.
    fn list(&self, directory: &str) -> Vec<String>;
}

/// Files in memory.
#[derive(Clone, Debug, Default)]
pub struct MemoryFileSystem(pub BTreeMap<String, Bytes>);

impl MemoryFileSystem {
    /// A copy of the files below one of the directories.
    pub fn below(&self, directory: &str) -> Self {
        let inside = |path: &str| Some(path.strip_prefix(directory)?.strip_prefix('/')?.to_owned());
        self.0.iter().filter_map(|(path, bytes)| Some((inside(path)?, bytes.clone()))).collect()
    }
}

impl<P: Into<String>, B: Into<Bytes>> FromIterator<(P, B)> for MemoryFileSystem {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        Self(files.into_iter().map(|(path, bytes)| (path.into(), bytes.into())).collect())
    }
}

impl Files for MemoryFileSystem {
    fn read(&self, path: &str) -> io::Result<Bytes> {
        self.0.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn list(&self, directory: &str) -> Vec<String> {
        let prefix = if directory.is_empty() { String::new() } else { format!("{directory}/") };
        let inside =
            self.0.range(prefix.clone()..).map_while(|(path, _)| path.strip_prefix(&prefix));
        let mut names: Vec<_> = inside.filter_map(|rest| rest.split('/').next()).collect();
        names.dedup();
        names.into_iter().map(String::from).collect()
    }
}

/// Finds paths in any letter case and Unicode normalization form, so that a mode made on Windows
/// or macOS loads everywhere. Each directory is listed once.
#[derive(Default)]
pub(crate) struct PathCaseCache {
    /// By directory, then by folded name: the name as it is stored.
    directories: BTreeMap<String, BTreeMap<String, String>>,
}

impl PathCaseCache {
    /// Finds `path` as `files` spells it.
    pub fn find_path(&mut self, files: &dyn Files, path: &str) -> Option<String> {
        path.split('/').try_fold(String::new(), |directory, part| {
            let entries = self.directories.entry(directory.clone()).or_insert_with(|| {
                files.list(&directory).into_iter().map(|name| (fold_name(&name), name)).collect()
            });
            let found = entries.get(&fold_name(part))?;
            Some(if directory.is_empty() { found.clone() } else { format!("{directory}/{found}") })
        })
    }
}

fn fold_name(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}
