//! Beams, blasts and warnings, which are drawn as light rather than from pictures.

use ferrocade_engine::{Color, Frame, Lettering, Paint, Rect, Vec2, ticks, vec2};

use super::Picture;
use crate::beam::Ray;
use crate::compass::turned;
use crate::rules::Gun;
use crate::wave::Sortie;

const BEAM: Color = Color::rgb(255, 70, 160);
pub(super) const ALARM: Color = Color::rgb(255, 70, 70);
const RIM: Color = Color::rgba(20, 0, 20, 150);

impl Picture<'_> {
    pub(super) fn rays(&self, frame: &mut Frame) {
        for ray in self.game.rays(self.rules) {
            let from = ray.from - ray.step * self.lag;
            let to = from + turned(ray.way, -ray.sweep * self.lag) * self.rules.field.length();
            let color = match ray.gun {
                Gun::Beam(beam) => beam.color.map_or(BEAM, Color::from),
                _ => BEAM,
            };
            if ray.is_burning {
                self.beam(&ray, [from, to], color, frame);
            } else {
                self.telegraph(&ray, [from, to], color, frame);
            }
        }
    }

    fn beam(&self, ray: &Ray, [from, to]: [Vec2; 2], color: Color, frame: &mut Frame) {
        // It never looks narrower than what harms.
        let flare = (ray.ticks_left as f32 / 8.0).min(1.0);
        let width = ray.width * (1.0 + flare * (0.35 + 0.15 * self.pulse(5))) + 2.0;
        frame.line(from, to, width * 1.9, Paint::add(color.faded(0.22 * flare)));
        frame.line(from, to, width + 4.0, RIM);
        frame.line(from, to, width, color);
        frame.line(from, to, width * 0.5, color.mix(Color::WHITE, 0.9));
        frame.glow(from, width * 1.5 + 16.0, Paint::add(color));
        frame.disc(from, width * 0.6, Color::WHITE);
    }

    fn telegraph(&self, ray: &Ray, [from, to]: [Vec2; 2], color: Color, frame: &mut Frame) {
        let left = ((ray.ticks_left as f32 + self.lag) / ray.gun.warning_ticks(self.rules) as f32)
            .min(1.0);
        let light = color.mix(Color::WHITE, 0.25);
        match ray.gun {
            Gun::Beam(_) => {
                frame.line(from, to, ray.width, color.faded(0.08 + 0.14 * (1.0 - left)));
                frame.line(from, to, 2.0, light.faded(0.9 - 0.4 * left));
            }
            Gun::Aimed(_) | Gun::Fan(_) => {
                frame.line(from, to, 1.5, light.faded(0.55 - 0.35 * left))
            }
            _ => {}
        }
        frame.ring(from, 8.0 + 44.0 * left, 2.5, Paint::add(light.faded(1.1 - left)));
        frame.glow(from, 30.0 - 20.0 * left, Paint::add(light));
    }

    pub(super) fn blasts(&self, frame: &mut Frame) {
        let now = self.game.now as f32 - self.lag;
        for blast in &self.game.blasts {
            let (kind, radius) = (blast.kind(self.rules), blast.radius(self.rules, now));
            let strength = (4.0 * (1.0 - blast.spent(self.rules, now))).clamp(0.25, 1.0);
            // A blast that can kill is solid, and one that is only a help stays out of the way.
            let (core, light) = if kind.deadly { (0.4, 1.0) } else { (0.12, 0.75) };
            frame.bubble(blast.at, radius, core, Paint::add(kind.color.faded(light * strength)));
            if kind.deadly {
                frame.glow(blast.at, radius, Paint::add(Color::WHITE.faded(0.8 * strength)));
            }
            frame.ring(blast.at, radius, 3.0, Color::WHITE.faded(strength));
        }
    }

    /// How far a missile's blast would reach, if that can harm a ship.
    pub(super) fn danger_zone(&self, at: Vec2, is_armed: bool, frame: &mut Frame) {
        if let Some(bomb) = self.rules.bomb.as_ref().filter(|bomb| bomb.blast.deadly) {
            let strength = if is_armed { 0.35 + 0.25 * self.pulse(30) } else { 0.15 };
            frame.ring(at, bomb.blast.radius, 2.0, bomb.blast.color.faded(strength));
        }
    }

    pub(super) fn wave_warnings(&self, frame: &mut Frame) {
        let (unit, rules) = (self.unit(), self.rules);
        let is_warning = |wave: &&Sortie| wave.released == 0 && ticks(wave.wave(rules).warn) > 0;
        for sortie in self.game.sorties.iter().filter(is_warning) {
            for (start, _) in sortie.entrances(rules) {
                let at = Rect::around(start, [64.0 * unit; 2]).kept_inside(frame.field()).center();
                let beat = self.pulse(24);
                frame.ring(at, (22.0 + 6.0 * beat) * unit, 2.0, ALARM.faded(1.0 - 0.7 * beat));
                frame.disc(at, 17.0 * unit, ALARM);
                frame.text(
                    at - vec2(0.0, 10.0 * unit),
                    Lettering::new((28.0 * unit) as u32).centered(),
                    "!",
                );
            }
        }
    }
}
