//! Scores as players read them.

use std::fmt;

/// Displays a number with its thousands set apart, like `1,169,520`, without allocating.
#[derive(Clone, Copy, Debug)]
pub struct GroupedDigits(pub u64);

impl fmt::Display for GroupedDigits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            ..1000 => write!(f, "{}", self.0),
            number => write!(f, "{},{:03}", Self(number / 1000), number % 1000),
        }
    }
}
