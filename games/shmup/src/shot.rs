//! The ships' shots.

use std::mem;

use ferrocade_engine::{Buttons, Cues, Id, Rect, TICKS_PER_SECOND, Vec2, is_within, per_tick};
use serde::{Deserialize, Serialize};

use crate::compass::{steered, turned};
use crate::foe::Foe;
use crate::rules::{Muzzle, ShotKind};
use crate::{Rules, Shmup};

/// After this a homing shot flies straight, so that none circles for ever.
const HOMING_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Shot {
    pub kind: Id<ShotKind>,
    pub player: u8,
    pub born: u32,
    pub hitbox: Rect,
    pub step: Vec2,
}

impl Muzzle {
    /// Where it is from the ship's centre; or with a `sign` of -1, where its twin is.
    pub(crate) fn offset(&self, sign: f32, rules: &Rules) -> Vec2 {
        let ahead = rules.facing.vector();
        ahead * self.ahead + ahead.perp() * self.side * sign
    }
}

impl Shmup {
    pub(crate) fn fire(&mut self, player: usize, rules: &Rules, cues: &mut Cues) {
        let (ship, weapon, now) = (&mut self.ships[player], &rules.weapon, self.now);
        let reload = weapon.reload_ticks.saturating_sub(ship.extras.reload_ticks);
        let reload = reload.max(weapon.least_reload_ticks.min(weapon.reload_ticks));
        if is_within(now, reload, ship.fired_at) {
            return;
        }
        let level = &weapon.levels[weapon.level(ship.power)];
        let sidearms = weapon.sidearms.iter().filter(|_| ship.extras.sidearms);
        let muzzles = level.muzzles(ship.held.has(Buttons::FOCUS)).iter().chain(sidearms);
        for muzzle in muzzles.filter(|muzzle| ship.volleys % (muzzle.skip + 1) == 0) {
            let kind = &rules.shots[muzzle.shot];
            for &sign in muzzle.signs() {
                self.shots.spawn(Shot {
                    kind: muzzle.shot,
                    player: player as u8,
                    born: now,
                    hitbox: Rect::around(ship.center() + muzzle.offset(sign, rules), kind.size),
                    step: turned(rules.facing.vector(), muzzle.angle * sign) * per_tick(kind.speed),
                });
            }
        }
        (ship.fired_at, ship.volleys) = (Some(now), ship.volleys + 1);
        cues.emit(weapon.on_fire, ship.center());
    }

    pub(crate) fn resolve_shots(&mut self, rules: &Rules, cues: &mut Cues) {
        if self.shots.is_empty() || self.foes.is_empty() {
            return;
        }
        let mut radar = mem::take(&mut self.radar);
        radar.sweep(&self.foes, self.shots.len(), rules.bounds());
        self.shots.retain(|shot| {
            let Some(index) = radar.first_hit(&self.foes, shot.hitbox) else { return true };
            let (foe, kind) = (&mut self.foes[index], &rules.shots[shot.kind]);
            let hull = &rules.breed(foe.breed).hull;
            let damage = foe.hurt(kind.damage * (1.0 - hull.armor), true, rules, self.now);
            if foe.station.is_boss() {
                self.score.add_fraction(damage * rules.scoring.boss_damage);
            }
            self.score.keep_chain();

            let usual = if hull.armor > 0.0 { rules.on.deflect } else { rules.on.hit };
            let effect = if damage > 0.0 { hull.on_hit.or(usual) } else { rules.on.deflect };
            let landing = Rect::new(shot.hitbox.center(), Vec2::ZERO).kept_inside(foe.hitbox());
            cues.emit(effect, landing.at);
            kind.pierces && damage > 0.0
        });
        self.radar = radar;
    }

    pub(crate) fn move_shots(&mut self, rules: &Rules) {
        let bounds = rules.bounds().grown(rules.margin);
        // Each ship's shots share one quarry, so that homing costs no more as foes multiply.
        let mut quarries = [None; 2];
        self.shots.retain(|shot| {
            let (homing, player) = (rules.shots[shot.kind].homing, usize::from(shot.player));
            if homing > 0.0 && self.now - shot.born < HOMING_TICKS {
                let find = || nearest_target(&self.foes, self.ships[player].center(), rules);
                if let Some(quarry) = *quarries[player].get_or_insert_with(find) {
                    let (way, speed) = shot.step.normalize_and_length();
                    shot.step =
                        steered(way, quarry - shot.hitbox.center(), per_tick(homing)) * speed;
                }
            }
            shot.hitbox = shot.hitbox.moved(shot.step);
            shot.hitbox.overlaps(bounds)
        });
    }
}

fn nearest_target(foes: &[Foe], to: Vec2, rules: &Rules) -> Option<Vec2> {
    let targets = foes.iter().filter(|foe| foe.is_target() && foe.can_be_hurt(rules));
    targets
        .map(|foe| foe.at)
        .min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
}
