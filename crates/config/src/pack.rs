//! A mode and its files as one zip.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::{File, MAX_FILE_BYTES, MODE_FILE, MemoryFileSystem};

const MAX_ENTRIES: usize = 5_000;
const MAX_UNPACKED_BYTES: u64 = 64 << 20;

/// Zips files. The same files always give the same bytes.
pub fn pack(files: &[File]) -> std::io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(&file.name, SimpleFileOptions::default())?;
        zip.write_all(&file.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The name of the mode file in a zip, and the files of the directory that it is in.
pub fn unpack(bytes: &[u8]) -> Result<(String, MemoryFileSystem), String> {
    let files = read_all(bytes)?;
    let path = find_entry(&files)?;
    Ok(enter_directory(files, &path))
}

/// As [`unpack`], for the file at `path` in the zip.
pub fn unpack_entry(bytes: &[u8], path: &str) -> Result<(String, MemoryFileSystem), String> {
    Ok(enter_directory(read_all(bytes)?, &path.replace('\\', "/")))
}

fn enter_directory(files: MemoryFileSystem, path: &str) -> (String, MemoryFileSystem) {
    match path.rsplit_once('/') {
        Some((parent, name)) => (name.into(), files.below(parent)),
        None => (path.into(), files),
    }
}

fn read_all(bytes: &[u8]) -> Result<MemoryFileSystem, String> {
    let damaged = |error: &dyn std::error::Error| format!("this zip cannot be read: {error}");
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    if zip.len() > MAX_ENTRIES {
        return Err(format!("a pack may hold at most {MAX_ENTRIES} files"));
    }
    let (mut files, mut remaining_bytes) = (MemoryFileSystem::default(), MAX_UNPACKED_BYTES);
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|error| damaged(&error))?;
        // Info-ZIP and macOS write UTF-8 names without the flag that says so.
        let path = str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).replace('\\', "/");
        if entry.is_dir() || path.starts_with("__MACOSX/") {
            continue;
        }
        // The sizes that a zip declares may be lies, so count what really comes out.
        let (limit, mut contents) = (remaining_bytes.min(MAX_FILE_BYTES), Vec::new());
        let size =
            entry.take(limit + 1).read_to_end(&mut contents).map_err(|error| damaged(&error))?
                as u64;
        if size > limit {
            let (each, all) = (MAX_FILE_BYTES >> 20, MAX_UNPACKED_BYTES >> 20);
            return Err(format!(
                "a pack's files may be at most {each} MB each, and {all} MB in all"
            ));
        }
        remaining_bytes -= size;
        files.0.insert(path, contents.into());
    }
    Ok(files)
}

/// The topmost `mode.toml`, or else the topmost file that names a game. It must have no rival.
fn find_entry(files: &MemoryFileSystem) -> Result<String, String> {
    let depth = |path: &&String| path.matches('/').count();
    let ending_in = |name: &str| -> Vec<_> {
        let paths = files.0.keys();
        paths.filter(|path| format!("/{}", path.to_lowercase()).ends_with(name)).collect()
    };
    let mut paths = ending_in(&format!("/{MODE_FILE}"));
    let is_named = !paths.is_empty();
    if !is_named {
        paths = ending_in(".toml");
    }
    let top = paths.iter().map(depth).min();
    // Parsing them all would be slow, and would hide a mode that has an error in it.
    let names_game = |path: &&String| {
        let is_game = |(key, _): (&str, &str)| key.trim().eq_ignore_ascii_case("game");
        let text = encoding_rs::UTF_8.decode(&files.0[*path]).0;
        text.lines().filter_map(|line| line.split_once('=')).any(is_game)
    };
    let topmost = paths.into_iter().filter(|path| Some(depth(path)) == top);
    match topmost.filter(|path| is_named || names_game(path)).take(2).collect::<Vec<_>>()[..] {
        [] => Err("there is no mode file in this zip".into()),
        [only] => Ok(only.clone()),
        [first, second, ..] => Err(format!(
            "this zip holds several modes, such as {first} and {second}; a pack has one mode.toml"
        )),
    }
}
