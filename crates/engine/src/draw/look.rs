//! How things appear: an animated sprite, or a coloured box.

use ferrocade_canvas::{Blend, Sprite, Style, Transform};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Color, ColorValue, Frame, Paint, Point, Rect, SpriteId, Vec2, vec2};

/// The appearance of a thing. Flatten it into a game's rules, beside the hitbox.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Look {
    /// The picture, centred on the hitbox. Without one, the hitbox is drawn as a box.
    pub sprite: Option<SpriteId>,
    /// The box's colour, or the picture's tint. White by default.
    pub color: ColorValue,
    /// How many ticks each of the picture's frames lasts; 6 by default.
    #[schemars(range(min = 1, max = 3600))]
    pub frame_ticks: u32,
    /// Stays on the last frame instead of looping.
    pub once: bool,
    /// Enlarges or shrinks the picture; 1 by default.
    #[schemars(range(min = 0.05, max = 16))]
    pub scale: f32,
    /// Moves the picture away from the hitbox's centre.
    pub offset: Point,
    /// Adds the picture's light to what is behind it, as for flames and lasers.
    pub additive: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            sprite: None,
            color: ColorValue::default(),
            frame_ticks: 6,
            once: false,
            scale: 1.0,
            offset: Point::default(),
            additive: false,
        }
    }
}

impl Look {
    /// Which of `frames` frames shows when the animation is `age` ticks old.
    #[inline]
    pub fn frame_at(&self, age: u32, frames: u32) -> u32 {
        let step = age / self.frame_ticks;
        if self.once { step.min(frames - 1) } else { step % frames }
    }

    #[inline]
    pub(super) fn get_style(&self, pose: Pose) -> Style {
        let blend = if self.additive || pose.additive { Blend::Add } else { Blend::Over };
        Style { paint: Paint { color: self.color.times(pose.tint), blend }, mirror: pose.mirror }
    }
}

/// Per-instance draw parameters: how a [`Look`] is varied on one occasion.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// Ticks since the animation began.
    pub age: u32,
    /// Shows this frame, whatever the age.
    pub frame: Option<u32>,
    /// Multiplies the look's colour and alpha.
    pub tint: Color,
    /// Flips left and right, about the hitbox's centre.
    pub mirror: bool,
    /// Turns clockwise, in radians.
    pub angle: f32,
    /// Multiplies the look's scale.
    pub scale: f32,
    /// Adds light whatever the look says, as for the flash of a hit.
    pub additive: bool,
    /// Turns and scales without smoothing, which is quicker, and unseen in a shadow or a flash.
    pub rough: bool,
}

impl Pose {
    /// The look as it is, `age` ticks into its animation.
    pub const fn at(age: u32) -> Self {
        Self {
            age,
            frame: None,
            tint: Color::WHITE,
            mirror: false,
            angle: 0.0,
            scale: 1.0,
            additive: false,
            rough: false,
        }
    }

    /// The same, with a tint.
    pub fn tinted(self, tint: impl Into<Color>) -> Self {
        Self { tint: tint.into(), ..self }
    }
}

impl<'a> Frame<'a> {
    /// The frame of a look's sprite that a pose shows, if the look has art.
    #[inline]
    pub fn sprite_of(&self, look: &Look, pose: Pose) -> Option<&'a Sprite> {
        self.find_animation_frame(look, pose).map(|(_, sprite)| sprite)
    }

    /// Draws a sprite centred on `hitbox`, or fills `hitbox` if the look has no art.
    pub fn thing(&mut self, look: &Look, hitbox: Rect, pose: Pose) {
        let style = look.get_style(pose);
        let Some(sprite) = self.sprite_of(look, pose) else {
            return self.rect(hitbox, style.paint);
        };
        let offset = *look.offset * vec2(if pose.mirror { -1.0 } else { 1.0 }, 1.0) * pose.scale;
        let scale = look.scale * pose.scale;
        if pose.angle == 0.0 && scale == 1.0 {
            let area = self.area(Rect::around(hitbox.center() + offset, get_size(sprite)));
            self.screen.list.push_sprite(sprite, area.x, area.y, style);
        } else {
            let center = hitbox.center() + Vec2::from_angle(pose.angle).rotate(offset);
            // Integer enlargements keep pixel art crisp.
            let smooth = !pose.rough && (pose.angle != 0.0 || scale.fract() != 0.0);
            let transform = Transform { angle: pose.angle, scale_x: scale, scale_y: scale, smooth };
            let center = self.apply_shake(center);
            self.screen.list.push_sprite_transformed(sprite, center, transform, style);
        }
    }

    /// The index and the sprite of the frame that a pose shows, if the look has art.
    #[inline]
    pub(super) fn find_animation_frame(
        &self,
        look: &Look,
        pose: Pose,
    ) -> Option<(usize, &'a Sprite)> {
        let frames = self.media().sheet(look.sprite?)?.frames();
        let count = frames.len() as u32;
        let index =
            pose.frame.map_or_else(|| look.frame_at(pose.age, count), |frame| frame % count);
        Some((index as usize, frames.get(index as usize)?))
    }
}

#[inline]
pub(super) fn get_size(sprite: &Sprite) -> Vec2 {
    vec2(sprite.width() as f32, sprite.height() as f32)
}
