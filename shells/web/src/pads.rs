//! Turns snapshots from the Gamepad API into the cabinet's events.

use std::collections::BTreeMap;

use ferrocade_cabinet::{Event, PadDecoder, PadMapping, PadShape, RawInput};
use serde::Deserialize;

/// A browser reports an unknown pad's hat as one axis, which is above this while it is centred.
const CENTERED_HAT_THRESHOLD: f32 = 1.1;
/// That axis's eight steps from -1 to 1, clockwise from up.
#[rustfmt::skip]
const HAT_POSITIONS: [[f32; 2]; 8] = [
    [0.0, -1.0], [1.0, -1.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [-1.0, 1.0], [-1.0, 0.0], [-1.0, -1.0],
];

/// The state of a `Gamepad`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PadSnapshot {
    index: u32,
    is_standard: bool,
    buttons: Vec<bool>,
    axes: Vec<f32>,
}

#[derive(Default)]
struct Pad {
    decoder: PadDecoder,
    /// The indices of the axes that have been seen to be hats.
    hat_indices: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct Pads(BTreeMap<u32, Pad>);

impl Pads {
    pub fn remove_pad(&mut self, index: u32) {
        self.0.remove(&index);
    }

    pub fn decode_snapshot(&mut self, snapshot: PadSnapshot) -> Vec<Event> {
        let PadSnapshot { index, is_standard, buttons, mut axes } = snapshot;
        let pad = self.0.entry(index).or_default();
        let axis_count = axes.len();
        pad.expand_hats(&mut axes);
        let shape = PadShape {
            button_count: buttons.len(),
            axis_count,
            hat_count: (axes.len() - axis_count) / 2,
        };
        pad.decoder.set_mapping(match is_standard {
            true => PadMapping::from_standard_order(shape),
            false => PadMapping::from_assumed_order(shape),
        });
        let buttons = buttons.into_iter().map(f32::from).enumerate();
        let buttons = buttons.map(|(index, value)| (RawInput::Button(index), value));
        let axes =
            axes.into_iter().enumerate().map(|(index, value)| (RawInput::Axis(index), value));
        let changes = pad.decoder.update(&buttons.chain(axes).collect::<Vec<_>>()).into_iter();
        changes.map(|(button, is_down)| Event::PadButton(index, button, is_down)).collect()
    }
}

impl Pad {
    /// Centres each axis that is a hat, and appends that hat's x and y.
    fn expand_hats(&mut self, axes: &mut Vec<f32>) {
        for index in 0..axes.len() {
            if axes[index] > CENTERED_HAT_THRESHOLD && !self.hat_indices.contains(&index) {
                self.hat_indices.push(index);
            }
            if self.hat_indices.contains(&index) {
                let step = ((std::mem::take(&mut axes[index]) + 1.0) * 3.5).round() as usize;
                axes.extend(HAT_POSITIONS.get(step).unwrap_or(&[0.0; 2]));
            }
        }
    }
}
