//! Scenery: a sky, with tiled pictures and stars that scroll over it.

use ferrocade_canvas::{Blend, DrawCommand, DrawList, Sheet, Sprite};
use schemars::JsonSchema;
use serde::Deserialize;

use super::look::get_size;
use super::scatter;
use crate::{Color, ColorValue, Frame, Named, Paint, Point, Rect, SpriteId, Vec2, vec2};

/// Tiles are spaced at least this far apart, so that a tiny one cannot stall drawing.
const MIN_PITCH: f32 = 8.0;
const FRAME_TICKS: u32 = 8;

/// What is drawn behind everything else.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Backdrop {
    /// The sky's colour. Black by default.
    pub color: ColorValue,
    /// Makes the sky fade to this colour at the bottom.
    pub fade_to: Option<ColorValue>,
    /// Pictures and stars, furthest first.
    #[schemars(length(max = 32))]
    layers: Vec<Scenery>,
}

impl Default for Backdrop {
    fn default() -> Self {
        Self { color: ColorValue(Color::BLACK), fade_to: None, layers: Vec::new() }
    }
}

/// One layer of a backdrop.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Scenery {
    /// A picture to tile. If it has frames, each lasts 8 ticks.
    sprite: Option<SpriteId>,
    /// How many stars to scatter. Each moves at its own fraction of `scroll`.
    #[schemars(range(max = 5000))]
    stars: u32,
    /// Draws the stars as streaks of this many pixels, as for rain or great speed.
    #[schemars(range(min = 0, max = 200))]
    streak: f32,
    /// The top-left corner of one tile, before any scrolling.
    at: Point,
    /// How the layer moves: in px/s, or in Runner for each pixel run.
    scroll: Point,
    /// Which way the picture repeats; `both` by default.
    repeat: Repeat,
    /// Empty space between one tile and the next.
    gap: Point,
    /// The stars' colour, or the picture's tint.
    color: ColorValue,
    /// Adds the layer's light to what is behind it.
    additive: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Repeat {
    #[default]
    Both,
    X,
    Y,
    None,
}

impl Frame<'_> {
    /// Fills the field with a backdrop whose layers have each moved by `progress` times their
    /// `scroll`. For steady scrolling, pass [`seconds`](Self::seconds).
    pub fn backdrop(&mut self, backdrop: &Backdrop, progress: f64) {
        let (media, field, ticks) = (self.media(), self.field(), self.ticks());
        let sky = [backdrop.color, backdrop.fade_to.unwrap_or(backdrop.color)];
        let [top, bottom] = sky.map(|color| color.with_alpha(255));
        let list = &mut self.screen.list;
        list.push(DrawCommand::Gradient { area: field.area(), top, bottom });
        let mut seed = 0;
        for layer in &backdrop.layers {
            if let Some(frames) =
                layer.sprite.and_then(|sprite| media.sheet(sprite)).map(Sheet::frames)
            {
                let sprite = &frames[(ticks / FRAME_TICKS) as usize % frames.len()];
                layer.draw_tiles(list, field.size, sprite, progress);
            }
            layer.draw_stars(list, field, seed, progress);
            seed += u32::from(layer.stars > 0);
        }
    }
}

impl Scenery {
    fn paint(&self, color: Color) -> Paint {
        Paint { color, blend: if self.additive { Blend::Add } else { Blend::Over } }
    }

    fn draw_tiles(&self, list: &mut DrawList, field: Vec2, sprite: &Sprite, progress: f64) {
        let pitch = (get_size(sprite) + *self.gap).round().max(Vec2::splat(MIN_PITCH));
        let tile = [sprite.width(), sprite.height()].map(f64::from);
        // Doubles keep scrolling smooth after hours of play.
        let positions = |axis: usize, only: Repeat| {
            let (start, pitch) = (
                (f64::from(self.at[axis]) + f64::from(self.scroll[axis]) * progress).floor(),
                f64::from(pitch[axis]),
            );
            let repeats = self.repeat == Repeat::Both || self.repeat == only;
            let first =
                if repeats { (start + tile[axis]).rem_euclid(pitch) - tile[axis] } else { start };
            let count =
                if repeats { ((f64::from(field[axis]) - first) / pitch).ceil() as i32 } else { 1 };
            (0..count).map(move |index| (first + f64::from(index) * pitch) as i32)
        };
        for y in positions(1, Repeat::Y) {
            for x in positions(0, Repeat::X) {
                list.push_sprite(sprite, x, y, self.paint(*self.color));
            }
        }
    }

    fn draw_stars(&self, list: &mut DrawList, field: Rect, seed: u32, progress: f64) {
        let reach = field.grown(self.streak + 3.0);
        for star in 0..self.stars {
            let roll = |what: u32| scatter(seed, star * 3 + what);
            // Squaring makes most stars far, and so slow, small and dim.
            let nearness = 0.25 + 0.75 * roll(2) * roll(2);
            let along = |axis: usize| {
                let moved = f64::from(self.scroll[axis] * nearness) * progress;
                (f64::from(roll(axis as u32) * reach.size[axis]) + moved)
                    .rem_euclid(reach.size[axis].into()) as f32
            };
            let at = reach.at + vec2(along(0), along(1));
            let paint = self.paint(self.color.faded(0.15 + 0.85 * nearness));
            if self.streak > 0.0 {
                let tail = at - self.scroll.normalize_or_zero() * self.streak * nearness;
                let width = 1.0 + 0.6 * nearness;
                list.push(DrawCommand::Line { from: at.into(), to: tail.into(), width, paint });
            } else {
                let is_large = nearness > 0.55 && reach.size.min_element() > 400.0;
                let size = Vec2::splat(if is_large { 2.0 } else { 1.0 });
                list.push(DrawCommand::FillRect { area: Rect::new(at, size).area(), paint });
            }
        }
    }
}

impl Named for Backdrop {
    const TABLE: &'static str = "backdrops";
}
