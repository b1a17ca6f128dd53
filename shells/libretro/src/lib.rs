//! Puts a cabinet in RetroArch, or in any other libretro front end.
//!
//! The front end owns time: each frame that it asks for is one tick, and it may save or restore
//! a state between any two. So whatever bears on the next frame is in the cabinet or the synth,
//! and those two are the save state.

mod console;
mod content;
mod motors;
mod pads;
mod preferences;
mod save_state;

use std::cell::Cell;
use std::path::PathBuf;

use ferrocade_engine::TICKS_PER_SECOND;
use libretro_core::{
    Core, Environment, GameInfo, Logger, PixelFormat, Runtime, SystemAvInfo, SystemInfo,
    system_av_info,
};

use crate::console::{Console, SAMPLE_RATE};
use crate::content::Content;
use crate::motors::Motors;
use crate::preferences::Preferences;
use crate::save_state::StateError;

const MESSAGE_FRAMES: u32 = 10 * TICKS_PER_SECOND;

#[derive(Default)]
struct Ferrocade {
    /// There is one from loading to unloading.
    console: Option<Console>,
    log: Logger,
    /// Why a state was last refused. A message can be shown only during a frame.
    pending_message: Cell<Option<String>>,
}

impl Ferrocade {
    /// Returns whether `action` succeeded on a state. If not, the log and the screen say why.
    fn report_result(&self, action: &str, result: Result<(), StateError>) -> bool {
        let Err(error) = result else { return true };
        let message = format!("Cannot {action} the state: {error}");
        self.log.error(&message);
        self.pending_message.set(Some(message));
        false
    }
}

impl Core for Ferrocade {
    fn system_info(&self) -> SystemInfo {
        SystemInfo {
            valid_extensions: Some("toml|zip|xml".into()),
            // A mode's art lies beside it, and a pack must arrive whole.
            need_fullpath: true,
            block_extract: true,
            ..SystemInfo::new("Ferrocade", env!("CARGO_PKG_VERSION"))
        }
    }

    fn av_info(&self) -> SystemAvInfo {
        let geometry = self.console.as_ref().map(Console::geometry).unwrap_or_default();
        system_av_info(geometry, TICKS_PER_SECOND.into(), SAMPLE_RATE.into())
    }

    fn on_set_environment(&mut self, environment: &mut Environment) {
        environment.set_support_no_game(true);
    }

    fn load_game(&mut self, game: Option<GameInfo>, runtime: &mut Runtime) -> bool {
        let mut environment = runtime.environment();
        self.log = environment.logger();
        environment.set_input_descriptors(&pads::descriptors());
        let path = game.and_then(|game| game.path_lossy()).filter(|path| !path.is_empty());
        match Content::load(path.map(|path| PathBuf::from(&*path))) {
            Ok(content) => {
                let folder = environment.save_directory().filter(|folder| !folder.is_empty());
                let motors = Motors::new(environment.rumble_interface());
                self.console = Some(Console::new(content, Preferences::read(folder), motors));
                environment.set_pixel_format(PixelFormat::Xrgb8888)
            }
            Err(mistakes) => {
                mistakes.0.iter().for_each(|mistake| self.log.error(mistake.to_string()));
                if let Some(first) = mistakes.0.first() {
                    environment.set_message(first.to_string(), MESSAGE_FRAMES);
                }
                false
            }
        }
    }

    fn unload_game(&mut self) {
        if let Some(Err(message)) =
            self.console.take().map(|mut console| console.preferences.write())
        {
            self.log.error(message);
        }
    }

    fn reset(&mut self) {
        self.console = self.console.take().map(Console::reset);
    }

    fn run(&mut self, runtime: &mut Runtime) {
        let Some(console) = &mut self.console else { return };
        console.run(runtime);
        let settings_error = console.preferences.write_once_settled().err();
        for message in self.pending_message.take().into_iter().chain(settings_error) {
            runtime.set_message(message, MESSAGE_FRAMES);
        }
    }

    fn serialize_size(&self) -> usize {
        self.console.as_ref().map_or(0, Console::state_size)
    }

    fn serialize(&self, state: &mut [u8]) -> bool {
        self.console.as_ref().is_some_and(|console| self.report_result("save", console.save(state)))
    }

    fn unserialize(&mut self, state: &[u8]) -> bool {
        let result = self.console.as_mut().map(|console| console.restore(state));
        result.is_some_and(|result| self.report_result("load", result))
    }
}

/// The functions of `libretro.h`. Each catches any panic before it can reach the front end.
mod exports {
    libretro_core::export_core!(super::Ferrocade::default());
}
