//! `cargo xtask dist`: the program and the RetroArch core, as a `.tar.gz` and a `.deb` for Linux,
//! and a `.zip` for Windows.

mod archive;
pub mod icon;

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::licences;
use crate::shell::{cargo, output, read};
use archive::{Tree, gzip};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The crates that are shipped.
const PACKAGES: [&str; 2] = ["ferrocade", "ferrocade-libretro"];
const LARGEST_PROGRAM: usize = 15_000_000;
const WINDOWS_TARGET: &str = "x86_64-pc-windows-gnu";
const CORE: &str = "lib/libretro/ferrocade_libretro.so";
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/ferrocade"),
    ("fish", "share/fish/vendor_completions.d/ferrocade.fish"),
    ("zsh", "share/zsh/vendor-completions/_ferrocade"),
];
/// Files of the repository, and the folders that they are installed in.
const COPIES: [(&str, &str); 3] = [
    ("packaging/ferrocade.desktop", "share/applications"),
    ("packaging/ferrocade.svg", "share/icons/hicolor/scalable/apps"),
    ("shells/libretro/ferrocade_libretro.info", "share/libretro/info"),
];

/// Builds the packages for this kind of Linux machine, and for Windows.
#[derive(clap::Args)]
pub struct Dist {
    /// Builds only this system's packages. Windows needs mingw-w64 and the Rust target
    /// x86_64-pc-windows-gnu.
    #[arg(long, value_name = "SYSTEM", conflicts_with = "built")]
    only: Option<System>,
    /// Packs the program and core already built in this directory, for either system, whatever
    /// their size.
    #[arg(long, value_name = "DIR")]
    built: Option<PathBuf>,
    /// Where the packages go; target/dist by default.
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum System {
    Linux,
    Windows,
}

impl Dist {
    pub fn run(self, root: &Path) -> Result<()> {
        let output_directory = self.out.unwrap_or_else(|| root.join("target/dist"));
        if let Some(built) = self.built {
            let is_windows = built.join(System::Windows.get_program_name()).exists();
            let system = if is_windows { System::Windows } else { System::Linux };
            return system.write_packages(root, &built, &output_directory);
        }
        for system in self.only.map_or(vec![System::Linux, System::Windows], |only| vec![only]) {
            system.write_packages(root, &system.build_release(root)?, &output_directory)?;
        }
        Ok(())
    }
}

impl System {
    fn get_program_name(self) -> &'static str {
        match self {
            Self::Linux => "ferrocade",
            Self::Windows => "ferrocade.exe",
        }
    }

    /// Makes a release build, and returns its directory.
    fn build_release(self, root: &Path) -> Result<PathBuf> {
        let (mut command, mut directory) = (cargo(root), root.join("target"));
        command.args(["build", "--release", "--locked", "--target-dir"]).arg(&directory);
        command.args(PACKAGES.map(|package| format!("--package={package}")));
        match self {
            Self::Linux => _ = get_debian_architecture()?,
            Self::Windows => {
                command.args(["--target", WINDOWS_TARGET]);
                directory.push(WINDOWS_TARGET);
            }
        }
        output(&mut command)?;
        directory.push("release");
        let name = self.get_program_name();
        let size = read(&directory.join(name))?.len();
        eprintln!("{name} is {:.1} MB", size as f64 / 1e6);
        ensure!(size < LARGEST_PROGRAM, "{name} must be under {LARGEST_PROGRAM} bytes");
        Ok(directory)
    }

    fn write_packages(self, root: &Path, built: &Path, output_directory: &Path) -> Result<()> {
        match self {
            Self::Linux => write_linux_packages(root, built, output_directory),
            Self::Windows => write_windows_zip(root, built, output_directory),
        }
    }
}

fn get_debian_architecture() -> Result<&'static str> {
    match (OS, ARCH) {
        ("linux", "x86_64") => Ok("amd64"),
        ("linux", "aarch64") => Ok("arm64"),
        _ => bail!("Linux packages are built on Linux, on x86-64 or aarch64; try `--only windows`"),
    }
}

