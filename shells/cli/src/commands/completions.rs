//! `ferrocade completions`.

use std::io::{self, Write};

use anyhow::Result;
use clap_complete::Shell;

use crate::Program;

/// Prints a script that completes these commands in a shell
#[derive(clap::Args)]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        // Straight to stdout, a closed pipe would be a panic.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut super::build_parser(program),
            program.name,
            &mut script,
        );
        Ok(io::stdout().write_all(&script)?)
    }
}
