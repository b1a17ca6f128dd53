//! From keys, pads, sticks and the pointer to a game's buttons and a menu's commands.

mod bindings;
mod controls;
mod drag;
mod key;
mod menu_command;
mod pad;
mod pad_decoder;
mod pad_mapping;
mod sdl_mapping;

pub(crate) use bindings::{
    BindingProfile, Control, InputBindings, KeyBindings, PadBindings, Reassignment,
};
pub(crate) use controls::{Controls, Device, InputEvent, InputSource};
pub use key::Key;
pub(crate) use key::{get_digit, is_bindable};
pub(crate) use menu_command::MenuCommand;
pub use pad::{PadButton, TOUCH_PAD};
pub use pad_decoder::PadDecoder;
pub use pad_mapping::{PadMapping, PadShape, RawInput};
