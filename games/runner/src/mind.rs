//! What makes one runner differ from the next.

use ferrocade_engine::{Dice, Range, Role, per_tick};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::figure::Figure;
use crate::race::Race;
use crate::rules::{Entrant, Rules};

/// The share of the way to her proper distance that a chaser makes up in each tick.
const LUNGE: f32 = 0.06;

/// Who decides where a runner goes.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mind {
    /// The buttons do. Exactly one runner is the player.
    Player {
        /// The x that she is kept within. Leave it out in a race.
        within: Option<Range<f32>>,
    },
    /// She runs one way, and jumps at random.
    Wander {
        /// Runs left instead of right.
        #[serde(default)]
        left: bool,
        /// Past one of these x, she comes back at the other.
        wrap: Range<f32>,
        /// The average time on the ground between jumps, in seconds.
        #[schemars(range(min = 0.01))]
        jump_every: f32,
    },
    /// She runs after another runner, and jumps when that one is in the air.
    Follow {
        /// The name of any other runner.
        leader: String,
        /// She stands while her leader is no further away than this.
        #[schemars(range(min = 0))]
        distance: f32,
    },
    /// She runs the race at her own pace, and nothing stops her.
    Race {
        /// She is never further than this from the player, so the race is never out of reach.
        #[schemars(range(min = 0, max = 1_000))]
        leash: f32,
    },
    /// She hunts the player in a race, as `[race.shadow]` says.
    Chase,
}

/// All that a mind may look at.
pub(crate) struct Surroundings<'a> {
    pub rules: &'a Rules,
    pub runners: &'a [Figure],
    pub race: Option<&'a Race>,
}

impl Mind {
    pub fn role(&self) -> Role {
        match self {
            Self::Player { .. } => Role::Player,
            Self::Chase => Role::Foe,
            _ => Role::Other,
        }
    }

    /// Only the player is flesh and blood. The rest cannot fall down a gap.
    pub fn is_solid(&self) -> bool {
        self.role() == Role::Player
    }

    pub fn starts_leftward(&self) -> bool {
        matches!(self, Self::Wander { left: true, .. })
    }

    /// Sets a runner's controls for this tick.
    pub fn steer(
        &self,
        me: &mut Figure,
        entrant: &Entrant,
        around: &Surroundings,
        whims: &mut Dice,
    ) {
        let (rules, leader) = (around.rules, &around.runners[entrant.leader]);
        let ahead = (leader.x - me.x) as f32;
        match *self {
            Self::Player { .. } => {}
            Self::Wander { left, jump_every, .. } => {
                me.effort = if left { -1.0 } else { 1.0 };
                let jumps = !me.is_airborne && whims.chance(per_tick(1.0 / jump_every));
                me.work_legs(&rules.jump, jumps, true);
            }
            Self::Follow { distance, .. } => {
                me.effort = if ahead.abs() > distance { ahead.signum() } else { 0.0 };
                me.work_legs(&rules.jump, leader.is_airborne && !me.is_airborne, true);
            }
            Self::Race { .. } => {
                me.effort = 1.0;
                around.take_marked_jumps(me);
            }
            Self::Chase => {
                let lead = around.race.map_or(0.0, |race| race.lead);
                let step = leader.step.x + (ahead - rules.figure.size.x - lead) * LUNGE;
                me.effort = (step / per_tick(entrant.pace * rules.speed_at(me.x))).max(0.0);
                if lead > 0.0 {
                    around.take_marked_jumps(me);
                } else {
                    // Closing for the catch, she goes wherever the player does.
                    let is_beneath = leader.feet < me.feet - rules.figure.size.y / 2.0;
                    me.work_legs(&rules.jump, is_beneath, is_beneath);
                }
            }
        }
    }

    /// Keeps a runner who has just moved where she is allowed to be.
    pub fn confine(&self, me: &mut Figure, around: &Surroundings) {
        match *self {
            Self::Player { within: Some(Range { low, high }) } => {
                me.keep_within(low.into(), high.into())
            }
            Self::Wander { wrap: Range { low, high }, .. } => {
                let (low, high) = (f64::from(low), f64::from(high));
                if !(low..=high).contains(&me.x) {
                    me.x = low + (me.x - low).rem_euclid((high - low).max(1.0));
                }
            }
            Self::Race { leash } => {
                let player = around.runners[around.rules.player].x;
                me.keep_within(player - f64::from(leash), player + f64::from(leash));
            }
            _ => {}
        }
    }
}

impl Surroundings<'_> {
    /// Makes the jumps that the course was laid out around.
    fn take_marked_jumps(&self, me: &mut Figure) {
        let passed = self.race.and_then(|race| race.course.mark_passed_by(me));
        me.resolve = passed.map_or(me.resolve.saturating_sub(1), |mark| mark.hold_ticks);
        me.work_legs(&self.rules.jump, passed.is_some(), me.resolve > 0);
    }
}
