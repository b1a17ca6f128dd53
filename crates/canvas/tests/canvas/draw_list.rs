//! A draw list gives the same pixels as immediate drawing.

use std::num::NonZeroU32;

use ferrocade_canvas::{
    Align, Area, Canvas, Color, DrawCommand, DrawList, Face, Filter, Fonts, Paint, Sprite,
    TextStyle, Viewport,
};
use proptest::prelude::*;

use crate::call::Call;
use crate::drawing::{clip, draw_everywhere, seeded};
use crate::strategies::{Numbers, canvas, paint};

#[derive(Clone, Debug)]
enum Operation {
    Draw(Call),
    Text(&'static str, [i32; 2], TextStyle),
    SetLayer(u8),
    SetViewport(Viewport),
    PushClip(Area),
    PopClip,
}

fn any_recordable_call() -> impl Strategy<Value = Call> {
    prop_oneof![5 => Numbers::ordinary(80).call(), 1 => Numbers::extreme().call()]
        .prop_filter("a list has no such command", |call| call.record(&mut DrawList::new()))
}

fn any_operation() -> impl Strategy<Value = Operation> {
    let style = (
        prop::sample::select(&[Face::Display, Face::Pixel]),
        6..30u32,
        prop::sample::select(&[Align::Left, Align::Center, Align::Right]),
        paint(),
    )
        .prop_map(|(face, size, align, paint)| TextStyle { face, size, align, paint });
    let text = (prop::sample::select(&["", "Ag 17", "Żż漢"]), [-9..90, -9..60], style);
    let viewport = ([0..60u32, 0..40], [0..140u32, 0..90])
        .prop_map(|(origin, size)| Viewport { origin, size });
    let area = prop_oneof![5 => Numbers::ordinary(60).area(), 1 => Numbers::extreme().area()];
    prop_oneof![
        16 => any_recordable_call().prop_map(Operation::Draw),
        2 => text.prop_map(|(text, position, style)| Operation::Text(text, position, style)),
        2 => (0..3u8).prop_map(Operation::SetLayer),
        2 => prop_oneof![3 => viewport, 1 => Just(Viewport::FULL)].prop_map(Operation::SetViewport),
        1 => area.prop_map(Operation::PushClip),
        3 => Just(Operation::PopClip),
    ]
}

fn record_operations(operations: &[Operation]) -> DrawList {
    let (mut list, mut fonts) = (DrawList::new(), Fonts::new());
    for operation in operations {
        match *operation {
            Operation::Draw(ref call) => assert!(call.record(&mut list)),
            Operation::Text(text, [x, y], style) => {
                let width = list.push_text(&mut fonts, text, x, y, style);
                assert_eq!(width, fonts.width(text, style.face, style.size));
            }
            Operation::SetLayer(layer) => list.set_layer(layer),
            Operation::SetViewport(viewport) => list.set_viewport(viewport),
            Operation::PushClip(area) => list.push_clip(area),
            Operation::PopClip => list.pop_clip(),
        }
    }
    list
}

/// The oracle: one pass over `operations` for each layer, with immediate calls only.
fn draw_immediately(canvas: &mut Canvas, operations: &[Operation]) {
    let mut fonts = Fonts::new();
    for drawn_layer in 0..3 {
        let (mut layer, mut viewport, mut clips) = (0, Viewport::FULL, Vec::new());
        for operation in operations {
            match *operation {
                Operation::SetLayer(next) => layer = next,
                Operation::SetViewport(next) => viewport = next,
                Operation::PushClip(area) => clips.push(area),
                Operation::PopClip => _ = clips.pop(),
                _ if layer != drawn_layer => {}
                Operation::Draw(ref call) => {
                    draw_in_viewport(canvas, viewport, &clips, |canvas| call.draw(canvas));
                }
                Operation::Text(text, [x, y], style) => {
                    draw_in_viewport(canvas, viewport, &clips, |canvas| {
                        canvas.text(&mut fonts, text, x, y, style);
                    });
                }
            }
        }
    }
}

/// Copies the viewport to a canvas of its own, calls `draw` on that, and copies it back.
fn draw_in_viewport(
    canvas: &mut Canvas,
    Viewport { origin, size }: Viewport,
    clips: &[Area],
    draw: impl FnOnce(&mut Canvas),
) {
    let [x, y] = origin.map(|coordinate| coordinate as i32);
    let mut copy = Canvas::new(size[0].min(canvas.width()), size[1].min(canvas.height()));
    let get_area = |of: &Canvas, x, y| Area::new(x, y, of.width() as i32, of.height() as i32);
    copy.draw_scaled(canvas, get_area(canvas, -x, -y), Filter::Nearest);
    copy.set_clip(Some(clips.iter().copied().fold(get_area(&copy, 0, 0), intersect_areas)));
    draw(&mut copy);
    canvas.draw_scaled(&copy, get_area(&copy, x, y), Filter::Nearest);
}

fn intersect_areas(a: Area, b: Area) -> Area {
    let (x, y) = (a.x.max(b.x), a.y.max(b.y));
    let right = a.x.saturating_add(a.w).min(b.x.saturating_add(b.w));
    let bottom = a.y.saturating_add(a.h).min(b.y.saturating_add(b.h));
    Area::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y))
}

