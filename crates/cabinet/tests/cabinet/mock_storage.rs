//! One program's view of a data directory, with writes that can fail or be delayed.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use ferrocade_cabinet::{MemoryStorage, Storage, WriteHandle};
use ferrocade_engine::mode::{Bytes, Files};
use ferrocade_replay::Replay;

type DelayedWrite = (String, Arc<[u8]>, WriteHandle);

#[derive(Default)]
pub struct MockStorage {
    files: Arc<MemoryStorage>,
    is_full: AtomicBool,
    is_delaying: AtomicBool,
    delayed_writes: Mutex<Vec<DelayedWrite>>,
}

impl MockStorage {
    /// The same files, as another copy of the program sees them.
    pub fn share(&self) -> Arc<Self> {
        Arc::new(Self { files: self.files.clone(), ..Self::default() })
    }

    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }

    pub fn set_delaying(&self, is_delaying: bool) {
        self.is_delaying.store(is_delaying, Ordering::Relaxed);
    }

    /// Returns false if no write was waiting.
    pub fn complete_next_write(&self) -> bool {
        let mut writes = self.delayed_writes.lock().unwrap();
        let next = (!writes.is_empty()).then(|| writes.remove(0));
        next.map(|(path, bytes, handle)| handle.complete(self.write(&path, &bytes))).is_some()
    }

    pub fn read_text(&self, path: &str) -> String {
        String::from_utf8(self.read(path).unwrap().into()).unwrap()
    }

    pub fn read_replays(&self, directory: &str) -> Vec<Replay> {
        let read =
            |name| Replay::from_bytes(&self.read(&format!("{directory}/{name}")).unwrap()).unwrap();
        self.list(directory).into_iter().map(read).collect()
    }
}

impl Files for MockStorage {
    fn read(&self, path: &str) -> io::Result<Bytes> {
        self.files.read(path)
    }

    fn list(&self, directory: &str) -> Vec<String> {
        self.files.list(directory)
    }
}

impl Storage for MockStorage {
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        match self.is_full.load(Ordering::Relaxed) {
            true => Err(io::ErrorKind::StorageFull.into()),
            false => self.files.write(path, bytes),
        }
    }

    fn begin_write(&self, path: &str, bytes: Arc<[u8]>) -> WriteHandle {
        let handle = WriteHandle::default();
        self.delayed_writes.lock().unwrap().push((path.into(), bytes, handle.clone()));
        if !self.is_delaying.load(Ordering::Relaxed) {
            self.wait_for_writes();
        }
        handle
    }

    fn wait_for_writes(&self) {
        while self.complete_next_write() {}
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.files.remove(path)
    }

    fn open_directory(&self, path: &str) -> Arc<dyn Files> {
        self.files.open_directory(path)
    }
}
