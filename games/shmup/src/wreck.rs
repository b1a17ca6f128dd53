//! What follows when a foe is destroyed or gets away.

use ferrocade_engine::{Cues, Vec2};

use crate::foe::{Drive, Fate, Foe, Station, find};
use crate::ship::nearest_ship;
use crate::{Rules, Shmup};

impl Shmup {
    /// Takes every foe that has met its fate out of play, with its parts.
    pub(crate) fn clear_wrecks(&mut self, rules: &Rules, cues: &mut Cues) {
        let Some(first) = self.foes.iter().position(|foe| foe.fate.is_some()) else { return };
        // Foes that these burst into are past the end, and wait for the next tick.
        for index in first..self.foes.len() {
            if let Drive::Part { owner, shields, .. } = self.foes[index].drive
                && let Some(owner) = find(&self.foes, owner)
            {
                let fate = self.foes[index].fate.or(self.foes[owner].fate);
                self.foes[index].fate = fate;
                self.foes[owner].shields -= u16::from(shields && fate.is_some());
            }
            if let Some(fate) = self.foes[index].fate {
                self.meet_fate(&self.foes[index].clone(), fate, rules, cues);
            }
        }
        self.foes.retain(|foe| foe.fate.is_none());
    }

    fn meet_fate(&mut self, foe: &Foe, fate: Fate, rules: &Rules, cues: &mut Cues) {
        let kind = rules.breed(foe.breed);
        if let Some(sortie) = foe.sortie {
            self.strike_from_wave(sortie, foe, rules);
        }
        if fate == Fate::Escaped {
            return;
        }
        let points = if fate == Fate::Killed { self.reward_kill(foe, rules, cues) } else { 0 };
        let usual = if foe.station == Station::Boss { rules.on.boss_death } else { rules.on.death };
        let drift = if kind.ground { self.progress.ground_step(rules) } else { Vec2::ZERO };
        cues.emit(kind.hull.on_death.or(usual), foe.at).showing(points).drifting(drift);
    }

    fn reward_kill(&mut self, foe: &Foe, rules: &Rules, cues: &mut Cues) -> u32 {
        let kind = rules.breed(foe.breed);
        let points = self.score.earn(kind.hull.points, rules);
        let distance = nearest_ship(&self.ships, foe.at).map(|ship| ship.distance(foe.at));
        if let Some(chain) = &rules.scoring.chain {
            let is_close = distance.is_some_and(|distance| distance < chain.close);
            if is_close {
                cues.emit(rules.on.close_kill, foe.at).showing(points);
            }
            let links = if is_close { chain.close_kill } else { chain.kill };
            self.score.lengthen_chain(links, foe.at, rules, cues);
        }
        self.scatter_pickups(&kind.hull.drops, foe.at, rules);
        if kind.cancels > 0.0 {
            self.cancel_bullets(foe.at, kind.cancels, rules);
        }
        if kind.blast.is_some() {
            self.set_off(Some(foe.breed), foe.at, rules, cues);
        }
        self.fire_death_guns(foe, rules, cues);
        points
    }
}
