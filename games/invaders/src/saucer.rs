//! The saucer, whose worth only seems random: it follows the count of shots.

use ferrocade_engine::{Cues, Mover, Rect, Vec2, per_tick, vec2};
use serde::{Deserialize, Serialize};

use crate::{Invaders, Rules};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Saucers {
    pub flying: Option<Mover>,
    sent_at: u32,
    downed: u32,
    /// The latest to be shot.
    pub wreck: Option<Wreck>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Wreck {
    pub at: Vec2,
    pub points: u64,
    pub since: u32,
}

impl Invaders {
    pub(crate) fn send_saucer(&mut self, rules: &Rules) {
        let Some(saucer) = &rules.saucer else { return };
        if self.phase_age().is_multiple_of(saucer.every_ticks)
            && self.swarm.aliens.len() as u32 >= saucer.least_aliens
            && self.saucers.flying.is_none()
        {
            let is_from_right = self.wave.shots_fired.is_multiple_of(2);
            let (x, heading) =
                if is_from_right { (rules.field.x, -1.0) } else { (-saucer.size.x, 1.0) };
            let step = vec2(heading * per_tick(saucer.speed), 0.0);
            self.saucers.flying =
                Some(Mover { hitbox: Rect::new([x, saucer.y], saucer.size), step });
            self.saucers.sent_at = self.now;
        }
    }

    pub(crate) fn advance_saucer(&mut self, rules: &Rules, cues: &mut Cues) {
        let (Some(saucer), Some(mover)) = (&rules.saucer, &mut self.saucers.flying) else { return };
        let hitbox = mover.sweep();
        if hitbox.right() < 0.0 || hitbox.left() > rules.field.x {
            self.saucers.flying = None;
        } else if (self.now - self.saucers.sent_at).is_multiple_of(saucer.fly_ticks) {
            cues.emit(saucer.on_fly, hitbox.center());
        }
    }

    /// Downs the saucer if it is on a shot's path, and says whether it was.
    pub(crate) fn shoot_saucer(&mut self, rules: &Rules, path: Rect, cues: &mut Cues) -> bool {
        let hit = self.saucers.flying.take_if(|mover| mover.hitbox.overlaps(path));
        let (Some(saucer), Some(mover)) = (&rules.saucer, hit) else { return false };
        let at = mover.hitbox.center();
        let worth = saucer.points[self.wave.shots_fired as usize % saucer.points.len()];
        let points = self.score_kill(rules, worth.into(), cues);
        self.saucers.wreck = Some(Wreck { at, points, since: self.now });
        let turn = (self.saucers.downed as usize).checked_rem(saucer.drops.len());
        self.drop_pod(rules, turn.map(|turn| saucer.drops[turn]), at);
        self.saucers.downed += 1;
        cues.emit(saucer.on_death, at);
        true
    }
}
