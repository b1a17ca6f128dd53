//! Lays out the course.
//!
//! It works backwards from the answer. Each move of a stretch is a run and a jump, so the
//! surveyor flies that jump with the runners' own physics, at the speed of that place, and puts
//! crates and gaps under it and coins along it. A way through exists because it came first.

use ferrocade_engine::{Dice, Loader, TICKS_PER_SECOND, Vec2, key_path, per_tick, vec2};
use serde::{Deserialize, Serialize};

use crate::course::{Course, Mark, Piece};
use crate::figure::Figure;
use crate::rules::{Move, Race, Rules};

/// A platform begins at most this many ticks before the jump comes down on it.
const APPROACH_TICKS: f32 = 13.0;
/// The jump off a platform is marked this many ticks before its end.
const BRINK_TICKS: f32 = 3.0;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Surveyor {
    dice: Dice,
    /// Where the latest jump came down. The course is complete up to here.
    x: f64,
    /// The platform that it came down on: its left edge, and its height in crates.
    platform: Option<(f64, u32)>,
    /// The stretch being laid, and how many of its moves are done.
    stretch: Option<(u16, u16)>,
}

/// A jump, or a drop, as it would really go.
struct Flight<'a> {
    rules: &'a Rules,
    start: Figure,
    hold_ticks: u32,
    /// Pixels forward in each tick.
    step: f64,
    /// The y of what it comes down on.
    floor: f32,
}

impl Flight<'_> {
    /// The runner after each tick, until she lands.
    fn path(&self) -> impl Iterator<Item = Figure> {
        let mut runner = self.start;
        (0..).map_while(move |tick| {
            runner.work_legs(
                &self.rules.jump,
                tick == 0 && self.hold_ticks > 0,
                tick < self.hold_ticks,
            );
            runner.fall(&self.rules.jump);
            runner.x += self.step;
            (runner.sink < 0.0 || runner.feet < self.floor).then_some(runner)
        })
    }

    fn apex(&self) -> Figure {
        self.path().take_while(|runner| runner.sink < 0.0).last().unwrap_or(self.start)
    }
}

impl Surveyor {
    /// A surveyor who starts work at a place.
    pub fn new(seed: u64, x: f64) -> Self {
        Self { dice: Dice::new(seed, "course"), x, platform: None, stretch: None }
    }

    /// Makes sure that the course is complete as far as a place.
    pub fn lay_until(&mut self, x: f64, rules: &Rules, terms: &Race, course: &mut Course) {
        while self.platform.map_or(self.x, |(left, _)| left) < x {
            let moves = |stretch: u16| &terms.stretches[usize::from(stretch)].moves;
            let (stretch, done) = match self.stretch {
                Some((stretch, done)) if usize::from(done) < moves(stretch).len() => {
                    (stretch, done)
                }
                _ => (self.begin_stretch(rules, terms), 0),
            };
            self.lay(&moves(stretch)[usize::from(done)], rules, terms, course);
            self.stretch = Some((stretch, done + 1));
        }
    }

    /// Leaves a breather, and picks a stretch other than the last.
    fn begin_stretch(&mut self, rules: &Rules, terms: &Race) -> u16 {
        self.x += f64::from(terms.ramp(terms.rest, self.x) * rules.speed_at(self.x));
        let (metres, last) = (terms.metres(self.x), self.stretch.map(|(stretch, _)| stretch));
        let open = (0..).zip(&terms.stretches).filter(|&(index, stretch)| {
            Some(index) != last
                && stretch.from <= metres
                && stretch.until.is_none_or(|end| metres < end)
        });
        let pick = self.dice.below(open.clone().count() as u32);
        open.map(|(index, _)| index).nth(pick as usize).or(last).unwrap_or(0)
    }

