//! A sound or a song on its own, outside any mode.

use std::path::Path;

use anyhow::Result;
use ferrocade_disk::Disk;
use ferrocade_engine::mode::{File, read_song, read_sound, top_keys};
use ferrocade_engine::printable;
use ferrocade_engine::synth::Command;

use crate::target::has_extension;

/// The command that plays a file, if by its keys it is a sound or a song.
pub fn read_audio_file(path: &Path) -> Result<Option<Command>> {
    let Some(bytes) = has_extension(path, "toml").then(|| Disk::read_file(path).ok()).flatten()
    else {
        return Ok(None);
    };
    let file = File { name: printable(&path.to_string_lossy()), bytes: bytes.into() };
    let keys = top_keys(&file)?;
    let has_key = |key| keys.iter().any(|actual| actual.eq_ignore_ascii_case(key));
    Ok(if has_key("game") || has_key("include") {
        None
    } else if has_key("layers") {
        Some(Command::Play { sound: read_sound(&file)?.into(), pan: 0.0, semitones: 0.0 })
    } else if has_key("instruments") {
        Some(Command::Music(Some(read_song(&file)?.into())))
    } else {
        None
    })
}
