//! How waves arrive, end and follow one another.

use ferrocade_engine::Cues;
use serde::{Deserialize, Serialize};

use crate::{Invaders, Rules, rules};

const MOST_HASTE: f32 = 8.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Wave {
    /// Counts from 1, and goes on rising when the list repeats.
    pub number: u32,
    /// Its place in the mode's list.
    pub index: u16,
    pub haste: f32,
    pub phase: Phase,
    /// When this phase began.
    pub since: u32,
    pub shots_fired: u32,
    /// Whether no cannon has been hit in it.
    pub is_perfect: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Phase {
    Arriving,
    #[default]
    Fighting,
    Cleared,
}

impl Wave {
    pub fn plan<'r>(&self, rules: &'r Rules) -> &'r rules::Wave {
        &rules.waves[usize::from(self.index)]
    }

    /// What clearing it scores.
    pub fn bonus(&self, rules: &Rules) -> u32 {
        rules.flow.clear_points + if self.is_perfect { rules.flow.perfect_points } else { 0 }
    }

    /// A time between attacks, shortened by haste.
    pub fn hastened(&self, ticks: u32) -> u32 {
        (ticks as f32 / self.haste) as u32
    }

    /// What haste does to the speed of bombs and divers.
    pub fn pace(&self) -> f32 {
        self.haste.sqrt()
    }
}

impl Invaders {
    pub(crate) fn begin_wave(&mut self, rules: &Rules, number: u32) {
        let opening = rules.flow.repeat_from - 1;
        let lap_length = rules.waves.len() as u32 - opening;
        let laps = (number - 1).saturating_sub(opening) / lap_length;
        let index = (number - 1 - laps * lap_length) as u16;
        let plan = &rules.waves[usize::from(index)];
        self.wave = Wave {
            number,
            index,
            haste: (plan.haste + rules.flow.haste_per_lap * laps as f32).min(MOST_HASTE),
            phase: if rules.flow.arrival_ticks > 0 { Phase::Arriving } else { Phase::Fighting },
            since: self.now,
            shots_fired: 0,
            is_perfect: true,
        };
        self.swarm.muster(rules, plan);
        self.shields.rebuild(rules);
        self.shots.clear();
        self.bombs.scars.clear();
    }

    pub(crate) fn advance_wave(&mut self, rules: &Rules, cues: &mut Cues) {
        let age = self.phase_age();
        match self.wave.phase {
            Phase::Arriving if age >= rules.flow.arrival_ticks => self.enter(Phase::Fighting),
            Phase::Fighting if self.swarm.aliens.is_empty() => {
                self.enter(Phase::Cleared);
                self.clear_bombs(rules, cues);
                self.add_points(rules, self.wave.bonus(rules).into(), cues);
                cues.emit(rules.flow.on_clear, *rules.field / 2.0);
            }
            Phase::Cleared if age >= rules.flow.rest_ticks => {
                self.begin_wave(rules, self.wave.number + 1);
            }
            _ => {}
        }
    }

    pub(crate) fn phase_age(&self) -> u32 {
        self.now - self.wave.since
    }

    fn enter(&mut self, phase: Phase) {
        (self.wave.phase, self.wave.since) = (phase, self.now);
    }
}
