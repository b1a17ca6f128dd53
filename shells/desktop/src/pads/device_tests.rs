//! Mock devices, read through gilrs.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ferrocade_cabinet::PadButton::{self, *};
use ferrocade_cabinet::{Cabinet, Event, Host, MemoryStorage, Platform, RawInput, Request};
use ferrocade_engine::Run;

use super::database_tests::{SHAPE, check_mapping};
use super::mock_evdev::*;

const RETRO_PAD_ID: [u16; 4] = [3, 0x0583, 0x2060, 0x0110];
const UNKNOWN_ID: [u16; 4] = [3, 0xbeef, 1, 0];
const BTN_SOUTH: u16 = 0x130;
const BTN_SELECT: u16 = 0x13a;
const BTN_START: u16 = 0x13b;

/// A joystick with axes from 0 to 255, and a hat.
fn create_spec(id: [u16; 4], button_count: u16, axis_count: u16) -> DeviceSpec {
    let hat = [(ABS_HAT0X, -1, 1), (ABS_HAT0X + 1, -1, 1)];
    let axes = (0..axis_count).map(|code| (code, 0, 255)).chain(hat).collect();
    DeviceSpec { id, buttons: (BTN_JOYSTICK..BTN_JOYSTICK + button_count).collect(), axes }
}

fn list_changes(events: Vec<Event>) -> Vec<(PadButton, bool)> {
    let get_change = |event| match event {
        Event::PadButton(_, button, is_down) => (button, is_down),
        other => panic!("unexpected {other:?}"),
    };
    events.into_iter().map(get_change).collect()
}

/// The buttons that go down as an input takes `values` in turn.
fn list_presses(port: &mut MockPort, event_type: u16, code: u16, values: &[i32]) -> Vec<PadButton> {
    let events: Vec<_> = values.iter().map(|&value| (event_type, code, value)).collect();
    let changes = list_changes(port.send_input(&events)).into_iter();
    changes.filter_map(|(button, is_down)| is_down.then_some(button)).collect()
}

fn tap_buttons(port: &mut MockPort, codes: impl IntoIterator<Item = u16>) -> Vec<PadButton> {
    codes.into_iter().flat_map(|code| list_presses(port, EV_KEY, code, &[1, 0])).collect()
}

#[test]
fn every_linux_mapping_is_read_as_written() {
    run_with_mock_port(|port| {
        // Of two lines for one id, the later counts. Ids made from a name cannot be reported.
        let mut lines = BTreeMap::new();
        for line in include_str!("../../controller-db/linux.txt").lines() {
            let Ok(guid) = u128::from_str_radix(&line[..32], 16) else { continue };
            let fields = [96, 64, 32, 0].map(|shift| ((guid >> shift) as u32).swap_bytes());
            if let [Ok(bus), Ok(vendor), Ok(product), Ok(version)] = fields.map(u16::try_from) {
                lines.insert([bus, vendor, product, version], line);
            }
        }
        assert!(lines.len() > 600 && lines.contains_key(&RETRO_PAD_ID), "{} ids", lines.len());
        // The hat's codes lie between those of the other axes, and SDL numbers it apart.
        let get_axis_code = |index: usize| match index as u16 {
            index @ ..4 => index,
            _ if index >= SHAPE.axis_count => ABS_HAT0X + (index - SHAPE.axis_count) as u16,
            index => 0x18 + index,
        };
        let get_limit = |index| if index < SHAPE.axis_count { 32_767 } else { 1 };
        for (id, line) in lines {
            let axes = (0..SHAPE.axis_count + 2)
                .map(|index| (get_axis_code(index), -get_limit(index), get_limit(index)));
            port.connect_device(&DeviceSpec {
                axes: axes.collect(),
                ..create_spec(id, SHAPE.button_count as u16, 0)
            });
            check_mapping(line, |input, value| {
                list_changes(port.send_input(&[match input {
                    RawInput::Button(index) => (EV_KEY, BTN_JOYSTICK + index as u16, value as i32),
                    RawInput::Axis(index) => {
                        (EV_ABS, get_axis_code(index), value as i32 * get_limit(index))
                    }
                }]))
            });
        }
    });
}

