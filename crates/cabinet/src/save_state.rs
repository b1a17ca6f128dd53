//! The whole cabinet as plain data, for a front end with save states.

use ferrocade_engine::{Dice, RestoreError};
use serde::{Deserialize, Serialize};

use crate::input::Controls;
use crate::screens::{SavedScreen, ScreenStack};
use crate::services::{Clock, Services};
use crate::store::UnsavedSettings;
use crate::ui::{AudioState, Notices};

/// The settings that are in their file are left out, so that loading a state never overrides them.
#[derive(Serialize, Deserialize)]
pub(crate) struct SaveState {
    /// `None` if one of them cannot be saved.
    screens: Option<Vec<SavedScreen>>,
    unsaved_settings: UnsavedSettings,
    controls: Controls,
    audio: AudioState,
    notices: Notices,
    clock: Clock,
    dice: Dice,
}

impl SaveState {
    pub fn new(screens: &ScreenStack, services: &Services) -> Self {
        Self {
            screens: screens
                .list_screens()
                .map(|screen| SavedScreen::from_screen(screen, &services.library))
                .collect(),
            unsaved_settings: services.settings.get_unsaved(),
            controls: services.controls.clone(),
            audio: services.audio.state.clone(),
            notices: services.notices.clone(),
            clock: services.clock.clone(),
            dice: services.dice.clone(),
        }
    }

    /// Returns the screens. On an error nothing has changed.
    pub fn restore(self, services: &mut Services) -> Result<ScreenStack, RestoreError> {
        let screens = self.screens.filter(|screens| !screens.is_empty());
        let screens = screens.ok_or(RestoreError::Session)?.into_iter();
        let screens = screens
            .map(|screen| screen.into_screen(&services.library))
            .collect::<Result<_, _>>()?;
        let Clock { launch_unix_time, given_unix_time, .. } = services.clock;
        services.clock = Clock { launch_unix_time, given_unix_time, ..self.clock };
        (services.controls, services.notices, services.dice) =
            (self.controls, self.notices, self.dice);
        services.settings.restore(self.unsaved_settings);
        // The synthesiser has been restored too, to the volumes of the state's own day.
        services.audio.state = self.audio;
        services.audio.set_volumes(services.settings.get());
        Ok(ScreenStack::from_screens(screens))
    }
}
