//! All of a player's data as one file: a zip of the data directory.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::io::{Cursor, Read, Write};

use ferrocade_engine::mode::{File, Files, MAX_FILE_BYTES};
use ferrocade_replay::is_replay_name;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::retention::RunKind;
use super::run_store::RunStore;
use super::settings_store::{SETTINGS_PATH, parse_settings};
use super::storage::Storage;
use crate::settings::Settings;

/// What an exported data file's name ends in.
pub const ARCHIVE_EXTENSION: &str = "ferrocade";
/// The limit on an exported data file, both packed and unpacked.
pub const MAX_ARCHIVE_BYTES: u64 = 512 << 20;
pub(crate) const MODES_DIRECTORY: &str = "modes";
pub(crate) const SAVED_DIRECTORY: &str = "saved";

const MAX_FILE_COUNT: usize = 60_000;
/// Also stops a cycle of links.
const MAX_PATH_DEPTH: usize = 12;

type ArchiveResult<T> = Result<T, Box<dyn Error>>;
type FileMap = BTreeMap<String, Vec<u8>>;

pub(crate) struct ImportSummary {
    pub new_run_count: usize,
    pub new_mode_count: usize,
    pub settings: Option<Settings>,
}

/// Whether a file's name says that it is exported data, in any letter case.
pub fn is_archive_name(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case(ARCHIVE_EXTENSION))
}

/// Returns the archive, and the paths of the files that could not be read.
pub(crate) fn export_archive(
    storage: &dyn Storage,
    runs: &RunStore,
) -> ArchiveResult<(Vec<u8>, Vec<String>)> {
    let mut paths = list_files(storage, SAVED_DIRECTORY);
    paths.retain(|path| is_replay_name(path));
    paths.extend(list_files(storage, MODES_DIRECTORY));
    paths.extend(storage.list("").into_iter().filter(|name| name == SETTINGS_PATH));
    let other_files = paths.into_iter().map(|path| {
        let bytes = storage.read(&path).map(Vec::from);
        (path, bytes)
    });
    let (mut zip, mut unreadable_paths) = (ZipWriter::new(Cursor::new(Vec::new())), Vec::new());
    // Replays, packs and pictures are compressed already.
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let (mut file_count, mut byte_count, mut used_paths) = (0, 0, BTreeSet::new());
    for (path, bytes) in runs.read_all_files().chain(other_files) {
        let Ok(bytes) = bytes else {
            unreadable_paths.push(path);
            continue;
        };
        (file_count, byte_count) = (file_count + 1, byte_count + bytes.len() as u64);
        check_limits(file_count, byte_count)?;
        let path =
            generate_names(&make_portable(&path)).find(|path| used_paths.insert(path.clone()));
        zip.start_file(path.unwrap_or_default(), options)?;
        zip.write_all(&bytes)?;
    }
    Ok((zip.finish()?.into_inner(), unreadable_paths))
}

/// Adds an archive's runs and modes to those that are stored. It replaces no file.
pub(crate) fn import_archive(
    archive: &[u8],
    storage: &dyn Storage,
    runs: &mut RunStore,
) -> ArchiveResult<ImportSummary> {
    let mut files = read_archive(archive)?;
    let parse = |bytes: Vec<u8>| {
        parse_settings(&File { name: SETTINGS_PATH.into(), bytes: bytes.into() }).ok()
    };
    let settings = files.remove(SETTINGS_PATH).and_then(parse);
    let (mut new_run_count, mut modes) = (0, BTreeMap::<String, FileMap>::new());
    for (path, bytes) in files {
        let Some((directory, name)) = path.split_once('/') else { continue };
        let is_replay = is_replay_name(name) && !name.contains('/');
        if directory == MODES_DIRECTORY {
            let (mode_name, suffix) = name.split_at(name.find('/').unwrap_or(name.len()));
            modes.entry(mode_name.into()).or_default().insert(suffix.into(), bytes);
        } else if is_replay && RunKind::ALL.iter().any(|kind| kind.get_directory() == directory) {
            new_run_count += usize::from(runs.import_file(&path, bytes));
        } else if is_replay && directory == SAVED_DIRECTORY {
            add_entry(storage, SAVED_DIRECTORY, name, &[(String::new(), bytes)].into())?;
        }
    }
    runs.refresh();
    let mut new_mode_count = 0;
    for (name, files) in &modes {
        new_mode_count += usize::from(add_entry(storage, MODES_DIRECTORY, name, files)?);
    }
    Ok(ImportSummary { new_run_count, new_mode_count, settings })
}

