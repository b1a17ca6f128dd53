//! Save states, as loading, rewind and run-ahead use them.

use crate::FIELDS;
use crate::front_end::{A, B, DOWN, Frame, FrontEnd, LEFT, RIGHT, START, UP};

/// Busy play, which depends only on the frame's number.
fn buttons(frame: usize) -> u16 {
    let fire = if frame % 40 < 34 { B } else { 0 };
    let bomb = if frame == 50 { A } else { 0 };
    [LEFT, UP | RIGHT, 0, DOWN, RIGHT, UP][frame / 11 % 6] | fire | bomb
}

/// Drawing is the slow part, so only some frames have a picture.
fn step(core: &mut FrontEnd, frame: usize) -> Frame {
    core.wires.hides_video = !frame.is_multiple_of(15);
    Frame { size: [0, 0], ..core.frame([buttons(frame), 0]) }
}

fn play_on(core: &mut FrontEnd) -> Vec<Frame> {
    (0..90).map(|frame| step(core, frame)).collect()
}

#[test]
fn every_game_carries_on_exactly_from_a_state_even_in_another_launch() {
    let (mut core, mut other) = (FrontEnd::start(), FrontEnd::start());
    for game in 0..FIELDS.len() {
        core.reset();
        core.play(game);
        core.hold(B, 240);
        let (state, expected) = (core.save(), play_on(&mut core));
        assert_ne!(expected[0].picture, expected[75].picture, "game {game} stands still");
        for core in [&mut core, &mut other] {
            assert!(core.restore(&state));
            assert!(play_on(core) == expected, "game {game} goes differently");
        }
    }
}

#[test]
fn menus_and_their_previews_carry_on_exactly() {
    let mut core = FrontEnd::start();
    for way_there in [&[][..], &[B, DOWN], &[B, B, B, START], &[DOWN, B]] {
        core.reset();
        core.tap(way_there);
        core.hold(0, 30);
        let (state, expected) = (core.save(), play_on(&mut core));
        assert!(core.restore(&state));
        assert!(play_on(&mut core) == expected, "{way_there:?}");
    }
}

#[test]
fn run_ahead_changes_nothing_with_or_without_autofire() {
    // From the title to Options, up past Back, Controls, Accessibility and the frame rate.
    let autofire = [DOWN, B, UP, UP, UP, UP, UP, B, A, UP];
    for (options, game) in [(&[][..], 3), (&autofire, 0), (&autofire, 1)] {
        let mut core = FrontEnd::start();
        core.tap(options);
        core.choose(game);
        // In classic modes each shot takes a press, which autofire has to break a hold into.
        core.tap(&[DOWN, RIGHT, UP, B]);
        assert_eq!(core.hold(0, 120).size, FIELDS[game]);
        let (start, expected) = (core.save(), play_on(&mut core));
        assert!(core.restore(&start));
        let mut state = start;
        for (frame, expected) in expected.iter().enumerate() {
            assert!(step(&mut core, frame) == *expected, "game {game}, frame {frame}");
            assert!(core.save_into(&mut state));
            core.wires.hides_video = true;
            core.frame([START | B, 0]);
            assert!(core.restore(&state));
        }
    }
}

#[test]
fn a_state_has_the_same_size_all_along_and_the_same_bytes_each_time() {
    let mut core = FrontEnd::start();
    let size = core.state_size();
    assert!(size < 4 << 20, "{size} bytes would crowd RetroArch's rewind buffer");
    core.play(3);
    core.hold(B, 300);
    let (state, mut again) = (core.save(), vec![0x55; size]);
    assert!(core.restore(&state) && core.save_into(&mut again));
    assert!(state == again);
    assert!(!core.save_into(&mut [0; 100]), "a state is never cut short");
}

#[test]
fn damaged_and_foreign_states_are_refused_and_change_nothing() {
    let mut core = FrontEnd::start();
    core.play(0);
    core.hold(B, 100);
    let mut state = core.save();
    let used = state.iter().rposition(|&byte| byte != 0).unwrap();
    core.hold(UP, 10);
    let before = core.save();

    for at in (0..64).chain((64..used).step_by(used / 50)).chain([used]) {
        assert!(!core.restore(&state[..at]), "cut at {at}");
        state[at] ^= 0x10;
        assert!(!core.restore(&state), "damaged at {at}");
        state[at] ^= 0x10;
    }
    assert!(!core.restore(&vec![0; state.len()]));
    assert!(core.save() == before);
    assert!(core.restore(&state));
}

#[test]
fn a_state_with_another_layout_is_refused_with_the_reason_on_screen() {
    let mut core = FrontEnd::start();
    let mut state = core.save();
    // The second line is followed by the content's hash, the body's length and digest, and the body.
    let header_start: usize =
        state.split_inclusive(|&byte| byte == b'\n').take(2).map(<[u8]>::len).sum();
    let (header, body) = state[header_start..].split_at_mut(24);
    let length = u64::from_le_bytes(header[8..16].try_into().unwrap()) as usize;
    // The body starts with the hash of its layout.
    body[0] ^= 1;
    header[16..].copy_from_slice(&xxhash_rust::xxh3::xxh3_64(&body[..length]).to_le_bytes());
    assert!(!core.restore(&state));
    core.hold(0, 3);
    let reason = "it was saved by a version that lays out its data differently";
    assert_eq!(core.wires.messages, [format!("Cannot load the state: {reason}")]);
}
