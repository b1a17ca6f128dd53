//! Things that a mode file names, such as `[foes.scout]`, and references to them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

pub(crate) const MAX_ENTRIES: usize = 10_000;

/// A kind of thing that is listed by name in one top-level table of the mode file.
pub trait Named {
    /// That table's key.
    const TABLE: &'static str;
}

/// An entry of a [`Table`]. The mode file gives its name, and the loader checks that it exists.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id<T> {
    index: u16,
    #[serde(skip)]
    of: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    /// The entry's index in its table.
    pub fn index(self) -> u16 {
        self.index
    }

    /// The entry at this index in its table.
    pub fn from_index(index: u16) -> Self {
        Self { index, of: PhantomData }
    }
}

// Derived versions of these would ask the same of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<T> Eq for Id<T> {}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.index)
    }
}

impl<T: Named> JsonSchema for Id<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("name in {}", T::TABLE).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "format": "name", "x-table": T::TABLE })
    }
}

/// An ordered map: named entries, in the order that they were written. Their order and names are
/// part of the [fingerprint](crate::compute_fingerprint), unless the key's schema says otherwise.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Table<T>(IndexMap<String, T>);

impl<T> Table<T> {
    /// The name that the mode file gives an entry.
    pub fn name(&self, id: Id<T>) -> &str {
        self.0.get_index(id.index.into()).map_or("", |(name, _)| name)
    }

    /// The entry with this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<Id<T>> {
        let name = name.to_lowercase();
        self.iter().find(|(_, known, _)| known.to_lowercase() == name).map(|(id, ..)| id)
    }

    /// Every entry, with its id and name.
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &str, &T)> {
        (0..=u16::MAX)
            .zip(&self.0)
            .map(|(index, (name, entry))| (Id::from_index(index), name.as_str(), entry))
    }

    /// Every entry, for a game to finish while it prepares its rules.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&str, &mut T)> {
        self.0.iter_mut().map(|(name, entry)| (name.as_str(), entry))
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(IndexMap::new())
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;
    fn index(&self, id: Id<T>) -> &T {
        &self.0[usize::from(id.index)]
    }
}

impl<T: JsonSchema> JsonSchema for Table<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("table of {}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        BTreeMap::<String, T>::json_schema(generator)
    }
}
