//! Replays that every release must still play exactly.
//!
//! Each carries the text of its mode, so rebalancing the content cannot break one. If one fails,
//! a rule has changed, and players' replays have broken too: mend the rule, not the replay.

use std::fs;
use std::path::Path;

use ferrocade_replay::{EXTENSION, Replay};

fn golden_replays() -> Vec<(String, Replay)> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden")).unwrap();
    let read = |file: fs::DirEntry| {
        let name = file.file_name().into_string().unwrap();
        let replay = Replay::from_bytes(&fs::read(file.path()).unwrap());
        let replay = replay.unwrap_or_else(|error| panic!("{name}: {error}"));
        (name, replay)
    };
    files.map(Result::unwrap).map(read).collect()
}

#[test]
fn every_golden_replay_verifies() {
    let shelf = ferrocade_catalog::shelf();
    for (name, replay) in golden_replays() {
        if let Err(error) = replay.mode(&shelf).and_then(|mode| replay.verify(mode)) {
            panic!("{name}: {error}");
        }
    }
}

#[test]
fn every_built_in_mode_has_one() {
    let (shelf, replays) = (ferrocade_catalog::shelf(), golden_replays());
    for game in shelf.built_in {
        for mode in shelf.modes_of(game) {
            let wanted = format!("{game}-{mode}.{EXTENSION}");
            assert!(
                replays.iter().any(|(name, _)| *name == wanted),
                "{wanted} is missing: run `cargo run -p ferrocade-catalog --example record`"
            );
        }
    }
    assert!(replays.iter().any(|(_, replay)| replay.header.setup.players == 2));
}
