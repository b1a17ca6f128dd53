//! The one owner of stored runs, finished or not.
//!
//! Each state of a run goes to a new file, and a file is deleted only once another that extends
//! its input is confirmed. So copies of the program need no lock: older state never replaces
//! newer, and runs that diverge are both kept.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::sync::Arc;

use ferrocade_engine::{Shelf, printable};
use ferrocade_replay::{
    PlayError, Replay, ReplayEncoder, RulesIdentifier, RulesIdentity, RulesOrigin, clean_name,
    is_replay_name,
};
use serde::{Deserialize, Serialize};

use super::retention::{RunKind, can_supersede, find_evictions};
use super::score_store::{ScoreStore, TABLE_LENGTH};
use super::storage::{Storage, WriteStatus};
use super::stored_run::{StoredRun, format_file_name};
use super::write_queue::WriteQueue;

/// What has been stored of one run in progress.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct RunHandle {
    pub run_id: String,
    /// The length of the latest state that was stored or resumed.
    pub stored_ticks: u32,
    pub unfinished_path: Option<String>,
    pub score_path: Option<String>,
}

impl RunHandle {
    pub fn from_unfinished(run: &StoredRun) -> Self {
        Self {
            run_id: run.header.run_id.clone(),
            stored_ticks: run.header.ticks,
            unfinished_path: Some(run.path.clone()),
            score_path: None,
        }
    }
}

/// The scores and unfinished runs in a [`Storage`].
pub struct RunStore {
    queue: WriteQueue,
    shelf: Shelf,
    identifier: RulesIdentifier,
    encoder: ReplayEncoder,
    scores: ScoreStore,
    /// Oldest first.
    unfinished_runs: Vec<StoredRun>,
    /// Every path that has been listed or written, readable or not.
    known_paths: BTreeSet<String>,
    /// Scores are read a few at a time, so that thousands do not delay the launch.
    unread_paths: Vec<String>,
    errors: Vec<String>,
}

impl RunStore {
    /// Reads the unfinished runs, and lists the scores without reading them.
    pub fn new(storage: Arc<dyn Storage>, shelf: Shelf) -> Self {
        let (encoder, scores, unfinished_runs, known_paths, unread_paths, errors) =
            Default::default();
        let mut store = Self {
            queue: WriteQueue::new(storage),
            identifier: RulesIdentifier::new(shelf.clone()),
            shelf,
            encoder,
            scores,
            unfinished_runs,
            known_paths,
            unread_paths,
            errors,
        };
        store.unread_paths = store.scan_directory(RunKind::Score);
        store.refresh_unfinished_runs();
        store
    }

    /// The score tables.
    pub fn get_scores(&self) -> &ScoreStore {
        &self.scores
    }

    /// The runs that can be resumed, latest first.
    pub fn list_unfinished_runs(&self) -> impl Iterator<Item = &StoredRun> {
        self.unfinished_runs.iter().rev()
    }

    /// Messages about files that could not be read or written, each given once.
    pub fn take_errors(&mut self) -> Vec<String> {
        std::mem::take(&mut self.errors)
    }

    /// Brings the index up to date with whatever other copies of the program have done.
    pub fn refresh(&mut self) {
        let new_paths = self.scan_directory(RunKind::Score);
        self.unread_paths.extend(new_paths);
        self.read_scores(usize::MAX);
        self.refresh_unfinished_runs();
    }

    pub(crate) fn refresh_unfinished_runs(&mut self) {
        self.scan_directory(RunKind::Unfinished).into_iter().for_each(|path| self.index_file(path));
    }

    pub(crate) fn read_scores(&mut self, max_count: usize) {
        let paths = self.unread_paths.split_off(self.unread_paths.len().saturating_sub(max_count));
        paths.into_iter().for_each(|path| self.index_file(path));
    }

    /// Reads a whole replay. An error is a message to show.
    pub fn read_replay(&self, path: &str) -> Result<Replay, String> {
        self.read_file(path).map_err(|error| self.describe_error(path, &error))
    }

    pub(crate) fn identify(&mut self, replay: &Replay) -> Result<RulesIdentity, PlayError> {
        self.identifier.identify(replay)
    }

    /// Does now the work that would otherwise make a run's first write miss a frame.
    pub(crate) fn prepare_writes(&mut self, replay: &Replay) {
        self.encoder.encode(replay);
        _ = self.identifier.identify(replay);
    }

    /// Stores a run to be resumed, in place of its previous state.
    pub(crate) fn store_progress(&mut self, handle: &mut RunHandle, replay: &Replay) {
        let Some((run, bytes)) = self.create_run(RunKind::Unfinished, replay) else { return };
        self.queue.write(&run.path, bytes);
        if let Some(old_path) = handle.unfinished_path.replace(run.path.clone()) {
            self.replace_file(&old_path, &run.path);
        }
        handle.stored_ticks = replay.header.ticks;
        self.index_run(run.clone());
        // Another copy may have stored a later state, which then stands for this one.
        if !self.queue.is_obsolete(&run.path) {
            let evicted = find_evictions(&self.unfinished_runs, &run).into_iter().cloned();
            evicted.collect::<Vec<_>>().iter().for_each(|evicted| self.evict(evicted, &run.path));
        }
    }

