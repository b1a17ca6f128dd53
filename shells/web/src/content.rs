//! Reads the content archives that `cargo xtask web` writes.

use ferrocade_engine::mode::{Bytes, MemoryFileSystem, create_stub};

/// An archive is a postcard list of paths and contents. A file with no contents is in its group's
/// archive, and becomes a stub. The files last as long as the page, so they borrow from `archive`.
pub(crate) fn read_archive(archive: Vec<u8>) -> Result<MemoryFileSystem, String> {
    let entries: Vec<(&str, Option<&[u8]>)> = postcard::from_bytes(archive.leak())
        .map_err(|error| format!("the content archive is malformed: {error}"))?;
    let to_file = |(path, contents): (&'static str, Option<&'static [u8]>)| {
        let group = path.split('/').next().unwrap_or_default();
        (path, contents.map_or_else(|| create_stub(group), Bytes::Borrowed))
    };
    Ok(entries.into_iter().map(to_file).collect())
}
