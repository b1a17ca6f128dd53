//! Two cabinets on one storage, doing random things in turn, lose no progress and no score.
//!
//! The model records each state that the cabinet has promised to keep. After every step, the files
//! must still account for all of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use ferrocade_cabinet::{Key, Storage};
use ferrocade_engine::{Dice, Mode, Run};
use ferrocade_replay::Replay;

use crate::fixture::*;

const TABLE_LENGTH: usize = 10;
const CHECKPOINT_TICKS: usize = 600;

/// A moment of a run. Each run has its own seed.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Moment {
    seed: u64,
    ticks: u32,
    score: u64,
    checksum: u64,
    is_over: bool,
}

impl Moment {
    fn from_run(run: &Run) -> Self {
        let (seed, score) = (run.setup().seed, run.status().score);
        Self {
            seed,
            ticks: run.ticks(),
            score,
            checksum: run.checksum(),
            is_over: !run.is_playing(),
        }
    }
}

/// Every moment of a run, indexed by tick.
type History = Vec<Moment>;

fn contains(history: &History, moment: &Moment) -> bool {
    history.get(moment.ticks as usize) == Some(moment)
}

struct Player {
    fixture: Fixture,
    history: History,
}

struct Model {
    mode: Arc<Mode>,
    dice: Dice,
    promised_moments: Vec<Moment>,
    finished_histories: Vec<History>,
    /// The furthest that each run has got, by seed: its score and its length.
    progress: BTreeMap<u64, (u64, u32)>,
    /// The histories of the files that have been read, by path.
    files: BTreeMap<String, History>,
    resume_count: u32,
}

impl Model {
    fn read_histories(&mut self, storage: &dyn Storage, directory: &str) -> Vec<&History> {
        let paths: Vec<_> =
            storage.list(directory).iter().map(|name| format!("{directory}/{name}")).collect();
        for path in &paths {
            self.files.entry(path.clone()).or_insert_with(|| {
                let (replay, mut history) =
                    (Replay::from_bytes(&storage.read(path).unwrap()).unwrap(), Vec::new());
                replay
                    .verify_streaming(self.mode.clone(), |run| history.push(Moment::from_run(run)))
                    .unwrap();
                history
            });
        }
        paths.iter().map(|path| &self.files[path]).collect()
    }

    fn check_promises(&mut self, storage: &dyn Storage, context: &str) {
        let promised = self.promised_moments.clone();
        let mut find_kept = |directory| {
            let histories = self.read_histories(storage, directory);
            let is_kept = |moment| histories.iter().any(|history| contains(history, moment));
            let scores: Vec<_> =
                histories.iter().map(|history| history.last().unwrap().score).collect();
            (promised.iter().map(is_kept).collect::<Vec<_>>(), scores)
        };
        let ((is_resumable, _), (is_scored, scores)) =
            (find_kept("unfinished"), find_kept("replays"));
        for (index, moment) in
            promised.iter().enumerate().filter(|&(index, _)| !is_resumable[index])
        {
            let is_outranked =
                scores.iter().filter(|&&score| score >= moment.score).count() >= TABLE_LENGTH;
            assert!(is_scored[index] || is_outranked, "{context}: the score of {moment:?} is lost");
            let is_finished =
                self.finished_histories.iter().any(|history| contains(history, moment));
            let is_greater = |(seed, progress): &(&u64, &(u64, u32))| {
                **seed != moment.seed && progress.0 >= moment.score && progress.1 >= moment.ticks
            };
            assert!(
                is_finished || self.progress.iter().any(|run| is_greater(&run)),
                "{context}: {moment:?} gave way to lesser runs"
            );
        }
    }

    /// Lets the storage catch up, after which the cabinet must have kept this moment.
    fn promise(&mut self, player: &mut Player, moment: Option<Moment>) {
        player.fixture.storage.set_full(false);
        player.fixture.storage.set_delaying(false);
        player.fixture.storage.wait_for_writes();
        self.promised_moments.extend(moment.filter(|moment| moment.score > 0));
    }

    fn play(&mut self, player: &mut Player, frame_count: u32, fire_probability: f32) {
        if player.fixture.describe_screen().starts_with("Paused") {
            player.fixture.choose_items(&["Resume"]);
        }
        for _ in 0..frame_count {
            let Some(run) = player.fixture.cabinet.get_run() else { return };
            let moment = Moment::from_run(run);
            if player.history.last() != Some(&moment) {
                assert_eq!(moment.ticks as usize, player.history.len());
                player.history.push(moment);
                let progress = self.progress.entry(moment.seed).or_default();
                *progress = (progress.0.max(moment.score), progress.1.max(moment.ticks));
                self.finished_histories.extend(moment.is_over.then(|| player.history.clone()));
            }
            if moment.is_over || frame_count == 1 {
                return;
            }
            let key = if self.dice.chance(fire_probability) {
                Key::Space
            } else {
                [Key::ArrowUp, Key::ArrowDown][self.dice.below(2) as usize]
            };
            player.fixture.tap_key(key);
        }
        self.play(player, 1, 0.0);
    }

