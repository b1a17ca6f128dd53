//! Which rules a replay was played on, and so which score table it belongs to.

use std::collections::BTreeMap;

use ferrocade_engine::Shelf;
use xxhash_rust::xxh3::xxh3_128;

use crate::shipped_rules::find_origin;
use crate::{PlayError, Replay};

/// Where a replay's rules came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RulesOrigin {
    /// A built-in mode, as it is in this release.
    Current,
    /// A built-in mode, as an earlier release shipped it.
    EarlierRelease,
    /// A user's mode, or rules that claim to be built in and were never shipped.
    Custom,
}

/// What a replay's embedded rules are, whatever its header claims.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RulesIdentity {
    /// Where the rules came from.
    pub origin: RulesOrigin,
    /// The built-in game, or for [`RulesOrigin::Custom`] the cartridge's name.
    pub game: String,
    /// The mode file's name, without its extension.
    pub mode: String,
    /// The [fingerprint](ferrocade_engine::Mode::fingerprint) of the embedded rules.
    pub fingerprint: u64,
}

/// Identifies replays, loading each distinct set of rules only once.
pub struct RulesIdentifier {
    shelf: Shelf,
    /// By a hash of all that the result depends on.
    cache: BTreeMap<u128, RulesIdentity>,
}

impl RulesIdentifier {
    /// An identifier for the games on `shelf`.
    pub fn new(shelf: Shelf) -> Self {
        Self { shelf, cache: BTreeMap::new() }
    }

    /// Identifies the rules embedded in `replay`. It does not play the replay.
    pub fn identify(&mut self, replay: &Replay) -> Result<RulesIdentity, PlayError> {
        let header = &replay.header;
        let sources: Vec<_> =
            replay.sources.iter().map(|file| (&file.name, xxh3_128(&file.bytes))).collect();
        let inputs = (sources, header.built_in, &header.game, &header.cartridge, header.revision);
        let key = xxh3_128(&postcard::to_vec(&inputs).expect("the inputs are plain data"));
        if let Some(identity) = self.cache.get(&key) {
            return Ok(identity.clone());
        }
        let mode = replay.mode(&self.shelf)?;
        let identity = RulesIdentity {
            origin: find_origin(&self.shelf, &mode),
            game: mode.game().into(),
            mode: mode.name.clone(),
            fingerprint: mode.fingerprint,
        };
        self.cache.insert(key, identity.clone());
        Ok(identity)
    }
}
