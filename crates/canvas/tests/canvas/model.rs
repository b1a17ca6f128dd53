//! What each call should do to one pixel, worked out the slow and obvious way.

use ferrocade_canvas::{Area, Blend, Canvas, Color, Filter, Paint, Transform};

use crate::call::{Call, Picture};

/// Premultiplied red, green, blue and alpha, from 0 to 255.
type Rgba = [f64; 4];

const CLEAR: Rgba = [0.0; 4];

/// Whether `call` may turn the pixel at `at` from `before` into `after`.
pub fn allows(call: &Call, at: [i64; 2], before: Color, after: Color) -> bool {
    let [x, y] = at.map(|whole| whole as f64 + 0.5);
    let after = [after.r, after.g, after.b, after.a];
    let near = |source, paint, tolerance| {
        let expected = blend(source, paint, before);
        (0..4).all(|i| expected[i].abs_diff(after[i]) <= tolerance)
    };
    let solid = |inside, paint| near(if inside { [255.0; 4] } else { CLEAR }, paint, 0);
    // Coverage is rounded from less precise floats, so it may fall either way near a tie.
    let covered = |coverage: f64, paint| {
        [-0.1, 0.1].iter().any(|nudge| near([coverage * 255.0 + nudge; 4], paint, 0))
    };
    let plain = Paint::default();
    let from_center = |center: [f32; 2]| length(x - f64::from(center[0]), y - f64::from(center[1]));
    match *call {
        Call::Clear(color) => solid(true, color.with_alpha(255).into()),
        Call::Rect(area, paint) => solid(depth(area, at) >= 0, paint),
        Call::Border(area, width, paint) => {
            solid((0..width.into()).contains(&depth(area, at)), paint)
        }
        Call::Rounded(area, ..) | Call::Gradient(area, ..) | Call::Scaled(_, area, _)
            if depth(area, at) < 0 =>
        {
            solid(false, plain)
        }
        Call::Rounded(area, radius, paint) => covered(rounded(area, radius.into(), x, y), paint),
        Call::Gradient(area, top, bottom) => {
            let part = (at[1] - i64::from(area.y)) as f64 / f64::from((area.h - 1).max(1));
            near(sum([(premultiply(top), 1.0 - part), (premultiply(bottom), part)]), plain, 1)
        }
        Call::Line(from, to, width, paint) => covered(pen(from_line(from, to, x, y), width), paint),
        Call::Disc(center, radius, paint) => covered(pen(from_center(center), 2.0 * radius), paint),
        Call::Ring(center, radius, width, paint) => {
            covered(pen((from_center(center) - f64::from(radius)).abs(), width), paint)
        }
        Call::Glow(center, radius, paint) => {
            let part = (from_center(center) / f64::from(radius)).min(1.0);
            near([255.0 * (1.0 - part * part) * (1.0 - part * part); 4], paint, 2)
        }
        Call::Bubble(center, radius, core, paint) => {
            let part = (from_center(center) / f64::from(radius)).min(1.0);
            let rim = (f64::from(core) + libm::pow(part, 16.0)).min(64.0 * (1.0 - part * part));
            near([255.0 * rim.min(1.0); 4], paint, 2)
        }
        Call::Upright(ref picture, [left, top], style) => {
            let (u, v) = (x - f64::from(left), y - f64::from(top));
            let u = if style.mirror { f64::from(picture.sprite.width()) - u } else { u };
            near(texel(picture, u, v), style.paint, 0)
        }
        Call::Transformed(ref picture, center, transform, style) => {
            let (x, y) = (x - f64::from(center[0]), y - f64::from(center[1]));
            let [u, v] = untransform(picture, transform, style.mirror, x, y);
            if transform.smooth {
                return near(bilinear(picture, u, v), style.paint, 3);
            }
            let nudges = [[-0.01, -0.01], [-0.01, 0.01], [0.01, -0.01], [0.01, 0.01]];
            nudges.iter().any(|[du, dv]| near(texel(picture, u + du, v + dv), style.paint, 0))
        }
        Call::Scaled(ref source, area, Filter::Nearest) => {
            near(nearest(source, area, at), plain, 0)
        }
        Call::Scaled(ref source, area, Filter::Smooth) => near(average(source, area, at), plain, 2),
    }
}

/// The renderer's product of two channels.
pub fn scale(value: u8, factor: u8) -> u8 {
    ((u32::from(value) * (u32::from(factor) * 257 / 2) + (1 << 14)) >> 15) as u8
}

