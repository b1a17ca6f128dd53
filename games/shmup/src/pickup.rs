//! Things to collect.

use ferrocade_engine::{Cues, Dice, Id, Rect, Vec2, per_tick, ticks};
use serde::{Deserialize, Serialize};

use crate::compass::turned;
use crate::rules::{Gift, Motion, PickupKind};
use crate::ship::Ship;
use crate::{Rules, Shmup};

/// How fast a magnet draws pickups in, in pixels a tick.
const PULL: f32 = 15.0;
/// The share of the way to its proper velocity that a pickup goes in a tick.
const SETTLING: f32 = 0.06;
const SNAPPING: f32 = 0.3;
/// Nothing draws a pickup in until it has been seen for this long.
const SHOW_TICKS: u32 = 12;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Pickup {
    pub kind: Id<PickupKind>,
    pub born: u32,
    pub hitbox: Rect,
    pub step: Vec2,
    /// The player whose ship it is flying to.
    drawn_to: Option<u8>,
}

impl Pickup {
    pub fn new(id: Id<PickupKind>, at: Vec2, now: u32, dice: &mut Dice, rules: &Rules) -> Self {
        let kind = &rules.pickups[id];
        let step = if kind.moves == Motion::Bounce {
            turned(Vec2::ONE.normalize(), 90.0 * dice.below(4) as f32) * kind.speed
        } else if kind.toss > 0.0 {
            turned(Vec2::X, dice.between(0.0, 360.0)) * kind.toss * dice.between(0.3, 1.0)
        } else {
            rules.onward() * kind.speed
        };
        let hitbox = Rect::around(at, kind.size).kept_inside(rules.bounds());
        Self { kind: id, born: now, hitbox, step: step.map(per_tick), drawn_to: None }
    }

    fn advance(&mut self, ships: &[Ship], now: u32, rules: &Rules) {
        let (kind, field, at) = (&rules.pickups[self.kind], rules.bounds(), self.hitbox.center());
        self.drawn_to = self.drawn_to.filter(|&player| ships[usize::from(player)].is_present());
        if self.drawn_to.is_none() && now - self.born >= SHOW_TICKS {
            self.drawn_to = magnet(ships, at, kind, rules);
        }
        if let Some(player) = self.drawn_to {
            let speed = PULL.max(per_tick(kind.speed));
            let wanted = (ships[usize::from(player)].center() - at).clamp_length_max(speed);
            self.step = self.step.lerp(wanted, SNAPPING);
        } else if kind.moves == Motion::Bounce {
            let ahead = self.hitbox.moved(self.step);
            let is_out = ahead.kept_inside(field).at.cmpne(ahead.at);
            self.step = Vec2::select(is_out, -self.step, self.step);
        } else {
            let fall = rules.onward() * per_tick(kind.speed);
            self.step += (fall - self.step) * SETTLING;
            // It may leave only by the far edge, however it was tossed.
            let flanks = rules.onward().abs().cmpeq(Vec2::ZERO);
            self.hitbox.at =
                Vec2::select(flanks, self.hitbox.kept_inside(field).at, self.hitbox.at);
        }
        self.hitbox = self.hitbox.moved(self.step);
    }

    fn is_lost(&self, now: u32, rules: &Rules) -> bool {
        let has_expired =
            rules.pickups[self.kind].seconds.is_some_and(|life| now - self.born >= ticks(life));
        let has_fallen = !self.hitbox.overlaps(rules.bounds().grown(rules.margin))
            && (self.hitbox.center() - rules.bounds().center()).dot(rules.onward()) > 0.0;
        has_expired || has_fallen
    }
}

/// The nearest player who draws in a pickup at this place.
fn magnet(ships: &[Ship], at: Vec2, kind: &PickupKind, rules: &Rules) -> Option<u8> {
    let distance = |ship: &Ship| ship.center().distance_squared(at);
    let draws = |ship: &Ship| {
        let depth = (ship.center() - rules.gate(0.0)).dot(rules.onward());
        kind.moves == Motion::Home
            || depth < rules.ship.magnet_line
            || distance(ship) < rules.ship.magnet * rules.ship.magnet
    };
    let magnets = (0..).zip(ships).filter(|(_, ship)| ship.is_present() && draws(ship));
    magnets.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|(player, _)| player)
}

impl Ship {
    fn receive(&mut self, gift: &Gift, rules: &Rules, cues: &mut Cues) {
        let (weapon, before) = (&rules.weapon, self.power);
        self.power = (self.power + gift.power).min(weapon.full_power());
        if self.power > before && weapon.level(self.power) > weapon.level(before) {
            cues.emit(rules.on.power_up, self.center());
        }
        let most_bombs = rules.bomb.as_ref().map_or(0, |bomb| bomb.most.max(bomb.stock));
        self.bombs = (self.bombs + gift.bombs).min(most_bombs);
        self.gain_lives(gift.lives);
        let extras = &mut self.extras;
        extras.sidearms |= gift.sidearms;
        extras.reload_ticks = extras.reload_ticks.saturating_add(gift.reload_ticks);
        extras.haste = (extras.haste + gift.haste).min(rules.ship.most_haste);
    }
}

impl Shmup {
    pub(crate) fn scatter_pickups(&mut self, kinds: &[Id<PickupKind>], at: Vec2, rules: &Rules) {
        for &kind in kinds.iter().take(self.pickups.vacancies() as usize) {
            self.pickups.spawn(Pickup::new(kind, at, self.now, &mut self.dice, rules));
        }
    }

    pub(crate) fn collect_pickups(&mut self, rules: &Rules, cues: &mut Cues) {
        self.pickups.retain(|pickup| {
            let touches =
                |ship: &&mut Ship| ship.hitbox.overlaps(pickup.hitbox) && ship.is_present();
            let Some(ship) = self.ships.iter_mut().find(touches) else { return true };
            let gift = rules.pickups[pickup.kind].gift(self.now - pickup.born);
            ship.receive(gift, rules, cues);
            let points = self.score.earn(gift.points, rules);
            cues.emit(gift.on_collect.or(rules.on.collect), pickup.hitbox.center()).showing(points);
            false
        });
    }

    pub(crate) fn move_pickups(&mut self, rules: &Rules) {
        self.pickups.retain(|pickup| {
            pickup.advance(&self.ships, self.now, rules);
            !pickup.is_lost(self.now, rules)
        });
    }

    /// Sends every pickup to a ship, as when a stage is won.
    pub(crate) fn gather_pickups(&mut self) {
        let player = self.ships.iter().position(Ship::is_present).map(|player| player as u8);
        self.pickups.iter_mut().for_each(|pickup| pickup.drawn_to = pickup.drawn_to.or(player));
    }
}
