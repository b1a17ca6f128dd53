//! Files as archives. Owners and times are fixed, so the same files give the same bytes.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use tar::{EntryType, Header};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Files' contents, by their paths.
pub type Tree = BTreeMap<String, Vec<u8>>;

/// The start of 2000. Some tools take a time of zero for a mistake.
const MODIFIED: u64 = 946_684_800;

pub fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}

pub fn create_zip(tree: &Tree) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
    for (path, bytes) in tree {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The files, inside the folder `top`. Those in `bin` are programs.
pub fn tar_gz(top: &str, tree: &Tree) -> io::Result<Vec<u8>> {
    let mut tar = tar::Builder::new(Vec::new());
    let mut append = |path: &Path, kind, mode, bytes: &[u8]| {
        let mut header = Header::new_gnu();
        header.set_entry_type(kind);
        header.set_mode(mode);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(MODIFIED);
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, path, bytes)
    };
    // dpkg makes no folder that is not listed.
    let top = Path::new(top);
    let folders = tree.keys().flat_map(|path| Path::new(path).ancestors().skip(1));
    for folder in folders.map(|folder| top.join(folder)).collect::<BTreeSet<PathBuf>>() {
        append(&folder, EntryType::Directory, 0o755, &[])?;
    }
    for (path, bytes) in tree {
        let mode = if path.starts_with("bin/") { 0o755 } else { 0o644 };
        append(&top.join(path), EntryType::Regular, mode, bytes)?;
    }
    gzip(&tar.into_inner()?)
}

/// A Debian package that installs the files under `/usr`.
pub fn deb(control: &str, tree: &Tree) -> io::Result<Vec<u8>> {
    let mut ar = ar::Builder::new(Vec::new());
    for (name, bytes) in [
        ("debian-binary", b"2.0\n".into()),
        ("control.tar.gz", tar_gz(".", &Tree::from([("control".into(), control.into())]))?),
        ("data.tar.gz", tar_gz("usr", tree)?),
    ] {
        let mut header = ar::Header::new(name.into(), bytes.len() as u64);
        header.set_mode(0o100644);
        header.set_mtime(MODIFIED);
        ar.append(&header, &bytes[..])?;
    }
    ar.into_inner()
}
