//! Orders writes and deletions so that a kill or a failure at any moment loses nothing: a file is
//! deleted only after its replacement is confirmed, and a failed write is held for a retry.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::mem;
use std::sync::Arc;

use ferrocade_engine::mode::Bytes;

use super::storage::{Storage, WriteHandle, WriteStatus};

pub(super) struct WriteQueue {
    pub storage: Arc<dyn Storage>,
    unconfirmed_writes: BTreeMap<String, QueuedWrite>,
    /// Each obsolete path, with the path that must be confirmed before it is deleted.
    replacements: BTreeMap<String, String>,
    deletions: BTreeSet<String>,
    failed_deletions: BTreeSet<String>,
    /// The directories in which a write has failed since the last success. Each is reported once.
    failing_directories: BTreeSet<String>,
}

struct QueuedWrite {
    bytes: Arc<[u8]>,
    /// `None` between a failure and its retry.
    handle: Option<WriteHandle>,
    last_error: Option<String>,
}

impl WriteQueue {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        let (unconfirmed_writes, replacements, deletions, failed_deletions) = Default::default();
        let failing_directories = BTreeSet::new();
        Self {
            storage,
            unconfirmed_writes,
            replacements,
            deletions,
            failed_deletions,
            failing_directories,
        }
    }

    pub fn write(&mut self, path: &str, bytes: Arc<[u8]>) {
        let handle = Some(self.storage.begin_write(path, bytes.clone()));
        self.unconfirmed_writes
            .insert(path.into(), QueuedWrite { bytes, handle, last_error: None });
        self.replacements.remove(path);
        self.deletions.remove(path);
        self.failed_deletions.remove(path);
    }

    /// Deletes `old_path`, and all that it replaces, once `new_path` is confirmed.
    pub fn replace(&mut self, old_path: &str, new_path: &str) {
        if old_path != new_path {
            let inherited = self.replacements.values_mut().filter(|path| *path == old_path);
            inherited.for_each(|path| *path = new_path.into());
            self.replacements.insert(old_path.into(), new_path.into());
        }
    }

    /// Deletes a file, and all that it replaces.
    pub fn delete(&mut self, path: &str) {
        let replaced = self.replacements.extract_if(.., |_, new_path| new_path == path);
        self.deletions.extend(replaced.map(|(old_path, _)| old_path));
        self.deletions.insert(path.into());
    }

    /// Acts on the writes that have completed. Returns a message if writes have begun to fail.
    pub fn poll(&mut self) -> Option<String> {
        let mut message = None;
        for (path, mut write) in mem::take(&mut self.unconfirmed_writes) {
            match write.handle.as_ref().map(WriteHandle::get_status) {
                Some(WriteStatus::Done) => {
                    self.failing_directories.clear();
                    continue;
                }
                Some(WriteStatus::Failed(error)) => {
                    let directory = path.split('/').next().unwrap_or_default();
                    if self.failing_directories.insert(directory.into()) {
                        let path = self.storage.get_display_path(&path);
                        message = Some(format!("Cannot save {path}: {error}"));
                    }
                    (write.handle, write.last_error) = (None, Some(error));
                }
                Some(WriteStatus::Pending) | None => {}
            }
            if write.handle.is_some() || !self.is_obsolete(&path) {
                self.unconfirmed_writes.insert(path, write);
            }
        }
        self.apply_deletions();
        message
    }

    fn apply_deletions(&mut self) {
        let is_confirmed = |path: &String| !self.unconfirmed_writes.contains_key(path);
        let replaced = self.replacements.extract_if(.., |_, new_path| is_confirmed(new_path));
        self.deletions.extend(replaced.map(|(old_path, _)| old_path));
        // A pending write would bring the file back.
        for path in self.deletions.extract_if(.., is_confirmed) {
            if self.storage.remove(&path).is_err_and(|error| error.kind() != ErrorKind::NotFound) {
                self.failed_deletions.insert(path);
            }
        }
    }

    pub fn retry_failures(&mut self) {
        self.deletions.append(&mut self.failed_deletions);
        for (path, write) in &mut self.unconfirmed_writes {
            write.handle.get_or_insert_with(|| self.storage.begin_write(path, write.bytes.clone()));
        }
    }

    /// A write stays failed while it is retried.
    pub fn get_status(&self, path: &str) -> WriteStatus {
        self.unconfirmed_writes.get(path).map_or(WriteStatus::Done, |write| {
            write.last_error.clone().map_or(WriteStatus::Pending, WriteStatus::Failed)
        })
    }

    pub fn has_pending_writes(&self) -> bool {
        self.unconfirmed_writes.values().any(|write| write.handle.is_some())
    }

    pub fn list_failed_paths(&self) -> impl Iterator<Item = &String> {
        let failed = self.unconfirmed_writes.iter().filter(|(_, write)| write.last_error.is_some());
        failed.map(|(path, _)| path)
    }

    pub fn is_obsolete(&self, path: &str) -> bool {
        self.replacements.contains_key(path)
            || self.deletions.contains(path)
            || self.failed_deletions.contains(path)
    }

    /// A file as it will be once the queue is empty.
    pub fn read(&self, path: &str) -> io::Result<Bytes> {
        match self.unconfirmed_writes.get(path) {
            Some(write) => Ok(write.bytes.to_vec().into()),
            None => self.storage.read(path),
        }
    }

    /// The paths in a directory as they will be once the queue is empty.
    pub fn list_paths(&self, directory: &str) -> BTreeSet<String> {
        let prefix = format!("{directory}/");
        let stored = self.storage.list(directory).into_iter().map(|name| prefix.clone() + &name);
        let queued = self.unconfirmed_writes.keys().filter(|path| path.starts_with(&prefix));
        stored.chain(queued.cloned()).filter(|path| !self.is_obsolete(path)).collect()
    }
}
