//! Power-ups and prizes, which fall until they are caught or lost.

use ferrocade_engine::{Cues, Id, Mover, Rect, Vec2, per_tick, vec2};
use serde::{Deserialize, Serialize};

use crate::rules::PodKind;
use crate::score::shown;
use crate::{Invaders, Rules};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Pod {
    pub kind: Id<PodKind>,
    pub mover: Mover,
}

impl Invaders {
    pub(crate) fn drop_pod(&mut self, rules: &Rules, kind: Option<Id<PodKind>>, at: Vec2) {
        let Some(kind) = kind else { return };
        let hitbox = Rect::around(at, rules.pods[kind].size).kept_inside(rules.track());
        let step = vec2(0.0, per_tick(rules.pods[kind].speed));
        self.pods.spawn(Pod { kind, mover: Mover { hitbox, step } });
    }

    pub(crate) fn advance_pods(&mut self, rules: &Rules, cues: &mut Cues) {
        self.pods.retain(|pod| pod.mover.sweep().top() < rules.ground.y);
        for player in 0..self.cannons.len() {
            let cannon = &self.cannons[player];
            let touches =
                |pod: &Pod| cannon.is_up() && pod.mover.hitbox.overlaps(cannon.mover.hitbox);
            if let Some(pod) = self.pods.take_first(touches) {
                self.catch(rules, player, pod, cues);
            }
        }
    }

    fn catch(&mut self, rules: &Rules, player: usize, pod: Pod, cues: &mut Cues) {
        let (kind, cannon) = (&rules.pods[pod.kind], &mut self.cannons[player]);
        if kind.shot.is_some() {
            cannon.gun = Some((pod.kind, kind.shot_ticks));
        }
        cannon.has_barrier |= kind.barrier;
        if kind.repair {
            self.shields.rebuild(rules);
        }
        let points = u64::from(kind.points) * u64::from(self.score.multiplier(rules));
        self.score.sustain_chain(rules);
        self.add_points(rules, points, cues);
        cues.emit(kind.on_catch, pod.mover.hitbox.center()).showing(shown(points));
    }

    pub(crate) fn run_down_guns(&mut self) {
        for cannon in &mut self.cannons {
            cannon.gun = cannon.gun.and_then(|(pod, ticks)| Some((pod, ticks.checked_sub(1)?)));
        }
    }
}
