//! Replays named on the command line.

use std::path::Path;

use anyhow::{Context, Result};
use ferrocade_disk::Disk;
use ferrocade_replay::{Recording, Replay};

use crate::output::Output;

pub fn read_replay(path: &Path) -> Result<Replay> {
    let bytes = Disk::read_file(path).with_context(|| format!("cannot read {}", path.display()))?;
    Replay::from_bytes(&bytes).with_context(|| path.display().to_string())
}

/// Saves a run that a script or the solver played. It has no date, so that the same run always
/// gives the same file.
pub fn write_replay(output: &Output, recording: &Recording, player_name: &str) -> Result<()> {
    let mut replay = Replay::of(recording);
    (replay.header.name, replay.header.marks.automatic) = (player_name.into(), true);
    output.write_bytes(&replay.to_bytes())
}
