//! Clones of a run at earlier ticks, within a memory budget.

use std::sync::Arc;

use ferrocade_engine::Run;

/// Keeps a long run of a small game far below the byte budget.
const MAX_SNAPSHOT_COUNT: usize = 256;

#[derive(Clone)]
struct Snapshot {
    tick: u32,
    run: Arc<Run>,
    byte_count: usize,
}

/// The start of a recording, and as many later states as fit in `max_bytes`.
///
/// Snapshots are densest near the one that was added last, since rewinding starts from there.
#[derive(Clone)]
pub(crate) struct SnapshotCache {
    /// In order of tick. The first is the start, which is outside the budget and never evicted.
    snapshots: Vec<Snapshot>,
    max_bytes: usize,
}

impl SnapshotCache {
    pub fn new(start: &Run, max_bytes: usize) -> Self {
        let start = Snapshot { tick: start.ticks(), run: Arc::new(start.clone()), byte_count: 0 };
        Self { snapshots: vec![start], max_bytes }
    }

    pub fn get_start(&self) -> &Run {
        &self.snapshots[0].run
    }

    /// The latest snapshot at or before `tick`, which must not precede the start.
    pub fn find_latest(&self, tick: u32) -> &Run {
        &self.snapshots[self.count_until(tick) - 1].run
    }

    /// Drops the snapshots after `tick`.
    pub fn truncate(&mut self, tick: u32) {
        self.snapshots.truncate(self.count_until(tick));
    }

    fn count_bytes(&self) -> usize {
        self.snapshots.iter().map(|snapshot| snapshot.byte_count).sum()
    }

    /// Stores a clone of `run`, unless it has one already or `run` alone exceeds the budget.
    pub fn insert(&mut self, run: &Run) {
        let tick = run.ticks();
        if self.max_bytes == 0 || self.find_latest(tick).ticks() == tick {
            return;
        }
        let byte_count = run.measure_bytes();
        let Some(available_bytes) = self.max_bytes.checked_sub(byte_count) else { return };
        // Evicting before cloning keeps even the peak within the budget.
        while self.count_bytes() > available_bytes || self.snapshots.len() > MAX_SNAPSHOT_COUNT {
            let indices = 1..self.snapshots.len();
            let Some(index) = indices.min_by_key(|&index| self.get_eviction_cost(index, tick))
            else {
                break;
            };
            self.snapshots.remove(index);
        }
        let snapshot = Snapshot { tick, run: Arc::new(run.clone()), byte_count };
        self.snapshots.insert(self.count_until(tick), snapshot);
    }

    fn count_until(&self, tick: u32) -> usize {
        self.snapshots.partition_point(|snapshot| snapshot.tick <= tick)
    }

    /// The square of the gap that evicting `index` would leave, over its distance from
    /// `current_tick`. Gaps therefore grow with the square root of that distance.
    fn get_eviction_cost(&self, index: usize, current_tick: u32) -> u64 {
        let tick = self.snapshots[index].tick;
        let next_tick =
            self.snapshots.get(index + 1).map_or(tick.max(current_tick), |next| next.tick);
        let gap = next_tick - self.snapshots[index - 1].tick;
        u64::from(gap).pow(2) / u64::from(tick.abs_diff(current_tick))
    }
}

#[cfg(test)]
mod tests {
    use ferrocade_engine::{Pads, TICKS_PER_SECOND};
    use ferrocade_intercept::Intercept;
    use ferrocade_testkit::trial;

    use super::*;

    #[test]
    fn an_hour_keeps_dense_recent_snapshots_and_no_long_gap() {
        let mut run = Run::clone(&trial::<Intercept>("intercept/classic").start());
        let mut cache = SnapshotCache::new(&run, usize::MAX);
        for _ in 0..3600 {
            (0..TICKS_PER_SECOND)
                .for_each(|_| run.tick(Pads { unharmed: true, ..Pads::default() }));
            cache.insert(&run);
        }
        assert_eq!(cache.snapshots.len(), MAX_SNAPSHOT_COUNT + 1);
        let get_max_seek_seconds = |seconds_back: u32| {
            let ticks = run.ticks() - seconds_back * TICKS_PER_SECOND..run.ticks();
            ticks.map(|tick| tick - cache.find_latest(tick).ticks()).max().unwrap()
                / TICKS_PER_SECOND
        };
        let gaps = [10, 60, 3600].map(get_max_seek_seconds);
        assert!(gaps[0] < 2 && gaps[1] < 6 && gaps[2] < 45, "{gaps:?}");
    }
}
