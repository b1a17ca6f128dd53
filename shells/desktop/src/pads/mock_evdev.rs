//! Mock evdev devices, which gilrs finds and reads as it does real ones. See `mock_evdev.c`.

use std::ffi::c_long;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, thread};

use ferrocade_cabinet::{Event, PadButton};

use super::{Motors, listen};

pub const TIMEOUT: Duration = Duration::from_secs(60);
pub const EV_KEY: u16 = 1;
pub const EV_ABS: u16 = 3;
pub const ABS_HAT0X: u16 = 0x10;
pub const BTN_JOYSTICK: u16 = 0x120;
/// Every mock has this axis, after its others. Moving it marks the end of some input.
const SENTINEL_CODE: u16 = 0x3e;
const SENTINEL_EVENTS: [(u16, u16, i32); 2] =
    [(EV_ABS, SENTINEL_CODE, 1), (EV_ABS, SENTINEL_CODE, 0)];

const DIRECTORY_VARIABLE: &str = "MOCK_EVDEV_DIRECTORY";
// The numbers of the ioctls. The last two are bases, for an event type and for an axis.
const EVIOCGID: u16 = 0x02;
const EVIOCGBIT: u16 = 0x20;
const EVIOCGABS: u16 = 0x40;
const EV_FF: u16 = 0x15;

pub struct DeviceSpec {
    /// The bus, vendor, product and version.
    pub id: [u16; 4],
    pub buttons: Vec<u16>,
    /// Each axis's code, minimum and maximum.
    pub axes: Vec<(u16, i32, i32)>,
}

/// One socket that a device can be plugged into, and the listener that reads it.
pub struct MockPort {
    pub motors: Motors,
    directory: PathBuf,
    fifo: File,
    events: Receiver<Event>,
    sentinel: Option<PadButton>,
}

/// Runs the current test again in a process that has the mock preloaded, and there calls `test`.
pub fn run_with_mock_port(test: impl FnOnce(&mut MockPort)) {
    if let Some(directory) = env::var_os(DIRECTORY_VARIABLE) {
        return test(&mut MockPort::new(directory.into()));
    }
    let directory = tempfile::tempdir().unwrap();
    let library = directory.path().join("mock_evdev.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/src/pads/mock_evdev.c");
    // Rust needs `cc` too, as its linker.
    run_command(Command::new("cc").args(["-shared", "-fPIC", source, "-ldl", "-o"]).arg(&library));
    run_command(Command::new("mkfifo").arg(directory.path().join("fifo")));
    let output = run_command(
        Command::new(env::current_exe().unwrap())
            .args(["--exact", thread::current().name().unwrap()])
            .env("LD_PRELOAD", library)
            .env("GILRS_DISABLE_UDEV", "1")
            .env("SDL_GAMECONTROLLERCONFIG", "03000000efbe00000200000000000000,Own,a:b1,")
            .env(DIRECTORY_VARIABLE, directory.path()),
    );
    assert!(output.contains(" 1 passed"), "{output}");
}

fn run_command(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?} failed: {text}");
    text
}

impl MockPort {
    fn new(directory: PathBuf) -> Self {
        let fifo = File::options().read(true).write(true).open(directory.join("fifo")).unwrap();
        let (sender, events) = mpsc::channel();
        let motors = listen(move |event| sender.send(event).is_ok());
        Self { motors, directory, fifo, events, sentinel: None }
    }

    fn receive_event(&self) -> Event {
        self.events.recv_timeout(TIMEOUT).expect("an event before the timeout")
    }

    fn write_reply(&self, number: u16, bytes: &[u8]) {
        let path = self.directory.join(format!("event0.ioctl-{number}"));
        // Overwriting a file is slow, and most replies are the same as the last device's.
        if !fs::read(&path).is_ok_and(|previous| previous == bytes) {
            fs::write(path, bytes).unwrap();
        }
    }

    fn write_capabilities(&self, event_type: u16, codes: impl Iterator<Item = u16>) {
        let mut bits = [0u8; 96];
        codes.for_each(|code| bits[usize::from(code / 8)] |= 1 << (code % 8));
        self.write_reply(EVIOCGBIT + event_type, &bits);
    }

    /// Plugs in a device in place of any other, and returns the event of its connection.
    pub fn connect_device(&mut self, spec: &DeviceSpec) -> Event {
        let path = self.directory.join("event0");
        if fs::remove_file(&path).is_ok() {
            assert!(matches!(self.receive_event(), Event::PadDisconnected(_)));
        }
        self.write_reply(EVIOCGID, spec.id.map(u16::to_ne_bytes).as_flattened());
        self.write_capabilities(EV_KEY, spec.buttons.iter().copied());
        let axes = [&spec.axes[..], &[(SENTINEL_CODE, -1, 1)]].concat();
        self.write_capabilities(EV_ABS, axes.iter().map(|axis| axis.0));
        self.write_capabilities(EV_FF, 0x50..=0x60);
        for &(code, min, max) in &axes {
            // The wide `flat` is a dead zone, which must not be applied on top of the cabinet's.
            let info = [0, min, max, 0, (max - min) / 8, 0];
            self.write_reply(EVIOCGABS + code, info.map(i32::to_ne_bytes).as_flattened());
        }
        // A link, unlike a rename, leaves the FIFO for the next device.
        fs::hard_link(self.directory.join("fifo"), path).unwrap();
        let connection = self.receive_event();
        self.write_events(&SENTINEL_EVENTS);
        let Event::PadButton(_, sentinel, true) = self.receive_event() else { panic!("no press") };
        self.sentinel = Some(sentinel);
        self.receive_event();
        connection
    }

    fn write_events(&mut self, events: &[(u16, u16, i32)]) {
        for (event_type, code, value) in events {
            let time = [0; 2 * size_of::<c_long>()];
            let fields =
                [&time[..], &event_type.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()];
            self.fifo.write_all(&fields.concat()).unwrap();
        }
    }

    /// Sends evdev events, each a type, a code and a value. Returns all that the listener makes of them.
    pub fn send_input(&mut self, events: &[(u16, u16, i32)]) -> Vec<Event> {
        self.write_events(events);
        self.write_events(&SENTINEL_EVENTS);
        let is_sentinel = |event: &Event| matches!(event, &Event::PadButton(_, button, _) if Some(button) == self.sentinel);
        let received = std::iter::repeat_with(|| self.receive_event());
        let received = received.take_while(|event| !is_sentinel(event)).collect();
        assert!(is_sentinel(&self.receive_event()));
        received
    }

    /// A line for each effect so far.
    pub fn read_rumble_log(&self) -> String {
        fs::read_to_string(self.directory.join("event0.rumble")).unwrap_or_default()
    }
}
