//! Guns that run BulletML patterns.

use ferrocade_bulletml::Gun as Emitter;
use ferrocade_engine::{Vec2, ticks};

use super::{Barrel, Trigger};
use crate::compass::handedness;
use crate::foe::find;
use crate::rules::{Gun, Script};
use crate::{Rules, Shmup};

/// Each can have a thousand actions, so this bounds the work of a tick.
const MOST_SCRIPTS: u32 = 256;
/// How fast a foe flies back from where a pattern steered it, in pixels a tick.
const HOMING_SPEED: f32 = 10.0;

impl Shmup {
    /// Says whether there was room for it.
    pub(super) fn start_script(
        &mut self,
        barrel: &mut Barrel,
        script: &Script,
        muzzle: Vec2,
        rules: &Rules,
    ) -> bool {
        if self.scripts == MOST_SCRIPTS {
            return false;
        }
        let patterns = &rules.plan.patterns;
        let is_horizontal = patterns[usize::from(script.file.0)].is_horizontal();
        let quarters = f32::from(rules.facing as u8) - f32::from(u8::from(is_horizontal));
        // A pattern mirrors its own left and right, which in a horizontal one are front and back.
        let about_face = if is_horizontal && barrel.mirrored { 180.0 } else { 0.0 };
        let angle = script.mount.angle * handedness(barrel.mirrored);
        let emitter = Emitter {
            pattern: script.file.0,
            position: muzzle.as_dvec2(),
            rank: rules.difficulty(self.difficulty).rank.into(),
            scale: script.scale.into(),
            mirrored: barrel.mirrored,
            turn: (90.0 * quarters + about_face + angle).into(),
            tag: script.palette,
        };
        barrel.state = Trigger::Running(self.barrage.start(patterns, emitter));
        barrel.firings += 1;
        self.scripts += 1;
        true
    }

    /// If a barrel's pattern steers its foe, moves it as its emitter just moved, or else back.
    pub(super) fn follow_script(&mut self, barrel: &mut Barrel, rules: &Rules) {
        let Some((foe, gun @ Gun::Pattern(Script { steers: true, .. }))) =
            barrel.fitting(&self.foes, rules)
        else {
            return;
        };
        let step = match barrel.state {
            Trigger::Running(emitter) => self.barrage.step(emitter).as_vec2(),
            _ => -barrel.detour.clamp_length_max(HOMING_SPEED),
        };
        // However wild the pattern, the foe stops just outside the field.
        let (muzzle, reach) = (barrel.muzzle(foe, gun, rules), rules.bounds().grown(1.0));
        let step = step.clamp(
            (reach.at - muzzle).min(Vec2::ZERO),
            (reach.at + reach.size - muzzle).max(Vec2::ZERO),
        );
        barrel.detour += step;
        if let Some(foe) = find(&self.foes, barrel.owner).map(|index| &mut self.foes[index]) {
            foe.at += step;
            foe.step += step;
        }
    }

    /// Keeps a running pattern on its muzzle, and goes round again when it ends.
    pub(super) fn tend_script(
        &mut self,
        barrel: &mut Barrel,
        script: &Script,
        muzzle: Vec2,
        is_muted: bool,
    ) {
        let Trigger::Running(emitter) = barrel.state else { return };
        if self.barrage.has_ended(emitter) {
            barrel.reload = ticks(script.rest);
            if barrel.reload > 0 || script.mount.times.is_some_and(|times| barrel.firings >= times)
            {
                return self.silence(barrel);
            }
            barrel.firings += 1;
            self.barrage.restart(emitter);
        }
        self.barrage.place(emitter, muzzle.as_dvec2());
        self.barrage.mute(emitter, is_muted);
    }

    /// Breaks off whatever a barrel is doing.
    pub(super) fn silence(&mut self, barrel: &mut Barrel) {
        if let Trigger::Running(emitter) = barrel.state {
            self.barrage.stop(emitter);
            self.scripts -= 1;
        }
        barrel.state = Trigger::Resting;
    }
}
