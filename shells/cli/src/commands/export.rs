//! `ferrocade export`.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ferrocade_engine::{TICKS_PER_SECOND, printable};

use crate::Program;
use crate::asset_search::{AssetSearchArgs, ReplayMode};
use crate::audio_file::read_audio_file;
use crate::errors::UsageError;
use crate::export::{Clip, Format, MAX_SOUND_HOURS, write_standalone_wav};
use crate::output::{Output, OutputPlan};
use crate::replay_file::read_replay;
use crate::target::has_extension;

const MAX_SIDE: u32 = 8192;

/// Makes a picture, an animation, a sound file or a video of a replay
#[derive(clap::Args)]
pub struct Args {
    /// The replay; or, for a .wav, a sound or a song (.toml)
    file: PathBuf,
    /// The file to write: .gif, .png or .wav; or, through ffmpeg, .mp4 or .webm
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Where to start, like 75.5 (seconds), 1:15.5 or 2:59:00. A .png shows this moment
    #[arg(long, value_name = "S", value_parser = parse_time)]
    from: Option<u32>,
    /// Where to stop. By default, the end
    #[arg(long, value_name = "S", value_parser = parse_time)]
    to: Option<u32>,
    /// The picture's width. By default a .gif fits in 640 by 640, and the rest are full size
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=4096))]
    width: Option<u32>,
    /// A .gif's frames a second: 10, 12, 15, 20 or 30
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = parse_fps)]
    fps: u32,
    #[command(flatten)]
    asset_search: AssetSearchArgs,
}

/// Each frame lasts an integer number of ticks, and no browser shows a GIF at 60.
fn parse_fps(text: &str) -> Result<u32, &'static str> {
    let is_possible = |fps: &u32| (10..=30).contains(fps) && TICKS_PER_SECOND.is_multiple_of(*fps);
    text.parse().ok().filter(is_possible).ok_or("expected 10, 12, 15, 20 or 30")
}

/// Parses `[[hours:]minutes:]seconds` to the nearest tick.
fn parse_time(text: &str) -> Result<u32, &'static str> {
    let mut fields = text.rsplitn(3, ':');
    let seconds = fields.next().and_then(|field| field.parse().ok()).filter(|s: &f64| *s >= 0.0);
    let total_seconds = fields.zip([60.0, 3600.0]).fold(seconds, |total, (field, unit)| {
        Some(total? + f64::from(field.parse::<u16>().ok()?) * unit)
    });
    total_seconds
        .map(|seconds| (seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
        .ok_or("expected seconds, like 75.5, or a time, like 1:15.5 or 2:59:00")
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        let format = Format::from_path(&self.output, self.fps)?;
        if let (Some(from), Some(to)) = (self.from, self.to)
            && (from > to || (from == to && format != Format::Png))
        {
            bail!(UsageError::new("--to must be later than --from"));
        }
        if let Some(command) = read_audio_file(&self.file)? {
            if format != Format::Wav || self.from.or(self.to).is_some() {
                bail!(UsageError::new("a sound or a song can only be exported whole, as a .wav"));
            }
            let output = self.plan_output(format, Vec::new())?;
            return output.write_with(|file| write_standalone_wav(command, file.as_file()));
        }
        if has_extension(&self.file, "toml") && self.file.is_file() {
            bail!(
                "{}: a sound has `layers` and a song has `instruments`, but this is neither; \
                 to export a mode, first make a replay with `{} run --record`",
                printable(&self.file.to_string_lossy()),
                program.name
            );
        }
        self.export_replay(program, format)
    }

    fn export_replay(&self, program: &Program, format: Format) -> Result<()> {
        let replay = read_replay(&self.file)?;
        let get_name = || self.file.display().to_string();
        let ReplayMode { mode, input_paths } = self
            .asset_search
            .load_mode(&program.shelf, &replay, &self.file)
            .with_context(get_name)?;
        let output = self.plan_output(format, input_paths)?;
        let ticks = self.get_tick_range(format, replay.header.ticks)?;
        let size = format.get_frame_size(mode.outline.size, self.width);
        if size[1] > MAX_SIDE {
            bail!(UsageError::new(format!("that width would be over {MAX_SIDE} pixels high")));
        }
        let clip =
            Clip::extract(&replay, mode, ticks, format.has_sound()).with_context(get_name)?;
        output.write_with(|file| format.write_clip(&clip, size, file))
    }

    fn plan_output(&self, format: Format, mut input_paths: Vec<PathBuf>) -> Result<Output> {
        input_paths.push(self.file.clone());
        OutputPlan::new(input_paths).add(&self.output, format.get_file_kind())
    }

    fn get_tick_range(&self, format: Format, length: u32) -> Result<Range<u32>> {
        let end = self.to.unwrap_or(length).min(length);
        let start = self.from.unwrap_or(if format == Format::Png { end } else { 0 });
        if start > end || (start == end && format != Format::Png) {
            let seconds = f64::from(length) / f64::from(TICKS_PER_SECOND);
            bail!("there is nothing there to export: the replay is {seconds:.2} seconds long");
        }
        if format.has_sound() && end - start > MAX_SOUND_HOURS * 3600 * TICKS_PER_SECOND {
            bail!(
                "sound can be at most {MAX_SOUND_HOURS} hours long; choose a part with --from and --to"
            );
        }
        Ok(start..end)
    }
}
