//! One device: its inputs in the order that SDL's mappings number them, and its mapping.

use ferrocade_cabinet::{PadButton, PadDecoder, PadMapping, PadShape, RawInput};
use gilrs_core::{EvCode, EventType, Gamepad, native_ev_codes as codes};

use super::database::find_mapping_line;

/// Linux's `BTN_JOYSTICK`, from which SDL starts numbering buttons there.
const FIRST_JOYSTICK_CODE: u16 = 0x120;
/// Four hats have this many axis codes, from the first hat's x.
const HAT_CODE_COUNT: u32 = 8;

const DRIVER_CROSS: [(EvCode, PadButton); 4] = [
    (codes::BTN_DPAD_LEFT, PadButton::Left),
    (codes::BTN_DPAD_RIGHT, PadButton::Right),
    (codes::BTN_DPAD_UP, PadButton::Up),
    (codes::BTN_DPAD_DOWN, PadButton::Down),
];
const DRIVER_BUTTONS: [(EvCode, PadButton); 10] = [
    (codes::BTN_SOUTH, PadButton::South),
    (codes::BTN_EAST, PadButton::East),
    (codes::BTN_WEST, PadButton::West),
    (codes::BTN_NORTH, PadButton::North),
    (codes::BTN_LT, PadButton::LeftShoulder),
    (codes::BTN_RT, PadButton::RightShoulder),
    (codes::BTN_LT2, PadButton::LeftTrigger),
    (codes::BTN_RT2, PadButton::RightTrigger),
    (codes::AXIS_LT2, PadButton::LeftTrigger),
    (codes::AXIS_RT2, PadButton::RightTrigger),
];

pub(super) struct Device {
    inputs: InputCodes,
    decoder: PadDecoder,
}

impl Device {
    pub fn new(gamepad: &Gamepad) -> Self {
        let inputs = InputCodes::new(gamepad);
        Self { decoder: PadDecoder::new(create_mapping(gamepad, &inputs)), inputs }
    }

    /// The buttons that `event` releases (false) and presses.
    pub fn decode_event(
        &mut self,
        gamepad: &Gamepad,
        event: EventType,
    ) -> Option<Vec<(PadButton, bool)>> {
        let (code, value) = match event {
            EventType::ButtonPressed(code) => (code, 1.0),
            EventType::ButtonReleased(code) => (code, 0.0),
            EventType::AxisValueChanged(value, code) => {
                let info = gamepad.axis_info(code).filter(|info| info.min < info.max)?;
                let [value, min, max] = [value, info.min, info.max].map(f64::from);
                (code, (2.0 * (value - min) / (max - min) - 1.0) as f32)
            }
            _ => return None,
        };
        let input = self.inputs.find_input(code)?;
        // Only changes are reported, so an axis that starts at a limit has jumped there from rest.
        let has_jumped = !self.decoder.has_value(input) && value.abs() >= 1.0;
        let values = [(input, 0.0), (input, value)];
        Some(self.decoder.update(&values[usize::from(!has_jumped)..]))
    }
}

struct InputCodes {
    buttons: Vec<EvCode>,
    /// The hats' come last.
    axes: Vec<EvCode>,
    shape: PadShape,
}

impl InputCodes {
    fn new(gamepad: &Gamepad) -> Self {
        let mut buttons = gamepad.buttons().to_vec();
        if cfg!(target_os = "linux") {
            buttons.sort_by_key(|code| (code.into_u32() as u16).wrapping_sub(FIRST_JOYSTICK_CODE));
        }
        // Some drivers report analogue triggers and touchpads with hats' codes.
        let is_hat = |code: &EvCode| {
            code.into_u32().wrapping_sub(codes::AXIS_DPADX.into_u32()) < HAT_CODE_COUNT
                && gamepad.axis_info(*code).is_some_and(|info| (info.min, info.max) == (-1, 1))
        };
        let (hats, axes): (Vec<_>, Vec<_>) = gamepad.axes().iter().copied().partition(is_hat);
        let shape = PadShape {
            button_count: buttons.len(),
            axis_count: axes.len(),
            hat_count: hats.len().div_ceil(2),
        };
        Self { buttons, axes: [axes, hats].concat(), shape }
    }

    fn find_input(&self, code: EvCode) -> Option<RawInput> {
        let find_index = |codes: &[EvCode]| codes.iter().position(|&other| other == code);
        find_index(&self.buttons)
            .map(RawInput::Button)
            .or(find_index(&self.axes).map(RawInput::Axis))
    }

    fn add_buttons(&self, mapping: &mut PadMapping, buttons: &[(EvCode, PadButton)]) {
        for &(code, button) in buttons {
            self.find_input(code).into_iter().for_each(|input| mapping.add_button(input, button));
        }
    }
}

fn create_mapping(gamepad: &Gamepad, inputs: &InputCodes) -> PadMapping {
    let mut mapping = PadMapping::new(inputs.shape);
    let has_button = |code| inputs.buttons.contains(&code);
    // Elsewhere the codes are only indices. A nil id is how Windows' own gamepads are reported.
    let has_driver_names = if cfg!(target_os = "linux") {
        has_button(codes::BTN_SOUTH) && has_button(codes::BTN_START)
    } else {
        cfg!(windows) && gamepad.uuid() == [0; 16]
    };
    if let Some(line) = find_mapping_line(gamepad.uuid()) {
        mapping.add_sdl_entries(&line);
    } else if has_driver_names {
        mapping.add_default_directions();
        inputs.add_buttons(&mut mapping, &DRIVER_BUTTONS);
        // Linux's generic driver hands out codes in sequence, `BTN_C` among them. Its "Select"
        // could be any button, and must not restart; its "Start" is a guess too.
        let [select, start] = match has_button(codes::BTN_C) {
            true => [PadButton::Button(9), PadButton::Button(10)],
            false => [PadButton::Select, PadButton::Start],
        };
        inputs.add_buttons(&mut mapping, &[(codes::BTN_SELECT, select), (codes::BTN_START, start)]);
    } else {
        return PadMapping::from_assumed_order(inputs.shape);
    }
    // Some drivers report the cross as buttons where the database expects a hat.
    if has_driver_names || cfg!(target_os = "linux") {
        inputs.add_buttons(&mut mapping, &DRIVER_CROSS);
    }
    mapping.number_remaining_inputs();
    mapping
}
