//! Opening the peers at run time, so that the benchmark builds without them.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};
use libloading::{Library, library_filename};

/// Opens a library from the first of these that has it: the prefix in `BENCH_PEERS`,
/// `benches/peers/libraries`, the folder that pkg-config names, and the system's own search path.
pub fn open(package: &str, name: &str) -> Result<Library> {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("libraries");
    let prefixes =
        env::var_os("BENCH_PEERS").map(PathBuf::from).into_iter().chain([beside.clone()]);
    let installed = Command::new("pkg-config").args(["--variable=libdir", package]).output();
    let installed = installed.map(|answer| String::from_utf8_lossy(&answer.stdout).trim().into());
    let mut causes = String::new();
    for folder in prefixes.map(|prefix| prefix.join("lib")).chain(installed).chain([PathBuf::new()])
    {
        // SAFETY: pixman and SDL run nothing on loading that asks anything of the caller.
        match unsafe { Library::new(folder.join(library_filename(name))) } {
            Ok(library) => return Ok(library),
            Err(cause) => causes += &format!("\n  {cause}"),
        }
    }
    bail!(
        "the benchmark needs {name}:{causes}\n\n\
         Install the peers with:\n  \
         apt-get install libpixman-1-dev\n  \
         micromamba create -y -p {} -c conda-forge sdl3\n\
         If they are elsewhere, set BENCH_PEERS to the folder that holds their lib folder.",
        beside.display()
    )
}

/// Declares a struct of a library's C functions, and a `load` that finds them.
macro_rules! functions {
    ($library:ident from $package:literal, $file:literal;
     $(fn $name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        #[allow(non_snake_case)]
        pub struct $library {
            $($name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
            _open: libloading::Library,
        }

        impl $library {
            pub fn load() -> anyhow::Result<Self> {
                let open = super::library::open($package, $file)?;
                // SAFETY: the signatures are those of the library's headers, and the struct keeps
                // the library open.
                unsafe { Ok(Self { $($name: *open.get(stringify!($name).as_bytes())?,)* _open: open }) }
            }
        }
    };
}
pub(super) use functions;
