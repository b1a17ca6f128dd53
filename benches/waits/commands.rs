//! The program, from the outside.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use ferrocade_cabinet::{Cabinet, Host, Platform, Storage};
use ferrocade_desktop::Home;
use ferrocade_replay::Replay;

use crate::modes::tape_of;
use crate::{best_of, report, time};

pub fn cabinet(storage: Arc<dyn Storage>) -> Cabinet {
    Cabinet::new(
        ferrocade_catalog::shelf(),
        Host { platform: Platform::Desktop, storage, unix_time: 0, entropy: 0 },
    )
}

fn run(folder: &Path, line: &str) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ferrocade"));
    command
        .args(line.split(' '))
        .current_dir(folder)
        .env("FERROCADE_HOME", folder)
        .stdout(Stdio::null());
    time(|| assert!(command.status().unwrap().success(), "{line}"))
}

/// Everything but the window, which is the graphics driver's time.
pub fn launch() {
    let (home, mut replay) = (tempfile::tempdir().unwrap(), Replay::of(&tape_of("intercept", 2)));
    fs::create_dir(home.path().join("replays")).unwrap();
    replay.header.marks = Default::default();
    for count in [0, 10_000] {
        for score in 0..count {
            replay.header.score = score;
            fs::write(home.path().join(format!("replays/{score}.replay")), replay.to_bytes())
                .unwrap();
        }
        let first_frame = || {
            let mut cabinet = cabinet(Arc::new(Home::new(home.path())));
            cabinet.advance(Duration::ZERO);
            cabinet.draw();
        };
        report(
            format!("to the first frame, with {count} replays"),
            best_of(5, || time(first_frame)),
        );
    }
    report("ferrocade scores, with 10000 replays", best_of(3, || run(home.path(), "scores")));
}

pub fn commands() {
    let folder = tempfile::tempdir().unwrap();
    for game in ["intercept", "squadron", "drones"] {
        fs::write(
            folder.path().join(format!("{game}.replay")),
            Replay::of(&tape_of(game, 2)).to_bytes(),
        )
        .unwrap();
    }
    for line in [
        "run intercept --ticks 60 --json",
        "run squadron --ticks 60 --shot frame.png",
        "check squadron",
        "verify squadron.replay",
        "export intercept.replay -o 30s.gif --from 60 --to 90",
        "export squadron.replay -o 30s.gif --from 60 --to 90",
        "export drones.replay -o 30s.gif --from 60 --to 90",
        "export squadron.replay -o 120s.wav",
    ] {
        report(line, best_of(2, || run(folder.path(), line)));
    }
}
