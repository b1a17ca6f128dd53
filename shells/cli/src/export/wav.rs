//! WAV files.

use std::fs::File;
use std::io::BufWriter;

use anyhow::{Context, Result};
use ferrocade_engine::synth::{Command, Synth};
use ferrocade_engine::ticks;
use hound::{SampleFormat, WavSpec, WavWriter};

use super::clip::Clip;
use super::mixer::{FRAMES_PER_TICK, SAMPLE_RATE, TickSamples, render_tick};
use crate::progress::with_progress;

const SPEC: WavSpec = WavSpec {
    channels: 2,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};
/// A WAV file holds 4 GB.
pub const MAX_SOUND_HOURS: u32 = 6;
/// How long a song continues after it loops, so that the loop point can be heard.
const LOOP_OVERLAP_SECONDS: f32 = 4.0;

pub fn write_wav(clip: &Clip, file: &File) -> Result<()> {
    let mut mixer = clip.mixer.clone().context("the clip was extracted without sound")?;
    let mut cursor = clip.create_cursor();
    let ticks = with_progress("Mixing", clip.ticks.clone());
    write_samples(ticks.map(|tick| mixer.mix_tick(cursor.advance_to(tick + 1))), file)
}

/// Writes all of the sound or song that `command` starts.
pub fn write_standalone_wav(command: Command, file: &File) -> Result<()> {
    let stop_tick = match &command {
        Command::Music(Some(song)) => ticks(song.seconds() + LOOP_OVERLAP_SECONDS),
        _ => 0,
    };
    let mut synth = Synth::new(SAMPLE_RATE);
    synth.apply(command);
    let samples = (0..).map_while(|tick| {
        if tick == stop_tick {
            synth.apply(Command::Music(None));
        }
        (!synth.is_silent()).then(|| render_tick(&mut synth))
    });
    write_samples(samples, file)
}

fn write_samples(ticks: impl Iterator<Item = TickSamples>, file: &File) -> Result<()> {
    let mut writer = WavWriter::new(BufWriter::with_capacity(1 << 16, file), SPEC)?;
    for frames in ticks {
        let mut samples = writer.get_i16_writer(2 * FRAMES_PER_TICK as u32);
        for sample in frames.as_flattened() {
            samples.write_sample((sample * f32::from(i16::MAX)).round() as i16);
        }
        samples.flush()?;
    }
    Ok(writer.finalize()?)
}
