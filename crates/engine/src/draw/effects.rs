//! Explosions, sparks and shake: state that is kept beside a game, outside its checksum.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::burst::Burst;
use super::scatter;
use crate::{
    Color, ColorValue, Cue, Frame, Id, Named, Paint, SoundId, SpriteId, TICKS_PER_SECOND, Table,
    Vec2, vec2,
};

/// Beyond this many at once, new bursts replace the oldest.
const MAX_BURSTS: usize = 192;
const SHAKE_DECAY: f32 = 0.87;
const FLASH_TICKS: f32 = 14.0;
/// No mode can flash the whole field more than twice a second.
const TICKS_BETWEEN_FLASHES: u32 = TICKS_PER_SECOND / 2;

/// The name of an entry in a mode's `[effects]`.
pub type EffectId = Id<Effect>;

/// Something to see and hear that makes no difference to play. Combine any of the parts.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Effect {
    /// The sound.
    pub sound: Option<SoundId>,
    /// The colour of everything in it. White by default.
    pub color: ColorValue,
    /// How long it lasts; 30 by default.
    #[schemars(range(min = 1, max = 600))]
    pub ticks: u32,
    /// The radius of a fireball.
    #[schemars(range(min = 0, max = 400))]
    pub blast: f32,
    /// The radius that a shock wave spreads to.
    #[schemars(range(min = 0, max = 2000))]
    pub ring: f32,
    /// How many bright streaks fly out.
    #[schemars(range(max = 200))]
    pub sparks: u32,
    /// How many square fragments fly out.
    #[schemars(range(max = 200))]
    pub debris: u32,
    /// How many soft clouds drift out, as for dust or smoke.
    #[schemars(range(max = 50))]
    pub puffs: u32,
    /// How far sparks, debris and puffs go; 60 by default.
    #[schemars(range(min = 0, max = 2000))]
    pub reach: f32,
    /// How big they are; 3 by default.
    #[schemars(range(min = 1, max = 40))]
    pub grain: f32,
    /// How far they have fallen by the end. A negative number makes them rise.
    pub fall: f32,
    /// A picture whose frames play once.
    pub sprite: Option<SpriteId>,
    /// Words that float up. `{}` stands for the points won, where there are any.
    #[schemars(length(max = 60))]
    pub text: String,
    /// The words' size; 22 by default.
    #[schemars(range(min = 4, max = 200))]
    pub text_size: u32,
    /// How many pixels the field shakes.
    #[schemars(range(min = 0, max = 60))]
    pub shake: f32,
    /// How brightly the whole field flashes.
    #[schemars(range(min = 0, max = 1))]
    pub flash: f32,
}

impl Default for Effect {
    fn default() -> Self {
        Self {
            sound: None,
            color: ColorValue::default(),
            ticks: 30,
            blast: 0.0,
            ring: 0.0,
            sparks: 0,
            debris: 0,
            puffs: 0,
            reach: 60.0,
            grain: 3.0,
            fall: 0.0,
            sprite: None,
            text: String::new(),
            text_size: 22,
            shake: 0.0,
            flash: 0.0,
        }
    }
}

impl Named for Effect {
    const TABLE: &'static str = "effects";
}

impl Effect {
    fn has_burst(&self) -> bool {
        let particles = self.sparks + self.debris + self.puffs;
        self.blast + self.ring > 0.0
            || particles > 0
            || self.sprite.is_some()
            || !self.text.is_empty()
    }
}

/// The effects now playing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Effects {
    now: u32,
    bursts: Vec<Burst>,
    shake: f32,
    /// The latest flash, and when it began.
    flash: Option<(EffectId, u32)>,
}

impl Effects {
    pub fn advance(&mut self, cues: &[Cue], effects: &Table<Effect>) {
        self.now = self.now.wrapping_add(1);
        let now = self.now;
        self.shake = if self.shake > 0.5 { self.shake * SHAKE_DECAY } else { 0.0 };
        self.flash.take_if(|(_, began)| now.wrapping_sub(*began) >= TICKS_BETWEEN_FLASHES);
        self.bursts.retain(|burst| now.wrapping_sub(burst.began) < effects[burst.effect].ticks);
        for (id, cue) in cues.iter().filter_map(|cue| Some((cue.effect?, cue))) {
            let effect = &effects[id];
            self.shake = self.shake.max(effect.shake);
            if effect.flash > 0.0 {
                self.flash.get_or_insert((id, now));
            }
            if effect.has_burst() {
                self.bursts.push(Burst::new(id, cue, now));
            }
        }
        self.bursts.drain(..self.bursts.len().saturating_sub(MAX_BURSTS));
    }

    pub fn shake(&self) -> Vec2 {
        (vec2(scatter(self.now, 0), scatter(self.now, 1)) * 2.0 - 1.0) * self.shake
    }

    pub fn draw(&self, frame: &mut Frame, interpolation: f32) {
        let effects = &frame.mode.effects;
        let age = |began: u32| (self.now.wrapping_sub(began) as f32 + interpolation - 1.0).max(0.0);
        for burst in &self.bursts {
            burst.draw(&effects[burst.effect], age(burst.began), frame);
        }
        if let Some((id, began)) = self
            .flash
            .filter(|&(_, began)| frame.view.accessibility.flashes && age(began) < FLASH_TICKS)
        {
            let left = 1.0 - age(began) / FLASH_TICKS;
            let light =
                effects[id].color.mix(Color::WHITE, 0.5).faded(effects[id].flash * left * left);
            frame.rect(frame.field().grown(64.0), Paint::add(light));
        }
    }
}
