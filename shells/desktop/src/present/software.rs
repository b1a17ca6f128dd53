//! Scales the picture on the CPU, and copies it to the window.

use std::num::NonZeroU32;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use ferrocade_cabinet::Picture;
use ferrocade_engine::Color;
use ferrocade_engine::canvas::{Area, Canvas, Filter};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

pub(crate) struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    scaled: Canvas,
    /// The window's size and the picture's place in it when the borders were last cleared.
    framed: Option<([NonZeroU32; 2], Area)>,
}

fn failure(error: SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in the window: {error}")
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let surface = Context::new(window.clone())
            .and_then(|context| Surface::new(&context, window.clone()))
            .map_err(failure)?;
        Ok(Self { surface, scaled: Canvas::new(1, 1), framed: None })
    }

    pub fn present(
        &mut self,
        window: &Window,
        size: [NonZeroU32; 2],
        picture: &Picture,
    ) -> Result<()> {
        let [width, height] = size.map(NonZeroU32::get);
        let mut source = picture.canvas;
        if [source.width(), source.height()] != [width, height] {
            if self.framed.replace((size, picture.area)) != self.framed {
                self.scaled.resize(width, height);
                self.scaled.clear(Color::BLACK);
            }
            self.scaled.draw_scaled(source, picture.area, Filter::Smooth);
            source = &self.scaled;
        }
        self.surface.resize(size[0], size[1]).map_err(failure)?;
        let mut buffer = self.surface.buffer_mut().map_err(failure)?;
        for (y, row) in (0..height).zip(buffer.chunks_exact_mut(width as usize)) {
            row.copy_from_slice(source.row(y));
        }
        window.pre_present_notify();
        buffer.present().map_err(failure)
    }
}
