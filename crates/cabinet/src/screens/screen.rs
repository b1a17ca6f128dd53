//! What the stack asks of a screen, and what a screen can ask of the stack.

use std::any::Any;
use std::collections::BTreeSet;

use ferrocade_engine::canvas::Canvas;

use crate::input::InputEvent;
use crate::library::ModeId;
use crate::services::Services;
use crate::session::Session;
use crate::ui::{LayoutKind, UiPainter};

/// What comes after the top screen.
pub(crate) enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    /// Pops the top screen, and then makes this transition.
    Replace(Box<Transition>),
    /// Puts a session on top of the stack.
    OpenSession(Box<Session>),
    /// Pops the screens that are over the topmost session.
    ReturnToSession,
    /// Pops those, and the session too.
    CloseSession,
}

impl Transition {
    /// Opens a session, or shows why it could not be started.
    pub fn open_session(session: Result<Session, String>, services: &mut Services) -> Self {
        session.map(Box::new).map(Self::OpenSession).unwrap_or_else(|message| {
            services.notices.show_error(&message);
            Self::Stay
        })
    }
}

/// What a screen is lent to read.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub services: &'a Services,
    /// The topmost session on the stack.
    pub session: Option<&'a Session>,
}

/// What a screen is lent to change.
pub(crate) struct ContextMut<'a> {
    pub services: &'a mut Services,
    /// The topmost session below the screen.
    pub session: Option<&'a mut Session>,
}

impl ContextMut<'_> {
    pub fn as_ref(&self) -> Context<'_> {
        Context { services: self.services, session: self.session.as_deref() }
    }
}

/// What is behind a screen.
#[derive(Clone, Copy)]
pub(crate) struct Backdrop<'a> {
    /// The picture of the session, or else of the preview.
    pub field: Option<&'a Canvas>,
    /// The time of the frame, for the scenery.
    pub seconds: f32,
}

/// What the screen on show does with keys, for a shell that shares them with a system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMode {
    /// They are buttons and commands.
    Commands,
    /// They type a name, so an input method is of use.
    Text,
    /// The next one is to be bound, whichever it is.
    AnyKey,
}

/// A screen in words.
pub(crate) struct Description {
    pub heading: String,
    /// The selected item's id, and its text.
    pub selected_item: Option<(String, String)>,
}

pub(crate) trait Screen: Any + Send {
    fn handle_input(&mut self, input: InputEvent, context: &mut ContextMut) -> Transition;

    /// Called on each tick while the screen is on top.
    fn update(&mut self, _context: &mut ContextMut) -> Transition {
        Transition::Stay
    }

    fn draw(&self, painter: &mut UiPainter, context: Context, backdrop: Backdrop);

    fn describe(&self, context: Context) -> Description;

    fn get_layout_kind(&self) -> LayoutKind;

    fn get_input_mode(&self) -> InputMode {
        InputMode::Commands
    }

    /// What a text field should hold, if the screen takes text. The next edit is made to this.
    fn get_editable_text(&self, _context: Context) -> Option<String> {
        None
    }

    /// The groups of built-in content that the screen is waiting for.
    fn list_awaited_groups(&self) -> BTreeSet<String> {
        BTreeSet::new()
    }

    /// The mode to preview. With `None`, the screen below decides.
    fn get_preview_mode(&self, _context: Context) -> Option<ModeId> {
        None
    }

    /// Whether the music of the session below plays on.
    fn plays_session_music(&self) -> bool {
        false
    }

    /// Whether the screen changes with time alone, apart from any preview.
    fn is_animated(&self, _context: Context) -> bool {
        false
    }
}
