//! Draws thousands of instances of one look, such as bullets.
//!
//! Rotating a sprite costs several times as much as copying it, so it is pre-rendered at every
//! angle once, when it is first drawn.

use std::f32::consts::TAU;

use ferrocade_canvas::{Sprite, Style, Transform};

use super::look::get_size;
use crate::{Frame, Look, Pose, Rect, Vec2};

/// How many angles a sprite is pre-rendered at. It is a power of two.
const ANGLE_COUNT: usize = 64;
/// Makes visible coordinates positive, so that truncation, which is faster, rounds them down.
const TRUNCATION_BIAS: i32 = 4096;

/// A [`Look`] with its sprite and paint looked up once, for many instances in one frame.
#[derive(Clone, Copy)]
pub struct InstancedLook<'a> {
    source: Source<'a>,
    style: Style,
    offset: Vec2,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    /// Scaled copies of the sprite: one, or [`ANGLE_COUNT`] at even steps clockwise.
    Prerendered(&'a [Sprite]),
    /// A sprite whose copies would be too large to keep.
    Transformed { sprite: &'a Sprite, scale: f32 },
    /// There is no art, so the hitbox is filled.
    Hitbox,
}

impl InstancedLook<'_> {
    /// Whether it is drawn as a sprite, rather than as a box.
    #[inline]
    pub fn has_sprite(&self) -> bool {
        !matches!(self.source, Source::Hitbox)
    }
}

impl<'a> Frame<'a> {
    /// Prepares `look`, `age` ticks into its animation, for [`draw_instance`](Self::draw_instance).
    /// Pass false for `can_rotate` if no instance is rotated, which saves memory.
    pub fn prepare_instances(&self, look: &Look, age: u32, can_rotate: bool) -> InstancedLook<'a> {
        let (pose, count) = (Pose::at(age), if can_rotate { ANGLE_COUNT } else { 1 });
        let source = match look.sprite.zip(self.find_animation_frame(look, pose)) {
            Some((id, (index, sprite))) => match self.media().turned(id, look.scale, count) {
                Some(copies) => Source::Prerendered(&copies[index * count..][..count]),
                None => Source::Transformed { sprite, scale: look.scale },
            },
            None => Source::Hitbox,
        };
        InstancedLook { source, style: look.get_style(pose), offset: *look.offset }
    }

    /// Draws `look` on the hitbox with this `center` and `size`, several times faster than
    /// [`thing`](Self::thing). The sprite, but not its offset, is rotated clockwise by `turns`, to
    /// the nearest 64th. `turns` must not be negative.
    #[inline(always)]
    pub fn draw_instance(&mut self, look: &InstancedLook, center: Vec2, size: Vec2, turns: f32) {
        let sprite_center = center + self.shake() + look.offset;
        match look.source {
            Source::Prerendered(copies) => {
                let step = (turns * ANGLE_COUNT as f32 + 0.5) as usize;
                let sprite = &copies[step & (copies.len() - 1)];
                let corner =
                    sprite_center - get_size(sprite) / 2.0 + (TRUNCATION_BIAS as f32 + 0.5);
                let x = (corner.x as i32).saturating_sub(TRUNCATION_BIAS);
                let y = (corner.y as i32).saturating_sub(TRUNCATION_BIAS);
                self.screen.list.push_sprite(sprite, x, y, look.style);
            }
            Source::Transformed { sprite, scale } => {
                let transform =
                    Transform { angle: turns * TAU, scale_x: scale, scale_y: scale, smooth: true };
                let list = &mut self.screen.list;
                list.push_sprite_transformed(sprite, sprite_center.into(), transform, look.style);
            }
            Source::Hitbox => self.rect(Rect::around(center, size), look.style.paint),
        }
    }
}
