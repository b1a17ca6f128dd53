//! The cabinet's storage. A browser's answers later, and the cabinet cannot wait, so it reads a
//! copy in memory, while the script stores each change and reports the result.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ferrocade_cabinet::{MemoryStorage, Storage, WriteHandle};
use ferrocade_engine::mode::{Bytes, Files};

#[derive(Clone)]
pub(crate) struct Change {
    pub path: String,
    /// `None` for a deletion.
    pub contents: Option<Arc<[u8]>>,
    /// With a handle, the cabinet awaits the result and retries by itself.
    handle: Option<WriteHandle>,
}

#[derive(Default)]
pub(crate) struct BrowserStorage {
    /// Writing here directly is for what the browser has already.
    pub cache: MemoryStorage,
    queue: Mutex<ChangeQueue>,
}

#[derive(Default)]
struct ChangeQueue {
    next_id: u32,
    unsent: Vec<Change>,
    sent: BTreeMap<u32, Change>,
    /// The changes without a handle that failed, to be sent again.
    failed: Vec<Change>,
}

impl BrowserStorage {
    fn lock_queue(&self) -> MutexGuard<'_, ChangeQueue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn enqueue(&self, path: &str, contents: Option<Arc<[u8]>>, handle: Option<WriteHandle>) {
        self.lock_queue().failed.retain(|change| change.path != path);
        self.retry_failed_changes();
        self.lock_queue().unsent.push(Change { path: path.into(), contents, handle });
    }

    pub fn retry_failed_changes(&self) {
        let ChangeQueue { unsent, failed, .. } = &mut *self.lock_queue();
        unsent.append(failed);
    }

    /// The changes for the script to store, each with the id that its result comes back under.
    pub fn take_changes(&self) -> Vec<(u32, Change)> {
        let ChangeQueue { next_id, unsent, sent, .. } = &mut *self.lock_queue();
        let changes: Vec<_> = (*next_id..).zip(unsent.drain(..)).collect();
        *next_id += changes.len() as u32;
        sent.extend(changes.iter().cloned());
        changes
    }

    /// Takes a change's result. Returns a message, if it is an error that nothing else will show.
    pub fn complete_change(&self, id: u32, error: Option<String>) -> Option<String> {
        let ChangeQueue { unsent, sent, failed, .. } = &mut *self.lock_queue();
        let change = sent.remove(&id)?;
        match (&change.handle, &change.contents, error) {
            (Some(handle), _, Some(error)) => handle.complete(Err(io::Error::other(error))),
            (Some(handle), Some(bytes), None) => {
                handle.complete(self.cache.write(&change.path, bytes))
            }
            (None, _, Some(error)) => {
                let message = change
                    .contents
                    .as_ref()
                    .map(|_| format!("Cannot save {}: {error}", change.path));
                let is_obsolete =
                    unsent.iter().chain(sent.values()).any(|later| later.path == change.path);
                failed.extend((!is_obsolete).then_some(change));
                return message;
            }
            (_, _, None) => {}
        }
        None
    }
}

impl Files for BrowserStorage {
    fn read(&self, path: &str) -> io::Result<Bytes> {
        self.cache.read(path)
    }

    fn list(&self, directory: &str) -> Vec<String> {
        self.cache.list(directory)
    }
}

impl Storage for BrowserStorage {
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.enqueue(path, Some(bytes.into()), None);
        self.cache.write(path, bytes)
    }

    fn begin_write(&self, path: &str, bytes: Arc<[u8]>) -> WriteHandle {
        let handle = WriteHandle::default();
        self.enqueue(path, Some(bytes), Some(handle.clone()));
        handle
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.enqueue(path, None, None);
        self.cache.remove(path)
    }

    fn open_directory(&self, path: &str) -> Arc<dyn Files> {
        self.cache.open_directory(path)
    }
}
