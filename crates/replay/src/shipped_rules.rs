//! The list of the rules that releases have shipped for a built-in game.

use ferrocade_engine::mode::Files;
use ferrocade_engine::{Mode, Shelf};

use crate::RulesOrigin;

/// The list's name in a built-in game's directory. Each of its lines is a mode's name and a
/// fingerprint in hexadecimal, which a comment may follow.
pub const SHIPPED_RULES_FILE: &str = "shipped-rules.txt";

/// Whether the list of `mode`'s built-in game has its rules, or `None` if there is no list.
pub fn is_listed_as_shipped(shelf: &Shelf, mode: &Mode) -> Option<bool> {
    let list = shelf.library.read(&format!("{}/{SHIPPED_RULES_FILE}", mode.game())).ok()?;
    let expected = format!("{} {}", mode.name, mode.rules_id());
    let is_expected =
        |line: &str| line.split('#').next().is_some_and(|entry| entry.trim() == expected);
    Some(String::from_utf8_lossy(&list).lines().any(is_expected))
}

/// Where the rules of `mode` came from, whatever its `built_in` claims.
pub(crate) fn find_origin(shelf: &Shelf, mode: &Mode) -> RulesOrigin {
    let Some(game) = mode.built_in.as_deref().filter(|game| shelf.built_in.contains(game)) else {
        return RulesOrigin::Custom;
    };
    let current = shelf.built_in(game, &mode.name).and_then(|bundle| shelf.load(&bundle).ok());
    if current.is_some_and(|current| current.fingerprint == mode.fingerprint) {
        return RulesOrigin::Current;
    }
    match is_listed_as_shipped(shelf, mode) {
        Some(false) => RulesOrigin::Custom,
        // Without a list, nothing tells an earlier version from an edited one, and no score is lost.
        Some(true) | None => RulesOrigin::EarlierRelease,
    }
}

/// Whether `mode` is the built-in mode that it claims to be, in this release or an earlier one.
pub(crate) fn is_shipped(shelf: &Shelf, mode: &Mode) -> bool {
    // Reading the list is much cheaper than loading the current mode.
    is_listed_as_shipped(shelf, mode) == Some(true)
        || find_origin(shelf, mode) != RulesOrigin::Custom
}
