//! Any bytes as a song or a sound. One that loads is played.
#![no_main]

use ferrocade_engine::mode::{File, read_song, read_sound};
use ferrocade_engine::synth::{Command, Synth};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = File { name: "music.toml".into(), bytes: bytes.to_vec().into() };
    let song = read_song(&file).map(|song| Command::Music(Some(song.into())));
    let sound = || {
        read_sound(&file).map(|sound| Command::Play {
            sound: sound.into(),
            pan: 0.0,
            semitones: 0.0,
        })
    };
    if let Ok(command) = song.or_else(|_| sound()) {
        let (mut synth, mut samples) = (Synth::new(8_000), [[0.0; 2]; 2_000]);
        synth.apply(command);
        synth.render(&mut samples);
        assert!(samples.as_flattened().iter().all(|sample| sample.abs() <= 1.0));
    }
});
