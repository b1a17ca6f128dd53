//! One volley: of bullets in a fan or a ring, or of foes.

use ferrocade_engine::{Cues, Vec2, per_tick};

use super::{Barrel, Emplacement};
use crate::compass::{fanned, turned};
use crate::foe::{Foe, Station};
use crate::rules::{Gun, Launch, Volley};
use crate::{Rules, Shmup};

impl Shmup {
    pub(super) fn fire_volley(
        &mut self,
        barrel: &mut Barrel,
        gun: &Gun,
        place: Emplacement,
        rules: &Rules,
        cues: &mut Cues,
    ) {
        let aim = turned(barrel.aim, gun.rhythm().map_or(0.0, |rhythm| barrel.spun(rhythm)));
        let density = rules.difficulty(self.difficulty).density;
        let count = gun.volley().map_or(0, |volley| thickened(volley.count, density));
        match gun {
            Gun::Aimed(fan) | Gun::Fan(fan) => {
                let width = fan.apart * (count - 1) as f32;
                let ways = (0..count).map(|index| {
                    let from = place.muzzle + aim.perp() * fanned(index, count, width);
                    (from, turned(aim, fanned(index, count, fan.spread)))
                });
                self.fire_bullets(&fan.volley, barrel.volleys, ways, rules);
            }
            Gun::Ring(ring) => {
                let ways = (0..count)
                    .map(|index| (place.muzzle, turned(aim, 360.0 * index as f32 / count as f32)));
                self.fire_bullets(&ring.volley, barrel.volleys, ways, rules);
            }
            Gun::Launch(launch) => self.launch_foes(launch, aim, barrel.mirrored, place, rules),
            Gun::Beam(_) | Gun::Pattern(_) => {}
        }
        barrel.volleys += 1;
        let usual = gun.volley().and(rules.on.fire);
        cues.emit(gun.mount().on_fire.or(usual), place.muzzle);
    }

    /// `ways` are where each direction starts, and where it points.
    fn fire_bullets(
        &mut self,
        volley: &Volley,
        number: u32,
        ways: impl Iterator<Item = (Vec2, Vec2)>,
        rules: &Rules,
    ) {
        let Volley { speed, layers, jitter, .. } = *volley;
        let kind = volley.bullet[number as usize % volley.bullet.len()];
        let haste = rules.difficulty(self.difficulty).speed;
        for (from, way) in ways {
            let way = turned(way, self.dice.between(-jitter, jitter));
            for layer in 0..layers {
                let speed = match layers {
                    1 => self.dice.roll(speed),
                    _ => speed.low + (speed.high - speed.low) * layer as f32 / (layers - 1) as f32,
                };
                let velocity = way * per_tick(speed * haste);
                if !self.barrage.fire(from.as_dvec2(), velocity.as_dvec2(), kind.index()) {
                    return;
                }
            }
        }
    }

    fn launch_foes(
        &mut self,
        launch: &Launch,
        aim: Vec2,
        mirrored: bool,
        place: Emplacement,
        rules: &Rules,
    ) {
        let station =
            if place.station == Station::Common { Station::Common } else { Station::Escort };
        for index in 0..launch.count.min(self.foes.vacancies()) {
            let drive = self.own_path(turned(aim, fanned(index, launch.count, launch.spread)));
            let foe = Foe::new(launch.foe.index().into(), place.muzzle, drive, rules);
            self.add_foe(Foe { mirrored, station, ..foe }, rules);
        }
    }
}

/// A count scaled in twos, so that what was odd stays odd. One or two bullets stay as they are.
fn thickened(count: u32, density: f32) -> u32 {
    let pairs = libm::roundf(count as f32 * (density - 1.0) / 2.0) as i32;
    if count < 3 { count } else { count.saturating_add_signed(2 * pairs).max(2 - count % 2) }
}
