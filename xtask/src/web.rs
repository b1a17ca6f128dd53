//! `cargo xtask web`: builds the page, as the folder `target/web` and as `target/web.zip`.

mod content;
mod site;

use std::{
    env, fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::licences;
use crate::shell::{cargo, output, read};
use site::{FileMap, STAGE_FILE, Site};

const TARGET: &str = "wasm32-unknown-unknown";
/// Each module's name in the page, and its crate.
const MODULES: [(&str, &str); 3] = [
    ("cabinet", "ferrocade-web"),
    ("lzma", "ferrocade-web-lzma"),
    ("synth", "ferrocade-web-synth"),
];
/// The limit on what is transferred before the title shows.
const MAX_STARTUP_BYTES: usize = 1_500_000;
const MAX_TOTAL_BYTES: usize = 4_000_000;

/// Builds the web page, as target/web and target/web.zip.
#[derive(clap::Args)]
pub struct Web {
    /// A stage of your own, which the page then opens on.
    #[arg(long, value_name = "DIR")]
    mode: Option<PathBuf>,
    /// A `ferrocade` that is already built, to check and pack that stage with.
    #[arg(long, value_name = "FILE", requires = "mode")]
    program: Option<PathBuf>,
    /// Builds sooner, for a page that is somewhat larger and slower.
    #[arg(long)]
    quick: bool,
}

impl Web {
    pub fn run(&self, root: &Path) -> Result<()> {
        require_target()?;
        let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
        let target = std::path::absolute(target)?;
        // A mistake in the stage should not have to wait for the build.
        let pack =
            self.mode.as_ref().map(|mode| pack(root, mode, self.program.as_deref())).transpose()?;
        let profile = if self.quick { "wasm-quick" } else { "wasm" };
        let mut site = Site::read_page(root)?;
        for (name, module) in build_modules(root, &target, profile)? {
            let contents = if name == "cabinet" { compress_lzma(&module)? } else { module };
            site.add_download(&name, &contents)?;
        }
        for (name, archive) in content::create_archives(&root.join("content"))? {
            site.add_download(&name, &archive)?;
        }
        let copyright = licences::collect(root, &MODULES.map(|(_, package)| package), TARGET)?;
        site.entry_files.insert("copyright.txt".into(), copyright.into());

        // How large a stage may be is its maker's business, so it is added after the checks.
        let startup_bytes = site.measure_startup_bytes()?;
        check_size("what the title needs", startup_bytes, MAX_STARTUP_BYTES)?;
        check_size("the page", zip(&site.to_files()?)?.len(), MAX_TOTAL_BYTES)?;
        site.versioned_files.extend(pack.map(|pack| (STAGE_FILE.into(), pack)));

        let files = site.to_files()?;
        let (directory, zipped) = (target.join("web"), zip(&files)?);
        write(&directory, &files, &zipped)
            .with_context(|| format!("cannot write {directory:?}"))?;
        println!(
            "{} and web.zip: {} compressed, of which {} before the title",
            directory.display(),
            format_megabytes(zipped.len()),
            format_megabytes(site.measure_startup_bytes()?),
        );
        Ok(())
    }
}

fn check_size(subject: &str, byte_count: usize, max_byte_count: usize) -> Result<()> {
    let (size, limit) = (format_megabytes(byte_count), format_megabytes(max_byte_count));
    ensure!(
        byte_count <= max_byte_count,
        "{subject} is {size} compressed, and the limit is {limit}"
    );
    Ok(())
}

fn build_modules(root: &Path, target: &Path, profile: &str) -> Result<FileMap> {
    let mut cargo = cargo(root);
    cargo.args(["build", "--target", TARGET, "--profile", profile]);
    cargo.args(MODULES.iter().flat_map(|(_, package)| ["--package", package]));
    // Flags meant for this computer would replace the one that turns on SIMD.
    cargo.arg("--target-dir").arg(target).env_remove("RUSTFLAGS");
    ensure!(cargo.status().context("cannot start cargo")?.success(), "the build failed");
    let get_path =
        |package: &str| target.join(TARGET).join(profile).join(package.replace('-', "_") + ".wasm");
    MODULES.iter().map(|&(name, package)| Ok((name.into(), read(&get_path(package))?))).collect()
}

/// For `shells/web/lzma` to decompress.
fn compress_lzma(contents: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions::with_preset(6);
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(contents.len() as u64))?;
    writer.write_all(contents)?;
    Ok(writer.finish()?)
}

fn require_target() -> Result<()> {
    let answer =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]))?;
    ensure!(
        Path::new(String::from_utf8(answer)?.trim()).is_dir(),
        "Rust's WebAssembly target is missing; add it with `rustup target add {TARGET}`"
    );
    Ok(())
}

/// Has the program itself check and pack a stage.
fn pack(root: &Path, mode: &Path, program: Option<&Path>) -> Result<Vec<u8>> {
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join(STAGE_FILE);
    let mut ferrocade = program.map_or_else(|| cargo(root), Command::new);
    if program.is_none() {
        ferrocade.args(["run", "--package", "ferrocade", "--"]);
    }
    let status =
        ferrocade.arg("pack").arg(std::path::absolute(mode)?).arg("-o").arg(&file).status();
    ensure!(status.context("cannot start ferrocade")?.success(), "cannot pack {}", mode.display());
    read(&file)
}

fn zip(files: &FileMap) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn write(directory: &Path, files: &FileMap, zipped: &[u8]) -> std::io::Result<()> {
    // An earlier build's files, such as its stage, are not to be published with this one.
    if directory.exists() {
        fs::remove_dir_all(directory)?;
    }
    for (name, bytes) in files {
        let path = directory.join(name);
        fs::create_dir_all(path.parent().unwrap_or(directory))?;
        fs::write(path, bytes)?;
    }
    fs::write(directory.with_extension("zip"), zipped)
}

fn format_megabytes(byte_count: usize) -> String {
    format!("{:.3} MB", byte_count as f64 / 1e6)
}
