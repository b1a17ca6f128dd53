//! Foes' guns at work: resting, warning and firing.

mod script;
mod volley;

use ferrocade_bulletml::EmitterId;
use ferrocade_engine::{Cues, Rect, Vec2, ticks};
use serde::{Deserialize, Serialize};

use crate::compass::{handedness, turned};
use crate::foe::{Foe, Station, find};
use crate::rules::{Gun, Rhythm};
use crate::ship::{aim, nearest_ship};
use crate::{Rules, Shmup};

/// Each is drawn right across the field, so this bounds the work of a frame.
const MOST_LIT: u32 = 256;

/// One gun on one foe. The two of a `pair` are a barrel each.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Barrel {
    owner: u32,
    /// When its owner became the breed that has this gun.
    since: u32,
    index: u8,
    pub mirrored: bool,
    pub state: Trigger,
    /// Ticks until it may start to fire again.
    reload: u32,
    firings: u32,
    volleys: u32,
    /// Where it last pointed.
    pub aim: Vec2,
    /// How far its pattern has steered its foe.
    detour: Vec2,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Trigger {
    Resting,
    Warning { ticks_left: u32 },
    Bursting { volleys_left: u32, gap_left: u32 },
    Burning { ticks_left: u32 },
    Running(EmitterId),
}

/// What a gun needs to know of the foe that it is on.
#[derive(Clone, Copy)]
struct Emplacement {
    muzzle: Vec2,
    station: Station,
}

impl Barrel {
    /// Its foe and its gun, unless that foe has gone or changed.
    pub fn fitting<'a, 'r>(&self, foes: &'a [Foe], rules: &'r Rules) -> Option<(&'a Foe, &'r Gun)> {
        let foe = find(foes, self.owner).map(|index| &foes[index])?;
        let gun = rules.breed(foe.breed).guns.get(usize::from(self.index))?;
        (foe.since == self.since).then_some((foe, gun))
    }

    fn is_lit(&self) -> bool {
        matches!(self.state, Trigger::Warning { .. } | Trigger::Burning { .. })
    }

    /// How far its gun's `spin` has turned it.
    fn spun(&self, rhythm: &Rhythm) -> f32 {
        (f64::from(rhythm.spin) * f64::from(self.volleys) % 360.0) as f32
            * handedness(self.mirrored)
    }

    pub fn muzzle(&self, foe: &Foe, gun: &Gun, rules: &Rules) -> Vec2 {
        foe.at + *gun.mount().from * rules.flip(self.mirrored)
    }
}

impl Gun {
    pub(crate) fn warning_ticks(&self, rules: &Rules) -> u32 {
        let default = self.get_default_warning(rules.warn_above);
        ticks(self.rhythm().and_then(|rhythm| rhythm.warn).unwrap_or(default))
    }
}

