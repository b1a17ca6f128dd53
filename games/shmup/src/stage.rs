//! Progress through the stages: the timeline, the scenery, the tally and the ending.

use ferrocade_engine::{
    Backdrop, Cues, Dice, Id, SongId, State, TICKS_PER_SECOND, Vec2, per_tick, ticks,
};
use serde::{Deserialize, Serialize};

use crate::rules::{Course, Event, Scene, Stage, Step};
use crate::{Rules, Shmup};

pub(crate) const TALLY_TICKS: u32 = 6 * TICKS_PER_SECOND;
/// A loop of entries with no time between them yields after this many.
const MOST_STEPS_A_TICK: u32 = 256;
/// The share of the way to a new pace that the scenery goes in a tick.
const PACE_EASING: f32 = 0.03;

/// How far the present stage has got.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub stage: u8,
    pub act: Act,
    /// When the act began.
    pub since: u32,
    step: u32,
    /// How many of the step's `times` are done.
    repeats: u32,
    /// Ticks on the clock since the last step.
    waited: u32,
    /// The serial number of a wave that the clock has stopped for.
    awaited: Option<u32>,
    seed: u64,
    /// Rolled once or twice for each wave on the timeline, whatever the players do.
    dice: Dice,
    streams: Vec<Flow>,
    pub view: Surroundings,
    pub record: Record,
    /// When a pattern was last heard to fire.
    pub heard_at: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Act {
    /// Under way, from its title card if it was not joined at a boss.
    Stage {
        has_card: bool,
    },
    /// With its bonuses, in the order of [`Record::bonuses`].
    Tally([u64; 5]),
    Ending,
}

/// When a stream is next due.
#[derive(Clone, Serialize, Deserialize)]
struct Flow {
    due: u32,
    dice: Dice,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Surroundings {
    pub backdrop: Option<Id<Backdrop>>,
    /// The backdrop before that, and when it was changed.
    pub previous: Option<(Option<Id<Backdrop>>, u32)>,
    music: Option<SongId>,
    pub pace: f32,
    wanted_pace: f32,
    /// How many seconds' worth the scenery has scrolled.
    pub travelled: f64,
}

/// How the stage has gone.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    foes: u32,
    kills: u32,
    pub grazes: u32,
    pub misses: u32,
}

impl Record {
    pub fn count_foe(&mut self, is_killed: bool) {
        self.foes = self.foes.saturating_add(1);
        self.kills = self.kills.saturating_add(is_killed.into());
    }

    pub fn percent_destroyed(&self) -> u32 {
        (100 * u64::from(self.kills)).checked_div(self.foes.into()).unwrap_or(0) as u32
    }

    /// For clearing the stage, foes destroyed, grazes, bombs in hand and losing no life.
    fn bonuses(&self, stage: &Stage, bombs: u32, rules: &Rules) -> [u64; 5] {
        let rates = rules.scoring.tally.as_ref().map_or([0; 4], |tally| {
            [tally.destroyed, tally.graze, tally.bomb, tally.no_miss].map(u64::from)
        });
        let counts = [self.percent_destroyed(), self.grazes, bombs, (self.misses == 0).into()];
        let [destroyed, grazes, bombs, no_miss] =
            [0, 1, 2, 3].map(|row| rates[row] * u64::from(counts[row]));
        [stage.bonus.into(), destroyed, grazes, bombs, no_miss]
    }
}

impl Surroundings {
    pub fn change(&mut self, scene: &Scene, now: u32) {
        if scene.backdrop.is_some() && scene.backdrop != self.backdrop {
            (self.previous, self.backdrop) = (Some((self.backdrop, now)), scene.backdrop);
        }
        self.music = scene.music.or(self.music);
        self.wanted_pace = scene.pace.unwrap_or(self.wanted_pace);
    }

    /// Finishes every change at once.
    pub fn settle(&mut self) {
        (self.previous, self.pace) = (None, self.wanted_pace);
    }

    fn advance(&mut self) {
        let change = self.wanted_pace - self.pace;
        self.pace =
            if change.abs() < 0.01 { self.wanted_pace } else { self.pace + change * PACE_EASING };
        self.travelled += f64::from(self.pace) / f64::from(TICKS_PER_SECOND);
    }
}

