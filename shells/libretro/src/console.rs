//! A cabinet and a synth, moved on a frame at a time.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, SystemTime};

use ferrocade_cabinet::{Cabinet, Event, Host, Platform, Request};
use ferrocade_engine::synth::Synth;
use ferrocade_engine::{TICKS_PER_SECOND, decode_state, encode_state};
use libretro_core::{AvEnable, GameGeometry, Runtime, bounded_game_geometry};
use serde_bytes::Bytes;

use crate::content::{Content, MENU_SIZE};
use crate::motors::{Motors, PortRumbles, advance_rumbles};
use crate::pads;
use crate::preferences::Preferences;
use crate::save_state::{self, StateError};

pub(crate) const SAMPLE_RATE: u32 = 48_000;
const SAMPLES_PER_FRAME: usize = (SAMPLE_RATE / TICKS_PER_SECOND) as usize;
/// Room in a save state for the menus, the explosions, and the cabinet's own copy of the song.
const CABINET_BYTES: usize = 256 << 10;

pub(crate) struct Console {
    content: Content,
    pub preferences: Preferences,
    cabinet: Cabinet,
    synth: Synth,
    frames: u32,
    rumbles: PortRumbles,
    motors: Motors,
    /// The size of frame that the front end is expecting.
    size: [u32; 2],
    has_display: bool,
}

/// The frame count, the version of the settings, the rumble, the synth and the cabinet.
type Saved<'a, S> = (u32, u64, PortRumbles, S, &'a Bytes);

impl Console {
    pub fn new(content: Content, preferences: Preferences, motors: Motors) -> Self {
        let host = Host {
            platform: Platform::Libretro,
            storage: preferences.storage(),
            unix_time: SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs()),
            entropy: RandomState::new().hash_one(()),
        };
        let mut cabinet = Cabinet::new(content.shelf.clone(), host);
        cabinet.handle_event(Event::Resized(MENU_SIZE));
        pads::PORTS.into_iter().for_each(|port| cabinet.handle_event(Event::PadConnected(port)));
        content.own.iter().for_each(|mode| cabinet.show_mode(mode));
        let synth = Synth::new(SAMPLE_RATE);
        Self {
            content,
            preferences,
            cabinet,
            synth,
            frames: 0,
            rumbles: PortRumbles::default(),
            motors,
            size: MENU_SIZE,
            has_display: false,
        }
    }

    pub fn reset(self) -> Self {
        let Self { content, preferences, motors, size, has_display, .. } = self;
        Self { size, has_display, ..Self::new(content, preferences, motors) }
    }

    pub fn geometry(&self) -> GameGeometry {
        geometry(self.size, &self.content)
    }

    pub fn run(&mut self, runtime: &mut Runtime) {
        runtime.poll_input();
        pads::read(runtime).for_each(|event| self.cabinet.handle_event(event));
        self.frames = self.frames.wrapping_add(1);
        self.cabinet.advance(Duration::from_secs(self.frames.into()) / TICKS_PER_SECOND);
        self.update_rumbles();
        self.show(runtime);
        self.sound(runtime);
    }

    fn update_rumbles(&mut self) {
        advance_rumbles(&mut self.rumbles);
        for request in self.cabinet.take_requests() {
            if let Request::Rumble(port, rumble) = request {
                self.rumbles[port as usize] = rumble;
            }
        }
    }

    fn show(&mut self, runtime: &mut Runtime) {
        // Run-ahead plays several frames for each one that is seen. But RetroArch with no display
        // says that it wants none at all, and then crashes if it has none for a screenshot.
        let wanted = runtime.environment().audio_video_enable();
        let is_wanted = wanted.is_none_or(|wanted| wanted.contains(AvEnable::Video));
        self.has_display |= is_wanted;
        if self.has_display && !is_wanted {
            return runtime.video_refresh_dupe(self.size[0], self.size[1]);
        }
        // The motors follow the frames that are seen, not those that run-ahead discards.
        self.motors.apply_rumbles(self.rumbles);
        let canvas = self.cabinet.draw().canvas;
        let size @ [width, height] = [canvas.width(), canvas.height()];
        if std::mem::replace(&mut self.size, size) != size {
            runtime.set_geometry(geometry(size, &self.content));
        }
        let pitch = canvas.stride() * size_of::<u32>();
        runtime.video_refresh_frame(canvas.pixels(), width, height, pitch);
    }

    fn sound(&mut self, runtime: &Runtime) {
        self.cabinet.drain_sounds().for_each(|command| self.synth.apply(command));
        let mut samples = [[0.0; 2]; SAMPLES_PER_FRAME];
        self.synth.render(&mut samples);
        let quantized = |sample: f32| (sample * f32::from(i16::MAX)) as i16;
        runtime.audio_sample_batch(&samples.map(|pair| pair.map(quantized)));
    }

    pub fn state_size(&self) -> usize {
        Synth::MAX_SAVED_BYTES + CABINET_BYTES + self.content.largest_game
    }

    pub fn save(&self, state: &mut [u8]) -> Result<(), StateError> {
        let cabinet = self.cabinet.save_state();
        let settings = self.preferences.version();
        let saved: Saved<&Synth> =
            (self.frames, settings, self.rumbles, &self.synth, Bytes::new(&cabinet));
        save_state::wrap_body(&encode_state(&saved), self.content.hash, state)
    }

    /// On an error nothing changes.
    pub fn restore(&mut self, state: &[u8]) -> Result<(), StateError> {
        let body = save_state::unwrap_body(state, self.content.hash)?;
        let (frames, settings, rumbles, synth, cabinet): Saved<Synth> = decode_state(body)?;
        // The cabinet reads the settings file as it restores.
        let previous_settings = self.preferences.version();
        self.preferences.return_to(settings);
        self.cabinet
            .restore_state(cabinet)
            .inspect_err(|_| self.preferences.return_to(previous_settings))?;
        (self.frames, self.rumbles, self.synth) = (frames, rumbles, synth);
        Ok(())
    }
}

fn geometry([width, height]: [u32; 2], content: &Content) -> GameGeometry {
    let [most_width, most_height] = content.largest_frame;
    bounded_game_geometry(width, height, most_width, most_height)
}