fn blend(source: Rgba, paint: Paint, behind: Color) -> [u8; 4] {
    let tint = premultiply(paint.color);
    let source = [0, 1, 2, 3].map(|i| scale(source[i].round() as u8, tint[i] as u8));
    let keep = if paint.blend == Blend::Add { 255 } else { 255 - source[3] };
    let behind = [behind.r, behind.g, behind.b, behind.a];
    [0, 1, 2, 3].map(|i| source[i].saturating_add(scale(behind[i], keep)))
}

fn premultiply(Color { r, g, b, a }: Color) -> Rgba {
    [r, g, b, 255].map(|channel| (f64::from(channel) * f64::from(a) / 255.0).round())
}

fn sum(parts: impl IntoIterator<Item = (Rgba, f64)>) -> Rgba {
    let add =
        |sum: Rgba, (color, weight): (Rgba, f64)| [0, 1, 2, 3].map(|i| sum[i] + color[i] * weight);
    parts.into_iter().fold(CLEAR, add)
}

/// How many pixels lie between this one and the outside of an area.
pub fn depth(area: Area, [x, y]: [i64; 2]) -> i64 {
    let (x, y) = (x - i64::from(area.x), y - i64::from(area.y));
    x.min(y).min(i64::from(area.w) - 1 - x).min(i64::from(area.h) - 1 - y)
}

fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}

fn pen(distance: f64, width: f32) -> f64 {
    (f64::from(width) / 2.0 + 0.5 - distance).clamp(0.0, f64::from(width).min(1.0))
}

fn from_line(from: [f32; 2], to: [f32; 2], x: f64, y: f64) -> f64 {
    let ([x0, y0], [x1, y1]) = (from.map(f64::from), to.map(f64::from));
    let (dx, dy) = (x1 - x0, y1 - y0);
    let part = (((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy).max(1e-30)).clamp(0.0, 1.0);
    length(x - x0 - part * dx, y - y0 - part * dy)
}

fn rounded(area: Area, radius: f64, x: f64, y: f64) -> f64 {
    let (w, h) = (f64::from(area.w) / 2.0, f64::from(area.h) / 2.0);
    let radius = radius.max(0.5).min(w).min(h);
    let (x, y) = ((x - f64::from(area.x) - w).abs(), (y - f64::from(area.y) - h).abs());
    pen(length((x - w + radius).max(0.0), (y - h + radius).max(0.0)), 2.0 * radius as f32)
}

fn texel(Picture { sprite, colors }: &Picture, u: f64, v: f64) -> Rgba {
    let inside =
        (0.0..sprite.width().into()).contains(&u) && (0.0..sprite.height().into()).contains(&v);
    if inside {
        premultiply(colors[(v as u32 * sprite.width() + u as u32) as usize])
    } else {
        CLEAR
    }
}

fn bilinear(picture: &Picture, u: f64, v: f64) -> Rgba {
    let pair = |at: f64| [at - 0.5, at + 0.5].map(|n| (n, 1.0 - (n.floor() + 0.5 - at).abs()));
    let corners = pair(u).map(|(u, a)| pair(v).map(|(v, b)| (texel(picture, u, v), a * b)));
    sum(corners.into_iter().flatten())
}

fn untransform(picture: &Picture, transform: Transform, mirror: bool, x: f64, y: f64) -> [f64; 2] {
    let (sin, cos) = libm::sincos(transform.angle.into());
    let u = (x * cos + y * sin) / f64::from(transform.scale_x) * if mirror { -1.0 } else { 1.0 };
    let v = (y * cos - x * sin) / f64::from(transform.scale_y);
    [u + f64::from(picture.sprite.width()) / 2.0, v + f64::from(picture.sprite.height()) / 2.0]
}

fn nearest(source: &Canvas, area: Area, [x, y]: [i64; 2]) -> Rgba {
    let u = ((x - i64::from(area.x)) as f64 + 0.5) * f64::from(source.width()) / f64::from(area.w);
    let v = ((y - i64::from(area.y)) as f64 + 0.5) * f64::from(source.height()) / f64::from(area.h);
    premultiply(source.pixel(u as u32, v as u32))
}

fn average(source: &Canvas, area: Area, [x, y]: [i64; 2]) -> Rgba {
    let shares = |at: i64, from: u32, to: i32| {
        let size = f64::from(from) / f64::from(to);
        let (start, end) = (at as f64 * size, (at + 1) as f64 * size);
        (start as u32..from.min(end.ceil() as u32))
            .map(move |i| (i, (end.min(f64::from(i + 1)) - start.max(i.into())) / size))
    };
    let rows = shares(y - i64::from(area.y), source.height(), area.h);
    sum(rows.flat_map(|(v, tall)| {
        let columns = shares(x - i64::from(area.x), source.width(), area.w);
        columns.map(move |(u, wide)| (premultiply(source.pixel(u, v)), wide * tall))
    }))
}
