//! Small types that many keys share, and their defaults.

use std::ops::Deref;
use std::sync::Arc;

use ferrocade_engine::{Id, Look, Range, Vec2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Difficulty;

/// One of the four directions on the screen.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Way {
    #[default]
    Up,
    Right,
    Down,
    Left,
}

impl Way {
    pub fn vector(self) -> Vec2 {
        [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][self as usize]
    }
}

/// A [`Look`] that can turn.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Figure {
    #[serde(flatten)]
    pub look: Look,
    /// The way that the picture points as it was drawn. With this, it is turned to point the way
    /// that the thing does.
    #[schemars(extend("x-cosmetic-since" = 1))]
    pub nose: Option<Way>,
    /// Spins the picture, in degrees a second.
    #[schemars(range(min = -3600, max = 3600))]
    #[schemars(extend("x-cosmetic-since" = 1))]
    pub spin: f32,
}

/// One item, or a list of them. A clone shares the items.
#[derive(Deserialize, JsonSchema)]
#[serde(from = "Written<T>")]
#[schemars(inline)]
pub(crate) struct List<T>(Arc<[T]>);

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
enum Written<T> {
    Many(#[schemars(length(max = 64))] Vec<T>),
    One(T),
}

impl<T> From<Written<T>> for List<T> {
    fn from(written: Written<T>) -> Self {
        match written {
            Written::Many(items) => Self(items.into()),
            Written::One(item) => Self(Arc::new([item])),
        }
    }
}

impl<T: Clone> List<T> {
    pub fn to_mut(&mut self) -> &mut [T] {
        Arc::make_mut(&mut self.0)
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T> Deref for List<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl List<Id<Difficulty>> {
    /// Whether something marked `only` these difficulties is in play at this one.
    pub fn admits(&self, difficulty: Id<Difficulty>) -> bool {
        self.is_empty() || self.contains(&difficulty)
    }
}

pub(super) fn number<const N: u16>() -> f32 {
    N.into()
}

pub(super) fn whole<const N: u32>() -> u32 {
    N
}

pub(super) fn exactly<const N: u16>() -> Range<f32> {
    Range::exactly(N.into())
}

pub(super) fn once() -> Range<u32> {
    Range::exactly(1)
}
