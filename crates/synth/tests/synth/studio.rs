//! Compiles sheets from text, records a synth, and measures recordings.

use std::f64::consts::TAU;
use std::sync::Arc;

use ferrocade_synth::{Command, CompileError, Song, SongSheet, Sound, SoundSheet, Synth};
use proptest::test_runner::{Config, RngSeed};

pub const RATE: u32 = 48_000;
pub const TICK: f32 = 1.0 / 60.0;

pub type Frames = [[f32; 2]];

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn try_sound(text: &str) -> Result<Sound, CompileError> {
    toml::from_str::<SoundSheet>(text).unwrap().compile()
}

pub fn try_song(text: &str) -> Result<Song, CompileError> {
    toml::from_str::<SongSheet>(text).unwrap().compile()
}

pub fn play(text: &str) -> Command {
    Command::Play { sound: Arc::new(try_sound(text).unwrap()), pan: 0.0, semitones: 0.0 }
}

/// Plays a sound of one layer, given as the inside of an inline table.
pub fn layer(keys: &str) -> Command {
    play(&format!("layers = [{{ {keys} }}]"))
}

pub fn music(text: &str) -> Command {
    Command::Music(Some(Arc::new(try_song(text).unwrap())))
}

pub fn started(rate: u32, command: Command) -> Synth {
    let mut synth = Synth::new(rate);
    synth.apply(command);
    synth
}

pub fn record_at(rate: u32, synth: &mut Synth, seconds: f32) -> Vec<[f32; 2]> {
    let mut frames = vec![[f32::NAN; 2]; (seconds * rate as f32).round() as usize];
    synth.render(&mut frames);
    frames
}

pub fn record(synth: &mut Synth, seconds: f32) -> Vec<[f32; 2]> {
    record_at(RATE, synth, seconds)
}

pub fn hear(command: Command, seconds: f32) -> Vec<[f32; 2]> {
    record(&mut started(RATE, command), seconds)
}

pub fn between(frames: &Frames, from: f32, to: f32) -> &Frames {
    &frames[(from * RATE as f32) as usize..(to * RATE as f32) as usize]
}

/// The largest sample; NaN if there is one.
pub fn peak(frames: &Frames) -> f32 {
    frames.as_flattened().iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap()
}

pub fn rms(frames: &Frames) -> f32 {
    let samples = frames.as_flattened();
    (samples.iter().map(|&s| f64::from(s * s)).sum::<f64>() / samples.len() as f64).sqrt() as f32
}

/// The largest change from one frame to the next. In a low sine wave, a large one is a click.
pub fn steepest(frames: &Frames) -> f32 {
    frames.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs()).fold(0.0, f32::max)
}

/// The frequency of a plain tone, from the times at which it rises through zero.
pub fn hertz(frames: &Frames, rate: u32) -> f32 {
    let rises = frames.windows(2).enumerate().filter(|(_, f)| f[0][0] < 0.0 && f[1][0] >= 0.0);
    let times: Vec<_> = rises.map(|(at, f)| at as f32 + f[0][0] / (f[0][0] - f[1][0])).collect();
    (times.len() - 1) as f32 * rate as f32 / (times[times.len() - 1] - times[0])
}

/// The amplitude of one frequency on the left, through a Hann window.
pub fn strength(frames: &Frames, hertz: f32) -> f32 {
    let count = frames.len() as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (at, frame) in frames.iter().enumerate() {
        let sample = f64::from(frame[0]) * (1.0 - libm::cos(TAU * at as f64 / count));
        let (sin, cos) = libm::sincos(TAU * f64::from(hertz) * at as f64 / f64::from(RATE));
        real += sample * cos;
        imaginary += sample * sin;
    }
    (2.0 * libm::hypot(real, imaginary) / count) as f32
}

pub fn note_hertz(note: u8) -> f32 {
    440.0 * libm::exp2f((f32::from(note) - 69.0) / 12.0)
}
