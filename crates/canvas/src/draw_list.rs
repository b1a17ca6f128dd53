//! A recording of drawing commands, to be rasterised later.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::area::Bounds;
use crate::{Area, DrawCommand, Fonts, Sprite, SpriteHandle, Style, TextStyle, Transform};

/// A list keeps its glyphs alive when [`Fonts`] evicts them, so it needs a bound of its own. No
/// legible frame comes near this many pixels of distinct glyphs.
const MAX_GLYPH_PIXELS: u64 = 8 << 20;

/// A rectangle of the canvas with its own origin. Commands are positioned from its top-left
/// corner and clipped to it, and give the same pixels wherever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The canvas column and row of the top-left corner.
    pub origin: [u32; 2],
    /// The width and height.
    pub size: [u32; 2],
}

impl Viewport {
    /// The whole of any canvas.
    pub const FULL: Self = Self { origin: [0; 2], size: [u32::MAX; 2] };
}

/// Where commands are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    /// The canvas position of the commands' origin.
    pub origin: [i64; 2],
    /// In canvas coordinates.
    pub clip: Bounds,
}

/// Consecutive commands with the same layer and region.
#[derive(Clone, Debug)]
struct Segment {
    layer: u8,
    region: Region,
    commands: Range<usize>,
}

/// Commands that [`Canvas::draw_list`](crate::Canvas::draw_list) rasterises, with the same pixels
/// as one call each would give, but faster. Reuse a list, and recording does not allocate.
///
/// Each command takes the layer, viewport and clip that are current when it is pushed. Layers are
/// drawn in ascending order, and the commands of a layer in the order that they were pushed.
///
/// ```
/// # use ferrocade_canvas::{Canvas, Color, DrawCommand, DrawList, Sprite, Viewport};
/// let bullet = Sprite::from_fn(4, 4, |_, _| Color::WHITE);
/// let mut list = DrawList::new();
/// list.set_layer(1);
/// list.set_viewport(Viewport { origin: [100, 0], size: [200, 200] });
/// list.push_sprite(&bullet, 10, 50, Color::WHITE);
/// list.set_layer(0);
/// list.push(DrawCommand::Clear { color: Color::rgb(0, 0, 90) });
///
/// let mut canvas = Canvas::new(400, 200);
/// canvas.draw_list(&list);
/// assert_eq!(canvas.pixel(110, 50), Color::WHITE);
/// assert_eq!(canvas.pixel(10, 50), Color::BLACK);
/// ```
#[derive(Clone, Debug)]
pub struct DrawList {
    commands: Vec<DrawCommand>,
    /// In drawing order. They cover the commands before `open_segment_start`.
    closed_segments: Vec<Segment>,
    open_segment_start: usize,
    layer: u8,
    viewport: Viewport,
    /// Each is the intersection of the areas pushed so far, in viewport coordinates.
    clip_stack: Vec<Bounds>,
    /// Indexed by handle.
    pub(crate) sprites: Vec<Sprite>,
    handles_by_address: FxHashMap<usize, SpriteHandle>,
    glyph_pixel_count: u64,
}

impl Default for DrawList {
    fn default() -> Self {
        Self::new()
    }
}

impl DrawList {
    /// An empty list, at layer 0, with the [full](Viewport::FULL) viewport and no clip.
    pub fn new() -> Self {
        Self {
            commands: Vec::new(),
            closed_segments: Vec::new(),
            open_segment_start: 0,
            layer: 0,
            viewport: Viewport::FULL,
            clip_stack: Vec::new(),
            sprites: Vec::new(),
            handles_by_address: FxHashMap::default(),
            glyph_pixel_count: 0,
        }
    }

    /// Resets the list to the state of a new one, keeping its capacity. Its handles become invalid.
    pub fn clear(&mut self) {
        self.commands.clear();
        self.closed_segments.clear();
        self.clip_stack.clear();
        self.sprites.clear();
        self.handles_by_address.clear();
        (self.open_segment_start, self.glyph_pixel_count) = (0, 0);
        (self.layer, self.viewport) = (0, Viewport::FULL);
    }

    /// Sets the layer of later commands.
    pub fn set_layer(&mut self, layer: u8) {
        self.close_segment();
        self.layer = layer;
    }

