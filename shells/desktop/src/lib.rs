//! Puts a cabinet in a window, with sound, pads and a folder of its own.

mod app;
mod home;
mod keys;
mod pads;
mod present;
mod signals;
mod sound;
mod wake_lock;
mod watcher;
mod window;
#[cfg(windows)]
mod windows;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Result, anyhow};
use ferrocade_cabinet::{Cabinet, Host, Platform};
use winit::event_loop::EventLoop;

pub use ferrocade_disk::{Disk, write_atomically};
pub use home::Home;
pub use watcher::Watch;

/// What a cabinet needs from this computer.
pub fn host() -> Result<Host> {
    let entropy = RandomState::new().hash_one(());
    let home = Home::find()?;
    home.remove_stale_files();
    Ok(Host {
        platform: Platform::Desktop,
        storage: Arc::new(home),
        unix_time: unix_time(),
        entropy,
    })
}

/// Seconds since 1970.
pub fn unix_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs())
}

/// Shows a cabinet until it is closed. With a `watch`, saving a file reloads the mode.
pub fn run(cabinet: Cabinet, watch: Option<Watch>) -> Result<()> {
    cfg_select! {
        windows => {
            windows::console::close_if_unshared();
            run_event_loop(cabinet, watch).inspect_err(windows::console::show_error_if_detached)
        }
        _ => run_event_loop(cabinet, watch),
    }
}

fn run_event_loop(cabinet: Cabinet, watch: Option<Watch>) -> Result<()> {
    let event_loop = EventLoop::with_user_event().build().map_err(|_| {
        anyhow!("there is no display to open a window on; `ferrocade run` plays without one (see `ferrocade run --help`)")
    })?;
    let proxy = event_loop.create_proxy();
    let motors = pads::listen(move |event| proxy.send_event(app::Message::Pad(event)).is_ok());
    let mut app = app::App::new(cabinet, motors);
    signals::listen(event_loop.create_proxy())?;
    if let Some(watch) = watch {
        watch.start(event_loop.create_proxy())?;
    }
    let ran = event_loop.run_app(&mut app);
    app.finish()?;
    Ok(ran?)
}
