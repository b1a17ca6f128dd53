//! A clip as a GIF, in which each frame holds only what has changed.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::Range;

use anyhow::Result;
use ferrocade_engine::TICKS_PER_SECOND;
use ferrocade_engine::canvas::Canvas;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rayon::prelude::*;

use super::clip::Clip;
use super::palette::{Palette, UNCHANGED};
use super::renderer::RendererPool;
use crate::progress::with_progress;

/// Browsers slow down any frame that is shorter than this many hundredths of a second.
const MIN_DELAY: u32 = 2;
/// A pixel is left alone until a channel has drifted by more than this since it was written.
/// Under a slowly scrolling sky, that is most of them.
const MAX_DRIFT: u8 = 3;

pub fn write_gif(clip: &Clip, size: [u32; 2], fps: u32, file: &File) -> Result<()> {
    let (mut renderers, [width, height]) = (RendererPool::new(size), size);
    let palette = Palette::from_clip(clip, size, &mut renderers);
    let mut encoder =
        Encoder::new(BufWriter::new(file), width as u16, height as u16, &palette.to_color_table())?;
    let mut differ = FrameDiffer::new(palette, width as usize, height as usize);
    encoder.set_repeat(Repeat::Infinite)?;

    let Range { start, end } = clip.ticks;
    let step = TICKS_PER_SECOND / fps;
    let ends: Vec<_> =
        (start..end).step_by(step as usize).map(|tick| (tick + step).min(end)).collect();
    let (mut cursor, mut clock) = (clip.create_cursor(), 0);
    for batch in with_progress("Drawing", ends.chunks(renderers.get_batch_size())) {
        let mut frames = Vec::new();
        for (tick, picture) in batch.iter().zip(renderers.render_batch(&mut cursor, batch)) {
            // Rounding the clock, rather than each delay, keeps the speed exact.
            let hundredths = ((tick - start) * 100 / TICKS_PER_SECOND).max(clock + MIN_DELAY);
            frames.push(Frame {
                delay: (hundredths - clock) as u16,
                ..differ.encode_changes(picture)
            });
            clock = hundredths;
        }
        frames.par_iter_mut().for_each(Frame::make_lzw_pre_encoded);
        frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
    }
    Ok(encoder.into_inner()?.flush()?)
}

/// The image that a decoder shows after the frames so far.
struct FrameDiffer {
    palette: Palette,
    width: usize,
    /// Each pixel's index, or `UNCHANGED` before the first frame.
    shown: Vec<u8>,
    /// The true colour that each pixel had when it was last quantised.
    source: Vec<u32>,
}

impl FrameDiffer {
    fn new(palette: Palette, width: usize, height: usize) -> Self {
        let area = width * height;
        // No picture has a clear pixel, so the first one differs from these everywhere.
        Self { palette, width, shown: vec![UNCHANGED; area], source: vec![0; area] }
    }

    /// The frame that brings the screen up to date with a picture.
    fn encode_changes(&mut self, picture: &Canvas) -> Frame<'static> {
        let mut changes = vec![UNCHANGED; self.shown.len()];
        for (y, changes) in changes.chunks_mut(self.width).enumerate() {
            let start = y * self.width;
            let known = self.source[start..].iter_mut().zip(&mut self.shown[start..]);
            for ((&pixel, change), (source, shown)) in
                picture.row(y as u32).iter().zip(changes).zip(known)
            {
                if pixel != *source && has_drifted(*source, pixel) {
                    let index = self.palette.find_index(pixel);
                    *change = if index == *shown { UNCHANGED } else { index };
                    (*source, *shown) = (pixel, index);
                }
            }
        }
        crop_to_changes(&changes, self.width)
    }
}

#[inline]
fn has_drifted(from: u32, to: u32) -> bool {
    let (from, to) = (from.to_le_bytes(), to.to_le_bytes());
    (0..4).any(|channel| from[channel].abs_diff(to[channel]) > MAX_DRIFT)
}

/// The smallest frame that holds every change. With none, it is one unchanged pixel.
fn crop_to_changes(changes: &[u8], width: usize) -> Frame<'static> {
    let is_changed = |index: &u8| *index != UNCHANGED;
    let rows = changes.chunks(width).enumerate().filter_map(|(y, row)| {
        Some([row.iter().position(is_changed)?, y, row.iter().rposition(is_changed)?, y])
    });
    let bounds = rows.reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]]);
    let [left, top, right, bottom] = bounds.unwrap_or_default();
    let rows: Vec<_> = (top..=bottom).map(|y| &changes[y * width..][left..=right]).collect();
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: rows.concat().into(),
        ..Frame::default()
    }
}
