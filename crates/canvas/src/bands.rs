//! Rasterises a [`DrawList`] a band of rows at a time, so that the band stays in the cache from its
//! first command to its last.

use std::mem;
use std::num::NonZeroU32;

use crate::area::{Bounds, overlap};
use crate::draw_list::Region;
use crate::{Canvas, DrawCommand, DrawList, Sprite};

/// The maximum pixel count of a band, which leaves room for sprites in a 512 KB L2 cache.
const MAX_BAND_PIXELS: usize = 80 << 10;
/// In a shorter band, most sprites would be set up twice.
const MIN_BAND_HEIGHT: usize = 16;
/// A band is rasterised as soon as it holds this many commands, which bounds its memory.
const MAX_BAND_COMMANDS: usize = 4096;

/// The working memory of [`Canvas::draw_list`].
#[derive(Clone, Default)]
pub(crate) struct Bins {
    bands: Vec<Band>,
    /// The index of each row's band. Looking it up is faster than dividing.
    band_indices: Vec<u32>,
}

/// The pending commands that touch one band.
#[derive(Clone, Default)]
struct Band {
    /// The band's rows, within the canvas's own clip.
    bounds: Bounds,
    commands: Vec<DrawCommand>,
    /// Each region, with the index of its first command.
    regions: Vec<(usize, Region)>,
}

impl Bins {
    /// Divides the rows down to the bottom of `clip` into empty bands, and returns their count.
    fn reset(&mut self, clip: Bounds, band_height: i64) -> usize {
        let band_count = (clip.bottom as u64).div_ceil(band_height as u64) as usize;
        self.bands.resize_with(self.bands.len().max(band_count), Band::default);
        self.band_indices.clear();
        for (index, band) in (0..).zip(&mut self.bands[..band_count]) {
            let top = i64::from(index) * band_height;
            let bottom = clip.bottom.min(top + band_height);
            band.bounds = Bounds { top: top.max(clip.top), bottom, ..clip };
            band.commands.reserve(MAX_BAND_COMMANDS);
            band.regions.clear();
            self.band_indices.resize(bottom as usize, index);
        }
        band_count
    }
}

impl Canvas {
    /// Rasterises `list`, within the canvas's own clip.
    ///
    /// # Panics
    /// May panic if a command has a handle from another list.
    pub fn draw_list(&mut self, list: &DrawList) {
        let band_height = (MAX_BAND_PIXELS / self.stride()).max(MIN_BAND_HEIGHT) as u32;
        self.draw_list_in_bands(list, NonZeroU32::new(band_height).expect("it is at least 16"));
    }

    /// As [`draw_list`](Self::draw_list), in bands of `band_height` rows. Only speed changes.
    pub fn draw_list_in_bands(&mut self, list: &DrawList, band_height: NonZeroU32) {
        let (canvas_clip, sprites) = (self.surface.clip, &list.sprites[..]);
        let mut bins = mem::take(&mut self.bins);
        let band_count = bins.reset(canvas_clip, band_height.get().into());
        let (bands, band_indices) = (&mut bins.bands[..band_count], &bins.band_indices[..]);

        let mut current_region = None;
        for (region, commands) in list.iter_segments() {
            let Some(visible) = region.clip.within(canvas_clip) else { continue };
            if band_count == 1 {
                self.draw_region(region, canvas_clip, commands, sprites);
                continue;
            }
            if current_region.replace(region) != Some(region) {
                bands.iter_mut().for_each(|band| band.regions.push((band.commands.len(), region)));
            }
            let top = region.origin[1];
            for command in commands {
                let rows = command.get_rows(sprites);
                let rows = overlap(&(rows.start + top..rows.end + top), &visible.rows());
                if rows.is_empty() {
                    continue;
                }
                let first = band_indices[rows.start as usize] as usize;
                let last = band_indices[rows.end as usize - 1] as usize;
                for band in &mut bands[first..last + 1] {
                    band.commands.push(*command);
                    if band.commands.len() == MAX_BAND_COMMANDS {
                        self.flush_band(band, sprites);
                        band.regions.push((0, region));
                    }
                }
            }
        }
        bands.iter_mut().for_each(|band| self.flush_band(band, sprites));
        self.bins = bins;
    }

    /// Rasterises a band's commands and empties it.
    fn flush_band(&mut self, band: &mut Band, sprites: &[Sprite]) {
        for (index, &(start, region)) in band.regions.iter().enumerate() {
            let end = band.regions.get(index + 1).map_or(band.commands.len(), |next| next.0);
            self.draw_region(region, band.bounds, &band.commands[start..end], sprites);
        }
        band.commands.clear();
        band.regions.clear();
    }

    /// Rasterises `commands` in the part of `region` that lies inside `bounds`.
    fn draw_region(
        &mut self,
        Region { origin, clip }: Region,
        bounds: Bounds,
        commands: &[DrawCommand],
        sprites: &[Sprite],
    ) {
        let Some(visible) = clip.within(bounds) else { return };
        let inverse = origin.map(|coordinate| -coordinate);
        let canvas_clip = mem::replace(&mut self.surface.clip, visible.translate(inverse));
        self.surface.move_origin(origin);
        self.execute_commands(commands, sprites);
        self.surface.move_origin(inverse);
        self.surface.clip = canvas_clip;
    }
}
