//! Other programs and files, with errors that name them.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The one on the PATH, which may have targets that the one which built this lacks.
pub fn cargo(root: &Path) -> Command {
    let mut command = Command::new("cargo");
    command.current_dir(root);
    command
}

/// Runs a command, and returns what it printed.
pub fn output(command: &mut Command) -> Result<Vec<u8>> {
    let ran = command.stderr(Stdio::inherit()).output();
    let ran = ran.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(ran.status.success(), "{command:?} failed ({})", ran.status);
    Ok(ran.stdout)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
