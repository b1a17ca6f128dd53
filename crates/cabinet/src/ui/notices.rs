//! Short messages that show over any screen, and then expire.

use ferrocade_engine::canvas::Align;
use ferrocade_engine::{Color, Rect, TICKS_PER_SECOND, printable, vec2};
use serde::{Deserialize, Serialize};

use super::painter::{TextFormat, UiPainter, palette};

const MAX_VISIBLE: usize = 3;
/// Errors are queued up to this many; `ferrocade scores` names any more.
const MAX_QUEUED: usize = 12;
const MAX_CHARS: usize = 400;
const ERROR_SECONDS: u32 = 9;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Notices(Vec<Notice>);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum NoticeKind {
    Information,
    Error,
    /// An error in a file that the player opened, which opening another makes obsolete.
    FileError,
}

#[derive(Clone, Serialize, Deserialize)]
struct Notice {
    text: String,
    kind: NoticeKind,
    remaining_ticks: u32,
}

impl Notice {
    fn new(text: &str, kind: NoticeKind, seconds: u32) -> Self {
        let text = printable(text).chars().take(MAX_CHARS).collect();
        Self { text, kind, remaining_ticks: seconds * TICKS_PER_SECOND }
    }
}

impl Notices {
    pub fn show_message(&mut self, text: &str) {
        self.0.retain(|notice| notice.kind != NoticeKind::Information);
        self.0.insert(0, Notice::new(text, NoticeKind::Information, 2 + text.len() as u32 / 20));
    }

    pub fn show_error(&mut self, text: &str) {
        self.enqueue(Notice::new(text, NoticeKind::Error, ERROR_SECONDS));
    }

    pub fn show_file_error(&mut self, text: &str) {
        self.enqueue(Notice::new(text, NoticeKind::FileError, ERROR_SECONDS));
    }

    pub fn clear_file_errors(&mut self) {
        self.0.retain(|notice| notice.kind != NoticeKind::FileError);
    }

    fn enqueue(&mut self, notice: Notice) {
        self.0.retain(|other| other.text != notice.text);
        self.0.truncate(MAX_QUEUED - 1);
        self.0.push(notice);
    }

    pub fn tick(&mut self) {
        self.0.iter_mut().take(MAX_VISIBLE).for_each(|notice| notice.remaining_ticks -= 1);
        self.0.retain(|notice| notice.remaining_ticks > 0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn list_visible_texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().take(MAX_VISIBLE).map(|notice| notice.text.as_str())
    }

    pub fn draw(&self, painter: &mut UiPainter) {
        let format = TextFormat { align: Align::Center, ..TextFormat::new(20.0, palette::TEXT) };
        let window = painter.layout.get_window_rect();
        let mut top = window.top() + 14.0;
        for notice in self.0.iter().take(MAX_VISIBLE) {
            let lines = painter.wrap_text(&notice.text, format, painter.layout.size.x - 120.0);
            let widths = lines.iter().map(|line| painter.measure_text(line, format));
            let width = widths.fold(0.0, f32::max) + 44.0;
            let card = Rect::new(
                [window.center().x - width / 2.0, top],
                [width, 20.0 + 27.0 * lines.len() as f32],
            );
            let is_error = notice.kind != NoticeKind::Information;
            painter.draw_card(
                card,
                if is_error { palette::ERROR } else { Color::rgba(40, 44, 72, 240) },
            );
            for (row, line) in lines.iter().enumerate() {
                painter.draw_text(
                    vec2(card.center().x, top + 24.0 + 27.0 * row as f32),
                    format,
                    line,
                );
            }
            top = card.bottom() + 8.0;
        }
    }
}