/// `name`, then the same with a rising number before its extension.
pub(crate) fn generate_names(name: &str) -> impl Iterator<Item = String> {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    std::iter::once(name.into())
        .chain((2..).map(move |count| format!("{stem} ({count}){extension}")))
}

/// Writes a file or a directory, whose `files` are keyed by what follows its name in their paths,
/// under a name that is free. Returns false if an equal one is already there.
fn add_entry(
    storage: &dyn Storage,
    directory: &str,
    name: &str,
    files: &FileMap,
) -> ArchiveResult<bool> {
    let used_names: BTreeSet<_> =
        storage.list(directory).iter().map(|name| name.to_lowercase()).collect();
    for name in generate_names(name) {
        let mut files =
            files.iter().map(|(suffix, bytes)| (format!("{directory}/{name}{suffix}"), bytes));
        if !used_names.contains(&name.to_lowercase()) {
            files.try_for_each(|(path, bytes)| storage.write(&path, bytes))?;
            return Ok(true);
        }
        if files.all(|(path, bytes)| storage.read(&path).is_ok_and(|stored| *stored == **bytes)) {
            break;
        }
    }
    Ok(false)
}

fn read_archive(archive: &[u8]) -> ArchiveResult<FileMap> {
    let mut zip = ZipArchive::new(Cursor::new(archive))?;
    let (mut files, mut byte_count) = (FileMap::new(), 0);
    for index in 0..zip.len() {
        check_limits(zip.len(), byte_count)?;
        let entry = zip.by_index(index)?;
        let path = entry.name().to_owned();
        if entry.is_dir() {
            continue;
        }
        if make_portable(&path) != path {
            return Err(format!("the path `{path}` leads outside the data directory").into());
        }
        let mut bytes = Vec::new();
        let size = entry.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64;
        if size > MAX_FILE_BYTES {
            return Err(format!("`{path}` is larger than {} MB", MAX_FILE_BYTES >> 20).into());
        }
        byte_count += size;
        files.insert(path, bytes);
    }
    Ok(files)
}

/// A path that stays inside its directory on any system. Windows ignores trailing dots and spaces,
/// and reads `\` and `:` as part of the path.
fn make_portable(path: &str) -> String {
    let replace_part = |part: &str| match part.trim_matches(['.', ' ']) {
        "" => "_".into(),
        _ => part.replace(['\\', ':'], "_"),
    };
    path.split('/').map(replace_part).collect::<Vec<_>>().join("/")
}

fn check_limits(file_count: usize, byte_count: u64) -> Result<(), String> {
    if file_count > MAX_FILE_COUNT || byte_count > MAX_ARCHIVE_BYTES {
        let megabytes = MAX_ARCHIVE_BYTES >> 20;
        return Err(format!("the limit is {MAX_FILE_COUNT} files and {megabytes} MB"));
    }
    Ok(())
}

/// The paths of all files below a directory, without hidden ones such as `.git`.
pub(crate) fn list_files(storage: &dyn Files, directory: &str) -> Vec<String> {
    let names = storage.list(directory).into_iter().filter(|name| !name.starts_with('.'));
    let expand = |path: String| {
        let is_file = storage.list(&path).is_empty() || path.matches('/').count() >= MAX_PATH_DEPTH;
        if is_file { vec![path] } else { list_files(storage, &path) }
    };
    names.map(|name| format!("{directory}/{name}")).flat_map(expand).collect()
}