    fn lay<'a>(
        &mut self,
        plan: &Move,
        rules: &'a Rules,
        terms: &Race,
        course: &mut Course,
    ) -> Flight<'a> {
        // Half way between a tired player and a surging one, so that it suits both.
        let step = per_tick(rules.speed_at(self.x) * (1.0 + terms.surge.pace / 2.0));
        let start = self.lay_run(plan, step, rules, terms, course);
        let floor = rules.ground - plan.onto as f32 * terms.crates.size.y;
        let flight = Flight { rules, start, hold_ticks: plan.hold_ticks, step: step.into(), floor };
        if plan.hold_ticks > 0 {
            course.marks.spawn(Mark { x: start.x, hold_ticks: plan.hold_ticks });
        }

        self.x = flight.path().last().unwrap_or(start).x + flight.step;
        let ticks_above = flight.path().filter(|runner| runner.feet < floor).count() as f32;
        let approach = f64::from(step * APPROACH_TICKS.min(ticks_above / 2.0));
        self.platform = (plan.onto > 0).then_some((self.x - approach, plan.onto));

        let end = self.platform.map_or(self.x, |(left, _)| left);
        lay_obstacles(plan, &flight, end, terms, course);
        lay_prizes(plan, &flight, terms, course);
        flight
    }

    /// Lays what comes before a move's jump, and returns the runner about to make it.
    fn lay_run(
        &mut self,
        plan: &Move,
        step: f32,
        rules: &Rules,
        terms: &Race,
        course: &mut Course,
    ) -> Figure {
        let length = self.dice.roll(plan.run) * TICKS_PER_SECOND as f32 * step;
        let mut runner = Figure::standing(self.x + f64::from(length), rules.ground);
        if let Some((left, height)) = self.platform {
            let width = f64::from(terms.crates.size.x);
            let columns = ((runner.x - left) / width).ceil().max(1.0);
            for column in 0..columns as u32 {
                course.stacks.spawn(stack(
                    terms,
                    left + f64::from(column) * width,
                    rules.ground,
                    height,
                ));
            }
            let brink =
                if plan.hold_ticks > 0 { -BRINK_TICKS * step } else { rules.figure.size.x / 2.0 };
            runner.x = self.x.max(left + columns * width + f64::from(brink));
            runner.feet -= height as f32 * terms.crates.size.y;
        }
        for coin in 0..plan.trail {
            let x = self.x + (runner.x - self.x) * (f64::from(coin) + 0.5) / f64::from(plan.trail);
            course.coins.spawn(prize(x, runner.feet - rules.figure.size.y / 2.0, *terms.coin.size));
        }
        runner
    }
}

/// Centres crates and a gap on the part of a flight that is before `end`.
fn lay_obstacles(plan: &Move, flight: &Flight, end: f64, terms: &Race, course: &mut Course) {
    let (rules, width) = (flight.rules, f64::from(terms.crates.size.x));
    let (middle, span) = (flight.start.x.midpoint(end), (end - flight.start.x) as f32);
    let mut lay_row = |middle: f64, bottom: f32, heights: &[u32]| {
        let left = middle - width * heights.len() as f64 / 2.0;
        for (column, &height) in (0..).zip(heights).filter(|(_, height)| **height > 0) {
            course.stacks.spawn(stack(terms, left + f64::from(column) * width, bottom, height));
        }
    };
    lay_row(middle, rules.ground, &plan.crates);
    if plan.overhead {
        lay_row(middle, flight.apex().feet - rules.figure.size.y - terms.crates.headroom, &[1]);
    }
    if plan.gap > 0.0 {
        let size = vec2(span * plan.gap, rules.field.y - rules.ground);
        course.gaps.spawn(Piece {
            left: middle - f64::from(size.x / 2.0),
            top: rules.ground,
            size,
        });
    }
}

fn lay_prizes(plan: &Move, flight: &Flight, terms: &Race, course: &mut Course) {
    let (height, ticks) = (flight.rules.figure.size.y, flight.path().count());
    for coin in 0..plan.coins as usize {
        if let Some(runner) = flight.path().nth(ticks * (2 * coin + 1) / (2 * plan.coins as usize))
        {
            course.coins.spawn(prize(runner.x, runner.feet - height / 2.0, *terms.coin.size));
        }
    }
    if plan.gem {
        let apex = flight.apex();
        course.gems.spawn(prize(apex.x, apex.feet - height, *terms.gem.size));
    }
}

fn stack(terms: &Race, left: f64, bottom: f32, height: u32) -> Piece {
    let size = *terms.crates.size * vec2(1.0, height as f32);
    Piece { left, top: bottom - size.y, size }
}

fn prize(x: f64, y: f32, size: Vec2) -> Piece {
    Piece { left: x - f64::from(size.x / 2.0), top: y - size.y / 2.0, size }
}

/// Refuses a move whose own jump cannot make it where it first appears, which is where the
/// race is slowest and so jumps are shortest.
pub(crate) fn check(rules: &Rules, terms: &Race, loader: &mut Loader) {
    for (index, stretch) in terms.stretches.iter().enumerate() {
        let mut surveyor = Surveyor::new(0, terms.pixels(stretch.from));
        for (number, plan) in stretch.moves.iter().enumerate() {
            let key = key_path!["race", "stretches", index, "moves", number];
            let mut course = Course::new();
            let flight = surveyor.lay(plan, rules, terms, &mut course);
            if plan.hold_ticks == 0 && (plan.gap > 0.0 || !plan.crates.is_empty()) {
                loader.refuse(&key, "a move with crates or a gap needs a jump; set `hold_ticks`");
            } else if flight.apex().feet > flight.floor {
                loader.refuse(&key, "this jump is too low to get on to that many crates");
            } else if flight.path().any(|runner| course.smash(rules, &runner).is_some()) {
                loader.refuse(&key, "this jump hits its own crates; hold it longer, or use fewer");
            } else if number + 1 == stretch.moves.len() && plan.onto > 0 {
                loader.refuse(&key, "a stretch must end on the ground");
            }
        }
    }
}