fn assert_same_pixels(
    mut canvas: Canvas,
    clip: Option<Area>,
    operations: &[Operation],
    band_height: u32,
) {
    let (list, band_height) =
        (record_operations(operations), NonZeroU32::new(band_height).unwrap());
    let actual =
        draw_everywhere(&canvas, clip, |canvas| canvas.draw_list_in_bands(&list, band_height));
    canvas.set_clip(clip);
    draw_immediately(&mut canvas, operations);
    assert!(actual.pixels() == canvas.pixels(), "band_height {band_height} changes the pixels");
}

fn any_band_height() -> impl Strategy<Value = u32> {
    prop_oneof![4 => 1..9u32, 4 => 9..80u32, 1 => Just(u32::MAX)]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn one_command_equals_its_immediate_call(
        canvas in canvas(0..140, 0..90),
        call in any_recordable_call(),
        band_height in any_band_height(),
    ) {
        assert_same_pixels(canvas, None, &[Operation::Draw(call)], band_height);
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn a_list_with_layers_viewports_and_clips_equals_immediate_calls(
        canvas in canvas(60..140, 40..90),
        clip in clip(60),
        operations in prop::collection::vec(any_operation(), 0..24),
        band_height in any_band_height(),
    ) {
        assert_same_pixels(canvas, clip, &operations, band_height);
    }

    // Only wide shapes skip columns, which must not depend on the band.
    #[test]
    fn large_shapes_equal_immediate_calls(
        [from, to] in [[-200.0..700.0f32, -200.0..400.0], [-200.0..700.0, -200.0..400.0]],
        radius in 20.0..400.0f32,
        width in 0.3..40.0f32,
        band_height in any_band_height(),
    ) {
        let paint = Paint::add(Color::rgb(60, 40, 20));
        let calls = [
            Call::Line(from, to, width, paint),
            Call::Ring(from, radius, width, paint),
            Call::Disc(to, radius, paint),
            Call::Bubble(to, radius, 0.1, paint),
        ];
        assert_same_pixels(Canvas::new(500, 200), None, &calls.map(Operation::Draw), band_height);
    }
}

#[test]
fn order_and_clips_survive_when_bands_overflow() {
    let dot = Sprite::from_fn(3, 3, |_, _| Color::WHITE);
    let (mut actual, mut expected) = (Canvas::new(2600, 90), Canvas::new(2600, 90));
    let mut list = DrawList::new();
    for n in 0..40_000 {
        if n % 15_000 == 0 {
            let clip = Area::new(n / 1_000, 2, 60, 80);
            list.pop_clip();
            list.push_clip(clip);
            expected.set_clip(Some(clip));
        }
        let (x, y, color) = (n * 7 % 97, n * 13 % 89, Color::rgba(n as u8, 9, 99, 200));
        list.push_sprite(&dot, x, y, color);
        expected.sprite(&dot, x, y, color);
    }
    actual.draw_list(&list);
    assert!(actual.pixels() == expected.pixels());
}

#[test]
fn clearing_a_list_resets_its_commands_viewport_and_clip() {
    let (mut list, mut canvas) = (DrawList::new(), Canvas::new(4, 1));
    list.push(DrawCommand::Clear { color: Color::WHITE });
    list.set_viewport(Viewport { origin: [2, 0], size: [1, 1] });
    list.push_clip(Area::default());
    list.clear();
    list.push(DrawCommand::FillRect { area: Area::new(0, 0, 1, 1), paint: Color::WHITE.into() });
    canvas.draw_list(&list);
    let is_white = [0, 1, 2, 3].map(|x| canvas.pixel(x, 0) == Color::WHITE);
    assert_eq!(is_white, [true, false, false, false]);
}

#[test]
fn a_viewport_off_the_canvas_draws_nothing() {
    let (mut list, mut canvas) = (DrawList::new(), Canvas::new(9, 9));
    for origin in [[9, 0], [0, 9], [u32::MAX; 2]] {
        list.set_viewport(Viewport { origin, ..Viewport::FULL });
        list.push(DrawCommand::Clear { color: Color::WHITE });
    }
    canvas.draw_list(&list);
    assert!(canvas.pixels() == Canvas::new(9, 9).pixels());
}
