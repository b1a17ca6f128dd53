//! The score, which two players share, and the chain that multiplies it.

use ferrocade_engine::{Cues, Vec2, ticks};
use serde::{Deserialize, Serialize};

use crate::foe::Foe;
use crate::{Rules, Shmup};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Score {
    pub points: u64,
    pub hits: u32,
    /// Links.
    pub chain: u32,
    /// Ticks for which there have been foes about, but nothing to keep the chain up.
    pub idle: u32,
    /// Less than a point, carried over from damage.
    fraction: f32,
    extra_lives: u8,
}

impl Score {
    pub fn add(&mut self, points: impl Into<u64>) {
        self.points = self.points.saturating_add(points.into());
    }

    pub fn add_fraction(&mut self, points: f32) {
        let sum = self.fraction + points;
        self.fraction = sum.fract();
        self.add(sum as u64);
    }

    /// Adds points times the multiplier, and returns what that came to.
    pub fn earn(&mut self, points: u32, rules: &Rules) -> u32 {
        let points = points.saturating_mul(self.multiplier(rules));
        self.add(points);
        points
    }

    pub fn multiplier(&self, rules: &Rules) -> u32 {
        rules.scoring.chain.as_ref().map_or(1, |chain| chain.most.min(1 + self.chain / chain.step))
    }

    pub fn keep_chain(&mut self) {
        self.idle = 0;
    }

    pub fn lengthen_chain(&mut self, links: u32, at: Vec2, rules: &Rules, cues: &mut Cues) {
        let Some(chain) = &rules.scoring.chain else { return };
        let before = self.multiplier(rules);
        self.chain = (self.chain + links).min(chain.most * chain.step - 1);
        self.keep_chain();
        let multiplier = self.multiplier(rules);
        if multiplier > before {
            cues.emit(rules.on.chain, at).showing(multiplier).pitched(multiplier.min(12) as f32);
        }
    }
}

impl Shmup {
    pub(crate) fn settle_score(&mut self, rules: &Rules, cues: &mut Cues) {
        let is_defeated = self.is_defeated();
        let score = &mut self.score;
        if let Some(chain) = rules.scoring.chain.as_ref().filter(|_| score.chain > 0) {
            score.idle += u32::from(self.foes.iter().any(Foe::is_target));
            if score.idle >= ticks(chain.seconds) {
                (score.chain, score.idle) = (score.chain.saturating_sub(chain.step), 0);
            }
        }
        let next = rules.scoring.extra_lives.get(usize::from(score.extra_lives));
        if next.is_some_and(|&needed| score.points >= needed) && !is_defeated {
            score.extra_lives += 1;
            for ship in &mut self.ships {
                ship.gain_lives(1);
                cues.emit(rules.on.extra_life, ship.center());
            }
        }
    }
}
