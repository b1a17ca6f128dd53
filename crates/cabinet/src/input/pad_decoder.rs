//! Turns a device's raw values into presses and releases.

use std::collections::BTreeMap;

use ferrocade_engine::Vec2;

use super::pad::{PadButton, read_stick};
use super::pad_mapping::{MappingEntry, MappingTarget, PadMapping, RawInput};

/// The share of an axis's range at which it presses a button, and at which it releases it. Both
/// are above 0.5, where a trigger is if its driver reports 0 until it moves.
const PRESS_THRESHOLDS: [f32; 2] = [0.65, 0.55];

/// The state of one device, for a shell that reads raw buttons and axes.
#[derive(Default)]
pub struct PadDecoder {
    mapping: PadMapping,
    /// An input is absent until the device has reported it.
    values: BTreeMap<RawInput, f32>,
    held_buttons: Vec<PadButton>,
    /// Axis directions that have been active since their first value, as a resting trigger's is.
    resting_buttons: Vec<PadButton>,
}

impl PadDecoder {
    /// A device with nothing held.
    pub fn new(mapping: PadMapping) -> Self {
        Self { mapping, ..Self::default() }
    }

    /// Replaces the mapping. The next update releases whatever only the old one held.
    pub fn set_mapping(&mut self, mapping: PadMapping) {
        self.mapping = mapping;
    }

    /// Whether `input` has had a value.
    pub fn has_value(&self, input: RawInput) -> bool {
        self.values.contains_key(&input)
    }

    /// Records new values. Returns each button that came up (false), and then each that went down.
    pub fn update(&mut self, values: &[(RawInput, f32)]) -> Vec<(PadButton, bool)> {
        for &(input, value) in values {
            if self.values.insert(input, value).is_none() {
                self.record_resting_direction(input, value);
            }
        }
        let mut buttons = self.list_active_buttons();
        self.resting_buttons.retain(|button| buttons.contains(button));
        buttons.retain(|button| !self.resting_buttons.contains(button));
        let previous = std::mem::replace(&mut self.held_buttons, buttons);
        let released = previous.iter().filter(|button| !self.held_buttons.contains(button));
        let pressed = self.held_buttons.iter().filter(|button| !previous.contains(button));
        let releases = released.map(|&button| (button, false));
        releases.chain(pressed.map(|&button| (button, true))).collect()
    }

    fn record_resting_direction(&mut self, input: RawInput, value: f32) {
        if let RawInput::Axis(index) = input
            && value.abs() > PRESS_THRESHOLDS[0]
            && let Some(directions) = PadButton::from_axis_index(index)
        {
            self.resting_buttons.push(directions[usize::from(value > 0.0)]);
        }
    }

    /// How far `entry` is on, from 0 to 1.
    fn get_activation(&self, entry: &MappingEntry) -> Option<f32> {
        let [off, on] = entry.range;
        Some(((self.values.get(&entry.input)? - off) / (on - off)).clamp(0.0, 1.0))
    }

    fn list_active_buttons(&self) -> Vec<PadButton> {
        let (mut buttons, mut stick) = (Vec::new(), Vec2::ZERO);
        let was_held = |button| self.held_buttons.contains(&button);
        for entry in &self.mapping.entries {
            let Some(activation) = self.get_activation(entry) else { continue };
            match entry.target {
                MappingTarget::Stick(axis, [off, on]) => {
                    stick[axis] += off + activation * (on - off)
                }
                MappingTarget::Button(button) => {
                    let threshold = PRESS_THRESHOLDS[usize::from(was_held(button))];
                    if activation > threshold && !buttons.contains(&button) {
                        buttons.push(button);
                    }
                }
            }
        }
        let directions = read_stick(stick, PadButton::STICK.map(was_held));
        let directions = PadButton::STICK.into_iter().zip(directions);
        buttons.extend(directions.filter_map(|(button, is_held)| is_held.then_some(button)));
        buttons
    }
}
