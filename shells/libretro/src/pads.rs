//! From two RetroPads to the cabinet's events.

use ferrocade_cabinet::{Event, PadButton};
use libretro_core::{AnalogAxis, AnalogStick, InputDescriptor, JoypadButton, Runtime};

pub(crate) const PORTS: [u32; 2] = [0, 1];

/// Each button, where it is, and what the front end's menu calls it.
const BUTTONS: [(JoypadButton, PadButton, &str); 14] = [
    (JoypadButton::Up, PadButton::Up, "Up"),
    (JoypadButton::Down, PadButton::Down, "Down"),
    (JoypadButton::Left, PadButton::Left, "Left"),
    (JoypadButton::Right, PadButton::Right, "Right"),
    (JoypadButton::B, PadButton::South, "Fire / Jump / Choose"),
    (JoypadButton::A, PadButton::East, "Bomb / Back"),
    (JoypadButton::Y, PadButton::West, "West"),
    (JoypadButton::X, PadButton::North, "North"),
    (JoypadButton::L, PadButton::LeftShoulder, "Focus (L1)"),
    (JoypadButton::R, PadButton::RightShoulder, "Focus (R1)"),
    (JoypadButton::L2, PadButton::LeftTrigger, "L2"),
    (JoypadButton::R2, PadButton::RightTrigger, "R2"),
    (JoypadButton::Select, PadButton::Select, "Restart"),
    (JoypadButton::Start, PadButton::Start, "Pause"),
];
const AXES: [(AnalogAxis, &str); 2] =
    [(AnalogAxis::X, "Left / Right"), (AnalogAxis::Y, "Up / Down")];

pub(crate) fn descriptors() -> Vec<InputDescriptor> {
    let describe = |port: u32| {
        let buttons = BUTTONS.map(|(button, _, name)| InputDescriptor::joypad(port, button, name));
        let axes =
            AXES.map(|(axis, name)| InputDescriptor::analog(port, AnalogStick::Left, axis, name));
        buttons.into_iter().chain(axes)
    };
    PORTS.into_iter().flat_map(describe).collect()
}

/// Everything about both pads, changed or not. The cabinet knows what was held before, and goes
/// back with a restored state, as a note kept here would not.
pub(crate) fn read(runtime: &Runtime) -> impl Iterator<Item = Event> {
    PORTS.into_iter().flat_map(|port| {
        let buttons = BUTTONS.map(|(button, position, _)| {
            Event::PadButton(port, position, runtime.joypad_pressed(port, button))
        });
        let stick = AXES.map(|(axis, _)| runtime.analog_axis(port, AnalogStick::Left, axis));
        let stick = Event::Stick(port, stick.map(|push| f32::from(push) / 32_768.0));
        buttons.into_iter().chain([stick])
    })
}
