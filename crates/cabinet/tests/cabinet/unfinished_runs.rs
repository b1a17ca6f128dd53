//! Runs that are left half way: by pausing, restarting, closing or a kill.

use std::sync::Arc;

use ferrocade_cabinet::{Key, PadButton, Request, Storage};
use ferrocade_engine::mode::Files;

use crate::fixture::*;
use crate::mock_storage::MockStorage;

#[test]
fn the_title_shows_the_game_that_it_offers_to_resume() {
    let preview_after_leaving = |game, title| {
        let mut fixture = Fixture::new();
        fixture.choose_items(&["Play", game, "Start"]).press_key(Key::Space).run_frames(400);
        fixture.cabinet.save_progress();
        let mut fixture = fixture.launch_copy();
        assert!(fixture.run_frames(1).describe_screen().contains(&format!("Resume {title}")));
        fixture.cabinet.draw().canvas.row(360)[700..].to_vec()
    };
    assert!(preview_after_leaving(INVADERS, "Invaders") != preview_after_leaving(RUNNER, "Runner"));
}

#[test]
fn quitting_mid_run_offers_to_resume_and_the_run_still_counts() {
    let mut fixture = Fixture::with_run(create_wall());
    let checksum = fixture.kill_aliens(3).get_run().checksum();
    fixture.cabinet.save_progress();

    let mut fixture = fixture.launch_copy();
    assert_eq!(fixture.describe_screen(), "Ferrocade: Resume Intercept 0:03");
    assert_eq!(
        (fixture.tap_key(Key::Enter).get_run().checksum(), fixture.describe_screen().as_str()),
        (checksum, "Paused: Resume")
    );
    assert_eq!(
        fixture.tap_key(Key::Enter).wait_for_results().list_stored_scores(),
        to_scores(&[("Player", 30)])
    );
    assert_eq!(fixture.launch_copy().describe_screen(), "Ferrocade: Play");
}

#[test]
fn quitting_with_a_run_unsaved_warns_first() {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.storage.set_full(true);
    assert_eq!(
        fixture.kill_aliens(3).tap_key(Key::Escape).choose_items(&["Quit"]).cabinet.take_requests(),
        []
    );
    fixture.storage.set_full(false);
    assert_eq!(
        (
            fixture.tap_key(Key::Enter).cabinet.take_requests().len(),
            fixture.storage.list("unfinished").len()
        ),
        (1, 1)
    );
}

#[test]
fn an_unfinished_run_is_found_whatever_the_case_of_its_name() {
    let mut fixture = Fixture::with_run(create_wall());
    let name = fixture.kill_aliens(3).tap_key(Key::Escape).storage.list("unfinished").remove(0);
    let storage = Arc::<MockStorage>::default();
    let bytes = fixture.storage.read(&format!("unfinished/{name}")).unwrap();
    storage.write("unfinished/RUN.REPLAY", &bytes).unwrap();
    storage.write("unfinished/notes-on-a-replay", b"Not one").unwrap();
    assert_eq!(
        Fixture::with_storage(storage).describe_screen(),
        "Ferrocade: Resume Intercept 0:03"
    );
}

#[test]
fn every_way_to_restart_keeps_the_run_and_its_score() {
    let restarts: [fn(&mut Fixture) -> &mut Fixture; 5] = [
        |fixture| fixture.tap_key(Key::KeyR),
        |fixture| fixture.tap_key(Key::F2),
        |fixture| fixture.tap_button(PadButton::Select),
        |fixture| fixture.tap_key(Key::Escape).tap_key(Key::KeyR),
        |fixture| fixture.tap_key(Key::Escape).choose_items(&["Restart"]),
    ];
    for restart in restarts {
        let mut fixture = Fixture::with_run(create_wall());
        fixture.kill_aliens(5).wait_for_results().tap_key(Key::F2).kill_aliens(3);
        let checksum = fixture.get_run().checksum();
        assert_eq!(restart(&mut fixture).get_run().ticks(), 1, "a restart is instant");
        assert_eq!(fixture.list_stored_scores(), to_scores(&[("Player", 50), ("Player", 30)]));
        assert_eq!(fixture.launch_copy().choose_items(&["Resume"]).get_run().checksum(), checksum);
    }
}

#[test]
fn a_restarted_run_that_is_finished_later_has_one_score_and_keeps_its_name() {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.kill_aliens(3).tap_key(Key::F2).tap_key(Key::Escape);
    fixture
        .choose_items(&["Leave", "Scores", "Rename", "Rank(1)"])
        .type_text("Bo")
        .tap_key(Key::Enter);
    fixture.choose_items(&["Back", "Resume"]).resume_game().kill_aliens(1).wait_for_results();
    assert_eq!(
        (fixture.list_stored_scores(), fixture.list_unfinished_runs()),
        (to_scores(&[("Bo", 40)]), vec![])
    );
}

