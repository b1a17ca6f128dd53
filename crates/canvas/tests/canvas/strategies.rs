//! Random canvases and calls.

use std::ops::Range;

use ferrocade_canvas::{Area, Blend, Canvas, Color, Filter, Paint, Sprite, Style, Transform};
use proptest::prelude::*;

use crate::call::{Call, Picture};

/// Where the numbers of a call come from.
#[derive(Clone)]
pub struct Numbers {
    coordinate: BoxedStrategy<i32>,
    side: BoxedStrategy<i32>,
    position: BoxedStrategy<f32>,
    size: BoxedStrategy<f32>,
    angle: BoxedStrategy<f32>,
    scale: BoxedStrategy<f32>,
}

impl Numbers {
    /// On and around a canvas of about this size, often at whole and half pixels.
    pub fn ordinary(extent: i32) -> Self {
        let real = |range: Range<f32>| {
            prop_oneof![range.clone(), range.prop_map(|n| (n * 2.0).ceil() / 2.0)].boxed()
        };
        let quarter_turns = (0..4u8).prop_map(|n| f32::from(n) * std::f32::consts::FRAC_PI_2);
        Self {
            coordinate: prop_oneof![4 => -30..extent, 1 => -280..0].boxed(),
            side: prop_oneof![-2..12, 8..2 * extent].boxed(),
            position: real(-20.0..extent as f32 + 20.0),
            size: prop_oneof![real(0.01..4.0), real(1.0..50.0)].boxed(),
            angle: prop_oneof![quarter_turns, -7.0..7.0f32].boxed(),
            scale: prop_oneof![Just(1.0), real(0.2..5.0), -3.0..-0.5f32].boxed(),
        }
    }

    /// Ordinary numbers mixed with the worst that the types hold.
    pub fn extreme() -> Self {
        let ordinary = Self::ordinary(40);
        let whole = |usual| {
            prop_oneof![3 => usual, 1 => Just(i32::MIN), 1 => Just(i32::MAX), 1 => any::<i32>()]
                .boxed()
        };
        let real = |usual| {
            let edges = vec![f32::NAN, f32::INFINITY, f32::MAX, f32::MIN, 0.0, 1e-3, 1e8, -1e8];
            prop_oneof![4 => usual, 1 => prop::sample::select(edges), 1 => prop::num::f32::ANY]
                .boxed()
        };
        Self {
            coordinate: whole(ordinary.coordinate),
            side: whole(ordinary.side),
            position: real(ordinary.position),
            size: real(ordinary.size),
            angle: real(ordinary.angle),
            scale: real(ordinary.scale),
        }
    }

    pub fn area(&self) -> BoxedStrategy<Area> {
        let Self { coordinate, side, .. } = self.clone();
        let numbers = [coordinate.clone(), coordinate, side.clone(), side];
        numbers.prop_map(|[x, y, w, h]| Area { x, y, w, h }).boxed()
    }

    fn point(&self) -> [BoxedStrategy<f32>; 2] {
        [self.position.clone(), self.position.clone()]
    }

    pub fn sprite_call(&self) -> BoxedStrategy<Call> {
        let style = || (paint(), any::<bool>()).prop_map(|(paint, mirror)| Style { paint, mirror });
        let transform =
            (self.angle.clone(), self.scale.clone(), self.scale.clone(), any::<bool>()).prop_map(
                |(angle, scale_x, scale_y, smooth)| Transform { angle, scale_x, scale_y, smooth },
            );
        let corner = [self.coordinate.clone(), self.coordinate.clone()];
        prop_oneof![
            2 => (picture(), corner, style()).prop_map(|(p, at, style)| Call::Upright(p, at, style)),
            1 => (picture(), self.point(), transform, style())
                .prop_map(|(p, center, transform, style)| Call::Transformed(p, center, transform, style)),
        ]
        .boxed()
    }

