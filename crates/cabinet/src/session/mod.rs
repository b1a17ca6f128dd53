//! A game on the screen. A session takes a tick's input and returns events; it stores nothing,
//! and knows nothing of screens.

mod ghosts;
mod kinds;
mod live_reload;
mod playback;
mod playhead;
mod practice;
mod ranked;
mod timeline;

pub(crate) use ghosts::Ghosts;
pub(crate) use kinds::Session;
pub(crate) use live_reload::LiveReloadSession;
pub(crate) use playback::PlaybackSession;
pub(crate) use playhead::{Playhead, SessionEvent, SessionEventKind, TickInput};
pub(crate) use practice::{PracticeOptions, PracticeSession};
pub(crate) use ranked::{RankedSession, RankedState, SeedPolicy};
pub(crate) use timeline::{SKIP_TICKS, Timeline};
