//! The menu over a session whose game has ended.

use ferrocade_engine::{Rect, State, vec2};
use serde::{Deserialize, Serialize};

use super::binding_labels::get_restart_label;
use super::menu_screen::{MenuScreen, Panel, find_pressed_command};
use super::name_entry::NameEntryScreen;
use super::score_text::{format_row_value, format_score};
use super::screen::{Context, ContextMut, Transition};
use crate::actions::start::{continue_campaign, restart, start_playback};
use crate::actions::storing::{
    create_session_replay, find_rank, find_score, get_previous_best, list_table_rows,
    save_replay_copy,
};
use crate::calendar::format_duration;
use crate::host::Platform;
use crate::input::{Control, InputEvent, MenuCommand};
use crate::services::Services;
use crate::session::{RankedSession, Session};
use crate::store::{ScoreRow, TABLE_LENGTH, WriteStatus};
use crate::ui::panels::split_rect;
use crate::ui::{Menu, MenuItem, TextFormat, UiPainter, UiSound, palette};

/// The player may still be tapping fire, so input is ignored until that has stopped for this long.
const INPUT_LOCK_TICKS: u32 = 36;
const MIN_TABLE_ROW_HEIGHT: f32 = 28.0;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ResultsScreen {
    remaining_lock_ticks: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ResultsItem {
    EnterName,
    GoBack,
    PlayAgain,
    Continue,
    WatchReplay,
    SaveReplay,
    ChangeName,
    Leave,
    Quit,
}

fn needs_name(session: &Session, services: &Services) -> bool {
    session.as_ranked().is_some_and(|ranked| !ranked.state.has_entered_name)
        && find_rank(session, services).is_some()
}

fn get_write_status(session: &Session, services: &Services) -> Option<WriteStatus> {
    find_score(session, services).map(|score| services.runs.get_write_status(&score.path))
}

fn describe_write_status(session: &Session, services: &Services) -> String {
    match get_write_status(session, services).zip(find_score(session, services)) {
        Some((WriteStatus::Done, score)) => {
            format!("The score is already safe, under “{}”.", score.header.name)
        }
        Some((WriteStatus::Pending, _)) => "Saving the score…".into(),
        Some((WriteStatus::Failed(_), _)) => {
            "The score could not be stored. Save replay keeps it as a file.".into()
        }
        None => String::new(),
    }
}

fn open_name_entry(
    session: &Session,
    first_letter: Option<char>,
    services: &mut Services,
) -> Transition {
    let score = find_score(session, services).cloned().zip(find_rank(session, services));
    score.map_or(Transition::Stay, |(run, index)| {
        NameEntryScreen::open_for(&run, index + 1, first_letter, services)
    })
}

impl ResultsScreen {
    pub fn open_for(session: &Session, services: &mut Services) -> Transition {
        if find_rank(session, services).is_some() {
            services.audio.play_sound(UiSound::HighScore);
        }
        Self { remaining_lock_ticks: INPUT_LOCK_TICKS }.open()
    }
}

impl MenuScreen for ResultsScreen {
    type Item = ResultsItem;

    // An ending's music plays on.
    const PLAYS_SESSION_MUSIC: bool = true;

    fn get_heading(&self, context: Context) -> String {
        let is_cleared = context
            .session
            .is_some_and(|session| session.get_run().status().state == State::Cleared);
        if is_cleared { "Cleared!" } else { "Game over" }.into()
    }

    fn list_items(&self, Context { services, session }: Context) -> Vec<MenuItem<ResultsItem>> {
        let leave = MenuItem::new(ResultsItem::Leave, "Leave to the menu");
        let Some(session) = session else { return vec![leave] };
        let (needs_name, write_hint) =
            (needs_name(session, services), describe_write_status(session, services));
        let mut items = Vec::new();
        if needs_name {
            items.push(
                MenuItem::new(ResultsItem::EnterName, "Enter your name").with_hint(&write_hint),
            );
        }
        let restart_label = get_restart_label(services, needs_name);
        items.push(
            MenuItem::new(ResultsItem::PlayAgain, "Play again")
                .with_value(restart_label)
                .with_hint(&write_hint),
        );
        if matches!(session, Session::Practice(_)) {
            items.push(
                MenuItem::new(ResultsItem::GoBack, "Go back five seconds")
                    .with_hint("The rewind key works here too."),
            );
        }
        if let Some(section) = session.as_ranked().and_then(RankedSession::find_continue_section) {
            let title = &session.get_run().mode().outline.sections[usize::from(section)].title;
            let hint = "Start this stage again. A continued run is marked, and not ranked.";
            items.push(
                MenuItem::new(ResultsItem::Continue, "Continue").with_value(title).with_hint(hint),
            );
        }
        if services.platform.stores_runs() {
            items.push(MenuItem::new(ResultsItem::WatchReplay, "Watch replay"));
            items.push(MenuItem::new(ResultsItem::SaveReplay, "Save replay").with_hint(write_hint));
        }
        if !needs_name && find_rank(session, services).is_some() {
            items.push(MenuItem::new(ResultsItem::ChangeName, "Change the name"));
        }
        items.push(leave);
        items.extend(
            (services.platform == Platform::Desktop)
                .then(|| MenuItem::new(ResultsItem::Quit, "Quit")),
        );
        items
    }

    fn activate(
        &mut self,
        item: ResultsItem,
        ContextMut { services, session }: &mut ContextMut,
    ) -> Transition {
        let Some(session) = session else { return Transition::Pop };
        match (item, &mut **session) {
            (ResultsItem::EnterName | ResultsItem::ChangeName, session) => {
                return open_name_entry(session, None, services);
            }
            (ResultsItem::WatchReplay, session) => {
                let replay = create_session_replay(session, services);
                let run_id = replay.header.run_id.clone();
                let playback =
                    start_playback(replay, &run_id, services).map_err(|error| error.to_string());
                return Transition::open_session(playback, services);
            }
            (ResultsItem::SaveReplay, session) => {
                save_replay_copy(session, services);
                return Transition::Stay;
            }
            (ResultsItem::Quit, _) => {
                services.request_quit();
                return Transition::Stay;
            }
            (ResultsItem::Leave, _) => return Transition::CloseSession,
            (ResultsItem::GoBack, Session::Practice(practice)) => practice.go_back_five_seconds(),
            (ResultsItem::Continue, Session::Ranked(ranked)) => continue_campaign(ranked, services),
            (_, session) => restart(session, services),
        }
        Transition::ReturnToSession
    }

    fn go_back(&mut self, context: &mut ContextMut) -> Transition {
        context.services.audio.play_sound(UiSound::Back);
        Transition::CloseSession
    }

    fn intercept_input(
        &mut self,
        input: InputEvent,
        _: &mut Menu<ResultsItem>,
        context: &mut ContextMut,
    ) -> Option<Transition> {
        let command = find_pressed_command(input, context);
        let (services, session) = (&mut *context.services, context.session.as_deref_mut()?);
        let (control, letter) = match input {
            InputEvent::Press(source, letter) => {
                (services.find_control(source, session.get_run().setup().players), letter)
            }
            InputEvent::Text(letter) => (None, Some(letter)),
            _ => (None, None),
        };
        if let (Some(Control::Rewind), Session::Practice(practice)) = (control, &mut *session) {
            practice.playhead.seek(practice.playhead.recording.position().saturating_sub(1));
            return Some(Transition::ReturnToSession);
        }
        let is_locked = self.remaining_lock_ticks > 0;
        // On a touch screen, a tap is fire.
        let is_fire = matches!(control, Some(Control::Fire | Control::Bomb))
            || matches!(input, InputEvent::PointerPress(_));
        if is_locked && is_fire {
            self.remaining_lock_ticks = INPUT_LOCK_TICKS;
        }
        if is_locked && control.is_some() {
            Some(Transition::Stay)
        } else if letter.is_some_and(|letter| !letter.is_whitespace())
            && needs_name(session, services)
        {
            Some(open_name_entry(session, letter, services))
        } else if command == Some(MenuCommand::Restart) {
            Some(self.activate(ResultsItem::PlayAgain, context))
        } else {
            is_locked.then_some(Transition::Stay)
        }
    }

    fn update(&mut self, _: &mut ContextMut) -> Transition {
        self.remaining_lock_ticks = self.remaining_lock_ticks.saturating_sub(1);
        Transition::Stay
    }

    /// Typing opens name entry, and the first letter may need a dead key.
    fn get_editable_text(&self, Context { services, session }: Context) -> Option<String> {
        (self.remaining_lock_ticks == 0 && needs_name(session?, services)).then(String::new)
    }

    fn is_animated(&self, _: Context) -> bool {
        self.remaining_lock_ticks > 0
    }

    fn draw_panel(
        &self,
        painter: &mut UiPainter,
        Panel { bounds, .. }: Panel<ResultsItem>,
        Context { services, session }: Context,
    ) {
        let Some(session) = session else { return };
        let (run, rank) = (session.get_run(), find_rank(session, services));
        let verdict = match (rank, session.as_ranked()) {
            _ if matches!(get_write_status(session, services), Some(WriteStatus::Failed(_))) => {
                "Not stored: choose Save replay".into()
            }
            (Some(0), _) => "A new best!".into(),
            (Some(index), _) => format!("Number {} in the table", index + 1),
            (None, None) => "Practice, so not ranked".into(),
            (None, Some(ranked)) if ranked.state.flags.continued => {
                "Continued, so not ranked".into()
            }
            (None, Some(_)) => String::new(),
        };
        let session_best = session.as_ranked().map_or(0, RankedSession::get_session_best);
        let best = get_previous_best(session, services)
            .max(run.mode().best_placeholder())
            .max(session_best);
        let facts = format!(
            "Best {}   ·   Time {}   ·   Seed {}",
            format_score(best),
            format_duration(run.ticks()),
            run.setup().seed
        );
        for (y, size, color, text) in [
            (34.0, 64.0, palette::TEXT, format_score(run.status().score)),
            (82.0, 24.0, palette::AMBER, verdict),
            (114.0, 19.0, palette::DIM_TEXT, facts),
        ] {
            let position = vec2(bounds.center().x, bounds.top() + y);
            painter.draw_fitted_text(
                position,
                TextFormat::new(size, color).centered(),
                &text,
                bounds.size.x,
            );
        }
        if services.platform.stores_runs() {
            draw_table(
                painter,
                split_rect(bounds, bounds.size.y - 140.0).1,
                &list_table_rows(session, services),
                rank,
            );
        }
    }
}

fn draw_table(painter: &mut UiPainter, bounds: Rect, rows: &[ScoreRow], own_index: Option<usize>) {
    // A phone has room only for the rows down to the player's own.
    let row_count = ((bounds.size.y / MIN_TABLE_ROW_HEIGHT) as usize).min(TABLE_LENGTH);
    let first_index = own_index.map_or(0, |index| (index + 1).saturating_sub(row_count));
    let row_height = bounds.size.y / row_count as f32;
    for index in first_index..first_index + row_count {
        let cell = Rect::new(
            bounds.at + vec2(0.0, row_height * (index - first_index) as f32),
            [bounds.size.x, row_height - 3.0],
        );
        let is_own = own_index == Some(index);
        painter.draw_card(cell, if is_own { palette::AMBER } else { palette::KEYCAP.faded(0.3) });
        let (y, mut format) = (
            cell.center().y,
            TextFormat::new(20.0, if is_own { palette::DARK_TEXT } else { palette::DIM_TEXT }),
        );
        painter.draw_text(vec2(cell.left() + 40.0, y), format.right(), &format!("{}.", index + 1));
        let Some(row) = rows.get(index) else { continue };
        if !is_own && row.run.is_some() {
            format.color = palette::TEXT;
        }
        let value = format_row_value(row);
        let max_name_width = cell.size.x - 84.0 - painter.measure_text(&value, format);
        painter.draw_fitted_text(vec2(cell.left() + 54.0, y), format, &row.name, max_name_width);
        painter.draw_text(vec2(cell.right() - 14.0, y), format.right(), &value);
    }
}
