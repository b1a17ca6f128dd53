//! The licences of everything inside the packages or the page, as one text.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;
use walkdir::WalkDir;

use crate::shell::{cargo, output, read};

const OWN: [(&str, &str); 4] = [
    ("Ferrocade, under this licence or the next, as you choose", "LICENSE-MIT"),
    ("Ferrocade, under this licence or the last, as you choose", "LICENSE-APACHE"),
    ("The font Play", "crates/canvas/fonts/Play-OFL.txt"),
    ("The font Press Start 2P", "crates/canvas/fonts/PressStart2P-OFL.txt"),
];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Library>,
}

#[derive(Deserialize)]
struct Library {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    manifest_path: PathBuf,
    /// Ferrocade's own crates have none.
    source: Option<String>,
}

/// For these crates of ours, as they are built for a target.
pub fn collect(root: &Path, crates: &[&str], target: &str) -> Result<String> {
    let mut sections = Vec::new();
    for (heading, path) in OWN {
        sections.push((heading.to_owned(), text_of(&root.join(path))?));
    }
    if crates.contains(&"ferrocade") {
        let text = text_of(&root.join("shells/desktop/controller-db/LICENSE"))?;
        sections.push(("The pad mappings of SDL_GameControllerDB".to_owned(), text));
    }
    let (mut list, mut users_by_text) = (String::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for library in linked_libraries(root, crates, target)? {
        let Library { name, version, authors, .. } = &library;
        let licence = library.license.as_ref().with_context(|| format!("{name} has no licence"))?;
        writeln!(list, "{name} {version}: {licence}")?;
        authors.iter().try_for_each(|author| writeln!(list, "    {author}"))?;
        for path in notices(&library) {
            users_by_text.entry(text_of(&path)?).or_default().insert(name.clone());
        }
    }
    sections.push(("The libraries that are built in, whose notices follow".into(), list));
    for (text, users) in users_by_text {
        sections.push((Vec::from_iter(users).join(", "), text));
    }
    let rule = "=".repeat(80);
    Ok(sections.iter().map(|(heading, text)| format!("{rule}\n{heading}\n\n{text}\n\n")).collect())
}

/// `cargo tree` knows what is linked, and `cargo metadata` where it is.
fn linked_libraries(root: &Path, crates: &[&str], target: &str) -> Result<Vec<Library>> {
    let tree =
        ["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--target", target];
    let packages = crates.iter().flat_map(|name| ["--package", name]);
    let tree = String::from_utf8(output(cargo(root).args(tree).args(packages))?)?;
    let metadata = ["metadata", "--locked", "--format-version=1", "--filter-platform", target];
    let Metadata { mut packages } = serde_json::from_slice(&output(cargo(root).args(metadata))?)?;
    packages.retain(|Library { name, version, source, .. }| {
        let version = format!("v{version}");
        source.is_some() && tree.lines().any(|line| line.split(' ').take(2).eq([name, &version]))
    });
    Ok(packages)
}

/// A library's licence files, with those of whatever it bundles.
fn notices(library: &Library) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(library.manifest_path.with_file_name("")).max_depth(2);
    let is_notice = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let starts = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];
        entry.file_type().is_file() && starts.iter().any(|start| name.starts_with(start))
    };
    entries.into_iter().flatten().filter(is_notice).map(walkdir::DirEntry::into_path)
}

fn text_of(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).replace("\r\n", "\n").trim_end().into())
}
