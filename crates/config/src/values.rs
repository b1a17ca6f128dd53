//! The small types that mode files are written in.

use glam::Vec2;
use serde::{Deserialize, Serialize, Serializer};

/// Gives a type a schema that is written out wherever the type is used, so that a field's own
/// limits apply to it.
#[macro_export]
macro_rules! inline_schema {
    ($type:ty, $schema:tt) => {
        impl $crate::schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }
            fn schema_name() -> ::std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }
            fn json_schema(_: &mut $crate::schemars::SchemaGenerator) -> $crate::schemars::Schema {
                $crate::schemars::json_schema!($schema)
            }
        }
    };
}

/// Lets a wrapper be used as what it wraps.
#[macro_export]
macro_rules! impl_newtype {
    ($wrapper:ty, $inner:ty) => {
        impl ::std::ops::Deref for $wrapper {
            type Target = $inner;
            #[inline]
            fn deref(&self) -> &$inner {
                &self.0
            }
        }
        impl From<$wrapper> for $inner {
            #[inline]
            fn from(wrapper: $wrapper) -> Self {
                wrapper.0
            }
        }
    };
}

/// A position or a velocity: `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point(pub Vec2);
impl_newtype!(Point, Vec2);
inline_schema!(Point, {
    "type": "array", "format": "point", "items": { "type": "number" },
    "minItems": 2, "maxItems": 2, "examples": [[40, 276]],
});

/// A width and a height, each from 1 to 4096: `[w, h]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Size(pub Vec2);
impl_newtype!(Size, Vec2);
inline_schema!(Size, {
    "type": "array", "format": "size", "items": { "type": "number", "minimum": 1, "maximum": 4096 },
    "minItems": 2, "maxItems": 2, "examples": [[64, 48]],
});

/// One number, or `[low, high]` for a random number in between. A field's
/// `#[schemars(range(..))]` limits both ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Range<T> {
    /// The lower end.
    pub low: T,
    /// The upper end, never below the lower.
    pub high: T,
}
inline_schema!(Range<f32>, { "type": ["number", "array"], "format": "range", "items": { "type": "number" } });
inline_schema!(Range<u32>, { "type": ["integer", "array"], "format": "range", "items": { "type": "integer" }, "minimum": 0 });

impl<T: Copy> Range<T> {
    /// The range that holds one value.
    pub const fn exactly(value: T) -> Self {
        Self { low: value, high: value }
    }
}

/// As a mode file writes it, so that a schema can give it as a key's default.
impl<T: Serialize> Serialize for Range<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.low, &self.high).serialize(serializer)
    }
}
