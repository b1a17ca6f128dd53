//! Timing renderers in turns.

use std::collections::HashSet;

use cpu_time::ThreadTime;

use super::bitmap::Bitmap;

/// Frames in a turn. The first warms the caches that the previous renderer cooled.
const TURN: usize = 4;
/// The slower half of the field drops out each round, until this many are left.
const FINALISTS: usize = 3;

/// Draws one scene, with everything that does not change between frames made ready.
pub trait Renderer {
    fn frame(&mut self);
    fn picture(&self) -> Bitmap;
}

pub struct Entrant<'a> {
    pub name: &'static str,
    pub setup: String,
    /// How far its picture is from ours.
    pub error: f64,
    pub best_ms: f64,
    renderer: Box<dyn Renderer + 'a>,
}

impl<'a> Entrant<'a> {
    pub fn new(name: &'static str, setup: String, renderer: impl Renderer + 'a) -> Self {
        Self { name, setup, error: 0.0, best_ms: f64::INFINITY, renderer: Box::new(renderer) }
    }

    pub fn first_picture(&mut self) -> Bitmap {
        self.take_turn(1);
        self.renderer.picture()
    }

    fn take_turn(&mut self, frames: usize) {
        for _ in 0..frames {
            // By the wall clock, a busy machine would interrupt slow renderers more than fast ones.
            let start = ThreadTime::now();
            self.renderer.frame();
            self.best_ms = self.best_ms.min(start.elapsed().as_secs_f64() * 1e3);
        }
    }
}

/// Times everyone, and returns each peer's best setup, fastest first.
pub fn run<'a>(ours: &mut Entrant, mut field: Vec<Entrant<'a>>, rounds: u32) -> Vec<Entrant<'a>> {
    for round in 0..rounds {
        let contenders = field.len().unbounded_shr(round).max(FINALISTS);
        let mut peers = HashSet::new();
        for (rank, entrant) in field.iter_mut().enumerate() {
            let best_of_its_peer = peers.insert(entrant.name);
            if round > 0 && rank < contenders {
                entrant.take_turn(TURN);
            } else if round == 0 || best_of_its_peer {
                entrant.take_turn(1);
            }
        }
        ours.take_turn(TURN);
        field.sort_by(|a, b| a.best_ms.total_cmp(&b.best_ms));
    }
    let mut peers = HashSet::new();
    field.retain(|entrant| peers.insert(entrant.name));
    field
}