    pub fn call(&self) -> BoxedStrategy<Call> {
        let (area, point, size) = (|| self.area(), || self.point(), || self.size.clone());
        let filter = prop_oneof![Just(Filter::Nearest), Just(Filter::Smooth)];
        prop_oneof![
            1 => color().prop_map(Call::Clear),
            2 => (area(), paint()).prop_map(|(a, p)| Call::Rect(a, p)),
            2 => (area(), self.side.clone(), paint()).prop_map(|(a, t, p)| Call::Border(a, t, p)),
            2 => (area(), size(), paint()).prop_map(|(a, r, p)| Call::Rounded(a, r, p)),
            2 => (area(), color(), color()).prop_map(|(a, t, b)| Call::Gradient(a, t, b)),
            4 => (point(), point(), size(), paint()).prop_map(|(a, b, w, p)| Call::Line(a, b, w, p)),
            2 => (point(), size(), paint()).prop_map(|(c, r, p)| Call::Disc(c, r, p)),
            3 => (point(), size(), size(), paint()).prop_map(|(c, r, w, p)| Call::Ring(c, r, w, p)),
            2 => (point(), size(), paint()).prop_map(|(c, r, p)| Call::Glow(c, r, p)),
            2 => (point(), size(), 0f32..1.0, paint()).prop_map(|(c, r, k, p)| Call::Bubble(c, r, k, p)),
            4 => (canvas(1..40, 1..30), area(), filter).prop_map(|(s, a, f)| Call::Scaled(s.into(), a, f)),
            16 => self.sprite_call(),
        ]
        .boxed()
    }
}

fn color() -> impl Strategy<Value = Color> {
    (any::<[u8; 3]>(), prop_oneof![Just(255), any::<u8>()]).prop_map(|([r, g, b], a)| Color {
        r,
        g,
        b,
        a,
    })
}

pub fn paint() -> impl Strategy<Value = Paint> {
    let blend = prop_oneof![2 => Just(Blend::Over), 1 => Just(Blend::Add)];
    (prop_oneof![Just(Color::WHITE), color()], blend)
        .prop_map(|(color, blend)| Paint { color, blend })
}

fn noise(seed: u32, n: u32) -> [u8; 4] {
    let mixed = (seed ^ n).wrapping_mul(0x9E37_79B1);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B).to_be_bytes()
}

/// Small or large, in patches that are clear, opaque or translucent.
fn picture() -> impl Strategy<Value = Picture> {
    let size = prop_oneof![
        4 => [0..70u32, 0..30],
        2 => [257..300u32, 1..70],
        2 => [300..900u32, 1..24],
        2 => [1..20u32, 257..270],
    ];
    let patch = prop_oneof![[1..70u32, 1..9], [250..400u32, 1..9]];
    (size, patch, any::<u32>()).prop_map(|([width, height], patch, seed)| {
        let color = |n: u32| {
            let (x, y) = (n % width, n / width);
            let [kind, grain, ..] = noise(seed, x / patch[0] + 1000 * (y / patch[1]));
            // Patches that are flat, or striped either way, have cells that repeat.
            let [r, g, b, a] = noise(seed, [n, x, y, kind.into()][usize::from(grain % 4)]);
            Color::rgba(r, g, b, [0, 255, a][usize::from(kind % 3)])
        };
        let colors: Vec<_> = (0..width * height).map(color).collect();
        let sprite = Sprite::from_fn(width, height, |x, y| colors[(y * width + x) as usize]);
        Picture { sprite, colors }
    })
}

/// Filled with noise.
pub fn canvas(width: Range<u32>, height: Range<u32>) -> impl Strategy<Value = Canvas> {
    (width, height, any::<u32>()).prop_map(|(width, height, seed)| {
        let noise = Sprite::from_fn(width, height, |x, y| {
            let [r, g, b, _] = noise(seed, y * width + x);
            Color::rgb(r, g, b)
        });
        let mut canvas = Canvas::new(width, height);
        canvas.sprite(&noise, 0, 0, Color::WHITE);
        canvas
    })
}
