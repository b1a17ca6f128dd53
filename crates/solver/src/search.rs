//! Driving the beam to the goal, and backing up when it dies.

use std::iter;

use ferrocade_engine::{Pads, Run, TICKS_PER_SECOND};

use crate::beam::{Beam, Fate, Task};
use crate::goal::{Goal, is_hurt};
use crate::taste::Taste;
use crate::{Route, STEP_TICKS};

const STEPS_PER_SECOND: usize = (TICKS_PER_SECOND / STEP_TICKS) as usize;
/// How many routes the beam holds while all goes well.
const WIDTH: usize = 12;
/// Moves this old are settled, so that the routes in the beam stay short.
const SETTLED_STEPS: usize = 20 * STEPS_PER_SECOND;

/// Another try at a place where every route died.
pub(crate) struct Retry {
    seconds_back: usize,
    width: usize,
}

pub(crate) const THOROUGH: &[Retry] = &[
    Retry { seconds_back: 1, width: 48 },
    Retry { seconds_back: 3, width: 96 },
    Retry { seconds_back: 8, width: 96 },
    Retry { seconds_back: 4, width: 640 },
    Retry { seconds_back: 16, width: 200 },
];
pub(crate) const HASTY: &[Retry] = THOROUGH.split_at(3).0;

/// The route that has lasted longest, while no other has got clear of where it died.
struct Setback {
    moves: Vec<Pads>,
    tick: u32,
    retries: usize,
}

pub(crate) struct Search<'a> {
    task: Task<'a>,
    /// The moves that will not be taken back, and where they lead.
    settled: Vec<Pads>,
    anchor: Run,
    beam: Beam,
}

impl<'a> Search<'a> {
    pub fn new(start: &'a Run, goal: Goal, unharmed: bool) -> Self {
        Self {
            task: Task { start, goal, taste: Taste::of(start), unharmed },
            settled: Vec::new(),
            anchor: start.clone(),
            beam: Beam::new(start.clone()),
        }
    }

    pub fn run(mut self, retries: &[Retry], progress: &mut dyn FnMut(&Run)) -> Route {
        let Task { start, goal, .. } = self.task;
        if is_hurt(start, start) || goal.is_reached(start, start) {
            return Route { inputs: Vec::new(), is_found: !is_hurt(start, start) };
        }
        let mut setback: Option<Setback> = None;
        loop {
            let tried = setback.as_ref().map_or(0, |setback| setback.retries);
            let width = retries[..tried].last().map_or(WIDTH, |retry| retry.width);
            let fate = self.beam.advance(&self.task, width, tried > 1);
            let best = self.beam.best();
            let tick = best.run.ticks();
            progress(&best.run);
            match fate {
                Fate::Arrived => return self.route(&best.moves, tick, true),
                Fate::Alive => {
                    setback.take_if(|setback| tick > setback.tick + TICKS_PER_SECOND);
                    if setback.is_none() {
                        self.settle();
                    }
                }
                Fate::Hit => {
                    let longest = match setback.take() {
                        Some(earlier) if earlier.tick >= tick => earlier,
                        _ => Setback { moves: best.moves.clone(), tick, retries: tried },
                    };
                    let Some(retry) = retries.get(tried) else {
                        return self.route(&longest.moves, longest.tick, false);
                    };
                    self.back_up(&longest.moves, retry.seconds_back * STEPS_PER_SECOND);
                    setback = Some(Setback { retries: tried + 1, ..longest });
                }
            }
        }
    }

    /// Starts the beam again from some steps before the end of a route.
    fn back_up(&mut self, moves: &[Pads], steps: usize) {
        let (mut run, kept) = (self.anchor.clone(), &moves[..moves.len().saturating_sub(steps)]);
        each_tick(kept).for_each(|pads| run.tick_unseen(pads));
        self.beam.restart(run, kept.to_vec());
    }

    /// Commits to the best route's oldest moves, and gives up the routes that began otherwise.
    fn settle(&mut self) {
        let moves = &self.beam.best().moves;
        if moves.len() < SETTLED_STEPS + STEPS_PER_SECOND {
            return;
        }
        let oldest = moves[..moves.len() - SETTLED_STEPS].to_vec();
        self.beam.branches.retain(|branch| branch.moves.starts_with(&oldest));
        for branch in &mut self.beam.branches {
            branch.moves.drain(..oldest.len());
        }
        each_tick(&oldest).for_each(|pads| self.anchor.tick_unseen(pads));
        self.settled.extend(oldest);
    }

    fn route(&self, moves: &[Pads], last_tick: u32, is_found: bool) -> Route {
        let ticks = (last_tick - self.task.start.ticks()) as usize;
        let inputs = each_tick(&self.settled).chain(each_tick(moves)).take(ticks).collect();
        Route { inputs, is_found }
    }
}

fn each_tick(moves: &[Pads]) -> impl Iterator<Item = Pads> {
    moves.iter().flat_map(|&pads| iter::repeat_n(pads, STEP_TICKS as usize))
}
