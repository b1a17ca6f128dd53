//! Turns SIGINT, SIGTERM, SIGHUP and their Windows counterparts into an orderly exit, which stores
//! the run.

use std::sync::Mutex;
use std::time::Duration;
use std::{process, thread};

use anyhow::{Context, Result};
#[cfg(unix)]
use ctrlc::set_handler;
use winit::event_loop::EventLoopProxy;

use crate::app::Message;
#[cfg(windows)]
use crate::windows::termination::set_handler;

/// An event loop that has hung must not make the program impossible to interrupt.
const EXIT_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) fn listen(event_loop: EventLoopProxy<Message>) -> Result<()> {
    // On Windows, the proxy is not `Sync`, and several threads may call the handler.
    let event_loop = Mutex::new(event_loop);
    let handle_signal = move || {
        _ = event_loop.lock().map(|event_loop| event_loop.send_event(Message::Terminate));
        thread::sleep(EXIT_TIMEOUT);
        process::exit(1);
    };
    set_handler(handle_signal).context("cannot listen for signals")
}
