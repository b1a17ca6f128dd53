//! Finds the files that a document names.
//!
//! A name with an extension, like `art/ship.png`, is a file in the mode's own directory. One
//! without, like `common/ship`, is taken from the built-in content.

use std::io;

use ferrocade_suggest::{find_closest, format_suggestion};

use crate::file_system::PathCaseCache;
use crate::{Bundle, Diagnostic, File, FileKind, Node};

const MAX_TOTAL_BYTES: usize = 128 << 20;
const MAX_SOURCE_BYTES: usize = 8 << 20;

/// Reads a bundle's files, and records which were read.
pub struct FileResolver<'b> {
    bundle: &'b Bundle,
    path_cache: PathCaseCache,
    total_bytes: usize,
    /// The files that the rules depend on, in the order that they were read.
    pub sources: Vec<File>,
    /// The paths of all the files that were read from the mode's own directory.
    pub own_files: Vec<String>,
}

/// A message and its help, before it is given a span.
type ReadError = (String, Option<String>);

impl<'b> FileResolver<'b> {
    /// The most files that one mode may name.
    pub const MAX_FILES: usize = 2_000;

    /// A resolver that has read nothing.
    pub fn new(bundle: &'b Bundle) -> Self {
        let (path_cache, total_bytes, sources, own_files) = Default::default();
        Self { bundle, path_cache, total_bytes, sources, own_files }
    }

    /// Reads the bundle's entry file, as the first source.
    pub fn read_entry(&mut self) -> Result<File, Diagnostic> {
        let name = &self.bundle.entry;
        let file = self.find_pinned(name).map_or_else(|| self.read_own(name), Ok);
        file.and_then(|file| self.add_source(file))
            .map_err(|(message, help)| Diagnostic::new(name, message).with_help(help))
    }

    /// Reads the file that `node` names, and records that the rules depend on it.
    pub fn read_source(&mut self, kind: &FileKind, node: &Node) -> Result<File, Diagnostic> {
        let name = get_file_name(node);
        let file = self.find_pinned(&name).map_or_else(|| self.read_named(kind, &name), Ok);
        let source = file.and_then(|file| self.add_source(File { name, ..file }));
        source.map_err(|(message, help)| node.span.error(message).with_help(help))
    }

    /// Reads the file that `node` names, which the rules do not depend on.
    pub fn read_asset(&mut self, kind: &FileKind, node: &Node) -> Result<File, Diagnostic> {
        let file = self.read_named(kind, &get_file_name(node));
        file.map_err(|(message, help)| node.span.error(message).with_help(help))
    }

    fn find_pinned(&self, name: &str) -> Option<File> {
        self.bundle.pinned.iter().find(|file| file.name == name).cloned()
    }

    fn add_source(&mut self, file: File) -> Result<File, ReadError> {
        let total_bytes =
            file.bytes.len() + self.sources.iter().map(|source| source.bytes.len()).sum::<usize>();
        if total_bytes > MAX_SOURCE_BYTES || self.sources.len() >= Self::MAX_FILES {
            let (megabytes, file_count) = (MAX_SOURCE_BYTES >> 20, Self::MAX_FILES);
            return Err((
                format!("a mode's rules may be at most {megabytes} MB, in {file_count} files"),
                None,
            ));
        }
        self.sources.push(file.clone());
        Ok(file)
    }

    fn read_named(&mut self, kind: &FileKind, name: &str) -> Result<File, ReadError> {
        let FileKind { noun, extensions, .. } = kind;
        if kind.matches_name(name) {
            return self.read_own(name);
        }
        if name.rsplit('/').next().is_some_and(|file_name| file_name.contains('.')) {
            return Err((format!("a {noun} must be a .{} file", extensions.join(" or .")), None));
        }
        self.read_built_in(kind, name).map_err(|(message, help)| {
            let mut paths = extensions.iter().map(|extension| format!("{name}.{extension}"));
            let own = paths.find_map(|path| self.path_cache.find_path(&*self.bundle.files, &path));
            (message, own.map(|path| format!("did you mean your own `{path}`?")).or(help))
        })
    }

    fn read_built_in(&self, kind: &FileKind, name: &str) -> Result<File, ReadError> {
        let (library, name) = (&*self.bundle.library, name.to_lowercase());
        let group = name.split('/').next().unwrap_or_default();
        let found = kind.list_group(library, group).into_iter().find(|(known, _)| *known == name);
        found
            .and_then(|(_, path)| Some(File { bytes: library.read(&path).ok()?, name: path }))
            .ok_or_else(|| {
                let names: Vec<_> =
                    kind.list_built_in(library).into_iter().map(|(name, _)| name).collect();
                let same_suffix =
                    names.iter().find(|known| known.rsplit('/').next() == name.rsplit('/').next());
                let help = match find_closest(&name, &names).or(same_suffix) {
                    Some(closest) => format_suggestion(closest),
                    None => "`ferrocade assets` lists them; a file of your own needs its extension"
                        .to_owned(),
                };
                (format!("there is no built-in {} called `{name}`", kind.noun), Some(help))
            })
    }

    fn read_own(&mut self, name: &str) -> Result<File, ReadError> {
        let is_drive = |part: &str| part.contains(':') && name != self.bundle.entry;
        if name.split('/').any(|part| matches!(part, "" | ".." | "~") || is_drive(part)) {
            return Err((
                format!("`{name}` is outside the mode's folder"),
                Some("copy the file in beside the mode".into()),
            ));
        }
        let files = &*self.bundle.files;
        let read = |path: String| Ok(File { bytes: files.read(&path)?, name: path });
        let file = read(name.into())
            .or_else(|error| read(self.path_cache.find_path(files, name).ok_or(error)?));
        let file = file.map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => {
                let (directory, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
                let closest = find_closest(file, files.list(directory.trim_end_matches('/')));
                let help = closest.map(|file| format_suggestion(format!("{directory}{file}")));
                (format!("there is no file `{name}`"), help)
            }
            _ => (format!("cannot read `{name}`: {error}"), None),
        })?;
        self.total_bytes += file.bytes.len();
        if self.total_bytes > MAX_TOTAL_BYTES {
            return Err((
                format!("a mode's files may come to at most {} MB", MAX_TOTAL_BYTES >> 20),
                None,
            ));
        }
        if !self.own_files.contains(&file.name) {
            self.own_files.push(file.name.clone());
        }
        Ok(file)
    }
}

/// The file name that `node` holds, with `/` between its parts and no `.` among them.
pub fn get_file_name(node: &Node) -> String {
    let parts = node.text().unwrap_or_default().trim().split(['/', '\\']);
    parts.filter(|&part| part != ".").collect::<Vec<_>>().join("/")
}
