//! A frame like the one before it allocates nothing.

use ferrocade_canvas::{
    Align, Area, Canvas, Color, DrawList, Face, Filter, Fonts, Paint, Sprite, TextStyle, Transform,
};

#[test]
fn steady_drawing_allocates_nothing() {
    let bullet = Sprite::from_fn(8, 8, |_, _| Color::WHITE);
    let layer = Sprite::from_fn(300, 200, |x, _| Color::WHITE.with_alpha(x.min(255) as u8));
    let (mut canvas, preview, mut fonts) =
        (Canvas::new(640, 360), Canvas::new(90, 50), Fonts::new());
    let style =
        TextStyle { face: Face::Display, size: 20, align: Align::Center, paint: Paint::default() };
    let mut list = DrawList::new();
    let mut draw_frame = |bullet_count: i32| {
        canvas.resize(320, 200);
        canvas.resize(640, 360);
        list.clear();
        list.push_sprite(&layer, 0, 0, Color::WHITE);
        list.push_clip(Area::new(5, 5, 600, 300));
        for n in 0..bullet_count {
            list.push_sprite(&bullet, n % 640, n % 360, Color::WHITE);
            list.push_sprite_transformed(
                &bullet,
                [n as f32, 9.0],
                Transform::default(),
                Color::WHITE,
            );
        }
        list.pop_clip();
        list.set_layer(1);
        list.push_text(&mut fonts, "Lives 3", 320, 40, style);
        canvas.draw_list(&list);
        canvas.glow([50.0, 50.0], 30.0, Color::WHITE);
        canvas.text(&mut fonts, "Score 120", 320, 10, style);
        canvas.draw_scaled(&preview, Area::new(0, 0, 200, 100), Filter::Smooth);
        canvas.draw_scaled(&preview, Area::new(0, 0, 40, 20), Filter::Smooth);
    };
    assert_ne!(allocation_counter::measure(|| draw_frame(20_000)).count_total, 0);
    for bullet_count in [1, 20_000, 7_000] {
        assert_eq!(allocation_counter::measure(|| draw_frame(bullet_count)).count_total, 0);
    }
}

#[test]
fn the_glyph_cache_is_bounded() {
    let mut fonts = Fonts::new();
    let memory = allocation_counter::measure(|| {
        for size in 500..600 {
            fonts.width("W", Face::Display, size);
        }
    });
    assert!(memory.bytes_max < 16 << 20, "it reached {} bytes", memory.bytes_max);
}

#[test]
fn the_glyphs_that_a_list_keeps_are_bounded() {
    let [few, many, more] = [4, 24, 30].map(|glyph_count| {
        let (mut fonts, mut list) = (Fonts::new(), DrawList::new());
        for size in 950..950 + glyph_count {
            let (face, align, paint) = Default::default();
            list.push_text(&mut fonts, "W", 0, 0, TextStyle { face, size, align, paint });
        }
        drop(fonts);
        -allocation_counter::measure(|| drop(list)).bytes_current
    });
    assert!(few < many && many == more, "it kept {few}, {many} and {more} bytes");
}
