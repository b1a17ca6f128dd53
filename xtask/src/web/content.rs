//! Splits the built-in content into the archives that `shells/web/src/content.rs` reads.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::site::{ART_PREFIX, FileMap};
use crate::shell::read;

/// No rules depend on pictures or previews, so stored runs are identified without them.
const DEFERRED_EXTENSIONS: [&str; 2] = ["png", "replay"];

/// A path, and its contents unless they are in another archive.
type Entry = (String, Option<Vec<u8>>);

/// By name: `rules`, which lists every path but omits the contents of the deferred files; and for
/// each top-level directory, an archive of its deferred files.
pub fn create_archives(content_directory: &Path) -> Result<FileMap> {
    let mut archives: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
    for entry in WalkDir::new(content_directory).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_dir() {
            continue;
        }
        let path = entry.path().strip_prefix(content_directory)?;
        let is_deferred =
            DEFERRED_EXTENSIONS.iter().any(|&known| path.extension() == Some(known.as_ref()));
        let path = path.to_str().context("a content path is not UTF-8")?.replace('\\', "/");
        let mut contents = Some(read(entry.path())?);
        if is_deferred {
            let name = format!("{ART_PREFIX}{}", path.split('/').next().unwrap_or_default());
            archives.entry(name).or_default().push((path.clone(), contents.take()));
        }
        archives.entry("rules".into()).or_default().push((path, contents));
    }
    archives.into_iter().map(|(name, entries)| Ok((name, postcard::to_vec(&entries)?))).collect()
}
