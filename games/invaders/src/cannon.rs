//! The players' cannons: moving, being hit, and being replaced.

use ferrocade_engine::{Buttons, Cues, Id, Mover, Pads, Rect, Vec2, is_within, per_tick, vec2};
use serde::{Deserialize, Serialize};

use crate::rules::PodKind;
use crate::{Invaders, Rules};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Cannon {
    pub mover: Mover,
    /// How far to the right of the usual start this player's cannons appear.
    berth: f32,
    /// Last tick's buttons, which tell a press from a hold.
    pub held: Buttons,
    /// Once it is destroyed, the ticks until it can be replaced.
    pub down: Option<u32>,
    pub fired_at: Option<u32>,
    /// When its latest spell of grace began.
    pub spared_at: Option<u32>,
    /// The pod whose shots it fires, and the ticks that they have left.
    pub gun: Option<(Id<PodKind>, u32)>,
    pub has_barrier: bool,
}

impl Cannon {
    pub fn new(rules: &Rules, berth: f32) -> Self {
        let hitbox = Rect::new(*rules.cannon.start + vec2(berth, 0.0), rules.cannon.size);
        Self {
            mover: Mover { hitbox: hitbox.kept_inside(rules.track()), step: Vec2::ZERO },
            berth,
            held: Buttons::NONE,
            down: None,
            fired_at: None,
            spared_at: None,
            gun: None,
            has_barrier: false,
        }
    }

    pub fn is_up(&self) -> bool {
        self.down.is_none()
    }

    fn is_burning(&self) -> bool {
        self.down.is_some_and(|ticks| ticks > 0)
    }
}

impl Invaders {
    pub(crate) fn is_frozen(&self, rules: &Rules) -> bool {
        rules.cannon.freeze && self.cannons.iter().any(Cannon::is_burning)
    }

    /// The lives that are not in play.
    pub(crate) fn spares(&self) -> u32 {
        let in_play = self.cannons.iter().filter(|cannon| cannon.is_up()).count();
        self.lives.saturating_sub(in_play as u32)
    }

    /// Brings on a spare for each burnt-out cannon. With none to spare, a player sits out until
    /// the other earns one.
    pub(crate) fn replace_cannons(&mut self, rules: &Rules, pads: Pads, cues: &mut Cues) {
        for player in 0..self.cannons.len() {
            let Some(ticks) = &mut self.cannons[player].down else { continue };
            *ticks = ticks.saturating_sub(1);
            if *ticks == 0 && self.spares() > 0 {
                let fresh = Cannon::new(rules, self.cannons[player].berth);
                self.cannons[player] =
                    Cannon { held: pads.held[player], spared_at: Some(self.now), ..fresh };
            }
        }
        if self.lives == 0 && !self.cannons.iter().any(Cannon::is_burning) {
            self.end(rules, cues);
        }
    }

    fn end(&mut self, rules: &Rules, cues: &mut Cues) {
        self.is_over = true;
        cues.emit(rules.flow.on_game_over, *rules.field / 2.0);
    }

    pub(crate) fn steer(&mut self, rules: &Rules, pads: Pads) {
        for (cannon, held) in self.cannons.iter_mut().zip(pads.held).filter(|(c, _)| c.is_up()) {
            let focused = rules.cannon.focus_speed.filter(|_| held.has(Buttons::FOCUS));
            let push = held.direction().x * per_tick(focused.unwrap_or(rules.cannon.speed));
            let hitbox = cannon.mover.hitbox.moved(vec2(push, 0.0)).kept_inside(rules.track());
            cannon.mover.move_to(hitbox);
        }
    }

    /// The cannon nearest to `x`, preferring one that is in play.
    pub(crate) fn nearest_cannon(&self, x: f32) -> Rect {
        let remoteness =
            |cannon: &&Cannon| (!cannon.is_up(), (cannon.mover.hitbox.center().x - x).abs() as u32);
        self.cannons.iter().min_by_key(remoteness).map_or(Rect::default(), |c| c.mover.hitbox)
    }

    pub(crate) fn has_grace(&self, rules: &Rules, cannon: &Cannon) -> bool {
        is_within(self.now, rules.cannon.grace_ticks, cannon.spared_at)
    }

    /// The player whose cannon something harmful would hit.
    pub(crate) fn exposed_cannon(&self, rules: &Rules, threat: Rect) -> Option<usize> {
        self.cannons.iter().position(|cannon| {
            cannon.mover.hitbox.overlaps(threat) && cannon.is_up() && !self.has_grace(rules, cannon)
        })
    }

    pub(crate) fn hit_cannon(
        &mut self,
        rules: &Rules,
        player: usize,
        unharmed: bool,
        cues: &mut Cues,
    ) {
        self.count_hit();
        let cannon = &mut self.cannons[player];
        if unharmed || std::mem::take(&mut cannon.has_barrier) {
            cannon.spared_at = Some(self.now);
            cues.emit(rules.cannon.on_saved, cannon.mover.hitbox.center()).attribute_hit(player);
        } else {
            self.lives -= 1;
            self.destroy_cannon(rules, player, cues);
        }
    }

    /// The swarm has reached the cannons' row.
    pub(crate) fn overrun(&mut self, rules: &Rules, unharmed: bool, cues: &mut Cues) {
        self.count_hit();
        if unharmed {
            return;
        }
        self.lives = self.lives.saturating_sub(rules.swarm.landing_lives.unwrap_or(u32::MAX));
        for player in 0..self.cannons.len() {
            if self.cannons[player].is_up() {
                self.destroy_cannon(rules, player, cues);
            }
        }
        if self.lives == 0 {
            self.end(rules, cues);
        }
    }

    fn count_hit(&mut self) {
        self.hits += 1;
        self.wave.is_perfect = false;
        self.score.break_chain();
    }

    fn destroy_cannon(&mut self, rules: &Rules, player: usize, cues: &mut Cues) {
        let cannon = &mut self.cannons[player];
        (cannon.down, cannon.mover.step) = (Some(rules.cannon.down_ticks), Vec2::ZERO);
        cues.emit(rules.cannon.on_death, cannon.mover.hitbox.center()).attribute_hit(player);
        self.shots.retain(|shot| usize::from(shot.player) != player);
        self.clear_bombs(rules, cues);
    }
}
