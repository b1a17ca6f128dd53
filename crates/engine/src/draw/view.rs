//! What a run is drawn on, and how.

use ferrocade_canvas::{Canvas, DrawList, Fonts};

use crate::{Run, TICKS_PER_SECOND};

/// A render target: a canvas with its fonts. Keep one from frame to frame, and drawing does not allocate.
pub struct Screen {
    /// The pixels.
    pub canvas: Canvas,
    /// The glyphs drawn so far.
    pub fonts: Fonts,
    /// The frame being recorded.
    pub(super) list: DrawList,
    pub(super) text_buffer: String,
}

impl Default for Screen {
    fn default() -> Self {
        let (fonts, list, text_buffer) = Default::default();
        Self { canvas: Canvas::new(1, 1), fonts, list, text_buffer }
    }
}

/// The player's choices about what is easy on the eyes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccessibilityOptions {
    /// Whether big events shake the field.
    pub shake: bool,
    /// Whether big events may flash the whole field.
    pub flashes: bool,
    /// Darkens the backdrop.
    pub dim_backdrop: bool,
    /// Marks foes' bullets in black and white.
    pub contrast_bullets: bool,
}

impl Default for AccessibilityOptions {
    fn default() -> Self {
        Self { shake: true, flashes: true, dim_backdrop: false, contrast_bullets: false }
    }
}

/// All that a picture depends on besides the run.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The interpolation fraction: how far from the previous tick's positions (0) to the present ones (1)
    /// to draw things.
    pub blend: f32,
    /// The best score before this run, if that is more than the mode's placeholders have.
    pub best: u64,
    /// Frames shown in the last second.
    pub fps: u32,
    /// The player's choices.
    pub accessibility: AccessibilityOptions,
    /// Outlines every body.
    pub hitboxes: bool,
    /// Writes the result over a game that has ended.
    pub banner: bool,
    /// Earlier runs of the same mode and seed, at the same tick, best first.
    pub ghosts: &'a [Run],
}

impl Default for View<'_> {
    fn default() -> Self {
        Self {
            blend: 1.0,
            best: 0,
            fps: TICKS_PER_SECOND,
            accessibility: AccessibilityOptions::default(),
            hitboxes: false,
            banner: true,
            ghosts: &[],
        }
    }
}
