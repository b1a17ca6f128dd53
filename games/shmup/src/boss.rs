//! The fight with a boss, from its warning to its last explosion.

use ferrocade_engine::{Cues, Id, SongId, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use crate::foe::{Drive, Fate, Foe, Station, find};
use crate::rules::{Boss, Phase, Scene};
use crate::{Rules, Shmup};

/// How long a boss takes to get back to its station between phases.
const REGROUP_TICKS: u32 = 80;
const TICKS_BETWEEN_THROES: u32 = 7;
const USUAL_DEPTH: f32 = 200.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Fight {
    pub boss: Id<Boss>,
    first_section: u16,
    pub phase: u8,
    pub round: Round,
    /// When the round began.
    pub since: u32,
    /// The serial number of the foe that is the boss, once it has come.
    foe: u32,
    /// Whether the phase's bonus can still be won.
    pub is_clean: bool,
    pub music: Option<SongId>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Round {
    Warning,
    /// On its way to its station.
    Arriving {
        length: u32,
    },
    Fighting,
    Dying,
    Fleeing,
}

impl Fight {
    pub fn section(&self) -> u16 {
        self.first_section + u16::from(self.phase)
    }

    pub fn phase<'r>(&self, rules: &'r Rules) -> &'r Phase {
        &rules.bosses[self.boss].phases[usize::from(self.phase)]
    }

    pub fn foe<'a>(&self, foes: &'a [Foe]) -> Option<&'a Foe> {
        find(foes, self.foe).map(|index| &foes[index])
    }

    fn begin(&mut self, round: Round, now: u32) {
        (self.round, self.since) = (round, now);
    }
}

impl Rules {
    pub(crate) fn get_default_station(&self) -> Vec2 {
        self.gate(USUAL_DEPTH.min(self.field.dot(self.onward()).abs() / 3.0))
    }
}

impl Boss {
    fn station(&self, rules: &Rules) -> Vec2 {
        self.station.map_or(rules.get_default_station(), Vec2::from)
    }

    /// Where it comes from and flees to: far enough out to hide a picture twice its hitbox's size.
    fn lair(&self, rules: &Rules) -> Vec2 {
        let is_flank = rules.onward().cmpeq(Vec2::ZERO);
        let usual = Vec2::select(is_flank, self.station(rules), rules.wings(2.0 * *self.hull.size));
        self.from.map_or(usual, Vec2::from)
    }
}

impl Shmup {
    pub(crate) fn announce_boss(
        &mut self,
        id: Id<Boss>,
        first_section: u16,
        rules: &Rules,
        cues: &mut Cues,
    ) {
        let (boss, since) = (&rules.bosses[id], self.now);
        let (round, music) = (Round::Warning, boss.music);
        self.fight = Some(Fight {
            boss: id,
            first_section,
            phase: 0,
            round,
            since,
            foe: 0,
            is_clean: true,
            music,
        });
        if boss.warning > 0.0 {
            cues.emit(rules.on.warning, rules.bounds().center());
        }
    }

    /// Brings on a boss at once, in any phase.
    pub(crate) fn join_fight(
        &mut self,
        id: Id<Boss>,
        first_section: u16,
        phase: u8,
        rules: &Rules,
    ) {
        let cues = &mut Cues::default();
        self.announce_boss(id, first_section, rules, cues);
        let Some(mut fight) = self.fight else { return };
        for earlier in &rules.bosses[id].phases[..usize::from(phase)] {
            self.set_scene(&mut fight, earlier, rules, cues);
        }
        fight.phase = phase;
        self.bring_on(&mut fight, rules, cues);
        self.progress.view.settle();
        self.fight = Some(fight);
    }

    pub(crate) fn boss_toughness(&self, rules: &Rules) -> f32 {
        if self.ships.len() > 1 { rules.co_op_hp } else { 1.0 }
    }

    pub(crate) fn spoil_bonus(&mut self) {
        if let Some(fight) = &mut self.fight {
            fight.is_clean = false;
        }
    }

    pub(crate) fn advance_fight(&mut self, rules: &Rules, cues: &mut Cues) {
        let Some(mut fight) = self.fight else { return };
        let boss = &rules.bosses[fight.boss];
        if fight.round == Round::Warning && self.now - fight.since >= ticks(boss.warning) {
            self.bring_on(&mut fight, rules, cues);
        }
        let is_over = find(&self.foes, fight.foe).is_some_and(|index| {
            self.play_round(&mut fight, index, rules, cues);
            self.play_exit(&fight, index, rules, cues)
        });
        self.fight = (!is_over).then_some(fight);
    }

    /// Puts the boss on the field, if there is room for it yet.
    fn bring_on(&mut self, fight: &mut Fight, rules: &Rules, cues: &mut Cues) {
        let (boss, index) = (&rules.bosses[fight.boss], self.foes.len());
        let breed = boss.first_breed + u32::from(fight.phase);
        let foe = Foe::new(breed, boss.lair(rules), self.own_path(rules.onward()), rules);
        if self.add_foe(Foe { station: Station::Boss, is_resting: true, ..foe }, rules) {
            fight.foe = self.foes[index].serial;
            self.take_station(fight, index, ticks(boss.entrance), rules, cues);
        }
    }

