//! The replays that the cabinet's menus show.

use std::sync::Arc;

use ferrocade_engine::{Mode, Pads, Role, Run, Script, Setup, TICKS_PER_SECOND};
use ferrocade_replay::{EXTENSION, Recording, Replay};

use crate::{ADVICE, built_in, recording};

const TICKS: u32 = 36 * TICKS_PER_SECOND;
/// A preview is the best of this many seeds.
const TAKES: u64 = 4;

/// She dashes about, leaps the ghosts, and doubles back over her own shadow.
const PLAYGROUND: &str = "right:50 right+fire:24 none:30 left:60 left+fire:40 left:10 none:36 \
    fire:30 none:24 right:40 right+fire:44 right:2 left+fire:44 left:24 right:10 right+fire:44 \
    none:40 left:20 left+fire:18";

#[test]
fn every_preview_verifies_and_is_never_hit() {
    let shelf = ferrocade_catalog::shelf();
    for (game, name) in shelf.built_in.iter().flat_map(|&g| [(g, "arcade"), (g, "classic")]) {
        let mode = built_in(game, name);
        let path = format!("content/{game}/previews/{name}.{EXTENSION}");
        let is_current = |bytes: &[u8]| Replay::from_bytes(bytes).is_ok_and(|old| old.fits(&mode));
        let replay = Replay::from_bytes(&recording(&path, is_current, || record(&mode))).unwrap();
        // Played on today's mode rather than its own, so that it shows the game as it now is.
        let recording =
            replay.verify(mode).unwrap_or_else(|error| panic!("{path}: {error}; {ADVICE}"));
        assert_eq!((recording.length(), recording.run().status().hits), (TICKS, 0), "{path}");
        if (game, name) == ("invaders", "classic") {
            assert_sweeps_from_wall_to_wall(recording);
        }
    }
}

fn assert_sweeps_from_wall_to_wall(mut recording: Recording) {
    let (width, mut walls) = (recording.run().mode().outline.size[0] as f32, Vec::new());
    recording.seek(0);
    while recording.step() {
        recording.run().bodies(|body| match body.role {
            Role::Player if body.hitbox.left() == 0.0 => walls.push("left"),
            Role::Player if body.hitbox.right() == width => walls.push("right"),
            _ => {}
        });
    }
    walls.dedup();
    assert_eq!(walls, ["right", "left"].repeat(5));
}

fn record(mode: &Arc<Mode>) -> Vec<u8> {
    let from = |section: &str| mode.outline.section(section).expect("the section exists");
    let (section, script) = match (mode.game(), mode.name.as_str()) {
        ("invaders", "classic") => (0, Some(sweeping())),
        ("invaders", "arcade") => (from("wave3"), None),
        ("runner", "classic") => (0, Some(looped(PLAYGROUND))),
        ("runner", "arcade") => (from("orchard"), None),
        ("squadron", "arcade") => (from("leviathan-1"), None),
        ("drones", "arcade") => (from("foundry"), None),
        _ => (0, None),
    };
    let take = |seed| {
        let start = Run::new(mode.clone(), Setup { section, ..mode.setup(seed) }).unwrap();
        let inputs = script.clone();
        let inputs = inputs.unwrap_or_else(|| ferrocade_solver::play(&start, TICKS, false, |_| {}));
        let mut recording = Recording::with_inputs(start, inputs);
        recording.seek(TICKS);
        recording
    };
    // A script cannot dodge, so it takes many more seeds to find one on which it is lucky.
    let takes = (1..=if script.is_some() { 100 * TAKES } else { TAKES }).map(take);
    let unhit = takes.filter(|recording| recording.run().status().hits == 0);
    let best =
        unhit.max_by_key(|recording| recording.run().status().score).expect("every take was hit");
    let mut replay = Replay::of(&best);
    (replay.header.name, replay.header.marks.automatic) = ("Pilot".into(), true);
    replay.to_bytes()
}

fn looped(keys: &str) -> Vec<Pads> {
    let script: Script = keys.parse().unwrap();
    let once: Vec<_> = script.pads().take(script.ticks() as usize).collect();
    once.into_iter().cycle().take(TICKS as usize).collect()
}

/// From the middle to the right wall, and then to and fro, firing all the way.
fn sweeping() -> Vec<Pads> {
    let fire = looped("fire:4 none:12");
    let ways = looped("right:106 left:213 right:107");
    let both = |(way, fire): (Pads, Pads)| Pads::from(way.held[0] | fire.held[0]);
    ways.into_iter().zip(fire).map(both).collect()
}
