//! Widgets, layout, painters and audio. A painter takes what it draws, and knows no screen.

mod audio;
pub(crate) mod backdrop;
pub(crate) mod controls_card;
pub(crate) mod field;
mod layout;
mod menu;
mod menu_option;
pub(crate) mod menu_view;
mod notices;
mod painter;
pub(crate) mod panels;
pub(crate) mod timeline;

pub(crate) use audio::{AudioState, UiAudio, UiSound};
#[cfg(test)]
pub(crate) use layout::GRID_LETTER_COUNT;
pub(crate) use layout::{Layout, LayoutKind, WindowMetrics};
pub(crate) use menu::{ItemKind, Menu, MenuItem};
pub(crate) use menu_option::{MenuOption, cycle_index};
pub(crate) use notices::Notices;
pub(crate) use painter::{Legend, TextFormat, UiPainter, palette};
