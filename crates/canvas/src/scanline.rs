//! Large sprites, drawn along rows. A row is first planned from front to back, so that nothing
//! is drawn where a nearer sprite is opaque.

use std::mem;
use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use crate::area::{hull, overlap};
use crate::blender::Blender;
use crate::pixels::{Aligned, Cell, LANES, Pixels, lanes_in};
use crate::rectangles::Gradient;
use crate::surface::Surface;
use crate::tiled_sprite::{Run, TiledSprite};
use crate::{Blend, DrawCommand, Sprite, Style};

/// A large sprite with its position and style.
#[derive(Clone, Copy)]
pub(crate) struct TiledInstance<'a> {
    pub tiles: &'a TiledSprite,
    pub size: [i64; 2],
    pub corner: [i64; 2],
    pub style: Style,
}

/// The plan of one row of the canvas.
#[derive(Clone, Default)]
pub(crate) struct Scanline {
    /// The columns that nothing planned so far hides.
    gaps: Vec<Range<i64>>,
    /// What to draw, nearest first.
    pieces: Vec<Piece>,
    /// Empty between calls. Only its capacity is kept.
    instances: Vec<TiledInstance<'static>>,
}

#[derive(Clone)]
struct Piece {
    instance_index: usize,
    run: Run,
    /// What shows of the run.
    columns: Range<i64>,
}

impl Scanline {
    /// Draws the large sprites that `commands` starts with, from back to front, and returns their
    /// count. The first command may be a gradient instead.
    pub fn draw(
        &mut self,
        surface: &mut Surface,
        commands: &[DrawCommand],
        sprites: &[Sprite],
    ) -> usize {
        let gradient = match commands[0] {
            DrawCommand::Gradient { area, top, bottom } => Some(Gradient::new(area, top, bottom)),
            _ => None,
        };
        let gradient_count = usize::from(gradient.is_some());
        let mut instances: Vec<TiledInstance> = mem::take(&mut self.instances);
        instances.extend(commands[gradient_count..].iter().map_while(|it| it.as_tiled(sprites)));
        let count = gradient_count + instances.len();
        let rows = commands[..count].iter().map(|command| command.get_rows(sprites)).reduce(hull);
        dispatch!(surface.level, simd => {
            for y in overlap(&rows.unwrap_or_default(), &surface.clip.rows()) {
                self.plan_row(&instances, surface.clip.columns(), y);
                if let Some(gradient) = &gradient {
                    gradient.draw(simd, surface, &self.gaps, y);
                }
                for piece in self.pieces.iter().rev() {
                    let instance = instances[piece.instance_index];
                    match instance.style.mirror {
                        true => instance.draw::<_, true>(simd, surface, piece, y),
                        false => instance.draw::<_, false>(simd, surface, piece, y),
                    }
                }
            }
        });
        // Collecting in place keeps the vector's memory, without its lifetime.
        self.instances = instances.into_iter().map_while(|_| None).collect();
        count
    }

    #[inline(always)]
    fn plan_row(&mut self, instances: &[TiledInstance], columns: Range<i64>, y: i64) {
        self.pieces.clear();
        self.gaps.clear();
        self.gaps.push(columns);
        for (instance_index, instance) in instances.iter().enumerate().rev() {
            let row = y - instance.corner[1];
            if !(0..instance.size[1]).contains(&row) {
                continue;
            }
            for &run in instance.tiles.row(row as usize).iter().rev() {
                let columns = instance.get_columns(&run);
                self.add_piece(Piece { instance_index, run, columns }, instance.hides(&run));
            }
            if self.gaps.is_empty() {
                break;
            }
        }
    }

    /// Plans the parts of a piece that show through the gaps, and closes what it hides.
    #[inline(always)]
    fn add_piece(&mut self, piece: Piece, hides: bool) {
        for index in (0..self.gaps.len()).rev() {
            let columns = overlap(&piece.columns, &self.gaps[index]);
            if columns.is_empty() {
                continue;
            }
            if hides {
                let gap = self.gaps.swap_remove(index);
                for rest in [gap.start..columns.start, columns.end..gap.end] {
                    if !rest.is_empty() {
                        self.gaps.push(rest);
                    }
                }
            }
            self.pieces.push(Piece { columns, ..piece });
        }
    }
}

