//! Drawing calls as values, so that tests can generate them and model them.

use ferrocade_canvas::{
    Area, Canvas, Color, DrawCommand, DrawList, Filter, Paint, Sprite, Style, Transform,
};

/// A sprite, with the straight colours that it was made from.
#[derive(Clone)]
pub struct Picture {
    pub sprite: Sprite,
    pub colors: Vec<Color>,
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.sprite.fmt(f)
    }
}

#[derive(Clone, Debug)]
pub enum Call {
    Clear(Color),
    Rect(Area, Paint),
    Border(Area, i32, Paint),
    Rounded(Area, f32, Paint),
    Gradient(Area, Color, Color),
    Line([f32; 2], [f32; 2], f32, Paint),
    Disc([f32; 2], f32, Paint),
    Ring([f32; 2], f32, f32, Paint),
    Glow([f32; 2], f32, Paint),
    Bubble([f32; 2], f32, f32, Paint),
    Upright(Picture, [i32; 2], Style),
    Transformed(Picture, [f32; 2], Transform, Style),
    Scaled(Box<Canvas>, Area, Filter),
}

impl Call {
    pub fn draw(&self, canvas: &mut Canvas) {
        match *self {
            Self::Clear(color) => canvas.clear(color),
            Self::Rect(area, paint) => canvas.fill_rect(area, paint),
            Self::Border(area, thickness, paint) => canvas.stroke_rect(area, thickness, paint),
            Self::Rounded(area, radius, paint) => canvas.fill_rounded(area, radius, paint),
            Self::Gradient(area, top, bottom) => canvas.gradient(area, top, bottom),
            Self::Line(from, to, width, paint) => canvas.line(from, to, width, paint),
            Self::Disc(center, radius, paint) => canvas.fill_circle(center, radius, paint),
            Self::Ring(at, radius, width, paint) => canvas.stroke_circle(at, radius, width, paint),
            Self::Glow(center, radius, paint) => canvas.glow(center, radius, paint),
            Self::Bubble(at, radius, core, paint) => canvas.bubble(at, radius, core, paint),
            Self::Upright(ref picture, [x, y], style) => {
                canvas.sprite(&picture.sprite, x, y, style)
            }
            Self::Transformed(ref picture, center, transform, style) => {
                canvas.sprite_transformed(&picture.sprite, center, transform, style);
            }
            Self::Scaled(ref source, area, filter) => canvas.draw_scaled(source, area, filter),
        }
    }

    /// Records the call, or returns false if a list has no command for it.
    pub fn record(&self, list: &mut DrawList) -> bool {
        let command = match *self {
            Self::Clear(color) => DrawCommand::Clear { color },
            Self::Rect(area, paint) => DrawCommand::FillRect { area, paint },
            Self::Border(area, thickness, paint) => {
                DrawCommand::StrokeRect { area, thickness, paint }
            }
            Self::Rounded(area, radius, paint) => DrawCommand::FillRounded { area, radius, paint },
            Self::Gradient(area, top, bottom) => DrawCommand::Gradient { area, top, bottom },
            Self::Line(from, to, width, paint) => DrawCommand::Line { from, to, width, paint },
            Self::Disc(center, radius, paint) => DrawCommand::FillCircle { center, radius, paint },
            Self::Ring(center, radius, width, paint) => {
                DrawCommand::StrokeCircle { center, radius, width, paint }
            }
            Self::Glow(center, radius, paint) => DrawCommand::Glow { center, radius, paint },
            Self::Bubble(center, radius, core, paint) => {
                DrawCommand::Bubble { center, radius, core, paint }
            }
            Self::Upright(ref picture, [x, y], style) => {
                list.push_sprite(&picture.sprite, x, y, style);
                return true;
            }
            Self::Transformed(ref picture, center, transform, style) => {
                list.push_sprite_transformed(&picture.sprite, center, transform, style);
                return true;
            }
            Self::Scaled(..) => return false,
        };
        list.push(command);
        true
    }
}
