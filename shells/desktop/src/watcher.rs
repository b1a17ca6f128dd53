//! Loads a mode again whenever one of its files is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::Duration;

use anyhow::{Context, Result};
use ferrocade_engine::{Diagnostics, Mode};
use notify::{RecursiveMode, Watcher};
use winit::event_loop::EventLoopProxy;

use crate::app::Message;

/// An editor's save is several changes in a row. It is over when this long passes with none.
const QUIET: Duration = Duration::from_millis(12);
/// A mode that sits in a huge folder must not make us watch all of it.
const MOST_FOLDERS: usize = 200;
const EXTENSIONS: [&str; 5] = ["toml", "xml", "png", "txt", "zip"];

/// A mode to keep an eye on.
pub struct Watch {
    /// The folder that its files are in.
    pub folder: PathBuf,
    /// Loads it afresh.
    pub load: Box<dyn Fn() -> Result<Arc<Mode>, Diagnostics> + Send>,
}

impl Watch {
    pub(crate) fn start(self, window: EventLoopProxy<Message>) -> Result<()> {
        let (notice, changes) = channel();
        let on_event = move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| {
                !event.kind.is_access() && event.paths.iter().any(|path| matters(path))
            }) {
                _ = notice.send(());
            }
        };
        let folder = Path::new(".").join(&self.folder);
        let mut watcher =
            notify::recommended_watcher(on_event).context("cannot watch for changes")?;
        watch_folders(&mut watcher, &folder)
            .with_context(|| format!("cannot watch {}", folder.display()))?;
        std::thread::spawn(move || {
            while changes.recv().is_ok() {
                while changes.recv_timeout(QUIET).is_ok() {}
                let loaded = (self.load)();
                if window.send_event(Message::Reloaded(loaded.clone())).is_err() {
                    return;
                }
                // After the reload, which should not wait for the trials.
                if let Some(error) =
                    loaded.ok().and_then(|mode| mode.run_trials().0.into_iter().next())
                {
                    _ = window.send_event(Message::Runaway(error.to_string()));
                }
                // There may be new ones.
                _ = watch_folders(&mut watcher, &folder);
            }
        });
        Ok(())
    }
}

fn matters(path: &Path) -> bool {
    path.is_dir()
        || path
            .extension()
            .is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

/// Folders are watched rather than files, because many editors save by renaming a new file.
fn watch_folders(watcher: &mut impl Watcher, top: &Path) -> notify::Result<()> {
    watcher.watch(top, RecursiveMode::NonRecursive)?;
    let mut folders = vec![top.to_owned()];
    let mut next = 0;
    while let Some(folder) = folders.get(next) {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let is_plain_folder = |entry: &std::fs::DirEntry| {
            entry.file_type().is_ok_and(|kind| kind.is_dir())
                && !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let room = MOST_FOLDERS - folders.len();
        folders.extend(entries.filter(is_plain_folder).map(|entry| entry.path()).take(room));
        next += 1;
    }
    folders[1..].iter().for_each(|folder| _ = watcher.watch(folder, RecursiveMode::NonRecursive));
    Ok(())
}
