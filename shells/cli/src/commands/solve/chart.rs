//! Difficulty over time, as a picture.

use ferrocade_cabinet::format_duration;
use ferrocade_engine::canvas::{Align, Area, Canvas, Filter, Fonts, TextStyle};
use ferrocade_engine::{Color, Face, TICKS_PER_SECOND, printable};
use ferrocade_solver::{PROBES, SAMPLE_TICKS, mean};

use super::report::{Report, format_percent};
use crate::progress::format_position;
use crate::summary::describe_mode;

const SIZE: [i32; 2] = [1600, 760];
const MARGIN: i32 = 40;
const PLOT: Area = Area::new(96, 170, SIZE[0] - 96 - MARGIN, 400);
/// The bounds of the frame in which every route was hit.
const MAX_FRAME_SIZE: [i32; 2] = [640, SIZE[1] - PLOT.y - MARGIN];
/// Sections' names that would collide move down, as far as this.
const MAX_LABEL_ROWS: usize = 5;
/// The curve is averaged over this many pixels to each side.
const SMOOTHING_RADIUS: i32 = 10;
/// The steps that the time axis may be marked in, in seconds.
const TIME_STEPS: [u32; 11] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 900, 7200];

const BACKGROUND_COLOR: Color = Color::rgb(12, 13, 30);
const BAND_COLORS: [Color; 2] = [Color::rgb(20, 22, 46), Color::rgb(27, 29, 58)];
const GRID_COLOR: Color = Color::rgba(164, 168, 196, 44);
const TEXT_COLOR: Color = Color::rgb(238, 240, 250);
const CAPTION_COLOR: Color = Color::rgb(164, 168, 196);
const CURVE_COLOR: Color = Color::rgb(255, 122, 56);
const MEAN_COLOR: Color = Color::rgb(120, 220, 255);
const ERROR_COLOR: Color = Color::rgb(255, 92, 112);

/// Draws the chart and, beside it, the frame in which every route died, if they did.
pub fn draw(report: &Report, last_frame: Option<&Canvas>) -> Canvas {
    let mut chart = Chart {
        report,
        canvas: Canvas::new(SIZE[0] as u32, SIZE[1] as u32),
        fonts: Fonts::new(),
        plot: PLOT,
    };
    chart.canvas.clear(BACKGROUND_COLOR);
    if let Some(frame) = last_frame {
        chart.draw_frame(frame);
    }
    chart.draw_heading();
    chart.draw_bands();
    chart.draw_axes();
    chart.draw_curve();
    chart.draw_stage_means();
    chart.draw_sections();
    chart.canvas
}

struct Chart<'a> {
    report: &'a Report<'a>,
    canvas: Canvas,
    fonts: Fonts,
    plot: Area,
}

