//! What is wrong with a sheet.

use std::fmt;

/// Why a sheet does not compile, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError {
    /// The dotted path of the value at fault, such as `patterns.verse.lead` or `layers.0.pitch`.
    pub key: String,
    /// The offending text within that value, as it was written.
    pub word: Option<String>,
    /// What is wrong.
    pub message: String,
}

impl CompileError {
    pub(crate) fn new(key: &str, message: impl Into<String>) -> Self {
        Self { key: key.to_owned(), word: None, message: message.into() }
    }

    /// An error in one word; `complaint` carries on from it, as in "is not a note".
    pub(crate) fn in_word(key: &str, word: &str, complaint: &str) -> Self {
        Self { word: Some(word.to_owned()), ..Self::new(key, format!("`{word}` {complaint}")) }
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.key, self.message)
    }
}

impl std::error::Error for CompileError {}
