//! Drawing primitives as values, and the choice of the kernel that rasterises each.

use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use crate::area::{Bounds, near};
use crate::scanline::TiledInstance;
use crate::sprite::{Plan, Prepared};
use crate::warp::Warp;
use crate::{Area, Canvas, Color, Paint, Sprite, Style, Transform};

/// The index of a sprite or a glyph in the [`DrawList`](crate::DrawList) that issued it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpriteHandle(pub(crate) u32);

impl SpriteHandle {
    #[inline(always)]
    fn resolve(self, sprites: &[Sprite]) -> &Prepared {
        &sprites[self.0 as usize].0
    }
}

/// One drawing primitive. Its fields are the parameters of the [`Canvas`] method that it names.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the method that each variant links to documents its fields")]
pub enum DrawCommand {
    /// [`Canvas::clear`].
    Clear { color: Color },
    /// [`Canvas::fill_rect`].
    FillRect { area: Area, paint: Paint },
    /// [`Canvas::stroke_rect`].
    StrokeRect { area: Area, thickness: i32, paint: Paint },
    /// [`Canvas::fill_rounded`].
    FillRounded { area: Area, radius: f32, paint: Paint },
    /// [`Canvas::gradient`].
    Gradient { area: Area, top: Color, bottom: Color },
    /// [`Canvas::line`].
    Line { from: [f32; 2], to: [f32; 2], width: f32, paint: Paint },
    /// [`Canvas::fill_circle`].
    FillCircle { center: [f32; 2], radius: f32, paint: Paint },
    /// [`Canvas::stroke_circle`].
    StrokeCircle { center: [f32; 2], radius: f32, width: f32, paint: Paint },
    /// [`Canvas::glow`].
    Glow { center: [f32; 2], radius: f32, paint: Paint },
    /// [`Canvas::bubble`].
    Bubble { center: [f32; 2], radius: f32, core: f32, paint: Paint },
    /// [`Canvas::sprite`].
    Sprite { sprite: SpriteHandle, x: i32, y: i32, style: Style },
    /// [`Canvas::sprite_transformed`].
    SpriteTransformed { sprite: SpriteHandle, center: [f32; 2], transform: Transform, style: Style },
}

impl DrawCommand {
    /// A range that includes every row that the command changes.
    #[inline(always)]
    pub(crate) fn get_rows(&self, sprites: &[Sprite]) -> Range<i64> {
        // One more row on each side allows for anti-aliasing.
        let around = |y: f64, reach: f32| near(y, f64::from(reach) + 1.0);
        match *self {
            Self::Sprite { sprite, y, .. } => {
                y.into()..i64::from(y) + i64::from(sprite.resolve(sprites).size[1])
            }
            Self::SpriteTransformed { sprite, center, transform, .. } => {
                let size = sprite.resolve(sprites).size;
                Warp::new(center, transform).map_or(0..0, |warp| warp.rows(size))
            }
            Self::Clear { .. } => 0..i32::MAX.into(),
            Self::FillRect { area, .. }
            | Self::StrokeRect { area, .. }
            | Self::FillRounded { area, .. }
            | Self::Gradient { area, .. } => Bounds::from(area).rows(),
            Self::Line { from, to, width, .. } => {
                let [top, bottom] = [from[1].min(to[1]), from[1].max(to[1])].map(f64::from);
                around(top, width / 2.0).start..around(bottom, width / 2.0).end
            }
            Self::FillCircle { center, radius, .. }
            | Self::Glow { center, radius, .. }
            | Self::Bubble { center, radius, .. } => around(center[1].into(), radius),
            Self::StrokeCircle { center, radius, width, .. } => {
                around(center[1].into(), radius + width / 2.0)
            }
        }
    }

    /// The command's sprite and position, if the sprite is large and untransformed.
    #[inline(always)]
    pub(crate) fn as_tiled<'a>(&self, sprites: &'a [Sprite]) -> Option<TiledInstance<'a>> {
        let Self::Sprite { sprite, x, y, style } = *self else { return None };
        let Prepared { size, plan: Plan::Large(tiles), .. } = sprite.resolve(sprites) else {
            return None;
        };
        Some(TiledInstance {
            tiles,
            size: size.map(i64::from),
            corner: [x.into(), y.into()],
            style,
        })
    }
}

impl Canvas {
    /// Draws a sprite with its top-left corner at `x`, `y`.
    pub fn sprite(&mut self, sprite: &Sprite, x: i32, y: i32, style: impl Into<Style>) {
        let command = DrawCommand::Sprite { sprite: SpriteHandle(0), x, y, style: style.into() };
        self.execute_commands(&[command], std::slice::from_ref(sprite));
    }

    /// Draws a sprite scaled and then rotated, with its middle at `center`.
    pub fn sprite_transformed(
        &mut self,
        sprite: &Sprite,
        center: [f32; 2],
        transform: Transform,
        style: impl Into<Style>,
    ) {
        self.surface.draw_transformed(&sprite.0, center, transform, style.into());
    }

    /// Rasterises `commands` in order. Their handles are indices into `sprites`.
    pub(crate) fn execute_commands(&mut self, commands: &[DrawCommand], sprites: &[Sprite]) {
        dispatch!(self.surface.level, simd => self.execute_with_simd(simd, commands, sprites));
    }

    #[inline(always)]
    fn execute_with_simd<S: Simd>(
        &mut self,
        simd: S,
        mut commands: &[DrawCommand],
        sprites: &[Sprite],
    ) {
        while let [first, rest @ ..] = commands {
            if let DrawCommand::Sprite { sprite, x, y, style } = *first
                && let Plan::Small(strips) = &sprite.resolve(sprites).plan
            {
                strips[usize::from(style.mirror)].draw(
                    simd,
                    &mut self.surface,
                    [x, y],
                    style.paint,
                );
                commands = rest;
            } else {
                commands = &commands[self.execute_next(commands, sprites)..];
            }
        }
    }

    /// Rasterises the first of `commands`, which is not a small sprite, and any that can share its
    /// pass. Returns their count. It is out of line to keep the small sprites' loop in registers.
    #[inline(never)]
    fn execute_next(&mut self, commands: &[DrawCommand], sprites: &[Sprite]) -> usize {
        match commands[0] {
            DrawCommand::Sprite { .. } | DrawCommand::Gradient { .. } => {
                return self.scanline.draw(&mut self.surface, commands, sprites);
            }
            DrawCommand::SpriteTransformed { sprite, center, transform, style } => {
                self.surface.draw_transformed(sprite.resolve(sprites), center, transform, style);
            }
            DrawCommand::Clear { color } => self.clear(color),
            DrawCommand::FillRect { area, paint } => self.fill_rect(area, paint),
            DrawCommand::StrokeRect { area, thickness, paint } => {
                self.stroke_rect(area, thickness, paint);
            }
            DrawCommand::FillRounded { area, radius, paint } => {
                self.fill_rounded(area, radius, paint);
            }
            DrawCommand::Line { from, to, width, paint } => self.line(from, to, width, paint),
            DrawCommand::FillCircle { center, radius, paint } => {
                self.fill_circle(center, radius, paint);
            }
            DrawCommand::StrokeCircle { center, radius, width, paint } => {
                self.stroke_circle(center, radius, width, paint);
            }
            DrawCommand::Glow { center, radius, paint } => self.glow(center, radius, paint),
            DrawCommand::Bubble { center, radius, core, paint } => {
                self.bubble(center, radius, core, paint);
            }
        }
        1
    }
}
