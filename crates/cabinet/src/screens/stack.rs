//! The open screens. Input and ticks go to the top one, and its transition is applied here.

use std::any::Any;

use super::game::GameScreen;
use super::game_list::{GameListItem, GameListScreen};
use super::menu_screen::MenuScreen;
use super::screen::{Context, ContextMut, Screen, Transition};
use super::selection::GameSelection;
use super::session::SessionScreen;
use super::title::TitleScreen;
use crate::actions::storing::store_progress;
use crate::input::InputEvent;
use crate::library::ModeId;
use crate::services::Services;
use crate::session::Session;

/// The title is always at the bottom.
pub(crate) struct ScreenStack(Vec<Box<dyn Screen>>);

fn as_session(screen: &dyn Screen) -> Option<&Session> {
    (screen as &dyn Any).downcast_ref().map(|screen: &SessionScreen| &screen.session)
}

fn as_session_mut(screen: &mut Box<dyn Screen>) -> Option<&mut Session> {
    (&mut **screen as &mut dyn Any)
        .downcast_mut()
        .map(|screen: &mut SessionScreen| &mut screen.session)
}

impl ScreenStack {
    pub fn new() -> Self {
        Self(vec![TitleScreen.into_screen(None)])
    }

    /// `screens` must not be empty.
    pub fn from_screens(screens: Vec<Box<dyn Screen>>) -> Self {
        Self(screens)
    }

    pub fn list_screens(&self) -> impl DoubleEndedIterator<Item = &dyn Screen> {
        self.0.iter().map(|screen| &**screen)
    }

    pub fn get_top(&self) -> &dyn Screen {
        &*self.0[self.0.len() - 1]
    }

    pub fn get_context<'a>(&'a self, services: &'a Services) -> Context<'a> {
        Context { services, session: self.get_session() }
    }

    /// The topmost session, even if menus are over it.
    pub fn get_session(&self) -> Option<&Session> {
        self.list_screens().rev().find_map(as_session)
    }

    /// The session that has the screen, with no menu over it.
    pub fn get_active_session(&self) -> Option<&Session> {
        as_session(self.get_top())
    }

    pub fn list_sessions_mut(&mut self) -> impl Iterator<Item = &mut Session> {
        self.0.iter_mut().rev().filter_map(as_session_mut)
    }

    pub fn get_preview_mode(&self, services: &Services) -> Option<ModeId> {
        self.list_screens()
            .rev()
            .find_map(|screen| screen.get_preview_mode(self.get_context(services)))
    }

    pub fn handle_input(&mut self, input: InputEvent, services: &mut Services) {
        self.run_top(services, |screen, context| screen.handle_input(input, context));
    }

    pub fn update(&mut self, services: &mut Services) {
        self.run_top(services, |screen, context| screen.update(context));
    }

    /// Stores the progress of every ranked run.
    pub fn store_progress(&mut self, services: &mut Services) {
        for session in self.list_sessions_mut() {
            if let Session::Ranked(ranked) = session {
                store_progress(ranked, services);
            }
        }
    }

    /// Closes everything, and opens the screens that lead to a mode's own.
    pub fn show_game(&mut self, selection: GameSelection, services: &mut Services) {
        self.store_progress(services);
        self.0.truncate(1);
        self.0.push(GameListScreen.into_screen(Some(GameListItem::Game(selection.mode_id.game))));
        self.apply(GameScreen::new(selection, services).open(), services);
    }

    /// Pauses whatever is being played, and puts a session over it or in place of a replay.
    pub fn open_session(&mut self, session: Session, services: &mut Services) {
        self.interrupt_with(Transition::OpenSession(Box::new(session)), services);
    }

    /// The same, for a `transition` that opens a session now or after a download.
    pub fn interrupt_with(&mut self, transition: Transition, services: &mut Services) {
        // A session that was still waiting would otherwise start when this one closed.
        if !self.get_top().list_awaited_groups().is_empty() {
            self.apply(Transition::Pop, services);
        }
        if matches!(self.get_session(), Some(Session::Playback(_))) {
            self.apply(Transition::CloseSession, services);
        }
        self.handle_input(InputEvent::Interrupt, services);
        self.apply(transition, services);
    }

    fn run_top(
        &mut self,
        services: &mut Services,
        run: impl FnOnce(&mut dyn Screen, &mut ContextMut) -> Transition,
    ) {
        let Some((top, below)) = self.0.split_last_mut() else { return };
        let session = below.iter_mut().rev().find_map(as_session_mut);
        let transition = run(&mut **top, &mut ContextMut { services, session });
        self.apply(transition, services);
    }

    fn apply(&mut self, transition: Transition, services: &mut Services) {
        let session_index = self.0.iter().rposition(|screen| as_session(&**screen).is_some());
        match transition {
            Transition::Stay => return,
            Transition::Push(screen) => self.0.push(screen),
            Transition::Pop => self.0.truncate((self.0.len() - 1).max(1)),
            Transition::Replace(next) => {
                self.apply(Transition::Pop, services);
                self.apply(*next, services);
            }
            Transition::OpenSession(session) => {
                services.audio.stop_music();
                let is_resumed = session.as_ranked().is_some() && session.get_run().ticks() > 0;
                self.0.push(Box::new(SessionScreen::new(*session)));
                if is_resumed {
                    self.handle_input(InputEvent::Interrupt, services);
                }
            }
            Transition::ReturnToSession => {
                self.0.truncate(session_index.map_or(usize::MAX, |index| index + 1))
            }
            Transition::CloseSession => {
                self.store_progress(services);
                services.audio.stop_music();
                self.0.truncate(session_index.unwrap_or(usize::MAX));
            }
        }
        services.controls.clear_taps();
        self.0.last_mut().and_then(as_session_mut).into_iter().for_each(Session::resume);
    }
}
