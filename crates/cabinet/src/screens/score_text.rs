//! Scores as the games print them.

use ferrocade_engine::GroupedDigits;

use crate::store::{ScoreRow, StoredRun};

pub(super) fn format_score(score: u64) -> String {
    GroupedDigits(score).to_string()
}

/// What sets a run apart, like ` (slowed, earlier rules)`; or nothing.
pub(super) fn format_flags(run: &StoredRun) -> String {
    let words = run.list_flags();
    if words.is_empty() { String::new() } else { format!(" ({})", words.join(", ")) }
}

/// A row's flags and score. They go together, so that a long name cannot push the flags out.
pub(super) fn format_row_value(row: &ScoreRow) -> String {
    let flags = row.run.map(format_flags).unwrap_or_default();
    format!("{flags}  {}", format_score(row.score)).trim_start().into()
}
