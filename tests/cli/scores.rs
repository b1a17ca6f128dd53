//! `scores`.

use ferrocade_replay::ReplayFlags;
use serde_json::{Value, json};

use crate::{CliFixture, create_fixture};

/// Stores the run in `run.replay` as a player's.
fn store(fixture: &CliFixture, name: &str, score: u64, marks: ReplayFlags) {
    fixture.modify_replay("run.replay", &format!("home/replays/{score}.replay"), |replay| {
        let header = &mut replay.header;
        (header.name, header.score, header.marks) = (name.into(), score, marks);
        header.recorded = 86_400;
    });
}

fn column(table: &Value, key: &str) -> Value {
    table["scores"].as_array().unwrap().iter().map(|entry| entry[key].clone()).collect()
}

#[test]
fn starts_with_placeholders_and_creates_nothing() {
    let fixture = create_fixture();
    let tables = fixture.get_json("scores Squadron");
    let classic =
        tables.as_array().unwrap().iter().find(|table| table["mode"] == "classic").unwrap();
    assert_eq!(column(classic, "score"), json!([550, 500, 450, 400, 350, 300, 250, 200, 150, 100]));
    assert_eq!(classic["scores"][0]["replay"], Value::Null);
    assert!(fixture.expect_success("scores").contains("550  Anonymous"));
    assert!(fixture.list_names("").is_empty());
}

#[test]
fn lists_the_best_ten_ranked_runs() {
    let fixture = create_fixture();
    fixture.expect_success("run intercept --mode classic --ticks 60 --record run.replay");
    (1..=11).for_each(|score| store(&fixture, "Zoë", score, ReplayFlags::default()));
    store(&fixture, "Slow", 50, ReplayFlags { slowed: true, ..ReplayFlags::default() });
    store(&fixture, "Practice", 99, ReplayFlags { practice: true, ..ReplayFlags::default() });

    let tables = fixture.get_json("scores intercept");
    assert_eq!(column(&tables[0], "score"), json!([50, 11, 10, 9, 8, 7, 6, 5, 4, 3]));
    let best = &tables[0]["scores"][0];
    assert_eq!((&best["marks"], &best["date"]), (&json!(["slowed"]), &json!("1970-01-02")));
    assert_eq!(
        std::fs::read(best["replay"].as_str().unwrap()).unwrap(),
        fixture.read_bytes("home/replays/50.replay")
    );
    assert!(fixture.expect_success("scores intercept").contains("50.replay  (slowed)"));
    assert!(!fixture.expect_success("scores runner").contains("Zoë"));
}

#[test]
fn a_run_takes_its_place_among_the_placeholders() {
    let fixture = create_fixture();
    fixture.expect_success("run squadron --mode classic --ticks 1 --record run.replay");
    store(&fixture, "Ada\u{1b}[2J", 520, ReplayFlags::default());
    let printed = fixture.expect_success("scores squadron");
    assert!(printed.contains("  2         520  Ada") && !printed.contains('\u{1b}'), "{printed}");
}

#[test]
fn a_damaged_file_is_named_and_left_alone() {
    let fixture = create_fixture();
    fixture.write_file("home/replays/bad.replay", "FERROCADE REPLAY, once");
    let outcome = fixture.run_command("scores intercept --json");
    assert_eq!((outcome.status, outcome.out.trim()), (Some(0), "[]"));
    assert!(outcome.err.contains("bad.replay"));
    assert_eq!(fixture.read_text("home/replays/bad.replay"), "FERROCADE REPLAY, once");
}

#[test]
fn an_unknown_game_is_refused() {
    create_fixture().expect_status("scores runer", 1, "did you mean `runner`?");
}