impl Chart<'_> {
    fn get_tick_count(&self) -> u32 {
        self.report.end.ticks().max(1)
    }

    fn tick_to_x(&self, tick: u32) -> i32 {
        self.plot.x
            + (i64::from(tick) * i64::from(self.plot.w) / i64::from(self.get_tick_count())) as i32
    }

    fn difficulty_to_y(&self, difficulty: f32) -> f32 {
        self.plot.y as f32 + (1.0 - difficulty) * self.plot.h as f32
    }

    fn draw_text(&mut self, text: &str, [x, y]: [i32; 2], size: u32, align: Align, color: Color) {
        let style = TextStyle { face: Face::Display, size, align, paint: color.into() };
        self.canvas.text(&mut self.fonts, text, x, y, style);
    }

    fn measure_text(&mut self, text: &str, size: u32) -> i32 {
        self.fonts.width(text, Face::Display, size)
    }

    /// Narrows the plot by the width of `frame`.
    fn draw_frame(&mut self, frame: &Canvas) {
        let [w, h] = [frame.width(), frame.height()].map(|side| side.max(1) as f32);
        let scale = (MAX_FRAME_SIZE[0] as f32 / w).min(MAX_FRAME_SIZE[1] as f32 / h);
        let [w, h] = [w, h].map(|side| (side * scale) as i32);
        let area = Area::new(SIZE[0] - MARGIN - w, PLOT.y, w, h);
        self.plot.w -= w + MARGIN;
        self.canvas.draw_scaled(frame, area, Filter::Smooth);
        self.canvas.stroke_rect(area, 2, ERROR_COLOR);
        self.draw_text(
            "The last route's last moment",
            [area.x, area.y - 26],
            18,
            Align::Left,
            ERROR_COLOR,
        );
    }

    fn draw_heading(&mut self) {
        let Report { end, samples, is_found } = *self.report;
        let (mode, setup) = (end.mode(), end.setup());
        let mut title = vec![describe_mode(mode)];
        title.extend(mode.outline.difficulty_name(setup).map(String::from));
        title.extend((setup.players > 1).then(|| "two players".into()));
        title.push(format!("seed {}", setup.seed));
        self.draw_text(&printable(&title.join(" · ")), [MARGIN, 36], 32, Align::Left, TEXT_COLOR);

        let (verdict, color) = if is_found {
            let (time, score) = (format_duration(end.ticks()), end.status().score);
            (
                format!("A route with no hit and no bomb lasts {time} and scores {score}."),
                TEXT_COLOR,
            )
        } else {
            (
                format!(
                    "No route found past {}. This is a search, not a proof.",
                    format_position(end)
                ),
                ERROR_COLOR,
            )
        };
        self.draw_text(&verdict, [MARGIN, 80], 20, Align::Left, color);
        let legend = format!(
            "Difficulty is the share of {PROBES} one-second manoeuvres from the route that are hit."
        );
        self.draw_text(&legend, [MARGIN, 108], 16, Align::Left, CAPTION_COLOR);
        self.draw_text(
            &format_percent(mean(samples)),
            [SIZE[0] - MARGIN, 36],
            44,
            Align::Right,
            MEAN_COLOR,
        );
        self.draw_text("mean difficulty", [SIZE[0] - MARGIN, 82], 16, Align::Right, CAPTION_COLOR);
    }

    fn draw_bands(&mut self) {
        self.canvas.fill_rect(self.plot, BAND_COLORS[0]);
        for stage in self.report.list_stages().iter().skip(1).step_by(2) {
            let (x, w) =
                (self.tick_to_x(stage.from), self.tick_to_x(stage.to) - self.tick_to_x(stage.from));
            self.canvas.fill_rect(Area { x, w, ..self.plot }, BAND_COLORS[1]);
        }
    }

    fn draw_axes(&mut self) {
        let plot = self.plot;
        for percentage in (0..=100).step_by(25) {
            let y = self.difficulty_to_y(percentage as f32 / 100.0) as i32;
            self.canvas.fill_rect(Area { y, h: 1, ..plot }, GRID_COLOR);
            self.draw_text(
                &format!("{percentage}%"),
                [plot.x - 12, y - 5],
                16,
                Align::Right,
                CAPTION_COLOR,
            );
        }
        let steps = TIME_STEPS.map(|seconds| seconds * TICKS_PER_SECOND);
        let step = steps.into_iter().find(|&step| self.tick_to_x(step) - plot.x >= 70);
        for tick in (0..=self.get_tick_count()).step_by(step.unwrap_or(u32::MAX) as usize) {
            let x = self.tick_to_x(tick);
            self.canvas.fill_rect(Area::new(x, plot.y + plot.h, 1, 7), CAPTION_COLOR);
            self.draw_text(
                &format_duration(tick),
                [x, plot.y + plot.h + 14],
                16,
                Align::Center,
                CAPTION_COLOR,
            );
        }
    }

    /// The difficulty in each column of pixels: the mean of the samples that fall in it.
    fn get_column_means(&self) -> Vec<f32> {
        let samples = self.report.samples;
        let index = |column: i32| {
            let tick = column as u64 * u64::from(self.get_tick_count()) / self.plot.w as u64;
            (tick / u64::from(SAMPLE_TICKS)) as usize
        };
        let difficulty = |column| {
            let within = index(column)..index(column + 1).max(index(column) + 1);
            mean(samples.get(within).unwrap_or_default())
        };
        (0..self.plot.w).map(difficulty).collect()
    }

    fn draw_curve(&mut self) {
        let (columns, plot) = (self.get_column_means(), self.plot);
        for (x, &difficulty) in (plot.x..).zip(&columns) {
            let top = self.difficulty_to_y(difficulty) as i32;
            let bar = Area::new(x, top, 1, plot.y + plot.h - top);
            self.canvas.gradient(
                bar,
                CURVE_COLOR.faded(0.15 + 0.4 * difficulty),
                CURVE_COLOR.faded(0.1),
            );
        }
        let radius = SMOOTHING_RADIUS.max(self.tick_to_x(SAMPLE_TICKS) - plot.x) as usize;
        let smooth = box_filter(&box_filter(&columns, radius), radius / 2);
        let points: Vec<_> =
            (plot.x..).zip(smooth).map(|(x, d)| [x as f32, self.difficulty_to_y(d)]).collect();
        for &[from, to] in points.array_windows() {
            self.canvas.line(from, to, 2.2, CURVE_COLOR);
        }
    }

    fn draw_stage_means(&mut self) {
        for stage in self.report.list_stages() {
            let (left, right, y) = (
                self.tick_to_x(stage.from),
                self.tick_to_x(stage.to),
                self.difficulty_to_y(stage.difficulty),
            );
            for x in (left..right).step_by(12) {
                self.canvas
                    .fill_rect(Area::new(x, y as i32 - 1, (right - x).min(7), 2), MEAN_COLOR);
            }
            let (name, percentage) = (printable(stage.name), format_percent(stage.difficulty));
            let (name_width, top) = (self.measure_text(&name, 18) + 10, self.plot.y - 26);
            if name_width + self.measure_text(&percentage, 18) < right - left {
                self.draw_text(&name, [left, top], 18, Align::Left, TEXT_COLOR);
                self.draw_text(&percentage, [left + name_width, top], 18, Align::Left, MEAN_COLOR);
            }
        }
    }

    /// A strip under the time axis, with a label at each section's start.
    fn draw_sections(&mut self) {
        let top = self.plot.y + self.plot.h + 42;
        let mut row_ends = [i32::MAX; MAX_LABEL_ROWS];
        // From the right, so that a label's leader line never crosses a label above it.
        for section in self.report.list_sections().iter().rev() {
            let (left, right) = (self.tick_to_x(section.from), self.tick_to_x(section.to));
            let color = BAND_COLORS[1].mix(CURVE_COLOR, 0.15 + section.difficulty * 1.2);
            self.canvas.fill_rect(Area::new(left, top, (right - left - 1).max(1), 12), color);
            let name = printable(section.name);
            let width = self.measure_text(&name, 14) + 12;
            let Some(row) = row_ends.iter().position(|&end| left + width <= end) else { continue };
            row_ends[..=row].fill(left);
            let y = top + 22 + 20 * row as i32;
            self.canvas.fill_rect(Area::new(left, top + 12, 1, y - top), CAPTION_COLOR.faded(0.5));
            self.draw_text(&name, [left + 5, y], 14, Align::Left, CAPTION_COLOR);
        }
    }
}

/// Each value replaced by the mean of those within `radius` of it.
fn box_filter(values: &[f32], radius: usize) -> Vec<f32> {
    let around = |index: usize| {
        let near = &values[index.saturating_sub(radius)..values.len().min(index + radius + 1)];
        near.iter().sum::<f32>() / near.len() as f32
    };
    (0..values.len()).map(around).collect()
}
