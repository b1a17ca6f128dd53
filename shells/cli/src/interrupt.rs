//! Kills child processes and deletes temporary files on SIGINT, SIGTERM and SIGHUP, which end the
//! process without running destructors.
//!
//! The handler is installed with the first such resource. Commands that open a window create
//! none, so the window can install its own.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

/// What shells report for a process that Ctrl-C ended.
const INTERRUPTED_STATUS: i32 = 130;
const POLL_INTERVAL: Duration = Duration::from_millis(10);

struct Resources {
    paths: Vec<PathBuf>,
    children: Vec<Child>,
}

static RESOURCES: Mutex<Resources> =
    Mutex::new(Resources { paths: Vec::new(), children: Vec::new() });

/// A resource is created and registered under this lock, and the handler holds it until the
/// process exits. So the handler misses none, and no thread reports the errors that it causes.
fn lock_resources() -> MutexGuard<'static, Resources> {
    static INSTALL_HANDLER: Once = Once::new();
    INSTALL_HANDLER.call_once(install_handler);
    RESOURCES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn install_handler() {
    // This fails only where the embedding program has a handler, which then decides what happens.
    let install = || _ = ctrlc::set_handler(clean_up_and_exit);
    cfg_select! {
        unix => preserve_nohup(install),
        _ => install(),
    }
}

/// `nohup` starts a process with SIGHUP ignored, which `ctrlc` would override.
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library cannot set a signal's disposition")]
fn preserve_nohup(install: impl FnOnce()) {
    // SAFETY: all zeros are a valid `sigaction`, and a null new action only queries the old one.
    let previous = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction
    };
    install();
    if previous == libc::SIG_IGN {
        // SAFETY: `SIG_IGN` runs no code.
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
}

fn clean_up_and_exit() {
    let mut resources = lock_resources();
    // Children first, or one could create a deleted file again.
    resources.children.iter_mut().for_each(kill_and_wait);
    resources.paths.iter().for_each(|path| _ = fs::remove_file(path));
    std::process::exit(INTERRUPTED_STATUS);
}

fn kill_and_wait(child: &mut Child) {
    _ = child.kill();
    _ = child.wait();
}

/// While this lives, a signal deletes the file at its path.
pub struct TemporaryPathGuard(PathBuf);

impl Drop for TemporaryPathGuard {
    fn drop(&mut self) {
        lock_resources().paths.retain(|path| *path != self.0);
    }
}

/// Calls `create`, and registers the file's path. The guard comes first in the pair, so that a
/// `let` drops it after the file.
pub fn create_temporary<T>(
    create: impl FnOnce() -> io::Result<T>,
    get_path: impl FnOnce(&T) -> &Path,
) -> io::Result<(TemporaryPathGuard, T)> {
    let mut resources = lock_resources();
    let file = create()?;
    let path = get_path(&file).to_owned();
    resources.paths.push(path.clone());
    Ok((TemporaryPathGuard(path), file))
}

/// A child process that is killed by a signal to this one, or when dropped.
pub struct ChildGuard {
    process_id: u32,
}

impl ChildGuard {
    /// Starts `command`, with a pipe to its stdin.
    pub fn spawn(command: &mut Command) -> io::Result<(Self, ChildStdin)> {
        let mut resources = lock_resources();
        let mut child = command.stdin(Stdio::piped()).spawn()?;
        let (process_id, stdin) = (child.id(), child.stdin.take().expect("stdin is piped"));
        resources.children.push(child);
        Ok((Self { process_id }, stdin))
    }

    /// Polls for the exit status, since a blocking wait would lock the handler out.
    pub fn wait(self) -> io::Result<ExitStatus> {
        loop {
            let mut resources = lock_resources();
            let child = resources.children.iter_mut().find(|child| child.id() == self.process_id);
            if let Some(status) = child.expect("a guard's child is registered").try_wait()? {
                return Ok(status);
            }
            drop(resources);
            std::thread::sleep(POLL_INTERVAL);
        }
    }
}

impl Drop for ChildGuard {
    fn drop(&mut self) {
        let mut resources = lock_resources();
        let own = resources.children.extract_if(.., |child| child.id() == self.process_id);
        own.for_each(|mut child| kill_and_wait(&mut child));
    }
}
