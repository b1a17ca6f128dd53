//! Any bytes as a replay, with the digest put right so that the rest is reached.
#![no_main]

use std::sync::LazyLock;

use ferrocade_engine::Shelf;
use ferrocade_replay::Replay;

static SHELF: LazyLock<Shelf> = LazyLock::new(ferrocade_catalog::shelf);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes[..bytes.len().saturating_sub(16)].to_vec();
    bytes.extend(xxhash_rust::xxh3::xxh3_128(&bytes).to_le_bytes());
    if let Ok(replay) = Replay::from_bytes(&bytes) {
        _ = replay
            .mode(&SHELF)
            .and_then(|mode| replay.verify(mode))
            .map_err(|error| error.to_string());
    }
});
