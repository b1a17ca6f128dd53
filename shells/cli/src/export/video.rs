//! A clip as a video with sound, encoded by ffmpeg.
//!
//! ffmpeg is given only temporary files, by absolute `file:` URLs, so it cannot take a user's file
//! name for an option or a protocol.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ferrocade_disk::AtomicFile;
use ferrocade_engine::TICKS_PER_SECOND;
use ferrocade_engine::canvas::Canvas;
use tempfile::NamedTempFile;

use super::clip::Clip;
use super::renderer::Renderer;
use super::wav::write_wav;
use crate::interrupt::{ChildGuard, create_temporary};
use crate::progress::with_progress;

/// Converts with the colours that players assume, and says so in the file. The tags are set on
/// the frames, since from ffmpeg 7.1 those override `-color_primaries` and `-color_trc`.
const COLOR_OPTIONS: &str = "-vf scale=out_color_matrix=bt709,format=yuv420p,\
    setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Container {
    Mp4,
    WebM,
}

impl Container {
    fn get_options(self) -> &'static str {
        match self {
            Self::Mp4 => {
                "-c:v libx264 -preset veryfast -crf 18 -c:a aac -b:a 192k -movflags +faststart -f mp4"
            }
            Self::WebM => {
                "-c:v libvpx-vp9 -deadline realtime -cpu-used 7 -row-mt 1 -crf 28 -b:v 0 \
                -c:a libopus -b:a 128k -f webm"
            }
        }
    }
}

pub fn write_video(
    clip: &Clip,
    size: [u32; 2],
    container: Container,
    output: &AtomicFile,
) -> Result<()> {
    let (_guard, sound) = create_temporary(NamedTempFile::new, NamedTempFile::path)
        .context("cannot create a temporary file")?;
    write_wav(clip, sound.as_file())?;
    let mut log = tempfile::tempfile()?;
    let (ffmpeg, stdin) =
        spawn_ffmpeg(size, container, sound.path(), output.get_temporary_path(), &log)?;
    let write_result = write_frames(clip, size, stdin);
    let status = ffmpeg.wait()?;
    if !status.success() || write_result.is_err() {
        log.rewind()?;
        let log = io::read_to_string(log).unwrap_or_default();
        bail!("ffmpeg failed ({status}): {}", log.lines().collect::<Vec<_>>().join("; "));
    }
    ensure!(output.as_file().metadata()?.len() > 0, "ffmpeg wrote no video");
    Ok(())
}

fn spawn_ffmpeg(
    [width, height]: [u32; 2],
    container: Container,
    sound_path: &Path,
    output_path: &Path,
    log: &File,
) -> Result<(ChildGuard, ChildStdin)> {
    let to_url = |path: &Path| OsString::from_iter(["file:".as_ref(), path.as_os_str()]);
    let input_options = format!(
        "-y -loglevel error -f rawvideo -pixel_format bgr0 -video_size {width}x{height} \
        -framerate {TICKS_PER_SECOND} -i pipe:0 -f wav -i"
    );
    let mut command = Command::new("ffmpeg");
    command
        .args(input_options.split_whitespace())
        .arg(to_url(sound_path))
        .args(COLOR_OPTIONS.split_whitespace())
        .args(container.get_options().split_whitespace())
        .arg(to_url(output_path))
        .stdout(Stdio::null())
        .stderr(log.try_clone()?);
    ChildGuard::spawn(&mut command).map_err(|error| match error.kind() {
        ErrorKind::NotFound => anyhow!(
            "video needs ffmpeg, which is not installed or not on the PATH; \
            .gif, .png and .wav work without it"
        ),
        _ => anyhow!("cannot start ffmpeg: {error}"),
    })
}

fn write_frames(clip: &Clip, [width, height]: [u32; 2], mut pipe: impl Write) -> io::Result<()> {
    let (mut cursor, mut renderer) = (clip.create_cursor(), Renderer::default());
    let (mut frame, mut pixels) = (Canvas::new(width, height), Vec::new());
    for tick in with_progress("Encoding", clip.ticks.clone()) {
        renderer.render(cursor.advance_to(tick + 1), &mut frame);
        pixels.clear();
        for y in 0..height {
            pixels.extend(frame.row(y).iter().map(|pixel| pixel.to_le_bytes()));
        }
        pipe.write_all(pixels.as_flattened())?;
    }
    Ok(())
}
