//! Beams, and the lines that warn of them and of other fast fire.

use ferrocade_engine::{Rect, Vec2, per_tick};

use crate::compass::handedness;
use crate::gun::{Barrel, Trigger};
use crate::rules::{Beam, Gun};
use crate::{Rules, Shmup};

/// A gun that is warning or burning. Its line runs from its muzzle off the field.
pub(crate) struct Ray<'r> {
    pub gun: &'r Gun,
    pub from: Vec2,
    pub way: Vec2,
    /// How far it moved and turned in the last tick.
    pub step: Vec2,
    pub sweep: f32,
    pub width: f32,
    pub is_burning: bool,
    pub ticks_left: u32,
}

impl Beam {
    pub(crate) fn sweep_per_tick(&self, barrel: &Barrel) -> f32 {
        per_tick(self.sweep) * handedness(barrel.mirrored)
    }
}

impl Ray<'_> {
    pub fn burns(&self, hitbox: Rect) -> bool {
        let (offset, across) = (hitbox.center() - self.from, self.way.perp());
        let reach = (self.width + hitbox.size.dot(across.abs())) / 2.0;
        self.is_burning && offset.dot(self.way) > 0.0 && offset.dot(across).abs() < reach
    }

    /// Squares along it, which stand for it among the bodies.
    pub fn squares(&self, field: Rect) -> impl Iterator<Item = Rect> + use<> {
        let Self { from, way, width, .. } = *self;
        let pitch = width.max(field.size.max_element() / 100.0);
        let square =
            move |index: u16| Rect::around(from + way * pitch * f32::from(index), [width; 2]);
        (0..150).map(square).take_while(move |square| square.overlaps(field))
    }
}

impl Shmup {
    pub(crate) fn rays<'r>(&self, rules: &'r Rules) -> impl Iterator<Item = Ray<'r>> {
        let barrels: &[Barrel] = if self.lit > 0 { &self.barrels } else { &[] };
        barrels.iter().filter_map(move |barrel| {
            let (is_burning, ticks_left) = match barrel.state {
                Trigger::Warning { ticks_left } => (false, ticks_left),
                Trigger::Burning { ticks_left } => (true, ticks_left),
                _ => return None,
            };
            let (foe, gun) = barrel.fitting(&self.foes, rules).filter(|(foe, _)| foe.hp > 0.0)?;
            let (width, sweep) = match gun {
                Gun::Beam(beam) if is_burning => (beam.width, beam.sweep_per_tick(barrel)),
                Gun::Beam(beam) => (beam.width, 0.0),
                _ => (0.0, 0.0),
            };
            let (from, way, step) = (barrel.muzzle(foe, gun, rules), barrel.aim, foe.step);
            Some(Ray { gun, from, way, step, sweep, width, is_burning, ticks_left })
        })
    }
}
