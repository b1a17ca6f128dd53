//! The address of a value in a document.

use std::fmt::{self, Display};

/// The table keys and list indices that lead from a document's root to one value.
///
/// Build one with [`key_path!`](crate::key_path), which keeps a user's name as one segment even if
/// it has dots. A string converts by splitting at dots, which suits literals like `"ship.start"`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyPath(pub(crate) Vec<String>);

/// Makes a [`KeyPath`] of keys and indices: `key_path!["foes", name, "guns", index]`.
#[macro_export]
macro_rules! key_path {
    ($($segment:expr),+ $(,)?) => {
        $crate::KeyPath::default()$(.join(&$segment))+
    };
}

impl KeyPath {
    /// The path of this value's key or index `segment`.
    pub fn join(&self, segment: impl Display) -> Self {
        Self(self.0.iter().cloned().chain([segment.to_string()]).collect())
    }
}

impl From<&str> for KeyPath {
    fn from(dotted: &str) -> Self {
        Self(dotted.split('.').map(String::from).collect())
    }
}

impl From<&KeyPath> for KeyPath {
    fn from(path: &KeyPath) -> Self {
        path.clone()
    }
}

impl Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.join("."))
    }
}
