//! Every thread's stack, in one allocation.

use crate::{Limit, limits};
use serde::{Deserialize, Serialize};

/// One thread's share of the [`Stacks`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stack {
    base: u32,
    room: u32,
    pub len: u32,
}

/// A stack that outgrows its room moves to the end. Compacting closes the gaps.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stacks {
    words: Vec<u64>,
    abandoned: u32,
    /// What compacting copies into. Empty otherwise, and kept only to save allocating it again.
    #[serde(skip)]
    spare: Vec<u64>,
}

impl Clone for Stacks {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), abandoned: self.abandoned, spare: Vec::new() }
    }
}

impl Stacks {
    /// Enough for a typical bullet's repeats and calls.
    const HEADROOM: u32 = 2;

    /// A new stack that starts with `len` words of `source`, from `start` on.
    pub fn copy(&mut self, source: Stack, start: u32, len: u32, room: u32) -> Result<Stack, Limit> {
        let base = self.words.len() as u32;
        let room = room + Self::HEADROOM;
        if len >= limits::STACK_WORDS || base + room > limits::TOTAL_STACK_WORDS {
            return Err(Limit::Depth);
        }
        let start = (source.base + start) as usize;
        self.words.extend_from_within(start..start + len as usize);
        self.words.resize((base + room) as usize, 0);
        Ok(Stack { base, room, len })
    }

    #[inline]
    pub fn push(&mut self, stack: &mut Stack, word: u64) -> Result<(), Limit> {
        if stack.len == stack.room {
            *stack = self.grow(*stack)?;
        }
        self.words[(stack.base + stack.len) as usize] = word;
        stack.len += 1;
        Ok(())
    }

    #[cold]
    fn grow(&mut self, mut stack: Stack) -> Result<Stack, Limit> {
        let grown = self.copy(stack, 0, stack.len, (stack.len * 2).min(limits::STACK_WORDS))?;
        self.release(&mut stack);
        Ok(grown)
    }

    #[inline]
    pub fn slice(&self, stack: Stack, start: u32, len: usize) -> &[u64] {
        &self.words[(stack.base + start) as usize..][..len]
    }

    #[inline]
    pub fn words(&mut self, stack: Stack) -> &mut [u64] {
        &mut self.words[stack.base as usize..][..stack.len as usize]
    }

    #[inline]
    pub fn word(&mut self, stack: Stack, index: u32) -> &mut u64 {
        &mut self.words[(stack.base + index) as usize]
    }

    pub fn release(&mut self, stack: &mut Stack) {
        self.abandoned += std::mem::take(stack).room;
    }

    /// How many words there are, and how many of those are known to be out of use.
    pub fn usage(&self) -> (u64, u64) {
        (self.words.len() as u64, self.abandoned.into())
    }

    /// Keeps only the given stacks.
    pub fn compact<'a>(&mut self, kept: impl Iterator<Item = &'a mut Stack>) {
        for stack in kept {
            let words = &self.words[stack.base as usize..][..stack.room as usize];
            stack.base = self.spare.len() as u32;
            self.spare.extend_from_slice(words);
        }
        std::mem::swap(&mut self.words, &mut self.spare);
        self.spare.clear();
        self.abandoned = 0;
    }
}
