//! The files that commands write: validated before the work begins, and written atomically.

mod kind;
mod plan;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use ferrocade_disk::AtomicFile;

pub use self::kind::FileKind;
pub use self::plan::OutputPlan;
use crate::interrupt::create_temporary;

/// A path that an [`OutputPlan`] has accepted.
pub struct Output {
    path: PathBuf,
}

impl Output {
    pub fn write_bytes(&self, bytes: &[u8]) -> Result<()> {
        self.write_with(|file| Ok(file.as_file().write_all(bytes)?))
    }

    /// Lets `write` fill a temporary file, which replaces the output only if `write` succeeds.
    pub fn write_with(&self, write: impl FnOnce(&AtomicFile) -> Result<()>) -> Result<()> {
        let write_and_commit = || -> Result<()> {
            let (_guard, file) = create_temporary(
                || AtomicFile::create(&self.path),
                AtomicFile::get_temporary_path,
            )?;
            write(&file)?;
            Ok(file.commit()?)
        };
        write_and_commit().with_context(|| self.describe_failure())
    }

    fn describe_failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}
