//! What a press means to the cabinet itself.

use super::bindings::Control;
use super::controls::InputSource;
use super::key::Key;
use super::pad::PadButton;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuCommand {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    /// Backspace: deletes while typing.
    Erase,
    /// Start on a pad.
    Start,
    Restart,
    Mute,
}

impl MenuCommand {
    /// The command of `source`, which is bound to `control`.
    pub fn from_source(source: InputSource, control: Option<Control>) -> Option<Self> {
        Self::from_fixed_source(source).or(match (control, source) {
            (Some(Control::Up), _) => Some(Self::Up),
            (Some(Control::Down), _) => Some(Self::Down),
            (Some(Control::Left), _) => Some(Self::Left),
            (Some(Control::Right), _) => Some(Self::Right),
            (Some(Control::Fire), _) | (None, InputSource::Key(Key::Space)) => Some(Self::Confirm),
            (Some(Control::Bomb), _) => Some(Self::Back),
            (None, InputSource::Pad(_, PadButton::ASSUMED_START)) => Some(Self::Start),
            (None, InputSource::Key(Key::KeyR)) => Some(Self::Restart),
            (None, InputSource::Key(Key::KeyM)) => Some(Self::Mute),
            _ => None,
        })
    }

    /// The commands that no rebinding changes, so that menus can always be used.
    pub fn from_fixed_source(source: InputSource) -> Option<Self> {
        use {InputSource as S, Key as K, PadButton as P};
        Some(match source {
            S::Key(K::ArrowUp) | S::Pad(_, P::Up | P::StickUp) => Self::Up,
            S::Key(K::ArrowDown) | S::Pad(_, P::Down | P::StickDown) => Self::Down,
            S::Key(K::ArrowLeft) | S::Pad(_, P::Left | P::StickLeft) => Self::Left,
            S::Key(K::ArrowRight) | S::Pad(_, P::Right | P::StickRight) => Self::Right,
            S::Key(K::Enter | K::NumpadEnter) | S::Pad(_, P::South) => Self::Confirm,
            S::Key(K::Escape) | S::Pad(_, P::East) => Self::Back,
            S::Key(K::Backspace) => Self::Erase,
            S::Pad(_, P::Start) => Self::Start,
            S::Key(K::F2) | S::Pad(_, P::Select) => Self::Restart,
            _ => return None,
        })
    }

    pub fn is_repeatable(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right | Self::Erase)
    }
}