    /// Sets the viewport of later commands.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.close_segment();
        self.viewport = viewport;
    }

    /// Clips later commands to `area`, in their viewport's coordinates, as well as to the areas
    /// already pushed.
    pub fn push_clip(&mut self, area: Area) {
        self.close_segment();
        let clip = Bounds::from(area);
        let outer = self.clip_stack.last().copied().unwrap_or(clip);
        self.clip_stack.push(clip.within(outer).unwrap_or_default());
    }

    /// Removes the latest clip, if there is one.
    pub fn pop_clip(&mut self) {
        self.close_segment();
        self.clip_stack.pop();
    }

    /// Returns the handle by which commands name `sprite`, which the list keeps until it is cleared.
    #[inline]
    pub fn intern_sprite(&mut self, sprite: &Sprite) -> SpriteHandle {
        match self.handles_by_address.get(&Arc::as_ptr(&sprite.0).addr()) {
            Some(&handle) => handle,
            None => self.insert_sprite(sprite),
        }
    }

    #[cold]
    fn insert_sprite(&mut self, sprite: &Sprite) -> SpriteHandle {
        let handle = SpriteHandle(self.sprites.len() as u32);
        self.sprites.push(sprite.clone());
        self.handles_by_address.insert(Arc::as_ptr(&sprite.0).addr(), handle);
        handle
    }

    /// Records a command. Its handle, if it has one, must be from this list.
    #[inline]
    pub fn push(&mut self, command: DrawCommand) {
        self.commands.push(command);
    }

    /// Records [`Canvas::sprite`](crate::Canvas::sprite).
    #[inline]
    pub fn push_sprite(&mut self, sprite: &Sprite, x: i32, y: i32, style: impl Into<Style>) {
        let sprite = self.intern_sprite(sprite);
        self.push(DrawCommand::Sprite { sprite, x, y, style: style.into() });
    }

    /// Records [`Canvas::sprite_transformed`](crate::Canvas::sprite_transformed).
    #[inline]
    pub fn push_sprite_transformed(
        &mut self,
        sprite: &Sprite,
        center: [f32; 2],
        transform: Transform,
        style: impl Into<Style>,
    ) {
        let (sprite, style) = (self.intern_sprite(sprite), style.into());
        self.push(DrawCommand::SpriteTransformed { sprite, center, transform, style });
    }

    /// Records [`Canvas::text`](crate::Canvas::text) as a command for each glyph, and returns the
    /// text's width. Once the list holds 8 megapixels of distinct glyphs, it omits further text.
    pub fn push_text(
        &mut self,
        fonts: &mut Fonts,
        text: &str,
        x: i32,
        y: i32,
        style: TextStyle,
    ) -> i32 {
        fonts.lay_out_text(text, [x, y], style, |glyph, [x, y]| {
            if self.glyph_pixel_count < MAX_GLYPH_PIXELS {
                let sprite_count = self.sprites.len();
                self.push_sprite(glyph, x, y, style.paint);
                if self.sprites.len() > sprite_count {
                    self.glyph_pixel_count += u64::from(glyph.width() * glyph.height());
                }
            }
        })
    }

    /// The commands in drawing order, in groups that share a region.
    pub(crate) fn iter_segments(&self) -> impl Iterator<Item = (Region, &[DrawCommand])> {
        let (below, above) = self.closed_segments.split_at(self.find_open_segment_index());
        let segments =
            below.iter().cloned().chain([self.get_open_segment()]).chain(above.iter().cloned());
        segments.map(|segment| (segment.region, &self.commands[segment.commands]))
    }

    fn close_segment(&mut self) {
        if self.open_segment_start < self.commands.len() {
            self.closed_segments.insert(self.find_open_segment_index(), self.get_open_segment());
            self.open_segment_start = self.commands.len();
        }
    }

    /// Where the open segment belongs among the closed ones: after all others of its layer.
    fn find_open_segment_index(&self) -> usize {
        self.closed_segments.partition_point(|segment| segment.layer <= self.layer)
    }

    fn get_open_segment(&self) -> Segment {
        let ([width, height], origin) =
            (self.viewport.size.map(i64::from), self.viewport.origin.map(i64::from));
        let whole = Bounds::sized(0, 0, width, height);
        let clip = whole.within(self.clip_stack.last().copied().unwrap_or(whole));
        Segment {
            layer: self.layer,
            region: Region { origin, clip: clip.unwrap_or_default().translate(origin) },
            commands: self.open_segment_start..self.commands.len(),
        }
    }
}