fn write_linux_packages(root: &Path, built: &Path, output_directory: &Path) -> Result<()> {
    let debian_architecture = get_debian_architecture()?;
    let mut tree = installed_files(root, built)?;
    let name = format!("ferrocade-{VERSION}-{ARCH}-linux");
    write(&output_directory.join(format!("{name}.tar.gz")), &archive::tar_gz(&name, &tree)?)?;

    // Debian's RetroArch looks for cores among the libraries of its own architecture.
    let core = tree.remove(CORE).context("there is no core")?;
    tree.insert(CORE.replacen("lib/", &format!("lib/{ARCH}-linux-gnu/"), 1), core);
    let kilobytes: usize = tree.values().map(|bytes| bytes.len().div_ceil(1024)).sum();
    let control = fs::read_to_string(root.join("packaging/control"))?
        .replace("@VERSION@", VERSION)
        .replace("@ARCHITECTURE@", debian_architecture)
        .replace("@KILOBYTES@", &kilobytes.to_string())
        .replace("@GLIBC@", &format!("2.{}", newest_glibc(&tree)?));
    let deb = output_directory.join(format!("ferrocade_{VERSION}_{debian_architecture}.deb"));
    write(&deb, &archive::deb(&control, &tree)?)
}

/// The zip has no top directory, since Explorer extracts it into one.
fn write_windows_zip(root: &Path, built: &Path, output_directory: &Path) -> Result<()> {
    let core_info = read(&root.join("shells/libretro/ferrocade_libretro.info"))?;
    let tree = Tree::from([
        ("ferrocade.exe".into(), read(&built.join("ferrocade.exe"))?),
        ("licences.txt".into(), licences::collect(root, &PACKAGES, WINDOWS_TARGET)?.into()),
        (
            "retroarch/cores/ferrocade_libretro.dll".into(),
            read(&built.join("ferrocade_libretro.dll"))?,
        ),
        ("retroarch/info/ferrocade_libretro.info".into(), core_info),
    ]);
    let path = output_directory.join(format!("ferrocade-{VERSION}-x86_64-windows.zip"));
    write(&path, &archive::create_zip(&tree)?)
}

/// Everything that goes under a prefix such as `/usr`.
fn installed_files(root: &Path, built: &Path) -> Result<Tree> {
    let program = built.join("ferrocade");
    let copyright = licences::collect(root, &PACKAGES, "host-tuple")?;
    let mut tree = Tree::from([
        ("bin/ferrocade".into(), read(&program)?),
        (CORE.into(), read(&built.join("libferrocade_libretro.so"))?),
        ("share/doc/ferrocade/copyright".into(), copyright.into()),
        ("share/icons/hicolor/256x256/apps/ferrocade.png".into(), icon::render_png(root, 256)?),
    ]);
    for (source, folder) in COPIES {
        let name = source.rsplit('/').next().unwrap_or(source);
        tree.insert(format!("{folder}/{name}"), read(&root.join(source))?);
    }
    for (shell, path) in COMPLETIONS {
        tree.insert(path.into(), output(Command::new(&program).args(["completions", shell]))?);
    }
    let pages = tempfile::tempdir()?;
    output(Command::new(&program).arg("man").arg(pages.path()))?;
    for page in fs::read_dir(&pages)? {
        let page = page?;
        let path = format!("share/man/man1/{}.gz", page.file_name().display());
        tree.insert(path, gzip(&read(&page.path())?)?);
    }
    Ok(tree)
}

/// The highest N among the symbol versions `GLIBC_2.N` that the files ask for.
fn newest_glibc(tree: &Tree) -> Result<u32> {
    let strings = tree.values().flat_map(|bytes| bytes.split(|&byte| byte == 0));
    let minor =
        |string: &[u8]| str::from_utf8(string.strip_prefix(b"GLIBC_2.")?).ok()?.parse().ok();
    strings.filter_map(minor).max().context("the program is not linked to glibc")
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = written.and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}", path.display());
    Ok(())
}
