//! Draws a clip's frames at the output's size.

use ferrocade_engine::canvas::{Area, Canvas, Filter};
use ferrocade_engine::{Run, Screen, View};
use rayon::prelude::*;

use super::clip::Cursor;

const MAX_RENDERERS: usize = 8;
const FRAMES_PER_RENDERER: usize = 4;
/// The memory that one batch's clones of the run may occupy.
const MAX_BATCH_STATE_BYTES: usize = 32 << 20;

#[derive(Default)]
pub(super) struct Renderer {
    screen: Screen,
}

impl Renderer {
    /// Draws `run`, scaled to fill `frame`.
    pub fn render(&mut self, run: &Run, frame: &mut Canvas) {
        run.draw(&mut self.screen, &View::default());
        let area = Area::new(0, 0, frame.width() as i32, frame.height() as i32);
        frame.draw_scaled(&self.screen.canvas, area, Filter::Smooth);
    }
}

/// A renderer for each thread. They draw clones of one simulation, so its cost and its memory do
/// not grow with the thread count.
pub(super) struct RendererPool {
    renderers: Vec<Renderer>,
    frames: Vec<Canvas>,
}

impl RendererPool {
    pub fn new([width, height]: [u32; 2]) -> Self {
        let count = rayon::current_num_threads().min(MAX_RENDERERS);
        Self {
            renderers: (0..count).map(|_| Renderer::default()).collect(),
            frames: vec![Canvas::new(width, height); count * FRAMES_PER_RENDERER],
        }
    }

    /// The most ticks that [`render_batch`](Self::render_batch) accepts.
    pub fn get_batch_size(&self) -> usize {
        self.frames.len()
    }

    /// The frames at `ticks`, which ascend from `cursor`'s position.
    pub fn render_batch(&mut self, cursor: &mut Cursor, ticks: &[u32]) -> &[Canvas] {
        let max_state_bytes = MAX_BATCH_STATE_BYTES / self.get_batch_size();
        let mut jobs = Vec::new();
        for (&tick, frame) in ticks.iter().zip(&mut self.frames) {
            let run = cursor.advance_to(tick);
            if run.measure_bytes() <= max_state_bytes {
                jobs.push((run.clone(), frame));
            } else {
                self.renderers[0].render(run, frame);
            }
        }
        let chunk_size = jobs.len().div_ceil(self.renderers.len()).max(1);
        jobs.par_chunks_mut(chunk_size).zip(&mut self.renderers).for_each(|(jobs, renderer)| {
            jobs.iter_mut().for_each(|(run, frame)| renderer.render(run, frame));
        });
        &self.frames[..ticks.len()]
    }
}

/// A canvas's pixels, in row-major order.
pub(super) fn iter_pixels(canvas: &Canvas) -> impl Iterator<Item = u32> {
    (0..canvas.height()).flat_map(|y| canvas.row(y)).copied()
}
