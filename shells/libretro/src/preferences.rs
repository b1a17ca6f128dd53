//! The settings file in the front end's save folder.
//!
//! Run-ahead makes each change several times, and makes some that never come to pass. So the
//! cabinet saves to memory, a restored state takes that back, and only what lasts reaches the disk.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ferrocade_cabinet::{MemoryStorage, Storage};
use ferrocade_disk::{Disk, write_atomically};
use ferrocade_engine::mode::Files;
use xxhash_rust::xxh3::xxh3_64;

/// Other cores share the save folder, so this one has a folder inside it.
const FOLDER: &str = "ferrocade";
const FILE: &str = "settings.toml";
const TIME_TO_SETTLE: Duration = Duration::from_secs(1);

pub(crate) struct Preferences {
    /// `None` where the front end has no save folder.
    path: Option<PathBuf>,
    storage: Arc<MemoryStorage>,
    /// The file's text, when it was last read or written. No file counts as an empty one.
    on_disk: Vec<u8>,
    /// Every text since loading, by its hash.
    versions: HashMap<u64, Vec<u8>>,
    /// The text at the latest frame, and when it became so, until it has been written.
    latest: (u64, Option<Instant>),
}

impl Preferences {
    pub fn read(folder: Option<String>) -> Self {
        let path = folder.map(|folder| Path::new(&folder).join(FOLDER).join(FILE));
        // An error here comes up again, and is shown, before anything is written.
        let text = path.as_deref().and_then(|path| text_at(path).ok()).unwrap_or_default();
        let version = xxh3_64(&text);
        let preferences = Self {
            path,
            storage: Arc::default(),
            on_disk: text.clone(),
            versions: [(version, text)].into(),
            latest: (version, None),
        };
        preferences.return_to(version);
        preferences
    }

    pub fn storage(&self) -> Arc<dyn Storage> {
        self.storage.clone()
    }

    fn text(&self) -> Vec<u8> {
        self.storage.read(FILE).unwrap_or_default().into()
    }

    pub fn version(&self) -> u64 {
        xxh3_64(&self.text())
    }

    /// Undoes changes made since a state was saved. A state from another day undoes nothing.
    pub fn return_to(&self, version: u64) {
        _ = match self.versions.get(&version) {
            Some(text) if text.is_empty() => self.storage.remove(FILE),
            Some(text) => self.storage.write(FILE, text),
            None => Ok(()),
        };
    }

    /// Called every frame. An error is a message to show.
    pub fn write_once_settled(&mut self) -> Result<(), String> {
        let version = self.version();
        if version != self.latest.0 {
            self.versions.insert(version, self.text());
            self.latest = (version, Some(Instant::now()));
        }
        let has_settled = self.latest.1.take_if(|since| since.elapsed() >= TIME_TO_SETTLE);
        has_settled.map_or(Ok(()), |_| self.write())
    }

    /// Writes any changes. An error is a message to show.
    pub fn write(&mut self) -> Result<(), String> {
        let text = self.text();
        let Some(path) = self.path.as_deref().filter(|_| text != self.on_disk) else {
            return Ok(());
        };
        replace(path, &self.on_disk, &text)
            .map_err(|error| format!("Cannot save {}: {error}", path.display()))?;
        self.on_disk = text;
        Ok(())
    }
}

fn text_at(path: &Path) -> io::Result<Vec<u8>> {
    match Disk::read_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        read => read,
    }
}

fn replace(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    match text_at(path)? {
        // Run-ahead can use a second copy of the core, which makes the same changes.
        text if text == new => Ok(()),
        text if text == old => {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            write_atomically(path, new)
        }
        _ => Err(io::Error::other("it was edited after the core was loaded")),
    }
}
