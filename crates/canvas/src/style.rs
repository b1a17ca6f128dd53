//! The options of a drawing call.

use crate::Color;

/// How new pixels meet those already there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    /// Cover them, as far as alpha says.
    #[default]
    Over,
    /// Add light to them, up to white.
    Add,
}

/// A colour and a way to blend it. For sprites, the colour is the tint and alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// The colour.
    pub color: Color,
    /// How it meets the canvas.
    pub blend: Blend,
}

impl Paint {
    /// Paint that covers.
    pub const fn over(color: Color) -> Self {
        Self { color, blend: Blend::Over }
    }

    /// Paint that adds light.
    pub const fn add(color: Color) -> Self {
        Self { color, blend: Blend::Add }
    }
}

impl Default for Paint {
    #[inline]
    fn default() -> Self {
        Self::over(Color::WHITE)
    }
}

impl From<Color> for Paint {
    #[inline]
    fn from(color: Color) -> Self {
        Self::over(color)
    }
}

/// How a sprite is drawn. The default draws it as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Tint, alpha and blending.
    pub paint: Paint,
    /// Swaps left and right, before any rotation.
    pub mirror: bool,
}

impl From<Paint> for Style {
    #[inline]
    fn from(paint: Paint) -> Self {
        Self { paint, mirror: false }
    }
}

impl From<Color> for Style {
    #[inline]
    fn from(color: Color) -> Self {
        Paint::over(color).into()
    }
}

/// Scaling and then rotation, about a sprite's centre. The default changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Radians, clockwise.
    pub angle: f32,
    /// Stretches the width. A negative scale flips.
    pub scale_x: f32,
    /// Stretches the height. A negative scale flips.
    pub scale_y: f32,
    /// Blends the four nearest pixels, instead of taking the nearest one.
    pub smooth: bool,
}

impl Default for Transform {
    #[inline]
    fn default() -> Self {
        Self { angle: 0.0, scale_x: 1.0, scale_y: 1.0, smooth: false }
    }
}

/// How a whole canvas is resized.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// Each pixel copies the one under its centre.
    Nearest,
    /// Each pixel averages what it covers. Enlarged pixels stay crisp and equally wide, and
    /// shrunk detail does not shimmer.
    Smooth,
}
