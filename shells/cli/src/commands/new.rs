//! `ferrocade new`.

use std::fs;
use std::io::{self, Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use ferrocade_engine::mode::{MODE_FILE, MemoryFileSystem};
use ferrocade_engine::{Bundle, printable};

use crate::Program;
use crate::errors::print_note;
use crate::schema::adapt_for_editors;
use crate::target::Target;

const SCHEMA_FILE: &str = "mode.schema.json";

/// Starts a mode of your own, from a template
#[derive(clap::Args)]
pub struct Args {
    /// The folder for it, which is made if need be. Nothing in it is ever overwritten
    #[arg(value_name = "DIR")]
    directory: PathBuf,
    /// Copies a built-in game instead, with its stages, patterns and art
    #[arg(long, value_name = "GAME")]
    from: Option<String>,
    /// That game's mode; by default, its first in alphabetical order
    #[arg(long, value_name = "M", requires = "from")]
    mode: Option<String>,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        let files = collect_files(&self.find_template(program)?)?;
        let paths: Vec<_> = files.0.keys().map(|name| self.directory.join(name)).collect();
        let mode_file = self.directory.join(MODE_FILE);
        let exists = |path: &&PathBuf| path.symlink_metadata().is_ok();
        if let Some(existing) = [&mode_file].into_iter().chain(&paths).find(exists) {
            bail!("{} already exists, so nothing was written", existing.display());
        }
        for (index, (path, bytes)) in paths.iter().zip(files.0.values()).enumerate() {
            create_file(path, bytes)
                .inspect_err(|_| paths[..index].iter().for_each(|path| _ = fs::remove_file(path)))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let display_path = printable(&mode_file.to_string_lossy());
        print_note(format_args!(
            "Made {display_path}. Open it in an editor, and see your changes as you save them:"
        ));
        Ok(writeln!(stdout(), "{} play {} --watch", program.name, quote_path(&display_path))?)
    }

    fn find_template(&self, Program { shelf, template, .. }: &Program) -> Result<Target> {
        let game = match (self.from.as_deref(), template) {
            (Some(game), _) => game,
            (None, Some(path)) => {
                let bundle = shelf.bundle(path, shelf.library.clone());
                return Ok(Target { shelf: shelf.clone(), bundle, root: PathBuf::new() });
            }
            (None, None) => shelf.built_in.first().context("there is no built-in game to copy")?,
        };
        Ok(Target::find_built_in(shelf, game, self.mode.as_deref())?)
    }
}

/// The files that a mode uses, and the schema that its rules point editors to.
fn collect_files(template: &Target) -> Result<MemoryFileSystem> {
    let (mode, Bundle { entry, files, .. }) = (template.load()?, &template.bundle);
    let mut copy = MemoryFileSystem::default();
    for path in &mode.own_files {
        let (name, mut bytes) = (if path == entry { MODE_FILE } else { path }, files.read(path)?);
        if name.ends_with(".toml") && mode.sources.iter().any(|source| source.name == *path) {
            let prefix = if name.contains('/') {
                "../".repeat(name.matches('/').count())
            } else {
                "./".into()
            };
            bytes =
                [format!("#:schema {prefix}{SCHEMA_FILE}\n").as_bytes(), &bytes].concat().into();
        }
        copy.0.insert(name.into(), bytes);
    }
    let schema = format!("{:#}\n", adapt_for_editors(mode.cartridge.schema()).as_value());
    copy.0.insert(SCHEMA_FILE.into(), schema.into_bytes().into());
    Ok(copy)
}

fn create_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = fs::File::create_new(path)?;
    file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))
}

/// A path that can be pasted into a shell, where it is not taken for an option.
fn quote_path(path: &str) -> String {
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into() };
    match shlex::try_quote(&path) {
        Ok(quoted) if !cfg!(windows) => quoted.into(),
        _ => format!("\"{path}\""),
    }
}
