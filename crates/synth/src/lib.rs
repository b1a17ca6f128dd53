//! A chiptune synthesiser for sound effects and music.
//!
//! People write a [`SoundSheet`] or a [`SongSheet`]. Both compile to the same thing, a score:
//! some instruments, and a list of timed notes. A [`Synth`] performs scores, giving each note a
//! voice (oscillator, filter, envelope), and mixes them through a limiter.
//!
//! The synth is a plain value. It works in blocks of a fixed size and hands them out as asked,
//! so its samples depend only on the commands it was given and when, never on the caller's
//! buffers, and a saved copy carries on with the very same samples.

mod arrangement;
mod chord;
mod echo;
mod error;
mod filter;
mod instrument;
mod limiter;
mod music_player;
mod notation;
mod oscillator;
mod performance;
mod ramp;
mod score;
mod song;
mod sound;
mod soundboard;
mod synth;
mod voice;

pub use error::CompileError;
pub use song::{Song, SongSheet};
pub use sound::{Sound, SoundSheet};
pub use synth::{Command, Synth};

/// Frames in a block. Notes start, and pitch and tone move, only between blocks.
const BLOCK: usize = 32;

/// One block of left and right samples.
type Block = [[f32; 2]; BLOCK];

const SILENCE: Block = [[0.0; 2]; BLOCK];

/// The value for one frame of a block, on a straight line that ends the block at `to`.
fn across_block(from: f32, to: f32, frame: usize) -> f32 {
    from + (to - from) * ((frame as i32 + 1) as f32 / BLOCK as f32)
}

/// Rounds what is far too quiet to hear to zero, before it becomes a slow, denormal number.
fn flush(sample: f32) -> f32 {
    if sample.abs() > 1e-7 { sample } else { 0.0 }
}
