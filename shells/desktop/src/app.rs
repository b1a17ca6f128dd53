//! The event loop: passes events to the cabinet, and shows a frame when one is due.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ferrocade_cabinet::{
    Cabinet, Event, FrameLimiter, InputMode, MAX_ARCHIVE_BYTES, Request, is_archive_name,
};
use ferrocade_engine::mode::MODE_FILE;
use ferrocade_engine::{Diagnostics, Mode};
use winit::application::ApplicationHandler;
use winit::event::{
    DeviceEvent, DeviceId, Ime, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent,
};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Fullscreen, Window, WindowId};

use crate::pads::Motors;
use crate::present::Presenter;
use crate::sound::Sound;
use crate::wake_lock::WakeLock;
#[cfg(windows)]
use crate::windows::accessibility_shortcuts::ShortcutGuard;
use crate::{Disk, keys, window};

/// How often to ask what display the window is on, which is too slow to ask every frame.
const DISPLAY_CHECK_INTERVAL: Duration = Duration::from_secs(1);
const PIXELS_PER_WHEEL_LINE: f64 = 40.0;

/// News from another thread.
pub(crate) enum Message {
    Pad(Event),
    Reloaded(Result<Arc<Mode>, Diagnostics>),
    /// An error in the reloaded mode that does not stop it from being played.
    Runaway(String),
    Terminate,
}

pub(crate) struct App {
    cabinet: Cabinet,
    sound: Sound,
    motors: Motors,
    wake_lock: WakeLock,
    #[cfg(windows)]
    shortcut_guard: Option<ShortcutGuard>,
    screen: Option<(Presenter, Arc<Window>)>,
    launched: Instant,
    frame_limiter: FrameLimiter,
    /// The display's refresh rate, and when to ask again.
    display: (f64, Duration),
    /// Whether something has happened that the window does not show yet.
    is_stale: bool,
    /// `None` until the window has first had the focus.
    focus: Option<bool>,
    is_hidden: bool,
    is_steering: bool,
    is_full_screen: bool,
    is_typing: bool,
    /// The window's size at launch, and the latest that the player has given it.
    windowed_sizes: Option<[[u32; 2]; 2]>,
    wheel: f64,
    outcome: Result<()>,
}

impl App {
    pub fn new(mut cabinet: Cabinet, motors: Motors) -> Self {
        // On macOS, Ctrl with an arrow switches desktops or opens Mission Control.
        if cfg!(target_os = "macos") {
            cabinet.reserve_ctrl_keys();
        }
        Self {
            cabinet,
            sound: Sound::start(),
            motors,
            wake_lock: WakeLock::start(),
            #[cfg(windows)]
            shortcut_guard: None,
            screen: None,
            launched: Instant::now(),
            frame_limiter: FrameLimiter::default(),
            display: (60.0, Duration::ZERO),
            is_stale: true,
            focus: None,
            is_hidden: false,
            is_steering: false,
            is_full_screen: false,
            is_typing: false,
            windowed_sizes: None,
            wheel: 0.0,
            outcome: Ok(()),
        }
    }

    pub fn finish(self) -> Result<()> {
        self.outcome
    }

    fn handle(&mut self, event: Event) {
        self.cabinet.set_unix_time(crate::unix_time());
        self.cabinet.handle_event(event);
        self.is_stale = true;
    }

    fn fail_if(&mut self, result: Result<()>, event_loop: &ActiveEventLoop) {
        if result.is_err() {
            self.outcome = result;
            event_loop.exit();
        }
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let window = window::open(event_loop, self.cabinet.get_stored_window_size())?;
        self.windowed_sizes = window::get_windowed_size(&window).map(|size| [size; 2]);
        self.handle(Event::Resized(window.inner_size().into()));
        self.screen = Some((Presenter::new(&window)?, window));
        Ok(())
    }

    fn show_frame(&mut self) -> Result<()> {
        let Some((presenter, window)) = &mut self.screen else { return Ok(()) };
        let now = self.launched.elapsed();
        self.cabinet.set_unix_time(crate::unix_time());
        self.cabinet.advance(now);
        // Before drawing, so that sound never waits for vsync.
        self.cabinet.drain_sounds().for_each(|command| self.sound.send(command));
        if !self.is_hidden {
            presenter.present(window, &self.cabinet.draw())?;
        }
        if now >= self.display.1 {
            self.display = (window::hertz(window), now + DISPLAY_CHECK_INTERVAL);
        }
        self.frame_limiter.record_frame(self.launched.elapsed(), self.display.0);
        self.is_stale = false;
        // Only macOS needs its input method for dead keys, and it would get in the way of play.
        let is_typing =
            cfg!(target_os = "macos") && self.cabinet.get_input_mode() == InputMode::Text;
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            window.set_ime_allowed(is_typing);
        }
        Ok(())
    }

    fn set_hidden(&mut self, is_hidden: bool) {
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            self.set_attended(!is_hidden && self.focus != Some(false));
        }
    }

    fn set_attended(&mut self, is_attended: bool) {
        self.handle(Event::Focus(is_attended));
        if !is_attended {
            // The window may be given no more frames in which to stop the music.
            self.cabinet.advance(self.launched.elapsed());
            self.cabinet.drain_sounds().for_each(|command| self.sound.send(command));
        }
    }

    /// The desktop has its own ways in and out of full screen.
    fn notice_full_screen(&mut self) {
        let is_on = self.screen.as_ref().is_some_and(|(_, window)| window.fullscreen().is_some());
        if std::mem::replace(&mut self.is_full_screen, is_on) != is_on {
            self.handle(Event::FullScreen(is_on));
        }
    }

    fn turn_wheel(&mut self, delta: MouseScrollDelta) {
        self.wheel -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_WHEEL_LINE,
        };
        let lines = self.wheel.trunc();
        self.wheel -= lines;
        self.handle(Event::Wheel(lines as i32));
    }

    fn open_dropped(&mut self, path: &Path) {
        let (folder, name) =
            Disk::around(&if path.is_dir() { path.join(MODE_FILE) } else { path.into() });
        if is_archive_name(&name) {
            match read_archive(path) {
                Ok(archive) => self.cabinet.import_data(&name, &archive),
                Err(error) => self.cabinet.show_file_error(&format!("Cannot read {name}: {error}")),
            }
        } else {
            self.cabinet.open_file(&name, Arc::new(Disk::new(&folder)));
        }
        self.is_stale = true;
    }
}

