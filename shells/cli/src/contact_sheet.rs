//! Many sprites in one labelled picture.

use ferrocade_engine::canvas::{Align, Area, Canvas, Fonts, Sheet, TextStyle, Transform};
use ferrocade_engine::{Color, Face};

const COLUMN_COUNT: usize = 10;
const CELL_SIZE: [i32; 2] = [184, 176];
/// The area in a cell for the sprite, above its two lines of text.
const SPRITE_AREA_SIZE: [i32; 2] = [168, 112];
const MARGIN: i32 = 16;
const HEADING_HEIGHT: i32 = 64;

const BACKGROUND_COLOR: Color = Color::rgb(16, 18, 34);
/// Dark and light sprites both show on it.
const CARD_COLOR: Color = Color::rgb(52, 58, 84);
const CAPTION_COLOR: Color = Color::rgb(178, 186, 214);

/// A sprite, and the name that a mode calls it by.
pub struct LabelledSprite {
    pub name: String,
    pub sheet: Sheet,
    /// Whether it was drawn in text, and so is too small to see unless it is enlarged.
    pub is_grid: bool,
}

impl LabelledSprite {
    /// Like `48×48, 4 frames`.
    pub fn measurements(&self) -> String {
        let frames = self.sheet.frames();
        let size = format!("{}×{}", frames[0].width(), frames[0].height());
        if frames.len() == 1 { size } else { format!("{size}, {} frames", frames.len()) }
    }

    fn get_group_name(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }
}

/// Draws each sprite's first frame, under a heading for each name prefix.
pub fn draw(sprites: &[LabelledSprite]) -> Canvas {
    let iter_groups = || sprites.chunk_by(|a, b| a.get_group_name() == b.get_group_name());
    let get_height = |group: &[LabelledSprite]| {
        HEADING_HEIGHT + CELL_SIZE[1] * group.len().div_ceil(COLUMN_COUNT) as i32
    };
    let (width, height) =
        (CELL_SIZE[0] * COLUMN_COUNT as i32, iter_groups().map(get_height).sum::<i32>());
    let canvas = Canvas::new((width + 2 * MARGIN) as u32, (height + MARGIN) as u32);
    let mut page = Page { canvas, fonts: Fonts::new() };
    page.canvas.clear(BACKGROUND_COLOR);
    let mut top = 0;
    for group in iter_groups() {
        page.draw_text(group[0].get_group_name(), [MARGIN + width / 2, top + 26], 32, Color::WHITE);
        for (index, entry) in group.iter().enumerate() {
            let (column, row) = ((index % COLUMN_COUNT) as i32, (index / COLUMN_COUNT) as i32);
            page.draw_card(
                entry,
                MARGIN + column * CELL_SIZE[0],
                top + HEADING_HEIGHT + row * CELL_SIZE[1],
            );
        }
        top += get_height(group);
    }
    page.canvas
}

struct Page {
    canvas: Canvas,
    fonts: Fonts,
}

impl Page {
    fn draw_card(&mut self, entry: &LabelledSprite, left: i32, top: i32) {
        let card = Area::new(left + 3, top + 3, CELL_SIZE[0] - 6, CELL_SIZE[1] - 6);
        self.canvas.fill_rounded(card, 8.0, CARD_COLOR);

        let (sprite, center_x) = (&entry.sheet.frames()[0], left + CELL_SIZE[0] / 2);
        let (width, height) = (sprite.width() as f32, sprite.height() as f32);
        let fit = (SPRITE_AREA_SIZE[0] as f32 / width).min(SPRITE_AREA_SIZE[1] as f32 / height);
        let scale = fit.min(if entry.is_grid { 4.0 } else { 1.0 });
        let transform =
            Transform { angle: 0.0, scale_x: scale, scale_y: scale, smooth: scale < 1.0 };
        let center = [center_x as f32, (top + 11 + SPRITE_AREA_SIZE[1] / 2) as f32];
        self.canvas.sprite_transformed(sprite, center, transform, Color::WHITE);

        let fits =
            |size: &u32| self.fonts.width(&entry.name, Face::Display, *size) <= SPRITE_AREA_SIZE[0];
        let size = (10..=16).rev().find(fits).unwrap_or(10);
        self.draw_text(&entry.name, [center_x, top + CELL_SIZE[1] - 44], size, Color::WHITE);
        self.draw_text(
            &entry.measurements(),
            [center_x, top + CELL_SIZE[1] - 24],
            14,
            CAPTION_COLOR,
        );
    }

    fn draw_text(&mut self, text: &str, [x, y]: [i32; 2], size: u32, color: Color) {
        let style =
            TextStyle { face: Face::Display, size, align: Align::Center, paint: color.into() };
        self.canvas.text(&mut self.fonts, text, x, y, style);
    }
}
