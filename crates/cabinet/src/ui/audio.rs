//! The cabinet's own sounds and music, and the queue of commands for the synthesiser.

use std::cell::OnceCell;
use std::sync::Arc;

use ferrocade_engine::Soundtrack;
use ferrocade_engine::mode::{File, Files, MemoryFileSystem, read_song, read_sound};
use ferrocade_engine::synth::{Command, Song, Sound};
use serde::{Deserialize, Serialize};

use crate::settings::Settings;

#[derive(Clone, Copy)]
pub(crate) enum UiSound {
    Move,
    Select,
    Back,
    Refuse,
    Pause,
    Start,
    HighScore,
    Type,
    Rewind,
}

const SOUND_FILES: [&str; 9] = [
    "menu_move",
    "menu_select",
    "menu_back",
    "menu_refuse",
    "pause",
    "start",
    "high_score",
    "type",
    "rewind",
];

/// What the synthesiser has been told, which a save state carries.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct AudioState {
    pub soundtrack: Soundtrack,
    is_music_paused: bool,
    volumes: Option<[f32; 2]>,
}

/// Reads each sound when it is first played. A shelf without them has silent menus.
pub(crate) struct UiAudio {
    pub state: AudioState,
    library: Arc<MemoryFileSystem>,
    sounds: [OnceCell<Option<Arc<Sound>>>; SOUND_FILES.len()],
    menu_song: OnceCell<Option<Arc<Song>>>,
}

impl UiAudio {
    pub fn new(library: Arc<MemoryFileSystem>) -> Self {
        let (state, sounds, menu_song) = Default::default();
        Self { state, library, sounds, menu_song }
    }

    pub fn play_sound(&mut self, sound: UiSound) {
        let load = || {
            let name = format!("common/sounds/{}.toml", SOUND_FILES[sound as usize]);
            read_sound(&self.read_file(name)?).ok().map(Arc::new)
        };
        if let Some(sound) = self.sounds[sound as usize].get_or_init(load).clone() {
            self.state.soundtrack.push(Command::Play { sound, pan: 0.0, semitones: 0.0 });
        }
    }

    pub fn play_menu_music(&mut self) {
        let load =
            || read_song(&self.read_file("common/music/title.toml".into())?).ok().map(Arc::new);
        let song = self.menu_song.get_or_init(load).clone();
        self.state.soundtrack.set_song(song.as_ref());
    }

    pub fn stop_music(&mut self) {
        self.state.soundtrack.set_song(None);
    }

    pub fn set_music_paused(&mut self, is_paused: bool) {
        if std::mem::replace(&mut self.state.is_music_paused, is_paused) != is_paused {
            self.state.soundtrack.push(Command::PauseMusic(is_paused));
        }
    }

    pub fn set_volumes(&mut self, settings: &Settings) {
        let to_gain = |percent: u8| if settings.muted { 0.0 } else { f32::from(percent) / 100.0 };
        let volumes @ [music, effects] =
            [settings.music_volume, settings.effects_volume].map(to_gain);
        if self.state.volumes.replace(volumes) != Some(volumes) {
            self.state.soundtrack.push(Command::Volumes { music, effects });
        }
    }

    fn read_file(&self, name: String) -> Option<File> {
        Some(File { bytes: self.library.read(&name).ok()?, name })
    }
}