fn read_archive(path: &Path) -> Result<Vec<u8>> {
    ensure!(
        path.metadata()?.len() <= MAX_ARCHIVE_BYTES,
        "it is larger than {} MB",
        MAX_ARCHIVE_BYTES >> 20
    );
    Ok(std::fs::read(path)?)
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            let opened = self.open_window(event_loop);
            self.fail_if(opened, event_loop);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            // Pads are heard by every program, and these presses are meant for another.
            Message::Pad(Event::PadButton(.., true))
                if self.is_hidden || self.focus == Some(false) => {}
            Message::Pad(event) => self.handle(event),
            Message::Reloaded(loaded) => {
                self.cabinet.reload_mode(loaded);
                self.is_stale = true;
            }
            Message::Runaway(message) => self.cabinet.show_file_error(&message),
            Message::Terminate => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => {
                let shown = self.show_frame();
                self.fail_if(shown, event_loop);
            }
            WindowEvent::CloseRequested => {
                self.cabinet.request_quit();
                self.is_stale = true;
            }
            WindowEvent::Destroyed => event_loop.exit(),
            // Keys that were already down when the window gained focus are not presses.
            WindowEvent::KeyboardInput { event, is_synthetic, .. }
                if !(is_synthetic && event.state.is_pressed()) =>
            {
                keys::translate(&event).into_iter().for_each(|event| self.handle(event));
            }
            // A new window is told that it lacks the focus, which is not the same as losing it.
            WindowEvent::Focused(is_focused) if is_focused != self.focus.unwrap_or(false) => {
                self.focus = Some(is_focused);
                self.set_attended(is_focused);
            }
            WindowEvent::Ime(Ime::Commit(text)) => self.handle(Event::Text(text)),
            WindowEvent::Occluded(is_hidden) => self.set_hidden(is_hidden),
            WindowEvent::Resized(size) => {
                // This is how Windows says that a window was minimised.
                self.set_hidden(size.width == 0 || size.height == 0);
                self.handle(Event::Resized(size.into()));
                self.notice_full_screen();
                let size =
                    self.screen.as_ref().and_then(|(_, window)| window::get_windowed_size(window));
                if let (Some([_, latest_size]), Some(size)) = (&mut self.windowed_sizes, size) {
                    *latest_size = size;
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.handle(Event::Pointer(position.into()))
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.handle(Event::Click(state.is_pressed()))
            }
            WindowEvent::MouseWheel { delta, .. } => self.turn_wheel(delta),
            WindowEvent::Touch(touch) => {
                self.handle(Event::Pointer(touch.location.into()));
                if touch.phase != TouchPhase::Moved {
                    self.handle(Event::Click(touch.phase == TouchPhase::Started));
                }
            }
            WindowEvent::DroppedFile(path) => self.open_dropped(&path),
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::Key(event) = event
            && cfg!(windows)
            && self.focus == Some(true)
        {
            keys::translate_raw(&event).into_iter().for_each(|event| self.handle(event));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some((_, window)) = &self.screen else { return };
        for request in self.cabinet.take_requests() {
            match request {
                Request::Quit => event_loop.exit(),
                Request::FullScreen(is_on) => {
                    window.set_fullscreen(is_on.then_some(Fullscreen::Borderless(None)))
                }
                Request::Rumble(pad, rumble) => self.motors.play_rumble(pad, rumble),
                Request::Download(..) | Request::PickFile => {}
            }
        }
        let is_steering = self.cabinet.get_steering_trigger().is_some();
        if std::mem::replace(&mut self.is_steering, is_steering) != is_steering {
            window.set_cursor_visible(!is_steering);
            self.wake_lock.keep_screen_on(is_steering);
        }
        #[cfg(windows)]
        if self.shortcut_guard.is_some() != (is_steering && self.focus == Some(true)) {
            self.shortcut_guard = self.shortcut_guard.is_none().then(ShortcutGuard::new);
        }
        let due = self.launched + self.frame_limiter.get_next_frame_time();
        let wants_frame = self.is_stale || !self.cabinet.is_still();
        // Even if a frame is wanted: Wayland gives a minimised window none, and does not say so.
        self.sound.allow_sleep(self.cabinet.is_still());
        if wants_frame && Instant::now() < due {
            return event_loop.set_control_flow(ControlFlow::WaitUntil(due));
        }
        if wants_frame {
            window.request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::Wait);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.cabinet.save_progress();
        if let Some([_, size]) = self.windowed_sizes.filter(|[first, latest]| first != latest) {
            self.cabinet.store_window_size(size);
        }
        // While the connection to the display is still open.
        self.screen = None;
    }
}
