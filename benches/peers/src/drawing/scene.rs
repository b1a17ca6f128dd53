//! What is drawn, in terms that belong to no renderer.

use std::f32::consts::TAU;
use std::fmt;

use ferrocade_canvas::{Blend, Color};

use super::art;
use super::bitmap::{BACKGROUND, Bitmap};

const SCREEN: [u32; 2] = [1024, 600];
const PALETTE: [Color; 4] = [
    Color::rgb(255, 90, 120),
    Color::rgb(90, 200, 255),
    Color::rgb(140, 255, 110),
    Color::rgb(255, 200, 70),
];

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Name {
    /// 20,000 soft 16×16 sprites
    Bullets,
    /// 2,000 64×48 sprites, tinted, at alpha 150, half of them mirrored
    Ships,
    /// 5,000 additive 32×32 sprites
    Glow,
    /// Four 960×540 layers
    Scenery,
    /// 5,000 8×24 sprites at any angle
    Rotated,
    /// The screen enlarged to 1920×1080, nearest
    Scale,
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A way that a picture appears. The canvas tints and mirrors as it draws; the peers, which are
/// slow at that or cannot, get a copy with both already done.
pub struct Look {
    pub picture: usize,
    pub tint: Color,
    pub mirror: bool,
}

pub struct Item {
    pub look: usize,
    /// The top-left corner, before rotation.
    pub x: i32,
    pub y: i32,
    /// Radians, clockwise.
    pub angle: f32,
}

pub struct Scene {
    pub name: Name,
    pub target: [u32; 2],
    /// For `scale`, the one picture is the screen to enlarge.
    pub pictures: Vec<Bitmap>,
    pub looks: Vec<Look>,
    pub items: Vec<Item>,
    pub alpha: u8,
    pub blend: Blend,
}

impl Scene {
    pub fn new(name: Name, size: Option<[u32; 2]>, count: Option<u32>, seed: u64) -> Self {
        let (usual_size, usual_count) = match name {
            Name::Bullets => ([16, 16], 20_000),
            Name::Ships => ([64, 48], 2_000),
            Name::Glow => ([32, 32], 5_000),
            Name::Scenery => ([960, 540], 4),
            Name::Rotated => ([8, 24], 5_000),
            Name::Scale => ([1920, 1080], 1),
        };
        let (size, count) = (size.unwrap_or(usual_size), count.unwrap_or(usual_count));
        let layers = count.min(8);
        let pictures: Vec<_> = match name {
            Name::Bullets | Name::Rotated => PALETTE.map(|rim| art::bullet(size, rim)).into(),
            Name::Ships => vec![art::ship(size)],
            Name::Glow => PALETTE.map(|color| art::glow(size, color.with_alpha(60))).into(),
            Name::Scenery => (0..layers).map(|index| art::layer(size, index, layers)).collect(),
            Name::Scale => vec![screenshot()],
        };
        let looks: Vec<_> = if name == Name::Ships {
            let pair = |tint| [false, true].map(|mirror| Look { picture: 0, tint, mirror });
            PALETTE.into_iter().flat_map(pair).collect()
        } else {
            let plain = |picture| Look { picture, tint: Color::WHITE, mirror: false };
            (0..pictures.len()).map(plain).collect()
        };

        let mut random = fastrand::Rng::with_seed(seed);
        let item = |index: usize| {
            let (look, [x, y]) = match name {
                Name::Scenery => (index % looks.len(), SCREEN.map(|side| side / 2)),
                _ => (random.usize(..looks.len()), SCREEN.map(|side| random.u32(..side))),
            };
            let angle = if name == Name::Rotated { random.f32() * TAU } else { 0.0 };
            Item { look, x: x as i32 - size[0] as i32 / 2, y: y as i32 - size[1] as i32 / 2, angle }
        };
        Self {
            name,
            target: if name == Name::Scale { size } else { SCREEN },
            items: (0..count as usize).map(item).collect(),
            pictures,
            looks,
            alpha: if name == Name::Ships { 150 } else { 255 },
            blend: if name == Name::Glow { Blend::Add } else { Blend::Over },
        }
    }

    /// The size that all of its pictures share.
    pub fn sprite_size(&self) -> [u32; 2] {
        self.pictures[0].size()
    }

    /// The most that an agreeing picture may be off. Renderers round colours differently, and
    /// SDL places a rotated sprite up to a pixel away.
    pub fn tolerance(&self) -> f64 {
        if self.name == Name::Rotated { 0.35 } else { 0.05 }
    }

    pub fn blank(&self, padded: bool) -> Bitmap {
        Bitmap::new(self.target, padded, |_, _| BACKGROUND)
    }

    /// Each look as a picture of its own.
    pub fn bake(&self, premultiply: bool) -> Vec<Bitmap> {
        let bake = |look: &Look| {
            let picture = &self.pictures[look.picture];
            Bitmap::new(picture.size(), false, |x, y| {
                let x = if look.mirror { picture.width - 1 - x } else { x };
                let color = picture.color(x, y).times(look.tint);
                if premultiply { color.times(Color::rgb(color.a, color.a, color.a)) } else { color }
            })
        };
        self.looks.iter().map(bake).collect()
    }
}

/// An opaque screen with detail everywhere.
fn screenshot() -> Bitmap {
    Bitmap::new(SCREEN, false, |x, y| {
        PALETTE[(x / 7 + y / 5) as usize % PALETTE.len()].mix(Color::BLACK, (x + y) as f32 / 2000.0)
    })
}
