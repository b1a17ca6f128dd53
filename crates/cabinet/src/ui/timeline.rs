//! The strip under a replay, or under a mode that is being edited.

use ferrocade_engine::{Color, Rect, Vec2, vec2};

use super::layout::Layout;
use super::painter::{Legend, TextFormat, UiPainter, palette};

const STRIP_HEIGHT: f32 = 86.0;
/// On a touch screen, a narrower bar than this gets a row of its own.
const MIN_BAR_WIDTH: f32 = 360.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TimelineButton {
    Slower,
    Faster,
    StepBack,
    TogglePause,
    StepForward,
    Menu,
}

/// Where the strip's parts are. Only a touch screen has more buttons than Menu.
pub(crate) struct TimelineLayout {
    pub strip: Rect,
    pub bar: Rect,
    /// Where a press takes hold of the bar.
    pub bar_target: Rect,
    pub buttons: Vec<(TimelineButton, Rect)>,
    status_position: Vec2,
    max_text_x: f32,
}

impl TimelineLayout {
    pub fn new(layout: &Layout) -> Self {
        use TimelineButton::*;
        let window = layout.get_window_rect();
        let create_strip =
            |height| Rect::new([window.left(), window.bottom() - height], [window.size.x, height]);
        let Some(side) = layout.target_size else {
            let strip = create_strip(STRIP_HEIGHT);
            let bar = Rect::new(strip.at + vec2(24.0, 12.0), [strip.size.x - 48.0, 8.0]);
            let menu = Rect::new([strip.right() - 116.0, strip.top() + 38.0], [92.0, 38.0]);
            let (status_position, max_text_x) = (strip.at + vec2(24.0, 38.0), menu.left() - 12.0);
            return Self {
                strip,
                bar,
                bar_target: bar.grown(14.0),
                buttons: vec![(Menu, menu)],
                status_position,
                max_text_x,
            };
        };
        let ids = [Slower, Faster, StepBack, TogglePause, StepForward, Menu];
        let row_width = ids.len() as f32 * side * 1.2;
        let is_one_row = window.size.x - row_width >= MIN_BAR_WIDTH;
        let strip = create_strip(if is_one_row { side } else { 2.0 * side });
        let bar_target =
            Rect::new(strip.at, [strip.size.x - if is_one_row { row_width } else { 0.0 }, side]);
        let size = vec2(if is_one_row { row_width } else { strip.size.x } / ids.len() as f32, side);
        let get_corner = |index: usize| {
            vec2(strip.right() - (ids.len() - index) as f32 * size.x, strip.bottom() - side)
        };
        let buttons = ids
            .into_iter()
            .enumerate()
            .map(|(index, id)| (id, Rect::new(get_corner(index), size)))
            .collect();
        let bar = Rect::new(strip.at + vec2(24.0, 16.0), [bar_target.size.x - 48.0, 8.0]);
        Self {
            strip,
            bar,
            bar_target,
            buttons,
            status_position: strip.at + vec2(24.0, 45.0),
            max_text_x: bar.right(),
        }
    }
}

pub(crate) struct TimelineView<'a> {
    /// The position and the recorded length, as fractions of the timeline.
    pub position: f32,
    pub recorded_length: f32,
    pub is_paused: bool,
    pub status: &'a str,
    pub legend: Legend,
}

impl TimelineView<'_> {
    pub fn draw(&self, painter: &mut UiPainter) {
        let TimelineLayout { strip, bar, buttons, status_position, max_text_x, .. } =
            TimelineLayout::new(painter.layout);
        painter.fill_rect(strip, Color::rgb(14, 15, 32));

        let get_part = |fraction: f32| Rect::new(bar.at, bar.size * vec2(fraction, 1.0));
        let played = get_part(self.position);
        painter.draw_card(bar, palette::KEYCAP.faded(0.5));
        painter.draw_card(get_part(self.recorded_length), palette::KEYCAP);
        painter.draw_card(played, palette::RUST);
        painter.draw_card(
            Rect::around([played.right(), bar.center().y], [16.0, 16.0]),
            palette::AMBER,
        );

        let is_touch = painter.layout.target_size.is_some();
        for (button, target) in buttons {
            let face = target.grown(if is_touch { -4.0 } else { 0.0 });
            painter.draw_card(face, palette::KEYCAP);
            let format = TextFormat::new(20.0, palette::TEXT).centered();
            painter.draw_fitted_text(
                face.center(),
                format,
                self.get_label(button),
                face.size.x - 4.0,
            );
        }
        let format = TextFormat::new(19.0, palette::TEXT);
        painter.draw_fitted_text(
            status_position,
            format,
            self.status,
            max_text_x - status_position.x,
        );
        if !is_touch {
            painter.draw_legend(status_position + vec2(0.0, 29.0), max_text_x, self.legend);
        }
    }

    fn get_label(&self, button: TimelineButton) -> &'static str {
        match button {
            TimelineButton::Slower => "Slower",
            TimelineButton::Faster => "Faster",
            TimelineButton::StepBack => "← 1",
            TimelineButton::TogglePause if self.is_paused => "Play",
            TimelineButton::TogglePause => "Pause",
            TimelineButton::StepForward => "1 →",
            TimelineButton::Menu => "Menu",
        }
    }
}
