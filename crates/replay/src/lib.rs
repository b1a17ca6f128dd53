//! A run is its mode, its setup and its buttons; keep those, and any moment of it can be had
//! again.
//!
//! A [`Recording`] is a run in memory that can be recorded onto, wound back and forward. A [`Replay`]
//! is a finished recording as a file, which `docs/replays.md` describes byte by byte.

mod embedded_rules;
mod encoder;
mod format;
mod header;
mod identity;
mod legacy_fingerprint;
mod recording;
mod replay;
mod shipped_rules;
mod snapshots;

pub use encoder::ReplayEncoder;
pub use format::{EXTENSION, ReadError, is_replay_name};
pub use header::{Header, MAX_NAME_CHARS, ReplayFlags, clean_name};
pub use identity::{RulesIdentifier, RulesIdentity, RulesOrigin};
pub use recording::{MAX_SNAPSHOT_BYTES, Recording};
pub use replay::{PlayError, Replay};
pub use shipped_rules::{SHIPPED_RULES_FILE, is_listed_as_shipped};

use ferrocade_engine::TICKS_PER_SECOND;

/// No replay is longer: 24 hours.
pub const MAX_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;
