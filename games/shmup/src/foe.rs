//! Foes: how they arrive, move, change and are hurt.

use ferrocade_engine::{Cues, Dice, Rect, TICKS_PER_SECOND, Vec2, per_tick, ticks};
use serde::{Deserialize, Serialize};

use crate::compass::{handedness, turned};
use crate::easing::{fraction, glide};
use crate::flight::{Flight, Sky};
use crate::rules::Part;
use crate::{Rules, Shmup};

/// The speed of a flying foe that has no path, in pixels a tick.
const CRUISE: f32 = 2.0;
/// A foe that spends this long off the field without coming closer is given up for gone.
const PATIENCE: u32 = 10 * TICKS_PER_SECOND;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Foe {
    pub at: Vec2,
    pub size: Vec2,
    pub step: Vec2,
    pub hp: f32,
    pub fate: Option<Fate>,
    pub is_on_field: bool,
    /// It cannot be hurt and holds its fire, as a boss does between phases.
    pub is_resting: bool,
    pub mirrored: bool,
    pub station: Station,
    /// How many of its parts must go before it can be hurt.
    pub shields: u16,
    pub serial: u32,
    /// The serial number of its wave.
    pub sortie: Option<u32>,
    pub breed: u32,
    /// When it became that breed.
    pub since: u32,
    /// Ticks on the field since then.
    pub seen: u32,
    /// Ticks off the field without coming closer.
    pub strayed: u32,
    pub hit_at: Option<u32>,
    pub drive: Drive,
}

/// How a foe leaves play.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fate {
    Killed,
    /// Destroyed, but with no credit to the players.
    Wrecked,
    Escaped,
}

/// What a foe is to the boss.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Station {
    Common,
    Boss,
    /// One of its parts, for the whole fight.
    Limb,
    /// One of its parts, for this phase.
    Fitting,
    /// Launched by it.
    Escort,
}

/// What moves a foe.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Drive {
    Path(Flight),
    Part { owner: u32, place: Vec2, orbit: f32, shields: bool, behind: bool },
    Glide { from: Vec2, to: Vec2, age: u32, length: u32 },
}

impl Station {
    /// Whether it is the boss or part of it.
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Boss | Self::Limb | Self::Fitting)
    }
}

impl Foe {
    /// One that has yet to be [added](Shmup::add_foe) to the game.
    pub fn new(breed: u32, at: Vec2, mut drive: Drive, rules: &Rules) -> Self {
        let kind = rules.breed(breed);
        if let (Drive::Path(flight), true) = (&mut drive, kind.path.is_empty() && !kind.ground) {
            flight.speed = CRUISE;
        }
        Self {
            at,
            size: *kind.hull.size,
            step: Vec2::ZERO,
            hp: kind.hp,
            fate: None,
            is_on_field: Rect::around(at, kind.hull.size).overlaps(rules.bounds()),
            is_resting: false,
            mirrored: false,
            station: Station::Common,
            shields: 0,
            serial: 0,
            sortie: None,
            breed,
            since: 0,
            seen: 0,
            strayed: 0,
            hit_at: None,
            drive,
        }
    }

    #[inline]
    pub fn hitbox(&self) -> Rect {
        Rect::around(self.at, self.size)
    }

    /// Whether shots stop at it.
    #[inline]
    pub fn is_target(&self) -> bool {
        self.is_on_field && self.fate.is_none()
    }

    pub fn can_be_hurt(&self, rules: &Rules) -> bool {
        !self.is_resting && self.shields == 0 && rules.breed(self.breed).hull.armor < 1.0
    }

    pub fn harms(&self, ship: Rect, rules: &Rules) -> bool {
        let kind = rules.breed(self.breed);
        Rect::around(self.at, kind.hull.core.map_or(self.size, Vec2::from)).overlaps(ship)
            && !kind.ground
            && self.fate.is_none()
            && self.hp > 0.0
    }

    /// Returns the damage that was done.
    pub fn hurt(&mut self, damage: f32, is_credited: bool, rules: &Rules, now: u32) -> f32 {
        if damage == 0.0 || self.hp <= 0.0 || !self.can_be_hurt(rules) {
            return 0.0;
        }
        let damage = damage.min(self.hp);
        (self.hp, self.hit_at) = (self.hp - damage, Some(now));
        if self.hp <= 0.0 && self.station != Station::Boss {
            self.fate = Some(if is_credited { Fate::Killed } else { Fate::Wrecked });
        }
        damage
    }

    /// Notes whether it is on the field, and whether it has left for good. `ground` is how the
    /// scenery is carrying it.
    fn take_bearings(&mut self, ground: Vec2, rules: &Rules) {
        let hitbox = self.hitbox();
        self.is_on_field = hitbox.overlaps(rules.bounds());
        if self.is_on_field {
            (self.seen, self.strayed) = (self.seen + 1, 0);
            return;
        }
        let Drive::Path(flight) = &self.drive else { return };
        let reach = (*rules.field + self.size) / 2.0 + rules.margin;
        let from_middle = self.at - *rules.field / 2.0;
        let outward = Vec2::select(from_middle.abs().cmpge(reach), from_middle, Vec2::ZERO);
        let is_leaving = flight
            .final_velocity(&rules.breed(self.breed).path)
            .is_some_and(|velocity| ((velocity + ground) * outward).max_element() > 0.0);
        let gap = |at: Vec2| (at - at.clamp(Vec2::ZERO, *rules.field)).length_squared();
        self.strayed += u32::from(gap(self.at) >= gap(self.at - self.step));
        if (is_leaving || self.strayed > PATIENCE) && self.station != Station::Boss {
            self.fate = Some(Fate::Escaped);
        }
    }
}

