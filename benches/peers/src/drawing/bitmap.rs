//! Plain `0xAARRGGBB` memory, for the peers to draw from and on.

use ferrocade_canvas::{Canvas, Color, Sprite};

/// What every target starts as.
pub const BACKGROUND: Color = Color::rgb(16, 20, 40);

pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// In pixels.
    pub stride: u32,
    pixels: Vec<u32>,
    /// Where the first row starts: on a cache line, as the canvas's does.
    origin: usize,
}

impl Bitmap {
    /// `padded` adds a cache line to each row, which keeps the stride off a power of two.
    pub fn new([width, height]: [u32; 2], padded: bool, color: impl Fn(u32, u32) -> Color) -> Self {
        let stride = width + if padded { 16 } else { 0 };
        let mut pixels = vec![0; (stride * height) as usize + 16];
        let origin = pixels.as_ptr().align_offset(64);
        for (x, y) in points([width, height]) {
            let Color { r, g, b, a } = color(x, y);
            pixels[origin + (y * stride + x) as usize] = u32::from_be_bytes([a, r, g, b]);
        }
        Self { width, height, stride, pixels, origin }
    }

    pub fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    pub fn color(&self, x: u32, y: u32) -> Color {
        let [a, r, g, b] = self.pixels[self.origin + (y * self.stride + x) as usize].to_be_bytes();
        Color { r, g, b, a }
    }

    /// The first pixel. It stays where it is when the bitmap moves.
    pub fn address(&mut self) -> *mut u32 {
        self.pixels.as_mut_ptr().wrapping_add(self.origin)
    }

    /// Width, height and the bytes from one row to the next, as C wants them.
    pub fn layout(&self) -> [i32; 3] {
        [self.width, self.height, self.stride * 4].map(|n| n as i32)
    }

    pub fn is_opaque(&self) -> bool {
        points(self.size()).all(|(x, y)| self.color(x, y).a == 255)
    }

    pub fn copy(&self) -> Self {
        Self::new(self.size(), false, |x, y| self.color(x, y))
    }

    pub fn to_sprite(&self) -> Sprite {
        Sprite::from_fn(self.width, self.height, |x, y| self.color(x, y))
    }

    /// Ignores alpha, which some peers leave undefined.
    pub fn to_canvas(&self) -> Canvas {
        let solid =
            Sprite::from_fn(self.width, self.height, |x, y| self.color(x, y).with_alpha(255));
        let mut canvas = Canvas::new(self.width, self.height);
        canvas.sprite(&solid, 0, 0, Color::WHITE);
        canvas
    }

    /// How far this is from `expected`: 0 if it is the same, and 1 if it is as far off as drawing
    /// nothing would be.
    pub fn error(&self, expected: &Self) -> f64 {
        let distance = |a: Color, b: Color| {
            f64::from(a.r.abs_diff(b.r))
                + f64::from(a.g.abs_diff(b.g))
                + f64::from(a.b.abs_diff(b.b))
        };
        let (mut wrong, mut drawn) = (0.0, 0.0);
        for (x, y) in points(self.size()) {
            wrong += distance(expected.color(x, y), self.color(x, y));
            drawn += distance(expected.color(x, y), BACKGROUND);
        }
        wrong / f64::max(drawn, 1.0)
    }
}

fn points([width, height]: [u32; 2]) -> impl Iterator<Item = (u32, u32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}
