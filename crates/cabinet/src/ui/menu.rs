//! A list of items with a cursor. The items are listed afresh whenever they are needed, so the
//! cursor holds an item's id, and stays on it while others come and go.

use ferrocade_engine::Vec2;
use serde::{Deserialize, Serialize};

use super::layout::Layout;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ItemKind {
    Action,
    /// Left and right change its value.
    Option,
    Back,
    Disabled,
}

pub(crate) struct MenuItem<Id> {
    pub id: Id,
    pub kind: ItemKind,
    pub label: String,
    /// Shown at the right.
    pub value: String,
    /// Shown at the foot of the screen while the item is selected.
    pub hint: String,
}

impl<Id> MenuItem<Id> {
    pub fn new(id: Id, label: impl Into<String>) -> Self {
        Self {
            id,
            kind: ItemKind::Action,
            label: label.into(),
            value: String::new(),
            hint: String::new(),
        }
    }

    pub fn new_option(id: Id, label: &str, value: impl Into<String>) -> Self {
        Self { kind: ItemKind::Option, ..Self::new(id, label).with_value(value) }
    }

    pub fn new_back(id: Id) -> Self {
        Self { kind: ItemKind::Back, ..Self::new(id, "Back") }
    }

    pub fn with_value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Menu<Id> {
    selected_id: Option<Id>,
    /// Where the cursor goes if no item has `selected_id`.
    fallback_index: usize,
    scroll_index: usize,
}

impl<Id: Clone + PartialEq> Menu<Id> {
    pub fn new(selected_id: Option<Id>) -> Self {
        Self { selected_id, fallback_index: 0, scroll_index: 0 }
    }

    pub fn get_selected_index(&self, items: &[MenuItem<Id>]) -> usize {
        let index = items.iter().position(|item| Some(&item.id) == self.selected_id.as_ref());
        index.unwrap_or(self.fallback_index.min(items.len().saturating_sub(1)))
    }

    /// The index of the first item in view.
    pub fn get_scroll_index(&self, items: &[MenuItem<Id>], layout: &Layout) -> usize {
        let (index, row_count) = (self.get_selected_index(items), layout.count_visible_rows());
        let max_index = index.min(items.len().saturating_sub(row_count));
        self.scroll_index.clamp((index + 1).saturating_sub(row_count), max_index)
    }

    /// Scrolls by `row_offset`, and keeps the cursor in view.
    pub fn scroll(&mut self, items: &[MenuItem<Id>], layout: &Layout, row_offset: isize) {
        let (index, row_count) = (self.get_selected_index(items), layout.count_visible_rows());
        let scroll_index = self.get_scroll_index(items, layout).saturating_add_signed(row_offset);
        self.scroll_index = scroll_index.min(items.len().saturating_sub(row_count));
        self.select_index(items, index.clamp(self.scroll_index, self.scroll_index + row_count - 1));
    }

    pub fn select_index(&mut self, items: &[MenuItem<Id>], index: usize) {
        (self.selected_id, self.fallback_index) = (Some(items[index].id.clone()), index);
    }

    pub fn select_id(&mut self, id: Id) {
        self.selected_id = Some(id);
    }

    /// The index of the item under a pixel of the window, and the fraction of its width there.
    pub fn find_item_at(
        &self,
        items: &[MenuItem<Id>],
        layout: &Layout,
        position: Vec2,
    ) -> Option<(usize, f32)> {
        let point = layout.to_points(position);
        let mut cells = layout.list_cells(self.get_scroll_index(items, layout), items.len());
        let (index, cell) = cells.find(|(_, cell)| cell.contains(point))?;
        Some((index, (point.x - cell.left()) / cell.size.x))
    }
}
