//! The cannons' shots, and what they hit.

use ferrocade_engine::{Buttons, Cues, Id, Mover, Pads, Rect, is_within, per_tick, vec2};
use serde::{Deserialize, Serialize};

use crate::rules::{Gun, PodKind};
use crate::wave::Phase;
use crate::{Invaders, Rules};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Shot {
    pub mover: Mover,
    pub player: u8,
    /// The pod whose gun fired it, if not the usual one.
    pub pod: Option<Id<PodKind>>,
}

impl Rules {
    pub(crate) fn gun(&self, pod: Option<Id<PodKind>>) -> &Gun {
        pod.and_then(|pod| self.pods[pod].shot.as_ref()).unwrap_or(&self.shot)
    }
}

impl Invaders {
    pub(crate) fn fire(&mut self, rules: &Rules, pads: Pads, cues: &mut Cues) {
        for (player, held) in (0..self.cannons.len()).zip(pads.held) {
            let pressed = self.cannons[player].held.update(held);
            let cannon = &self.cannons[player];
            if !held.has(Buttons::FIRE) || !cannon.is_up() || self.wave.phase == Phase::Arriving {
                continue;
            }
            let pod = cannon.gun.map(|(pod, _)| pod);
            let gun = rules.gun(pod);
            let has_reloaded =
                gun.repeat_ticks.is_some_and(|ticks| !is_within(self.now, ticks, cannon.fired_at));
            let flying = self.shots.iter().filter(|shot| usize::from(shot.player) == player);
            let room = (gun.most as usize).saturating_sub(flying.count());
            if (pressed.has(Buttons::FIRE) || has_reloaded) && room >= gun.spread.len() {
                let muzzle = vec2(cannon.mover.hitbox.center().x, cannon.mover.hitbox.top());
                let hitbox = Rect::new(muzzle - *gun.size * vec2(0.5, 1.0), gun.size);
                self.shots.extend(gun.spread.iter().map(|&sideways| Shot {
                    mover: Mover { hitbox, step: vec2(per_tick(sideways), -per_tick(gun.speed)) },
                    player: player as u8,
                    pod,
                }));
                self.cannons[player].fired_at = Some(self.now);
                self.wave.shots_fired += 1;
                cues.emit(gun.on_fire, hitbox.center());
            }
        }
    }

    pub(crate) fn advance_shots(&mut self, rules: &Rules, cues: &mut Cues) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| self.advance_shot(rules, shot, cues));
        self.shots = shots;
    }

    /// Says whether the shot flies on.
    fn advance_shot(&mut self, rules: &Rules, shot: &mut Shot, cues: &mut Cues) -> bool {
        let (gun, path) = (rules.gun(shot.pod), shot.mover.sweep());
        if let Some(splat) = &gun.splat
            && let Some(impact) = self.shields.strike(path, shot.mover.step, splat)
        {
            cues.emit(gun.on_shield, impact);
            return false;
        }
        if self.shoot_bomb(rules, path, cues) {
            return gun.pierce;
        }
        if let Some(index) = self.swarm.aliens.iter().position(|a| a.hitbox().overlaps(path)) {
            return self.wound(rules, index, cues) && gun.pierce;
        }
        if self.shoot_saucer(rules, path, cues) {
            return gun.pierce;
        }
        let has_missed = path.top() <= gun.ceiling;
        if has_missed {
            cues.emit(gun.on_miss, vec2(path.center().x, gun.ceiling));
        }
        !has_missed
    }
}
