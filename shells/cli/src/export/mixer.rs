//! A run's sound, a tick at a time.

use ferrocade_engine::synth::Synth;
use ferrocade_engine::{Run, Soundtrack, TICKS_PER_SECOND};

pub const SAMPLE_RATE: u32 = 48_000;
pub const FRAMES_PER_TICK: usize = (SAMPLE_RATE / TICKS_PER_SECOND) as usize;
/// Rendered and discarded before a clip, so that its echo and held notes are those of the full
/// replay. This is the maximum length of a sound effect.
const PREROLL_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// One tick of left and right samples.
pub type TickSamples = [[f32; 2]; FRAMES_PER_TICK];

#[derive(Clone)]
pub struct Mixer {
    soundtrack: Soundtrack,
    synth: Synth,
}

impl Mixer {
    pub fn new() -> Self {
        Self { soundtrack: Soundtrack::default(), synth: Synth::new(SAMPLE_RATE) }
    }

    /// The samples of `run`'s latest tick.
    pub fn mix_tick(&mut self, run: &Run) -> TickSamples {
        self.apply_commands(run);
        render_tick(&mut self.synth)
    }

    /// Passes over `run`'s latest tick, which is `ticks_before_clip` from the first audible one.
    pub fn discard_tick(&mut self, run: &Run, ticks_before_clip: u32) {
        if ticks_before_clip < PREROLL_TICKS {
            self.mix_tick(run);
        } else {
            self.apply_commands(run);
            self.synth.skip(FRAMES_PER_TICK as u32);
        }
    }

    fn apply_commands(&mut self, run: &Run) {
        self.soundtrack.follow(run);
        self.soundtrack.drain().for_each(|command| self.synth.apply(command));
    }
}

pub fn render_tick(synth: &mut Synth) -> TickSamples {
    let mut samples = [[0.0; 2]; FRAMES_PER_TICK];
    synth.render(&mut samples);
    samples
}
