//! Where things go, in points.
//!
//! With a keyboard or a pad, a page of 1280 by 720 points, or a portrait one, is scaled to fit the
//! window. On a touch screen the page fills the window instead, at a scale that makes every target
//! large enough for a finger, and lists scroll.

use ferrocade_engine::{Rect, Vec2, vec2};

pub(crate) const GRID_LETTER_COUNT: usize = 40;
/// Below the letters is one more row, of buttons.
const GRID_BUTTON_COUNT: usize = 5;
const MAX_GRID_COLUMNS: usize = 10;
const MAX_VISIBLE_ROWS: usize = 13;
const MAX_ROW_HEIGHT: f32 = 60.0;

/// A larger window gets an enlarged picture, which keeps menus cheap on a 4K screen.
const MAX_PIXELS: f32 = 1920.0 * 1200.0;
/// The side of a finger's target: at least this many CSS pixels, and at most this many points.
const TARGET_PIXELS: f32 = 44.5;
const TARGET_POINTS: f32 = 66.0;
const TOUCH_MARGIN: f32 = 12.0;

#[derive(Clone, Copy)]
pub(crate) struct WindowMetrics {
    /// In physical pixels.
    pub size: [u32; 2],
    /// On a touch screen, the physical pixels to a CSS pixel.
    pub touch_pixel_ratio: Option<f32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LayoutKind {
    /// A list under the logo.
    Title,
    List,
    /// The grid of letters.
    Grid,
    /// A game, with no menu.
    Field,
}

pub(crate) struct Layout {
    pub kind: LayoutKind,
    /// The size of the picture, in pixels.
    pub pixels: Vec2,
    /// The picture's pixels for each of the window's.
    pub density: f32,
    /// Pixels to a point.
    pub scale: f32,
    /// The page's top-left corner, in pixels.
    pub origin: Vec2,
    /// The page's size, in points.
    pub size: Vec2,
    pub is_portrait: bool,
    /// On a touch screen, the least side of a target.
    pub target_size: Option<f32>,
    pub heading: Rect,
    pub list: Rect,
    pub panel: Rect,
    pub footer: Rect,
}

impl Layout {
    /// The fractions of an option's width between which a click steps it back.
    pub const LEFT_ARROW_RANGE: std::ops::Range<f32> = 0.4..0.78;

    pub fn new(metrics: WindowMetrics, kind: LayoutKind) -> Self {
        let window = vec2(metrics.size[0] as f32, metrics.size[1] as f32);
        // A game must stay exactly where the shell would have put it.
        let density = match kind {
            LayoutKind::Field => 1.0,
            _ => (MAX_PIXELS / (window.x * window.y)).sqrt().min(1.0),
        };
        let pixels = (window * density).round().max(Vec2::ONE);
        let is_portrait = window.y > window.x * 1.1;
        let mut size = if is_portrait { vec2(600.0, 1140.0) } else { vec2(1280.0, 720.0) };
        let mut scale = (pixels / size).min_element();
        let target_size = metrics.touch_pixel_ratio.map(|ratio| {
            let target_pixels = TARGET_PIXELS * ratio * density;
            scale = scale.max(target_pixels / TARGET_POINTS);
            size = pixels / scale;
            (target_pixels / scale).max(MAX_ROW_HEIGHT)
        });
        let [heading, list, panel, footer] = match target_size {
            Some(target_size) => arrange_for_touch(size, is_portrait, kind, target_size),
            None => arrange_page(size, is_portrait, kind),
        };
        let origin = ((pixels - size * scale) / 2.0).round();
        Self {
            kind,
            pixels,
            density,
            scale,
            origin,
            size,
            is_portrait,
            target_size,
            heading,
            list,
            panel,
            footer,
        }
    }

    /// The whole window in points, which may reach beyond the page on two sides.
    pub fn get_window_rect(&self) -> Rect {
        Rect::new(-self.origin / self.scale, self.pixels / self.scale)
    }

