//! Turns what happens in a run into commands for the synthesiser.

use std::sync::Arc;

use ferrocade_synth::{Command, Song};
use serde::{Deserialize, Serialize};

use crate::Run;

/// Things at the field's edges are heard only partly from that side, which is kinder on headphones.
const WIDEST_PAN: f32 = 0.6;

/// Collects the commands that a synthesiser needs to hear a game.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Soundtrack {
    song: Option<Arc<Song>>,
    commands: Vec<Command>,
}

impl Soundtrack {
    /// Plays the sounds of the run's latest tick, and its music.
    pub fn follow(&mut self, run: &Run) {
        let mode = run.mode();
        for cue in run.cues() {
            let sound = cue.effect.and_then(|effect| mode.media.sound(mode.effects[effect].sound?));
            let across = (cue.at.x / mode.outline.size[0] as f32).clamp(0.0, 1.0);
            let pan = (2.0 * across - 1.0) * WIDEST_PAN;
            self.commands.extend(sound.map(|sound| Command::Play {
                sound: sound.clone(),
                pan,
                semitones: cue.semitones,
            }));
        }
        self.set_song(run.status().music.and_then(|song| mode.media.song(song)));
    }

    /// Starts a song, or silence, unless it is already playing.
    pub fn set_song(&mut self, song: Option<&Arc<Song>>) {
        let same_address = self.song.as_ref().map(Arc::as_ptr) == song.map(Arc::as_ptr);
        if !same_address {
            // A reloaded mode has its own copy of the song, which should play on undisturbed.
            if self.song.as_ref() != song {
                self.commands.push(Command::Music(song.cloned()));
            }
            self.song = song.cloned();
        }
    }

    /// Adds any other command.
    pub fn push(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// Hands over the commands collected so far.
    pub fn drain(&mut self) -> impl Iterator<Item = Command> {
        self.commands.drain(..)
    }
}
