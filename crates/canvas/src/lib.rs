//! A sprite and text renderer for the CPU.
//!
//! ```
//! use ferrocade_canvas::{Canvas, Color, Paint, Sheet};
//!
//! let sheet = Sheet::from_grid(".#.\n###")?;
//! let mut canvas = Canvas::new(320, 200);
//! canvas.glow([160.0, 100.0], 40.0, Paint::add(Color::rgb(255, 128, 0)));
//! canvas.sprite(&sheet.frames()[0], 10, 10, Color::rgb(0, 255, 0));
//! assert_eq!(canvas.pixel(11, 10), Color::rgb(0, 255, 0));
//! # Ok::<(), ferrocade_canvas::SheetError>(())
//! ```
//!
//! Every call clips at any coordinate, draws nothing for one that is not finite, and gives the
//! same pixels on every processor. Integer-valued float coordinates lie between pixels.
//!
//! # Design
//!
//! A [`Canvas`] draws each call at once. A [`DrawList`] records [`DrawCommand`]s instead, with their
//! layers, viewports and clips, and the canvas rasterises it in bands that fit the cache (`bands`).
//! No kernel's pixels depend on the clip, so both ways give the same picture.
//!
//! Everything is drawn eight pixels at a time (`pixels`) through one blend (`blender`). Sources are
//! premultiplied, so a clear pixel changes nothing. With padded rows (`surface`), that lets a
//! vector hang over any edge, and no kernel needs a scalar loop for what is left over.
//!
//! Small sprites (`strips`), transformed sprites (`warp`) and curves (`shapes`) go down strips
//! a few vectors wide, skipping each strip's empty rows (`trim`). Large sprites (`tiled_sprite`,
//! `scanline`) and glows (`lights`) go along rows, skipping what is clear or hidden.
//!
//! Kernels are `#[inline(always)]` so that `dispatch!` compiles them afresh for each
//! [`SimdLevel`].

mod area;
mod bands;
mod blender;
mod canvas;
mod color;
mod command;
mod draw_list;
mod fonts;
mod level;
mod lights;
mod pixels;
mod rectangles;
mod scaler;
mod scanline;
mod shapes;
mod sheet;
mod sprite;
mod strips;
mod style;
mod surface;
mod tiled_sprite;
mod trim;
mod warp;

pub use area::Area;
pub use canvas::Canvas;
pub use color::Color;
pub use command::{DrawCommand, SpriteHandle};
pub use draw_list::{DrawList, Viewport};
pub use fonts::{Align, Face, Fonts, TextStyle};
pub use level::SimdLevel;
pub use sheet::{Sheet, SheetError};
pub use sprite::Sprite;
pub use style::{Blend, Filter, Paint, Style, Transform};
