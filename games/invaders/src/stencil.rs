//! One-bit shapes that are part of the rules: shields, and the holes made in them.

use ferrocade_engine::{KeyPath, Loader, Vec2, vec2};
use schemars::JsonSchema;
use serde::Deserialize;

/// The most pixels on each side. A row fits a `u32`, whose lowest bit is the leftmost pixel.
pub(crate) const SIDE: usize = 32;

/// A shape, as up to 32 rows of up to 32 pixels: `#` for solid and `.` for empty.
#[derive(Deserialize, JsonSchema)]
#[serde(from = "Vec<String>")]
#[schemars(with = "Vec<String>")]
pub(crate) struct Stencil {
    pub rows: [u32; SIDE],
    pub size: Vec2,
    /// Kept so that an error can be reported at its row.
    lines: Vec<String>,
}

impl From<Vec<String>> for Stencil {
    fn from(lines: Vec<String>) -> Self {
        let mut rows = [0; SIDE];
        for (row, line) in rows.iter_mut().zip(&lines) {
            *row =
                (0..SIDE).zip(line.bytes()).map(|(x, pixel)| u32::from(pixel == b'#') << x).sum();
        }
        let size = vec2(lines.first().map_or(0, String::len) as f32, lines.len() as f32);
        Self { rows, size, lines }
    }
}

impl Stencil {
    pub fn check(&self, key: &KeyPath, loader: &mut Loader) {
        let flaw = self.lines.iter().enumerate().find_map(|(index, line)| {
            if line.contains(|pixel| !matches!(pixel, '#' | '.')) {
                Some((index, "a shape holds only `#` and `.`"))
            } else if line.len() != self.lines[0].len() {
                Some((index, "every row must be as long as the first"))
            } else {
                (index >= SIDE || line.len() > SIDE)
                    .then_some((index, "a shape can be at most 32 pixels on each side"))
            }
        });
        match flaw {
            Some((index, message)) => loader.refuse(key.join(index), message),
            None => loader.require(self.rows != [0; SIDE], key, "a shape needs at least one `#`"),
        }
    }
}
