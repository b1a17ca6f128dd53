//! Rumble, on a thread that wakes only to start or stop an effect.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use ferrocade_cabinet::Rumble;
use gilrs_core::FfDevice;

enum Command {
    SetDevice(u32, Option<FfDevice>),
    Play(u32, Rumble),
}

#[derive(Clone)]
pub(crate) struct Motors(Sender<Command>);

impl Motors {
    pub(super) fn start() -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || run_commands(&receiver));
        Self(sender)
    }

    pub(super) fn set_device(&self, pad: u32, device: Option<FfDevice>) {
        _ = self.0.send(Command::SetDevice(pad, device));
    }

    /// Does nothing if `pad` has no motors.
    pub fn play_rumble(&self, pad: u32, rumble: Rumble) {
        _ = self.0.send(Command::Play(pad, rumble));
    }
}

/// Windows ignores an effect's duration, so each is stopped explicitly.
fn run_commands(receiver: &Receiver<Command>) {
    // Each pad's device, and when to stop it if it is running.
    let mut devices: HashMap<u32, (FfDevice, Option<Instant>)> = HashMap::new();
    loop {
        let next_stop_time = devices.values().filter_map(|(_, stop_time)| *stop_time).min();
        let timeout = next_stop_time.map_or(Duration::MAX, |time| time - Instant::now());
        match receiver.recv_timeout(timeout) {
            Ok(Command::SetDevice(pad, Some(device))) => _ = devices.insert(pad, (device, None)),
            Ok(Command::SetDevice(pad, None)) => _ = devices.remove(&pad),
            Ok(Command::Play(pad, Rumble { strong, weak, duration })) => {
                if let Some((device, stop_time)) = devices.get_mut(&pad) {
                    device.set_ff_state(strong, weak, duration);
                    *stop_time = Some(Instant::now() + duration);
                }
            }
            Err(RecvTimeoutError::Timeout) => {
                for (device, stop_time) in devices.values_mut() {
                    if stop_time.take_if(|time| *time <= Instant::now()).is_some() {
                        // To Linux, a duration of zero means forever.
                        device.set_ff_state(0, 0, Duration::from_millis(1));
                    }
                }
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
