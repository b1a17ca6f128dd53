//! How rules ask for explosions and sounds without knowing anything about them.

use crate::{EffectId, Vec2};

/// One request for an [`Effect`](crate::Effect).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// What should be seen and heard, if the mode names anything.
    pub effect: Option<EffectId>,
    /// Where on the field.
    pub at: Vec2,
    /// How far the effect moves in each tick.
    pub drift: Vec2,
    /// Stands for `{}` in the effect's text.
    pub number: u32,
    /// How far to raise the effect's sound.
    pub semitones: f32,
    /// The index of the player whose [hit](crate::Status::hits) this shows, if the game says.
    pub hit_player: Option<usize>,
}

impl Cue {
    /// Gives the effect a number to show, such as the points won.
    pub fn showing(&mut self, number: u32) -> &mut Self {
        self.number = number;
        self
    }

    /// Makes the effect move along, as with ground that scrolls.
    pub fn drifting(&mut self, per_tick: Vec2) -> &mut Self {
        self.drift = per_tick;
        self
    }

    /// Raises the effect's sound, as for a growing chain.
    pub fn pitched(&mut self, semitones: f32) -> &mut Self {
        self.semitones = semitones;
        self
    }

    /// Attributes this tick's [hit](crate::Status::hits) to the player at `player_index`, so that
    /// only that player's pad rumbles.
    pub fn attribute_hit(&mut self, player_index: usize) -> &mut Self {
        self.hit_player = Some(player_index);
        self
    }
}

/// The cues of one tick. Rules can add to them, and never depend on them.
#[derive(Clone, Debug, Default)]
pub struct Cues(pub(crate) Vec<Cue>);

impl Cues {
    /// Asks for an effect at a place on the field.
    pub fn emit(&mut self, effect: impl Into<Option<EffectId>>, at: Vec2) -> &mut Cue {
        let index = self.0.len();
        self.0.push(Cue {
            effect: effect.into(),
            at,
            drift: Vec2::ZERO,
            number: 0,
            semitones: 0.0,
            hit_player: None,
        });
        &mut self.0[index]
    }
}