impl Progress {
    /// The ticks on the stage's clock.
    pub fn clock(&self, rules: &Rules) -> u32 {
        let (steps, reached) = (&self.course(rules).steps, self.step as usize);
        let passed = steps.iter().take(reached).map(|step| (step.delay, step.repeat.times));
        let begun = steps.get(reached).map(|step| (step.delay, self.repeats));
        passed.chain(begun).fold(self.waited, |sum, (delay, times)| {
            sum.saturating_add(delay.saturating_mul(times))
        })
    }

    /// The start of a stage. It rolls the same waves however it was reached.
    pub fn new(rules: &Rules, index: u8, seed: u64, now: u32) -> Self {
        let stage = &rules.stages[usize::from(index)];
        let mut dice = Dice::new(seed.wrapping_add(u64::from(index) << 32), "timeline");
        let streams = stage.streams.iter().map(|stream| {
            let mut dice = Dice::new(dice.below(u32::MAX).into(), "stream");
            Flow { due: ticks(stream.at.unwrap_or_else(|| dice.roll(stream.every))), dice }
        });
        Self {
            stage: index,
            act: Act::Stage { has_card: !stage.title.is_empty() },
            since: now,
            step: 0,
            repeats: 0,
            waited: 0,
            awaited: None,
            seed,
            streams: streams.collect(),
            dice,
            view: Surroundings {
                backdrop: stage.backdrop,
                previous: None,
                music: stage.music,
                pace: 1.0,
                wanted_pace: 1.0,
                travelled: 0.0,
            },
            record: Record::default(),
            heard_at: 0,
        }
    }

    pub fn stage<'r>(&self, rules: &'r Rules) -> &'r Stage {
        &rules.stages[usize::from(self.stage)]
    }

    pub fn course<'r>(&self, rules: &'r Rules) -> &'r Course {
        &rules.plan.courses[usize::from(self.stage)]
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.act, Act::Stage { .. })
    }

    /// How far the ground moves in this tick.
    pub fn ground_step(&self, rules: &Rules) -> Vec2 {
        rules.onward() * per_tick(self.stage(rules).scroll) * self.view.pace
    }

    fn pass(&mut self, step: &Step, course: &Course) {
        self.repeats += 1;
        if self.repeats == step.repeat.times {
            (self.step, self.repeats) = (self.step + 1, 0);
            if self.step as usize == course.steps.len() {
                self.step = course.again.unwrap_or(self.step);
            }
        }
    }
}

impl Shmup {
    pub(crate) fn music(&self) -> Option<SongId> {
        let theme = self.fight.as_ref().and_then(|fight| fight.music);
        let is_tally = matches!(self.progress.act, Act::Tally(_));
        theme.or(self.progress.view.music).filter(|_| !is_tally)
    }

    pub(crate) fn advance_stage(&mut self, rules: &Rules, cues: &mut Cues) {
        self.progress.view.advance();
        let age = self.now - self.progress.since;
        match self.progress.act {
            Act::Stage { .. } => {
                self.run_timeline(rules, cues);
                self.run_streams(rules);
            }
            Act::Tally(_) if age >= TALLY_TICKS => self.leave_stage(rules),
            Act::Tally(_) => self.gather_pickups(),
            Act::Ending => {
                if rules.ending.as_ref().is_none_or(|ending| age >= ticks(ending.seconds)) {
                    self.state = State::Cleared;
                }
            }
        }
    }

    fn is_clock_stopped(&self) -> bool {
        let is_flying =
            |serial| self.sorties.iter().any(|sortie| sortie.serial == serial && sortie.is_live());
        self.fight.is_some() || self.progress.awaited.is_some_and(is_flying)
    }

    fn run_timeline(&mut self, rules: &Rules, cues: &mut Cues) {
        if self.is_clock_stopped() {
            return;
        }
        let course = self.progress.course(rules);
        (self.progress.awaited, self.progress.waited) = (None, self.progress.waited + 1);
        for _ in 0..MOST_STEPS_A_TICK {
            let due = course.steps.get(self.progress.step as usize);
            let Some(step) = due.filter(|step| step.delay <= self.progress.waited) else { return };
            self.progress.waited -= step.delay;
            self.progress.pass(step, course);
            if step.only.admits(self.difficulty) {
                self.take_step(step, rules, cues);
            }
            if self.is_clock_stopped() {
                self.progress.waited = 0;
                return;
            }
        }
    }

