//! Drawing against the model, at every SIMD level.

use ferrocade_canvas::{
    Align, Area, Canvas, Color, Face, Filter, Fonts, Paint, Sheet, SimdLevel, Sprite, TextStyle,
    Transform,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::call::Call;
use crate::model;
use crate::strategies::{Numbers, canvas};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

pub fn clip(extent: i32) -> impl Strategy<Value = Option<Area>> {
    prop::option::weighted(0.3, Numbers::ordinary(extent).area())
}

fn points(canvas: &Canvas) -> impl Iterator<Item = (u32, u32)> {
    (0..canvas.height()).flat_map(|y| (0..canvas.width()).map(move |x| (x, y)))
}

/// Draws at every level, and checks that they agree and keep to the clip.
pub fn draw_everywhere(before: &Canvas, clip: Option<Area>, draw: impl Fn(&mut Canvas)) -> Canvas {
    let mut results = SimdLevel::available().into_iter().map(|level| {
        let mut canvas = before.clone();
        canvas.set_simd_level(level);
        canvas.set_clip(clip);
        draw(&mut canvas);
        (level, canvas)
    });
    let (_, after) = results.next().expect("there is always a level");
    for (level, other) in results {
        assert!(other.pixels() == after.pixels(), "{} differs", level.name());
    }
    for (index, (old, new)) in before.pixels().iter().zip(after.pixels()).enumerate() {
        let at = [index % after.stride(), index / after.stride()].map(|n| n as i64);
        assert!(old == new || (at[0] < after.width().into() && inside(clip, at)), "{at:?} changed");
    }
    after
}

fn check_against_model(before: &Canvas, clip: Option<Area>, call: &Call) {
    let after = draw_everywhere(before, clip, |canvas| call.draw(canvas));
    for (x, y) in points(&after) {
        let (at, old, new) = ([x.into(), y.into()], before.pixel(x, y), after.pixel(x, y));
        let allowed = !inside(clip, at) || model::allows(call, at, old, new);
        assert!(allowed, "{at:?} went from {old:?} to {new:?}");
    }
}

fn inside(clip: Option<Area>, at: [i64; 2]) -> bool {
    clip.is_none_or(|clip| model::depth(clip, at) >= 0)
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn every_call_matches_the_model(
        before in canvas(1..90, 20..60),
        clip in clip(40),
        call in Numbers::ordinary(50).call(),
    ) {
        check_against_model(&before, clip, &call);
    }

    #[test]
    fn extreme_numbers_draw_alike_and_leave_the_canvas_opaque(
        before in canvas(0..40, 0..30),
        clip in prop::option::weighted(0.2, Numbers::extreme().area()),
        call in Numbers::extreme().call(),
    ) {
        let after = draw_everywhere(&before, clip, |canvas| call.draw(canvas));
        prop_assert!(after.pixels().iter().all(|pixel| pixel >> 24 == 255));
    }
}

#[test]
fn a_quarter_turned_copy_has_the_same_pixels_without_the_clear_border() {
    let color = |x: u32, y: u32| Color::rgb(40 * x as u8, 60 * y as u8, 7);
    let inked = |x, y| if (1..5).contains(&x) { color(x, y) } else { Color::CLEAR };
    let angle = std::f32::consts::FRAC_PI_2;
    let transform = ferrocade_canvas::Transform { angle, smooth: true, ..Default::default() };
    let copy = Sprite::from_fn(6, 3, inked).transformed(transform);
    assert_eq!((copy.width(), copy.height()), (3, 4));
    for (x, y) in (0..3).flat_map(|x| (0..4).map(move |y| (x, y))) {
        assert_eq!(copy.pixel(x, y), color(y + 1, 2 - x));
    }
}

#[test]
fn products_are_within_rounding_of_the_truth() {
    for (value, factor) in (0..=255).flat_map(|a| (0..=255).map(move |b| (a, b))) {
        let truth = f64::from(value) * f64::from(factor) / 255.0;
        assert!((f64::from(model::scale(value, factor)) - truth).abs() < 0.51);
    }
}

#[test]
fn whole_scales_keep_pixels_square_at_any_position() {
    let sheet = Sheet::from_grid("#.#.#.#.#").unwrap();
    for (scale, x) in [(1, 50.0), (2, 50.5), (3, 50.0), (3, 50.5), (7, 50.0), (6, 50.25)] {
        let mut canvas = Canvas::new(100, 1);
        let transform = Transform { scale_x: scale as f32, ..Transform::default() };
        canvas.sprite_transformed(&sheet.frames()[0], [x, 0.5], transform, Color::WHITE);
        let widths: Vec<_> = canvas.row(0).chunk_by(u32::eq).map(<[u32]>::len).collect();
        assert_eq!(widths[1..widths.len() - 1], [scale; 9], "scale {scale} at {x}");
    }
}

#[test]
fn a_line_with_distant_ends_stays_sharp() {
    let mut canvas = Canvas::new(20, 3);
    canvas.line([-1e9, 1.5], [1e9, 1.5], 1.0, Color::WHITE);
    assert_eq!([0, 1, 2].map(|y| canvas.pixel(10, y)), [Color::BLACK, Color::WHITE, Color::BLACK]);
}

#[test]
fn scaling_follows_a_change_of_size_or_filter() {
    let mut source = Canvas::new(16, 4);
    source.fill_rect(Area::new(5, 0, 3, 4), Color::WHITE);
    let mut reused = Canvas::new(50, 9);
    for (width, filter) in [(50, Filter::Smooth), (50, Filter::Nearest), (7, Filter::Smooth)] {
        let mut fresh = Canvas::new(50, 9);
        reused.clear(Color::BLACK);
        for canvas in [&mut fresh, &mut reused] {
            canvas.draw_scaled(&source, Area::new(0, 0, width, 9), filter);
        }
        assert_eq!(fresh.pixels(), reused.pixels());
    }
}

#[test]
fn a_png_holds_the_pixels() {
    let mut canvas = Canvas::new(13, 7);
    canvas.gradient(Area::new(2, 0, 9, 7), Color::rgb(250, 9, 70), Color::rgb(0, 99, 200));
    let sheet = Sheet::from_png(&canvas.to_png(), 1).unwrap();
    assert!(points(&canvas).all(|(x, y)| sheet.frames()[0].pixel(x, y) == canvas.pixel(x, y)));
}

#[test]
fn large_lights_match_the_model() {
    let (canvas, paint) = (Canvas::new(700, 45), Paint::add(Color::rgb(250, 120, 40)));
    for (center, radius) in [([340.3, 20.0], 330.0), ([500.0, -280.7], 310.0)] {
        for clip in [None, Some(Area::new(203, 3, 390, 37))] {
            check_against_model(&canvas, clip, &Call::Glow(center, radius, paint));
            check_against_model(&canvas, clip, &Call::Bubble(center, radius, 0.2, paint));
        }
    }
}

/// Recorded on x86-64. Other processors must draw the same.
#[test]
fn a_reference_picture_is_the_same_everywhere() {
    let (mut canvas, mut fonts) = (Canvas::new(160, 90), Fonts::new());
    let (paint, light) =
        (Paint::over(Color::rgba(250, 120, 40, 200)), Paint::add(Color::rgb(9, 90, 200)));
    canvas.gradient(Area::new(0, 0, 160, 90), Color::rgb(0, 20, 90), Color::rgb(70, 0, 30));
    canvas.fill_rounded(Area::new(5, 40, 70, 45), 11.3, paint);
    canvas.line([3.3, 80.1], [150.7, 7.9], 2.6, paint);
    canvas.stroke_circle([100.2, 50.6], 30.4, 3.5, paint);
    canvas.glow([70.5, 44.4], 41.0, light);
    let sprite = Sprite::from_fn(9, 14, |x, y| Color::rgba(255, x as u8 * 30, 99, y as u8 * 19));
    for smooth in [false, true] {
        let transform = Transform { angle: 0.7, scale_x: 2.3, scale_y: 1.6, smooth };
        canvas.sprite_transformed(
            &sprite,
            [if smooth { 130.3 } else { 30.8 }, 65.0],
            transform,
            paint,
        );
    }
    for (face, y) in [(Face::Display, 4), (Face::Pixel, 22)] {
        canvas.text(
            &mut fonts,
            "Żółw Ω 17★",
            4,
            y,
            TextStyle { face, size: 15, align: Align::Left, paint },
        );
    }
    canvas.draw_scaled(&canvas.clone(), Area::new(100, 30, 53, 31), Filter::Smooth);
    let pixels = (0..90).flat_map(|y| canvas.row(y));
    let checksum =
        pixels.fold(0u64, |sum, &pixel| sum.wrapping_mul(1_000_003).wrapping_add(pixel.into()));
    assert_eq!(checksum, 3_603_926_855_553_699_702);
}
