//! Scores and their tables.

use ferrocade_cabinet::{Key, Platform, Storage};
use ferrocade_engine::mode::Files;
use ferrocade_replay::Header;

use crate::fixture::*;

pub fn finish_game(kill_count: u32) -> Fixture {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.kill_aliens(kill_count).wait_for_results();
    fixture
}

#[test]
fn a_score_is_stored_the_moment_that_the_game_ends() {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.kill_aliens(2);
    while fixture.get_run().is_playing() {
        assert_eq!(fixture.list_stored_scores(), []);
        fixture.run_frames(1);
    }
    assert_eq!(fixture.list_stored_scores(), to_scores(&[("Player", 20)]));
}

#[test]
fn the_best_score_survives_a_restart() {
    let best_corner = |fixture: &mut Fixture| {
        (0..40)
            .flat_map(|y| fixture.cabinet.draw().canvas.row(y)[900..].to_vec())
            .collect::<Vec<_>>()
    };
    let mut scored = Fixture::with_run(create_wall());
    let best_of_20 = best_corner(scored.kill_aliens(2).run_frames(60));
    assert_ne!(best_of_20, best_corner(&mut Fixture::with_run(create_wall())));
    scored.wait_for_results().press_key(Key::KeyR);
    assert_eq!((best_corner(&mut scored), scored.get_run().status().score), (best_of_20, 0));
}

#[test]
fn only_the_top_ten_are_kept_and_other_rules_have_another_table() {
    let mut fixture = Fixture::new();
    (0..10).for_each(|_| {
        _ = fixture.start_run(create_wall().set("ship.lives", 1)).kill_aliens(2).wait_for_results()
    });
    fixture.start_run(create_wall().set("ship.lives", 1)).kill_aliens(1).wait_for_results();
    assert_eq!(
        (fixture.storage.list("replays").len(), fixture.describe_screen().as_str()),
        (10, "Game over: Play again R")
    );
    fixture.start_run(create_wall()).kill_aliens(1).wait_for_results();
    assert_eq!(fixture.list_stored_scores().len(), 11);
}

#[test]
fn a_full_disk_is_reported_and_the_score_is_saved_once_there_is_room() {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.storage.set_full(true);
    assert!(
        fixture
            .kill_aliens(1)
            .wait_for_results()
            .describe_screen()
            .contains("Cannot save replays/")
    );
    assert_eq!(
        fixture
            .choose_items(&["Leave", "Scores", "Rank(1)"])
            .run_frames(5)
            .describe_screen()
            .split(':')
            .next(),
        Some("Replay")
    );
    fixture.storage.set_full(false);
    fixture.cabinet.save_progress();
    assert_eq!(fixture.list_stored_scores(), to_scores(&[("Player", 10)]));
}

#[test]
fn a_damaged_file_is_named_and_left_alone() {
    let storage = finish_game(1).storage;
    let mut damaged =
        storage.read(&format!("replays/{}", storage.list("replays")[0])).unwrap().to_vec();
    damaged[300] ^= 1;
    storage.write("replays/old.replay", &damaged).unwrap();
    let mut fixture = Fixture::with_storage(storage.share());
    assert!(
        fixture
            .run_frames(2)
            .describe_screen()
            .ends_with("replays/old.replay: this replay is damaged")
    );
    assert_eq!(
        fixture
            .start_run(create_wall())
            .kill_aliens(2)
            .wait_for_results()
            .list_stored_scores()
            .len(),
        2
    );
    assert_eq!(fixture.storage.read("replays/old.replay").unwrap(), damaged);
}

#[test]
fn a_slowed_run_is_slower_and_marked() {
    let mut fixture = Fixture::with_run(create_wall().set("ship.lives", 1));
    fixture
        .tap_key(Key::Escape)
        .choose_items(&["Options", "Accessibility"])
        .select_item("GameSpeed");
    (0..5).for_each(|_| _ = fixture.tap_key(Key::ArrowLeft));
    fixture.choose_items(&["Back", "Back"]).tap_key(Key::Escape).tap_key(Key::Space).run_frames(98);
    assert!((49..=50).contains(&fixture.get_run().ticks()));
    let path = format!("replays/{}", fixture.wait_for_results().storage.list("replays")[0]);
    assert_eq!(
        Header::from_bytes(&fixture.storage.read(&path).unwrap()).unwrap().marks.words(),
        ["slowed"]
    );
}

