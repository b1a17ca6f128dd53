//! The identity of the built-in modes' rules: fingerprints, shipped rules and migrations.

mod fingerprint_cases;
mod fingerprint_properties;
mod migration;
mod saved_states;
mod shipped;

use std::sync::Arc;

use ferrocade_catalog::shelf;
use ferrocade_engine::mode::MemoryFileSystem;
use ferrocade_engine::{Bundle, Mode, Pads, Run, Shelf};
use ferrocade_replay::{PlayError, Recording, Replay, RulesIdentifier, RulesIdentity};
use ferrocade_testkit::checks::random_input;

fn load_built_in(shelf: &Shelf, game: &str, mode: &str) -> Arc<Mode> {
    shelf.load(&shelf.built_in(game, mode).unwrap()).unwrap()
}

fn load_all_built_in() -> Vec<Arc<Mode>> {
    let shelf = &shelf();
    let load_modes = |game: &'static str| {
        shelf.modes_of(game).into_iter().map(move |mode| load_built_in(shelf, game, &mode))
    };
    shelf.built_in.iter().copied().flat_map(load_modes).collect()
}

/// A user's mode made of `files`, the first of which is the mode file.
fn make_bundle(files: &[(&str, &str)]) -> Bundle {
    let own: MemoryFileSystem =
        files.iter().map(|&(name, text)| (name, text.as_bytes().to_vec())).collect();
    Bundle { forgiving: true, ..shelf().bundle(files[0].0, Arc::new(own)) }
}

/// The built-in content, with the first `old` in the file at `path` replaced by `new`.
fn edit_shelf(path: &str, old: &str, new: &str) -> Shelf {
    let mut library = (*shelf().library).clone();
    let text = String::from_utf8(library.0[path].to_vec()).unwrap();
    assert!(text.contains(old), "{path} has no `{old}`");
    library.0.insert(path.into(), text.replacen(old, new, 1).into_bytes().into());
    Shelf { library: library.into(), ..shelf() }
}

fn record_run(mode: Arc<Mode>, tick_count: usize) -> Replay {
    let mut recording = Recording::new(Run::new(mode.clone(), mode.setup(1)).unwrap());
    for pads in random_input(1).take(tick_count) {
        recording.record(Pads { unharmed: true, ..pads });
    }
    Replay::from_bytes(&Replay::of(&recording).to_bytes()).unwrap()
}

fn verify_replay(shelf: &Shelf, replay: &Replay) -> Result<Recording, PlayError> {
    replay.verify(replay.mode(shelf)?)
}

fn identify_replay(shelf: &Shelf, replay: &Replay) -> RulesIdentity {
    RulesIdentifier::new(shelf.clone()).identify(replay).unwrap()
}
