//! The practice options as menu items, for the setup screen and the pause menu.

use serde::{Deserialize, Serialize};

use crate::session::PracticeOptions;
use crate::ui::MenuOption;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PracticeOptionId {
    Speed,
    Hitboxes,
    RewindOnDeath,
    Invincible,
}

impl PracticeOptionId {
    pub const ALL: [Self; 4] = [Self::Speed, Self::Hitboxes, Self::RewindOnDeath, Self::Invincible];

    pub fn get_option(self) -> MenuOption<PracticeOptions> {
        type PracticeOption = MenuOption<PracticeOptions>;
        match self {
            Self::Speed => PracticeOption::new_percent("Speed", 10, |options| &mut options.speed)
                .with_hint("Slow motion, for learning a pattern."),
            Self::Hitboxes => {
                PracticeOption::new_switch("Hitboxes", |options| &mut options.shows_hitboxes)
                    .with_hint("Outlines what really touches.")
            }
            Self::RewindOnDeath => PracticeOption::new_switch("Go back on death", |options| {
                &mut options.rewinds_on_death
            })
            .with_hint("Returns to five seconds before."),
            Self::Invincible => {
                PracticeOption::new_switch("Invincible", |options| &mut options.is_invincible)
                    .with_hint("Hits cost nothing.")
            }
        }
    }
}