#[test]
fn two_copies_at_once_keep_both_scores() {
    let mut first = Fixture::with_run(create_wall());
    first.kill_aliens(1).launch_copy().start_run(create_wall()).kill_aliens(1).wait_for_results();
    assert_eq!(first.wait_for_results().list_stored_scores().len(), 2);
}

/// The hint at the foot of the screen.
fn copy_footer(fixture: &mut Fixture) -> Vec<u32> {
    fixture.cabinet.draw().canvas.row(688)[..800].to_vec()
}

#[test]
fn the_results_call_a_score_safe_only_once_its_write_is_confirmed() {
    let safe_footer = copy_footer(&mut finish_game(1));
    let mut fixture = Fixture::with_run(create_wall());
    fixture.storage.set_delaying(true);
    let pending_footer = copy_footer(fixture.kill_aliens(1).wait_for_results());
    assert!(!fixture.cabinet.is_still(), "a shell must keep asking for the result");

    fixture.storage.set_full(true);
    fixture.storage.wait_for_writes();
    let failed_footer = copy_footer(fixture.run_frames(1));
    assert!(
        pending_footer != safe_footer
            && failed_footer != safe_footer
            && failed_footer != pending_footer
    );
    assert!(fixture.cabinet.has_unsaved_runs());

    fixture.storage.set_full(false);
    fixture.storage.set_delaying(false);
    assert!(copy_footer(fixture.run_frames(301)) == safe_footer);
    assert_eq!(fixture.list_stored_scores(), to_scores(&[("Player", 10)]));
}

#[test]
fn a_table_groups_digits_and_marks_slowed_runs() {
    let mut fixture = Fixture::new();
    fixture.storage.write("settings.toml", b"game_speed = 90").unwrap();
    fixture = fixture.launch_copy();
    fixture
        .start_run(create_wall().set("alien.points", 584_760))
        .kill_aliens(1)
        .run_frames(20)
        .kill_aliens(1)
        .wait_for_results();
    assert_eq!(
        fixture.choose_items(&["Leave", "Scores"]).describe_screen(),
        "Intercept high scores: 1.  Player (slowed)  1,169,520"
    );
}

#[test]
fn browsing_tables_leaves_the_selection_alone() {
    let mut fixture = Fixture::new();
    let expected = fixture.choose_items(&["Play", SQUADRON]).list_items();
    fixture.choose_items(&["Scores"]).select_item("Table");
    (0..5).for_each(|_| _ = fixture.tap_key(Key::ArrowRight));
    assert_eq!(fixture.describe_screen(), "Squadron high scores: Table Classic · 1P");
    assert_eq!(fixture.tap_key(Key::Escape).select_item("Start").list_items(), expected);
}

#[test]
fn a_header_that_claims_built_in_rules_does_not_enter_a_built_in_table() {
    let mut honest = Fixture::new();
    honest.choose_items(&["Play", INTERCEPT, "Mode", "Start"]).kill_aliens(20).tap_key(Key::F2);
    let honest_header = honest.storage.read_replays("replays").remove(0).header;

    let mut forged = finish_game(9).storage.read_replays("replays").remove(0);
    let Header { game, mode, rules, .. } = honest_header;
    forged.header = Header { built_in: true, game, mode, rules, score: 1_000_000, ..forged.header };
    honest.storage.write("replays/forged.replay", &forged.to_bytes()).unwrap();
    let mut fixture = honest.launch_copy();
    let best_row = fixture.choose_items(&["Play", INTERCEPT, "Mode", "Scores"]).describe_screen();
    assert_eq!(best_row, format!("Intercept high scores: 1.  Player {}", honest_header.score));
}

#[test]
fn a_front_end_stores_no_run_but_keeps_the_best_score_through_a_restart() {
    let mut fixture = Fixture::with_platform(Platform::Libretro);
    let copy_best_corner =
        |fixture: &mut Fixture| fixture.cabinet.draw().canvas.row(16)[900..].to_vec();
    let initial_corner = copy_best_corner(fixture.start_run(create_wall()));
    fixture.kill_aliens(12).tap_key(Key::Escape).tap_key(Key::F2);
    assert!(copy_best_corner(&mut fixture) != initial_corner);
    assert_eq!(fixture.wait_for_results().storage.list(""), [""; 0]);
}
