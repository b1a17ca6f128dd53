//! What outlives any one screen, and is lent to whichever is on top.

use std::sync::Arc;
use std::time::Duration;

use ferrocade_engine::{Dice, Shelf};
use serde::{Deserialize, Serialize};

use crate::host::{Host, Platform, Request};
use crate::input::{Control, Controls, Device, InputSource, Key, MenuCommand};
use crate::library::Library;
use crate::settings::Settings;
use crate::store::archive::SAVED_DIRECTORY;
use crate::store::{RunStore, SettingsStore, Storage};
use crate::ui::{Notices, UiAudio, WindowMetrics};

pub(crate) struct Services {
    pub platform: Platform,
    pub is_ctrl_reserved: bool,
    pub storage: Arc<dyn Storage>,
    pub library: Library,
    pub runs: RunStore,
    pub settings: SettingsStore,
    pub controls: Controls,
    pub audio: UiAudio,
    pub notices: Notices,
    pub clock: Clock,
    pub dice: Dice,
    pub window: WindowMetrics,
    pub requests: Vec<Request>,
    /// The writes that had failed when the player was last told that quitting would lose a run.
    warned_paths: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Clock {
    /// The shell's steady clock at the latest frame.
    pub frame_time: Duration,
    /// Ticks since launch.
    pub tick: u32,
    pub last_input_tick: u32,
    /// The date at which the steady clock read zero, in seconds since 1970.
    #[serde(skip)]
    pub launch_unix_time: u64,
    /// The date, if the shell gives it rather than leaving it to the steady clock.
    #[serde(skip)]
    pub given_unix_time: Option<u64>,
}

impl Clock {
    pub fn get_unix_time(&self) -> u64 {
        self.given_unix_time.unwrap_or(self.launch_unix_time + self.frame_time.as_secs())
    }

    pub fn count_ticks_since(&self, tick: u32) -> u32 {
        self.tick.wrapping_sub(tick)
    }
}

impl Services {
    pub fn new(shelf: Shelf, Host { platform, storage, unix_time, entropy }: Host) -> Self {
        let (frame_time, tick, last_input_tick, given_unix_time) = Default::default();
        let mut services = Self {
            platform,
            is_ctrl_reserved: false,
            runs: RunStore::new(storage.clone(), shelf.clone()),
            settings: SettingsStore::new(storage.clone()),
            controls: Controls::new(if platform == Platform::Libretro {
                Device::Pad
            } else {
                Device::Keyboard
            }),
            audio: UiAudio::new(shelf.library.clone()),
            library: Library::new(shelf, storage.clone()),
            storage,
            notices: Notices::default(),
            clock: Clock {
                frame_time,
                tick,
                last_input_tick,
                launch_unix_time: unix_time,
                given_unix_time,
            },
            dice: Dice::new(entropy, "cabinet"),
            window: WindowMetrics { size: [1280, 720], touch_pixel_ratio: None },
            requests: Vec::new(),
            warned_paths: Vec::new(),
        };
        let result = services.settings.reload();
        services.report_error(result);
        services.apply_settings(&Settings::default());
        if services.settings.get().muted {
            services.notices.show_message("Sound is off. Options has it, as Mute.");
        }
        services.poll_runs();
        services
    }

    pub fn report_error(&mut self, result: Result<(), String>) {
        result.unwrap_or_else(|message| self.notices.show_error(&message));
    }

    /// Changes the settings, puts the change into effect, and saves it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let previous = self.settings.get().clone();
        let result = self.settings.update(change);
        self.report_error(result);
        if *self.settings.get() != previous {
            self.apply_settings(&previous);
        }
    }

    fn apply_settings(&mut self, previous: &Settings) {
        let settings = self.settings.get();
        if settings.full_screen != previous.full_screen {
            self.requests.push(Request::FullScreen(settings.full_screen));
        }
        self.audio.set_volumes(settings);
    }

    pub fn toggle_mute(&mut self) {
        self.change_settings(|settings| settings.muted ^= true);
        self.notices.show_message(if self.settings.get().muted { "Sound off" } else { "Sound on" });
    }

    /// What takes other keys for its own shortcuts while `key` is held, if anything does.
    pub fn find_key_owner(&self, key: Key) -> Option<&'static str> {
        let is_ctrl = matches!(key, Key::ControlLeft | Key::ControlRight);
        let is_alt = matches!(key, Key::AltLeft | Key::AltRight);
        if self.platform == Platform::Browser && (is_ctrl || is_alt) {
            return Some("the browser");
        }
        (self.is_ctrl_reserved && is_ctrl).then_some("the system")
    }

    /// The control that `source` is bound to, for either of `player_count` players.
    pub fn find_control(&self, source: InputSource, player_count: u8) -> Option<Control> {
        let bindings = self.settings.get().get_bindings();
        self.controls.find_binding(source, bindings, player_count).map(|(_, control)| control)
    }

    pub fn find_menu_command(&self, source: InputSource) -> Option<MenuCommand> {
        MenuCommand::from_source(source, self.find_control(source, 1))
    }

    /// Acts on the writes that have completed, and shows any errors.
    pub fn poll_runs(&mut self) {
        self.runs.poll_writes();
        self.runs.take_errors().iter().for_each(|message| self.notices.show_error(message));
    }

    /// Retries every write that has failed, and waits for the results where the platform can.
    pub fn flush_writes(&mut self) {
        // Its error was shown when the setting was changed.
        _ = self.settings.save();
        self.runs.flush();
        self.poll_runs();
    }

    /// Asks the shell to close, unless that would lose a run and the player has not been told.
    pub fn request_quit(&mut self) {
        self.flush_writes();
        let failed_paths = self.runs.list_failed_paths();
        if failed_paths.iter().any(|path| !self.warned_paths.contains(path)) {
            self.warned_paths = failed_paths;
            self.notices.show_error(
                "A run could not be saved. Make room and quit again, or quit again to lose it.",
            );
        } else {
            self.requests.push(Request::Quit);
        }
    }

    /// Gives the player a file of their own: as a download, or in the `saved` directory.
    pub fn save_file(&mut self, name: String, bytes: Vec<u8>) {
        if self.platform == Platform::Browser {
            return self.requests.push(Request::Download(name, bytes));
        }
        let path = format!("{SAVED_DIRECTORY}/{name}");
        let display_path = self.storage.get_display_path(&path);
        match self.storage.write(&path, &bytes) {
            Ok(()) => self.notices.show_message(&format!("Saved as {display_path}")),
            Err(error) => self.notices.show_error(&format!("Cannot save {display_path}: {error}")),
        }
    }
}
