//! Colours, and their packed form.

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible and 255 is solid.
    pub a: u8,
}

impl Color {
    /// Solid white, which as a tint changes nothing.
    pub const WHITE: Self = Self::rgb(255, 255, 255);
    /// Solid black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// No colour at all.
    pub const CLEAR: Self = Self::rgba(0, 0, 0, 0);

    /// A solid colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::rgba(r, g, b, 255)
    }

    /// A colour with an opacity.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// The same colour with another opacity.
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// The same colour with its opacity scaled by `strength`, clamped to 0 to 1.
    #[inline]
    pub fn faded(self, strength: f32) -> Self {
        self.with_alpha((f32::from(self.a) * strength.clamp(0.0, 1.0) + 0.5) as u8)
    }

    /// The colour a fraction `t` of the way to `other`, clamped to 0 to 1.
    #[inline]
    pub fn mix(self, other: Self, t: f32) -> Self {
        let t = if t > 0.0 { t.min(1.0) } else { 0.0 };
        self.zip(other, |from, to| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * t + 0.5) as u8
        })
    }

    /// The product of two colours, channel by channel, alpha too.
    #[inline]
    pub fn times(self, other: Self) -> Self {
        self.zip(other, product)
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u8, u8) -> u8) -> Self {
        Self {
            r: join(self.r, other.r),
            g: join(self.g, other.g),
            b: join(self.b, other.b),
            a: join(self.a, other.a),
        }
    }

    /// As a pixel, with the colour already scaled by its alpha.
    #[inline]
    pub(crate) fn premultiplied(self) -> u32 {
        let Self { r, g, b, a } = self;
        u32::from_le_bytes(in_pixel_order([product(r, a), product(g, a), product(b, a), a]))
    }

    pub(crate) fn from_premultiplied(pixel: u32) -> Self {
        let [r, g, b, a] = channels(pixel);
        let alpha = u32::from(a).max(1);
        let straight = |channel| ((u32::from(channel) * 255 + alpha / 2) / alpha) as u8;
        Self::rgba(straight(r), straight(g), straight(b), a)
    }
}

/// A pixel's red, green, blue and alpha.
#[inline]
pub(crate) fn channels(pixel: u32) -> [u8; 4] {
    in_pixel_order(pixel.to_le_bytes())
}

/// Browsers want red first and windows want blue first. Obliging them saves a copy of each frame.
#[inline]
fn in_pixel_order([r, g, b, a]: [u8; 4]) -> [u8; 4] {
    if cfg!(target_family = "wasm") { [r, g, b, a] } else { [b, g, r, a] }
}

/// `a * b / 255`, rounded to the nearest.
#[inline]
fn product(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}