    fn start_history(&mut self, player: &mut Player) {
        let run = player.fixture.get_run();
        player.history = vec![Moment::from_run(&Run::new(self.mode.clone(), run.setup()).unwrap())];
    }

    fn resume_any(&mut self, player: &mut Player) {
        let fixture = &mut player.fixture;
        fixture.cabinet.show_mode(&self.mode);
        player.history.clear();
        (0..=self.dice.below(4)).for_each(|_| _ = fixture.tap_key(Key::ArrowDown));
        if !fixture.cabinet.get_selected_item_id().unwrap().starts_with("Resume") {
            return;
        }
        let Some(run) = fixture.tap_key(Key::Enter).cabinet.get_run() else { return };
        let moment = Moment::from_run(run);
        // Only the run's own progress matters from here, so its past is left blank.
        let known = self.files.values().find(|history| contains(history, &moment));
        player.history = known.map_or_else(
            || vec![moment; moment.ticks as usize + 1],
            |history| history[..=moment.ticks as usize].to_vec(),
        );
        self.resume_count += 1;
    }

    fn take_step(&mut self, player: &mut Player) -> &'static str {
        let moment = player.history.last().copied();
        let is_playing = moment.is_some_and(|moment| !moment.is_over);
        match self.dice.below(16) {
            0..=4 if is_playing => {
                let frame_count = 20 + self.dice.below(300);
                self.play(player, frame_count, 0.02);
                "play"
            }
            5 if is_playing => {
                self.promise(player, None);
                let start_tick = player.history.len();
                self.play(player, CHECKPOINT_TICKS as u32 + 400, 0.05);
                let checkpoint = player
                    .history
                    .len()
                    .checked_sub(CHECKPOINT_TICKS + 1)
                    .filter(|&tick| tick >= start_tick);
                self.promise(player, checkpoint.map(|tick| player.history[tick]));
                "play past a checkpoint"
            }
            6 if is_playing => {
                if player.fixture.describe_screen().starts_with("Playing") {
                    player.fixture.tap_key(Key::Escape);
                }
                "pause"
            }
            7 if is_playing => {
                player.fixture.press_key(Key::F2).release_key(Key::F2);
                self.start_history(player);
                if self.dice.chance(0.5) {
                    self.promise(player, moment);
                    player.fixture.cabinet.save_progress();
                }
                "restart"
            }
            8 if is_playing => {
                self.play(player, 1000, 0.0);
                if self.dice.chance(0.5) {
                    self.promise(player, player.history.last().copied());
                    player.fixture.cabinet.save_progress();
                }
                "finish"
            }
            9 => {
                self.promise(player, moment);
                player.fixture.cabinet.request_quit();
                *player = Player { fixture: player.fixture.launch_copy(), history: Vec::new() };
                "close"
            }
            10 => {
                *player = Player { fixture: player.fixture.launch_copy(), history: Vec::new() };
                "kill"
            }
            11 => {
                player.fixture.storage.set_full(self.dice.chance(0.6));
                player.fixture.storage.set_delaying(self.dice.chance(0.6));
                "change the storage"
            }
            12 => {
                player.fixture.storage.complete_next_write();
                "complete a write"
            }
            _ if self.dice.chance(0.7) => {
                self.resume_any(player);
                "resume"
            }
            _ => {
                player
                    .fixture
                    .cabinet
                    .start_run(Run::new(self.mode.clone(), self.mode.setup(0)).unwrap(), false);
                self.start_history(player);
                "start"
            }
        }
    }
}

#[test]
fn two_cabinets_on_one_storage_lose_nothing() {
    let mode = create_wall().start().mode().clone();
    let (mut promise_count, mut resume_count) = (0, 0);
    for seed in 0..12 {
        let (promised_moments, finished_histories, progress, files) = Default::default();
        let dice = Dice::new(seed, "interleaving");
        let mut model = Model {
            mode: mode.clone(),
            dice,
            promised_moments,
            finished_histories,
            progress,
            files,
            resume_count: 0,
        };
        let first = Fixture::new();
        let mut players =
            [first.launch_copy(), first].map(|fixture| Player { fixture, history: Vec::new() });
        for step in 0..300 {
            let index = model.dice.below(2) as usize;
            let action = model.take_step(&mut players[index]);
            model.check_promises(
                &*players[0].fixture.storage,
                &format!("seed {seed}, step {step}, {action} in {index}"),
            );
        }
        promise_count += model.promised_moments.len();
        resume_count += model.resume_count;
    }
    assert!(
        promise_count > 150 && resume_count > 150,
        "{promise_count} promises, {resume_count} resumes"
    );
}
