//! A compiled file.

use crate::{
    Barrage, Cause, CompileError, Gun, Overrun, Problem, Rand, code::Code, growth::Growth, limits,
};
use glam::DVec2;

/// A compiled BulletML file. It never changes, so it stays outside a game's state.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(crate) code: Code,
    pub(crate) labels: Vec<Option<String>>,
    pub(crate) warnings: Vec<Problem>,
    pub(crate) text: String,
}

impl Pattern {
    /// Where the target stands when a pattern runs alone, from an emitter at the origin.
    pub const LONE_TARGET: DVec2 = DVec2::new(30.0, 200.0);
    /// The length of a [trial](Self::trial).
    pub const TRIAL_TICKS: u32 = 600;

    /// Compiles a file as it was saved, in whichever encoding it declares.
    pub fn compile(bytes: &[u8]) -> Result<Self, CompileError> {
        crate::compile::compile(bytes)
    }

    /// A file's elements as text to hash. Encoding, comments, layout, a `type` that is the default,
    /// and the spelling of the labels of actions and fires make no difference to it.
    pub fn canonicalize(bytes: &[u8]) -> Result<String, CompileError> {
        crate::compile::canonicalize(bytes)
    }

    /// The decoded file, which the spans of problems index.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Parts of the file that have no effect, and so are probably mistakes.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// The label of every `<bullet>` element, in the order of the file.
    /// [`Source::element`](crate::Source::element) indexes this list.
    pub fn bullet_labels(&self) -> &[Option<String>] {
        &self.labels
    }

    /// Whether the file says `type="horizontal"`: it expects its target to be on its left.
    pub fn is_horizontal(&self) -> bool {
        self.code.horizontal
    }

    /// Finds the element of this pattern at which it met a limit.
    pub fn explain(&self, overrun: Overrun) -> Problem {
        let span = self.code.spans.get(overrun.op as usize).cloned().unwrap_or_default();
        Problem::new(&self.text, span, Cause::Overrun(overrun))
    }

    /// Runs the pattern from the origin, aiming at [`Self::LONE_TARGET`] and culling nothing.
    /// Stops at the first limit that it meets.
    pub fn run_alone(&self, ticks: u32, rank: f64, rand: Rand) -> Result<Barrage, Problem> {
        let patterns = std::slice::from_ref(self);
        let mut barrage = Barrage::new(limits::LONE_BULLETS, rand);
        barrage.start(patterns, Gun { rank, ..Gun::default() });
        let (mut growth, mut op) = (Growth::default(), 0);
        for tick in 0..ticks {
            let report = barrage.tick(patterns, &[Self::LONE_TARGET]);
            op = report.last_shot.unwrap_or(op);
            let foreseen = growth.watch(tick + 1, ticks, report.steps, barrage.len() as u64);
            let foreseen = foreseen.map(|limit| Overrun { limit, pattern: 0, tick, op });
            if let Some(overrun) = report.overrun.or(foreseen) {
                return Err(self.explain(overrun));
            }
        }
        Ok(barrage)
    }

    /// Checks that the pattern meets no limit in [`Self::TRIAL_TICKS`] at middling rank.
    pub fn trial(&self) -> Result<(), Problem> {
        self.run_alone(Self::TRIAL_TICKS, Gun::default().rank, Rand::Seeded(0)).map(drop)
    }
}
