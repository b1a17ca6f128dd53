//! The built-in games, and the `content` folder as part of the program.

use std::sync::Arc;

use ferrocade_engine::mode::MemoryFileSystem;
use ferrocade_engine::{Cartridge, Shelf};
use include_dir::{Dir, include_dir};

static CONTENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../content");

const CARTRIDGES: &[Cartridge] = &[
    Cartridge::of::<ferrocade_intercept::Intercept>(),
    Cartridge::of::<ferrocade_invaders::Invaders>(),
    Cartridge::of::<ferrocade_runner::Runner>(),
    Cartridge::of::<ferrocade_shmup::Shmup>(),
];

/// Everything that Ferrocade comes with.
pub fn shelf() -> Shelf {
    let mut library = MemoryFileSystem::default();
    add_files(&CONTENT, &mut library);
    create_shelf(library)
}

/// The built-in games over `library`, which holds what the `content` directory does. A program that
/// calls this and never [`shelf`] is linked without the content.
pub fn create_shelf(library: MemoryFileSystem) -> Shelf {
    Shelf {
        cartridges: CARTRIDGES,
        built_in: &["intercept", "invaders", "runner", "squadron", "drones"],
        library: Arc::new(library),
    }
}

fn add_files(folder: &'static Dir, library: &mut MemoryFileSystem) {
    for file in folder.files() {
        library.0.insert(file.path().to_string_lossy().into(), file.contents().into());
    }
    folder.dirs().for_each(|folder| add_files(folder, library));
}
