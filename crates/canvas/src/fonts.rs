//! Text: two built-in faces, and a cache of their glyphs as sprites.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, PxScale};
use rustc_hash::FxHashMap;

use crate::{Canvas, Color, Paint, Sprite};

/// Larger sizes draw at this one, which bounds the memory that a glyph takes.
const MAX_SIZE: u32 = 1024;
/// The cache starts afresh when it holds more pixels than this.
const CACHE_PIXELS: usize = 2 << 20;
/// What a cache entry costs beyond its pixels, so that blank glyphs count too.
const ENTRY_PIXELS: usize = 128;

/// A built-in typeface. Both cover Latin with accents, Greek and Cyrillic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
    /// Play Bold: smooth at any size.
    #[default]
    Display,
    /// Press Start 2P: blocky, and crisp at multiples of 8.
    Pixel,
}

/// Which part of a line of text lies at its `x`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its end.
    Right,
}

/// How text is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    /// The typeface.
    pub face: Face,
    /// The em size in pixels, up to 1024.
    pub size: u32,
    /// Where the line lies about its `x`.
    pub align: Align,
    /// Colour and blending.
    pub paint: Paint,
}

/// A bounded cache of rasterised glyphs. Text that was drawn before allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Fonts {
    glyphs: FxHashMap<(char, Face, u32), Glyph>,
    cached_pixels: usize,
}

impl Fonts {
    /// An empty cache.
    pub fn new() -> Self {
        Self::default()
    }

    /// The width of a line of text, in pixels.
    pub fn width(&mut self, text: &str, face: Face, size: u32) -> i32 {
        text.chars().map(|c| self.glyph(c, face, size).advance).fold(0, i32::saturating_add)
    }

    /// The height of capital letters, in pixels.
    pub fn cap_height(&self, face: Face, size: u32) -> i32 {
        Typeface::of(face).cap_height(size.min(MAX_SIZE))
    }

    /// Whether [`Face::Display`] has this character. A face borrows what it lacks from the other,
    /// and what both lack draws as a box.
    pub fn covers(c: char) -> bool {
        Typeface::of(Face::Display).find(c).is_some()
    }

    /// Calls `visit` with each glyph of `text` and its top-left corner. Returns the text's width.
    pub(crate) fn lay_out_text(
        &mut self,
        text: &str,
        [x, y]: [i32; 2],
        TextStyle { face, size, align, .. }: TextStyle,
        mut visit: impl FnMut(&Sprite, [i32; 2]),
    ) -> i32 {
        let start = x.saturating_sub(match align {
            Align::Left => 0,
            Align::Center => self.width(text, face, size) / 2,
            Align::Right => self.width(text, face, size),
        });
        text.chars().fold(0, |width: i32, c| {
            let Glyph { sprite, left, top, advance } = self.glyph(c, face, size);
            let x = start.saturating_add(width).saturating_add(*left);
            visit(sprite, [x, y.saturating_add(*top)]);
            width.saturating_add(*advance)
        })
    }

    fn glyph(&mut self, c: char, face: Face, size: u32) -> &Glyph {
        if self.cached_pixels > CACHE_PIXELS {
            self.glyphs.clear();
            self.cached_pixels = 0;
        }
        let size = size.min(MAX_SIZE);
        self.glyphs.entry((c, face, size)).or_insert_with(|| {
            let glyph = Glyph::new(c, face, size);
            let pixels = glyph.sprite.width() * glyph.sprite.height();
            self.cached_pixels += pixels as usize + ENTRY_PIXELS;
            glyph
        })
    }
}

impl Canvas {
    /// Draws one line of text, with the top of its capitals at `y`.
    pub fn text(&mut self, fonts: &mut Fonts, text: &str, x: i32, y: i32, style: TextStyle) {
        fonts.lay_out_text(text, [x, y], style, |glyph, [x, y]| {
            self.sprite(glyph, x, y, style.paint);
        });
    }
}

/// A white picture of a character, placed from the pen and the top of the capitals.
#[derive(Clone, Debug)]
struct Glyph {
    sprite: Sprite,
    left: i32,
    top: i32,
    advance: i32,
}

