//! Pads, on a thread of their own so that the window can sleep until one is touched.

mod database;
#[cfg(test)]
mod database_tests;
mod device;
#[cfg(all(test, target_os = "linux"))]
mod device_tests;
#[cfg(all(test, target_os = "linux"))]
mod mock_evdev;
mod motors;

use std::collections::HashMap;

use ferrocade_cabinet::Event;
use gilrs_core::{EventType, Gilrs};

use device::Device;
pub(crate) use motors::Motors;

/// Passes pads' events to `send_event` until it returns false. Where pads cannot be read, there
/// are none.
pub(crate) fn listen(send_event: impl Fn(Event) -> bool + Send + 'static) -> Motors {
    let motors = Motors::start();
    let mut listener = Listener { devices: HashMap::new(), motors: motors.clone() };
    std::thread::spawn(move || {
        let Ok(mut gilrs) = Gilrs::new() else { return };
        let mut events: Vec<_> = (0..gilrs.last_gamepad_hint())
            .flat_map(|id| listener.translate_event(&gilrs, id, EventType::Connected))
            .collect();
        while events.drain(..).all(&send_event) {
            if let Some(event) = gilrs.next_event_blocking(None) {
                events = listener.translate_event(&gilrs, event.id, event.event);
            }
        }
    });
    motors
}

struct Listener {
    devices: HashMap<u32, Device>,
    motors: Motors,
}

impl Listener {
    fn translate_event(&mut self, gilrs: &Gilrs, id: usize, event: EventType) -> Vec<Event> {
        let (Some(gamepad), pad) = (gilrs.gamepad(id), id as u32) else { return Vec::new() };
        match event {
            EventType::Connected if gamepad.is_connected() => {
                self.devices.insert(pad, Device::new(gamepad));
                self.motors.set_device(pad, gamepad.ff_device());
                vec![Event::PadConnected(pad)]
            }
            EventType::Disconnected => {
                self.devices.remove(&pad);
                self.motors.set_device(pad, None);
                vec![Event::PadDisconnected(pad)]
            }
            _ => {
                let changes = self
                    .devices
                    .get_mut(&pad)
                    .and_then(|device| device.decode_event(gamepad, event));
                let changes = changes.into_iter().flatten();
                changes.map(|(button, is_down)| Event::PadButton(pad, button, is_down)).collect()
            }
        }
    }
}
