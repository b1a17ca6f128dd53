//! The scenes drawn through the canvas's public interface.

use ferrocade_canvas::{
    Area, Canvas, DrawList, Filter, Paint, SimdLevel, Sprite, Style, Transform,
};

use super::bitmap::Bitmap;
use super::race::Renderer;
use super::scene::{Name, Scene};

pub struct Ours<'a> {
    scene: &'a Scene,
    canvas: Canvas,
    list: DrawList,
    /// What `scale` enlarges.
    screen: Canvas,
    looks: Vec<(Sprite, Style)>,
}

impl<'a> Ours<'a> {
    pub fn new(scene: &'a Scene, level: Option<SimdLevel>) -> Self {
        let mut canvas = scene.blank(false).to_canvas();
        if let Some(level) = level {
            canvas.set_simd_level(level);
        }
        let sprites: Vec<_> = scene.pictures.iter().map(Bitmap::to_sprite).collect();
        let looks = scene.looks.iter().map(|look| {
            let paint = Paint { color: look.tint.with_alpha(scene.alpha), blend: scene.blend };
            (sprites[look.picture].clone(), Style { paint, mirror: look.mirror })
        });
        let screen = scene.pictures[0].to_canvas();
        Self { scene, canvas, list: DrawList::new(), screen, looks: looks.collect() }
    }
}

impl Renderer for Ours<'_> {
    fn frame(&mut self) {
        if self.scene.name == Name::Scale {
            let [width, height] = self.scene.target.map(|side| side as i32);
            let whole = Area::new(0, 0, width, height);
            return self.canvas.draw_scaled(&self.screen, whole, Filter::Nearest);
        }
        let [half_width, half_height] = self.scene.sprite_size().map(|side| side as f32 / 2.0);
        self.list.clear();
        for item in &self.scene.items {
            let (sprite, style) = &self.looks[item.look];
            if item.angle == 0.0 {
                self.list.push_sprite(sprite, item.x, item.y, *style);
            } else {
                let center = [item.x as f32 + half_width, item.y as f32 + half_height];
                let transform = Transform { angle: item.angle, ..Transform::default() };
                self.list.push_sprite_transformed(sprite, center, transform, *style);
            }
        }
        self.canvas.draw_list(&self.list);
    }

    fn picture(&self) -> Bitmap {
        Bitmap::new(self.scene.target, false, |x, y| self.canvas.pixel(x, y))
    }
}
