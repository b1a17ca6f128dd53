//! Reads configuration files that people write: TOML with includes, validated against a JSON
//! Schema, with every error at its line. It knows no game, and does no I/O of its own.
//!
//! | Step | Is |
//! | --- | --- |
//! | [`FileResolver`] | Finds the files of a [`Bundle`] by name, within limits. |
//! | [`read_with_includes`] | Parses and merges them into one [`Node`] tree, with spans. |
//! | [`check_document`] | Validates the tree, and makes data that serde is sure to accept. |
//! | [`SourceMap`] | Leads from a [`KeyPath`] back to a file and span. |
//! | [`compute_fingerprint`] | Hashes the values that affect behaviour. |

mod bundle;
mod checker;
mod diagnostic;
mod document;
mod file_kind;
mod file_system;
mod fingerprint;
mod formats;
mod hints;
mod includes;
mod key_path;
mod pack;
mod resolver;
mod schema;
mod source;
mod source_map;
mod table;
mod text;
mod toml_file;
mod values;
mod variant;

pub use bundle::{Bundle, MODE_FILE};
pub use checker::{FileRegistry, check_document};
pub use diagnostic::{Diagnostic, Diagnostics, Excerpt};
pub use document::{Content, Field, Node};
pub use file_kind::FileKind;
pub use file_system::{Bytes, File, Files, MAX_FILE_BYTES, MemoryFileSystem};
pub use fingerprint::{Fingerprint, FingerprintOptions, compute_fingerprint};
pub use hints::report_unknown_choice;
pub use includes::read_with_includes;
pub use key_path::KeyPath;
pub use pack::{pack, unpack, unpack_entry};
pub use resolver::{FileResolver, get_file_name};
pub use schema::{COSMETIC_KEYWORD, COSMETIC_SINCE_KEYWORD, Shape};
pub use source::{SourceSpan, decode_text};
pub use source_map::SourceMap;
pub use table::{Id, Named, Table};
pub use text::printable;
pub use toml_file::{ValueError, read_and_compile, read_toml, top_keys};
pub use values::{Point, Range, Size};
pub use variant::choose_variant;

#[doc(hidden)]
pub use schemars;
