//! What each of a device's raw buttons and axes stands for.

use super::pad::PadButton;

/// The order of the W3C's standard mapping. The gaps are the sticks' clicks.
#[rustfmt::skip]
const STANDARD_BUTTONS: [Option<PadButton>; 16] = {
    use PadButton::*;
    [
        Some(South), Some(East), Some(West), Some(North), Some(LeftShoulder), Some(RightShoulder),
        Some(LeftTrigger), Some(RightTrigger), Some(Select), Some(Start), None, None,
        Some(Up), Some(Down), Some(Left), Some(Right),
    ]
};
/// The numbers up to the standard mapping's Guide button are not given to a known pad's extras.
const FIRST_EXTRA_BUTTON_INDEX: usize = 17;
/// An unknown pad with fewer buttons needs them all for Fire and Bomb.
const MIN_BUTTONS_FOR_START: usize = 3;

/// An axis's values at which an entry is fully off and fully on.
pub(super) type AxisRange = [f32; 2];
pub(super) const FULL_RANGE: AxisRange = [-1.0, 1.0];
pub(super) const NEGATIVE_HALF: AxisRange = [0.0, -1.0];
pub(super) const POSITIVE_HALF: AxisRange = [0.0, 1.0];

/// How many raw inputs a device has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PadShape {
    /// The number of buttons.
    pub button_count: usize,
    /// The number of axes, without the hats'.
    pub axis_count: usize,
    /// Each hat is two more axes, x and then y (downwards), which follow the others.
    pub hat_count: usize,
}

/// A device's button or axis, by its zero-based index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RawInput {
    /// Its value is 0 or 1.
    Button(usize),
    /// Its value is from -1 to 1.
    Axis(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum MappingTarget {
    Button(PadButton),
    /// This range of the stick's x (0) or y (1).
    Stick(usize, AxisRange),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct MappingEntry {
    pub input: RawInput,
    pub range: AxisRange,
    pub target: MappingTarget,
}

/// Gives every raw input of a device a [`PadButton`]: by position where that is known, and
/// otherwise by number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadMapping {
    pub(super) shape: PadShape,
    pub(super) entries: Vec<MappingEntry>,
}

impl PadMapping {
    /// A mapping with no entries. Add the known ones, and then call
    /// [`number_remaining_inputs`](Self::number_remaining_inputs).
    pub fn new(shape: PadShape) -> Self {
        Self { shape, entries: Vec::new() }
    }

    /// For a pad that a browser reports in the standard mapping.
    pub fn from_standard_order(shape: PadShape) -> Self {
        Self::from_button_order(shape, |index| *STANDARD_BUTTONS.get(index)?)
    }

    /// For an unknown pad. It assumes the standard order, but never Select, which restarts.
    pub fn from_assumed_order(shape: PadShape) -> Self {
        use PadButton::*;
        let PadShape { button_count, hat_count, .. } = shape;
        let has_cross_buttons = hat_count == 0 && button_count >= STANDARD_BUTTONS.len();
        let start_index = button_count.clamp(MIN_BUTTONS_FOR_START, 10) - 1;
        Self::from_button_order(shape, |index| match (*STANDARD_BUTTONS.get(index)?)? {
            _ if index == start_index => Some(PadButton::ASSUMED_START),
            Select => None,
            Up | Down | Left | Right if !has_cross_buttons => None,
            button => Some(button),
        })
    }

    fn from_button_order(shape: PadShape, get_name: impl Fn(usize) -> Option<PadButton>) -> Self {
        let mut mapping = Self::new(shape);
        for index in 0..shape.button_count {
            if let Some(button) = get_name(index).or(PadButton::from_button_index(index)) {
                mapping.add_button(RawInput::Button(index), button);
            }
        }
        mapping.add_default_directions();
        mapping.number_remaining_inputs();
        mapping
    }

    /// Maps a raw button, or the whole travel of an axis, unless `input` is mapped already.
    pub fn add_button(&mut self, input: RawInput, button: PadButton) {
        let range = if matches!(input, RawInput::Axis(_)) { FULL_RANGE } else { POSITIVE_HALF };
        if !self.is_mapped(input) {
            self.add_entry(input, range, MappingTarget::Button(button));
        }
    }

    /// Maps the first two axes to the stick, and the first hat to the cross.
    pub fn add_default_directions(&mut self) {
        let PadShape { axis_count, hat_count, .. } = self.shape;
        for index in 0..axis_count.min(2) {
            let target = MappingTarget::Stick(index, FULL_RANGE);
            self.add_entry(RawInput::Axis(index), FULL_RANGE, target);
        }
        if hat_count > 0 {
            self.add_axis_directions(axis_count, [PadButton::Left, PadButton::Right]);
            self.add_axis_directions(axis_count + 1, [PadButton::Up, PadButton::Down]);
        }
    }

    /// Maps each input that has no entry to a numbered button, so that it can be bound.
    pub fn number_remaining_inputs(&mut self) {
        let PadShape { button_count, axis_count, hat_count } = self.shape;
        let mut inputs: Vec<_> = (0..button_count).map(RawInput::Button).collect();
        inputs.retain(|&input| !self.is_mapped(input));
        let buttons = (FIRST_EXTRA_BUTTON_INDEX..).map_while(PadButton::from_button_index);
        inputs.into_iter().zip(buttons).for_each(|(input, button)| self.add_button(input, button));
        for index in 0..axis_count + 2 * hat_count {
            if !self.is_mapped(RawInput::Axis(index))
                && let Some(buttons) = PadButton::from_axis_index(index)
            {
                self.add_axis_directions(index, buttons);
            }
        }
    }

    fn add_axis_directions(&mut self, index: usize, buttons: [PadButton; 2]) {
        for (range, button) in [NEGATIVE_HALF, POSITIVE_HALF].into_iter().zip(buttons) {
            self.add_entry(RawInput::Axis(index), range, MappingTarget::Button(button));
        }
    }

    pub(super) fn add_entry(&mut self, input: RawInput, range: AxisRange, target: MappingTarget) {
        self.entries.push(MappingEntry { input, range, target });
    }

    fn is_mapped(&self, input: RawInput) -> bool {
        self.entries.iter().any(|entry| entry.input == input)
    }
}
