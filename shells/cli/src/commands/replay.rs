//! `ferrocade replay`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::Program;
use crate::asset_search::AssetSearchArgs;
use crate::replay_file::read_replay;

/// Watches a replay
#[derive(clap::Args)]
pub struct Args {
    /// The replay
    file: PathBuf,
    #[command(flatten)]
    asset_search: AssetSearchArgs,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        let (replay, mut cabinet) =
            (read_replay(&self.file)?, super::play::create_cabinet(&program.shelf)?);
        let name = || self.file.display().to_string();
        if !replay.header.built_in {
            cabinet.show_mode(
                &self
                    .asset_search
                    .load_mode(&program.shelf, &replay, &self.file)
                    .with_context(name)?
                    .mode,
            );
        }
        cabinet.watch_replay(&replay).with_context(name)?;
        ferrocade_desktop::run(cabinet, None)
    }
}
