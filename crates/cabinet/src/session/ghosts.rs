//! The player's best runs, played again beside the present one.

use ferrocade_engine::{Pads, Run};
use ferrocade_replay::Recording;

use crate::store::{RunStore, TableKey};

#[derive(Default)]
pub(crate) struct Ghosts {
    recordings: Vec<Recording>,
    /// The recordings' runs, side by side as a view needs them.
    runs: Vec<Run>,
}

impl Ghosts {
    /// The best stored runs on the course of `run`, as many as its mode shows, other than the run
    /// with id `run_id`.
    pub fn load(store: &mut RunStore, run: &Run, run_id: &str) -> Self {
        let (mode, setup) = (run.mode(), run.setup());
        let start = (mode.outline.ghosts > 0).then(|| Run::new(mode.clone(), setup));
        let Some(Ok(start)) = start else { return Self::default() };
        store.refresh();
        let table = TableKey::from_mode(mode, setup);
        let recordings: Vec<_> = store
            .get_scores()
            .list_course_runs(&table, run_id, (mode.fingerprint, setup))
            .filter_map(|stored| store.read_replay(&stored.path).ok())
            .take(mode.outline.ghosts.into())
            .map(|replay| Recording::with_inputs(start.clone(), replay.inputs))
            .collect();
        let mut ghosts = Self { runs: vec![start; recordings.len()], recordings };
        ghosts.seek(run.ticks());
        ghosts
    }

    /// Past the end of its input, a ghost runs on with no buttons held.
    pub fn seek(&mut self, tick: u32) {
        for (recording, run) in self.recordings.iter_mut().zip(&mut self.runs) {
            recording.seek(tick);
            while recording.position() < tick && recording.run().is_playing() {
                recording.record(Pads::default());
            }
            run.clone_from(recording.run());
        }
    }

    pub fn get_runs(&self) -> &[Run] {
        &self.runs
    }
}
