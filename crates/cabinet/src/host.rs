//! What passes between the cabinet and a shell.

use std::sync::Arc;
use std::time::Duration;

use ferrocade_engine::canvas::{Area, Canvas};
use serde::{Deserialize, Serialize};

use crate::input::{Key, PadButton};
use crate::store::Storage;

/// What a shell provides at the start.
#[derive(Clone)]
pub struct Host {
    /// The kind of shell.
    pub platform: Platform,
    /// Where settings, replays and the player's own modes are kept.
    pub storage: Arc<dyn Storage>,
    /// The time at which the shell's clock reads zero, in seconds since 1970.
    pub unix_time: u64,
    /// Any number that differs from one launch to the next.
    pub entropy: u64,
}

/// The kinds of shell, which differ in what they can offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// A window of its own.
    Desktop,
    /// A page, which cannot quit, and where Ctrl belongs to the browser.
    Browser,
    /// An emulator front end, which has its own rewind and save states. Those would make scores
    /// meaningless, so none are kept.
    Libretro,
}

impl Platform {
    pub(crate) fn stores_runs(self) -> bool {
        self != Self::Libretro
    }
}

/// Something that has happened. Positions and sizes are in the window's physical pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key went down, typing the character if there is one. Leave out a held key's repeats.
    KeyDown(Key, Option<char>),
    /// A key came up.
    KeyUp(Key),
    /// This is printed on a key, for a shell that knows before the key is pressed.
    Legend(Key, char),
    /// Text that came from no [`Key`], as from an input method.
    Text(String),
    /// The shell's text field now holds this, in place of
    /// [`Cabinet::get_editable_text`](crate::Cabinet::get_editable_text).
    TextEdited(String),
    /// The pad with this number was plugged in.
    PadConnected(u32),
    /// The pad with this number was pulled out.
    PadDisconnected(u32),
    /// A pad's button went down (true) or came up.
    PadButton(u32, PadButton, bool),
    /// A pad's stick is now here: -1 to 1 on each axis, y downwards, with no dead zone applied.
    Stick(u32, [f32; 2]),
    /// The pointer moved.
    Pointer([f32; 2]),
    /// The pointer's main button went down (true) or came up.
    Click(bool),
    /// The screen was touched, so hints about keys and pads are of no use.
    Touched,
    /// The window is on a touch screen, with this many physical pixels to a CSS pixel. From now on,
    /// every target is large enough for a finger.
    TouchScreen(f32),
    /// A finger that the first player's ship follows moved by this much; or, with `None`, lifted.
    Drag(Option<[f32; 2]>),
    /// The wheel turned by this many lines, downwards if positive.
    Wheel(i32),
    /// The window gained (true) or lost the player's attention.
    Focus(bool),
    /// The window has this size.
    Resized([u32; 2]),
    /// The window entered (true) or left full screen by some other means than a [`Request`].
    FullScreen(bool),
}

/// Something that only the shell can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Close. Everything has been saved.
    Quit,
    /// Enter (true) or leave full screen.
    FullScreen(bool),
    /// Offer a file with this name and these contents. Only asked of a browser.
    Download(String, Vec<u8>),
    /// Let the player choose a file for [`Cabinet::open_file`](crate::Cabinet::open_file). Only asked of a
    /// browser.
    PickFile,
    /// Run the motors of the pad with this number, in place of any earlier request.
    Rumble(u32, Rumble),
}

/// A force feedback effect. The magnitudes are out of `u16::MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rumble {
    /// The low-frequency motor's magnitude.
    pub strong: u16,
    /// The high-frequency motor's magnitude.
    pub weak: u16,
    /// How long until both stop.
    pub duration: Duration,
}

/// A frame to show.
pub struct Picture<'a> {
    /// The pixels.
    pub canvas: &'a Canvas,
    /// Where in the window to scale them to. The rest is black.
    pub area: Area,
}
