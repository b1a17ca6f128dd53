//! The index entry of a stored replay, and the table that it belongs in.

use ferrocade_engine::{Mode, Setup, printable};
use ferrocade_replay::{EXTENSION, Header, RulesIdentity, RulesOrigin};
use serde::{Deserialize, Serialize};

use crate::calendar::format_date;

/// Which runs compete with each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableKey {
    /// Sorts built-in modes first.
    is_custom: bool,
    game: String,
    /// A built-in mode's name, so that its table outlives rebalancing. Any other's fingerprint.
    mode: String,
    difficulty: String,
    players: u8,
}

impl TableKey {
    fn new(identity: &RulesIdentity, difficulty: &str, players: u8) -> Self {
        let is_custom = identity.origin == RulesOrigin::Custom;
        let fingerprint = format!("{:016x}", identity.fingerprint);
        Self {
            is_custom,
            game: identity.game.clone(),
            mode: if is_custom { fingerprint } else { identity.mode.clone() },
            difficulty: printable(difficulty).to_lowercase(),
            players,
        }
    }

    /// The table that a run of `mode` would belong in.
    pub fn from_mode(mode: &Mode, setup: Setup) -> Self {
        let difficulty = mode.outline.difficulty_name(setup).unwrap_or_default();
        Self::new(&identify_mode(mode), difficulty, setup.players)
    }
}

/// The identity of a loaded mode, which does not tell current built-in rules from earlier ones.
pub(crate) fn identify_mode(mode: &Mode) -> RulesIdentity {
    RulesIdentity {
        origin: mode.built_in.as_ref().map_or(RulesOrigin::Custom, |_| RulesOrigin::Current),
        game: mode.game().into(),
        mode: mode.name.clone(),
        fingerprint: mode.fingerprint,
    }
}

/// A replay in storage.
#[derive(Clone, Debug)]
pub struct StoredRun {
    /// Its path there.
    pub path: String,
    /// What it says about itself.
    pub header: Header,
    /// Its rules, derived from the text that it carries.
    pub identity: RulesIdentity,
    pub(crate) table: TableKey,
}

impl StoredRun {
    pub(super) fn new(path: String, mut header: Header, identity: RulesIdentity) -> Self {
        // The first release wrote no id, and never renamed a file.
        if header.run_id.is_empty() {
            header.run_id = printable(path.rsplit('/').next().unwrap_or_default());
        }
        let table = TableKey::new(&identity, &header.difficulty, header.setup.players);
        Self { path, header, identity, table }
    }

    /// What sets the run apart, as words: its flags, and whether its mode has been rebalanced since.
    pub fn list_flags(&self) -> Vec<&'static str> {
        let mut words = self.header.marks.words();
        words.extend(
            (self.identity.origin == RulesOrigin::EarlierRelease).then_some("earlier rules"),
        );
        words
    }
}

/// The name for a replay file, in which no user's text can mean anything to a file system. It ends
/// in part of the file's digest, so different contents never share a name.
pub(crate) fn format_file_name(header: &Header, file: &[u8]) -> String {
    let keep_alphanumerics =
        |text: &str| text.chars().filter(char::is_ascii_alphanumeric).take(20).collect::<String>();
    let parts = [
        keep_alphanumerics(&header.game),
        keep_alphanumerics(if header.built_in { &header.mode } else { &header.title }),
        keep_alphanumerics(&header.difficulty).to_lowercase(),
        format!("{}p", header.setup.players),
        format_date(header.recorded),
        header.score.to_string(),
        file.iter().rev().take(6).map(|byte| format!("{byte:02x}")).collect(),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    format!("{}.{EXTENSION}", parts.join("-"))
}
