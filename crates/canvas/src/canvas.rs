//! The picture that everything is drawn on.

use std::fmt;

use crate::area::Bounds;
use crate::bands::Bins;
use crate::color::channels;
use crate::pixels::Cell;
use crate::scaler::Scaler;
use crate::scanline::Scanline;
use crate::surface::Surface;
use crate::{Area, Color, SimdLevel};

/// An opaque picture to draw on, in `0xFFRRGGBB` pixels; on wasm, in a browser's `0xFFBBGGRR`.
#[derive(Clone)]
pub struct Canvas {
    width: u32,
    height: u32,
    pub(crate) surface: Surface,
    // Working memory, kept so that steady drawing allocates nothing.
    pub(crate) bins: Bins,
    pub(crate) depths: Vec<Cell>,
    pub(crate) scanline: Scanline,
    pub(crate) scaler: Scaler,
}

impl Canvas {
    /// A black canvas.
    pub fn new(width: u32, height: u32) -> Self {
        let mut surface = Surface::new();
        surface.reset(width as usize, height as usize);
        let (bins, depths, scanline, scaler) = Default::default();
        let mut canvas = Self { width, height, surface, bins, depths, scanline, scaler };
        canvas.set_clip(None);
        canvas
    }

    /// Removes the clip and changes the size, without allocating if the canvas was ever as large.
    /// A new size leaves it black.
    pub fn resize(&mut self, width: u32, height: u32) {
        if (width, height) != (self.width, self.height) {
            (self.width, self.height) = (width, height);
            self.surface.reset(width as usize, height as usize);
        }
        self.set_clip(None);
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The distance from one row of [`pixels`](Self::pixels) to the next, in pixels.
    pub fn stride(&self) -> usize {
        self.surface.stride()
    }

    /// Every row, each padded with black to the [`stride`](Self::stride).
    pub fn pixels(&self) -> &[u32] {
        &self.surface.rest(0)[..self.stride() * self.height as usize]
    }

    /// One row, without its padding.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn row(&self, y: u32) -> &[u32] {
        &self.pixels()[y as usize * self.stride()..][..self.width as usize]
    }

    /// The colour of one pixel.
    ///
    /// # Panics
    /// If there is no such pixel.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        let [r, g, b, a] = channels(self.row(y)[x as usize]);
        Color { r, g, b, a }
    }

    /// Confines all later drawing to an area, or with `None` frees it.
    pub fn set_clip(&mut self, clip: Option<Area>) {
        let whole = Bounds::sized(0, 0, self.width.into(), self.height.into());
        self.surface.clip = whole.within(clip.map_or(whole, Bounds::from)).unwrap_or_default();
    }

    /// Draws with these instructions from now on, instead of the fastest. Only speed changes.
    pub fn set_simd_level(&mut self, level: SimdLevel) {
        self.surface.level = level.level;
    }

    /// The picture as a PNG file. That format has no empty pictures, so an empty canvas gives
    /// one black pixel.
    pub fn to_png(&self) -> Vec<u8> {
        if self.width == 0 || self.height == 0 {
            return Self::new(1, 1).to_png();
        }
        let pixels = (0..self.height).flat_map(|y| self.row(y));
        let rgb: Vec<_> =
            pixels.map(|&pixel| channels(pixel)).map(|[r, g, b, _]| [r, g, b]).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(rgb.as_flattened()))
            .expect("writing to memory cannot fail");
        file
    }
}

impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Canvas({}×{})", self.width, self.height)
    }
}