    fn take_station(
        &mut self,
        fight: &mut Fight,
        index: usize,
        length: u32,
        rules: &Rules,
        cues: &mut Cues,
    ) {
        let toughness = self.boss_toughness(rules);
        let (phase, foe) = (fight.phase(rules), &mut self.foes[index]);
        let to = rules.bosses[fight.boss].station(rules);
        if length == 0 {
            foe.at = to;
        }
        foe.drive = Drive::Glide { from: foe.at, to, age: 0, length };
        foe.hp *= toughness;
        fight.begin(Round::Arriving { length }, self.now);
        self.add_parts(index, &phase.parts, Station::Fitting, rules);
        self.set_scene(fight, phase, rules, cues);
    }

    fn set_scene(&mut self, fight: &mut Fight, phase: &Phase, rules: &Rules, cues: &mut Cues) {
        if let Some(scene) = &phase.scene {
            // Its music lasts only as long as the fight.
            fight.music = scene.music.or(fight.music);
            self.progress.view.change(&Scene { music: None, ..scene.clone() }, self.now);
            cues.emit(scene.effect, rules.bounds().center());
        }
    }

    fn play_round(&mut self, fight: &mut Fight, index: usize, rules: &Rules, cues: &mut Cues) {
        if matches!(fight.round, Round::Arriving { length } if self.now - fight.since >= length) {
            // A game that starts at this phase has had one tick fewer in which to glide.
            if let Drive::Glide { to, .. } = self.foes[index].drive {
                self.foes[index].at = to;
            }
            self.foes[index].drive = self.own_path(rules.onward());
            self.foes[index].is_resting = false;
            fight.begin(Round::Fighting, self.now);
            fight.is_clean = true;
        }
        let (phase, is_beaten) = (fight.phase(rules), self.foes[index].hp <= 0.0);
        let is_late = phase.seconds.is_some_and(|limit| self.now - fight.since + 1 >= ticks(limit));
        if fight.round == Round::Fighting && (is_beaten || is_late) {
            self.end_phase(fight, index, is_beaten || phase.hp.is_none(), rules, cues);
        }
    }

    fn end_phase(
        &mut self,
        fight: &mut Fight,
        index: usize,
        is_won: bool,
        rules: &Rules,
        cues: &mut Cues,
    ) {
        let (boss, phase, at) =
            (&rules.bosses[fight.boss], fight.phase(rules), self.foes[index].at);
        cues.emit(rules.on.phase, at);
        if is_won {
            self.cancel_bullets(at, f32::MAX, rules);
            self.scatter_pickups(&phase.drops, at, rules);
        }
        self.barrage.clear();
        if is_won && fight.is_clean && phase.bonus > 0 {
            self.score.add(phase.bonus);
            cues.emit(rules.on.bonus, rules.bounds().center()).showing(phase.bonus);
        }
        for foe in &mut self.foes {
            if matches!(foe.station, Station::Fitting | Station::Escort) {
                foe.fate.get_or_insert(Fate::Wrecked);
            }
        }
        self.foes[index].is_resting = true;
        if usize::from(fight.phase) + 1 < boss.phases.len() {
            fight.phase += 1;
            self.change_breed(index, boss.first_breed + u32::from(fight.phase), rules);
            return self.take_station(fight, index, REGROUP_TICKS, rules, cues);
        }
        let (round, to) =
            if is_won { (Round::Dying, at) } else { (Round::Fleeing, boss.lair(rules)) };
        fight.begin(round, self.now);
        self.foes[index].drive = Drive::Glide { from: at, to, age: 0, length: ticks(boss.exit) };
        // With no health it harms nobody.
        self.foes.iter_mut().filter(|foe| foe.station.is_boss()).for_each(|foe| foe.hp = 0.0);
    }

    /// Says whether the boss is gone.
    fn play_exit(&mut self, fight: &Fight, index: usize, rules: &Rules, cues: &mut Cues) -> bool {
        let fate = match fight.round {
            Round::Dying => Fate::Killed,
            Round::Fleeing => Fate::Escaped,
            _ => return false,
        };
        let (age, foe) = (self.now - fight.since, &mut self.foes[index]);
        let is_gone = age >= ticks(rules.bosses[fight.boss].exit);
        if is_gone {
            foe.fate = Some(fate);
        } else if fate == Fate::Killed && age % TICKS_BETWEEN_THROES == 0 {
            let spot = vec2(self.dice.between(-0.7, 0.7), self.dice.between(-0.7, 0.7));
            cues.emit(rules.on.throes, foe.at + spot * foe.size);
        }
        is_gone
    }
}
