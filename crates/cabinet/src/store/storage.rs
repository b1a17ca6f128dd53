//! The player's data directory, as the cabinet sees it.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use ferrocade_engine::mode::{Bytes, Files, MemoryFileSystem};

/// Files that outlast the program.
pub trait Storage: Files {
    /// Creates or replaces a file, with any directories that it needs. Whatever happens, the file
    /// is afterwards either as it was or complete.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// Starts the same write without blocking. Writes complete in the order of these calls.
    fn begin_write(&self, path: &str, bytes: Arc<[u8]>) -> WriteHandle {
        let handle = WriteHandle::default();
        handle.complete(self.write(path, &bytes));
        handle
    }

    /// Blocks until every begun write has completed, where the platform can block.
    fn wait_for_writes(&self) {}

    /// Deletes a file.
    fn remove(&self, path: &str) -> io::Result<()>;

    /// One of the directories, as files that cannot reach outside it.
    fn open_directory(&self, path: &str) -> Arc<dyn Files>;

    /// A path as the player would look for it.
    fn get_display_path(&self, path: &str) -> String {
        path.into()
    }
}

/// How far a write has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteStatus {
    /// The storage has not answered yet.
    Pending,
    /// The storage has confirmed it.
    Done,
    /// It failed, with this cause.
    Failed(String),
}

/// The result of [`Storage::begin_write`], shared with whatever completes the write.
#[derive(Clone, Default)]
pub struct WriteHandle(Arc<OnceLock<WriteStatus>>);

impl WriteHandle {
    /// Reports the result. Only the first call has an effect.
    pub fn complete(&self, result: io::Result<()>) {
        _ = self.0.set(match result {
            Ok(()) => WriteStatus::Done,
            Err(error) => WriteStatus::Failed(error.to_string()),
        });
    }

    /// The result so far.
    pub fn get_status(&self) -> WriteStatus {
        self.0.get().cloned().unwrap_or(WriteStatus::Pending)
    }
}

/// Storage that lasts only as long as the program.
#[derive(Default)]
pub struct MemoryStorage(Mutex<MemoryFileSystem>);

impl MemoryStorage {
    fn lock_files(&self) -> MutexGuard<'_, MemoryFileSystem> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for MemoryStorage {
    fn read(&self, path: &str) -> io::Result<Bytes> {
        self.lock_files().read(path)
    }

    fn list(&self, directory: &str) -> Vec<String> {
        self.lock_files().list(directory)
    }
}

impl Storage for MemoryStorage {
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.lock_files().0.insert(path.into(), bytes.to_vec().into());
        Ok(())
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.lock_files().0.remove(path);
        Ok(())
    }

    fn open_directory(&self, path: &str) -> Arc<dyn Files> {
        Arc::new(self.lock_files().below(path))
    }
}
