//! Everything around the games: menus, scores, replays, practice, settings and pacing.
//!
//! A shell makes a [`Cabinet`] from a [`Shelf`](ferrocade_engine::Shelf) of games and a
//! [`Host`], and then, for each frame:
//!
//! 1. passes on what has happened with [`handle_event`](Cabinet::handle_event);
//! 2. says what time it is with [`advance`](Cabinet::advance);
//! 3. shows what [`draw`](Cabinet::draw) returns, plays [`drain_sounds`](Cabinet::drain_sounds),
//!    and carries out [`take_requests`](Cabinet::take_requests).
//!
//! The cabinet reads no clock and opens no file or device, so tests can drive all of it.
//! ARCHITECTURE.md has the map of its modules.

mod actions;
mod cabinet;
mod calendar;
mod downloads;
mod event_router;
mod host;
mod input;
mod library;
mod pacing;
mod preview;
mod renderer;
mod rumble;
mod save_state;
mod screens;
mod services;
mod session;
mod settings;
mod store;
mod ui;

pub use cabinet::Cabinet;
pub use calendar::{format_date, format_duration};
pub use downloads::DownloadEvent;
pub use host::{Event, Host, Picture, Platform, Request, Rumble};
pub use input::{Key, PadButton, PadDecoder, PadMapping, PadShape, RawInput, TOUCH_PAD};
pub use pacing::{FrameLimiter, Pacer};
pub use screens::InputMode;
pub use settings::Settings;
pub use store::archive::{MAX_ARCHIVE_BYTES, is_archive_name};
pub use store::{
    MemoryStorage, RunStore, ScoreRow, ScoreStore, Storage, StoredRun, TableKey, WriteHandle,
    WriteStatus,
};
