//! What the script says to the cabinet.

use ferrocade_cabinet::{Event, Key, PadButton};
use serde::Deserialize;

use crate::pads::PadSnapshot;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Message {
    /// The browser's storage has the attachment at this path.
    Stored(String),
    /// It no longer has anything at this path.
    Removed(String),
    /// The result of the change with this id: null, or the cause of its failure.
    Completed(u32, Option<String>),
    /// Starts the cabinet. The attachment is the archive of rules and sound.
    Launch {
        unix_time: u64,
        entropy: u64,
    },
    /// The attachment is the pack that the page was published for.
    OpenStage,
    /// This fraction of a group's archive has arrived.
    DownloadProgress(String, f32),
    /// The attachment is this group's archive.
    DownloadCompleted(String),
    /// A group, and the cause.
    DownloadFailed(String, String),
    RetryDownloads,
    /// The player has brought the attachment, a file of this name.
    Open(String),
    ShowError(String),
    SaveProgress,
    PadSnapshot(PadSnapshot),
    Input(Input),
}

/// An `Event` in a browser's terms.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Input {
    /// A `KeyboardEvent.code`, and what it typed.
    KeyDown(String, Option<char>),
    KeyUp(String),
    /// What the text field now holds.
    TextEdited(String),
    /// A code, and what is printed on that key.
    Legend(String, char),
    Pad(u32, bool),
    Button(u32, #[cfg_attr(test, ts(type = "PadButton"))] PadButton, bool),
    Stick(u32, [f32; 2]),
    Pointer([f32; 2]),
    Click(bool),
    Touched,
    TouchScreen(f32),
    Drag(Option<[f32; 2]>),
    Wheel(i32),
    Focus(bool),
    Resized([u32; 2]),
    FullScreen(bool),
}

impl Input {
    pub fn into_event(self) -> Event {
        let parse_key = |code: String| code.parse().unwrap_or(Key::Unidentified);
        match self {
            Self::KeyDown(code, character) => Event::KeyDown(parse_key(code), character),
            Self::KeyUp(code) => Event::KeyUp(parse_key(code)),
            Self::TextEdited(text) => Event::TextEdited(text),
            Self::Legend(code, character) => Event::Legend(parse_key(code), character),
            Self::Pad(pad, true) => Event::PadConnected(pad),
            Self::Pad(pad, false) => Event::PadDisconnected(pad),
            Self::Button(pad, button, is_down) => Event::PadButton(pad, button, is_down),
            Self::Stick(pad, position) => Event::Stick(pad, position),
            Self::Pointer(position) => Event::Pointer(position),
            Self::Click(is_down) => Event::Click(is_down),
            Self::Touched => Event::Touched,
            Self::TouchScreen(pixel_ratio) => Event::TouchScreen(pixel_ratio),
            Self::Drag(movement) => Event::Drag(movement),
            Self::Wheel(lines) => Event::Wheel(lines),
            Self::Focus(is_focused) => Event::Focus(is_focused),
            Self::Resized(size) => Event::Resized(size),
            Self::FullScreen(is_on) => Event::FullScreen(is_on),
        }
    }
}
