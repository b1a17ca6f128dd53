//! Stubs stand in for the built-in files that a shell has yet to download. A mode that names one
//! loads with the right rules and fingerprint, and reports which download it lacks.

use super::Bytes;

/// No PNG, text file or replay starts with this.
const PREFIX: &[u8] = b"\0stub:";

/// The contents of a stub for a file in `group`, a top-level directory of the built-in content.
pub fn create_stub(group: &str) -> Bytes {
    [PREFIX, group.as_bytes()].concat().into()
}

/// The group that `contents` is a stub for, or `None` for a real file.
pub fn parse_stub(contents: &[u8]) -> Option<&str> {
    str::from_utf8(contents.strip_prefix(PREFIX)?).ok()
}
