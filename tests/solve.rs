//! `ferrocade solve` and `ferrocade run --pilot`, as people call them.

use std::path::Path;
use std::process::{Command, Output};
use std::{fs, io};

use serde_json::Value;
use tempfile::TempDir;

const WALL: &str = include_str!("../crates/solver/tests/solver/patterns/wall.xml");

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("wall.xml"), WALL).unwrap();
    folder
}

fn command(folder: &TempDir, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ferrocade"));
    command.current_dir(folder).env("TMPDIR", folder.path()).args(args.split(' '));
    command
}

fn ferrocade(folder: &TempDir, args: &str) -> Output {
    command(folder, args).output().unwrap()
}

fn json(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap()
}

fn is_png(path: impl AsRef<Path>) -> bool {
    fs::read(path).unwrap().starts_with(b"\x89PNG")
}

#[test]
fn an_endless_game_is_solved_for_a_minute_in_silence() {
    let folder = folder();
    let output = ferrocade(&folder, "solve intercept --json --record a.replay --chart a.png");
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    let solved = json(&output);
    assert_eq!((&solved["found"], &solved["tick"]), (&true.into(), &3600.into()));
    assert_eq!(solved["hits"], 0);
    assert!(solved["difficulty"].as_f64().unwrap() > 0.0);
    assert!(is_png(folder.path().join("a.png")));

    let replay = fs::read(folder.path().join("a.replay")).unwrap();
    let replay = ferrocade_replay::Replay::from_bytes(&replay).unwrap();
    replay.verify(replay.mode(&ferrocade_catalog::shelf()).unwrap()).unwrap();
    assert_eq!(solved["checksum"], replay.header.checksum);
}

#[test]
fn one_stage_stops_where_the_next_begins() {
    let solved = json(&ferrocade(&folder(), "solve invaders --section wave2 --one-stage --json"));
    assert_eq!((&solved["found"], &solved["section"]), (&true.into(), &"wave3".into()));
    let [stage] = &solved["stages"].as_array().unwrap()[..] else { panic!("{solved}") };
    assert_eq!((&stage["name"], &stage["to"]), (&"wave2".into(), &solved["tick"]));
}

#[test]
fn a_solid_wall_has_no_route_and_the_moment_is_named_and_drawn() {
    let output = ferrocade(&folder(), "solve wall.xml --ticks 0 --json");
    assert_eq!(json(&output)["found"], true);

    let folder = folder();
    let output = ferrocade(&folder, "solve wall.xml --json");
    let (solved, message) = (json(&output), String::from_utf8_lossy(&output.stderr));
    assert_eq!((output.status.code(), &solved["found"]), (Some(1), &false.into()));
    assert!(message.contains(&format!("tick {}", solved["tick"])), "{message}");
    assert!(message.contains("a search, not a proof"), "{message}");
    assert!(is_png(message.trim().rsplit_once("drawn in ").unwrap().1));
}

#[test]
fn the_pilot_plays_on_through_a_wall() {
    let played = json(&ferrocade(&folder(), "run wall.xml --pilot --ticks 301 --json"));
    assert_eq!((&played["tick"], &played["hits"]), (&301.into(), &1.into()));
}

#[test]
fn the_pilot_takes_no_keys() {
    let output = ferrocade(&folder(), "run intercept --ticks 1 --pilot --keys left:1");
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn a_reader_that_has_gone_costs_neither_the_files_nor_the_status() {
    for (target, status) in [("intercept --ticks 8", 0), ("wall.xml", 1)] {
        let (folder, (reader, unread)) = (folder(), io::pipe().unwrap());
        drop(reader);
        let mut solve = command(&folder, &format!("solve {target} --shot a.png"));
        assert_eq!(solve.stdout(unread).output().unwrap().status.code(), Some(status));
        assert!(is_png(folder.path().join("a.png")));
    }
}

#[test]
fn a_mistyped_folder_is_named_before_the_search() {
    for (verb, flag) in [("solve", "--chart"), ("solve", "--shot"), ("run --pilot", "--shot")] {
        let folder = folder();
        let args = format!("{verb} intercept --ticks 8 --record a.replay {flag} typo/a.png");
        let message = String::from_utf8(ferrocade(&folder, &args).stderr).unwrap();
        assert!(message.contains("typo/a.png: there is no such folder"), "{message}");
        assert!(!folder.path().join("a.replay").exists());
    }
}
