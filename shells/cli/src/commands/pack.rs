//! `ferrocade pack`.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use ferrocade_engine::mode::{File, MAX_FILE_BYTES, MemoryFileSystem, pack};
use ferrocade_engine::printable;

use super::check;
use crate::Program;
use crate::errors::UsageError;
use crate::output::{FileKind, OutputPlan};
use crate::target::{Target, has_extension};

/// Files whose names start like these are packed too, though the mode does not use them.
const DOCUMENT_PREFIXES: [&str; 5] = ["readme", "license", "licence", "copying", "credits"];

/// Checks a mode, and makes one file of it to share
#[derive(clap::Args)]
pub struct Args {
    /// The mode's folder, or its .toml file
    dir: PathBuf,
    /// The pack to write. It holds the files that the mode uses, and any README, LICENSE or CREDITS
    #[arg(short, long, value_name = "FILE.zip")]
    output: PathBuf,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        if !has_extension(&self.output, "zip") {
            bail!(UsageError::new("a pack's name must end in .zip, or no cabinet will open it"));
        }
        let mode_file = Target::resolve_file(&self.dir);
        if !has_extension(&mode_file, "toml") {
            bail!("{} is not a mode's folder or its .toml file", self.dir.display());
        }
        let target = Target::open(&program.shelf, &mode_file)?;
        let files = collect_files(&target, &check::check_mode(&target)?.own_files)?;
        let input_paths = files.iter().map(|file| target.root.join(&file.name)).collect();
        let output = OutputPlan::new(input_paths).add(&self.output, FileKind::ZIP)?;
        let zip = pack(&files)?;
        validate_pack(&target, &zip).context("the pack would not work")?;
        output.write_bytes(&zip)?;

        let (name, kilobytes) = (self.output.to_string_lossy(), zip.len().div_ceil(1 << 10));
        let count =
            if files.len() == 1 { "1 file".into() } else { format!("{} files", files.len()) };
        Ok(writeln!(stdout(), "{}: {count}, {kilobytes} KB", printable(&name))?)
    }
}

fn collect_files(target: &Target, used: &[String]) -> Result<Vec<File>> {
    let directory = &target.bundle.files;
    let read = |name: &String| directory.read(name).map(|bytes| File { name: name.clone(), bytes });
    let mut documents = directory.list("");
    documents.retain(|name| {
        DOCUMENT_PREFIXES.iter().any(|prefix| name.to_lowercase().starts_with(prefix))
    });
    documents.retain(|name| !used.contains(name));
    documents.sort();
    let mut files = used.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    files.extend(documents.iter().flat_map(read));
    Ok(files)
}

/// Opens the zip as a cabinet will, since a pack has limits that a folder does not, and does not
/// say which of its files is the mode.
fn validate_pack(target: &Target, zip: &[u8]) -> Result<()> {
    if zip.len() as u64 > MAX_FILE_BYTES {
        bail!("it is larger than {} MB", MAX_FILE_BYTES >> 20);
    }
    let directory = MemoryFileSystem::from_iter([("pack.zip", zip.to_vec())]);
    let entry = &target.bundle.entry;
    match target.shelf.open("pack.zip", Arc::new(directory)) {
        Ok(bundle) if bundle.entry == *entry => Ok(()),
        Ok(bundle) => bail!(
            "it would play {}, not {entry}; call {entry}, and no other file, mode.toml",
            bundle.entry
        ),
        Err(error) => bail!(error.message),
    }
}
