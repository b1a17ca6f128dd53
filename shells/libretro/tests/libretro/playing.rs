//! Pictures, sound and pads.

use crate::front_end::{A, B, DOWN, FrontEnd, RIGHT, START, UP};
use crate::{FIELDS, MENU_SIZE};

#[test]
fn it_starts_with_no_content_on_a_title_with_music() {
    let mut core = FrontEnd::start();
    let info = core.av_info();
    assert_eq!((info.size, info.fps, info.sample_rate), (MENU_SIZE, 60.0, 48_000.0));
    let frame = core.hold(0, 60);
    assert_eq!((frame.size, frame.sound.len()), (MENU_SIZE, 800));
    assert!(frame.sound.iter().any(|[left, _]| left.abs() > 300), "the title is silent");
}

#[test]
fn each_game_is_shown_at_its_own_size_within_the_one_declared() {
    let mut core = FrontEnd::start();
    let [most_width, most_height] = core.av_info().largest;
    for (game, field @ [width, height]) in FIELDS.into_iter().enumerate() {
        core.play(game);
        assert_eq!((core.hold(0, 1).size, core.wires.announced_size), (field, Some(field)));
        assert!(width <= most_width && height <= most_height);
        assert_eq!(core.hold(START, 1).size, MENU_SIZE, "Start pauses");
        core.hold(0, 1);
        core.reset();
    }
}

#[test]
fn a_press_shows_in_the_very_next_frame_from_either_pad_or_a_stick() {
    let mut core = FrontEnd::start();
    core.choose(1);
    // Down to the number of players, and back up to Start.
    core.tap(&[DOWN, DOWN, RIGHT, UP, UP, B]);
    core.hold(0, 200);
    let state = core.save();
    let mut next = |buttons, stick| {
        assert!(core.restore(&state));
        core.wires.stick = stick;
        core.frame(buttons).picture.unwrap()
    };
    let [idle, first, second] = [[0, 0], [RIGHT, 0], [0, RIGHT]].map(|pads| next(pads, [0, 0]));
    assert!(idle != first && idle != second && first != second);
    assert_eq!(next([0, 0], [i16::MAX, 0]), first);
    assert_eq!(next([0, 0], [3_000, 0]), idle, "a worn stick drifts");
}

#[test]
fn loading_again_after_closing_starts_afresh() {
    let mut core = FrontEnd::start();
    let title = core.hold(0, 30);
    core.play(0);
    core.close();
    core.open(None).unwrap();
    assert!(core.hold(0, 30) == title);
}

#[test]
fn the_info_file_gives_this_version() {
    let line = format!("display_version = \"{}\"", env!("CARGO_PKG_VERSION"));
    assert!(include_str!("../../ferrocade_libretro.info").contains(&line));
}

#[test]
fn a_bomb_rumbles_for_a_time_that_follows_restored_states() {
    const STOPPED: [[u16; 2]; 2] = [[0; 2]; 2];
    const RUNNING: [[u16; 2]; 2] = [[0x5000, 0xc000], [0; 2]];
    let mut core = FrontEnd::start();
    core.play(3);
    let state_before = core.save();
    core.tap(&[A]);
    assert_eq!(core.wires.motors, STOPPED, "run-ahead's hidden frames are not felt");
    let state_during = core.save();
    for (state, frame_count, expected) in [
        (&state_during, 20, RUNNING),
        (&state_during, 30, STOPPED),
        (&state_during, 1, RUNNING),
        (&state_before, 1, STOPPED),
        (&state_during, 1, RUNNING),
    ] {
        assert!(core.restore(state));
        core.hold(0, frame_count);
        assert_eq!(core.wires.motors, expected, "after {frame_count} frames");
    }
    core.close();
    assert_eq!(core.wires.motors, STOPPED);
}
