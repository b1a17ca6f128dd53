//! Screens as plain data, for save states.

use std::any::Any;

use ferrocade_engine::RestoreError;
use serde::{Deserialize, Serialize};

use super::attract::AttractScreen;
use super::controls::ControlsScreen;
use super::data::DataScreen;
use super::game::GameScreen;
use super::game_list::GameListScreen;
use super::menu_screen::MenuPage;
use super::name_entry::NameEntryScreen;
use super::options::OptionsScreen;
use super::pause::PauseScreen;
use super::practice_setup::PracticeSetupScreen;
use super::results::ResultsScreen;
use super::scores::ScoresScreen;
use super::screen::Screen;
use super::session::{SavedSession, SessionScreen};
use super::title::TitleScreen;
use super::unfinished_runs::UnfinishedRunsScreen;
use crate::library::Library;

macro_rules! declare_saved_screens {
    ($($variant:ident($screen:ty),)*) => {
        #[derive(Serialize, Deserialize)]
        pub(crate) enum SavedScreen {
            Session(SavedSession),
            $($variant($screen),)*
        }

        impl SavedScreen {
            /// `None` for a session that is not ranked, since a platform with save states has none.
            pub fn from_screen(screen: &dyn Screen, library: &Library) -> Option<Self> {
                let screen: &dyn Any = screen;
                $(if let Some(screen) = screen.downcast_ref::<$screen>() {
                    return Some(Self::$variant(screen.clone()));
                })*
                screen.downcast_ref::<SessionScreen>()?.save(library).map(Self::Session)
            }

            pub fn into_screen(self, library: &Library) -> Result<Box<dyn Screen>, RestoreError> {
                Ok(match self {
                    Self::Session(saved) => Box::new(SessionScreen::restore(saved, library)?),
                    $(Self::$variant(screen) => Box::new(screen),)*
                })
            }
        }
    };
}

declare_saved_screens! {
    Attract(AttractScreen),
    Controls(MenuPage<ControlsScreen>),
    Data(MenuPage<DataScreen>),
    Game(MenuPage<GameScreen>),
    GameList(MenuPage<GameListScreen>),
    NameEntry(MenuPage<NameEntryScreen>),
    Options(MenuPage<OptionsScreen>),
    Pause(MenuPage<PauseScreen>),
    PracticeSetup(MenuPage<PracticeSetupScreen>),
    Results(MenuPage<ResultsScreen>),
    Scores(MenuPage<ScoresScreen>),
    Title(MenuPage<TitleScreen>),
    UnfinishedRuns(MenuPage<UnfinishedRunsScreen>),
}
