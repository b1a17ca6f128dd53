//! Any bytes as a mode file or a pack. One that loads is played, and drawn.
#![no_main]

use std::sync::{Arc, LazyLock};

use ferrocade_engine::mode::MemoryFileSystem;
use ferrocade_engine::{Bundle, Buttons, Run, Screen, Shelf, View};

static SHELF: LazyLock<Shelf> = LazyLock::new(ferrocade_catalog::shelf);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = if bytes.starts_with(b"PK") { "pack.zip" } else { "mode.toml" };
    let Ok(bundle) =
        SHELF.open(name, Arc::new(MemoryFileSystem::from_iter([(name, bytes.to_vec())])))
    else {
        return;
    };
    let Ok(mode) =
        SHELF.load(&Bundle { forgiving: true, ..bundle }).map_err(|mistakes| mistakes.to_string())
    else {
        return;
    };
    let mut run = Run::new(mode.clone(), mode.setup(1)).unwrap();
    (0..400u32).for_each(|tick| run.tick(Buttons::from_bits((tick / 7 * 37) as u8).into()));
    run.draw(&mut Screen::default(), &View::default());
});
