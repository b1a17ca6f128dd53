use std::fs;
use std::process::ExitCode;

use ferrocade_cli::Program;
use ferrocade_engine::{Buttons, State};
use ferrocade_replay::Header;
use ferrocade_testkit::{Trial, standard_checks};

use crate::{Wrecker, create_shelf};

fn arcade() -> Trial {
    Trial::of_text::<Wrecker>(include_str!("arcade.toml"))
}

standard_checks!(wrecker, arcade());

#[test]
fn a_ball_at_rest_wrecks_nothing() {
    let mut game = arcade().start();
    game.until(Buttons::NONE, |game| game.status().state == State::Over);
    assert_eq!((game.status().score, game.cued("hit")), (0, 3));
}

#[test]
fn flying_in_circles_wrecks_drones_and_builds_a_streak() {
    let mut game = arcade().start().unharmed();
    for way in [Buttons::UP, Buttons::RIGHT, Buttons::DOWN, Buttons::LEFT].repeat(20) {
        game.hold(way, 20);
    }
    let wrecks = u64::from(game.cued("wreck"));
    assert!(wrecks > 10 && game.status().score > 10 * wrecks);
}

#[test]
fn the_command_line_runs_solves_verifies_and_exports() {
    let directory = tempfile::tempdir().unwrap();
    let read_file = |name: &str| fs::read(directory.path().join(name)).unwrap();
    // In `arguments`, `@` stands for the directory.
    let run_command = |arguments: &str| {
        let prefix = directory.path().to_str().unwrap();
        let args = arguments.split(' ').map(|word| word.replace('@', prefix));
        Program::new("wrecker", create_shelf()).run_with_args(args)
    };
    for arguments in [
        "new @/mine",
        "check wrecker @/mine",
        "pack @/mine -o @/mine.zip",
        "run @/mine.zip --ticks 300 --keys left:40 --record @/run.replay --shot @/run.png",
        "solve wrecker --ticks 600 --record @/route.replay",
        "verify @/run.replay @/route.replay",
        "export @/run.replay -o @/export.png",
        "export @/route.replay -o @/route.wav --to 1",
        "man @/man",
    ] {
        assert_eq!(run_command(arguments), ExitCode::SUCCESS, "{arguments}");
    }
    let route = Header::from_bytes(&read_file("route.replay")).unwrap();
    assert_eq!((route.game.as_str(), route.ticks), ("wrecker", 600));
    assert!(read_file("export.png") == read_file("run.png"));
    assert!(read_file("route.wav").len() > 4 * 48_000);
    assert!(!read_file("man/wrecker-solve.1").is_empty());

    fs::write(directory.path().join("mine/mode.toml"), "game = 'wrecker'").unwrap();
    assert_eq!(run_command("check @/mine"), ExitCode::FAILURE);
    assert_eq!(run_command("run wrecker --ticks 1 --mode missing"), ExitCode::from(2));
}