#[test]
fn one_key_does_not_restart_a_two_player_game() {
    let mut fixture = Fixture::new();
    fixture.choose_items(&["Play", SQUADRON, "Players", "Start"]).run_frames(99);
    fixture.tap_key(Key::KeyR).tap_key(Key::KeyR).tap_key(Key::F2).tap_button(PadButton::Select);
    assert_eq!(fixture.get_run().ticks(), 104);
    assert_eq!(fixture.tap_key(Key::Escape).tap_key(Key::KeyR).get_run().ticks(), 1);
}

/// A copy paused at 30 points, and a second copy that has resumed its run.
fn launch_two_copies() -> (Fixture, Fixture) {
    let mut first = Fixture::with_run(create_wall());
    let mut second = first.kill_aliens(3).tap_key(Key::Escape).launch_copy();
    second.choose_items(&["Resume"]).resume_game();
    (first, second)
}

#[test]
fn an_idle_copy_does_not_roll_a_run_back() {
    let (mut idle, mut active) = launch_two_copies();
    active.kill_aliens(4).tap_key(Key::Escape).choose_items(&["Leave"]);
    idle.cabinet.request_quit();
    assert_eq!(idle.list_unfinished_runs(), [(70, 7 * 71)]);
}

#[test]
fn a_finished_run_does_not_come_back() {
    let (mut idle, mut active) = launch_two_copies();
    active.wait_for_results();
    idle.cabinet.save_progress();
    assert_eq!(idle.list_unfinished_runs(), []);
}

#[test]
fn copies_that_diverge_are_both_kept() {
    let (mut first, mut second) = launch_two_copies();
    second.kill_aliens(4).tap_key(Key::Escape);
    first.resume_game().tap_key(Key::ArrowUp).kill_aliens(1).tap_key(Key::Escape);
    first.launch_copy().run_frames(60);
    assert_eq!(first.list_unfinished_runs(), [(40, 4 * 71 + 1), (70, 7 * 71)]);
}

#[test]
fn a_stale_resume_row_follows_the_run_or_says_that_it_is_over() {
    let (first, mut active) = launch_two_copies();
    let [mut early, mut late] = [first.launch_copy(), first.launch_copy()];
    active.kill_aliens(4).tap_key(Key::Escape);
    assert_eq!(early.tap_key(Key::Enter).get_run().status().score, 70);
    active.resume_game().wait_for_results();
    assert_eq!(
        late.tap_key(Key::Enter).describe_screen(),
        "Ferrocade: Play: That run has since been finished in another window."
    );
}

#[test]
fn a_kill_loses_at_most_ten_seconds() {
    let mut fixture = Fixture::with_run(create_wall());
    assert_eq!(fixture.kill_aliens(18).list_unfinished_runs(), [(170, 1200)]);
}

#[test]
fn a_state_is_deleted_only_after_the_next_is_confirmed() {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.kill_aliens(3).tap_key(Key::Escape).storage.set_delaying(true);
    assert_eq!(
        fixture.resume_game().kill_aliens(1).tap_key(Key::Escape).list_unfinished_runs(),
        [(30, 213)]
    );

    // Killed between the write and the deletion.
    fixture.storage.wait_for_writes();
    assert_eq!(fixture.list_unfinished_runs(), [(30, 213), (40, 284)]);
    assert_eq!(fixture.launch_copy().list_unfinished_runs(), [(40, 284)]);
}

#[test]
fn a_lesser_run_evicts_none_and_a_greater_one_keeps_the_evicted_score() {
    let mut fixture = Fixture::new();
    let mut pause_after = |kill_count| {
        fixture.start_run(create_wall()).kill_aliens(kill_count).tap_key(Key::Escape);
        let scores: Vec<_> =
            fixture.list_unfinished_runs().iter().map(|&(score, _)| score).collect();
        (scores, fixture.list_stored_scores())
    };
    [7, 6, 5, 4].into_iter().for_each(|kill_count| _ = pause_after(kill_count));
    assert_eq!(pause_after(3), (vec![30, 40, 50, 60, 70], vec![]));
    assert_eq!(
        pause_after(8),
        (vec![60, 70, 80], to_scores(&[("Player", 50), ("Player", 40), ("Player", 30)]))
    );
}

