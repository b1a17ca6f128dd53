//! Plays any game through its ordinary buttons, knowing only what a [`Run`] shows.
//!
//! A game is a value, so the future can be tried. The pilot keeps a *beam* of a few routes. Every
//! [`STEP_TICKS`] it clones the end of each, tries every *move* on it, throws away those that are
//! hit, and keeps the ones most to its *taste*, spread over the field so that they do not all die
//! together. If they do, the *search* backs up and tries again with a wider beam.
//!
//! The work is shared among the threads of the current rayon pool, and the result is the same
//! however many there are.

mod beam;
mod difficulty;
mod goal;
mod moves;
mod search;
mod taste;

use ferrocade_engine::{Pads, Run};

pub use difficulty::{PROBES, SAMPLE_TICKS, Sample, difficulty, mean};
pub use goal::Goal;
use search::Search;

/// The pilot holds its buttons for this many ticks at a time, so that a hand could follow it.
pub const STEP_TICKS: u32 = 4;

/// What a search came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The input to each tick.
    pub inputs: Vec<Pads>,
    /// Whether it reaches the goal. If not, it is the route that lasted longest, and its last
    /// tick is the one in which it is hit.
    pub is_found: bool,
}

/// Searches for a route to the goal with no hit and no bomb. `progress` is shown the best route's
/// end after every step, and so goes backwards when the search does.
pub fn solve(start: &Run, goal: Goal, mut progress: impl FnMut(&Run)) -> Route {
    Search::new(start, goal, false).run(search::THOROUGH, &mut progress)
}

/// Plays for `ticks` or until the game ends, taking the hits that it finds no way round.
pub fn play(start: &Run, ticks: u32, unharmed: bool, mut progress: impl FnMut(&Run)) -> Vec<Pads> {
    let (mut run, mut inputs) = (start.clone(), Vec::new());
    while run.is_playing() && inputs.len() < ticks as usize {
        let goal = Goal::lasting(ticks - inputs.len() as u32);
        let mut leg = Search::new(&run, goal, unharmed).run(search::HASTY, &mut progress).inputs;
        // A hit can come in the middle of a step, and the hand is no quicker for it.
        let whole_steps = leg.len().next_multiple_of(STEP_TICKS as usize);
        leg.resize(whole_steps.min(goal.ticks as usize), leg.last().copied().unwrap_or_default());
        for pads in leg {
            if run.is_playing() {
                run.tick_unseen(pads);
                inputs.push(pads);
            }
        }
    }
    inputs
}
