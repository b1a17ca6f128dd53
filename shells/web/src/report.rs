//! What the cabinet says to the script after a frame or a message.

use ferrocade_cabinet::{Cabinet, InputMode, Picture, Request, Rumble};
use ferrocade_engine::{Buttons, Trigger};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report {
    pub image: Image,
    /// For the synthesiser's module.
    pub sounds: Option<Span>,
    pub changes: Vec<StorageChange>,
    pub reply: Reply,
    /// The groups of built-in content to be downloading.
    pub downloads: Vec<String>,
    pub steering: Option<Steering>,
    pub has_timeline: bool,
    pub description: String,
    /// That of the stage which the page was published for.
    pub title: Option<String>,
    pub is_still: bool,
    /// Whether the next key is to be bound, even if it is usually the browser's.
    pub is_capturing_key: bool,
    pub has_unsaved_runs: bool,
}

/// What cannot wait for a frame. A browser opens a file picker or goes full screen only within the
/// player's gesture, and the next key may come before the next frame.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reply {
    pub requests: Vec<PageRequest>,
    pub text_field: Option<TextField>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct TextField {
    text: String,
    /// False where typing opens name entry, and so letters may still be commands.
    is_open: bool,
}

impl Reply {
    pub fn take_from(cabinet: &mut Cabinet, buffers: &mut ExportedBuffers) -> Self {
        let requests = cabinet.take_requests().into_iter();
        let is_open = cabinet.get_input_mode() == InputMode::Text;
        Self {
            requests: requests.filter_map(|request| buffers.translate_request(request)).collect(),
            text_field: cabinet.get_editable_text().map(|text| TextField { text, is_open }),
        }
    }
}

/// A file to store; or, with no contents, to delete.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StorageChange {
    pub id: u32,
    pub path: String,
    pub contents: Option<Span>,
}

/// The address and length of some bytes, which stay there until the next frame.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Span(usize, usize);

impl Span {
    fn from_slice<T>(items: &[T]) -> Self {
        Self(items.as_ptr().expose_provenance(), size_of_val(items))
    }
}

/// Keeps the bytes that a report points to.
#[derive(Default)]
pub(crate) struct ExportedBuffers(Vec<Vec<u8>>);

impl ExportedBuffers {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn export(&mut self, bytes: Vec<u8>) -> Span {
        let span = Span::from_slice(&bytes);
        self.0.push(bytes);
        span
    }

    fn translate_request(&mut self, request: Request) -> Option<PageRequest> {
        match request {
            Request::FullScreen(is_on) => Some(PageRequest::FullScreen { is_on }),
            Request::Download(name, bytes) => {
                Some(PageRequest::Download { name, bytes: self.export(bytes) })
            }
            Request::PickFile => Some(PageRequest::PickFile),
            Request::Rumble(pad, Rumble { strong, weak, duration }) => {
                let [strong, weak] =
                    [strong, weak].map(|magnitude| f32::from(magnitude) / f32::from(u16::MAX));
                Some(PageRequest::Rumble {
                    pad,
                    strong,
                    weak,
                    milliseconds: duration.as_millis() as u32,
                })
            }
            Request::Quit => None,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Image {
    pixels: Span,
    /// The pixels from one row to the next.
    stride: usize,
    size: [u32; 2],
    area: [i32; 4],
}

impl From<Picture<'_>> for Image {
    fn from(Picture { canvas, area }: Picture) -> Self {
        Self {
            pixels: Span::from_slice(canvas.pixels()),
            stride: canvas.stride(),
            size: [canvas.width(), canvas.height()],
            area: [area.x, area.y, area.w, area.h],
        }
    }
}

/// A `Request` that a page can carry out.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum PageRequest {
    FullScreen { is_on: bool },
    Download { name: String, bytes: Span },
    PickFile,
    Rumble { pad: u32, strong: f32, weak: f32, milliseconds: u32 },
}

/// Which touch controls the game in play has a use for.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Steering {
    fire: bool,
    jump: bool,
    focus: bool,
    bomb: bool,
    rewind: bool,
    /// Whether the ship follows a finger, rather than a stick.
    drag: bool,
    /// Whether the field is much wider than it is high.
    wide: bool,
}

impl Steering {
    pub fn from_cabinet(cabinet: &Cabinet) -> Option<Self> {
        let jump = cabinet.get_steering_trigger()? == Trigger::Jump;
        let outline = &cabinet.get_run()?.mode().outline;
        let (extras, [width, height], drag) =
            (outline.extra_buttons, outline.size, cabinet.is_steered_by_drag());
        Some(Self {
            fire: !jump && !drag,
            drag,
            wide: 2 * width > 3 * height,
            jump,
            focus: extras.has(Buttons::FOCUS),
            bomb: extras.has(Buttons::BOMB),
            rewind: cabinet.can_rewind(),
        })
    }
}