    fn evict(&mut self, run: &StoredRun, newest_path: &str) {
        let Ok(mut replay) = self.read_file(&run.path) else { return };
        replay.header.run_id.clone_from(&run.header.run_id);
        let score_path = self.store_score(&replay, 0);
        self.replace_file(&run.path, score_path.as_deref().unwrap_or(newest_path));
    }

    /// Stores a run as a score if it is in its table's top ten, or among the best `ghost_count`
    /// on its course. Returns the path of the score that stands for it.
    pub(crate) fn store_score(&mut self, replay: &Replay, ghost_count: usize) -> Option<String> {
        if !replay.header.is_ranked() || replay.header.score == 0 {
            return None;
        }
        self.refresh();
        let (mut run, mut bytes) = self.create_run(RunKind::Score, replay)?;
        let (table, run_id) = (&run.table, &run.header.run_id);
        let is_as_good = |other: &&StoredRun| other.header.score >= run.header.score;
        let course = (run.identity.fingerprint, run.header.setup);
        if self.scores.list_other_runs(table, run_id).filter(is_as_good).count() >= TABLE_LENGTH
            && self.scores.list_course_runs(table, run_id, course).filter(is_as_good).count()
                >= ghost_count
        {
            return None;
        }
        if let Some(earlier) =
            self.scores.get_runs(table).iter().find(|other| other.header.run_id == *run_id)
        {
            if earlier.header.checksum == run.header.checksum {
                return Some(earlier.path.clone());
            }
            // The player may have renamed the entry that an earlier restart stored, in any copy.
            let mut named = replay.clone();
            if let Ok(earlier) = self.read_file(&earlier.path) {
                named.header.name = earlier.header.name;
            }
            (run, bytes) = self.create_run(RunKind::Score, &named)?;
        }
        let path = run.path.clone();
        self.queue.write(&path, bytes);
        self.index_run(run);
        Some(path)
    }

    /// Stores the score of a run that is over, and stops offering to resume it.
    pub(crate) fn finish_run(
        &mut self,
        handle: &mut RunHandle,
        replay: &Replay,
        ghost_count: usize,
    ) {
        handle.score_path = self.store_score(replay, ghost_count);
        handle.stored_ticks = replay.header.ticks;
        match (handle.unfinished_path.take(), &handle.score_path) {
            (Some(old_path), Some(score_path)) => self.replace_file(&old_path, score_path),
            (Some(old_path), None) => {
                self.queue.delete(&old_path);
                self.remove_from_index(|path| path == old_path);
            }
            (None, _) => {}
        }
    }

    /// Changes the player's name in a stored score. An error is a message to show.
    pub(crate) fn rename_score(&mut self, path: &str, name: &str) -> Result<(), String> {
        let mut replay = self.read_replay(path)?;
        replay.header.name = clean_name(name);
        self.queue.write(path, replay.to_bytes().into());
        self.remove_from_index(|indexed_path| indexed_path == path);
        self.index_file(path.into());
        Ok(())
    }

    /// Acts on the writes that the storage has completed.
    pub(crate) fn poll_writes(&mut self) {
        self.errors.extend(self.queue.poll());
    }

    pub(crate) fn retry_failed_writes(&mut self) {
        self.queue.retry_failures();
    }

    /// Retries what has failed, and waits for the results where the platform can.
    pub(crate) fn flush(&mut self) {
        self.queue.storage.wait_for_writes();
        self.poll_writes();
        self.queue.retry_failures();
        self.queue.storage.wait_for_writes();
        self.poll_writes();
    }

    pub(crate) fn get_write_status(&self, path: &str) -> WriteStatus {
        self.queue.get_status(path)
    }

    pub(crate) fn has_pending_writes(&self) -> bool {
        self.queue.has_pending_writes()
    }

    pub(crate) fn has_failed_writes(&self) -> bool {
        self.queue.list_failed_paths().next().is_some()
    }

    pub(crate) fn list_failed_paths(&self) -> Vec<String> {
        self.queue.list_failed_paths().cloned().collect()
    }

    /// Every run's path and contents, including those that could not be written.
    pub(crate) fn read_all_files(&self) -> impl Iterator<Item = (String, io::Result<Vec<u8>>)> {
        let paths = RunKind::ALL.into_iter().flat_map(|kind| self.list_replay_paths(kind));
        paths.map(|path| (path.clone(), self.queue.read(&path).map(Vec::from)))
    }

