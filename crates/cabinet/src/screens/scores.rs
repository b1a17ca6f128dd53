//! A game's score tables.

use ferrocade_engine::State;
use serde::{Deserialize, Serialize};

use super::loading::start_session;
use super::menu_screen::MenuScreen;
use super::name_entry::NameEntryScreen;
use super::score_text::format_row_value;
use super::screen::{Context, ContextMut, Transition};
use super::selection::GameSelection;
use crate::actions::start::watch_stored_run;
use crate::calendar::{format_date, format_duration};
use crate::input::{InputEvent, MenuCommand};
use crate::library::{Library, ModeId, capitalize};
use crate::services::Services;
use crate::store::{ScoreRow, TABLE_LENGTH, TableKey};
use crate::ui::{ItemKind, Menu, MenuItem, UiSound, cycle_index};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ScoresScreen {
    /// A copy, so that browsing leaves the game's screen as it was.
    selection: GameSelection,
    /// Whether choosing a row renames it, instead of playing its replay.
    is_renaming: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ScoresItem {
    Table,
    /// Counted from 1.
    Rank(usize),
    Rename,
    Back,
}

impl ScoresScreen {
    pub fn open_at(selection: GameSelection, services: &mut Services) -> Transition {
        services.runs.refresh();
        Transition::Push(
            Self { selection, is_renaming: false }.into_screen(Some(ScoresItem::Rank(1))),
        )
    }

    fn list_rows<'a>(&self, services: &'a Services) -> Vec<ScoreRow<'a>> {
        let Some(mode) = services.library.get_mode(self.selection.mode_id) else {
            return Vec::new();
        };
        let table = TableKey::from_mode(mode, self.selection.get_setup(mode));
        services.runs.get_scores().list_rows(&table, &mode.placeholders)
    }

    fn describe_table(&self, library: &Library) -> Option<String> {
        let id = self.selection.mode_id;
        let (mode, modes) = (library.get_mode(id)?, &library.games[id.game].modes);
        let setup = self.selection.get_setup(mode);
        let parts = [
            (modes.len() > 1).then(|| capitalize(&modes[id.mode].name)),
            mode.outline.difficulty_name(setup).map(capitalize),
            Some(format!("{}P", setup.players)),
        ];
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    }

    fn create_row_item(&self, rank: usize, row: Option<&ScoreRow>) -> MenuItem<ScoresItem> {
        let label = format!("{rank}.  {}", row.map_or("", |row| &row.name));
        let item = MenuItem::new(ScoresItem::Rank(rank), label.trim_end())
            .with_value(row.map(format_row_value).unwrap_or_default());
        let Some(header) = row.and_then(|row| row.run).map(|run| &run.header) else {
            return MenuItem { kind: ItemKind::Disabled, ..item };
        };
        item.with_hint(format!(
            "{} {}, {} {}, seed {}.",
            if self.is_renaming { "Change this name." } else { "Watch the replay." },
            format_date(header.recorded),
            if header.state == State::Cleared { "cleared in" } else { "lasted" },
            format_duration(header.ticks),
            header.setup.seed
        ))
    }

    /// Every table of the game.
    fn list_tables(&self, library: &Library) -> Vec<GameSelection> {
        let (game, mut tables) = (self.selection.mode_id.game, Vec::new());
        for mode_id in (0..library.games[game].modes.len()).map(|mode| ModeId { game, mode }) {
            let Some(outline) = library.get_mode(mode_id).map(|mode| &mode.outline) else {
                continue;
            };
            for player_count in 1..=outline.players {
                tables.extend((0..outline.difficulties.len().max(1) as u8).map(|index| {
                    GameSelection {
                        mode_id,
                        difficulty: Some(index),
                        is_daily: None,
                        has_two_players: player_count == 2,
                    }
                }));
            }
        }
        tables
    }
}

impl MenuScreen for ScoresScreen {
    type Item = ScoresItem;

    fn get_heading(&self, context: Context) -> String {
        match self.is_renaming {
            true => "Choose a score to rename".into(),
            false => format!(
                "{} high scores",
                context.services.library.get_title(self.selection.mode_id.game)
            ),
        }
    }

    fn list_items(&self, Context { services, .. }: Context) -> Vec<MenuItem<ScoresItem>> {
        let (table, rows) =
            (self.describe_table(&services.library).unwrap_or_default(), self.list_rows(services));
        let mut items = vec![MenuItem::new_option(ScoresItem::Table, "Table", table)];
        items.extend(
            (0..TABLE_LENGTH).map(|index| self.create_row_item(index + 1, rows.get(index))),
        );
        if rows.iter().any(|row| row.run.is_some()) {
            items.push(MenuItem::new(
                ScoresItem::Rename,
                if self.is_renaming { "Cancel renaming" } else { "Rename a score" },
            ));
        }
        items.push(MenuItem::new_back(ScoresItem::Back));
        items
    }

    fn activate(
        &mut self,
        item: ScoresItem,
        ContextMut { services, .. }: &mut ContextMut,
    ) -> Transition {
        let ScoresItem::Rank(rank) = item else {
            self.is_renaming ^= true;
            return Transition::Stay;
        };
        let Some(run) = self.list_rows(services).get(rank - 1).and_then(|row| row.run).cloned()
        else {
            return Transition::Stay;
        };
        match std::mem::take(&mut self.is_renaming) {
            true => NameEntryScreen::open_for(&run, rank, None, services),
            false => start_session(services, move |services| watch_stored_run(&run.path, services)),
        }
    }

    fn adjust(&mut self, _: ScoresItem, step: isize, context: &mut ContextMut) {
        let (library, current) = (&context.services.library, self.selection);
        let (tables, mode) = (self.list_tables(library), library.get_mode(current.mode_id));
        let is_current = |table: &GameSelection| {
            table.mode_id == current.mode_id
                && mode.is_some_and(|mode| table.get_setup(mode) == current.get_setup(mode))
        };
        if let Some(index) = tables.iter().position(is_current) {
            self.selection = tables[cycle_index(index, step, tables.len())];
        }
    }

    fn go_back(&mut self, context: &mut ContextMut) -> Transition {
        context.services.audio.play_sound(UiSound::Back);
        if std::mem::take(&mut self.is_renaming) { Transition::Stay } else { Transition::Pop }
    }

    /// Left and right change the table from any row.
    fn intercept_input(
        &mut self,
        input: InputEvent,
        _: &mut Menu<ScoresItem>,
        context: &mut ContextMut,
    ) -> Option<Transition> {
        let (InputEvent::Press(source, _) | InputEvent::Repeat(source)) = input else {
            return None;
        };
        let step = match context.services.find_menu_command(source)? {
            MenuCommand::Left => -1,
            MenuCommand::Right => 1,
            _ => return None,
        };
        self.adjust(ScoresItem::Table, step, context);
        context.services.audio.play_sound(UiSound::Move);
        Some(Transition::Stay)
    }

    fn get_preview_mode(&self, _: &ScoresItem, _: Context) -> Option<ModeId> {
        Some(self.selection.mode_id)
    }
}
