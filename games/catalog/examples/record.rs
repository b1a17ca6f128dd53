//! Records the golden replays that are missing from `tests/golden`. It never replaces one.

use std::error::Error;
use std::fs;
use std::path::Path;

use ferrocade_engine::{Buttons, Mode, Pads, Run, Setup, TICKS_PER_SECOND};
use ferrocade_replay::{EXTENSION, Recording, Replay};

const SEED: u64 = 1978;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let shelf = ferrocade_catalog::shelf();
    for game in shelf.built_in {
        for name in shelf.modes_of(game) {
            let mode =
                shelf.load(&shelf.built_in(game, &name).ok_or("a listed mode is missing")?)?;
            for (suffix, setup) in setups(&mode) {
                let file = format!("{game}-{name}{suffix}.{EXTENSION}");
                if folder.join(&file).exists() {
                    continue;
                }
                let recording = play(Run::new(mode.clone(), setup)?);
                let mut replay = Replay::of(&recording);
                (replay.header.name, replay.header.marks.automatic) = ("Pilot".into(), true);
                fs::write(folder.join(&file), replay.to_bytes())?;
                let status = recording.run().status();
                println!(
                    "{file}: {} ticks, {} players, {status:?}",
                    recording.length(),
                    setup.players
                );
            }
        }
    }
    Ok(())
}

/// The opening, with two players in arcade modes that allow it; and a campaign's last fight.
fn setups(mode: &Mode) -> Vec<(&'static str, Setup)> {
    let (outline, usual) = (&mode.outline, mode.setup(SEED));
    let players = if mode.name == "arcade" { outline.players } else { 1 };
    let mut setups = vec![("", Setup { players, ..usual })];
    if outline.has_ending {
        let section = outline.sections.len().saturating_sub(2) as u16;
        let difficulty = outline.difficulties.len().saturating_sub(1) as u8;
        setups.push(("-finale", Setup { section, difficulty, ..usual }));
    }
    setups
}

/// The pilot never bombs and is seldom hit, so it is given a bomb half way and a careless ending.
fn play(run: Run) -> Recording {
    let mut recording = Recording::new(run);
    fly(&mut recording, 25);
    recording.record(Pads { held: [Buttons::BOMB, Buttons::NONE], unharmed: false });
    fly(&mut recording, 25);
    let ways = [Buttons::RIGHT, Buttons::UP, Buttons::LEFT, Buttons::DOWN];
    for tick in 0..15 * TICKS_PER_SECOND as usize {
        let held = [0, 2].map(|player| ways[(tick / 70 + player) % ways.len()]);
        recording.record(Pads { held, unharmed: false });
    }
    recording
}

fn fly(recording: &mut Recording, seconds: u32) {
    let route = ferrocade_solver::play(recording.run(), seconds * TICKS_PER_SECOND, false, |_| {});
    route.into_iter().for_each(|pads| recording.record(pads));
}
