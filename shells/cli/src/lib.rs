//! The command line, for any [`Shelf`] of games: `play`, `run`, `check`, `solve`, `verify`,
//! `export` and the rest.
//!
//! ```no_run
//! # fn example(shelf: ferrocade_engine::Shelf) -> std::process::ExitCode {
//! ferrocade_cli::Program::new("my-game", shelf).run()
//! # }
//! ```
//!
//! This crate names no game and no mode.

// These macros panic on a closed pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod allocator;
mod asset_search;
mod audio_file;
mod commands;
mod contact_sheet;
mod errors;
mod export;
mod interrupt;
mod output;
mod progress;
mod reference;
mod replay_file;
mod schema;
mod summary;
mod target;
mod threads;

use std::ffi::OsString;
use std::process::ExitCode;

use ferrocade_engine::Shelf;

/// A command-line program over a set of games. With no arguments, it opens the window.
pub struct Program {
    name: &'static str,
    version: &'static str,
    about: Option<&'static str>,
    template: Option<&'static str>,
    shelf: Shelf,
}

impl Program {
    /// `name` is the executable's name, as help, completions and man pages show it.
    pub fn new(name: &'static str, shelf: Shelf) -> Self {
        Self { name, version: env!("CARGO_PKG_VERSION"), about: None, template: None, shelf }
    }

    /// Sets what `--version` prints. The default is Ferrocade's version.
    pub fn with_version(self, version: &'static str) -> Self {
        Self { version, ..self }
    }

    /// Sets the sentence that opens the help, without its full stop.
    pub fn with_about(self, about: &'static str) -> Self {
        Self { about: Some(about), ..self }
    }

    /// Sets the mode file that `new` copies, by its path in the shelf's library. The default is
    /// the first built-in game's default mode.
    pub fn with_template(self, path: &'static str) -> Self {
        Self { template: Some(path), ..self }
    }

    /// Runs the command in the process's arguments, and returns its exit status.
    pub fn run(&self) -> ExitCode {
        self.run_with_args(std::env::args_os().skip(1))
    }

    /// Runs the command in `args`, which exclude the program's name.
    pub fn run_with_args(&self, args: impl IntoIterator<Item: Into<OsString>>) -> ExitCode {
        let args = std::iter::once(self.name.into()).chain(args.into_iter().map(Into::into));
        commands::dispatch(self, args).map_or_else(errors::report_error, |()| ExitCode::SUCCESS)
    }
}
