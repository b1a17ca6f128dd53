//! The aliens' bombs.

use ferrocade_engine::{Cues, Dice, Id, Mover, Pool, Rect, Vec2, is_within, per_tick, vec2};
use serde::{Deserialize, Serialize};

use crate::rules::{BombKind, Dive, Diving, Source};
use crate::swarm::Alien;
use crate::{Invaders, Rules};

/// The limit for all kinds together.
const MOST_BOMBS: u32 = 256;
const MOST_SCARS: u32 = 64;
/// A diver throws at most this far sideways for each pixel down.
const STEEPEST_THROW: f32 = 0.6;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Bombs {
    pub falling: Pool<Bomb>,
    /// Where bombs have chipped the ground in this wave.
    pub scars: Pool<f32>,
    /// The kind whose turn it is.
    turn: u16,
    dropped_at: u32,
    /// Decides which column drops one.
    dice: Dice,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Bomb {
    pub kind: Id<BombKind>,
    pub mover: Mover,
    /// Its direction, as a step of one pixel down.
    heading: Vec2,
    pub dropped_at: u32,
}

impl Bombs {
    pub fn new(seed: u64) -> Self {
        Self {
            falling: Pool::new(MOST_BOMBS),
            scars: Pool::new(MOST_SCARS),
            turn: 0,
            dropped_at: 0,
            dice: Dice::new(seed, "bombs"),
        }
    }

    fn has_room(&self, rules: &Rules, kind: Id<BombKind>) -> bool {
        let falling = self.falling.iter().filter(|bomb| bomb.kind == kind).count();
        (falling as u32) < rules.bombs[kind].most
    }
}

/// The hitbox of the lowest alien in each column, of those that are standing in the swarm.
fn front_line(aliens: &[Alien]) -> impl Iterator<Item = Rect> + Clone {
    aliens
        .iter()
        .filter(|alien| alien.flight.is_none())
        .scan(0u64, |seen, alien| {
            let is_lowest = *seen & 1 << alien.column == 0;
            *seen |= 1 << alien.column;
            Some(is_lowest.then_some(alien.place.hitbox))
        })
        .flatten()
}

impl Invaders {
    /// Once the swarm has reloaded, each tick offers the next kind of bomb its turn.
    pub(crate) fn drop_bomb(&mut self, rules: &Rules) {
        let reloads = &rules.bombing.reload;
        let reload = reloads.iter().rfind(|reload| self.score.points >= reload.score.into());
        let latest = Some(self.bombs.dropped_at.max(self.wave.since));
        if rules.bombs.is_empty()
            || reload
                .is_none_or(|reload| is_within(self.now, self.wave.hastened(reload.ticks), latest))
        {
            return;
        }
        let kind = Id::from_index(self.bombs.turn);
        self.bombs.turn = (self.bombs.turn + 1) % rules.bombs.len() as u16;
        if self.bombs.has_room(rules, kind)
            && let Some(bomber) = self.choose_bomber(rules.bombs[kind].from)
        {
            // An alien that is too low to fire still uses up the swarm's turn.
            self.bombs.dropped_at = self.now;
            self.release(rules, kind, bomber, 0.0);
        }
    }

    fn choose_bomber(&mut self, source: Source) -> Option<Rect> {
        let cannon = self.cannons[self.bombs.dice.below(self.cannons.len() as u32) as usize];
        let aim = self.nearest_cannon(cannon.mover.hitbox.center().x).center().x;
        let front = front_line(&self.swarm.aliens);
        let miss = |alien: &Rect| (alien.center().x - aim).abs();
        let nearest = front.clone().min_by(|a, b| miss(a).total_cmp(&miss(b)))?;
        match source {
            Source::CannonColumn => Some(nearest),
            Source::OtherColumn => {
                let mut others = front.filter(|&alien| alien != nearest);
                let chosen = self.bombs.dice.below(others.clone().count() as u32);
                others.nth(chosen as usize)
            }
            Source::Diver => None,
        }
    }

    pub(crate) fn throw_bombs(
        &mut self,
        rules: &Rules,
        diving: &Diving,
        dive: &Dive,
        diver: Rect,
        target: Vec2,
    ) {
        let Some(kind) = dive.bomb else { return };
        let line = target - diver.center();
        let slope = (line.x / line.y.max(1.0)).clamp(-STEEPEST_THROW, STEEPEST_THROW);
        for place in 0..dive.fan {
            if self.bombs.has_room(rules, kind) {
                let from_middle = place as f32 - (dive.fan - 1) as f32 / 2.0;
                self.release(rules, kind, diver, slope + from_middle * diving.fan_spread);
            }
        }
    }

    fn release(&mut self, rules: &Rules, kind: Id<BombKind>, alien: Rect, slope: f32) {
        let size = rules.bombing.size;
        if alien.top() >= 0.0 && rules.height_of(alien) >= rules.bombing.least_range {
            let hitbox =
                Rect::new([(alien.center().x - size.x / 2.0).floor(), alien.bottom()], size);
            self.bombs.falling.spawn(Bomb {
                kind,
                mover: Mover { hitbox, step: Vec2::ZERO },
                heading: vec2(slope, 1.0),
                dropped_at: self.now,
            });
        }
    }

    pub(crate) fn advance_bombs(&mut self, rules: &Rules, unharmed: bool, cues: &mut Cues) {
        let bombing = &rules.bombing;
        let alive = self.swarm.aliens.len() as u32;
        let hurry = bombing.hurry.as_ref().filter(|hurry| alive <= hurry.aliens);
        let speed = hurry.map_or(bombing.speed, |hurry| hurry.speed);
        let stride = per_tick(speed * bombing.step_ticks as f32) * self.wave.pace();
        let mut falling = std::mem::replace(&mut self.bombs.falling, Pool::new(0));
        let mut struck = [false; 2];
        falling.retain(|bomb| {
            let age = self.now - bomb.dropped_at;
            let stride =
                if age > 0 && age.is_multiple_of(bombing.step_ticks) { stride } else { 0.0 };
            bomb.mover.step = bomb.heading * stride * rules.bombs[bomb.kind].pace;
            let path = bomb.mover.sweep();
            if let Some(impact) = self.shields.strike(path, bomb.mover.step, &bombing.splat) {
                cues.emit(bombing.on_shield, impact);
            } else if let Some(player) = self.exposed_cannon(rules, path) {
                struck[player] = true;
            } else if path.bottom() > rules.ground.y {
                self.bombs.scars.spawn(path.center().x);
                cues.emit(
                    bombing.on_ground,
                    vec2(path.center().x, rules.ground.y - path.size.y / 2.0),
                );
            } else {
                return true;
            }
            false
        });
        self.bombs.falling = falling;
        for player in (0..2).filter(|&player| struck[player]) {
            self.hit_cannon(rules, player, unharmed, cues);
        }
    }

    /// Cancels a bomb on a shot's path, and says whether there was one.
    pub(crate) fn shoot_bomb(&mut self, rules: &Rules, path: Rect, cues: &mut Cues) -> bool {
        let meets =
            |bomb: &Bomb| bomb.mover.hitbox.overlaps(path) && !rules.bombs[bomb.kind].unstoppable;
        let Some(bomb) = self.bombs.falling.take_first(meets) else { return false };
        cues.emit(rules.bombing.on_cancel, bomb.mover.hitbox.center());
        true
    }

    pub(crate) fn clear_bombs(&mut self, rules: &Rules, cues: &mut Cues) {
        for bomb in &self.bombs.falling {
            cues.emit(rules.bombing.on_cancel, bomb.mover.hitbox.center());
        }
        self.bombs.falling.clear();
        self.bombs.dropped_at = self.now;
    }
}
