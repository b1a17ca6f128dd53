//! Touch screens: the size of targets, scrolling, and drag-to-fly.

use std::collections::BTreeMap;

use ferrocade_cabinet::{Event, Key, PadButton, Platform, TOUCH_PAD};
use ferrocade_engine::vec2;

use crate::fixture::*;
use crate::screenshots::assert_window_screenshot;

/// In CSS pixels.
const PHONE_SIZES: [[u32; 2]; 5] = [[320, 568], [390, 844], [568, 320], [667, 375], [780, 280]];
const MIN_TARGET_SIDE: u32 = 44;

fn launch_phone(size: [u32; 2]) -> Fixture {
    let mut fixture = Fixture::with_platform(Platform::Browser);
    fixture
        .send_event(Event::Resized(size))
        .send_event(Event::TouchScreen(1.0))
        .send_event(Event::Touched);
    fixture
}

/// Points at each pixel along some lines, and returns the longest stretch that selects each item.
fn measure_targets(fixture: &mut Fixture, size: [u32; 2], axis: usize) -> BTreeMap<String, u32> {
    let mut lengths = BTreeMap::new();
    for line in (0..size[1 - axis]).step_by(90) {
        let mut counts = BTreeMap::<String, [u32; 2]>::new();
        // The cursor stays where it was when the pointer leaves, so each end is found on entering.
        for is_reversed in [false, true] {
            let mut previous_id =
                fixture.send_event(Event::Pointer([-1.0; 2])).cabinet.get_selected_item_id();
            for step in 0..size[axis] {
                let along = if is_reversed { size[axis] - 1 - step } else { step };
                let mut position = [line as f32 + 0.5; 2];
                position[axis] = along as f32 + 0.5;
                let id =
                    fixture.send_event(Event::Pointer(position)).cabinet.get_selected_item_id();
                if id != previous_id {
                    counts.entry(id.clone().unwrap()).or_insert([u32::MAX, 0])
                        [usize::from(is_reversed)] = along;
                }
                previous_id = id;
            }
        }
        lengths.extend(
            counts
                .into_iter()
                .filter(|(_, [first, last])| first <= last)
                .map(|(id, [first, last])| (id, last - first + 1)),
        );
    }
    lengths
}

#[test]
fn every_row_and_letter_is_large_enough_for_a_finger() {
    for size in PHONE_SIZES {
        let mut options = launch_phone(size);
        let row_heights = measure_targets(options.choose_items(&["Options"]), size, 1);
        let mut grid = launch_phone(size);
        grid.start_run(create_wall())
            .kill_aliens(1)
            .wait_for_results()
            .choose_items(&["EnterName"]);
        let [widths, heights] = [0, 1].map(|axis| measure_targets(&mut grid, size, axis));
        assert!(!row_heights.is_empty() && widths.len() > 8 && heights.len() > 8, "{size:?}");
        for (id, side) in row_heights.iter().chain(&widths).chain(&heights) {
            assert!(*side >= MIN_TARGET_SIDE, "{id} is {side} px at {size:?}");
        }
    }
}

#[test]
fn a_swipe_scrolls_to_the_end_and_the_heading_goes_back() {
    let mut fixture = launch_phone([780, 280]);
    fixture.choose_items(&["Options"]).send_event(Event::Wheel(99));
    assert_eq!(
        fixture
            .send_event(Event::Pointer([0.0, 0.0]))
            .send_event(Event::Pointer([100.0, 230.0]))
            .describe_screen(),
        "Options: Back"
    );
    assert_eq!(fixture.click_at([30.0, 26.0]).describe_screen(), "Ferrocade: Options");
}

#[test]
fn a_double_tap_on_pause_chooses_nothing() {
    let mut fixture = launch_phone([390, 844]);
    fixture.start_run(create_wall()).run_frames(10).send_event(Event::PadButton(
        TOUCH_PAD,
        PadButton::Start,
        true,
    ));
    let position = [200.0, 480.0];
    assert_eq!(fixture.run_frames(12).click_at(position).describe_screen(), "Paused: Resume");
    assert_ne!(fixture.run_frames(20).click_at(position).describe_screen(), "Paused: Resume");
}

#[test]
fn a_replay_steps_and_changes_speed_by_touch() {
    let mut fixture = launch_phone([390, 844]);
    fixture
        .start_run(create_wall())
        .kill_aliens(1)
        .wait_for_results()
        .choose_items(&["WatchReplay"]);
    // The buttons share the bottom row, and this is their upper edge.
    let tap = |fixture: &mut Fixture, index: u8| {
        fixture.click_at([32.0 + 65.0 * f32::from(index), 801.0]).run_frames(10).get_run().ticks()
    };
    assert_eq!([1, 0, 3, 4, 2, 2].map(|index| tap(&mut fixture, index)), [21, 31, 31, 32, 31, 30]);
    assert!(
        fixture.click_at([195.0, 798.0]).get_run().ticks() > 300,
        "the timeline is as high as a button"
    );
    tap(&mut fixture, 5);
    assert_eq!(fixture.describe_screen(), "Paused: Resume");
}

#[test]
fn a_dragged_ship_makes_the_fingers_movement_and_forgets_what_a_wall_stopped() {
    // The field is shown at half size.
    let mut fixture = launch_phone([512, 300]);
    fixture.start_run(create_classic().set("alien.count", 0)).run_frames(1);
    let mut drag =
        |movement| fixture.send_event(Event::Drag(Some(movement))).run_frames(120).get_ship().at;
    assert_eq!(drag([50.0, -21.0]), vec2(140.0, 236.0));
    assert_eq!(drag([0.0, 0.0]), vec2(140.0, 236.0));
    assert_eq!(drag([-400.0, 0.0]).x, 0.0);
    assert_eq!(drag([10.0, 0.0]).x, 20.0);
    assert!(!fixture.find_bodies("laser").is_empty(), "it fires while the finger is down");
    assert!(fixture.send_event(Event::Drag(None)).run_frames(120).find_bodies("laser").is_empty());
}

#[test]
fn phone_screens_match_their_screenshots() {
    for (size, name) in [([320, 568], "portrait"), ([780, 280], "landscape")] {
        let assert_screen = |fixture: &mut Fixture, screen: &str| {
            assert_window_screenshot(
                fixture.send_event(Event::Touched),
                &format!("phone_{name}_{screen}"),
            );
        };
        let mut fixture = launch_phone(size);
        assert_screen(fixture.run_frames(1), "title");
        assert_screen(fixture.choose_items(&["Play", SQUADRON, "Players"]), "game");
        assert_screen(
            fixture.start_run(create_wall()).kill_aliens(1).wait_for_results(),
            "results",
        );
        assert_screen(fixture.choose_items(&["EnterName"]), "name_entry");
        assert_screen(
            fixture.tap_key(Key::Enter).choose_items(&["WatchReplay"]).run_frames(90),
            "playback",
        );
    }
}