impl Glyph {
    fn new(c: char, face: Face, size: u32) -> Self {
        let own = Typeface::of(face);
        let cap_height = own.cap_height(size);
        if let Some(id) = own.find(c) {
            return own.rasterize(id, size as f32 / own.em, cap_height);
        }
        // Only the display face has Vietnamese, and only the pixel face has arrows and stars.
        let borrowed =
            [Face::Display, Face::Pixel].into_iter().map(Typeface::of).find_map(|other| {
                Some(other.rasterize(other.find(c)?, cap_height as f32 / other.capital, cap_height))
            });
        borrowed.unwrap_or_else(|| Self::missing(cap_height))
    }

    fn missing(cap_height: i32) -> Self {
        let height = cap_height as u32;
        let (width, line) = (height * 3 / 4, height.div_ceil(10));
        let sprite = Sprite::from_fn(width, height, |x, y| {
            let on_edge = x.min(y).min(width - 1 - x).min(height - 1 - y) < line;
            if on_edge { Color::WHITE } else { Color::CLEAR }
        });
        Self { sprite, left: line as i32, top: 0, advance: (width + 2 * line) as i32 }
    }
}

/// A font file and its measures, in the font's own units.
struct Typeface {
    font: FontRef<'static>,
    em: f32,
    /// The height of a capital, and of its foot above the baseline.
    capital: f32,
    foot: f32,
    digits: [GlyphId; 10],
}

impl Typeface {
    fn of(face: Face) -> &'static Self {
        static DISPLAY: LazyLock<Typeface> =
            LazyLock::new(|| Typeface::parse(include_bytes!("../fonts/Play-Bold.ttf")));
        static PIXEL: LazyLock<Typeface> =
            LazyLock::new(|| Typeface::parse(include_bytes!("../fonts/PressStart2P-Regular.ttf")));
        match face {
            Face::Display => &DISPLAY,
            Face::Pixel => &PIXEL,
        }
    }

    fn parse(file: &'static [u8]) -> Self {
        let font = FontRef::try_from_slice(file).expect("a built-in font parses");
        let em = font.units_per_em().expect("a built-in font has an em size");
        let h = font.outline(font.glyph_id('H')).expect("a built-in font has an H").bounds;
        let digits = b"0123456789".map(|digit| font.glyph_id(digit.into()));
        Self { font, em, capital: h.min.y - h.max.y, foot: h.max.y, digits }
    }

    fn find(&self, c: char) -> Option<GlyphId> {
        Some(self.font.glyph_id(c)).filter(|id| id.0 != 0 && !c.is_control())
    }

    fn cap_height(&self, size: u32) -> i32 {
        (self.capital * size as f32 / self.em).round() as i32
    }

    /// `across` is in pixels to the font unit.
    fn rasterize(&self, id: GlyphId, across: f32, cap_height: i32) -> Glyph {
        // Stretching capitals to a whole number of pixels keeps their tops and feet sharp.
        let down = cap_height as f32 / self.capital;
        let natural = |id| self.font.h_advance_unscaled(id) * across;
        // Every digit is as wide as the widest, so that a changing score stands still.
        let siblings = if self.digits.contains(&id) { &self.digits[..] } else { &[id] };
        let advance = siblings.iter().copied().map(natural).fold(0.0, f32::max).round();

        let line = self.font.height_unscaled();
        let scale = PxScale { x: across * line, y: down * line };
        let indent = if siblings.len() > 1 { ((advance - natural(id)) / 2.0).trunc() } else { 0.0 };
        let placed =
            id.with_scale_and_position(scale, (indent, cap_height as f32 + self.foot * down));
        let outline = self.font.outline_glyph(placed);
        let bounds = outline.as_ref().map(|outline| outline.px_bounds()).unwrap_or_default();
        let (width, height) = (bounds.width() as u32, bounds.height() as u32);
        let mut colors = vec![Color::CLEAR; (width * height) as usize];
        if let Some(outline) = outline {
            outline
                .draw(|x, y, cover| colors[(y * width + x) as usize] = Color::WHITE.faded(cover));
        }
        Glyph {
            sprite: Sprite::from_fn(width, height, |x, y| colors[(y * width + x) as usize]),
            left: bounds.min.x as i32,
            top: bounds.min.y as i32,
            advance: advance as i32,
        }
    }
}
