//! The 255 colours of a GIF.

use exoquant::optimizer::KMeans;
use exoquant::{Color, ColorMap, ColorSpace, Histogram, SimpleColorSpace, generate_palette};

use super::clip::Clip;
use super::renderer::{RendererPool, iter_pixels};

/// The index that is left over, for pixels that stay as they were.
pub const UNCHANGED: u8 = 255;

const SAMPLED_PIXELS: usize = 120_000;
/// Colours that differ only in each channel's lowest two bits share an index.
const CELL_COUNT: usize = 1 << 18;

/// One palette for a whole clip, so that nothing flickers and still pixels need no rewriting.
pub struct Palette {
    colors: Vec<Color>,
    map: ColorMap,
    /// The index for each cell of colour space, or `UNCHANGED` until it is first needed.
    nearest: Vec<u8>,
}

impl Palette {
    pub fn from_clip(clip: &Clip, size: [u32; 2], renderers: &mut RendererPool) -> Self {
        let histogram: Histogram =
            sample_pixels(clip, size, renderers).into_iter().map(to_color).collect();
        let space = SimpleColorSpace::default();
        let mut colors: Vec<_> = histogram.iter().map(|(color, _)| *color).collect();
        if colors.len() > UNCHANGED.into() {
            colors = generate_palette(&histogram, &space, &KMeans, UNCHANGED.into());
        }
        colors.sort_by_key(|color| [color.r, color.g, color.b]);
        Self { map: ColorMap::new(&colors, &space), colors, nearest: vec![UNCHANGED; CELL_COUNT] }
    }

    /// Red, green and blue for all 256 indices.
    pub fn to_color_table(&self) -> Vec<u8> {
        let channels = self.colors.iter().flat_map(|color| [color.r, color.g, color.b]);
        channels.chain(std::iter::repeat(0)).take(3 * 256).collect()
    }

    #[inline]
    pub fn find_index(&mut self, pixel: u32) -> u8 {
        let known = &mut self.nearest[get_cell_index(pixel)];
        if *known == UNCHANGED {
            *known =
                self.map.find_nearest(SimpleColorSpace::default().to_float(to_color(pixel))) as u8;
        }
        *known
    }
}

/// Pixels from all through the clip, in proportion; and one of every colour besides, so that a
/// small bright bullet still gets a palette entry.
fn sample_pixels(clip: &Clip, size: [u32; 2], renderers: &mut RendererPool) -> Vec<u32> {
    let (mut is_seen, mut samples) = (vec![false; CELL_COUNT], Vec::new());
    // Twice a second, but at least 8 in all and at most 120.
    let count = (clip.ticks.len() / 30).clamp(8, 120);
    let gap = clip.ticks.len().div_ceil(count);
    let ticks: Vec<_> = clip.ticks.clone().step_by(gap).chain([clip.ticks.end]).collect();
    let stride = ((size[0] * size[1]) as usize * count / SAMPLED_PIXELS) | 1;
    let mut cursor = clip.create_cursor();
    for batch in ticks.chunks(renderers.get_batch_size()) {
        for frame in renderers.render_batch(&mut cursor, batch) {
            samples.extend(iter_pixels(frame).step_by(stride));
            let is_new =
                |pixel: &u32| !std::mem::replace(&mut is_seen[get_cell_index(*pixel)], true);
            samples.extend(iter_pixels(frame).filter(is_new));
        }
    }
    samples
}

#[inline]
fn get_cell_index(pixel: u32) -> usize {
    let [_, r, g, b] = pixel.to_be_bytes().map(|channel| usize::from(channel >> 2));
    r << 12 | g << 6 | b
}

fn to_color(pixel: u32) -> Color {
    let [_, r, g, b] = pixel.to_be_bytes();
    Color::new(r, g, b, 255)
}
