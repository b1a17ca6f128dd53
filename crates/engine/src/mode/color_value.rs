//! A colour, as mode files write it.

use ferrocade_config::{impl_newtype, inline_schema};
use serde::Deserialize;

use crate::{Color, Paint};

/// A colour: `"#rrggbb"` or `[r, g, b]`, either with an optional alpha. White by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "[u8; 4]")]
pub struct ColorValue(pub Color);
impl_newtype!(ColorValue, Color);
inline_schema!(ColorValue, {
    "type": ["string", "array"], "format": "color", "examples": ["#ff8800"], "x-cosmetic": true,
});

impl Default for ColorValue {
    fn default() -> Self {
        Self(Color::WHITE)
    }
}

impl From<[u8; 4]> for ColorValue {
    fn from([r, g, b, a]: [u8; 4]) -> Self {
        Self(Color::rgba(r, g, b, a))
    }
}

impl From<ColorValue> for Paint {
    fn from(value: ColorValue) -> Self {
        value.0.into()
    }
}
