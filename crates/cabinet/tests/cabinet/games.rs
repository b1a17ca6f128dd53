//! What the cabinet does with campaigns, ghosts, two players and effects.

use std::time::Duration;

use ferrocade_cabinet::{Event, Key, PadButton};
use ferrocade_engine::mode::Files;
use ferrocade_engine::{Role, Run, Screen, View};

use crate::fixture::*;

fn list_player_positions(fixture: &Fixture) -> Vec<f32> {
    let mut found = Vec::new();
    fixture
        .get_run()
        .bodies(|body| found.extend((body.role == Role::Player).then_some(body.hitbox.left())));
    found
}

#[test]
fn two_players_split_the_keyboard_and_a_lone_pad_is_the_second() {
    let mut fixture = Fixture::new();
    fixture.choose_items(&["Play", SQUADRON, "Players", "Start"]).run_frames(120);
    let mut moves = |event| {
        let before = list_player_positions(&fixture);
        let after = list_player_positions(fixture.send_event(event).run_frames(3));
        fixture.send_event(Event::Focus(false)).resume_game();
        [after[0] > before[0], after[1] > before[1]]
    };
    assert_eq!(moves(Event::KeyDown(Key::KeyD, None)), [true, false]);
    assert_eq!(moves(Event::KeyDown(Key::ArrowRight, None)), [false, true]);
    assert_eq!(moves(Event::PadButton(4, PadButton::Right, true)), [false, true]);
    moves(Event::PadConnected(9));
    assert_eq!(moves(Event::PadButton(4, PadButton::Right, true)), [true, false]);
}

/// A campaign of two stages, played until it is lost in the second.
fn lose_campaign() -> Fixture {
    let text = "game = 'shmup'
        include = ['common/shmup']
        ship.lives = 1
        foes.wall = { size = [800, 40], hp = 9999, path = { kind = 'straight', speed = 600 } }
        foes.target = { size = [800, 40], points = 70, path = { kind = 'straight', speed = 200 } }
        [[stages]]
        timeline = [{ at = 0, foe = 'target' }]
        [[stages]]
        timeline = [{ at = 0, foe = 'target' }, { at = 5, foe = 'wall' }]";
    let mut fixture = Fixture::new();
    fixture.open_file("two.toml", text);
    fixture.choose_items(&["Start"]).press_key(Key::KeyZ).wait_for_results();
    fixture
}

#[test]
fn a_lost_campaign_continues_from_its_stage_unranked() {
    let mut fixture = lose_campaign();
    let (lost_in, stored) = (fixture.get_run().status().section, fixture.list_stored_scores());
    assert_eq!((lost_in, stored.len()), (1, 1));

    assert_eq!(fixture.choose_items(&["Continue"]).get_run().setup().section, 1);
    assert!(fixture.wait_for_results().get_run().status().score > 0);
    assert_eq!(
        (fixture.list_stored_scores(), fixture.tap_key(Key::KeyR).get_run().setup().section),
        (stored, 0)
    );
}

#[test]
fn practice_starts_at_any_section() {
    let mut fixture = Fixture::new();
    fixture
        .choose_items(&["Play", DRONES, "Practice"])
        .select_item("Section")
        .tap_key(Key::ArrowLeft)
        .choose_items(&["Start"]);
    assert_eq!(
        usize::from(fixture.get_run().status().section),
        fixture.get_run().mode().outline.sections.len() - 1
    );
}

#[test]
fn runners_ghosts_are_the_best_runs_on_the_days_course_and_touch_nothing() {
    let second_of_play = |fixture: &mut Fixture| {
        fixture.choose_items(&["Play", RUNNER, "Start"]).run_frames(60);
        (fixture.get_run().checksum(), fixture.cabinet.draw().canvas.row(330).to_vec())
    };
    let mut first = Fixture::new();
    let alone = second_of_play(&mut first);
    assert_eq!(first.wait_for_results().storage.list("replays").len(), 1);

    let haunted = second_of_play(&mut first.launch_copy());
    assert!(haunted.0 == alone.0 && haunted.1 != alone.1);
}

#[test]
fn the_daily_seed_follows_the_given_date_whatever_the_steady_clock_does() {
    let (mut fixture, day) = (Fixture::new(), 24 * 60 * 60);
    assert_eq!(fixture.choose_items(&["Play", RUNNER, "Start"]).get_run().setup().seed, 20270102);
    fixture.tap_key(Key::Escape).cabinet.set_unix_time(NOON + day);
    fixture.now += Duration::from_secs(day);
    assert_eq!(fixture.run_frames(1).tap_key(Key::F2).get_run().setup().seed, 20270103);
}

