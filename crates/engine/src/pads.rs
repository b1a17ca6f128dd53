//! What the players are pressing, as a game sees it and a replay stores it.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use bitflags::{Flag, Flags};
use serde::{Deserialize, Serialize};

use crate::{Vec2, vec2};

/// Bit flags: a set of one player's buttons. Replays store the bits, so they never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buttons(u8);

impl Buttons {
    /// No button.
    pub const NONE: Self = Self(0);
    /// Left.
    pub const LEFT: Self = Self(1);
    /// Right.
    pub const RIGHT: Self = Self(1 << 1);
    /// Up.
    pub const UP: Self = Self(1 << 2);
    /// Down.
    pub const DOWN: Self = Self(1 << 3);
    /// Fire, or jump.
    pub const FIRE: Self = Self(1 << 4);
    /// Move slowly and show the hitbox.
    pub const FOCUS: Self = Self(1 << 5);
    /// The special weapon.
    pub const BOMB: Self = Self(1 << 6);

    /// Every button, with the name that scripts and settings give it.
    pub const NAMED: [(&'static str, Self); 7] = [
        ("left", Self::LEFT),
        ("right", Self::RIGHT),
        ("up", Self::UP),
        ("down", Self::DOWN),
        ("fire", Self::FIRE),
        ("focus", Self::FOCUS),
        ("bomb", Self::BOMB),
    ];

    /// The set that the low seven bits stand for.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 0x7f)
    }

    /// The set as seven bits.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether any of `buttons` is in this set.
    pub const fn has(self, buttons: Self) -> bool {
        self.0 & buttons.0 != 0
    }

    /// Remembers `held` in place of this set, and returns the buttons that have just gone down.
    pub fn update(&mut self, held: Self) -> Self {
        held - std::mem::replace(self, held)
    }

    /// The way that the player is pushing: -1, 0 or 1 on each axis. Opposites cancel.
    pub fn direction(self) -> Vec2 {
        let push = |button| f32::from(u8::from(self.has(button)));
        vec2(push(Self::RIGHT) - push(Self::LEFT), push(Self::DOWN) - push(Self::UP))
    }

    /// Like [`direction`](Self::direction), with diagonals no faster than straight lines.
    pub fn even_direction(self) -> Vec2 {
        self.direction().normalize_or_zero()
    }
}

/// The `bitflags!` macro would replace [`Buttons::from_bits`] with one that returns an `Option`.
impl Flags for Buttons {
    type Bits = u8;

    const FLAGS: &'static [Flag<Self>] = &{
        let mut flags = [const { Flag::new("", Self::NONE) }; Self::NAMED.len()];
        let mut index = 0;
        while index < flags.len() {
            flags[index] = Flag::new(Self::NAMED[index].0, Self::NAMED[index].1);
            index += 1;
        }
        flags
    };

    fn bits(&self) -> u8 {
        self.0
    }

    fn from_bits_retain(bits: u8) -> Self {
        Self(bits)
    }
}

impl BitOr for Buttons {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        self.insert(other);
    }
}

impl BitAnd for Buttons {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.intersection(other)
    }
}

impl Sub for Buttons {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.difference(other)
    }
}

/// All the input to one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pads {
    /// The buttons that each player holds.
    pub held: [Buttons; 2],
    /// Harmful contacts count as [hits](crate::Status::hits) but cost nothing. Recorded like a
    /// button, and marks the run as practice.
    pub unharmed: bool,
}

impl From<Buttons> for Pads {
    fn from(first_player: Buttons) -> Self {
        Self { held: [first_player, Buttons::NONE], unharmed: false }
    }
}
