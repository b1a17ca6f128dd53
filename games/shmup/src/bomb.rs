//! Bombs, the missiles that can carry them, and blasts.

use ferrocade_engine::{Cues, Rect, Vec2, per_tick, ticks};
use serde::{Deserialize, Serialize};

use crate::bullet::around;
use crate::rules::BlastKind;
use crate::ship::Life;
use crate::{Rules, Shmup};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub hitbox: Rect,
    pub step: Vec2,
    pub born: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Blast {
    pub at: Vec2,
    pub began: u32,
    /// The breed of foe that it came from, if not from a bomb.
    breed: Option<u32>,
}

impl Blast {
    pub fn kind<'r>(&self, rules: &'r Rules) -> &'r BlastKind {
        match self.breed {
            Some(breed) => rules.breed(breed).blast.as_ref(),
            None => rules.bomb.as_ref().map(|bomb| &bomb.blast),
        }
        .expect("a blast only comes from what has one")
    }

    /// How much of its time has gone by a moment, in ticks.
    pub fn spent(&self, rules: &Rules, now: f32) -> f32 {
        (now + 1.0 - self.began as f32) / ticks(self.kind(rules).seconds) as f32
    }

    pub fn radius(&self, rules: &Rules, now: f32) -> f32 {
        let left = (1.0 - 2.0 * self.spent(rules, now)).clamp(0.0, 1.0);
        self.kind(rules).radius * (1.0 - left * left)
    }

    pub fn harms(&self, hitbox: Rect, rules: &Rules, now: u32) -> bool {
        // Its radius on the tick before is the one that the player has seen.
        self.kind(rules).deadly && self.reaches(hitbox, self.radius(rules, now as f32 - 1.0))
    }

    fn reaches(&self, hitbox: Rect, radius: f32) -> bool {
        let nearest = Rect::new(self.at, Vec2::ZERO).kept_inside(hitbox).at;
        nearest.distance_squared(self.at) < radius * radius
    }
}

impl Shmup {
    pub(crate) fn drop_bomb(&mut self, player: usize, rules: &Rules, cues: &mut Cues) {
        let (ship, now) = (&mut self.ships[player], self.now);
        let Some(bomb) = rules.bomb.as_ref().filter(|_| ship.bombs > 0) else { return };
        // One at a time, so that a fumbled second press wastes nothing.
        let is_own = |blast: &Blast| blast.breed.is_none();
        let is_covered = now < ship.safe_until && self.blasts.iter().any(is_own);
        if is_covered || self.missiles.vacancies() == 0 {
            return;
        }
        ship.bombs -= 1;
        ship.life = Life::Flying;
        ship.safe_until = ship.safe_until.max(now + bomb.grace_ticks.max(1));
        let at = ship.center();
        self.score.chain /= 2;
        self.spoil_bonus();
        match &bomb.missile {
            Some(missile) => {
                let step = rules.facing.vector() * per_tick(missile.speed);
                self.missiles.spawn(Missile {
                    hitbox: Rect::around(at, missile.size),
                    step,
                    born: now,
                });
                cues.emit(missile.on_launch, at);
            }
            None => self.set_off(None, at, rules, cues),
        }
    }

    pub(crate) fn set_off(&mut self, breed: Option<u32>, at: Vec2, rules: &Rules, cues: &mut Cues) {
        let blast = Blast { at, began: self.now, breed };
        if self.blasts.spawn(blast) {
            cues.emit(blast.kind(rules).on_blast, at);
        }
    }

    pub(crate) fn resolve_missiles(&mut self, rules: &Rules, cues: &mut Cues) {
        let Some(kind) = rules.bomb.as_ref().and_then(|bomb| bomb.missile.as_ref()) else { return };
        while let Some(missile) = self.missiles.take_first(|&Missile { hitbox, born, .. }| {
            let mut is_shot = || {
                let mut bullets = self.barrage.within(around(hitbox, 0.0));
                self.shots.take_first(|shot| shot.hitbox.overlaps(hitbox)).is_some()
                    || bullets.any(|bullet| !rules.bullets[rules.kind_of(&bullet)].harmless)
            };
            let is_inside = rules.bounds().overlaps(Rect::new(hitbox.center(), Vec2::ZERO));
            !is_inside
                || self.foes.iter().any(|foe| foe.is_target() && foe.hitbox().overlaps(hitbox))
                || (self.now - born >= kind.arm_ticks && is_shot())
        }) {
            self.set_off(None, missile.hitbox.center(), rules, cues);
        }
        for missile in &mut self.missiles {
            missile.hitbox = missile.hitbox.moved(missile.step);
        }
    }

    pub(crate) fn resolve_blasts(&mut self, rules: &Rules) {
        let now = self.now;
        self.blasts.retain(|blast| now - blast.began < ticks(blast.kind(rules).seconds));
        for index in 0..self.blasts.len() {
            let blast = self.blasts[index];
            let (kind, radius) = (blast.kind(rules), blast.radius(rules, now as f32));
            for foe in &mut self.foes {
                if foe.is_target() && blast.reaches(foe.hitbox(), radius) {
                    foe.hurt(kind.damage / ticks(kind.seconds) as f32, true, rules, now);
                }
            }
            self.cancel_bullets(blast.at, radius, rules);
        }
    }
}
