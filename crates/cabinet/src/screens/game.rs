//! A game's own screen, where the player chooses how to play it.

use ferrocade_engine::Mode;
use serde::{Deserialize, Serialize};

use super::binding_labels::create_game_card;
use super::loading::start_session;
use super::menu_screen::{MenuScreen, Panel};
use super::mode_panel::draw_mode_panel;
use super::practice_setup::PracticeSetupScreen;
use super::scores::ScoresScreen;
use super::screen::{Context, ContextMut, Transition};
use super::selection::GameSelection;
use super::unfinished_runs::{UnfinishedRunId, describe_setup};
use crate::actions::files::report_runaways;
use crate::actions::start::start_ranked;
use crate::calendar::format_date;
use crate::host::Platform;
use crate::input::Device;
use crate::library::{GameOrigin, ModeId, capitalize};
use crate::services::Services;
use crate::session::{SeedPolicy, Session};
use crate::store::StoredRun;
use crate::ui::{MenuItem, UiPainter, UiSound, cycle_index};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameScreen {
    selection: GameSelection,
    is_confirming_removal: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum GameItem {
    Start,
    Resume(UnfinishedRunId),
    Mode,
    Difficulty,
    Players,
    Seed,
    Practice,
    Scores,
    Remove,
    Back,
}

impl GameScreen {
    pub fn new(selection: GameSelection, services: &mut Services) -> Self {
        if let Some(mode) = services.library.get_mode(selection.mode_id).cloned() {
            report_runaways(&mode, services);
        }
        Self { selection, is_confirming_removal: false }
    }

    /// Every unfinished run of the game, whatever its mode, difficulty and player count.
    fn list_resume_items(&self, services: &Services) -> Vec<MenuItem<GameItem>> {
        let (library, game) = (&services.library, self.selection.mode_id.game);
        let create_item = |run: &StoredRun| {
            let id =
                library.find_mode(&run.identity, &run.header.title).filter(|id| id.game == game)?;
            let mode_name =
                if id.mode > 0 { capitalize(&run.identity.mode) } else { String::new() };
            let label = format!("Resume {}", describe_setup(&mode_name, run)).trim_end().to_owned();
            Some(UnfinishedRunId::create_item(run, GameItem::Resume, label))
        };
        services.runs.list_unfinished_runs().filter_map(create_item).collect()
    }

    fn list_setup_items(&self, mode: &Mode, services: &Services) -> Vec<MenuItem<GameItem>> {
        let (outline, setup, mut items) =
            (&mode.outline, self.selection.get_setup(mode), Vec::new());
        if let Some(name) =
            outline.difficulty_name(setup).filter(|_| outline.difficulties.len() > 1)
        {
            items.push(MenuItem::new_option(GameItem::Difficulty, "Difficulty", capitalize(name)));
        }
        if outline.players > 1 {
            let item =
                MenuItem::new_option(GameItem::Players, "Players", setup.players.to_string());
            items.push(item.with_hint(match services.controls.device {
                Device::Touch => "Two share a score. The second player needs a pad.",
                _ => "Two play together, and share a score.",
            }));
        }
        let today = format_date(services.clock.get_unix_time());
        let (value, hint) = match self.selection.get_seed_policy(mode) {
            SeedPolicy::Daily => ("Daily", format!("Everyone gets the same run on {today}.")),
            _ => ("Random", "A different run every time.".into()),
        };
        items.push(MenuItem::new_option(GameItem::Seed, "Seed", value).with_hint(hint));
        if services.platform.stores_runs() {
            let hint = "Rewind, slow motion, hitboxes, and any stage or boss.";
            items.push(MenuItem::new(GameItem::Practice, "Practice").with_hint(hint));
            items.push(MenuItem::new(GameItem::Scores, "High scores"));
        }
        items
    }

    fn remove_mode(&mut self, services: &mut Services) -> Transition {
        if !std::mem::replace(&mut self.is_confirming_removal, true) {
            return Transition::Stay;
        }
        let result = services.library.remove_stored_game(self.selection.mode_id.game);
        services.report_error(result.map_err(|error| format!("Cannot remove this mode: {error}")));
        Transition::Pop
    }
}

impl MenuScreen for GameScreen {
    type Item = GameItem;

    fn get_heading(&self, context: Context) -> String {
        context.services.library.get_title(self.selection.mode_id.game)
    }

    fn list_items(&self, Context { services, .. }: Context) -> Vec<MenuItem<GameItem>> {
        let id = self.selection.mode_id;
        let (mode, game) = (services.library.get_mode(id), &services.library.games[id.game]);
        let mut items = Vec::from_iter(mode.map(|_| MenuItem::new(GameItem::Start, "Start")));
        items.extend(self.list_resume_items(services));
        if game.modes.len() > 1 {
            let item =
                MenuItem::new_option(GameItem::Mode, "Mode", capitalize(&game.modes[id.mode].name));
            items.push(item.with_hint("Each mode has its own rules and score tables."));
        }
        items.extend(mode.into_iter().flat_map(|mode| self.list_setup_items(mode, services)));
        // On a desktop, the files are the player's own to delete.
        if services.platform == Platform::Browser && game.origin == GameOrigin::Stored {
            let label = if self.is_confirming_removal { "Really remove it?" } else { "Remove" };
            items.push(
                MenuItem::new(GameItem::Remove, label)
                    .with_hint("Takes it out of this browser. Its scores and runs stay."),
            );
        }
        items.push(MenuItem::new_back(GameItem::Back));
        items
    }

    fn activate(
        &mut self,
        item: GameItem,
        ContextMut { services, .. }: &mut ContextMut,
    ) -> Transition {
        let selection = self.selection;
        self.is_confirming_removal &= item == GameItem::Remove;
        match item {
            GameItem::Start => {
                services.audio.play_sound(UiSound::Start);
                start_session(services, move |services| {
                    let mode = services.library.require_mode(selection.mode_id)?;
                    let (setup, seed_policy) =
                        (selection.get_setup(&mode), selection.get_seed_policy(&mode));
                    start_ranked(mode, setup, seed_policy, services).map(Session::Ranked)
                })
            }
            GameItem::Resume(run) => run.resume(services),
            GameItem::Practice => PracticeSetupScreen::new(selection).open(),
            GameItem::Scores => ScoresScreen::open_at(selection, services),
            GameItem::Remove => self.remove_mode(services),
            _ => Transition::Stay,
        }
    }

    fn adjust(&mut self, item: GameItem, step: isize, context: &mut ContextMut) {
        let (library, selection) = (&context.services.library, &mut self.selection);
        match (item, library.get_mode(selection.mode_id)) {
            (GameItem::Mode, _) => {
                let ModeId { game, mode } = selection.mode_id;
                selection.mode_id.mode = cycle_index(mode, step, library.games[game].modes.len());
            }
            (GameItem::Difficulty, Some(mode)) => {
                let index = selection.get_setup(mode).difficulty.into();
                selection.difficulty =
                    Some(cycle_index(index, step, mode.outline.difficulties.len()) as u8);
            }
            (GameItem::Players, _) => selection.has_two_players ^= true,
            (GameItem::Seed, Some(mode)) => {
                selection.is_daily = Some(selection.get_seed_policy(mode) != SeedPolicy::Daily)
            }
            _ => {}
        }
    }

    fn draw_panel(
        &self,
        painter: &mut UiPainter,
        panel: Panel<GameItem>,
        Context { services, .. }: Context,
    ) {
        let (library, id) = (&services.library, self.selection.mode_id);
        let card = library.get_mode(id).map(|mode| {
            create_game_card(services, mode, self.selection.get_setup(mode).players, false)
        });
        draw_mode_panel(
            painter,
            panel.bounds,
            panel.field,
            (library, id),
            &card.unwrap_or_default(),
        );
    }

    fn get_preview_mode(&self, _: &GameItem, _: Context) -> Option<ModeId> {
        Some(self.selection.mode_id)
    }
}
