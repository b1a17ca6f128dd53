//! Shows that each check fails on a game with the fault that it looks for, and only then.

use std::sync::atomic::{AtomicU32, Ordering};

use ferrocade_engine::*;
use ferrocade_testkit::{Trial, checks};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Fault {
    None,
    ReadsAGlobal,
    ForgetsToSave,
    ForgetsToSaveBoss,
    ForgetsToSaveSecondPlayer,
    ForgetsToSaveLateInStage,
    DrawingMoves,
    Panics,
    Allocates,
    AllocatesRarely,
    DrawingAllocatesRarely,
    Leaks,
    WrongColor,
}

#[derive(Deserialize, JsonSchema)]
struct Rules {
    fault: Fault,
    #[serde(skip)]
    drawn: AtomicU32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Dot {
    x: u32,
    now: u32,
    player_count: u8,
    section: u16,
    /// Grows by doubling, which is no fault.
    history: Vec<u8>,
    leaked: Vec<String>,
    #[serde(skip)]
    unsaved: u32,
}

impl Game for Dot {
    const NAME: &'static str = "dot";
    type Rules = Rules;

    fn prepare(_: &mut Rules, _: &mut Loader) -> Outline {
        let sections = [("stage", true), ("boss", false)].map(|(name, is_stage)| Section {
            name: name.into(),
            title: name.into(),
            is_stage,
        });
        Outline { players: 2, sections: sections.into(), ..Outline::new(Size(vec2(64.0, 8.0))) }
    }

    fn new(_: &Rules, setup: Setup) -> Self {
        Self { player_count: setup.players, section: setup.section, ..Self::default() }
    }

    fn tick(&mut self, rules: &Rules, pads: Pads, _: &mut Cues) {
        static GLOBAL: AtomicU32 = AtomicU32::new(0);
        self.unsaved += 1;
        self.now += 1;
        if self.now.is_multiple_of(8) {
            self.history.push(self.x as u8);
        }
        if rules.fault == Fault::Leaks && self.now.is_multiple_of(120) {
            self.leaked.push(self.x.to_string());
        }
        self.x += u32::from(pads.held[0].has(Buttons::RIGHT));
        self.x += match rules.fault {
            Fault::ReadsAGlobal => GLOBAL.fetch_add(1, Ordering::Relaxed) % 2,
            Fault::ForgetsToSave => self.unsaved / 100,
            Fault::ForgetsToSaveBoss if self.section == 1 => self.unsaved / 100,
            Fault::ForgetsToSaveSecondPlayer if self.player_count == 2 => self.unsaved / 100,
            Fault::ForgetsToSaveLateInStage if self.now > 10_000 => self.unsaved / 100,
            Fault::DrawingMoves => rules.drawn.swap(0, Ordering::Relaxed),
            Fault::Panics if self.x > 40_000 => panic!("ran off the end"),
            Fault::Allocates => allocate_temporary(),
            Fault::AllocatesRarely if self.now.is_multiple_of(600) => allocate_temporary(),
            _ => 0,
        };
    }

    fn draw(&self, rules: &Rules, frame: &mut Frame) {
        rules.drawn.store(1, Ordering::Relaxed);
        if rules.fault == Fault::DrawingAllocatesRarely && self.now % 120 == 1 {
            allocate_temporary();
        }
        frame.clear(Color::rgb(0, 0, u8::from(rules.fault == Fault::WrongColor)));
        self.bodies(rules, |body| frame.rect(body.hitbox, Color::WHITE));
    }

    fn status(&self, _: &Rules) -> Status {
        Status { section: self.section, ..Status::default() }
    }

    fn bodies<'r>(&self, _: &'r Rules, mut each: impl FnMut(Body<'r>)) {
        each(Role::Player.body("dot", Rect::new([(self.x % 60) as f32, 2.0], [4.0, 4.0])));
    }
}

fn allocate_temporary() -> u32 {
    *std::hint::black_box(Box::new(1))
}

fn create_trial(fault: &str) -> Trial {
    Trial::of_text::<Dot>(format!("game = 'dot'\nfault = '{fault}'"))
}

fn assert_catches(check: impl Fn(&Trial) -> checks::Verdict, fault: &str) {
    assert_eq!(check(&create_trial("none")), Ok(()));
    assert!(check(&create_trial(fault)).is_err(), "{fault} went unnoticed");
}

#[test]
fn a_global_is_caught() {
    assert_catches(checks::same_input_gives_same_checksums, "reads_a_global");
}

#[test]
fn unsaved_state_is_caught() {
    assert_catches(checks::saving_and_restoring_changes_nothing, "forgets_to_save");
}

#[test]
fn unsaved_state_is_caught_in_a_boss_fight_in_co_op_and_late_in_a_stage() {
    for (fault, expected) in [
        ("forgets_to_save_boss", "from boss, with 1 playing"),
        ("forgets_to_save_second_player", "from stage, with 2 playing"),
        ("forgets_to_save_late_in_stage", "from stage, with 1 playing"),
    ] {
        let error = checks::saving_and_restoring_changes_nothing(&create_trial(fault)).unwrap_err();
        assert!(error.starts_with(expected), "{fault}: {error}");
    }
}

#[test]
fn drawing_that_moves_things_is_caught() {
    assert_catches(checks::drawing_changes_nothing, "drawing_moves");
}

#[test]
fn a_late_panic_is_caught() {
    assert_catches(checks::random_input_never_panics, "panics");
}

#[test]
fn allocation_is_caught() {
    assert_catches(checks::steady_play_does_not_allocate, "allocates");
}

#[test]
fn rare_allocation_is_caught() {
    for (fault, expected) in [
        ("allocates_rarely", "tick 1800 made a temporary allocation"),
        ("drawing_allocates_rarely", "drawing tick 1921 allocated"),
        ("leaks", "new buffers keep appearing"),
    ] {
        let error = checks::steady_play_does_not_allocate(&create_trial(fault)).unwrap_err();
        assert!(error.starts_with(expected), "{fault}: {error}");
    }
}

#[test]
fn the_slightest_change_of_color_is_caught() {
    let directory = tempfile::tempdir().unwrap();
    let golden = directory.path().join("dot.png");
    let mut game = create_trial("none").start();
    checks::random_input(3).take(600).for_each(|pads| game.tick(pads));
    std::fs::write(&golden, game.picture().to_png()).unwrap();
    // Blessing would overwrite the picture rather than compare with it.
    if std::env::var_os("FERROCADE_BLESS").is_none() {
        assert_catches(|trial| checks::screenshot_is_golden(trial, &golden), "wrong_color");
    }
}
