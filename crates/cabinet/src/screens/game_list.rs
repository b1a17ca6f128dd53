//! The list of games.

use serde::{Deserialize, Serialize};

use super::game::GameScreen;
use super::menu_screen::{MenuScreen, Panel};
use super::mode_panel::draw_mode_panel;
use super::screen::{Context, ContextMut, Transition};
use super::selection::GameSelection;
use crate::library::{GameOrigin, ModeId};
use crate::ui::controls_card::ControlsCard;
use crate::ui::panels::draw_picture;
use crate::ui::{MenuItem, UiPainter};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameListScreen;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum GameListItem {
    /// The game at this index in the library.
    Game(usize),
    Back,
}

impl GameListItem {
    fn get_mode_id(&self) -> Option<ModeId> {
        if let &Self::Game(game) = self { Some(ModeId { game, mode: 0 }) } else { None }
    }
}

impl MenuScreen for GameListScreen {
    type Item = GameListItem;

    fn get_heading(&self, _: Context) -> String {
        "Choose a game".into()
    }

    fn list_items(&self, context: Context) -> Vec<MenuItem<GameListItem>> {
        let library = &context.services.library;
        let items = library.games.iter().enumerate().map(|(index, game)| {
            MenuItem::new(GameListItem::Game(index), library.get_title(index))
                .with_value(if game.origin == GameOrigin::BuiltIn { "" } else { "yours" })
        });
        items.chain([MenuItem::new_back(GameListItem::Back)]).collect()
    }

    fn activate(&mut self, item: GameListItem, context: &mut ContextMut) -> Transition {
        let open = |id| GameScreen::new(GameSelection::new(id), context.services).open();
        item.get_mode_id().map_or(Transition::Pop, open)
    }

    fn draw_panel(&self, painter: &mut UiPainter, panel: Panel<GameListItem>, context: Context) {
        match panel.selected_item.get_mode_id() {
            Some(id) => draw_mode_panel(
                painter,
                panel.bounds,
                panel.field,
                (&context.services.library, id),
                &ControlsCard::default(),
            ),
            None => draw_picture(painter, panel.field, panel.bounds),
        }
    }

    fn get_preview_mode(&self, item: &GameListItem, _: Context) -> Option<ModeId> {
        item.get_mode_id()
    }
}
