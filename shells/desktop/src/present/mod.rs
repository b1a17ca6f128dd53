//! Gets a picture onto the screen: through the GPU where there is one, and otherwise by copying.

mod gpu;
mod software;

use std::num::NonZeroU32;
use std::sync::Arc;

use anyhow::{Context, Result};
use ferrocade_cabinet::Picture;
use winit::window::Window;

pub(crate) enum Presenter {
    Gpu(Box<gpu::Gpu>),
    Software(Box<software::Software>),
}

impl Presenter {
    /// `FERROCADE_PRESENT=gpu` or `software` overrides the choice.
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let gpu =
            match std::env::var("FERROCADE_PRESENT").unwrap_or_default().to_lowercase().as_str() {
                "software" => None,
                "gpu" => Some(gpu::Gpu::new(window).context("cannot use OpenGL")?),
                // OpenGL that is itself emulated on the CPU is slower than our own scaling.
                _ => gpu::Gpu::new(window).ok().filter(|gpu| !gpu.is_emulated()),
            };
        match gpu {
            Some(gpu) => Ok(Self::Gpu(Box::new(gpu))),
            None => Self::software(window),
        }
    }

    fn software(window: &Arc<Window>) -> Result<Self> {
        Ok(Self::Software(Box::new(software::Software::new(window)?)))
    }

    pub fn present(&mut self, window: &Arc<Window>, picture: &Picture) -> Result<()> {
        let size = window.inner_size();
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        match self {
            Self::Software(software) => software.present(window, [width, height], picture),
            // A driver that resets, as on waking from sleep, should not end the game.
            Self::Gpu(gpu) => gpu.present(window, [width, height], picture).or_else(|_| {
                *self = Self::software(window)?;
                self.present(window, picture)
            }),
        }
    }
}
