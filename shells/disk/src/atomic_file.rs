//! Writes that leave the destination either unchanged or complete.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::retry::rename_file;

/// As in Linux.
const MAX_SYMLINK_DEPTH: usize = 40;

/// A temporary file, named `.tmp` and six characters, that replaces its destination on
/// [`commit`](Self::commit). Dropping it instead deletes it.
pub struct AtomicFile {
    temporary: NamedTempFile,
    destination: PathBuf,
    /// The destination is a device or a pipe, such as `/dev/stdout`, which must not be replaced.
    is_stream: bool,
}

impl AtomicFile {
    /// Creates the temporary file for `path`. If `path` is a symbolic link, it stays one, and its
    /// target is the destination.
    pub fn create(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        let is_stream = is_stream(path);
        if is_stream {
            return Ok(Self {
                temporary: NamedTempFile::new()?,
                destination: path.into(),
                is_stream,
            });
        }
        let permissions = existing.map(|metadata| metadata.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let destination = resolve_destination(path)?;
        let directory = destination.parent().unwrap_or(&destination);
        let temporary =
            tempfile::Builder::new().make_in(directory, |path| File::create_new(path))?;
        if let Some(permissions) = permissions {
            temporary.as_file().set_permissions(permissions)?;
        }
        Ok(Self { temporary, destination, is_stream })
    }

    /// The temporary file, to write to.
    pub fn as_file(&self) -> &File {
        self.temporary.as_file()
    }

    /// The temporary file's absolute path.
    pub fn get_temporary_path(&self) -> &Path {
        self.temporary.path()
    }

    /// Flushes the contents to disk, and moves them to the destination.
    pub fn commit(self) -> io::Result<()> {
        let mut file = self.temporary.as_file();
        if self.is_stream {
            file.rewind()?;
            return io::copy(&mut file, &mut File::create(&self.destination)?).map(drop);
        }
        file.sync_all()?;
        let mut temporary_path = self.temporary.into_temp_path();
        rename_file(&temporary_path, &self.destination)?;
        temporary_path.disable_cleanup(true);
        Ok(())
    }
}

/// Whether `path` exists but cannot be replaced: a device, a pipe, or an open file with no name.
fn is_stream(path: &Path) -> bool {
    path.exists() && !(path.is_file() && resolve_destination(path).is_ok_and(|real| real.exists()))
}

/// Writes `bytes` to `path` through an [`AtomicFile`].
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let file = AtomicFile::create(path)?;
    file.as_file().write_all(bytes)?;
    file.commit()
}

/// The canonical path of the file that a write to `path` creates or replaces. Its directory must
/// exist; the file, or the target of a symbolic link, need not.
pub fn resolve_destination(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_SYMLINK_DEPTH {
        // `file_name` ignores a trailing separator, which only a directory's path may have.
        let (Some(directory), Some(name)) = (path.parent(), path.file_name()) else { break };
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let directory = fs::canonicalize(directory)?;
        let resolved = directory.join(name);
        match fs::read_link(&resolved) {
            Ok(target) => path = directory.join(target),
            Err(_) => return Ok(resolved),
        }
    }
    Err(io::Error::other("the path does not resolve to a file"))
}
