//! Sheets of frames, and the files that they come from.

use std::io::Cursor;

use crate::{Color, Sprite};

const MAX_SIDE: u64 = 8192;
const MAX_PIXELS: u64 = 16 << 20;

/// One or more frames of equal size.
#[derive(Clone, Debug)]
pub struct Sheet {
    frames: Vec<Sprite>,
}

/// Why a file is not a sheet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SheetError {
    message: String,
    line: Option<usize>,
}

impl SheetError {
    /// The line of a grid that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None }
    }

    fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    fn unreadable(cause: png::DecodingError) -> Self {
        Self::new(format!("not a readable PNG image: {cause}"))
    }
}

impl Sheet {
    /// A sheet of these frames.
    ///
    /// # Panics
    /// If there are none, or their sizes differ.
    pub fn new(frames: Vec<Sprite>) -> Self {
        let size = |frame: &Sprite| (frame.width(), frame.height());
        let first = frames.first().map(size).expect("a sheet needs a frame");
        assert!(frames.iter().all(|frame| size(frame) == first), "frames must be the same size");
        Self { frames }
    }

    /// Reads a PNG image that holds `frames` frames side by side.
    ///
    /// A side over 8192 pixels, or an area over 4096×4096, is refused before any decoding.
    pub fn from_png(bytes: &[u8], frames: u32) -> Result<Self, SheetError> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(SheetError::unreadable)?.size();
        check_size(width.into(), height.into())?;
        if !width.is_multiple_of(frames) {
            let message = format!("a width of {width} pixels does not divide into {frames} frames");
            return Err(SheetError::new(message));
        }

        let mut reader = decoder.read_info().map_err(SheetError::unreadable)?;
        let samples = reader.output_color_type().0.samples();
        let mut data = vec![0; (width * height) as usize * samples];
        reader.next_frame(&mut data).map_err(SheetError::unreadable)?;
        let color = |x: u32, y: u32| match data[(y * width + x) as usize * samples..][..samples] {
            [grey, a] => Color::rgba(grey, grey, grey, a),
            [r, g, b, a] => Color::rgba(r, g, b, a),
            _ => unreachable!("the decoder adds alpha to every colour type"),
        };
        let each = width / frames;
        let frame = |index| Sprite::from_fn(each, height, |x, y| color(index * each + x, y));
        Ok(Self { frames: (0..frames).map(frame).collect() })
    }

    /// Reads one-bit frames drawn in text: `#` is white, `.` is clear, and blank lines part
    /// the frames. The limits are those of the same frames side by side in a PNG image.
    pub fn from_grid(text: &str) -> Result<Self, SheetError> {
        let mut frames: Vec<Sprite> = Vec::new();
        let mut rows: Vec<&str> = Vec::new();
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        for (line, number) in lines.chain([""]).zip(1..) {
            if !line.is_empty() {
                let width = frames.first().map(|frame| frame.width() as usize);
                let width = width.or(rows.first().map(|row| row.len()));
                rows.push(line);
                check_row(line, width)
                    .and(check_size(
                        line.len() as u64 * (frames.len() as u64 + 1),
                        rows.len() as u64,
                    ))
                    .map_err(|error| error.at(number))?;
            } else if !rows.is_empty() {
                let frame = grid_frame(&rows, frames.first());
                frames.push(frame.map_err(|error| error.at(number - rows.len()))?);
                rows.clear();
            }
        }
        if frames.is_empty() {
            return Err(SheetError::new("the grid is empty: draw it with `#` and `.`"));
        }
        Ok(Self { frames })
    }

    /// The frames, in order. There is always at least one.
    pub fn frames(&self) -> &[Sprite] {
        &self.frames
    }
}

fn check_size(width: u64, height: u64) -> Result<(), SheetError> {
    if width.max(height) <= MAX_SIDE && width * height <= MAX_PIXELS {
        return Ok(());
    }
    Err(SheetError::new(format!(
        "{width}×{height} pixels is too large: the limits are {MAX_SIDE} a side and {MAX_PIXELS} in all"
    )))
}

fn check_row(row: &str, expected_width: Option<usize>) -> Result<(), SheetError> {
    if let Some(stray) = row.chars().find(|c| !matches!(c, '#' | '.')) {
        return Err(SheetError::new(format!("a grid holds only `#` and `.`, not {stray:?}")));
    }
    match expected_width {
        Some(width) if width != row.len() => Err(SheetError::new(format!(
            "this row's width is {}, but the first row's is {width}",
            row.len()
        ))),
        _ => Ok(()),
    }
}

fn grid_frame(rows: &[&str], first: Option<&Sprite>) -> Result<Sprite, SheetError> {
    let (width, height) = (rows[0].len() as u32, rows.len() as u32);
    if let Some(expected) = first.map(Sprite::height).filter(|&expected| expected != height) {
        let message =
            format!("this frame's height is {height}, but the first frame's is {expected}");
        return Err(SheetError::new(message));
    }
    Ok(Sprite::from_fn(width, height, |x, y| match rows[y as usize].as_bytes()[x as usize] {
        b'#' => Color::WHITE,
        _ => Color::CLEAR,
    }))
}
