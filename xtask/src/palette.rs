//! Reduces a picture to 256 colours, where that does not show.

use exoquant::{Color, ditherer, optimizer};

/// The largest root-mean-square error that passes unseen, out of 255.
const UNSEEN_ERROR: f64 = 4.0;

/// Straight (not premultiplied) RGBA in at most 256 colours, or as it came if it needs more.
pub fn reduce(pixels: Vec<[u8; 4]>, width: usize) -> Vec<[u8; 4]> {
    let colors: Vec<_> = pixels.iter().map(|&[r, g, b, a]| Color::new(r, g, b, a)).collect();
    // No dithering: its noise compresses badly, and shimmers when a backdrop scrolls.
    let (palette, indices) =
        exoquant::convert_to_indexed(&colors, width, 256, &optimizer::KMeans, &ditherer::None);
    let reduced: Vec<_> = indices.iter().map(|&i| snap(palette[usize::from(i)])).collect();
    if error(&pixels, &reduced) <= UNSEEN_ERROR { reduced } else { pixels }
}

/// Averaging leaves alphas just short of clear and solid, which are the fast ones to draw.
fn snap(Color { r, g, b, a }: Color) -> [u8; 4] {
    match a {
        ..=2 => [0; 4],
        251.. => [r, g, b, 255],
        _ => [r, g, b, a],
    }
}

/// The root-mean-square difference of the visible pixels, once premultiplied.
fn error(original: &[[u8; 4]], reduced: &[[u8; 4]]) -> f64 {
    let shown = |[r, g, b, a]: [u8; 4]| [r, g, b, 255].map(|c| f64::from(c) * f64::from(a) / 255.0);
    let (mut sum, mut count) = (0.0, 0.0);
    for (&was, &is) in original.iter().zip(reduced).filter(|(was, _)| was[3] > 0) {
        for (was, is) in shown(was).into_iter().zip(shown(is)) {
            sum += (was - is) * (was - is);
            count += 1.0;
        }
    }
    (sum / f64::max(count, 1.0)).sqrt()
}
