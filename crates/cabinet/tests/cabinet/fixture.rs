//! A cabinet, with the means to play it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use ferrocade_cabinet::{Cabinet, Event, Host, Key, PadButton, Platform, RunStore};
use ferrocade_engine::mode::MemoryFileSystem;
use ferrocade_engine::{Rect, Run, Shelf};
use ferrocade_intercept::Intercept;
use ferrocade_testkit::{Trial, trial};

use crate::mock_storage::MockStorage;

/// 2027-01-02, at noon.
pub const NOON: u64 = 1_798_891_200;
/// How long a resumed game stands still.
pub const READY_TICKS: u32 = 45;

// The ids of the game list's items.
pub const INTERCEPT: &str = "Game(0)";
pub const INVADERS: &str = "Game(1)";
pub const RUNNER: &str = "Game(2)";
pub const SQUADRON: &str = "Game(3)";
pub const DRONES: &str = "Game(4)";
pub const FIRST_OWN_MODE: &str = "Game(5)";

pub fn create_classic() -> Trial {
    trial::<Intercept>("intercept/classic")
}

/// One alien as tall as the field: each laser kills it, and left alone it hits the ship after
/// 232 ticks.
pub fn create_wall() -> Trial {
    create_classic()
        .set("alien.count", 1)
        .set("alien.size", "[48, 600]")
        .set("alien.spread", 0)
        .set("alien.speed", 240)
}

pub fn to_scores(entries: &[(&str, u64)]) -> Vec<(String, u64)> {
    entries.iter().map(|&(name, score)| (name.into(), score)).collect()
}

pub struct Fixture {
    pub cabinet: Cabinet,
    pub storage: Arc<MockStorage>,
    pub now: Duration,
    shelf: Shelf,
    platform: Platform,
    /// Shared by the copies of one test, so that each has its own entropy.
    launch_count: Arc<AtomicU64>,
}

impl Fixture {
    pub fn new() -> Self {
        Self::with_storage(Arc::default())
    }

    pub fn with_storage(storage: Arc<MockStorage>) -> Self {
        Self::launch(ferrocade_catalog::shelf(), Platform::Desktop, storage)
    }

    pub fn with_platform(platform: Platform) -> Self {
        Self::launch(ferrocade_catalog::shelf(), platform, Arc::default())
    }

    pub fn with_run(trial: Trial) -> Self {
        let mut fixture = Self::new();
        fixture.start_run(trial);
        fixture
    }

    pub fn launch(shelf: Shelf, platform: Platform, storage: Arc<MockStorage>) -> Self {
        Self::launch_numbered(shelf, platform, storage, Arc::default())
    }

    /// Another copy of the program, on the same files.
    pub fn launch_copy(&self) -> Self {
        Self::launch_numbered(
            self.shelf.clone(),
            self.platform,
            self.storage.share(),
            self.launch_count.clone(),
        )
    }

    fn launch_numbered(
        shelf: Shelf,
        platform: Platform,
        storage: Arc<MockStorage>,
        launch_count: Arc<AtomicU64>,
    ) -> Self {
        let entropy = launch_count.fetch_add(1, Ordering::Relaxed) + 1;
        let cabinet = Cabinet::new(
            shelf.clone(),
            Host { platform, storage: storage.clone(), unix_time: NOON, entropy },
        );
        Self { cabinet, storage, now: Duration::ZERO, shelf, platform, launch_count }
    }

    pub fn start_run(&mut self, trial: Trial) -> &mut Self {
        self.cabinet.start_run(Run::clone(&trial.start()), true);
        self
    }

    pub fn open_file(&mut self, name: &str, contents: impl Into<Vec<u8>>) -> &mut Self {
        self.cabinet
            .open_file(name, Arc::new(MemoryFileSystem::from_iter([(name, contents.into())])));
        self
    }

