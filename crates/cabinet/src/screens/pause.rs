//! The menu over a paused session.

use serde::{Deserialize, Serialize};

use super::binding_labels::{create_game_card, create_playback_card, get_restart_label};
use super::menu_screen::{MenuScreen, Panel, find_pressed_command};
use super::options::OptionsScreen;
use super::practice_options::PracticeOptionId;
use super::screen::{Context, ContextMut, Transition};
use crate::actions::start::{convert_to_practice, restart};
use crate::actions::storing::{save_replay_copy, store_finished_run};
use crate::host::Platform;
use crate::input::{InputEvent, MenuCommand};
use crate::session::Session;
use crate::ui::panels::{draw_picture, split_rect};
use crate::ui::{Menu, MenuItem, UiPainter};

/// The second half of a double tap on the pause button must not choose the row that opens under it.
const POINTER_LOCK_TICKS: u32 = 24;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PauseScreen {
    is_confirming_end: bool,
    remaining_lock_ticks: u32,
}

impl PauseScreen {
    /// `is_pointed` says that a finger or a click has paused the game.
    pub fn new(is_pointed: bool) -> Self {
        Self {
            is_confirming_end: false,
            remaining_lock_ticks: if is_pointed { POINTER_LOCK_TICKS } else { 0 },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PauseItem {
    Resume,
    Restart,
    PracticeFromHere,
    TakeOver,
    Option(PracticeOptionId),
    SaveReplay,
    Options,
    EndRun,
    Leave,
    Quit,
}

impl MenuScreen for PauseScreen {
    type Item = PauseItem;

    fn get_heading(&self, _: Context) -> String {
        "Paused".into()
    }

    fn list_items(&self, Context { services, session }: Context) -> Vec<MenuItem<PauseItem>> {
        let mut items = vec![
            MenuItem::new(PauseItem::Resume, "Resume"),
            MenuItem::new(PauseItem::Restart, "Restart")
                .with_value(get_restart_label(services, false)),
        ];
        let (ranked, stores_runs) =
            (session.and_then(Session::as_ranked), services.platform.stores_runs());
        match session {
            Some(Session::Ranked(_)) if stores_runs => items.push(
                MenuItem::new(PauseItem::PracticeFromHere, "Practise from here")
                    .with_hint("Rewind and slow down. Your real run is kept to resume."),
            ),
            Some(Session::Playback(_)) => items.push(
                MenuItem::new(PauseItem::TakeOver, "Take over")
                    .with_hint("Play on from this moment yourself, as practice."),
            ),
            _ => {}
        }
        if let Some(options) = session.and_then(Session::get_practice_options) {
            let is_offered = |id: &_| {
                *id != PracticeOptionId::RewindOnDeath
                    || matches!(session, Some(Session::Practice(_)))
            };
            let ids = PracticeOptionId::ALL.into_iter().filter(is_offered);
            items.extend(ids.map(|id| id.get_option().create_item(PauseItem::Option(id), options)));
        }
        if ranked.is_none() || services.runs.has_failed_writes() {
            items.push(MenuItem::new(PauseItem::SaveReplay, "Save replay"));
        }
        items.push(MenuItem::new(PauseItem::Options, "Options"));
        if ranked.is_some_and(|ranked| ranked.state.handle.unfinished_path.is_some()) {
            let label =
                if self.is_confirming_end { "Really end this run?" } else { "End this run" };
            items.push(
                MenuItem::new(PauseItem::EndRun, label)
                    .with_hint("It is no longer offered to resume. A score that ranks is kept."),
            );
        }
        items.push(MenuItem::new(PauseItem::Leave, "Leave to the menu"));
        items.extend(
            (services.platform == Platform::Desktop)
                .then(|| MenuItem::new(PauseItem::Quit, "Quit")),
        );
        items
    }

    fn activate(
        &mut self,
        item: PauseItem,
        ContextMut { services, session }: &mut ContextMut,
    ) -> Transition {
        let Some(session) = session else { return Transition::Pop };
        let was_confirming_end =
            std::mem::replace(&mut self.is_confirming_end, item == PauseItem::EndRun);
        match (item, &mut **session) {
            (PauseItem::Resume, _) => return Transition::Pop,
            (PauseItem::Restart, session) => {
                restart(session, services);
                return Transition::Pop;
            }
            (PauseItem::PracticeFromHere | PauseItem::TakeOver, session) => {
                convert_to_practice(session, services);
                return Transition::Pop;
            }
            (PauseItem::Options, _) => return OptionsScreen::General.open(),
            (PauseItem::EndRun, Session::Ranked(ranked)) if was_confirming_end => {
                store_finished_run(ranked, services);
                return Transition::CloseSession;
            }
            (PauseItem::Leave, _) => return Transition::CloseSession,
            (PauseItem::SaveReplay, session) => save_replay_copy(session, services),
            (PauseItem::Quit, _) => services.request_quit(),
            (PauseItem::EndRun | PauseItem::Option(_), _) => {}
        }
        Transition::Stay
    }

    fn adjust(&mut self, item: PauseItem, step: isize, context: &mut ContextMut) {
        let options = context.session.as_deref_mut().and_then(Session::get_practice_options_mut);
        if let (PauseItem::Option(id), Some(options)) = (item, options) {
            id.get_option().adjust(options, step);
        }
    }

    fn intercept_input(
        &mut self,
        input: InputEvent,
        _: &mut Menu<PauseItem>,
        context: &mut ContextMut,
    ) -> Option<Transition> {
        if self.remaining_lock_ticks > 0
            && matches!(input, InputEvent::PointerMove(_) | InputEvent::PointerPress(_))
        {
            return Some(Transition::Stay);
        }
        match find_pressed_command(input, context)? {
            MenuCommand::Start => Some(Transition::Pop),
            MenuCommand::Restart => Some(self.activate(PauseItem::Restart, context)),
            MenuCommand::Up | MenuCommand::Down => {
                self.is_confirming_end = false;
                None
            }
            _ => None,
        }
    }

    fn update(&mut self, _: &mut ContextMut) -> Transition {
        self.remaining_lock_ticks = self.remaining_lock_ticks.saturating_sub(1);
        Transition::Stay
    }

    fn is_animated(&self, _: Context) -> bool {
        self.remaining_lock_ticks > 0
    }

    fn draw_panel(
        &self,
        painter: &mut UiPainter,
        panel: Panel<PauseItem>,
        Context { services, session }: Context,
    ) {
        let card = match session {
            Some(Session::Playback(_)) | None => create_playback_card(services),
            Some(session) => {
                let (run, can_rewind) =
                    (session.get_run(), session.get_practice_options().is_some());
                create_game_card(services, run.mode(), run.setup().players, can_rewind)
            }
        };
        let (above, below) = split_rect(panel.bounds, card.get_height());
        draw_picture(painter, panel.field, above);
        card.draw(painter, below);
    }
}
