//! `ferrocade run`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use ferrocade_engine::{Pads, Run, Screen, Script, View};
use ferrocade_replay::{MAX_TICKS, Recording};

use crate::Program;
use crate::errors::UsageError;
use crate::output::FileKind;
use crate::progress::track_run;
use crate::replay_file::write_replay;
use crate::summary::Summary;
use crate::target::GameArgs;
use crate::threads::ThreadArgs;

/// Plays with no window or sound, as fast as it can
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many ticks to play, unless the game ends first; 60 make a second
    #[arg(long, value_name = "N")]
    ticks: u32,
    /// Buttons to hold, and for how many ticks: "right:30 right+fire:1 none:10"
    #[arg(long, value_name = "SCRIPT")]
    keys: Option<Script>,
    /// Lets the pilot play, as well as it can
    #[arg(long, conflicts_with = "keys")]
    pilot: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Hits cost nothing, as in practice
    #[arg(long)]
    unharmed: bool,
    /// Saves the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Saves the last frame
    #[arg(long, value_name = "FILE.png")]
    shot: Option<PathBuf>,
    /// Outlines every hitbox in that frame
    #[arg(long, requires = "shot")]
    hitboxes: bool,
    /// Prints the last tick as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        if self.record.is_some() && self.ticks > MAX_TICKS {
            bail!(UsageError::new(format!(
                "a replay can be at most 24 hours long: {MAX_TICKS} ticks"
            )));
        }
        let (mut run, mut plan) = self.game.start_run(&program.shelf)?;
        let replay_output = plan.add_optional(self.record.as_deref(), FileKind::REPLAY)?;
        let shot_output = plan.add_optional(self.shot.as_deref(), FileKind::PNG)?;
        let (keys, mut piloted) = (self.keys.unwrap_or_default(), Vec::new());
        if self.pilot {
            let progress = track_run("Playing", &run, Some(self.ticks));
            piloted = self
                .threads
                .build_pool()?
                .install(|| ferrocade_solver::play(&run, self.ticks, self.unharmed, progress));
        }
        let inputs = piloted
            .into_iter()
            .chain(keys.pads())
            .take(self.ticks as usize)
            .map(|pads| Pads { unharmed: self.unharmed, ..pads });
        if let Some(output) = &replay_output {
            let mut recording = Recording::without_snapshots(run, inputs.collect());
            recording.seek(self.ticks);
            write_replay(output, &recording, if self.pilot { "Pilot" } else { "Script" })?;
            run = recording.into_run();
        } else {
            let tick = if self.shot.is_some() { Run::tick } else { Run::tick_unseen };
            for pads in inputs {
                if !run.is_playing() {
                    break;
                }
                tick(&mut run, pads);
            }
        }
        if let Some(output) = &shot_output {
            let mut screen = Screen::default();
            run.draw(&mut screen, &View { hitboxes: self.hitboxes, ..View::default() });
            output.write_bytes(&screen.canvas.to_png())?;
        }
        Summary::from_run(&run).print(self.json)
    }
}
