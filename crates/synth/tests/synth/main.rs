//! Plays sounds and songs, and measures what comes out.

mod content;
mod errors;
mod mixing;
mod notes;
mod skipping;
mod state;
mod studio;
mod tone;
