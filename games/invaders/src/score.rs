//! Points, the chain that multiplies them, and the lives that they earn.

use ferrocade_engine::Cues;
use serde::{Deserialize, Serialize};

use crate::diver::Leg;
use crate::swarm::Alien;
use crate::{Invaders, Rules};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Score {
    pub points: u64,
    /// The kills in the present chain.
    pub chain: u32,
    /// The ticks until it ends. They pass only in a fight, so a chain can span waves.
    pub chain_ticks: u32,
}

impl Score {
    pub fn multiplier(&self, rules: &Rules) -> u32 {
        rules.chain.as_ref().map_or(1, |chain| (1 + self.chain / chain.kills).min(chain.most))
    }

    pub fn sustain_chain(&mut self, rules: &Rules) {
        self.chain_ticks = rules.chain.as_ref().map_or(0, |chain| chain.ticks);
    }

    pub fn break_chain(&mut self) {
        (self.chain, self.chain_ticks) = (0, 0);
    }
}

/// Points, as a cue can show them.
pub(crate) fn shown(points: u64) -> u32 {
    points.try_into().unwrap_or(u32::MAX)
}

impl Invaders {
    pub(crate) fn run_down_chain(&mut self) {
        match self.score.chain_ticks {
            0 | 1 => self.score.break_chain(),
            _ => self.score.chain_ticks -= 1,
        }
    }

    /// Pays for a dead alien: more if it was diving, and more again if it had come close.
    pub(crate) fn reward_kill(&mut self, rules: &Rules, alien: &Alien, cues: &mut Cues) {
        let (species, at) = (&rules.aliens[alien.species], alien.hitbox().center());
        let (mut worth, mut drops, mut bonus) = (u64::from(species.points), species.drops, None);
        if let (Some(Leg::Diving), Some(dive), Some(diving)) =
            (alien.leg(), &species.dive, &rules.diving)
        {
            (worth, drops, bonus) = (dive.points.into(), dive.drops.or(drops), diving.on_kill);
            if rules.height_of(alien.hitbox()) <= diving.close_range {
                worth *= u64::from(diving.close_factor);
                bonus = diving.on_close_kill.or(bonus);
            }
        }
        let pitch = (self.score.multiplier(rules) - 1).min(12) as f32;
        let points = shown(self.score_kill(rules, worth, cues));
        let row_effect = alien.row_style(rules).and_then(|row| row.on_death);
        for effect in [row_effect, species.on_death, bonus].into_iter().flatten() {
            cues.emit(effect, at).showing(points).pitched(pitch);
        }
        self.drop_pod(rules, drops, at);
    }

    /// Scores a kill and adds it to the chain. Returns the points that it won.
    pub(crate) fn score_kill(&mut self, rules: &Rules, worth: u64, cues: &mut Cues) -> u64 {
        let multiplier = self.score.multiplier(rules);
        let points = worth * u64::from(multiplier);
        self.add_points(rules, points, cues);
        if let Some(chain) = &rules.chain {
            self.score.chain = self.score.chain.saturating_add(1);
            self.score.sustain_chain(rules);
            if self.score.multiplier(rules) > multiplier {
                cues.emit(chain.on_rise, *chain.at)
                    .showing(multiplier + 1)
                    .pitched(multiplier.min(12) as f32);
            }
        }
        points
    }

    pub(crate) fn add_points(&mut self, rules: &Rules, points: u64, cues: &mut Cues) {
        let before = self.score.points;
        self.score.points = before.saturating_add(points);
        for &goal in &rules.cannon.extra_lives {
            // Nothing brings back a game that is already lost.
            if before < goal.into() && self.score.points >= goal.into() && self.lives > 0 {
                self.lives += 1;
                cues.emit(rules.cannon.on_extra_life, self.cannons[0].mover.hitbox.center());
            }
        }
    }
}