    pub fn run_frames(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.now += Duration::from_secs(1) / 60;
            self.cabinet.advance(self.now);
        }
        self
    }

    pub fn send_event(&mut self, event: Event) -> &mut Self {
        self.cabinet.handle_event(event);
        self
    }

    pub fn press_key(&mut self, key: Key) -> &mut Self {
        self.send_event(Event::KeyDown(key, None))
    }

    pub fn release_key(&mut self, key: Key) -> &mut Self {
        self.send_event(Event::KeyUp(key))
    }

    pub fn tap_key(&mut self, key: Key) -> &mut Self {
        self.press_key(key).release_key(key).run_frames(1)
    }

    pub fn tap_button(&mut self, button: PadButton) -> &mut Self {
        self.send_event(Event::PadButton(0, button, true))
            .send_event(Event::PadButton(0, button, false))
            .run_frames(1)
    }

    pub fn click_at(&mut self, position: [f32; 2]) -> &mut Self {
        self.send_event(Event::Pointer(position))
            .send_event(Event::Click(true))
            .send_event(Event::Click(false))
    }

    pub fn type_key(&mut self, key: Key, letter: char) -> &mut Self {
        self.send_event(Event::KeyDown(key, Some(letter))).release_key(key)
    }

    /// Every letter comes from the key that restarts, as it might on some layout.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| _ = self.type_key(Key::KeyR, letter));
        self
    }

    pub fn describe_screen(&self) -> String {
        self.cabinet.describe_screen()
    }

    pub fn copy_pixels(&mut self) -> Vec<u32> {
        self.cabinet.draw().canvas.pixels().to_vec()
    }

    /// Moves down to the next item with this id, whose fields may be left out.
    #[track_caller]
    pub fn select_item(&mut self, id: &str) -> &mut Self {
        for _ in 0..40 {
            let selected_id = self.cabinet.get_selected_item_id().unwrap_or_default();
            if selected_id == id || selected_id.starts_with(&format!("{id}(")) {
                return self;
            }
            self.tap_key(Key::ArrowDown);
        }
        panic!("no {id} in {}", self.describe_screen());
    }

    #[track_caller]
    pub fn choose_items(&mut self, ids: &[&str]) -> &mut Self {
        for id in ids {
            self.select_item(id).tap_key(Key::Enter);
        }
        self
    }

    /// The text of each item, from the selected one round to it again.
    pub fn list_items(&mut self) -> Vec<String> {
        let (first_id, mut items) = (self.cabinet.get_selected_item_id(), Vec::new());
        loop {
            items.push(self.describe_screen().split(": ").nth(1).unwrap().to_owned());
            if self.tap_key(Key::ArrowDown).cabinet.get_selected_item_id() == first_id {
                return items;
            }
        }
    }

    pub fn get_run(&self) -> &Run {
        self.cabinet.get_run().expect("a session")
    }

    pub fn find_bodies(&self, name: &str) -> Vec<Rect> {
        let mut hitboxes = Vec::new();
        self.get_run().bodies(|body| hitboxes.extend((body.name == name).then_some(body.hitbox)));
        hitboxes
    }

    pub fn get_ship(&self) -> Rect {
        self.find_bodies("ship")[0]
    }

    /// Kills [`create_wall`]'s aliens, for ten points and 71 ticks each.
    pub fn kill_aliens(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| _ = self.tap_key(Key::Space).run_frames(70));
        self
    }

    /// Closes the pause menu, and waits until the game moves on the next frame.
    pub fn resume_game(&mut self) -> &mut Self {
        self.choose_items(&["Resume"]).run_frames(READY_TICKS - 1)
    }

    /// Waits for the game to end, and for the results to take input.
    pub fn wait_for_results(&mut self) -> &mut Self {
        let has_ended = (0..200_000).any(|_| !self.run_frames(1).get_run().is_playing());
        assert!(has_ended, "the game goes on: {}", self.describe_screen());
        self.run_frames(150)
    }

    /// Every name and score in storage, as a new launch would find them.
    pub fn list_stored_scores(&self) -> Vec<(String, u64)> {
        let mut runs = RunStore::new(self.storage.share(), self.shelf.clone());
        runs.refresh();
        let rows = runs
            .get_scores()
            .list_tables()
            .flat_map(|(table, _)| runs.get_scores().list_rows(table, &[]));
        rows.map(|row| (row.name, row.score)).collect()
    }

    /// The score and length of each file in `unfinished`, in ascending order.
    pub fn list_unfinished_runs(&self) -> Vec<(u64, u32)> {
        let replays = self.storage.read_replays("unfinished");
        let mut runs: Vec<_> =
            replays.iter().map(|replay| (replay.header.score, replay.header.ticks)).collect();
        runs.sort();
        runs
    }
}
