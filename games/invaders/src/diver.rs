//! Aliens that leave the swarm: they tremble, loop out, swoop at a cannon, and come back from
//! the top.

use ferrocade_engine::{Cues, Mover, Rect, Vec2, is_within, per_tick, vec2};
use serde::{Deserialize, Serialize};

use crate::rules::{Dive, Diving};
use crate::swarm::Alien;
use crate::{Invaders, Rules};

/// The share of its top speed with which a diver leaps up, and away from the cannon.
const LEAP: f32 = 0.6;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Flight {
    pub mover: Mover,
    pub leg: Leg,
    /// When this leg began.
    pub since: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Leg {
    Warning,
    Diving,
    Returning,
}

impl Alien {
    pub fn leg(&self) -> Option<Leg> {
        self.flight.as_ref().map(|flight| flight.leg)
    }
}

impl Flight {
    fn move_to(&mut self, at: Vec2) {
        self.mover.move_to(Rect { at, ..self.mover.hitbox });
    }
}

impl Invaders {
    pub(crate) fn send_diver(&mut self, rules: &Rules, cues: &mut Cues) {
        let Some(diving) = &rules.diving else { return };
        let latest = self.swarm.dived_at.max(self.wave.since);
        if is_within(self.now, self.wave.hastened(diving.every_ticks), Some(latest)) {
            return;
        }
        self.swarm.dived_at = self.now;
        let aliens = &mut self.swarm.aliens;
        let away = aliens.iter().filter(|alien| alien.flight.is_some()).count() as u32;
        if away >= self.wave.plan(rules).divers {
            return;
        }
        let is_ready = |alien: &Alien| {
            alien.flight.is_none()
                && rules.aliens[alien.species].dive.is_some()
                && rules.height_of(alien.place.hitbox) > diving.close_range
        };
        let ready = aliens.iter().filter(|alien| is_ready(alien)).count();
        let chosen = self.dive_dice.below(ready as u32) as usize;
        if let Some(alien) = aliens.iter_mut().filter(|alien| is_ready(alien)).nth(chosen) {
            alien.flight = Some(Flight { mover: alien.place, leg: Leg::Warning, since: self.now });
            cues.emit(diving.on_warning, alien.hitbox().center());
        }
    }

    pub(crate) fn advance_divers(&mut self, rules: &Rules) {
        let Some(diving) = &rules.diving else { return };
        for index in 0..self.swarm.aliens.len() {
            let alien = &self.swarm.aliens[index];
            if let Some(flight) = alien.flight
                && let Some(dive) = &rules.aliens[alien.species].dive
            {
                let home = alien.place.hitbox.at;
                self.swarm.aliens[index].flight = self.fly(rules, diving, dive, flight, home);
            }
        }
    }

    /// A flight one tick on, unless that brings it home.
    fn fly(
        &mut self,
        rules: &Rules,
        diving: &Diving,
        dive: &Dive,
        mut flight: Flight,
        home: Vec2,
    ) -> Option<Flight> {
        let (age, hitbox) = (self.now - flight.since, flight.mover.hitbox);
        let speed = per_tick(dive.speed) * self.wave.pace();
        let target = self.nearest_cannon(hitbox.center().x).center();
        let towards = (target.x - hitbox.center().x).signum();
        match flight.leg {
            Leg::Warning if age < diving.warning_ticks => flight.move_to(home),
            Leg::Warning => {
                flight.mover.step = vec2(-towards, -1.0) * speed * LEAP;
                flight.mover.sweep();
                (flight.leg, flight.since) = (Leg::Diving, self.now);
            }
            Leg::Diving if hitbox.top() < rules.field.y => {
                let is_far = rules.height_of(hitbox) > diving.close_range;
                let swerve = per_tick(per_tick(dive.swerve)) * self.wave.haste;
                let pull = vec2(
                    if is_far { towards * swerve } else { 0.0 },
                    speed * (1.0 + LEAP) / diving.loop_ticks as f32,
                );
                let step = (flight.mover.step + pull).map(|part| part.clamp(-speed, speed));
                let at = hitbox.at + step;
                flight.move_to(at.with_x(at.x.min(rules.field.x - hitbox.size.x).max(0.0)));
                self.shields.erase(flight.mover.hitbox);
                if age % diving.volley_ticks == 0 && age / diving.volley_ticks <= dive.volleys {
                    self.throw_bombs(rules, diving, dive, flight.mover.hitbox, target);
                }
            }
            Leg::Diving => {
                flight.mover.hitbox.at = vec2(home.x, -hitbox.size.y);
                flight.mover.step = Vec2::ZERO;
                (flight.leg, flight.since) = (Leg::Returning, self.now);
            }
            Leg::Returning if hitbox.top() + speed >= home.y => return None,
            Leg::Returning => flight.move_to(vec2(home.x, hitbox.top() + speed)),
        }
        Some(flight)
    }

    /// A diver that touches a cannon hits it, and is hit.
    pub(crate) fn resolve_rams(&mut self, rules: &Rules, unharmed: bool, cues: &mut Cues) {
        if rules.diving.is_none() {
            return;
        }
        for index in (0..self.swarm.aliens.len()).rev() {
            let alien = &self.swarm.aliens[index];
            if alien.leg() == Some(Leg::Diving)
                && let Some(player) = self.exposed_cannon(rules, alien.hitbox())
            {
                self.wound(rules, index, cues);
                self.hit_cannon(rules, player, unharmed, cues);
            }
        }
    }
}
