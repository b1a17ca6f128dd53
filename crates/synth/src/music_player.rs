//! The music: one song at a time, with a quick fade for every pause and change.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::echo::Echo;
use crate::performance::Performance;
use crate::ramp::Ramp;
use crate::voice::Placement;
use crate::{BLOCK, Block, SILENCE, Song};

const FADE_SECONDS: f32 = 0.06;

#[derive(Clone, Serialize, Deserialize)]
struct Track {
    performance: Performance<Song>,
    echo: Echo,
    fade: Ramp,
}

impl Track {
    fn is_over(&self) -> bool {
        self.performance.is_over() && self.echo.is_silent()
    }

    fn is_audible(&self) -> bool {
        self.performance.clock > 0.0 && !self.fade.is_zero() && !self.is_over()
    }

    fn render(&mut self, target: f32, rate: f32, mix: &mut Block) {
        let (mut block, send) = self.performance.render(rate);
        self.echo.run(&send, &mut block);
        self.fade.mix(target, FADE_SECONDS * rate, &block, mix);
    }

    fn skip(&mut self, target: f32, block_count: u32, rate: f32) {
        self.performance.skip(block_count, rate);
        self.echo.skip(u64::from(block_count) * BLOCK as u64);
        self.fade.advance(target, FADE_SECONDS * rate, block_count);
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MusicPlayer {
    current: Option<Track>,
    /// The song before. The current one waits until this has faded, so there is never a third.
    leaving: Option<Track>,
    pub paused: bool,
}

impl MusicPlayer {
    pub fn change(&mut self, song: Option<Arc<Song>>, rate: f32) {
        let old = [self.leaving.take(), self.current.take()];
        self.leaving = old.into_iter().flatten().find(Track::is_audible);
        self.current = song.map(|song| Track {
            echo: Echo::new(song.echo_seconds, song.echo_feedback, rate),
            performance: Performance::new(song, Placement::default()),
            fade: Ramp::FULL,
        });
    }

    /// The track that is sounding, if any, and its target gain.
    fn get_active_track(&mut self) -> Option<(&mut Track, f32)> {
        let (side, target) = self.select_side()?;
        let track = match side {
            Side::Leaving => &mut self.leaving,
            Side::Current => &mut self.current,
        };
        Some((track.as_mut()?, target))
    }

    fn select_side(&self) -> Option<(Side, f32)> {
        match (&self.leaving, &self.current) {
            (Some(old), _) if old.is_audible() => Some((Side::Leaving, 0.0)),
            (_, Some(now)) if self.paused => now.is_audible().then_some((Side::Current, 0.0)),
            (_, Some(now)) if !now.is_over() => Some((Side::Current, 1.0)),
            _ => None,
        }
    }

    pub fn is_silent(&self) -> bool {
        self.select_side().is_none()
    }

    pub fn render(&mut self, rate: f32) -> Block {
        let mut mix = SILENCE;
        if let Some((track, target)) = self.get_active_track() {
            track.render(target, rate, &mut mix);
        }
        mix
    }

    pub fn skip(&mut self, mut block_count: u32, rate: f32) {
        while block_count > 0
            && let Some((track, target)) = self.get_active_track()
        {
            // A fade-out goes a block at a time, because the next song starts where it ends.
            let step = if target == 0.0 { 1 } else { block_count };
            track.skip(target, step, rate);
            block_count -= step;
        }
    }
}

enum Side {
    Leaving,
    Current,
}
