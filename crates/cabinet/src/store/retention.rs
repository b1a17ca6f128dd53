//! Decides which stored runs may be deleted. Nothing here reads or writes a file.

use ferrocade_engine::{State, TICKS_PER_SECOND};
use ferrocade_replay::Header;

use super::stored_run::StoredRun;

/// An unfinished run is evicted only if this many in its table have got at least as far.
const BETTER_RUNS_FOR_EVICTION: usize = 3;
/// A shorter run with no score has no progress to lose.
const MIN_PROGRESS_TICKS: u32 = 10 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RunKind {
    Score,
    Unfinished,
}

impl RunKind {
    pub const ALL: [Self; 2] = [Self::Score, Self::Unfinished];

    pub fn get_directory(self) -> &'static str {
        match self {
            Self::Score => "replays",
            Self::Unfinished => "unfinished",
        }
    }

    pub fn from_path(path: &str) -> Self {
        if path.starts_with(Self::Score.get_directory()) { Self::Score } else { Self::Unfinished }
    }
}

/// Whether `newer` makes `older` redundant, provided that its inputs extend those of `older`.
pub(super) fn can_supersede(newer: &StoredRun, older: &StoredRun) -> bool {
    let (new, old) = (&newer.header, &older.header);
    // The paths break a tie, or two copies of the program could each delete the other's file.
    let is_later = (new.ticks, &newer.path) > (old.ticks, &older.path);
    (&new.run_id, new.setup) == (&old.run_id, old.setup)
        && is_later
        && match (RunKind::from_path(&newer.path), RunKind::from_path(&older.path)) {
            (RunKind::Unfinished, RunKind::Unfinished) => true,
            (RunKind::Unfinished, RunKind::Score) => false,
            (RunKind::Score, RunKind::Unfinished) => new.state != State::Playing,
            (RunKind::Score, RunKind::Score) => {
                old.state == State::Playing && new.score >= old.score
            }
        }
}

/// The runs among `unfinished_runs` that storing `newest` makes room by.
pub(super) fn find_evictions<'a>(
    unfinished_runs: &'a [StoredRun],
    newest: &StoredRun,
) -> Vec<&'a StoredRun> {
    let mut kept: Vec<_> = unfinished_runs.iter().filter(|run| run.table == newest.table).collect();
    let mut evicted = Vec::new();
    for run in kept.clone() {
        let is_better =
            |other: &&&StoredRun| other.path != run.path && is_as_far(&other.header, &run.header);
        let is_outclassed = is_as_far(&newest.header, &run.header)
            && kept.iter().filter(is_better).count() >= BETTER_RUNS_FOR_EVICTION;
        let is_other_run = run.header.run_id != newest.header.run_id;
        if is_other_run && (is_outclassed || !has_progress(&run.header)) {
            kept.retain(|other| other.path != run.path);
            evicted.push(run);
        }
    }
    evicted
}

/// A continued run starts from a later section with no score, so the section counts too.
fn is_as_far(run: &Header, other: &Header) -> bool {
    run.setup.section >= other.setup.section && run.score >= other.score && run.ticks >= other.ticks
}

fn has_progress(run: &Header) -> bool {
    run.score > 0 || run.ticks >= MIN_PROGRESS_TICKS || run.setup.section > 0
}