impl TiledInstance<'_> {
    #[inline(always)]
    fn hides(&self, run: &Run) -> bool {
        run.opaque && self.style.paint.color.a == 255 && self.style.paint.blend == Blend::Over
    }

    /// The canvas columns that a run falls on.
    #[inline(always)]
    fn get_columns(&self, run: &Run) -> Range<i64> {
        let Range { start, end } = run.columns();
        let (left, right) = (self.corner[0], self.corner[0] + self.size[0]);
        if self.style.mirror { right - end..right - start } else { left + start..left + end }
    }

    /// Draws whole cells. What they add to the piece is outside the clip, where it is masked, or
    /// else behind something opaque that is still to be drawn.
    #[inline(always)]
    fn draw<S: Simd, const MIRROR: bool>(
        &self,
        simd: S,
        surface: &mut Surface,
        piece: &Piece,
        y: i64,
    ) {
        let (whole, clip) = (self.get_columns(&piece.run), surface.clip.columns());
        let before = (piece.columns.start - whole.start) as usize / LANES;
        let after = (whole.end - piece.columns.end) as usize / LANES;
        let columns = whole.start + (before * LANES) as i64..whole.end - (after * LANES) as i64;
        let cell_indices = self.tiles.cell_indices(&piece.run);
        let (skip, drop) = if MIRROR { (after, before) } else { (before, after) };
        let mut cell_indices = &cell_indices[skip..cell_indices.len() - drop];
        let mut targets = surface.span(columns.clone(), y).as_chunks_mut().0;

        let (blender, cells) = (Blender::new(simd, self.style.paint), &self.tiles.cells[..]);
        for (x, is_left) in [(columns.start, true), (columns.end - LANES as i64, false)] {
            if x < clip.start || x + LANES as i64 > clip.end {
                let cell_index = if is_left != MIRROR {
                    cell_indices.split_off_first()
                } else {
                    cell_indices.split_off_last()
                };
                let target = if is_left {
                    targets.split_off_first_mut()
                } else {
                    targets.split_off_last_mut()
                };
                if let Some((cell_index, target)) = cell_index.zip(target) {
                    blender
                        .only(lanes_in(simd, x, clip.clone()))
                        .apply(load::<S, MIRROR>(simd, cells, *cell_index), target);
                }
            }
        }
        blender.specialize(
            #[inline(always)]
            |blender| match self.hides(&piece.run) {
                true => each::<S, MIRROR>(
                    simd,
                    cells,
                    cell_indices,
                    targets,
                    #[inline(always)]
                    |source, target| blender.tint(source).store(target),
                ),
                false => each::<S, MIRROR>(
                    simd,
                    cells,
                    cell_indices,
                    targets,
                    #[inline(always)]
                    |source, target| blender.apply(source, target),
                ),
            },
        );
    }
}

#[inline(always)]
fn load<S: Simd, const MIRROR: bool>(simd: S, cells: &[Aligned], cell_index: u32) -> Pixels<S> {
    let pixels = Pixels::load(simd, &cells[cell_index as usize].0);
    if MIRROR { pixels.reverse() } else { pixels }
}

/// Pairs each of `targets`, from left to right, with the pixels that fall on it.
#[inline(always)]
fn each<S: Simd, const MIRROR: bool>(
    simd: S,
    cells: &[Aligned],
    cell_indices: &[u32],
    targets: &mut [Cell],
    draw: impl Fn(Pixels<S>, &mut Cell),
) {
    let cell_indices = &cell_indices[..targets.len()];
    for (index, target) in targets.iter_mut().enumerate() {
        let cell_index = cell_indices[if MIRROR { cell_indices.len() - 1 - index } else { index }];
        draw(load::<S, MIRROR>(simd, cells, cell_index), target);
    }
}