impl Shmup {
    /// A barrel for each of a foe's guns that this difficulty has.
    fn barrels_for<'g>(
        &self,
        foe: &Foe,
        guns: &'g [Gun],
    ) -> impl Iterator<Item = (Barrel, &'g Gun)> + use<'g> {
        let (&Foe { serial: owner, since, mirrored, .. }, difficulty) = (foe, self.difficulty);
        let guns = (0..).zip(guns).filter(move |(_, gun)| gun.mount().only.admits(difficulty));
        guns.flat_map(move |(index, gun)| {
            let sides = [mirrored, !mirrored].into_iter().take(1 + usize::from(gun.mount().pair));
            let (state, (reload, firings, volleys, aim, detour)) =
                (Trigger::Resting, Default::default());
            sides.map(move |mirrored| {
                (
                    Barrel {
                        owner,
                        since,
                        index,
                        mirrored,
                        state,
                        reload,
                        firings,
                        volleys,
                        aim,
                        detour,
                    },
                    gun,
                )
            })
        })
    }

    pub(crate) fn arm(&mut self, index: usize, rules: &Rules) {
        let foe = &self.foes[index];
        for (barrel, gun) in self.barrels_for(foe, &rules.breed(foe.breed).guns) {
            let reload = ticks(self.dice.roll(gun.mount().delay));
            if !self.barrels.spawn(Barrel { reload, ..barrel }) {
                break;
            }
        }
    }

    pub(crate) fn fire_death_guns(&mut self, foe: &Foe, rules: &Rules, cues: &mut Cues) {
        for (mut barrel, gun) in self.barrels_for(foe, &rules.breed(foe.breed).death_guns) {
            let place =
                Emplacement { muzzle: barrel.muzzle(foe, gun, rules), station: foe.station };
            let chance = gun.rhythm().map_or(1.0, |rhythm| rhythm.chance);
            if self.dice.chance(chance) && !self.is_point_blank(gun, place, rules) {
                self.take_aim(&mut barrel, gun, place, rules);
                self.fire_volley(&mut barrel, gun, place, rules, cues);
            }
        }
    }

    pub(crate) fn work_guns(&mut self, rules: &Rules, cues: &mut Cues) {
        // Barrels are copied out and back, because firing may launch foes that add more.
        let (count, mut kept) = (self.barrels.len(), 0);
        for index in 0..count {
            let mut barrel = self.barrels[index];
            self.lit -= u32::from(barrel.is_lit());
            self.follow_script(&mut barrel, rules);
            let Some((foe, gun)) = barrel.fitting(&self.foes, rules) else {
                self.silence(&mut barrel);
                continue;
            };
            let place =
                Emplacement { muzzle: barrel.muzzle(foe, gun, rules), station: foe.station };
            let is_in_view = rules.bounds().overlaps(Rect::new(place.muzzle, Vec2::ZERO));
            if is_in_view && !foe.is_resting {
                self.work_gun(&mut barrel, gun, place, rules, cues);
            } else {
                self.silence(&mut barrel);
            }
            self.lit += u32::from(barrel.is_lit());
            self.barrels[kept] = barrel;
            kept += 1;
        }
        if kept < count {
            let mut places = 0..;
            self.barrels.retain(|_| places.next().is_some_and(|at| !(kept..count).contains(&at)));
        }
    }

    fn work_gun(
        &mut self,
        barrel: &mut Barrel,
        gun: &Gun,
        place: Emplacement,
        rules: &Rules,
        cues: &mut Cues,
    ) {
        barrel.reload = barrel.reload.saturating_sub(1);
        let is_due = barrel.state == Trigger::Resting
            && barrel.reload == 0
            && gun.mount().times.is_none_or(|times| barrel.firings < times);
        if let Gun::Pattern(script) = gun {
            let is_muted = self.is_point_blank(gun, place, rules);
            let is_home = barrel.detour == Vec2::ZERO;
            if is_due && is_home && self.start_script(barrel, script, place.muzzle, rules) {
                cues.emit(script.mount.on_fire, place.muzzle);
            }
            return self.tend_script(barrel, script, place.muzzle, is_muted);
        }
        if let Some(rhythm) = gun.rhythm().filter(|_| is_due) {
            self.pull_trigger(barrel, gun, rhythm, place, rules, cues);
        }
        if let Trigger::Warning { ticks_left } = barrel.state {
            barrel.state = match ticks_left.checked_sub(1) {
                Some(ticks_left) => Trigger::Warning { ticks_left },
                None => self.open_fire(gun, place, rules, cues),
            };
        }
        barrel.state = match (barrel.state, gun) {
            (Trigger::Bursting { volleys_left, gap_left: 0 }, _) => {
                if gun.warning_ticks(rules) == 0 {
                    self.take_aim(barrel, gun, place, rules);
                }
                if !self.is_point_blank(gun, place, rules) {
                    self.fire_volley(barrel, gun, place, rules, cues);
                }
                let gap_left = gun.burst().map_or(0, |burst| burst.gap_ticks - 1);
                match volleys_left - 1 {
                    0 => Trigger::Resting,
                    volleys_left => Trigger::Bursting { volleys_left, gap_left },
                }
            }
            (Trigger::Bursting { volleys_left, gap_left }, _) => {
                Trigger::Bursting { volleys_left, gap_left: gap_left - 1 }
            }
            (Trigger::Burning { ticks_left: 0 }, _) => {
                barrel.volleys += 1;
                Trigger::Resting
            }
            (Trigger::Burning { ticks_left }, Gun::Beam(beam)) => {
                barrel.aim = turned(barrel.aim, beam.sweep_per_tick(barrel));
                Trigger::Burning { ticks_left: ticks_left - 1 }
            }
            (state, _) => state,
        };
    }

    fn pull_trigger(
        &mut self,
        barrel: &mut Barrel,
        gun: &Gun,
        rhythm: &Rhythm,
        place: Emplacement,
        rules: &Rules,
        cues: &mut Cues,
    ) {
        barrel.reload =
            ticks(self.dice.roll(rhythm.every) / rules.difficulty(self.difficulty).rate);
        barrel.firings += 1;
        let ticks_left = gun.warning_ticks(rules);
        let has_room = self.lit < MOST_LIT || (ticks_left == 0 && !matches!(gun, Gun::Beam(_)));
        if self.dice.chance(rhythm.chance) && has_room && !self.is_point_blank(gun, place, rules) {
            self.take_aim(barrel, gun, place, rules);
            barrel.state = Trigger::Warning { ticks_left };
            if ticks_left > 0 {
                cues.emit(rules.on.charge, place.muzzle);
            }
        }
    }

    fn open_fire(
        &mut self,
        gun: &Gun,
        place: Emplacement,
        rules: &Rules,
        cues: &mut Cues,
    ) -> Trigger {
        if let Gun::Beam(beam) = gun {
            cues.emit(beam.mount.on_fire.or(rules.on.beam), place.muzzle);
            return Trigger::Burning { ticks_left: ticks(beam.seconds) };
        }
        let volleys_left = gun.burst().map_or(1, |burst| self.dice.roll_whole(burst.burst));
        Trigger::Bursting { volleys_left, gap_left: 0 }
    }

    fn take_aim(&self, barrel: &mut Barrel, gun: &Gun, place: Emplacement, rules: &Rules) {
        let way =
            if gun.is_aimed() { aim(&self.ships, place.muzzle, rules) } else { rules.onward() };
        barrel.aim = turned(way, gun.mount().angle * handedness(barrel.mirrored));
        if let Gun::Beam(beam) = gun {
            barrel.aim = turned(barrel.aim, barrel.spun(&beam.rhythm));
        }
    }

    fn is_point_blank(
        &self,
        gun: &Gun,
        Emplacement { muzzle, station }: Emplacement,
        rules: &Rules,
    ) -> bool {
        !station.is_boss()
            && !matches!(gun, Gun::Launch(_))
            && nearest_ship(&self.ships, muzzle)
                .is_some_and(|ship| ship.distance(muzzle) < rules.point_blank)
    }
}
