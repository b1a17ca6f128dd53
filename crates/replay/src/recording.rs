//! A run with its input history, for recording and seeking.

use ferrocade_engine::{Pads, Run, TICKS_PER_SECOND};

use crate::snapshots::SnapshotCache;

/// The memory that a [`Recording`]'s snapshots may occupy, unless it is given another budget.
pub const MAX_SNAPSHOT_BYTES: usize = 64 << 20;

/// A run, and the input that led to it. Seeking restores a snapshot and simulates forward from it,
/// so it gives exactly the state that playing straight through would.
#[derive(Clone)]
pub struct Recording {
    run: Run,
    inputs: Vec<Pads>,
    /// The low half of the checksum after each full second that has been played.
    checksums: Vec<u32>,
    snapshots: SnapshotCache,
}

impl Recording {
    /// An empty recording that starts at `run`'s current tick.
    pub fn new(run: Run) -> Self {
        Self::with_inputs(run, Vec::new())
    }

    /// A recording at position 0, with `inputs` yet to be played.
    pub fn with_inputs(run: Run, inputs: Vec<Pads>) -> Self {
        Self::with_snapshot_budget(run, inputs, MAX_SNAPSHOT_BYTES)
    }

    /// The same, for a caller that only moves forward. It takes no snapshots, so a backward seek
    /// would simulate from the start.
    pub fn without_snapshots(run: Run, inputs: Vec<Pads>) -> Self {
        Self::with_snapshot_budget(run, inputs, 0)
    }

    /// The same, with snapshots that never occupy more than `max_bytes`.
    pub fn with_snapshot_budget(run: Run, inputs: Vec<Pads>, max_bytes: usize) -> Self {
        Self { snapshots: SnapshotCache::new(&run, max_bytes), run, inputs, checksums: Vec::new() }
    }

    /// The run, at the recording's position.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The same, without the recording.
    pub fn into_run(self) -> Run {
        self.run
    }

    /// Ticks since the recording's start.
    pub fn position(&self) -> u32 {
        self.run.ticks() - self.snapshots.get_start().ticks()
    }

    /// The number of recorded ticks.
    pub fn length(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// The input of every recorded tick.
    pub fn inputs(&self) -> &[Pads] {
        &self.inputs
    }

    pub(crate) fn checksums(&self) -> &[u32] {
        &self.checksums
    }

    /// Plays a new tick, which replaces everything after the current position. Once the game has
    /// ended, only its effects advance.
    pub fn record(&mut self, pads: Pads) {
        self.truncate_to_position();
        if self.run.is_playing() {
            self.inputs.push(pads);
        }
        self.step();
    }

    /// Plays the next recorded tick, and returns whether there was one.
    pub fn step(&mut self) -> bool {
        if !self.run.is_playing() {
            self.inputs.truncate(self.position() as usize);
            self.run.tick(Pads::default());
            return false;
        }
        let Some(&pads) = self.inputs.get(self.position() as usize) else { return false };
        self.run.tick(pads);
        if self.position().is_multiple_of(TICKS_PER_SECOND) {
            self.store_checkpoint();
        }
        true
    }

    /// Goes to `position`, or to the end if that comes first.
    pub fn seek(&mut self, position: u32) {
        let target_tick = self.snapshots.get_start().ticks() + position.min(self.length());
        let snapshot = self.snapshots.find_latest(target_tick);
        if !(snapshot.ticks()..=target_tick).contains(&self.run.ticks()) {
            // Frees a large state first, or it would coexist with its replacement.
            self.run.clone_from(self.snapshots.get_start());
            self.run.clone_from(snapshot);
        }
        while self.run.ticks() < target_tick && self.step() {}
    }

    fn truncate_to_position(&mut self) {
        let position = self.position();
        self.inputs.truncate(position as usize);
        self.checksums.truncate((position / TICKS_PER_SECOND) as usize);
        self.snapshots.truncate(self.run.ticks());
    }

    fn store_checkpoint(&mut self) {
        if self.position() / TICKS_PER_SECOND > self.checksums.len() as u32 {
            self.checksums.push(self.run.checksum() as u32);
        }
        self.snapshots.insert(&self.run);
    }
}
