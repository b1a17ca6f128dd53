//! `ferrocade play`, and plain `ferrocade`.

use anyhow::{Result, bail};
use ferrocade_cabinet::Cabinet;
use ferrocade_desktop::Watch;
use ferrocade_engine::Shelf;

use crate::Program;
use crate::errors::UsageError;
use crate::target::{GameArgs, Target};

/// Goes straight into a game
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Reloads whenever a file is saved, and shows a timeline to scrub
    #[arg(long)]
    watch: bool,
}

/// A cabinet with the built-in games, and this computer's scores and settings.
pub fn create_cabinet(shelf: &Shelf) -> Result<Cabinet> {
    crate::allocator::release_large_blocks_eagerly();
    Ok(Cabinet::new(shelf.clone(), ferrocade_desktop::host()?))
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        let shelf = &program.shelf;
        let (run, mut cabinet) = (self.game.start_run(shelf)?.0, create_cabinet(shelf)?);
        if !self.watch {
            cabinet.start_run(run, self.game.seed.is_some());
            return ferrocade_desktop::run(cabinet, None);
        }
        if let Some(game) = &run.mode().built_in {
            bail!(UsageError::new(format!(
                "a built-in game has no files to watch; copy it with `{} new DIR --from {game}`",
                program.name
            )));
        }
        cabinet.start_live_reload(run);
        let (shelf, file) = (shelf.clone(), Target::resolve_file(&self.game.target));
        let folder = ferrocade_disk::Disk::around(&file).0;
        let load = Box::new(move || Target::open(&shelf, &file)?.load());
        ferrocade_desktop::run(cabinet, Some(Watch { folder, load }))
    }
}
