//! Reads a TOML file that refers to no other.

use schemars::{JsonSchema, schema_for};
use serde::de::DeserializeOwned;

use crate::{Diagnostic, Diagnostics, File, Node, Shape, SourceMap, check_document};

/// An error in a value that its schema accepts.
pub struct ValueError {
    /// The value's keys and indices, joined by dots.
    pub key: String,
    /// The part of the value's text that is at fault, if not all of it.
    pub word: Option<String>,
    /// What is wrong.
    pub message: String,
}

/// Reads `file`, checking it against the schema of `T`.
pub fn read_toml<T: DeserializeOwned + JsonSchema>(file: &File) -> Result<T, Diagnostics> {
    read_and_compile(file, Ok)
}

/// The keys at the top of a TOML file, which show what kind of file it is.
pub fn top_keys(file: &File) -> Result<Vec<String>, Diagnostics> {
    let root = Node::parse(&file.name, &file.bytes)?;
    Ok(root.fields().into_iter().flatten().map(|(_, field)| field.key.clone()).collect())
}

/// Reads `file` as an `S`, and passes that to `compile`, whose error is given its span.
pub fn read_and_compile<S: DeserializeOwned + JsonSchema, T>(
    file: &File,
    compile: impl FnOnce(S) -> Result<T, ValueError>,
) -> Result<T, Diagnostics> {
    let (root, schema) = (Node::parse(&file.name, &file.bytes)?, schema_for!(S));
    let checked = check_document(&root, Shape::of(&schema), None)?;
    let value = S::deserialize(&checked).map_err(|error| Diagnostic::new(&file.name, error))?;
    compile(value).map_err(|ValueError { key, word, message }| {
        let source_map = SourceMap::new(root);
        let path = source_map.parse_path(&key);
        match source_map.find_span(&path).zip(word) {
            Some((span, word)) => span.narrow_to(&word).error(message).into(),
            None => source_map.report_at(&path, Shape::of(&schema), message).into(),
        }
    })
}
