//! A file for each screen: its state, its update and its drawing.
//!
//! A screen imports the screens that it opens, and never one that opens it. To add a screen, write
//! its file, and give it a variant in `saved_screen.rs`.

mod attract;
mod binding_labels;
mod controls;
mod data;
mod game;
mod game_list;
mod loading;
mod menu_screen;
mod mode_panel;
mod name_entry;
mod options;
mod pause;
mod practice_options;
mod practice_setup;
mod results;
mod saved_screen;
mod score_text;
mod scores;
mod screen;
mod selection;
mod session;
mod session_input;
mod session_view;
mod stack;
mod title;
mod unfinished_runs;

pub(crate) use loading::open_when_loaded;
pub(crate) use saved_screen::SavedScreen;
pub(crate) use screen::Backdrop;
pub use screen::InputMode;
pub(crate) use selection::GameSelection;
pub(crate) use session_view::draw_session_field;
pub(crate) use stack::ScreenStack;
