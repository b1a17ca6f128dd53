//! Files on disk, for every shell that has one.

mod atomic_file;
mod retry;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ferrocade_engine::mode::{Bytes, Files, MAX_FILE_BYTES};

pub use atomic_file::{AtomicFile, resolve_destination, write_atomically};
pub use retry::remove_file;

/// A mode's folder. Modes come from strangers, so not even a link leads out of it.
pub struct Disk(PathBuf);

impl Disk {
    /// The files in a folder.
    pub fn new(folder: &Path) -> Self {
        Self(Path::new(".").join(folder))
    }

    /// The folder that a file is really in, and its name there. Someone who names a link means
    /// what it points to.
    pub fn around(file: &Path) -> (PathBuf, String) {
        let real = if file.is_symlink() {
            fs::canonicalize(file).unwrap_or_else(|_| file.into())
        } else {
            file.into()
        };
        (
            real.parent().unwrap_or(&real).into(),
            real.file_name().unwrap_or_default().to_string_lossy().into(),
        )
    }

    /// Reads an ordinary file of no more than [`MAX_FILE_BYTES`].
    pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
        // Opening a pipe or a device could wait for ever.
        let about = fs::metadata(path)?;
        if !about.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        if about.len() > MAX_FILE_BYTES {
            return Err(io::Error::other(format!("it is larger than {} MB", MAX_FILE_BYTES >> 20)));
        }
        let mut bytes = Vec::with_capacity(about.len() as usize + 1);
        File::open(path)?.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn resolve(&self, path: &str) -> io::Result<PathBuf> {
        let real = fs::canonicalize(self.0.join(path))?;
        let is_inside = real.starts_with(fs::canonicalize(&self.0)?);
        is_inside
            .then_some(real)
            .ok_or_else(|| io::Error::other("it links to somewhere outside the mode's folder"))
    }
}

impl Files for Disk {
    fn read(&self, path: &str) -> io::Result<Bytes> {
        Ok(Self::read_file(&self.resolve(path)?)?.into())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.resolve(folder).map(|folder| names_in(&folder)).unwrap_or_default()
    }
}

/// The names of what is in a folder; none if it cannot be read.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
