//! The data directory: settings, replays and the player's own modes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{env, fs, io, thread};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use ferrocade_cabinet::{Storage, WriteHandle};
use ferrocade_disk::{Disk, names_in, remove_file, write_atomically};
use ferrocade_engine::mode::{Bytes, Files};

/// A temporary file that is older than this belongs to no write in progress.
const STALE_FILE_AGE: Duration = Duration::from_secs(10);

type Job = Box<dyn FnOnce() + Send>;

/// The player's data directory. It is not created until something is stored in it.
pub struct Home {
    directory: PathBuf,
    /// The queue of a thread that writes, since a frame cannot wait for `fsync`.
    writer: OnceLock<Sender<Job>>,
}

impl Home {
    /// The data directory at a path.
    pub fn new(directory: impl Into<PathBuf>) -> Self {
        Self { directory: directory.into(), writer: OnceLock::new() }
    }

    /// `FERROCADE_HOME`, or else the platform's usual directory for a program's data.
    pub fn find() -> Result<Self> {
        if let Some(directory) = env::var_os("FERROCADE_HOME").filter(|path| !path.is_empty()) {
            return Ok(Self::new(directory));
        }
        let strategy = etcetera::base_strategy::choose_native_strategy()
            .context("there is no home directory; set FERROCADE_HOME")?;
        Ok(Self::new(strategy.data_dir().join("ferrocade")))
    }

    /// Deletes the temporary files of writes that a kill cut short, in the background.
    pub(crate) fn remove_stale_files(&self) {
        let directories =
            ["", "replays", "unfinished", "saved"].map(|name| self.directory.join(name));
        self.enqueue(move || {
            let entries = directories.iter().flat_map(fs::read_dir).flatten().flatten();
            entries
                .filter(is_stale_temporary_file)
                .for_each(|entry| _ = fs::remove_file(entry.path()));
        });
    }

    fn enqueue(&self, job: impl FnOnce() + Send + 'static) {
        let start_writer = || {
            let (sender, jobs) = channel::<Job>();
            thread::spawn(move || jobs.into_iter().for_each(|job| job()));
            sender
        };
        _ = self.writer.get_or_init(start_writer).send(Box::new(job));
    }
}

/// `tempfile` names its files `.tmp` and six random characters.
fn is_stale_temporary_file(entry: &fs::DirEntry) -> bool {
    let name = entry.file_name();
    let suffix = name.as_encoded_bytes().strip_prefix(b".tmp");
    let get_age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    suffix.is_some_and(|suffix| suffix.len() == 6 && suffix.iter().all(u8::is_ascii_alphanumeric))
        && get_age().is_some_and(|age| age > STALE_FILE_AGE)
}

fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_atomically(path, bytes)
}

impl Files for Home {
    fn read(&self, path: &str) -> io::Result<Bytes> {
        Ok(Disk::read_file(&self.directory.join(path))?.into())
    }

    fn list(&self, directory: &str) -> Vec<String> {
        names_in(&self.directory.join(directory))
    }
}

impl Storage for Home {
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        write_file(&self.directory.join(path), bytes)
    }

    fn begin_write(&self, path: &str, bytes: Arc<[u8]>) -> WriteHandle {
        let (path, handle) = (self.directory.join(path), WriteHandle::default());
        let writer_handle = handle.clone();
        self.enqueue(move || {
            let result = write_file(&path, &bytes);
            // The new name must outlast a power cut before the file that it replaces is deleted.
            // Not every platform can sync a directory.
            path.parent()
                .into_iter()
                .flat_map(fs::File::open)
                .for_each(|parent| _ = parent.sync_all());
            writer_handle.complete(result);
        });
        handle
    }

    fn wait_for_writes(&self) {
        let (sender, receiver) = channel();
        self.enqueue(move || _ = sender.send(()));
        _ = receiver.recv();
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        remove_file(&self.directory.join(path))
    }

    fn open_directory(&self, path: &str) -> Arc<dyn Files> {
        Arc::new(Disk::new(&self.directory.join(path)))
    }

    fn get_display_path(&self, path: &str) -> String {
        self.directory.join(path).display().to_string()
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use ferrocade_cabinet::WriteStatus;

    use super::*;

    #[test]
    fn only_stale_temporary_files_are_removed() {
        let directory = tempfile::tempdir().unwrap();
        let home = Home::new(directory.path());
        for (name, age_seconds) in
            [(".tmpAb12Cd", 60), (".tmpNew123", 0), (".tmp-notes", 60), ("a.replay", 60)]
        {
            let path = directory.path().join("unfinished").join(name);
            write_file(&path, b"data").unwrap();
            let time = SystemTime::now() - Duration::from_secs(age_seconds);
            fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
        }
        home.remove_stale_files();
        home.wait_for_writes();
        let mut names = home.list("unfinished");
        names.sort();
        assert_eq!(names, [".tmp-notes", ".tmpNew123", "a.replay"]);
    }

    #[test]
    fn a_background_write_reports_its_result() {
        let directory = tempfile::tempdir().unwrap();
        let home = Home::new(directory.path());
        let handles =
            ["replays/a", "replays/a/b"].map(|path| home.begin_write(path, Arc::new([7])));
        home.wait_for_writes();
        assert_eq!(
            (handles[0].get_status(), &*home.read("replays/a").unwrap()),
            (WriteStatus::Done, &[7][..])
        );
        assert!(matches!(handles[1].get_status(), WriteStatus::Failed(_)));
    }
}
