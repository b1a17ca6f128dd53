//! Keeps the screen on during play, since a desktop does not count a pad's buttons as activity.

use std::sync::mpsc::{Sender, channel};

pub(crate) struct WakeLock(Sender<bool>);

impl WakeLock {
    /// The desktop is asked from a thread, so that a slow answer never delays a frame.
    pub fn start() -> Self {
        let (sender, wishes) = channel();
        std::thread::spawn(move || {
            let mut request = keepawake::Builder::default();
            request.display(true).reason("Playing a game");
            request.app_name("Ferrocade").app_reverse_domain("ferrocade");
            let mut _held = None;
            for is_wanted in wishes {
                // It may be missing or refused, and play goes on without it.
                _held = if is_wanted { request.create().ok() } else { None };
            }
        });
        Self(sender)
    }

    pub fn keep_screen_on(&self, is_wanted: bool) {
        _ = self.0.send(is_wanted);
    }
}
