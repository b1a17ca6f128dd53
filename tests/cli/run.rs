//! `run`, and the exit statuses that every command shares.

use serde_json::json;

use crate::{GAMES, create_fixture};

#[test]
fn prints_the_last_tick_and_stores_nothing() {
    let fixture = create_fixture();
    let mut last = fixture.get_json("run intercept --mode classic --ticks 0");
    assert_eq!(last["checksum"].take().as_str().unwrap().len(), 16);
    let ship = json!({"role": "player", "name": "ship", "x": 40, "y": 276, "w": 64, "h": 48});
    let expected = json!({
        "game": "intercept", "mode": "classic", "seed": 1, "tick": 0, "size": [1024, 600],
        "score": 0, "lives": 3, "hits": 0, "state": "playing", "checksum": null, "bodies": [ship],
    });
    assert_eq!(last, expected);
    assert!(fixture.list_names("").is_empty());
}

#[test]
fn keys_are_held_and_then_let_go() {
    let last = create_fixture()
        .get_json("run intercept --mode classic --ticks 20 --keys 'right:10 down:2'");
    assert_eq!([&last["bodies"][0]["x"], &last["bodies"][0]["y"]], [90, 286]);
}

#[test]
fn stops_when_the_game_ends() {
    let last = create_fixture().get_json("run intercept --mode classic --ticks 4000000000");
    assert_eq!((&last["state"], &last["lives"]), (&json!("over"), &json!(0)));
}

#[test]
fn the_seed_decides_the_run() {
    let fixture = create_fixture();
    let checksum = |seed| {
        fixture.get_json(&format!("run intercept --ticks 90 --seed {seed}"))["checksum"].take()
    };
    assert_eq!(checksum("18446744073709551615"), checksum("-1"));
    assert_ne!(checksum("1"), checksum("2"));
}

#[test]
fn every_built_in_mode_is_drawn_at_its_own_size() {
    let fixture = create_fixture();
    for game in GAMES {
        for mode in ["arcade", "classic"] {
            let last =
                fixture.get_json(&format!("run {game} --mode {mode} --ticks 30 --shot last.png"));
            let shot = fixture.read_image("last.png");
            assert_eq!(last["size"], json!([shot.width(), shot.height()]));
        }
    }
}

#[test]
fn help_lists_the_built_in_modes() {
    let help = create_fixture().expect_success("help run");
    assert!(help.contains("[modes: arcade, ") && help.contains("classic"), "{help}");
}

#[test]
fn a_usage_error_is_status_2() {
    for (call, words) in [
        ("fly", "unrecognized subcommand"),
        ("run intercept", "--ticks"),
        ("run intercept --ticks 1 --keys jump:3", "jump"),
        ("run intercept --ticks 1 --mode clasic", "did you mean `classic`?"),
        ("run intercept --ticks 1 --players 3", "--players"),
        ("run squadron --ticks 1 --difficulty brutal", "`hard`"),
        ("run squadron --ticks 1 --section nowhere", "no section"),
        ("check", "TARGET"),
        ("verify", "FILE"),
        ("schema shmpu", "did you mean `shmup`?"),
    ] {
        assert_eq!(create_fixture().expect_status(call, 2, words).out, "");
    }
}

#[test]
fn bad_input_is_status_1() {
    for (call, words) in [
        ("run invadrs --ticks 1", "did you mean `invaders`?"),
        ("run gone.toml --ticks 1", "gone.toml"),
        ("run notes.txt --ticks 1", "not a mode"),
        ("run intercept --ticks 1 --shot gone/last.png", "cannot write"),
        ("check run.replay", "`ferrocade verify`"),
        ("replay gone.replay", "cannot read"),
    ] {
        assert_eq!(create_fixture().expect_status(call, 1, words).out, "");
    }
}
