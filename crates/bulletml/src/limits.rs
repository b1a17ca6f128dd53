//! How much a file may hold and a script may do. All are far above any published pattern.

/// Bytes in a file.
pub const FILE_BYTES: usize = 1 << 20;
/// Elements in a file.
pub const ELEMENTS: usize = 50_000;
/// Elements inside one another.
pub const NESTING: usize = 200;
/// Operands, signs and opening brackets in one expression.
pub const OPERANDS: usize = 500;
/// Actions whose label begins with `top`.
pub const TOP_ACTIONS: usize = 1_000;
/// Live bullets when a pattern runs alone, as in [`Pattern::trial`](crate::Pattern::trial).
pub const LONE_BULLETS: u32 = 300_000;
/// Steps after which a lone pattern is stopped early if its bullets, multiplying as they are,
/// would pass [`LONE_BULLETS`] before the run ends. Moving four bullets counts as a step.
pub const PATIENCE: u64 = 40_000_000;
/// Steps that one script may take without waiting. A step is an element or an operator.
///
/// Long turns draw on a reserve that all scripts share, so only a rested one can take this many.
pub const BURST_STEPS: u32 = 8_000_000;
/// Steps by which the shared reserve recovers each tick.
pub const STEPS_PER_TICK: u32 = 100_000;
/// Steps in every script's turn that cost the reserve nothing.
pub const FREE_STEPS: u32 = 64;
/// Calls, parameters and repeats that one script may have open.
pub const STACK_WORDS: u32 = 1 << 16;
/// The same, for all scripts together.
pub const TOTAL_STACK_WORDS: u32 = 1 << 24;
/// The greatest size of a speed, direction or velocity. Division by zero gives this.
pub const MAGNITUDE: f64 = 1e9;