#[test]
fn every_input_of_an_unknown_pad_is_a_distinct_button_and_none_is_select() {
    run_with_mock_port(|port| {
        port.connect_device(&create_spec(UNKNOWN_ID, 12, 5));
        let named = &PadButton::NAMED[..8];
        let expected = [named, &[9, 10, 11, 12].map(Button)].concat();
        assert_eq!(tap_buttons(port, BTN_JOYSTICK..BTN_JOYSTICK + 12), expected);
        assert_eq!(list_presses(port, EV_ABS, 0, &[0, 255, 128]), [StickLeft, StickRight]);
        assert_eq!(list_presses(port, EV_ABS, ABS_HAT0X + 1, &[-1, 1, 0]), [Up, Down]);
        assert_eq!(list_presses(port, EV_ABS, 3, &[0, 255]), [AxisNegative(4), AxisPositive(4)]);
        // A trigger starts from one end, which is not a press.
        assert_eq!(list_presses(port, EV_ABS, 4, &[3, 90, 255]), [AxisPositive(5)]);

        let generic_codes = Vec::from_iter(BTN_SOUTH..=BTN_START);
        for (buttons, expected) in [
            (generic_codes, [South, Button(9), Button(10)]),
            (vec![BTN_SOUTH, BTN_SELECT, BTN_START], [South, Select, Start]),
        ] {
            port.connect_device(&DeviceSpec { buttons, ..create_spec(UNKNOWN_ID, 0, 2) });
            assert_eq!(tap_buttons(port, [BTN_SOUTH, BTN_SELECT, BTN_START]), expected);
        }
    });
}

#[test]
fn a_mapping_from_the_environment_is_used() {
    run_with_mock_port(|port| {
        port.connect_device(&create_spec([3, 0xbeef, 2, 0], 2, 2));
        assert_eq!(tap_buttons(port, [BTN_JOYSTICK, BTN_JOYSTICK + 1]), [Button(18), South]);
    });
}

#[test]
fn the_dead_zone_is_applied_once() {
    run_with_mock_port(|port| {
        port.connect_device(&create_spec(UNKNOWN_ID, 12, 2));
        // 38% and 42% of the way, then 32% and 28%.
        for (value, expected) in [(176, None), (181, Some(true)), (168, None), (163, Some(false))] {
            let changes = list_changes(port.send_input(&[(EV_ABS, 0, value)]));
            assert_eq!(changes, Vec::from_iter(expected.map(|is_down| (StickRight, is_down))));
        }
    });
}

#[test]
fn a_retro_pad_steers_in_four_directions_and_rumbles_for_a_bomb() {
    run_with_mock_port(|port| {
        let shelf = ferrocade_catalog::shelf();
        let mode = shelf.load(&shelf.built_in("squadron", "arcade").unwrap()).unwrap();
        let storage = Arc::new(MemoryStorage::default());
        let host = Host { platform: Platform::Desktop, storage, unix_time: 0, entropy: 0 };
        let mut cabinet = Cabinet::new(shelf, host);
        cabinet.start_run(Run::new(mode.clone(), mode.setup(1)).unwrap(), true);
        cabinet.handle_event(port.connect_device(&create_spec(RETRO_PAD_ID, 8, 2)));
        let mut now = Duration::ZERO;
        let mut play_input = |input: &[_]| {
            port.send_input(input).into_iter().for_each(|event| cabinet.handle_event(event));
            for _ in 0..5 {
                now += Duration::from_secs(1) / 60;
                cabinet.advance(now);
            }
            for request in cabinet.take_requests() {
                let Request::Rumble(pad, rumble) = request else { continue };
                port.motors.play_rumble(pad, rumble);
            }
            let mut position = None;
            let run = cabinet.get_run().unwrap();
            run.bodies(|body| {
                position = position.or((body.name == "ship").then_some(body.hitbox.at))
            });
            position.unwrap()
        };
        for (axis, value, sign) in [(0, 0, -1.0), (1, 0, -1.0), (0, 255, 1.0), (1, 255, 1.0)] {
            let start = play_input(&[(EV_ABS, 0, 128), (EV_ABS, 1, 128)]);
            let offset = (play_input(&[(EV_ABS, axis, value)]) - start).normalize_or_zero();
            assert_eq!(offset[axis.into()], sign, "axis {axis} at {value}");
        }
        play_input(&[(EV_KEY, BTN_JOYSTICK, 1)]);
        let deadline = Instant::now() + TIMEOUT;
        while port.read_rumble_log().lines().count() < 2 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(10));
        }
        assert_eq!(port.read_rumble_log(), "20480 49152 400\n0 0 1\n");
    });
}
