//! `ferrocade solve`.

mod chart;
mod report;

use std::path::PathBuf;

use anyhow::{Result, bail};
use ferrocade_engine::canvas::Canvas;
use ferrocade_engine::{Color, Role, Run, Screen, TICKS_PER_SECOND, View};
use ferrocade_replay::{MAX_TICKS, Recording};
use ferrocade_solver::Goal;

use crate::Program;
use crate::output::{FileKind, OutputPlan};
use crate::progress::{format_position, track_run};
use crate::replay_file::write_replay;
use crate::target::GameArgs;
use crate::threads::ThreadArgs;
use report::Report;

/// How long a route must last where there is no ending.
const ENDLESS_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// How long to keep trying for an ending: some bosses cannot be hurt, and never leave.
const TIMEOUT_TICKS: u32 = 60 * 60 * TICKS_PER_SECOND;

/// Searches for a route that is never hit, and measures how hard it is
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many ticks to last; by default, to the ending, or 3600 where there is none
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    ticks: Option<u32>,
    /// Stops at the end of the stage that it starts in
    #[arg(long)]
    one_stage: bool,
    /// Saves the route as a replay; if none is found, the one that lasted longest
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Saves a chart of difficulty over time
    #[arg(long, value_name = "FILE.png")]
    chart: Option<PathBuf>,
    /// Saves the last frame, with hitboxes: where every route died, if none is found
    #[arg(long, value_name = "FILE.png")]
    shot: Option<PathBuf>,
    /// Prints the last tick and the difficulties as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        let (start, mut plan) = self.game.start_run(&program.shelf)?;
        let replay_output = plan.add_optional(self.record.as_deref(), FileKind::REPLAY)?;
        let chart_output = plan.add_optional(self.chart.as_deref(), FileKind::PNG)?;
        let shot_output = plan.add_optional(self.shot.as_deref(), FileKind::PNG)?;
        let thread_pool = self.threads.build_pool()?;
        let ticks = self.ticks.or((!self.has_end(&start)).then_some(ENDLESS_TICKS));
        let goal = Goal { ticks: ticks.unwrap_or(TIMEOUT_TICKS), one_stage: self.one_stage };
        let route = thread_pool.install(|| {
            ferrocade_solver::solve(&start, goal, track_run("Searching", &start, ticks))
        });
        let length = route.inputs.len() as u32;
        let measuring = track_run("Measuring", &start, Some(length));
        let samples =
            thread_pool.install(|| ferrocade_solver::difficulty(&start, &route.inputs, measuring));

        let mut recording = Recording::without_snapshots(start.clone(), route.inputs);
        // What hits a player is often gone by the end of that tick, so the picture is from before.
        recording.seek(length.saturating_sub(u32::from(!route.is_found)));
        let frame = draw_frame(recording.run(), !route.is_found);
        recording.seek(length);
        let end = recording.run();
        let is_found = route.is_found && (ticks.is_some() || goal.is_finished(&start, end));
        let report = Report { end, samples: &samples, is_found };
        // A closed stdout must affect neither the output files nor the exit status.
        let printed = report.print(self.json);

        if let Some(output) = &replay_output {
            write_replay(output, &recording, "Pilot")?;
        }
        if let Some(output) = &chart_output {
            output.write_bytes(&chart::draw(&report, (!is_found).then_some(&frame)).to_png())?;
        }
        if let Some(output) = &shot_output {
            output.write_bytes(&frame.to_png())?;
        }
        if is_found {
            return printed;
        }
        let cause = if route.is_found {
            format!("the pilot was never hit, but had come to no end by {}", format_position(end))
        } else {
            format!("every route tried was hit by {}, tick {length}", format_position(end))
        };
        let path =
            self.shot.or(self.chart).map_or_else(|| save_to_temporary_directory(&frame), Ok)?;
        bail!(
            "no route found: {cause}. This is a search, not a proof. That moment is drawn in {}",
            path.display()
        )
    }

    fn has_end(&self, start: &Run) -> bool {
        let outline = &start.mode().outline;
        let mut later = outline.sections.iter().skip(usize::from(start.status().section) + 1);
        outline.has_ending || (self.one_stage && later.any(|section| section.is_stage))
    }
}

/// A frame with its hitboxes, and a ring round each player if `marks_players`.
fn draw_frame(run: &Run, marks_players: bool) -> Canvas {
    let mut screen = Screen::default();
    run.draw(&mut screen, &View { hitboxes: true, ..View::default() });
    let unit = screen.canvas.width().min(screen.canvas.height()) as f32 / 200.0;
    run.bodies(|body| {
        if marks_players && body.role == Role::Player {
            let (center, radius) = (body.hitbox.center(), body.hitbox.size.length() / 2.0);
            screen.canvas.stroke_circle(center.into(), radius + 10.0 * unit, unit, Color::WHITE);
        }
    });
    screen.canvas
}

/// For when no flag names an image. It replaces no file, and stays out of the mode's directory.
fn save_to_temporary_directory(frame: &Canvas) -> Result<PathBuf> {
    let file = tempfile::Builder::new().prefix("ferrocade-no-route-").suffix(".png").tempfile()?;
    let path = file.into_temp_path().keep()?;
    OutputPlan::default().add(&path, FileKind::PNG)?.write_bytes(&frame.to_png())?;
    Ok(path)
}
