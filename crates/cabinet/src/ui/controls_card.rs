//! A table of controls, with a column of keys for each of two devices or players.

use ferrocade_engine::{Rect, vec2};

use super::painter::{TextFormat, UiPainter, palette};

const ROW_HEIGHT: f32 = 31.0;
const MIN_LABEL_WIDTH: f32 = 92.0;

#[derive(Default)]
pub(crate) struct ControlsCard {
    pub headings: [&'static str; 2],
    /// What each row does, and the keys for it in each column.
    pub rows: Vec<(&'static str, [Vec<String>; 2])>,
}

impl ControlsCard {
    pub fn get_height(&self) -> f32 {
        if self.rows.is_empty() { 0.0 } else { ROW_HEIGHT * (self.rows.len() + 1) as f32 + 4.0 }
    }

    pub fn draw(&self, painter: &mut UiPainter, bounds: Rect) {
        let label_format = TextFormat::new(20.0, palette::DIM_TEXT);
        let label_widths =
            self.rows.iter().map(|(label, _)| painter.measure_text(label, label_format) + 16.0);
        let (left, label_width) =
            (bounds.left() + 8.0, label_widths.fold(MIN_LABEL_WIDTH, f32::max));
        let edges = [
            left + label_width,
            left + label_width + (bounds.size.x - label_width) * 0.52,
            bounds.right(),
        ];
        let get_y = |row: usize| bounds.top() + 8.0 + ROW_HEIGHT * (row as f32 + 0.5);
        for (heading, x) in self.headings.iter().zip(edges) {
            painter.draw_text(vec2(x, get_y(0)), TextFormat::new(18.0, palette::AMBER), heading);
        }
        for (row, (label, columns)) in (1..).zip(&self.rows) {
            painter.draw_text(vec2(left, get_y(row)), label_format, label);
            for (keys, &[mut x, max_x]) in columns.iter().zip(edges.array_windows()) {
                for key in keys {
                    if x + painter.measure_keycap(key) < max_x {
                        x = painter.draw_keycap(vec2(x, get_y(row)), key) + 6.0;
                    }
                }
            }
        }
    }
}
