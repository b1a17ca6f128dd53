//! Play that the pilot has recorded: a route through every stage, and the cabinet's previews.
//!
//! `FERROCADE_BLESS=1 cargo test --test routes -- --nocapture` records them again.

mod campaigns;
mod previews;

use std::path::Path;
use std::sync::Arc;
use std::{env, fs};

use ferrocade_engine::Mode;

fn built_in(game: &str, mode: &str) -> Arc<Mode> {
    let shelf = ferrocade_catalog::shelf();
    shelf.load(&shelf.built_in(game, mode).unwrap()).unwrap()
}

/// Reads a file in the repository. When blessing, `record` first writes it afresh, unless what is
/// there `is_current`.
fn recording(
    path: &str,
    is_current: impl FnOnce(&[u8]) -> bool,
    record: impl FnOnce() -> Vec<u8>,
) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if env::var_os("FERROCADE_BLESS").is_some() && !fs::read(&path).is_ok_and(|b| is_current(&b)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, record()).unwrap();
    }
    fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}; {ADVICE}", path.display()))
}

const ADVICE: &str = "to record it again, run `FERROCADE_BLESS=1 cargo test --test routes`";
