//! The scenes' sprites, at any size, with straight alpha.

use ferrocade_canvas::Color;

use super::bitmap::Bitmap;

/// `color` is given coordinates from -1 to 1.
fn paint(size: [u32; 2], color: impl Fn(f32, f32) -> Color) -> Bitmap {
    let unit = |at: u32, side: u32| (at as f32 + 0.5) / side as f32 * 2.0 - 1.0;
    Bitmap::new(size, false, |x, y| color(unit(x, size[0]), unit(y, size[1])))
}

/// A ball with a white core and a soft rim.
pub fn bullet(size: [u32; 2], rim: Color) -> Bitmap {
    paint(size, |x, y| {
        let distance = libm::hypotf(x, y);
        Color::WHITE.mix(rim, distance * 1.5).faded((1.0 - distance) * 2.5)
    })
}

/// Light that fades to nothing at the edge.
pub fn glow(size: [u32; 2], color: Color) -> Bitmap {
    paint(size, |x, y| color.faded(1.0 - libm::hypotf(x, y)))
}

/// A striped hull that points right.
pub fn ship(size: [u32; 2]) -> Bitmap {
    paint(size, |x, y| {
        let half_height = ((1.0 - x) * 0.7).min(1.0).min((x + 1.0) * 2.0 + 0.4);
        let shade = Color::WHITE.mix(Color::rgb(70, 80, 110), libm::sinf(x * 9.0) * 0.3 + y.abs());
        shade.faded((half_height - y.abs()) * size[1] as f32 / 2.0 + 0.5)
    })
}

/// Layer 0 is an opaque sky. Each later one is a ridge, nearer and lower than the last, with a
/// smooth edge and nothing above it.
pub fn layer(size: [u32; 2], index: u32, count: u32) -> Bitmap {
    let nearness = index as f32 / count as f32;
    paint(size, |x, y| {
        if index == 0 {
            return Color::rgb(40, 70, 160)
                .mix(Color::rgb(250, 170, 120), (y + 1.0) / 1.5 + x * 0.1);
        }
        let wave = |speed: f32| libm::sinf(x * speed * (1.0 + nearness) + index as f32 * 2.0);
        let ridge = nearness * 1.6 - 0.7 + wave(3.0) * 0.12 + wave(11.0) * 0.04;
        let rock =
            Color::rgb(120, 110, 170).mix(Color::rgb(10, 50, 40), nearness + wave(40.0) * 0.05);
        rock.faded((y - ridge) * size[1] as f32 / 2.0)
    })
}
