//! A sheet's frames, scaled and rotated to every heading once, and then kept.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use ferrocade_canvas::{Sheet, Sprite, Transform};

/// More pixels than this are not worth keeping.
const MAX_PIXELS: f32 = 400_000.0;

/// One sheet's rotations, by scale and heading count. It is a linked list, so that it can grow while borrowed.
#[derive(Default)]
pub(super) struct RotationCache(OnceLock<Box<Entry>>);

struct Entry {
    key: (f32, usize),
    sprites: Vec<Sprite>,
    next: RotationCache,
}

impl RotationCache {
    pub fn get(&self, sheet: &Sheet, scale: f32, headings: usize) -> &[Sprite] {
        let mut rest = self;
        loop {
            let entry = rest.0.get_or_init(|| {
                let sprites = rotate_frames(sheet.frames(), scale, headings);
                Box::new(Entry { key: (scale, headings), sprites, next: Self::default() })
            });
            if entry.key.0.to_bits() == scale.to_bits() && entry.key.1 == headings {
                return &entry.sprites;
            }
            rest = &entry.next;
        }
    }
}

fn rotate_frames(frames: &[Sprite], scale: f32, headings: usize) -> Vec<Sprite> {
    let [width, height] = [frames[0].width(), frames[0].height()].map(|side| side as f32 * scale);
    if (width * width + height * height) * (headings * frames.len()) as f32 > MAX_PIXELS {
        return Vec::new();
    }
    let transforms = (0..headings).map(|heading| {
        let angle = TAU * heading as f32 / headings as f32;
        Transform { angle, scale_x: scale, scale_y: scale, smooth: true }
    });
    frames.iter().flat_map(|frame| transforms.clone().map(|each| frame.transformed(each))).collect()
}
