//! Which pads rumble, and when.

use ferrocade_cabinet::{Event, Key, PadButton, Request};
use ferrocade_engine::Run;

use crate::fixture::*;

const NO_PADS: [u32; 0] = [];

/// The pads that have been asked to rumble since the last call.
fn take_rumbling_pads(fixture: &mut Fixture) -> Vec<u32> {
    let requests = fixture.cabinet.take_requests().into_iter();
    requests
        .filter_map(|request| if let Request::Rumble(pad, _) = request { Some(pad) } else { None })
        .collect()
}

fn start_built_in(game: &str, players: u8) -> Fixture {
    let shelf = ferrocade_catalog::shelf();
    let mode = shelf.load(&shelf.built_in(game, "arcade").unwrap()).unwrap();
    let setup = ferrocade_engine::Setup { players, ..mode.setup(1) };
    let mut fixture = Fixture::new();
    fixture.send_event(Event::PadConnected(0)).send_event(Event::PadConnected(1));
    fixture.cabinet.start_run(Run::new(mode, setup).unwrap(), true);
    fixture
}

fn play_until_hit(fixture: &mut Fixture) -> &mut Fixture {
    let hit_count = fixture.get_run().status().hits;
    assert!((0..20_000).any(|_| fixture.run_frames(1).get_run().status().hits > hit_count));
    fixture
}

#[test]
fn a_hit_in_any_game_rumbles_the_pad_in_use() {
    for game in ferrocade_catalog::shelf().built_in {
        let mut fixture = start_built_in(game, 1);
        fixture.send_event(Event::PadButton(1, PadButton::North, true));
        assert_eq!(take_rumbling_pads(play_until_hit(&mut fixture)), [1], "{game}");
    }
}

#[test]
fn of_two_players_only_the_one_who_is_hit_feels_it() {
    for game in ["invaders", "squadron"] {
        let mut fixture = start_built_in(game, 2);
        let mut rumbling_pads = Vec::new();
        while fixture.get_run().is_playing()
            && !(rumbling_pads.contains(&0) && rumbling_pads.contains(&1))
        {
            let pads = take_rumbling_pads(play_until_hit(&mut fixture));
            let cue = fixture.get_run().cues().iter().find(|cue| cue.hit_player.is_some()).unwrap();
            // Neither player has moved, and the first starts on the left.
            let is_on_right = cue.at.x > fixture.get_run().mode().outline.size[0] as f32 / 2.0;
            assert_eq!(pads, [u32::from(is_on_right)], "{game}");
            rumbling_pads.extend(pads);
        }
    }
}

#[test]
fn a_bomb_rumbles_its_players_pad_but_a_press_that_drops_none_does_not() {
    let mut fixture = start_built_in("squadron", 2);
    for expected in [&[1][..], &[]] {
        fixture.send_event(Event::PadButton(1, PadButton::East, true)).run_frames(5);
        fixture.send_event(Event::PadButton(1, PadButton::East, false)).run_frames(2);
        assert_eq!(take_rumbling_pads(&mut fixture), expected);
    }
}

#[test]
fn nothing_rumbles_for_the_keyboard_with_the_option_off_or_outside_live_play() {
    let mut fixture = Fixture::with_run(create_wall());
    fixture.tap_button(PadButton::North).tap_key(Key::KeyQ);
    assert_eq!(take_rumbling_pads(play_until_hit(&mut fixture)), NO_PADS);

    fixture.wait_for_results().choose_items(&["WatchReplay"]).tap_button(PadButton::LeftTrigger);
    assert_eq!(take_rumbling_pads(play_until_hit(&mut fixture)), NO_PADS);

    let mut fixture = Fixture::new();
    assert_eq!(take_rumbling_pads(fixture.tap_button(PadButton::North).run_frames(3000)), NO_PADS);

    let mut fixture = Fixture::new();
    fixture
        .choose_items(&["Options", "Rumble"])
        .start_run(create_wall())
        .tap_button(PadButton::North);
    assert_eq!(take_rumbling_pads(play_until_hit(&mut fixture)), NO_PADS);
    assert!(fixture.storage.read_text("settings.toml").contains("rumble = false"));
}
