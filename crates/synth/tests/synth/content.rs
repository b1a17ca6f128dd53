//! The built-in sounds and songs, and the examples in the manual.

use std::fs;
use std::path::{Path, PathBuf};

use ferrocade_synth::Command;

use crate::studio::*;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The name and text of each file in any game's folder of this kind.
fn files(kind: &str) -> Vec<(String, String)> {
    let games = fs::read_dir(root().join("content")).unwrap();
    let folders = games.filter_map(|game| fs::read_dir(game.unwrap().path().join(kind)).ok());
    let paths = folders.flatten().map(|file| file.unwrap().path());
    let files: Vec<_> =
        paths.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn every_sound_is_audible_and_ends_without_troubling_the_limiter() {
    for (name, text) in files("sounds") {
        let sound = try_sound(&text).unwrap_or_else(|error| panic!("{name}: {error}")).into();
        let mut synth = started(16_000, Command::Play { sound, pan: 0.0, semitones: 0.0 });
        let peak = peak(&record_at(16_000, &mut synth, 5.0));
        assert!((0.03..0.88).contains(&peak), "{name} peaks at {peak}");
        assert!(synth.is_silent(), "{name} goes on for too long");
    }
}

#[test]
fn every_song_has_a_long_loop_and_leaves_room_for_effects() {
    for (name, text) in files("music") {
        let song = try_song(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        let looped = song.seconds() - song.loop_start().unwrap();
        assert!((45.0..=90.0).contains(&looped), "{name} loops every {looped} s");
        let frames = record_at(8_000, &mut started(8_000, Command::Music(Some(song.into()))), 20.0);
        assert!(rms(&frames) > 0.03 && peak(&frames) < 0.7, "{name}");
    }
}

#[test]
fn the_examples_in_the_manual_play() {
    let manual = fs::read_to_string(root().join("docs/sound.md")).unwrap();
    let examples = manual.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap());
    let [sound, song] = examples.collect::<Vec<_>>()[..] else { panic!("expected two examples") };
    assert!(rms(&hear(play(sound), 0.2)) > 0.02);
    assert!(rms(&hear(music(song), 4.0)) > 0.02);
}