/// The index of the foe with a serial number.
#[inline]
pub(crate) fn find(foes: &[Foe], serial: u32) -> Option<usize> {
    foes.binary_search_by_key(&serial, |foe| foe.serial).ok()
}

impl Shmup {
    /// Puts a foe in play with its guns and parts, and says whether there was room.
    pub(crate) fn add_foe(&mut self, foe: Foe, rules: &Rules) -> bool {
        let (index, breed) = (self.foes.len(), foe.breed);
        let foe = Foe { serial: self.next_serial(), since: self.now, ..foe };
        let has_room = self.foes.spawn(foe);
        if has_room {
            self.arm(index, rules);
            let station = self.foes[index].station;
            let station = if station == Station::Boss { Station::Limb } else { station };
            self.add_parts(index, &rules.breed(breed).hull.parts, station, rules);
        }
        has_room
    }

    pub(crate) fn add_parts(
        &mut self,
        index: usize,
        parts: &[Part],
        station: Station,
        rules: &Rules,
    ) {
        let Foe { at, serial: owner, mirrored, is_resting, .. } = self.foes[index];
        for part in parts {
            for mirrored in [mirrored, !mirrored].into_iter().take(1 + usize::from(part.pair)) {
                let Part { shields, behind, .. } = *part;
                let place = *part.place * rules.flip(mirrored);
                let orbit = per_tick(part.orbit) * handedness(mirrored);
                let drive = Drive::Part { owner, place, orbit, shields, behind };
                let foe = Foe::new(part.foe.index().into(), at + place, drive, rules);
                if !self.add_foe(Foe { mirrored, is_resting, station, ..foe }, rules) {
                    return;
                }
                self.foes[index].shields += u16::from(shields);
            }
        }
    }

    /// Makes a foe another breed, with that breed's health and guns.
    pub(crate) fn change_breed(&mut self, index: usize, breed: u32, rules: &Rules) {
        let (foe, kind) = (&mut self.foes[index], rules.breed(breed));
        (foe.breed, foe.since, foe.seen) = (breed, self.now, 0);
        (foe.hp, foe.size) = (kind.hp, *kind.hull.size);
        if let Drive::Path(flight) = &mut foe.drive {
            flight.restart();
        }
        self.arm(index, rules);
    }

    /// A path for a foe that belongs to no wave.
    pub(crate) fn own_path(&mut self, course: Vec2) -> Drive {
        let dice = Dice::new(self.dice.below(u32::MAX).into(), "path");
        Drive::Path(Flight::new(dice, Vec2::ZERO, course))
    }

    pub(crate) fn move_foes(&mut self, rules: &Rules, cues: &mut Cues) {
        let scroll = self.progress.ground_step(rules);
        for index in 0..self.foes.len() {
            let kind = rules.breed(self.foes[index].breed);
            let is_carried = kind.ground && self.foes[index].station != Station::Boss;
            let ground = if is_carried { scroll } else { Vec2::ZERO };
            // An owner is older than its parts, so it has already moved.
            let (older, rest) = self.foes.split_at_mut(index);
            let foe = &mut rest[0];
            foe.step = match &mut foe.drive {
                Drive::Path(flight) => {
                    let sky = Sky { rules, ships: &self.ships, mirrored: foe.mirrored };
                    flight.carry(ground);
                    flight.advance(&kind.path, foe.at + ground, sky) + ground
                }
                Drive::Part { owner, place, orbit, .. } => {
                    let Some(owner) = find(older, *owner).map(|owner| &older[owner]) else {
                        continue;
                    };
                    (*place, foe.is_resting) = (turned(*place, *orbit), owner.is_resting);
                    owner.at + *place - foe.at
                }
                Drive::Glide { from, to, age, length } => {
                    *age += 1;
                    from.lerp(*to, glide(fraction(*age, *length))) - foe.at
                }
            };
            foe.at += foe.step;
            foe.take_bearings(ground, rules);
            if let Some(change) =
                kind.becomes.as_ref().filter(|change| foe.seen >= ticks(change.after))
            {
                cues.emit(change.on_change, foe.at);
                self.change_breed(index, change.foe.index().into(), rules);
                self.add_parts(
                    index,
                    &rules.foes[change.foe].hull.parts,
                    self.foes[index].station,
                    rules,
                );
            }
        }
        self.keep_escapers_whose_parts_show();
        self.clear_wrecks(rules, cues);
    }

    /// A train has not gone while its last car is still in sight.
    fn keep_escapers_whose_parts_show(&mut self) {
        for index in 0..self.foes.len() {
            if let Foe { drive: Drive::Part { owner, .. }, is_on_field: true, .. } =
                self.foes[index]
                && let Some(owner) = find(&self.foes, owner)
            {
                self.foes[owner].fate = None;
            }
        }
    }
}
