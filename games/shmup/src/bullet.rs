//! Foes' bullets, which live in a BulletML barrage whether or not a pattern fired them.

use ferrocade_bulletml::{DVec2, Rect as Area, Verdict};
use ferrocade_engine::{Cues, Rect, Vec2};

use crate::pickup::Pickup;
use crate::{Rules, Shmup};

/// A bullet that might yet come back is kept until it is this share of the field's size outside.
const STRAYING: f32 = 0.25;
/// How far beyond a ship to look for bullets that have just gone through it, in pixels.
const FASTEST_PASS: f32 = 48.0;
/// Patterns can fire on every tick, but are heard no more often than this.
const TICKS_BETWEEN_REPORTS: u32 = 7;

/// A hitbox and a margin around it, in the barrage's terms.
pub(crate) fn around(hitbox: Rect, margin: f32) -> Area {
    let Rect { at, size } = hitbox.grown(margin);
    Area { min: at.as_dvec2(), max: (at + size).as_dvec2() }
}

/// Whether a bullet went through a ship in a `pass`, its last step as seen from that ship. A step
/// of less than half their joint size cannot, so large, slow things touch only where they are seen.
fn has_leapt(bullet: Rect, pass: Vec2, ship: Rect) -> bool {
    let (offset, reach) = (bullet.center() - ship.center(), (bullet.size + ship.size) / 2.0);
    // The pass misses only if a line along x, y or the pass itself separates it from the ship.
    let (middle, half) = (offset - pass / 2.0, pass.abs() / 2.0);
    pass.abs().cmpgt(reach).any()
        && middle.abs().cmplt(reach + half).all()
        && pass.perp_dot(offset).abs() < reach.dot(pass.perp().abs())
}

impl Shmup {
    pub(crate) fn move_bullets(&mut self, rules: &Rules, cues: &mut Cues) {
        if self.barrage.is_empty() && self.scripts == 0 {
            return;
        }
        let (mut targets, mut count) = ([DVec2::ZERO; 2], 0);
        for ship in self.ships.iter().filter(|ship| ship.is_present()) {
            targets[count] = ship.center().as_dvec2();
            count += 1;
        }
        let report = self.barrage.tick(&rules.plan.patterns, &targets[..count]);
        if report.fired > 0 && self.now - self.progress.heard_at >= TICKS_BETWEEN_REPORTS {
            self.progress.heard_at = self.now;
            cues.emit(rules.on.pattern, rules.bounds().center());
        }
        let field = around(rules.bounds(), rules.margin + rules.plan.bullet_reach);
        self.barrage.cull(field, (STRAYING * rules.field.max_element()).into());
    }

    /// Whether a bullet hits a ship. Those that only come close are grazed, once each.
    pub(crate) fn meet_bullets(
        &mut self,
        ship: Rect,
        step: Vec2,
        rules: &Rules,
        cues: &mut Cues,
    ) -> bool {
        let graze = rules.scoring.graze.as_ref();
        let halo = ship.grown(graze.map_or(0.0, |graze| graze.reach));
        let mut is_hit = false;
        let reach = graze.map_or(0.0, |graze| graze.reach).max(FASTEST_PASS);
        self.barrage.judge_within(around(ship, reach + rules.plan.bullet_reach), |bullet| {
            let (kind, at) = (&rules.bullets[rules.kind_of(&bullet)], bullet.position.as_vec2());
            let hitbox = Rect::around(at, kind.size);
            let pass = (bullet.position - bullet.previous_position()).as_vec2() - step;
            if !kind.harmless && (hitbox.overlaps(ship) || has_leapt(hitbox, pass, ship)) {
                is_hit = true;
                return Verdict::Remove;
            }
            if kind.harmless || !hitbox.overlaps(halo) {
                return Verdict::Keep;
            }
            if let Some(graze) = graze.filter(|_| !bullet.marked) {
                self.score.earn(graze.points, rules);
                let links = rules.scoring.chain.as_ref().map_or(0, |chain| chain.graze);
                self.score.lengthen_chain(links, at, rules, cues);
                self.progress.record.grazes = self.progress.record.grazes.saturating_add(1);
                cues.emit(rules.on.graze, at.lerp(ship.center(), 0.5));
            }
            Verdict::Mark
        });
        is_hit
    }

    /// Removes the bullets in a circle, leaving a pickup for each that could be seen.
    pub(crate) fn cancel_bullets(&mut self, center: Vec2, radius: f32, rules: &Rules) {
        self.barrage.judge_within(Area::around(center.as_dvec2(), radius.into()), |bullet| {
            let at = bullet.position.as_vec2();
            if at.distance_squared(center) > radius * radius {
                return Verdict::Keep;
            }
            let is_seen = rules.bounds().overlaps(Rect::new(at, Vec2::ZERO))
                && !rules.bullets[rules.kind_of(&bullet)].harmless;
            if let Some(kind) = rules.scoring.cancel.filter(|_| is_seen) {
                // A quarter of the pool is kept for what foes drop.
                if self.pickups.vacancies() > rules.most.get_limits().pickups / 4 {
                    self.pickups.spawn(Pickup::new(kind, at, self.now, &mut self.dice, rules));
                } else {
                    self.score.earn(rules.pickups[kind].gift.points, rules);
                }
            }
            Verdict::Remove
        });
    }
}
