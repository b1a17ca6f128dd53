//! A game is a value: `(state, buttons) -> state` sixty times a second, and
//! `state -> pixels` whenever a display wants them. It has no clock, file, device or global.
//!
//! To write one, implement [`Game`]:
//!
//! - Its numbers live in a [mode file](mode), read into a plain `Rules` struct.
//! - `tick` reads [`Pads`], moves things kept in [`Pool`]s, rolls [`Dice`], tests
//!   [`Rect`]s for overlap, and announces explosions and sounds as [`Cues`].
//! - `draw` records its picture in a [`Frame`].
//!
//! Everything that plays a game (the cabinet, replays, the pilot, tests) holds a [`Run`], and
//! so works for every game alike. `games/intercept` is the example to read first.

mod cues;
mod dice;
mod draw;
mod dyn_game;
mod game;
mod grouped_digits;
mod layout_hash;
mod memory_size;
pub mod mode;
mod mover;
mod pads;
mod pool;
mod rect;
mod run;
mod script;
mod setup_names;
mod soundtrack;
mod state_codec;

pub use ferrocade_canvas as canvas;
pub use ferrocade_canvas::{Color, Face, Paint};
pub use ferrocade_config as config;
pub use ferrocade_config::printable;
pub use ferrocade_suggest::{find_closest as closest, format_advice as advice};
pub use ferrocade_synth as synth;
pub use glam::{Vec2, vec2};

pub use cues::{Cue, Cues};
pub use dice::Dice;
pub use draw::{
    AccessibilityOptions, Backdrop, Effect, EffectId, Frame, InstancedLook, Layer, Layout,
    Lettering, Look, Pose, Screen, View,
};
pub use dyn_game::Cartridge;
pub use game::{Body, Game, Outline, Role, Section, Setup, State, Status, Trigger};
pub use grouped_digits::GroupedDigits;
pub use mode::{Bundle, Diagnostic, Diagnostics, Loader, Mode, Shelf};
pub use mode::{
    ColorValue, Id, KeyPath, Named, Point, Range, Size, SongId, SoundId, SpriteId, Table, key_path,
};
pub use mover::Mover;
pub use pads::{Buttons, Pads};
pub use pool::Pool;
pub use rect::Rect;
pub use run::{Run, SetupError};
pub use script::{Script, ScriptError};
pub use setup_names::{SetupNames, UnknownNameError};
pub use soundtrack::Soundtrack;
pub use state_codec::{RestoreError, decode_state, encode_state};

/// How often every game's state advances.
pub const TICKS_PER_SECOND: u32 = 60;

/// Converts an amount per second, such as a speed, to an amount per tick.
pub fn per_tick(per_second: f32) -> f32 {
    per_second / TICKS_PER_SECOND as f32
}

/// The whole number of ticks nearest to a time in seconds.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

/// Whether, at tick `now`, fewer than `ticks` have passed since something happened. A timer is
/// best kept as the tick that it started, since nothing then needs counting down.
#[inline]
pub fn is_within(now: u32, ticks: u32, happened_at: Option<u32>) -> bool {
    happened_at.is_some_and(|then| now - then < ticks)
}
