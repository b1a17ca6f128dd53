//! A field of a struct, as a menu item that left and right change.

use super::menu::MenuItem;

const PERCENT_STEP: i8 = 10;

pub(crate) struct MenuOption<T> {
    label: &'static str,
    hint: &'static str,
    field: Field<T>,
}

enum Field<T> {
    Switch(fn(&mut T) -> &mut bool),
    /// From this minimum up to 100.
    Percent(fn(&mut T) -> &mut u8, u8),
}

impl<T: Clone> MenuOption<T> {
    pub fn new_switch(label: &'static str, get_field: fn(&mut T) -> &mut bool) -> Self {
        Self { label, hint: "", field: Field::Switch(get_field) }
    }

    pub fn new_percent(label: &'static str, minimum: u8, get_field: fn(&mut T) -> &mut u8) -> Self {
        Self { label, hint: "", field: Field::Percent(get_field, minimum) }
    }

    pub fn with_hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    pub fn create_item<Id>(&self, id: Id, owner: &T) -> MenuItem<Id> {
        let value = match self.field {
            Field::Switch(get_field) => {
                if *get_field(&mut owner.clone()) { "On" } else { "Off" }.into()
            }
            Field::Percent(get_field, _) => format!("{}%", get_field(&mut owner.clone())),
        };
        MenuItem::new_option(id, self.label, value).with_hint(self.hint)
    }

    /// `step` is -1 or 1.
    pub fn adjust(&self, owner: &mut T, step: isize) {
        match self.field {
            Field::Switch(get_field) => *get_field(owner) ^= true,
            Field::Percent(get_field, minimum) => {
                let percent = get_field(owner);
                *percent =
                    percent.saturating_add_signed(PERCENT_STEP * step as i8).clamp(minimum, 100);
            }
        }
    }
}

/// The index `step` after `index`, wrapping at `count`.
pub(crate) fn cycle_index(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}
