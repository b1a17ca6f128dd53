//! `verify`.

use ferrocade_engine::Buttons;

use crate::{CliFixture, create_fixture};

fn recorded() -> CliFixture {
    let fixture = create_fixture();
    fixture.expect_success("run intercept --ticks 300 --keys fire:300 --record good.replay");
    fixture
}

#[test]
fn prints_what_run_printed_a_line_for_each() {
    let fixture = create_fixture();
    let first =
        fixture.expect_success("run invaders --ticks 200 --keys fire:99 --record a.replay --json");
    let second = fixture.expect_success("run drones --ticks 130 --seed 9 --record b.replay --json");
    assert_eq!(fixture.expect_success("verify a.replay b.replay --json"), first + &second);
}

#[test]
fn names_the_first_second_that_differs() {
    let fixture = recorded();
    fixture.modify_replay("good.replay", "bad.replay", |replay| {
        replay.inputs[130].held[0] = Buttons::UP
    });
    fixture.expect_status("verify bad.replay", 1, "bad.replay: it first differs in second 3");
}

#[test]
fn refuses_a_score_that_was_not_earned() {
    let fixture = recorded();
    fixture.modify_replay("good.replay", "bad.replay", |replay| replay.header.score = 9_999);
    fixture.expect_status("verify bad.replay", 1, "claims a score of 9999");
}

#[test]
fn goes_on_after_a_damaged_file() {
    let fixture = recorded();
    let mut bytes = fixture.read_bytes("good.replay");
    bytes[100] ^= 1;
    fixture.write_file("bad.replay", bytes);
    let outcome =
        fixture.expect_status("verify bad.replay gone.replay good.replay", 1, "2 of 3 replays");
    assert!(outcome.err.contains("bad.replay: this replay is damaged"));
    assert!(outcome.out.starts_with("good.replay: ok") && outcome.out.lines().count() == 1);
}

#[test]
fn a_replay_outlives_its_mode() {
    let fixture = create_fixture();
    fixture.expect_success("new mine --from drones");
    let played =
        fixture.expect_success("run mine --ticks 400 --keys fire:400 --record a.replay --json");
    std::fs::remove_dir_all(fixture.get_path("mine")).unwrap();
    assert_eq!(fixture.expect_success("verify a.replay --json"), played);
}