    /// Adds a run's file from an export, unless it is already stored. Returns whether it was new.
    pub(crate) fn import_file(&mut self, path: &str, bytes: Vec<u8>) -> bool {
        let path = match self.queue.read(path) {
            Ok(existing) if *existing == *bytes => return false,
            // The same score under another name is not a second score.
            Ok(existing) => match [&*existing, &bytes].map(Replay::from_bytes) {
                [Ok(ours), Ok(theirs)] if ours.inputs == theirs.inputs => return false,
                [_, Ok(theirs)] => {
                    let directory = RunKind::from_path(path).get_directory();
                    format!("{directory}/{}", format_file_name(&theirs.header, &bytes))
                }
                [_, Err(_)] => return false,
            },
            Err(_) => path.into(),
        };
        self.queue.write(&path, bytes.into());
        true
    }

    fn create_run(&mut self, kind: RunKind, replay: &Replay) -> Option<(StoredRun, Arc<[u8]>)> {
        let bytes = self.encoder.encode(replay);
        let path = format!("{}/{}", kind.get_directory(), format_file_name(&replay.header, &bytes));
        let identity = self.identify_rules(&path, replay)?;
        Some((StoredRun::new(path, replay.header.clone(), identity), bytes.into()))
    }

    fn replace_file(&mut self, old_path: &str, new_path: &str) {
        if old_path != new_path {
            self.queue.replace(old_path, new_path);
            self.remove_from_index(|path| path == old_path);
        }
    }

    fn list_replay_paths(&self, kind: RunKind) -> BTreeSet<String> {
        let mut paths = self.queue.list_paths(kind.get_directory());
        paths.retain(|path| is_replay_name(path));
        paths
    }

    /// Forgets the files that are gone, and returns the paths of the new ones.
    fn scan_directory(&mut self, kind: RunKind) -> Vec<String> {
        let paths = self.list_replay_paths(kind);
        self.remove_from_index(|path| RunKind::from_path(path) == kind && !paths.contains(path));
        paths.into_iter().filter(|path| self.known_paths.insert(path.clone())).collect()
    }

    fn remove_from_index(&mut self, is_removed: impl Fn(&str) -> bool) {
        self.known_paths.retain(|path| !is_removed(path));
        self.unread_paths.retain(|path| !is_removed(path));
        self.unfinished_runs.retain(|run| !is_removed(&run.path));
        self.scores.retain(|run| !is_removed(&run.path));
    }

    fn index_file(&mut self, path: String) {
        match self.read_file(&path) {
            Ok(replay) => {
                if let Some(identity) = self.identify_rules(&path, &replay) {
                    self.index_run(StoredRun::new(path, replay.header, identity));
                }
            }
            // Another copy of the program has replaced it since it was listed.
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => self.errors.push(self.describe_error(&path, &error)),
        }
    }

    /// Adds a run to the index, and deletes whichever of its states have become redundant.
    fn index_run(&mut self, run: StoredRun) {
        self.known_paths.insert(run.path.clone());
        let is_same_run = |other: &&StoredRun| other.header.run_id == run.header.run_id;
        let other_states = self.unfinished_runs.iter().chain(self.scores.get_runs(&run.table));
        for other in other_states.filter(is_same_run).cloned().collect::<Vec<_>>() {
            if other.path == run.path {
                return;
            } else if self.is_superseding(&other, &run) {
                return self.replace_file(&run.path, &other.path);
            } else if self.is_superseding(&run, &other) {
                self.replace_file(&other.path, &run.path);
            }
        }
        match RunKind::from_path(&run.path) {
            RunKind::Score if run.header.is_ranked() => self.scores.insert(run),
            RunKind::Score => {}
            RunKind::Unfinished => {
                let is_earlier = |other: &StoredRun| other.header.recorded <= run.header.recorded;
                self.unfinished_runs.insert(self.unfinished_runs.partition_point(is_earlier), run);
            }
        }
    }

    fn is_superseding(&self, newer: &StoredRun, older: &StoredRun) -> bool {
        can_supersede(newer, older)
            && matches!([newer, older].map(|run| self.read_file(&run.path)),
                [Ok(newer), Ok(older)] if newer.inputs.starts_with(&older.inputs))
    }

    fn identify_rules(&mut self, path: &str, replay: &Replay) -> Option<RulesIdentity> {
        let header = &replay.header;
        let is_game_known = self.shelf.cartridges.iter().any(|game| game.name == header.cartridge);
        match self.identifier.identify(replay) {
            Ok(identity) => Some(identity),
            // Someone's own game shares the data directory. Its scores get a table of their own.
            Err(PlayError::Newer(..)) if !is_game_known => {
                (RunKind::from_path(path) == RunKind::Score).then(|| RulesIdentity {
                    origin: RulesOrigin::Custom,
                    game: header.cartridge.clone(),
                    mode: header.mode.clone(),
                    fingerprint: u64::from_str_radix(&header.rules, 16).unwrap_or_default(),
                })
            }
            Err(error) => {
                self.errors.push(self.describe_error(path, &error));
                None
            }
        }
    }

    fn read_file(&self, path: &str) -> io::Result<Replay> {
        Replay::from_bytes(&self.queue.read(path)?).map_err(io::Error::other)
    }

    pub(crate) fn describe_error(&self, path: &str, error: &dyn std::error::Error) -> String {
        printable(&format!("{}: {error}", self.queue.storage.get_display_path(path)))
    }
}