    /// The point that is under one of the window's pixels.
    pub fn to_points(&self, window_position: Vec2) -> Vec2 {
        (window_position * self.density - self.origin) / self.scale
    }

    /// On a touch screen, Back may have scrolled out of view, so the heading has a button for it.
    pub fn get_back_button_rect(&self) -> Option<Rect> {
        self.target_size
            .filter(|_| self.kind != LayoutKind::Title)
            .map(|side| Rect::new(self.heading.at, [side; 2]))
    }

    pub fn count_visible_rows(&self) -> usize {
        match self.target_size {
            _ if self.kind == LayoutKind::Grid => GRID_LETTER_COUNT + GRID_BUTTON_COUNT,
            Some(side) => ((self.list.size.y / side) as usize).max(1),
            None => MAX_VISIBLE_ROWS,
        }
    }

    /// The index and rectangle of each visible item, where the first in view is `scroll_index`.
    pub fn list_cells(
        &self,
        scroll_index: usize,
        item_count: usize,
    ) -> impl Iterator<Item = (usize, Rect)> {
        let visible = scroll_index..item_count.min(scroll_index + self.count_visible_rows());
        let max_height = self.target_size.map_or(MAX_ROW_HEIGHT, |side| side * 1.2);
        let row = vec2(self.list.size.x, (self.list.size.y / visible.len() as f32).min(max_height));
        visible.map(move |index| match self.kind {
            LayoutKind::Grid => (index, self.get_grid_cell(index)),
            _ => (
                index,
                Rect::new(self.list.at + vec2(0.0, (index - scroll_index) as f32 * row.y), row),
            ),
        })
    }

    fn get_grid_cell(&self, index: usize) -> Rect {
        let (list, column_count) =
            (self.list, count_grid_columns(self.list.size.x, self.target_size));
        let cell = list.size / vec2(column_count as f32, count_grid_rows(column_count) as f32);
        match index.checked_sub(GRID_LETTER_COUNT) {
            Some(button) => {
                let size = vec2(list.size.x / GRID_BUTTON_COUNT as f32, cell.y);
                Rect::new([list.left() + button as f32 * size.x, list.bottom() - size.y], size)
            }
            None => Rect::new(
                list.at + vec2((index % column_count) as f32, (index / column_count) as f32) * cell,
                cell,
            ),
        }
    }

