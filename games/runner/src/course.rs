//! The part of the endless course that is near the player.

use ferrocade_engine::{Body, Pool, Rect, Role, Vec2};
use serde::{Deserialize, Serialize};

use crate::figure::Figure;
use crate::rules::Rules;

/// How many of each kind of piece there can be at once.
const MOST_PIECES: u32 = 512;

/// A hitbox that is fixed to the course.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub left: f64,
    pub top: f32,
    pub size: Vec2,
}

impl Piece {
    pub fn right(&self) -> f64 {
        self.left + f64::from(self.size.x)
    }

    pub fn hitbox(&self, camera: f64) -> Rect {
        Rect::new([(self.left - camera) as f32, self.top], self.size)
    }
}

/// A place to jump from, and how long to hold the button.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub x: f64,
    pub hold_ticks: u32,
}

/// Each list runs from left to right.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Course {
    /// Columns of crates, one crate wide.
    pub stacks: Pool<Piece>,
    pub gaps: Pool<Piece>,
    pub coins: Pool<Piece>,
    pub gems: Pool<Piece>,
    pub marks: Pool<Mark>,
}

impl Course {
    pub fn new() -> Self {
        let [stacks, gaps, coins, gems] = [(); 4].map(|()| Pool::new(MOST_PIECES));
        Self { stacks, gaps, coins, gems, marks: Pool::new(MOST_PIECES) }
    }

    /// Frees all that lies wholly before a place.
    pub fn forget_before(&mut self, x: f64) {
        for pieces in [&mut self.stacks, &mut self.gaps, &mut self.coins, &mut self.gems] {
            pieces.retain(|piece| piece.right() > x);
        }
        self.marks.retain(|mark| mark.x > x);
    }

    /// The y of the highest thing that a runner could come down on, if there is any.
    pub fn floor(&self, rules: &Rules, runner: &Figure, heeds_gaps: bool) -> Option<f32> {
        let half = f64::from(rules.figure.size.x / 2.0);
        let (heel, toe) = (runner.x - half, runner.x + half);
        let is_over_gap =
            heeds_gaps && self.gaps.iter().any(|gap| gap.left <= heel && toe <= gap.right());
        let beneath = self.stacks.iter().filter(|stack| stack.left < toe && heel < stack.right());
        let tops = beneath.map(|stack| stack.top).chain((!is_over_gap).then_some(rules.ground));
        tops.filter(|&top| runner.feet <= top + rules.jump.ledge).reduce(f32::min)
    }

    /// Removes a stack that a runner has run into, rather than stepped up on to.
    pub fn smash(&mut self, rules: &Rules, runner: &Figure) -> Option<Piece> {
        let body = runner.hitbox(rules, runner.x);
        self.stacks.take_first(|stack| {
            runner.feet > stack.top + rules.jump.ledge && stack.hitbox(runner.x).overlaps(body)
        })
    }

    /// The mark that a runner's latest step took her past.
    pub fn mark_passed_by(&self, runner: &Figure) -> Option<Mark> {
        let before = runner.x - f64::from(runner.step.x);
        self.marks.iter().find(|mark| before < mark.x && mark.x <= runner.x).copied()
    }

    pub fn bodies<'r>(&self, camera: f64, mut each: impl FnMut(Body<'r>)) {
        for (role, name, pieces) in [
            (Role::Foe, "crate", &self.stacks),
            (Role::Foe, "gap", &self.gaps),
            (Role::Pickup, "coin", &self.coins),
            (Role::Pickup, "gem", &self.gems),
        ] {
            pieces.iter().for_each(|piece| each(role.body(name, piece.hitbox(camera))));
        }
    }
}

#[cfg(test)]
mod tests {
    use ferrocade_engine::{Buttons, Dice};
    use ferrocade_testkit::trial;

    use crate::Runner;

    /// A way through must not only exist: a person has to be able to hit it.
    #[test]
    fn a_player_who_is_three_ticks_out_either_way_is_never_hit() {
        for seed in 0..12 {
            let mut play = trial::<Runner>("runner/arcade").seed(seed).start();
            let mut dice = Dice::new(seed, "fumbles");
            let (mut taken, mut error, mut hold) = (0.0, 0.0, 0);
            while play.ticks() < 15_000 {
                let game = play.game::<Runner>().unwrap();
                let (player, race) = (game.runners.last().unwrap(), game.race.as_ref().unwrap());
                let next = race.course.marks.iter().find(|mark| mark.x > taken);
                if let Some(mark) =
                    next.filter(|mark| player.x + f64::from(error * player.step.x) >= mark.x)
                {
                    (taken, hold) = (mark.x, mark.hold_ticks + dice.below(3) - 1);
                    error = dice.between(-3.0, 4.0);
                }
                let metres = race.metres;
                play.hold(if hold > 0 { Buttons::FIRE } else { Buttons::NONE }, 1);
                hold = hold.saturating_sub(1);
                assert_eq!(play.status().hits, 0, "seed {seed}, at {metres} m");
            }
        }
    }
}
