//! Waves on their way: releasing foes one by one, and counting what becomes of them.

use ferrocade_engine::{Dice, Range, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use crate::compass::turned;
use crate::flight::Flight;
use crate::foe::{Drive, Fate, Foe};
use crate::rules::{Formation, Side, Wave};
use crate::{Rules, Shmup};

const USUAL_GAP_TICKS: u32 = 20;

/// One sending of a wave.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sortie {
    pub serial: u32,
    wave: u32,
    dice: Dice,
    side: Side,
    start: Vec2,
    count: u32,
    gap: u32,
    pub released: u32,
    /// When the next foe is due.
    pub due: u32,
    flying: u32,
    /// Whether every foe so far has been killed.
    is_perfect: bool,
}

impl Sortie {
    /// Where its next foe starts, and on which flanks.
    pub fn entrances(&self, rules: &Rules) -> impl Iterator<Item = (Vec2, bool)> {
        let flanks: &[bool] = match self.side {
            Side::Mirrored => &[true],
            Side::Both => &[false, true],
            Side::Alternate if self.released % 2 == 1 => &[true],
            _ => &[false],
        };
        flanks.iter().map(|&mirrored| (rules.reflect(self.start, mirrored), mirrored))
    }

    /// Whether any of its foes are flying or still to come.
    pub fn is_live(&self) -> bool {
        self.flying > 0 || self.released < self.count
    }

    pub fn wave<'r>(&self, rules: &'r Rules) -> &'r Wave {
        &rules.plan.waves[self.wave as usize]
    }
}

impl Wave {
    fn roll_start(&self, dice: &mut Dice, rules: &Rules) -> Vec2 {
        let usual = rules.wings(*rules.breed(self.breed).hull.size);
        let mut roll =
            |range: Option<Range<f32>>, usual| range.map_or(usual, |range| dice.roll(range));
        vec2(roll(self.x, usual.x), roll(self.y, usual.y))
    }
}

impl Formation {
    /// Where one of `count` foes is, from the start.
    fn offset(&self, index: u32, count: u32, rules: &Rules) -> Vec2 {
        let onward = rules.onward();
        match self {
            Self::Line { step } => **step * index as f32,
            Self::Vee { step } => {
                **step * rules.flip(index.is_multiple_of(2)) * index.div_ceil(2) as f32
            }
            Self::Grid { abreast, spacing } => {
                let (rank, file) = ((index / abreast) as f32, (index % abreast) as f32);
                let middle = (count.min(*abreast) - 1) as f32 / 2.0;
                (onward.perp() * (file - middle) - onward * rank) * *spacing
            }
            Self::Ring { radius } => {
                (turned(onward, 360.0 * index as f32 / count as f32) - onward) * *radius
            }
            Self::Places { places } => *places[index as usize % places.len()],
        }
    }
}

impl Shmup {
    /// Sends a wave, and returns the sortie's serial number. All that is random about it comes
    /// from `luck`, so nothing that the players do can change it.
    pub(crate) fn send_wave(
        &mut self,
        index: u32,
        side: Option<Side>,
        luck: u32,
        rules: &Rules,
    ) -> u32 {
        let (wave, mut dice) = (&rules.plan.waves[index as usize], Dice::new(luck.into(), "wave"));
        let usual_gap = if wave.formation.is_some() { 0 } else { USUAL_GAP_TICKS };
        let sortie = Sortie {
            serial: self.next_serial(),
            wave: index,
            count: dice.roll_whole(wave.count),
            gap: wave.gap_ticks.map_or(usual_gap, |gap| dice.roll_whole(gap)),
            side: match side.unwrap_or(wave.side) {
                Side::Either if dice.chance(0.5) => Side::Mirrored,
                side => side,
            },
            start: wave.roll_start(&mut dice, rules),
            dice,
            released: 0,
            due: self.now + ticks(wave.warn),
            flying: 0,
            is_perfect: true,
        };
        self.sorties.spawn(sortie);
        self.serial
    }

    pub(crate) fn release_waves(&mut self, rules: &Rules) {
        for index in 0..self.sorties.len() {
            while let Sortie { released, count, due, .. } = self.sorties[index]
                && released < count
                && due <= self.now
            {
                self.sorties[index] = self.release_foe(self.sorties[index].clone(), rules);
            }
        }
        self.sorties.retain(|sortie| sortie.is_live());
    }

    fn release_foe(&mut self, sortie: Sortie, rules: &Rules) -> Sortie {
        let (wave, mut next) = (sortie.wave(rules), sortie.clone());
        let place = |formation: &Formation| formation.offset(sortie.released, sortie.count, rules);
        let offset = wave.formation.as_ref().map_or(Vec2::ZERO, place);
        for (start, mirrored) in sortie.entrances(rules) {
            let offset = offset * rules.flip(mirrored);
            let drive = Drive::Path(Flight::new(sortie.dice.clone(), offset, rules.onward()));
            let foe = Foe::new(wave.breed, start + offset, drive, rules);
            let has_room =
                self.add_foe(Foe { mirrored, sortie: Some(sortie.serial), ..foe }, rules);
            next.flying += u32::from(has_room);
            next.is_perfect &= has_room;
        }
        (next.released, next.due) = (sortie.released + 1, self.now + sortie.gap);
        if self.foes.vacancies() == 0 && sortie.gap == 0 && next.released < next.count {
            (next.released, next.is_perfect) = (next.count, false);
        }
        if wave.scatter {
            next.dice = Dice::new(next.dice.below(u32::MAX).into(), "wave");
            next.start = wave.roll_start(&mut next.dice, rules);
        }
        next
    }

    /// Counts a foe out of its wave, and leaves the reward if it was the last of a perfect one.
    pub(crate) fn strike_from_wave(&mut self, serial: u32, foe: &Foe, rules: &Rules) {
        let Ok(index) = self.sorties.binary_search_by_key(&serial, |sortie| sortie.serial) else {
            return;
        };
        let (sortie, is_killed) = (&mut self.sorties[index], foe.fate == Some(Fate::Killed));
        sortie.flying -= 1;
        // What cannot be hurt is scenery, and counts against nobody.
        if rules.breed(foe.breed).hull.armor < 1.0 {
            self.progress.record.count_foe(is_killed);
        }
        sortie.is_perfect &= is_killed;
        if sortie.is_perfect && sortie.flying == 0 && sortie.released == sortie.count {
            let reward = &sortie.wave(rules).reward;
            self.scatter_pickups(reward, foe.at, rules);
        }
    }
}