    fn take_step(&mut self, step: &Step, rules: &Rules, cues: &mut Cues) {
        match &step.event {
            Event::Wave { choices, side } => {
                let dice = &mut self.progress.dice;
                let (wave, luck) =
                    (choices[dice.below(choices.len() as u32) as usize], dice.below(u32::MAX));
                let sortie = self.send_wave(wave, *side, luck, rules);
                self.progress.awaited = step.repeat.wait.then_some(sortie);
            }
            &Event::Boss { boss, first_section } => {
                self.announce_boss(boss, first_section, rules, cues)
            }
            Event::Scene(scene) => {
                self.progress.view.change(scene, self.now);
                cues.emit(scene.effect, rules.bounds().center());
            }
        }
    }

    fn has_run_out(&self, rules: &Rules) -> bool {
        let course = self.progress.course(rules);
        course.ends()
            && self.progress.step as usize == course.steps.len()
            && !self.is_clock_stopped()
    }

    fn run_streams(&mut self, rules: &Rules) {
        let age = self.now - self.progress.since;
        for (index, stream) in self.progress.stage(rules).streams.iter().enumerate() {
            let flow = &mut self.progress.streams[index];
            if age >= flow.due {
                flow.due = age + ticks(flow.dice.roll(stream.every));
                let luck = flow.dice.below(u32::MAX);
                let has_room = stream.most.is_none_or(|most| self.foes.len() < most as usize);
                if has_room && !self.has_run_out(rules) {
                    self.send_wave(stream.wave.index().into(), None, luck, rules);
                }
            }
        }
    }

    /// Ends the stage if there is nothing left of it.
    pub(crate) fn settle_stage(&mut self, rules: &Rules, cues: &mut Cues) {
        let is_quiet = self.foes.is_empty() && !self.sorties.iter().any(|sortie| sortie.is_live());
        if !(is_quiet && self.progress.is_under_way() && self.has_run_out(rules))
            || self.is_defeated()
        {
            return;
        }
        self.cancel_bullets(Vec2::ZERO, f32::MAX, rules);
        let bombs = self.ships.iter().filter(|ship| ship.lives > 0).map(|ship| ship.bombs).sum();
        let bonuses = self.progress.record.bonuses(self.progress.stage(rules), bombs, rules);
        bonuses.into_iter().for_each(|bonus| self.score.add(bonus));
        cues.emit(rules.on.clear, rules.bounds().center());
        (self.progress.act, self.progress.since) = (Act::Tally(bonuses), self.now);
        if rules.scoring.tally.is_none() {
            self.leave_stage(rules);
        }
    }

    fn leave_stage(&mut self, rules: &Rules) {
        let (progress, now) = (&mut self.progress, self.now);
        if usize::from(progress.stage) + 1 < rules.stages.len() {
            *progress = Progress::new(rules, progress.stage + 1, progress.seed, now);
        } else if let Some(ending) = &rules.ending {
            (progress.act, progress.since) = (Act::Ending, now);
            let scene = Scene {
                backdrop: ending.backdrop,
                music: ending.music,
                pace: Some(1.0),
                effect: None,
            };
            progress.view.change(&scene, now);
            let lives: u64 = self.ships.iter().map(|ship| u64::from(ship.lives)).sum();
            self.score.add(lives * u64::from(ending.life_bonus));
        } else {
            (progress.act, self.state) = (Act::Ending, State::Cleared);
        }
    }

    /// Starts the game at a phase of the boss that is some way along the timeline.
    pub(crate) fn skip_to_fight(&mut self, rules: &Rules, index: u32, phase: u8) {
        let (course, progress) = (self.progress.course(rules), &mut self.progress);
        for step in &course.steps[..index as usize] {
            if let (Event::Scene(scene), true) = (&step.event, step.only.admits(self.difficulty)) {
                progress.view.change(scene, 0);
            }
            progress.view.settle();
        }
        let step = &course.steps[index as usize];
        (progress.step, progress.act) = (index, Act::Stage { has_card: false });
        progress.pass(step, course);
        if let Event::Boss { boss, first_section } = step.event {
            self.join_fight(boss, first_section, phase, rules);
        }
    }
}