    /// The index of the next cell of the grid in `direction`, wrapping at its edges.
    pub fn find_grid_neighbor(&self, index: usize, direction: Vec2) -> usize {
        let cell = self.get_grid_cell(index);
        // Off centre, since a button's centre may lie on the edge between two letters.
        let start = cell.at + cell.size * 0.25 - self.list.at;
        let find_cell = |step_count: u8| {
            let point = self.list.at
                + (start + direction * cell.size * f32::from(step_count))
                    .rem_euclid(self.list.size);
            (0..GRID_LETTER_COUNT + GRID_BUTTON_COUNT)
                .find(|&index| self.get_grid_cell(index).contains(point))
        };
        // The last row of letters may be short.
        (1..=MAX_GRID_COLUMNS as u8).find_map(find_cell).unwrap_or(index)
    }
}

fn count_grid_columns(width: f32, target_size: Option<f32>) -> usize {
    target_size
        .map_or(MAX_GRID_COLUMNS, |side| ((width / side) as usize).clamp(1, MAX_GRID_COLUMNS))
}

fn count_grid_rows(column_count: usize) -> usize {
    GRID_LETTER_COUNT.div_ceil(column_count) + 1
}

/// The heading, list, panel and footer of a page of fixed size.
fn arrange_page(size: Vec2, is_portrait: bool, kind: LayoutKind) -> [Rect; 4] {
    let [heading, list, panel] = match (is_portrait, kind) {
        (false, LayoutKind::Title) => {
            [[64, 48, 1152, 170], [64, 300, 420, 340], [540, 250, 676, 396]]
        }
        (false, LayoutKind::Grid) => {
            [[290, 40, 700, 64], [290, 290, 700, 350], [290, 124, 700, 146]]
        }
        (false, _) => [[64, 40, 1152, 64], [64, 124, 520, 528], [620, 124, 596, 528]],
        (true, LayoutKind::Title) => [[20, 70, 560, 130], [20, 700, 560, 340], [20, 240, 560, 420]],
        (true, LayoutKind::Grid) => [[20, 200, 560, 64], [20, 480, 560, 400], [20, 290, 560, 146]],
        (true, _) => [[20, 16, 560, 64], [20, 570, 560, 520], [20, 92, 560, 464]],
    }
    .map(|edges: [u16; 4]| edges.map(f32::from))
    .map(|[x, y, width, height]| Rect::new([x, y], [width, height]));
    let margin = if is_portrait { 20.0 } else { 64.0 };
    [heading, list, panel, Rect::new([margin, size.y - 50.0], [size.x - 2.0 * margin, 36.0])]
}

/// The same, for a page of any size.
fn arrange_for_touch(
    size: Vec2,
    is_portrait: bool,
    kind: LayoutKind,
    target_size: f32,
) -> [Rect; 4] {
    const GAP: f32 = 16.0;
    const NAME_PANEL_HEIGHT: f32 = 146.0;
    let create_rect = |[left, right]: [f32; 2], [top, bottom]: [f32; 2]| {
        Rect::new([left, top], vec2(right - left, bottom - top).max(Vec2::ONE))
    };
    let full_width = [TOUCH_MARGIN, size.x - TOUCH_MARGIN];
    let footer_top = size.y - if is_portrait { 64.0 } else { 40.0 };
    let footer = create_rect(full_width, [footer_top, size.y - 4.0]);
    let heading_rows = [6.0, 6.0 + if kind == LayoutKind::Title { 112.0 } else { target_size }];
    let (top, bottom) = (heading_rows[1] + GAP, footer_top - GAP);
    let (heading_columns, list, panel) = match (is_portrait, kind) {
        (true, LayoutKind::Grid) => {
            let row_count = count_grid_rows(count_grid_columns(
                full_width[1] - full_width[0],
                Some(target_size),
            ));
            let grid_top = top + NAME_PANEL_HEIGHT + GAP;
            let grid_rows = [
                grid_top,
                (grid_top + row_count as f32 * target_size * 1.2).min(size.y - TOUCH_MARGIN),
            ];
            (
                full_width,
                create_rect(full_width, grid_rows),
                create_rect(full_width, [top, top + NAME_PANEL_HEIGHT]),
            )
        }
        (true, _) => {
            let middle = top + (bottom - top) * 0.42;
            (
                full_width,
                create_rect(full_width, [middle + GAP, bottom]),
                create_rect(full_width, [top, middle]),
            )
        }
        (false, LayoutKind::Grid) => {
            // With fewer than eight columns, the rows would not fit.
            let grid_width = (size.x * 0.62)
                .clamp(8.05 * target_size, MAX_GRID_COLUMNS as f32 * target_size * 1.2);
            let middle = full_width[1] - grid_width - GAP;
            let grid_rows =
                [TOUCH_MARGIN, (size.y - TOUCH_MARGIN).min(TOUCH_MARGIN + 6.0 * target_size * 1.2)];
            let left = [TOUCH_MARGIN, middle];
            (
                left,
                create_rect([middle + GAP, full_width[1]], grid_rows),
                create_rect(left, [top, top + NAME_PANEL_HEIGHT]),
            )
        }
        (false, _) => {
            let (left, right) =
                ([TOUCH_MARGIN, size.x * 0.52], [size.x * 0.52 + GAP, full_width[1]]);
            (
                left,
                create_rect(left, [top, bottom]),
                create_rect(right, [TOUCH_MARGIN, footer_top - 4.0]),
            )
        }
    };
    [create_rect(heading_columns, heading_rows), list, panel, footer]
}
