//! The one place where new pixels meet the canvas.

use fearless_simd::{Simd, mask32x8};

use crate::pixels::{Cell, Channels, Pixels};
use crate::{Blend, Color, Paint};

/// A [`Paint`], ready for vectors.
#[derive(Clone, Copy)]
pub(crate) struct Blender<S: Simd> {
    tint: Channels<S>,
    /// False if the tint would change nothing.
    tinted: bool,
    blend: Blend,
}

impl<S: Simd> Blender<S> {
    #[inline(always)]
    pub fn new(simd: S, Paint { color, blend }: Paint) -> Self {
        let tinted = color != Color::WHITE;
        let tint = Pixels::splat(simd, if tinted { color.premultiplied() } else { u32::MAX });
        Self { tint: Channels::fractions(tint), tinted, blend }
    }

    /// A blender that leaves the other lanes alone. This is how kernels clip: those lanes get a clear
    /// tint, so a tinted kernel pays nothing for it.
    #[inline(always)]
    pub fn only(self, lanes: mask32x8<S>) -> Self {
        Self { tint: self.tint.only(lanes), tinted: true, ..self }
    }

    /// Compiles `kernel` once for each kind of blender, so that its loops do not ask which it is.
    #[inline(always)]
    pub fn specialize(self, mut kernel: impl FnMut(Self)) {
        match (self.tinted, self.blend) {
            (false, Blend::Over) => kernel(Self { tinted: false, blend: Blend::Over, ..self }),
            (false, Blend::Add) => kernel(Self { tinted: false, blend: Blend::Add, ..self }),
            (true, Blend::Over) => kernel(Self { tinted: true, blend: Blend::Over, ..self }),
            (true, Blend::Add) => kernel(Self { tinted: true, blend: Blend::Add, ..self }),
        }
    }

    #[inline(always)]
    pub fn tint(self, source: Pixels<S>) -> Pixels<S> {
        if self.tinted { source.unpack().times(self.tint).pack() } else { source }
    }

    #[inline(always)]
    pub fn apply(self, source: Pixels<S>, target: &mut Cell) {
        self.blend(self.tint(source), target);
    }

    /// As [`apply`](Self::apply), for a source that is already unpacked.
    #[inline(always)]
    pub fn apply_channels(self, source: Channels<S>, target: &mut Cell) {
        self.blend(source.times(self.tint).pack(), target);
    }

    #[inline(always)]
    fn blend(self, source: Pixels<S>, target: &mut Cell) {
        let behind = Pixels::load(source.0.simd, target);
        match self.blend {
            Blend::Over => source.over(behind).store(target),
            Blend::Add => source.plus(behind).store(target),
        }
    }
}
