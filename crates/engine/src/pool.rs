//! A bounded list of live things.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

/// The live things of one kind, oldest first, up to a cap. It reads like a slice.
///
/// Room is set aside at the start, so play does not allocate; a clone costs only what is alive.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Pool<T> {
    items: Vec<T>,
    cap: u32,
}

impl<T> Pool<T> {
    /// An empty pool with room for `cap` things.
    pub fn new(cap: u32) -> Self {
        Self::with_reserve(cap, cap)
    }

    /// An empty pool that can grow to `cap` things, with memory for only `reserved_count` at first.
    pub fn with_reserve(cap: u32, reserved_count: u32) -> Self {
        Self { items: Vec::with_capacity(cap.min(reserved_count) as usize), cap }
    }

    /// How many more things would fit.
    pub fn vacancies(&self) -> u32 {
        self.cap.saturating_sub(self.items.len() as u32)
    }

    /// Adds a thing if there is room, and says whether there was.
    pub fn spawn(&mut self, item: T) -> bool {
        let fits = self.vacancies() > 0;
        if fits {
            self.items.push(item);
        }
        fits
    }

    /// Updates each thing in turn, and frees those for which `stays` returns false.
    pub fn retain(&mut self, stays: impl FnMut(&mut T) -> bool) {
        self.items.retain_mut(stays);
    }

    /// Frees and returns the oldest thing that matches.
    pub fn take_first(&mut self, matches: impl FnMut(&T) -> bool) -> Option<T> {
        self.items.iter().position(matches).map(|index| self.items.remove(index))
    }

    /// Frees everything.
    pub fn clear(&mut self) {
        self.items.clear();
    }
}

impl<T: Clone> Clone for Pool<T> {
    fn clone(&self) -> Self {
        Self { items: self.items.clone(), cap: self.cap }
    }

    /// Reuses memory, which a derived `Clone` would not.
    fn clone_from(&mut self, source: &Self) {
        self.items.clone_from(&source.items);
        self.cap = source.cap;
    }
}

impl<T> Deref for Pool<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Pool<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<'a, T> IntoIterator for &'a Pool<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Pool<T> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.items.iter_mut()
    }
}
