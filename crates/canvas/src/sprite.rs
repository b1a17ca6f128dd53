//! Pictures that are drawn onto a canvas.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::Color;
use crate::pixels::LANES;
use crate::strips::Strips;
use crate::tiled_sprite::TiledSprite;

/// A sprite with a longer side than this is drawn along rows instead of down strips.
const SMALL_SIDE: u32 = 256;
/// So is a fully opaque one this wide, such as a backdrop's tile, whose rows are simply copied.
const TILE_WIDTH: u32 = 128;
/// A sprite with a side this long is probably scenery, which is seldom turned or scaled.
const SCENERY_SIDE: u32 = 512;

/// An immutable picture with alpha. Clones share their pixels.
#[derive(Clone)]
pub struct Sprite(pub(crate) Arc<Prepared>);

/// A sprite's pixels, and a map of them that lets drawing skip the clear ones.
pub(crate) struct Prepared {
    pub size: [u32; 2],
    pub plan: Plan,
    image: OnceLock<Image>,
}

impl Prepared {
    /// The pixels as plain rows. Scenery has none until it is turned or scaled.
    #[inline]
    pub fn image(&self) -> &Image {
        let [width, height] = self.size;
        self.image.get_or_init(|| Image::new(width, height, |x, y| self.pixel(x, y)))
    }

    /// A premultiplied pixel.
    fn pixel(&self, x: u32, y: u32) -> u32 {
        match &self.plan {
            _ if x >= self.size[0] || y >= self.size[1] => 0,
            Plan::Large(tiles) => tiles.pixel(x, y),
            Plan::Small(_) => self.image().pixels[self.image().index(x as usize, y as usize)],
        }
    }
}

pub(crate) enum Plan {
    /// As it is, and mirrored.
    Small([Strips; 2]),
    Large(TiledSprite),
}

/// Premultiplied rows inside a clear border, which gives sampling something to read beyond the
/// edges: one pixel all round, a second row below, and a vector's length at both ends.
pub(crate) struct Image {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u32>,
    /// How far from the middle the farthest pixel that shows is.
    pub radius: f32,
}

impl Image {
    pub fn new(width: u32, height: u32, pixel: impl Fn(u32, u32) -> u32) -> Self {
        let mut image = Self { width, height, pixels: Vec::new(), radius: 0.0 };
        image.pixels = vec![0; image.stride() * (height as usize + 3) + 2 * LANES];
        for y in 0..height {
            let start = image.index(0, y as usize);
            for (x, slot) in (0..width).zip(&mut image.pixels[start..]) {
                *slot = pixel(x, y);
            }
        }
        image.radius = image.farthest();
        image
    }

    fn farthest(&self) -> f32 {
        let from_middle = |at: usize, side: u32| at as f32 + 0.5 - side as f32 / 2.0;
        let ends = self.rows().enumerate().flat_map(|(y, row)| {
            let ends = [row.iter().position(|&px| px != 0), row.iter().rposition(|&px| px != 0)];
            ends.into_iter()
                .flatten()
                .map(move |x| (from_middle(x, self.width), from_middle(y, self.height)))
        });
        ends.map(|(x, y)| x * x + y * y).fold(0.0, f32::max).sqrt()
    }

    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.width as usize + 2
    }

    #[inline(always)]
    pub fn index(&self, x: usize, y: usize) -> usize {
        LANES + (y + 1) * self.stride() + x + 1
    }

    /// The pixels from the top-left corner of the border on.
    #[inline(always)]
    pub fn bordered(&self) -> &[u32] {
        &self.pixels[LANES..]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.height as usize).map(|y| &self.pixels[self.index(0, y)..][..self.width as usize])
    }
}

impl Sprite {
    /// A sprite from rows of red, green, blue and straight alpha bytes.
    ///
    /// # Panics
    /// If there are not exactly four bytes for each pixel.
    pub fn from_rgba(width: u32, height: u32, straight_rgba: &[u8]) -> Self {
        assert_eq!(straight_rgba.len() as u64, u64::from(width) * u64::from(height) * 4);
        let (pixels, _) = straight_rgba.as_chunks();
        Self::from_fn(width, height, |x, y| {
            let [r, g, b, a] = pixels[(y * width + x) as usize];
            Color { r, g, b, a }
        })
    }

    /// A sprite with the colour that `pixel` gives for each column and row.
    pub fn from_fn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> Color) -> Self {
        Self::prepare(Image::new(width, height, |x, y| pixel(x, y).premultiplied()))
    }

    pub(crate) fn prepare(image: Image) -> Self {
        let tile =
            image.width >= TILE_WIDTH && image.rows().flatten().all(|pixel| pixel >> 24 == 255);
        let plan = if image.width.max(image.height) <= SMALL_SIDE && !tile {
            Plan::Small([false, true].map(|mirror| Strips::new(&image, mirror)))
        } else {
            Plan::Large(TiledSprite::new(&image))
        };
        let size = [image.width, image.height];
        let image =
            if size[0].max(size[1]) < SCENERY_SIDE { image.into() } else { OnceLock::new() };
        Self(Arc::new(Prepared { size, plan, image }))
    }

    /// The width in pixels.
    #[inline]
    pub fn width(&self) -> u32 {
        self.0.size[0]
    }

    /// The height in pixels.
    #[inline]
    pub fn height(&self) -> u32 {
        self.0.size[1]
    }

    /// The colour of a pixel, or [`Color::CLEAR`] outside the sprite. Faint pixels come back less
    /// precise than they went in, since they are stored premultiplied.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        Color::from_premultiplied(self.0.pixel(x, y))
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sprite({}×{})", self.width(), self.height())
    }
}
