//! Lays out the page's files.
//!
//! All that a running page uses is in a directory named after a hash of the build. A URL's contents
//! therefore never change, and no cache can give one version's script another version's module.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use libdeflater::{CompressionLvl, Compressor};
use serde_json::json;
use xxhash_rust::xxh3::xxh3_64;

use crate::dist::icon;
use crate::shell::read;

pub const STAGE_FILE: &str = "stage.zip";
/// What the names of the archives that are downloaded after the title start with.
pub const ART_PREFIX: &str = "art-";
const TEMPLATES: [&str; 2] = ["index.html", "service-worker.js"];
/// The files that a browser remembers by URL, besides the templates.
const STABLE_FILES: [&str; 2] = ["manifest.json", "icon.svg"];
const ICON_SIZES: [u32; 2] = [192, 512];

/// Contents by relative path.
pub type FileMap = BTreeMap<String, Vec<u8>>;

#[derive(Default)]
pub struct Site {
    /// The files at the top, whose names are the same in every version.
    pub entry_files: FileMap,
    pub versioned_files: FileMap,
}

impl Site {
    /// The files of `shells/web/page`, and the icons of the installed page.
    pub fn read_page(root: &Path) -> Result<Self> {
        let mut site = Self::default();
        for entry in fs::read_dir(root.join("shells/web/page"))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if TEMPLATES.contains(&&*name) || STABLE_FILES.contains(&&*name) {
                site.entry_files.insert(name, read(&entry.path())?);
            } else if !name.ends_with(".ts") {
                site.versioned_files.insert(name, read(&entry.path())?);
            }
        }
        for size in ICON_SIZES {
            site.entry_files.insert(format!("icon-{size}.png"), icon::render_png(root, size)?);
        }
        Ok(site)
    }

    /// Adds `NAME.bin`, which the script inflates, so its size does not depend on the host. With
    /// gzip's header or extension, some hosts would add a `Content-Encoding` and others would not.
    pub fn add_download(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        self.versioned_files.insert(format!("{name}.bin"), compress(contents)?);
        Ok(())
    }

    /// The compressed size of all that a browser may request before the title shows.
    pub fn measure_startup_bytes(&self) -> Result<usize> {
        let is_entry_needed = |name: &str| name == "index.html" || STABLE_FILES.contains(&name);
        let entry_files = self.entry_files.iter().filter(|(name, _)| is_entry_needed(name));
        let versioned_files =
            self.versioned_files.iter().filter(|(name, _)| !name.starts_with(ART_PREFIX));
        let measure = |(name, contents): (&String, &Vec<u8>)| {
            Ok(if is_download(name) { contents.len() } else { compress(contents)?.len() })
        };
        entry_files.chain(versioned_files).map(measure).sum()
    }

    /// Every file by its path in the site, with the templates filled in.
    pub fn to_files(&self) -> Result<FileMap> {
        let hash = xxh3_64(&postcard::to_vec(&(&self.entry_files, &self.versioned_files))?);
        let version = format!("v-{hash:016x}");
        let mut files = self.entry_files.clone();
        for (name, contents) in &self.versioned_files {
            files.insert(format!("{version}/{name}"), contents.clone());
        }
        let downloads = self.versioned_files.iter().filter(|(name, _)| is_download(name));
        let sizes: BTreeMap<_, _> =
            downloads.map(|(name, contents)| (name, contents.len())).collect();
        let paths: Vec<_> =
            files.keys().map(String::as_str).filter(|path| !TEMPLATES.contains(path)).collect();
        let values = [
            ("{{sizes}}", json!(sizes).to_string()),
            ("{{paths}}", paths.join(" ")),
            ("{{version}}", version),
        ];
        for name in TEMPLATES {
            let template =
                files.get_mut(name).with_context(|| format!("the page has no {name}"))?;
            let text = str::from_utf8(template)?.to_owned();
            *template =
                values.iter().fold(text, |text, (key, value)| text.replace(key, value)).into();
        }
        Ok(files)
    }
}

fn is_download(name: &str) -> bool {
    name.ends_with(".bin") || name == STAGE_FILE
}

/// In the zlib format, whose checksum reveals a damaged download.
fn compress(contents: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut compressed = vec![0; compressor.zlib_compress_bound(contents.len())];
    let length = compressor.zlib_compress(contents, &mut compressed)?;
    compressed.truncate(length);
    Ok(compressed)
}
