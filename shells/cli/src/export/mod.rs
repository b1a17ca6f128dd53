//! A range of a replay, as a file that other programs play.

mod clip;
mod gif;
mod mixer;
mod palette;
mod renderer;
mod video;
mod wav;

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use ferrocade_disk::AtomicFile;
use ferrocade_engine::canvas::Canvas;

pub use self::clip::Clip;
use self::renderer::Renderer;
use self::video::Container;
pub use self::wav::{MAX_SOUND_HOURS, write_standalone_wav};
use crate::errors::UsageError;
use crate::output::FileKind;
use crate::target::has_extension;

/// By default, a GIF fits in a square of this side.
const GIF_SIDE: u32 = 640;
/// By default, a small field's video is enlarged to fit this height, or players would blur it.
const VIDEO_HEIGHT: u32 = 1080;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Gif { fps: u32 },
    Png,
    Wav,
    Video(Container),
}

impl Format {
    /// The format that `path`'s extension selects.
    pub fn from_path(path: &Path, gif_fps: u32) -> Result<Self, UsageError> {
        let (mp4, webm) = (Self::Video(Container::Mp4), Self::Video(Container::WebM));
        [Self::Gif { fps: gif_fps }, Self::Png, Self::Wav, mp4, webm]
            .into_iter()
            .find(|format| has_extension(path, format.get_file_kind().extension))
            .ok_or_else(|| {
                UsageError::new("the output's name must end in .gif, .png, .wav, .mp4 or .webm")
            })
    }

    pub fn get_file_kind(self) -> FileKind {
        match self {
            Self::Gif { .. } => FileKind::GIF,
            Self::Png => FileKind::PNG,
            Self::Wav => FileKind::WAV,
            Self::Video(Container::Mp4) => FileKind::MP4,
            Self::Video(Container::WebM) => FileKind::WEBM,
        }
    }

    pub fn has_sound(self) -> bool {
        matches!(self, Self::Wav | Self::Video(_))
    }

    /// The output's width and height, for a field's. Integer scale factors keep pixel art even.
    pub fn get_frame_size(
        self,
        [field_width, field_height]: [u32; 2],
        width: Option<u32>,
    ) -> [u32; 2] {
        let longest = field_width.max(field_height);
        let width = width.unwrap_or(match self {
            Self::Gif { .. } if longest > GIF_SIDE => field_width * GIF_SIDE / longest,
            Self::Gif { .. } => field_width * (GIF_SIDE / longest),
            Self::Video(_) => field_width * (VIDEO_HEIGHT / longest).max(1),
            Self::Png | Self::Wav => field_width,
        });
        // Video stores colour at half size, so its sides are even.
        let unit = if matches!(self, Self::Video(_)) { 2 } else { 1 };
        [width, (field_height * width + field_width / 2) / field_width]
            .map(|side| side.max(1).next_multiple_of(unit))
    }

    /// Streams `clip` to `output`, with frames of this `size`.
    pub fn write_clip(self, clip: &Clip, size: [u32; 2], output: &AtomicFile) -> Result<()> {
        match self {
            Self::Gif { fps } => gif::write_gif(clip, size, fps, output.as_file()),
            Self::Png => {
                let mut frame = Canvas::new(size[0], size[1]);
                Renderer::default().render(&clip.start, &mut frame);
                Ok(output.as_file().write_all(&frame.to_png())?)
            }
            Self::Wav => wav::write_wav(clip, output.as_file()),
            Self::Video(container) => video::write_video(clip, size, container, output),
        }
    }
}
