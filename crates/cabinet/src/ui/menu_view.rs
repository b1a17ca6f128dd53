//! Draws a menu: its heading, its items, and the hints below them.

use ferrocade_engine::{Rect, Vec2, vec2};

use super::backdrop::draw_logo;
use super::layout::LayoutKind;
use super::menu::{ItemKind, Menu, MenuItem};
use super::painter::{Legend, TextFormat, UiPainter, palette};

const PADDING: f32 = 20.0;

pub(crate) fn draw_heading(painter: &mut UiPainter, heading: &str) {
    let bounds = painter.layout.heading;
    if painter.layout.kind == LayoutKind::Title {
        return draw_logo(painter, bounds);
    }
    let indent = match painter.layout.get_back_button_rect() {
        Some(button) => {
            painter.draw_card(button.grown(-4.0), palette::KEYCAP);
            painter.draw_chevron(button.center(), Vec2::NEG_X, palette::TEXT);
            button.size.x + 10.0
        }
        None => {
            painter.draw_card(
                Rect::new([bounds.left(), bounds.center().y - 19.0], [7.0, 38.0]),
                palette::RUST,
            );
            PADDING
        }
    };
    let size = if painter.layout.target_size.is_some() { 38.0 } else { 46.0 };
    let position = vec2(bounds.left() + indent, bounds.center().y);
    painter.draw_fitted_text(
        position,
        TextFormat::new(size, palette::TEXT),
        heading,
        bounds.size.x - indent,
    );
}

pub(crate) fn draw_items<Id: Clone + PartialEq>(
    painter: &mut UiPainter,
    menu: &Menu<Id>,
    items: &[MenuItem<Id>],
) {
    let (selected_index, scroll_index) =
        (menu.get_selected_index(items), menu.get_scroll_index(items, painter.layout));
    let (list, is_grid) = (painter.layout.list, painter.layout.kind == LayoutKind::Grid);
    let draw_item = if is_grid { draw_grid_cell } else { draw_row };
    for (index, cell) in painter.layout.list_cells(scroll_index, items.len()) {
        draw_item(painter, &items[index], cell, index == selected_index);
    }
    if scroll_index > 0 {
        painter.draw_chevron(
            vec2(list.center().x, list.top() - 9.0),
            Vec2::NEG_Y,
            palette::DIM_TEXT,
        );
    }
    if scroll_index + painter.layout.count_visible_rows() < items.len() {
        painter.draw_chevron(
            vec2(list.center().x, list.bottom() + 7.0),
            Vec2::Y,
            palette::DIM_TEXT,
        );
    }
}

pub(crate) fn draw_footer(painter: &mut UiPainter, hint: &str, legend: Legend) {
    if painter.layout.is_portrait && painter.layout.target_size.is_some() {
        painter.draw_paragraph(painter.layout.footer, TextFormat::new(20.0, palette::TEXT), hint);
        return;
    }
    let (bounds, legend) =
        (painter.layout.footer, if painter.layout.is_portrait { &[] } else { legend });
    let (y, legend_width) = (bounds.center().y, painter.measure_legend(legend));
    painter.draw_legend(vec2(bounds.right() - legend_width, y), bounds.right(), legend);
    let format = TextFormat::new(20.0, palette::TEXT);
    painter.draw_fitted_text(
        vec2(bounds.left(), y),
        format,
        hint,
        bounds.size.x - legend_width - 24.0,
    );
}

fn draw_highlight(painter: &mut UiPainter, cell: Rect) {
    painter.draw_card(cell.grown(2.0), palette::RUST.faded(0.25));
    painter.draw_card(cell, palette::RUST.mix(palette::AMBER, 0.25));
}

fn draw_row<Id>(painter: &mut UiPainter, item: &MenuItem<Id>, cell: Rect, is_selected: bool) {
    let cell = Rect::new(cell.at + vec2(0.0, 3.0), cell.size - vec2(0.0, 6.0));
    let (label_color, value_color) = match item.kind {
        _ if is_selected => (palette::DARK_TEXT, palette::DARK_TEXT),
        ItemKind::Back | ItemKind::Disabled => (palette::DIM_TEXT, palette::DIM_TEXT),
        ItemKind::Action | ItemKind::Option => (palette::TEXT, palette::AMBER),
    };
    if is_selected {
        draw_highlight(painter, cell)
    } else {
        painter.draw_card(cell, palette::PANEL)
    }
    let (y, size) = (cell.center().y, (cell.size.y * 0.56).clamp(22.0, 28.0).floor());
    let (label_format, value_format) =
        (TextFormat::new(size, label_color), TextFormat::new(size - 2.0, value_color));
    let label_width = painter.measure_text(&item.label, label_format);
    // A long name gives way to the score beside it, and never the reverse.
    let min_share = if item.kind == ItemKind::Option { 0.3 } else { 0.62 };
    let max_value_width = (cell.size.x - label_width - 5.0 * PADDING).max(cell.size.x * min_share);
    let mut value_width = painter.measure_text(&item.value, value_format).min(max_value_width);
    let right = cell.right() - PADDING;
    if item.kind == ItemKind::Option {
        value_width = value_width.max(96.0) + 44.0;
        let arrow_color =
            if is_selected { palette::DARK_TEXT } else { palette::DIM_TEXT.faded(0.6) };
        painter.draw_chevron(vec2(right - value_width + 4.0, y), Vec2::NEG_X, arrow_color);
        painter.draw_chevron(vec2(right - 4.0, y), Vec2::X, arrow_color);
        let center = vec2(right - value_width / 2.0, y);
        painter.draw_fitted_text(center, value_format.centered(), &item.value, value_width - 42.0);
    } else {
        painter.draw_fitted_text(
            vec2(right, y),
            value_format.right(),
            &item.value,
            value_width + 1.0,
        );
    }
    let max_label_width = cell.size.x - value_width - 2.5 * PADDING;
    painter.draw_fitted_text(
        vec2(cell.left() + PADDING, y),
        label_format,
        &item.label,
        max_label_width,
    );
}

fn draw_grid_cell<Id>(painter: &mut UiPainter, item: &MenuItem<Id>, cell: Rect, is_selected: bool) {
    let cell = cell.grown(-3.0);
    if is_selected {
        draw_highlight(painter, cell)
    } else {
        painter.draw_card(cell, palette::KEYCAP.faded(0.8))
    }
    let size = if item.label.chars().count() == 1 { 30.0 } else { 23.0 };
    let color = if is_selected { palette::DARK_TEXT } else { palette::TEXT };
    painter.draw_text(cell.center(), TextFormat::new(size, color).centered(), &item.label);
}
