//! A script's place in its pattern, and what it remembers between turns.

use super::{
    compass::Axes,
    ramp::Time,
    stacks::{Stack, Stacks},
};
use crate::Limit;
use serde::{Deserialize, Serialize};

/// What an emitter passes down to all its bullets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub rank: f64,
    pub axes: Axes,
    pub pattern: u16,
    pub tag: u16,
}

/// Where on a thread's stack the parameters in force are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Params {
    pub start: u32,
    pub count: u8,
}

/// One running script.
///
/// Its stack holds, for each open call, the arguments and then a [`Caller`]; and for each open
/// repeat, the passes left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thread {
    pub next_op: u32,
    /// The tick that the script has waited until. It can fall behind.
    pub clock: Time,
    pub last_direction: Option<f64>,
    pub last_speed: Option<f64>,
    pub stack: Stack,
    pub params: Params,
    pub ended: bool,
}

impl Thread {
    /// Enters a routine, whose `arguments`, if it takes any, are on top of the stack.
    #[inline(always)]
    pub fn call(
        &mut self,
        entry: u32,
        arguments: Option<Params>,
        stacks: &mut Stacks,
    ) -> Result<(), Limit> {
        let owned = arguments.map_or(0, |arguments| arguments.count);
        let caller = Caller { next_op: self.next_op, params: self.params, owned };
        stacks.push(&mut self.stack, caller.pack())?;
        self.params = arguments.unwrap_or(self.params);
        self.next_op = entry;
        Ok(())
    }

    /// Like [`Self::call`], but the routine will return straight to this one's caller.
    #[inline(always)]
    pub fn tail_call(&mut self, entry: u32, arguments: Option<Params>, stacks: &mut Stacks) {
        self.next_op = entry;
        let Some(Params { start, count }) = arguments else { return };
        let words = stacks.words(self.stack);
        let caller = Caller::unpack(words[start as usize - 1]);
        let base = start - 1 - u32::from(caller.owned);
        words.copy_within(start as usize.., base as usize);
        let top = base + u32::from(count);
        words[top as usize] = Caller { owned: count, ..caller }.pack();
        self.stack.len = top + 1;
        self.params = Params { start: base, count };
    }

    #[inline(always)]
    pub fn leave(&mut self, stacks: &mut Stacks) {
        let caller = Caller::unpack(*stacks.word(self.stack, self.stack.len - 1));
        self.stack.len -= 1 + u32::from(caller.owned);
        (self.next_op, self.params) = (caller.next_op, caller.params);
    }
}

/// What to restore when a routine returns.
#[derive(Clone, Copy)]
struct Caller {
    next_op: u32,
    params: Params,
    /// How many arguments lie under this word.
    owned: u8,
}

impl Caller {
    /// The limits on a file and on a stack keep each position within these bits.
    const POSITION: u64 = (1 << 24) - 1;

    fn pack(self) -> u64 {
        u64::from(self.next_op)
            | u64::from(self.params.start) << 24
            | u64::from(self.params.count) << 48
            | u64::from(self.owned) << 56
    }

    fn unpack(word: u64) -> Self {
        let params =
            Params { start: (word >> 24 & Self::POSITION) as u32, count: (word >> 48) as u8 };
        Self { next_op: (word & Self::POSITION) as u32, params, owned: (word >> 56) as u8 }
    }
}
