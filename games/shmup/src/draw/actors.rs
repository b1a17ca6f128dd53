//! Foes, ships, shots and pickups.

use ferrocade_engine::{
    Color, ColorValue, Frame, Look, Paint, Pose, Rect, Vec2, is_within, per_tick, ticks,
};

use super::{Picture, angle_from, spot};
use crate::boss::Round;
use crate::foe::{Drive, Foe};
use crate::rules::{Facing, Muzzle, restyled};
use crate::ship::{FOCUS_TICKS, Life, Ship, aim};

const FLASH_TICKS: u32 = 8;
const SHADOW: Color = Color::rgba(0, 0, 0, 80);
/// The second player's tint, where the mode gives none.
const PARTNER: Color = Color::rgb(255, 190, 120);
/// A pickup blinks for this long before it expires.
const EXPIRING_TICKS: u32 = 60;

impl Picture<'_> {
    pub(super) fn foes(&self, frame: &mut Frame) {
        let near = frame.field().grown(600.0);
        let layer = |is_ground: bool, is_behind: bool| {
            self.game.foes.iter().filter(move |foe| {
                self.rules.breed(foe.breed).ground == is_ground
                    && matches!(foe.drive, Drive::Part { behind: true, .. }) == is_behind
                    && foe.hitbox().overlaps(near)
            })
        };
        layer(true, true).chain(layer(true, false)).for_each(|foe| self.foe(foe, frame));
        let flying = || layer(false, true).chain(layer(false, false));
        if let Some(offset) = self.game.progress.stage(self.rules).shadow {
            let mut cast = |(look, hitbox, pose): (Look, Rect, Pose)| {
                let look = Look { additive: false, ..look };
                frame.thing(
                    &look,
                    hitbox.moved(*offset),
                    Pose { rough: true, ..pose.tinted(SHADOW) },
                );
            };
            flying().for_each(|foe| cast(self.foe_figure(foe)));
            self.present_ships().for_each(|(player, ship)| cast(self.ship_figure(player, ship)));
        }
        flying().for_each(|foe| self.foe(foe, frame));
    }

    fn foe_figure(&self, foe: &Foe) -> (Look, Rect, Pose) {
        let (kind, onward) = (self.rules.breed(foe.breed), self.rules.onward());
        let (figure, ground) = (&kind.hull.figure, self.game.progress.ground_step(self.rules));
        let own_step = if kind.ground { foe.step - ground } else { foe.step };
        let way = match (kind.hull.faces, &foe.drive) {
            (Facing::Ship, _) => aim(&self.game.ships, foe.at, self.rules),
            (Facing::Motion, _) if own_step.length_squared() > 0.01 => own_step,
            (Facing::Motion, Drive::Path(flight)) => flight.course,
            _ => onward,
        };
        let nose = figure.nose.map_or(onward, |nose| nose.vector());
        let mut pose = self.pose(figure, None, way, self.game.now - foe.since);
        // Only a picture that points up or down still points that way in a mirror.
        pose.mirror = foe.mirrored && nose.x == 0.0;
        pose.angle += angle_from(nose, way);
        (figure.look, foe.hitbox().moved(-foe.step * self.lag), pose)
    }

    fn foe(&self, foe: &Foe, frame: &mut Frame) {
        let (look, hitbox, pose) = self.foe_figure(foe);
        frame.thing(&look, hitbox, pose);
        if is_within(self.game.now, FLASH_TICKS, foe.hit_at) {
            // What is under fire for long would otherwise be a white blur.
            let is_tough = self.rules.breed(foe.breed).hp > 20.0;
            let light = Color::WHITE.faded(if is_tough { 0.3 } else { 1.0 });
            frame.thing(
                &look,
                hitbox,
                Pose { additive: true, rough: is_tough, ..pose.tinted(light) },
            );
        }
        if foe.station.is_boss() && self.game.fight.is_some_and(|fight| fight.round == Round::Dying)
        {
            let heat = Color::rgb(255, 150, 70).faded(0.4 + 0.5 * self.pulse(24));
            frame.thing(&look, hitbox, Pose { additive: true, rough: true, ..pose.tinted(heat) });
        }
        if foe.shields > 0 && foe.hp > 0.0 {
            let light = Color::rgb(130, 220, 255).faded(0.25 + 0.2 * self.pulse(50));
            frame.ring(hitbox.center(), foe.size.length() * 0.6, 3.0, Paint::add(light));
        }
    }

    pub(super) fn shots(&self, frame: &mut Frame) {
        let now = self.game.now;
        for shot in &self.game.shots {
            let figure = &self.rules.shots[shot.kind].figure;
            let pose = self.pose(figure, figure.nose, shot.step, now - shot.born);
            frame.thing(&figure.look, frame.blended(shot.hitbox, shot.step), pose);
        }
        let Some(kind) = self.rules.bomb.as_ref().and_then(|bomb| bomb.missile.as_ref()) else {
            return;
        };
        for missile in &self.game.missiles {
            let (figure, age) = (&kind.figure, now - missile.born);
            let hitbox = frame.blended(missile.hitbox, missile.step);
            frame.thing(&figure.look, hitbox, self.pose(figure, figure.nose, missile.step, age));
            self.danger_zone(hitbox.center(), age >= kind.arm_ticks, frame);
        }
    }

    pub(super) fn pickups(&self, frame: &mut Frame) {
        for pickup in &self.game.pickups {
            let (kind, age) = (&self.rules.pickups[pickup.kind], self.game.now - pickup.born);
            let is_expiring = kind.seconds.is_some_and(|life| age + EXPIRING_TICKS > ticks(life));
            let strength = if is_expiring { 0.3 + 0.7 * self.pulse(20) } else { 1.0 };
            let pose = Pose::at(age).tinted(Color::WHITE.faded(strength));
            frame.thing(&kind.gift(age).look, frame.blended(pickup.hitbox, pickup.step), pose);
        }
    }

    fn present_ships(&self) -> impl Iterator<Item = (usize, &Ship)> {
        self.game.ships.iter().enumerate().filter(|(_, ship)| ship.is_present())
    }

    pub(super) fn ship_look(&self, player: usize) -> Look {
        let kind = &self.rules.ship;
        let usual = Look { color: ColorValue(PARTNER), ..Look::default() };
        restyled(kind.figure.look, (player > 0).then(|| kind.partner.unwrap_or(usual)))
    }

    fn ship_figure(&self, player: usize, ship: &Ship) -> (Look, Rect, Pose) {
        let (kind, ahead) = (&self.rules.ship, self.rules.facing.vector());
        let mut pose = self.pose(&kind.figure, kind.figure.nose, ahead, self.game.now);
        let sideways = ship.step.dot(ahead.perp()) / per_tick(kind.speed).max(1.0);
        pose.angle += (kind.bank * sideways.clamp(-1.0, 1.0)).to_radians();
        (self.ship_look(player), ship.hitbox.moved(-ship.step * self.lag), pose)
    }

    pub(super) fn ships(&self, frame: &mut Frame) {
        for (player, ship) in self.present_ships() {
            let (look, hitbox, pose) = self.ship_figure(player, ship);
            self.pods(ship, hitbox.center(), frame);
            frame.thing(&look, hitbox, pose);
            let radius = 44.0 * self.unit() + hitbox.size.max_element() / 2.0;
            if let Life::Struck { at } = ship.life {
                let closing = radius * (3.0 - self.age(at) / 4.0).max(0.5);
                frame.ring(hitbox.center(), closing, 5.0, Color::rgb(255, 90, 70));
            } else if let Some(left @ 2..) = ship.safe_until.checked_sub(self.game.now) {
                // The bubble shrinks away as the safety runs out.
                let radius = radius * (left as f32 / 45.0).min(1.0);
                let light = Color::rgb(150, 230, 255).faded(0.5 + 0.3 * self.pulse(30));
                frame.glow(hitbox.center(), radius * 1.2, Paint::add(light.faded(0.35)));
                frame.ring(hitbox.center(), radius, 2.0, Paint::add(light));
            }
        }
    }

    /// Each pod slides from its place in the spread to its place in focus.
    fn pods(&self, ship: &Ship, center: Vec2, frame: &mut Frame) {
        let (weapon, rules) = (&self.rules.weapon, self.rules);
        let level = &weapon.levels[weapon.level(ship.power)];
        let sidearms: &[Muzzle] = if ship.extras.sidearms { &weapon.sidearms } else { &[] };
        let places = |is_focused| {
            let pods = level.muzzles(is_focused).iter().chain(sidearms).filter(|muzzle| muzzle.pod);
            pods.flat_map(|pod| pod.signs().iter().map(|&sign| pod.offset(sign, rules)))
        };
        let (focus, is_focused) =
            (ship.focus as f32 / FOCUS_TICKS as f32, 2 * ship.focus > FOCUS_TICKS);
        let mut others = places(!is_focused);
        for place in places(is_focused) {
            let other = others.next().unwrap_or(place);
            let place = place.lerp(other, focus.min(1.0 - focus));
            let pose =
                self.pose(&weapon.pod, weapon.pod.nose, rules.facing.vector(), self.game.now);
            frame.thing(&weapon.pod.look, spot(center + place), pose);
        }
    }

    /// A focused ship's hitbox, over even the bullets.
    pub(super) fn hitboxes(&self, frame: &mut Frame) {
        let shown = |ship: &Ship| ship.focus > 0 && self.rules.ship.focus_speed.is_some();
        for (_, ship) in self.present_ships().filter(|(_, ship)| shown(ship)) {
            let hitbox = frame.blended(ship.hitbox, ship.step);
            let strength = ship.focus as f32 / FOCUS_TICKS as f32;
            if let Some(graze) = &self.rules.scoring.graze {
                let radius = graze.reach + hitbox.size.max_element() / 2.0;
                frame.ring(
                    hitbox.center(),
                    radius * (2.0 - strength),
                    1.5,
                    Color::WHITE.faded(0.3 * strength),
                );
            }
            for (margin, color) in
                [(4.5, Color::BLACK), (3.0, Color::rgb(60, 255, 190)), (1.0, Color::WHITE)]
            {
                frame.fill_rounded_rect(hitbox.grown(margin), margin + 3.0, color.faded(strength));
            }
        }
    }
}
