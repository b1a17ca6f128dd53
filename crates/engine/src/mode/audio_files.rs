//! Reads sound effects and music, with the same diagnostics as a mode file.

use ferrocade_config::{ValueError, read_and_compile};
use ferrocade_synth::{CompileError, Song, SongSheet, Sound, SoundSheet};

use super::{Diagnostics, File};

/// Reads a sound effect.
pub fn read_sound(file: &File) -> Result<Sound, Diagnostics> {
    read_and_compile(file, |sheet: SoundSheet| sheet.compile().map_err(to_value_error))
}

/// Reads a piece of music.
pub fn read_song(file: &File) -> Result<Song, Diagnostics> {
    read_and_compile(file, |sheet: SongSheet| sheet.compile().map_err(to_value_error))
}

fn to_value_error(CompileError { key, word, message }: CompileError) -> ValueError {
    ValueError { key, word, message }
}
