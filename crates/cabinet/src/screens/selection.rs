//! What the player has picked to play.

use ferrocade_engine::{Mode, Setup};
use serde::{Deserialize, Serialize};

use crate::library::ModeId;
use crate::session::SeedPolicy;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct GameSelection {
    pub mode_id: ModeId,
    /// Each option is the mode's own default until the player changes it.
    pub difficulty: Option<u8>,
    pub is_daily: Option<bool>,
    pub has_two_players: bool,
}

impl GameSelection {
    pub fn new(mode_id: ModeId) -> Self {
        Self { mode_id, ..Self::default() }
    }

    pub fn from_setup(mode_id: ModeId, setup: Setup) -> Self {
        Self {
            mode_id,
            difficulty: Some(setup.difficulty),
            is_daily: None,
            has_two_players: setup.players == 2,
        }
    }

    /// A mode with ghosts is daily by default, so that there are runs to race.
    pub fn get_seed_policy(self, mode: &Mode) -> SeedPolicy {
        if self.is_daily.unwrap_or(mode.outline.ghosts > 0) {
            SeedPolicy::Daily
        } else {
            SeedPolicy::Random
        }
    }

    /// The nearest setup that `mode` offers, from its first section and with a seed of 0.
    pub fn get_setup(self, mode: &Mode) -> Setup {
        let outline = &mode.outline;
        let difficulty =
            self.difficulty.filter(|&index| usize::from(index) < outline.difficulties.len());
        Setup {
            players: outline.players.min(1 + u8::from(self.has_two_players)),
            difficulty: difficulty.unwrap_or(outline.default_difficulty),
            ..mode.setup(0)
        }
    }
}
