//! Finds the hits and bombs in a tick of any game, and the players that they concern.

use std::time::Duration;

use ferrocade_engine::{Buttons, Pads, Run};
use serde::{Deserialize, Serialize};

use crate::host::Rumble;

const HIT_RUMBLE: Rumble =
    Rumble { strong: 0xe000, weak: 0x8000, duration: Duration::from_millis(250) };
const BOMB_RUMBLE: Rumble =
    Rumble { strong: 0x5000, weak: 0xc000, duration: Duration::from_millis(400) };

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct RumbleDetector {
    /// The buttons of the latest tick that was played.
    previous_buttons: [Buttons; 2],
}

/// What has to be known from before a tick.
pub(crate) struct TickPreview {
    buttons: [Buttons; 2],
    hit_count: u32,
    /// For each player.
    drops_bomb: [bool; 2],
}

impl RumbleDetector {
    /// Call this before `run` plays a tick with `buttons`.
    pub fn preview_tick(&self, run: &Run, buttons: [Buttons; 2]) -> TickPreview {
        let bomb_button = run.mode().outline.extra_buttons & Buttons::BOMB;
        let drops_bomb = [0, 1].map(|player| {
            (buttons[player] - self.previous_buttons[player]).has(bomb_button)
                && has_bomb_effect(run, buttons, player)
        });
        TickPreview { buttons, hit_count: run.status().hits, drops_bomb }
    }

    /// Each player's rumble, once `run` has played the tick of `preview`.
    pub fn finish_tick(&mut self, preview: &TickPreview, run: &Run) -> [Option<Rumble>; 2] {
        self.previous_buttons = preview.buttons;
        let list_hit_players = || run.cues().iter().filter_map(|cue| cue.hit_player);
        [0, 1].map(|player| {
            // A hit that the game attributes to nobody concerns everyone.
            let is_concerned = list_hit_players().next().is_none()
                || list_hit_players().any(|hit_player| hit_player == player);
            let is_hit = run.status().hits > preview.hit_count && is_concerned;
            is_hit.then_some(HIT_RUMBLE).or(preview.drops_bomb[player].then_some(BOMB_RUMBLE))
        })
    }
}

/// Plays the tick with and without `player`'s bomb button, since a press may do nothing, as when
/// no bombs are left.
fn has_bomb_effect(run: &Run, buttons: [Buttons; 2], player: usize) -> bool {
    let mut other_buttons = buttons;
    other_buttons[player] = buttons[player] - Buttons::BOMB;
    let [with_bomb, without_bomb] = [buttons, other_buttons].map(|held| {
        let mut copy = run.clone();
        copy.tick_unseen(Pads { held, unharmed: false });
        copy
    });
    with_bomb.cues() != without_bomb.cues() || with_bomb.checksum() != without_bomb.checksum()
}