#[test]
fn no_mode_can_flash_the_field_more_than_twice_a_second_and_flashes_can_be_off() {
    let strobe = create_wall()
        .set("laser.repeat_ticks", 1)
        .set("laser.most", 999)
        .set("effects.laser.flash", 1);
    let flashes = |is_allowed| {
        let (mut run, mut screen, mut view) =
            (Run::clone(&strobe.start()), Screen::default(), View::default());
        view.accessibility.flashes = is_allowed;
        let brightness = |_| {
            run.tick(ferrocade_engine::Buttons::FIRE.into());
            run.draw(&mut screen, &view);
            screen.canvas.pixel(10, 590).g
        };
        (0..181)
            .map(brightness)
            .collect::<Vec<_>>()
            .windows(2)
            .filter(|pair| pair[1] > pair[0])
            .count()
    };
    assert_eq!([flashes(true), flashes(false)], [6, 0]);
}

#[test]
fn a_continued_run_is_not_evicted_by_new_ones() {
    let mut fixture = lose_campaign();
    fixture.choose_items(&["Continue"]).run_frames(130).tap_key(Key::Escape);
    let (continued, mode) = (fixture.storage.list("unfinished"), fixture.get_run().mode().clone());
    for seed in 0..4 {
        fixture.cabinet.start_run(Run::new(mode.clone(), mode.setup(seed)).unwrap(), true);
        fixture.release_key(Key::KeyZ).press_key(Key::KeyZ).run_frames(250).tap_key(Key::Escape);
    }
    assert!(fixture.storage.list("unfinished").contains(&continued[0]));
}

#[test]
fn taking_over_a_watched_run_leaves_its_results_and_continue_to_return_to() {
    let mut fixture = lose_campaign();
    let expected = fixture.release_key(Key::KeyZ).list_items();
    fixture.choose_items(&["WatchReplay"]).run_frames(30).tap_key(Key::KeyT).run_frames(60);
    fixture.tap_key(Key::Escape).choose_items(&["Leave"]);
    assert_eq!(fixture.select_item("EnterName").list_items(), expected);
    assert_eq!(fixture.choose_items(&["Continue"]).get_run().setup().section, 1);
}

#[test]
fn two_players_does_not_carry_over_to_another_game() {
    let mut fixture = Fixture::new();
    fixture.choose_items(&["Play", SQUADRON, "Players", "Back", DRONES, "Start"]);
    assert_eq!(fixture.get_run().setup().players, 1);
}

#[test]
fn ghosts_stay_in_practice_through_a_rewind_and_in_replays() {
    // The rows are above the labels that say which kind of session this is.
    let copy_rows_at_60 = |fixture: &mut Fixture| {
        assert_eq!(fixture.get_run().ticks(), 60);
        let canvas = fixture.cabinet.draw().canvas;
        (300..480).flat_map(|y| canvas.row(y).to_vec()).collect::<Vec<_>>()
    };
    let mut fixture = Fixture::new();
    let row_alone =
        copy_rows_at_60(fixture.choose_items(&["Play", RUNNER, "Start"]).run_frames(59));
    let replay_row_alone =
        copy_rows_at_60(fixture.wait_for_results().choose_items(&["WatchReplay"]).run_frames(59));
    fixture.tap_key(Key::Escape).choose_items(&["Leave", "PlayAgain"]);
    let row_with_ghost = copy_rows_at_60(fixture.run_frames(59));
    assert!(row_with_ghost != row_alone);
    assert!(
        copy_rows_at_60(fixture.wait_for_results().choose_items(&["WatchReplay"]).run_frames(59))
            != replay_row_alone
    );

    let mut fixture = fixture.launch_copy();
    let row_with_ghosts =
        copy_rows_at_60(fixture.choose_items(&["Play", RUNNER, "Start"]).run_frames(59));
    fixture.tap_key(Key::Escape).choose_items(&["Leave", "Practice", "Start"]).run_frames(79);
    fixture.press_key(Key::Backspace).run_frames(11).release_key(Key::Backspace).run_frames(2);
    assert!(copy_rows_at_60(&mut fixture) == row_with_ghosts);
}
