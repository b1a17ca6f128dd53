//! Decides, before a command starts its work, whether it may write each of its outputs.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ferrocade_disk::resolve_destination;
use same_file::is_same_file;

use super::{FileKind, Output};

/// The only source of [`Output`]s. It refuses a path that would replace an input, an earlier
/// output, or an existing file of another kind.
#[derive(Default)]
pub struct OutputPlan {
    inputs: Vec<PathBuf>,
    /// The canonical paths of the outputs so far.
    destinations: Vec<PathBuf>,
}

impl OutputPlan {
    /// `inputs` are all the files that the command reads.
    pub fn new(inputs: Vec<PathBuf>) -> Self {
        Self { inputs, destinations: Vec::new() }
    }

    pub fn add(&mut self, path: &Path, kind: FileKind) -> Result<Output> {
        let output = Output { path: path.into() };
        self.validate(path, kind).with_context(|| output.describe_failure())?;
        Ok(output)
    }

    /// [`add`](Self::add), for an optional flag.
    pub fn add_optional(&mut self, path: Option<&Path>, kind: FileKind) -> Result<Option<Output>> {
        path.map(|path| self.add(path, kind)).transpose()
    }

    fn validate(&mut self, path: &Path, kind: FileKind) -> Result<()> {
        let existing = fs::metadata(path).ok();
        if let Some(metadata) = existing.as_ref().filter(|metadata| !metadata.is_file()) {
            // A device or a pipe, such as /dev/null, has no contents to lose.
            ensure!(!metadata.is_dir(), "it is a folder");
            return Ok(());
        }
        let destination = match resolve_destination(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => bail!("there is no such folder"),
            result => result?,
        };
        ensure!(destination.parent().is_some_and(Path::is_dir), "there is no such folder");
        let is_destination = |other: &&PathBuf| is_same_destination(other, &destination);
        if let Some(input) = self.inputs.iter().find(is_destination) {
            bail!("that would replace the input {}", input.display());
        }
        if self.destinations.iter().any(|other| is_destination(&other)) {
            bail!("another output of this command is the same file");
        }
        if let Some(metadata) = existing {
            // An empty file, as from `mktemp`, is of no kind yet.
            if metadata.len() > 0 && FileKind::detect(&destination)? != Some(kind) {
                bail!("it already exists, and is not {}", kind.description);
            }
            ensure!(!metadata.permissions().readonly(), "it is read-only");
        }
        self.destinations.push(destination);
        Ok(())
    }
}

/// Existing files are compared by identity, which covers links. Others can only be compared by
/// canonical path.
fn is_same_destination(first: &Path, second: &Path) -> bool {
    const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));
    let normalize = |path: &Path| path.to_string_lossy().to_lowercase();
    // Opening a pipe could block.
    if first.is_file() && second.is_file() {
        return is_same_file(first, second).unwrap_or(first == second);
    }
    first == second || (IGNORES_CASE && normalize(first) == normalize(second))
}
