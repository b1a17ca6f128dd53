//! The score tables: an index of the stored replays, which is rebuilt at each launch.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ferrocade_engine::Setup;
use ferrocade_engine::mode::Placeholder;
use ferrocade_replay::clean_name;

use super::stored_run::{StoredRun, TableKey};

pub(crate) const TABLE_LENGTH: usize = 10;

/// A row of a score table.
pub struct ScoreRow<'a> {
    /// The player's name.
    pub name: String,
    /// The score.
    pub score: u64,
    /// The run, unless this is one of the mode's placeholders.
    pub run: Option<&'a StoredRun>,
}

/// Every table. Each is sorted best first; of equal scores, the earlier.
#[derive(Default)]
pub struct ScoreStore(BTreeMap<TableKey, Vec<StoredRun>>);

impl ScoreStore {
    pub(super) fn insert(&mut self, run: StoredRun) {
        fn get_sort_key(run: &StoredRun) -> impl Ord {
            (Reverse(run.header.score), run.header.recorded, &run.path)
        }
        let runs = self.0.entry(run.table.clone()).or_default();
        runs.insert(runs.partition_point(|other| get_sort_key(other) < get_sort_key(&run)), run);
    }

    pub(super) fn retain(&mut self, mut is_kept: impl FnMut(&StoredRun) -> bool) {
        self.0.values_mut().for_each(|runs| runs.retain(&mut is_kept));
    }

    /// The tables that have any runs in them, each with its best.
    pub fn list_tables(&self) -> impl Iterator<Item = (&TableKey, &StoredRun)> {
        self.0.iter().filter_map(|(table, runs)| Some((table, runs.first()?)))
    }

    /// All of a table's runs, even those below its top ten.
    pub(crate) fn get_runs(&self, table: &TableKey) -> &[StoredRun] {
        self.0.get(table).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn find_run(&self, path: &str) -> Option<&StoredRun> {
        self.0.values().flatten().find(|run| run.path == path)
    }

    /// A table's runs, without the entries of the run with id `run_id`.
    pub(crate) fn list_other_runs(
        &self,
        table: &TableKey,
        run_id: &str,
    ) -> impl Iterator<Item = &StoredRun> {
        self.get_runs(table).iter().filter(move |run| run.header.run_id != run_id)
    }

    /// The other runs on one course, best first: the candidates for ghosts.
    pub(crate) fn list_course_runs(
        &self,
        table: &TableKey,
        run_id: &str,
        (fingerprint, setup): (u64, Setup),
    ) -> impl Iterator<Item = &StoredRun> {
        self.list_other_runs(table, run_id)
            .filter(move |run| (run.identity.fingerprint, run.header.setup) == (fingerprint, setup))
    }

    /// A table's top ten.
    pub fn list_rows(&self, table: &TableKey, placeholders: &[Placeholder]) -> Vec<ScoreRow<'_>> {
        let run_rows = self.get_runs(table).iter().take(TABLE_LENGTH).map(|run| ScoreRow {
            name: run.header.name.clone(),
            score: run.header.score,
            run: Some(run),
        });
        let placeholder_rows = placeholders.iter().map(|placeholder| ScoreRow {
            name: clean_name(&placeholder.name),
            score: placeholder.score,
            run: None,
        });
        let mut rows: Vec<_> = placeholder_rows.chain(run_rows).collect();
        rows.sort_by_key(|row| Reverse(row.score));
        rows.truncate(TABLE_LENGTH);
        rows
    }
}
