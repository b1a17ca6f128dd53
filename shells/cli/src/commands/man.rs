//! `ferrocade man`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap_mangen::Man;

use crate::Program;
use crate::output::{FileKind, OutputPlan};

/// Writes the man pages: one for the program, and one for each command
#[derive(clap::Args)]
pub struct Args {
    /// The folder to put them in, such as ~/.local/share/man/man1
    #[arg(value_name = "DIR")]
    directory: PathBuf,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        let mut parser = super::build_parser(program)
            .after_long_help(EXIT_STATUS_AND_FILES)
            .disable_help_subcommand(true);
        parser.build();
        fs::create_dir_all(&self.directory)
            .with_context(|| format!("cannot write to {}", self.directory.display()))?;
        let (mut plan, mut pages) = (OutputPlan::default(), Vec::new());
        for page in parser.get_subcommands().chain([&parser]).cloned().map(Man::new) {
            let path = self.directory.join(page.get_filename());
            pages.push((plan.add(&path, FileKind::MAN_PAGE)?, page));
        }
        pages.iter().try_for_each(|(output, page)| {
            output.write_with(|file| Ok(page.render(&mut file.as_file())?))
        })
    }
}

const EXIT_STATUS_AND_FILES: &str = "\
The exit status is 0 when done; 1 if the input is bad, a replay differs or no route was found; \
and 2 for a usage error.

Settings, replays and your own modes are kept in $FERROCADE_HOME. By default that is \
$XDG_DATA_HOME/ferrocade, or ~/.local/share/ferrocade.";
