//! A few routes, all the same length, and how they grow by a step.

use std::collections::HashSet;

use ferrocade_engine::{Buttons, Pads, Run, Vec2};
use rayon::prelude::*;

use crate::STEP_TICKS;
use crate::goal::{Goal, is_hurt};
use crate::taste::{Scene, Taste};

/// The beam is filled in as many rounds as there are grids here, each of this many cells a side.
/// A round takes the best route in each cell that has none yet, so the coarse grids keep routes
/// far apart, and the fine ones try small differences around the best.
const GRIDS: [f32; 4] = [5.0, 14.0, 40.0, 250.0];
/// A beam narrows until its routes hold no more bodies than this between them, to bound memory.
const MOST_BODIES: usize = 400_000;
/// How much of the way the usual score of a step moves towards the latest.
const FORGETFULNESS: f32 = 0.02;

/// All that stays the same through one search.
pub(crate) struct Task<'a> {
    pub start: &'a Run,
    pub goal: Goal,
    pub taste: Taste,
    pub unharmed: bool,
}

impl Task<'_> {
    /// Holds the buttons for a step, or until the route is hit or reaches the goal.
    pub fn step(&self, run: &mut Run, pads: Pads) -> Fate {
        for _ in 0..STEP_TICKS {
            run.tick_unseen(pads);
            if is_hurt(self.start, run) {
                return Fate::Hit;
            } else if self.goal.is_reached(self.start, run) {
                return Fate::Arrived;
            }
        }
        Fate::Alive
    }
}

/// How a step ends, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    Hit,
    Alive,
    Arrived,
}

pub(crate) struct Branch {
    pub run: Run,
    /// The moves that the search has yet to settle on, a step each.
    pub moves: Vec<Pads>,
    /// Relative to the best branch.
    merit: f32,
}

/// A move that was tried on a branch. It keeps no state: most are not chosen, and it costs less
/// to play the others again.
#[derive(Clone, Copy)]
struct Attempt {
    branch: usize,
    pads: Pads,
    fate: Fate,
    ticks: u32,
    merit: f32,
    points: f32,
    /// Where each player ends up, as a share of the field.
    places: [Vec2; 2],
}

pub(crate) struct Beam {
    /// Best first, and never empty.
    pub branches: Vec<Branch>,
    /// What a step has lately scored, which is the only measure of a point's worth.
    usual_points: f32,
}

impl Beam {
    pub fn new(run: Run) -> Self {
        Self { branches: vec![Branch { run, moves: Vec::new(), merit: 0.0 }], usual_points: 0.0 }
    }

    pub fn best(&self) -> &Branch {
        &self.branches[0]
    }

    /// Starts again from one route.
    pub fn restart(&mut self, run: Run, moves: Vec<Pads>) {
        self.branches = vec![Branch { run, moves, merit: 0.0 }];
    }

    /// Takes a step, and returns the best branch's fate. Unless it is alive, it is the only one.
    pub fn advance(&mut self, task: &Task, width: usize, is_desperate: bool) -> Fate {
        let mut attempts = self.attempt_all(task, is_desperate);
        // The sort is stable, and the attempts are in order whichever thread made them.
        attempts.sort_by(|a, b| {
            (b.fate, b.ticks).cmp(&(a.fate, a.ticks)).then(b.merit.total_cmp(&a.merit))
        });
        let best = attempts[0];
        let chosen = if best.fate == Fate::Alive {
            attempts.retain(|attempt| attempt.fate == Fate::Alive);
            spread(&attempts, width.min(self.affordable_width()))
        } else {
            vec![best]
        };
        let points = chosen.iter().map(|attempt| attempt.points).fold(0.0, f32::max);
        self.usual_points += (points - self.usual_points) * FORGETFULNESS;
        let grow = |attempt: Attempt| {
            let Branch { run, moves, .. } = &self.branches[attempt.branch];
            let (mut run, moves) = (run.clone(), [moves, &[attempt.pads][..]].concat());
            task.step(&mut run, attempt.pads);
            Branch { run, moves, merit: attempt.merit - best.merit }
        };
        self.branches = chosen.into_par_iter().map(grow).collect();
        best.fate
    }

    fn affordable_width(&self) -> usize {
        let mut bodies = 1;
        self.best().run.bodies(|_| bodies += 1);
        (MOST_BODIES / bodies).max(GRIDS.len())
    }

    fn attempt_all(&self, task: &Task, is_desperate: bool) -> Vec<Attempt> {
        let rest = Pads { unharmed: task.unharmed, ..Pads::default() };
        let attempt_each = |(run, scene): &mut (Run, Scene), (index, branch): (usize, &Branch)| {
            let latest = [1, 0].map(|ago| *branch.moves.iter().nth_back(ago).unwrap_or(&rest));
            let attempt = |pads| {
                run.clone_from(&branch.run);
                let (fate, taste) = (task.step(run, pads), &task.taste);
                scene.look_at(run);
                let points = run.status().score.saturating_sub(branch.run.status().score) as f32;
                let merit = branch.merit + taste.worth(points, self.usual_points)
                    - taste.effort(latest, pads)
                    - taste.unease(scene, pads);
                let places = [0, 1].map(|player| {
                    scene.players.get(player).map_or(Vec2::ZERO, |p| p.center() / taste.field.size)
                });
                Attempt { branch: index, pads, fate, ticks: run.ticks(), merit, points, places }
            };
            let moves = task.taste.controls.after(latest[1], is_desperate);
            moves.into_iter().map(attempt).collect::<Vec<_>>()
        };
        let scratch = || (task.start.clone(), Scene::default());
        self.branches
            .par_iter()
            .enumerate()
            .map_init(scratch, attempt_each)
            .flatten_iter()
            .collect()
    }
}

/// Chooses up to `width` attempts, from a list with the best first, that are good but not alike.
fn spread(attempts: &[Attempt], width: usize) -> Vec<Attempt> {
    let mut chosen: Vec<Attempt> = Vec::new();
    for (round, cells) in (1..).zip(GRIDS) {
        // In the last round, a jump or a shot that has only just begun is difference enough.
        let is_last = round == GRIDS.len();
        let niche = |attempt: &Attempt| {
            let fires = attempt.pads.held.map(|held| is_last && held.has(Buttons::FIRE));
            (attempt.places.map(|place| (place * cells).to_array().map(|cell| cell as i32)), fires)
        };
        let mut taken: HashSet<_> = chosen.iter().map(niche).collect();
        let room = width * round / GRIDS.len() - chosen.len();
        chosen.extend(attempts.iter().filter(|attempt| taken.insert(niche(attempt))).take(room));
    }
    chosen
}