#[test]
fn runs_with_no_progress_do_not_pile_up() {
    let mut fixture = Fixture::new();
    fixture.choose_items(&["Play", SQUADRON, "Start"]);
    (0..5).for_each(|index| _ = fixture.run_frames(150 - index).tap_key(Key::F2));
    assert_eq!(fixture.list_unfinished_runs(), [(0, 147)]);
}

#[test]
fn a_games_screen_lists_its_runs_of_every_setup_and_the_title_those_of_every_game() {
    let mut fixture = Fixture::new();
    fixture.choose_items(&["Play", SQUADRON]);
    for option in ["Difficulty", "Players", "Mode"] {
        fixture
            .choose_items(&[option, "Start"])
            .press_key(Key::Space)
            .run_frames(400)
            .release_key(Key::Space);
        fixture.tap_key(Key::Escape).choose_items(&["Leave"]);
    }
    let mut fixture =
        fixture.start_run(create_wall()).kill_aliens(1).tap_key(Key::Escape).launch_copy();
    let items = fixture.choose_items(&["Play", SQUADRON]).list_items();
    assert_eq!(
        items[1..4],
        ["Resume Classic · 2P 0:06", "Resume Hard · 2P 0:06", "Resume Hard 0:06"]
    );
    assert_eq!(fixture.choose_items(&["Back", "Back", "UnfinishedRuns"]).list_items().len(), 5);
}

#[test]
fn ending_a_run_takes_two_presses_and_keeps_its_score() {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.kill_aliens(3).tap_key(Key::Escape).choose_items(&["EndRun"]);
    assert_eq!(fixture.list_unfinished_runs().len(), 1);
    fixture.tap_key(Key::Enter);
    assert_eq!(
        (fixture.list_unfinished_runs(), fixture.list_stored_scores()),
        (vec![], to_scores(&[("Player", 30)]))
    );
}

#[test]
fn closing_the_window_on_a_full_disk_pauses_and_warns_once() {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.kill_aliens(3).storage.set_full(true);
    fixture.cabinet.request_quit();
    let screen = fixture.describe_screen();
    assert!(screen.starts_with("Paused") && screen.contains("could not be saved"), "{screen}");
    assert_eq!(fixture.cabinet.take_requests(), []);
    fixture.cabinet.request_quit();
    assert_eq!(fixture.cabinet.take_requests(), [Request::Quit]);
}

#[test]
fn a_daily_run_restarts_on_the_seed_of_the_day_after_midnight() {
    let set_day =
        |fixture: &mut Fixture, day: u64| fixture.cabinet.set_unix_time(NOON + day * 24 * 60 * 60);
    let mut fixture = Fixture::new();
    fixture
        .choose_items(&["Play", SQUADRON, "Seed", "Start"])
        .press_key(Key::Space)
        .run_frames(400);
    set_day(&mut fixture, 1);
    assert_eq!(fixture.tap_key(Key::F2).get_run().setup().seed, 20_270_103);

    let mut fixture = fixture.launch_copy();
    set_day(&mut fixture, 2);
    assert_eq!(fixture.choose_items(&["Resume"]).get_run().setup().seed, 20_270_102);
    assert_eq!(fixture.tap_key(Key::F2).get_run().setup().seed, 20_270_104);
}

#[test]
fn a_resumed_game_shows_ready_before_it_moves() {
    let mut fixture = Fixture::with_run(create_wall());
    let playing_pixels = fixture.run_frames(10).copy_pixels();
    assert!(fixture.tap_key(Key::Escape).tap_key(Key::Escape).copy_pixels() != playing_pixels);
    assert_eq!(fixture.run_frames(READY_TICKS - 1).get_run().ticks(), 10);
    assert_eq!(fixture.run_frames(1).get_run().ticks(), 11);
}

#[test]
fn each_new_unsaved_run_has_its_own_warning_and_keeps_the_retries_going() {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.kill_aliens(3).storage.set_full(true);
    fixture.cabinet.request_quit();
    fixture.resume_game().wait_for_results().cabinet.request_quit();
    assert_eq!(fixture.cabinet.take_requests(), []);
    assert!(!fixture.run_frames(2000).cabinet.is_still());
}

#[test]
fn a_name_given_in_one_copy_survives_finishing_the_run_in_another() {
    let mut first = Fixture::with_run(create_wall());
    let mut second = first.kill_aliens(3).tap_key(Key::F2).tap_key(Key::Escape).launch_copy();
    second.run_frames(2);
    first
        .choose_items(&["Leave", "Scores", "Rename", "Rank(1)"])
        .type_text("Bo")
        .tap_key(Key::Enter);
    second.choose_items(&["Resume"]).resume_game().kill_aliens(1).wait_for_results();
    assert_eq!(second.list_stored_scores(), to_scores(&[("Bo", 40)]));
}
