//! What a search found, as text and as JSON.

use std::io::{Write, stdout};

use anyhow::Result;
use ferrocade_cabinet::format_duration;
use ferrocade_engine::{Run, printable};
use ferrocade_solver::{Sample, mean};
use serde::Serialize;

use crate::summary::Summary;

pub struct Report<'a> {
    /// The route's last tick.
    pub end: &'a Run,
    pub samples: &'a [Sample],
    pub is_found: bool,
}

/// A stage or a section of the route. People script against these keys.
#[derive(Serialize)]
pub struct Segment<'a> {
    pub name: &'a str,
    pub from: u32,
    pub to: u32,
    pub difficulty: f32,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    difficulty: f32,
    stages: Vec<Segment<'a>>,
    sections: Vec<Segment<'a>>,
}

impl<'a> Report<'a> {
    pub fn list_stages(&self) -> Vec<Segment<'a>> {
        self.split_route(|section| self.end.mode().outline.stage_of(section))
    }

    pub fn list_sections(&self) -> Vec<Segment<'a>> {
        self.split_route(|section| section)
    }

    /// Cuts the route wherever `group` of its section changes. Empty in a mode with no sections.
    fn split_route(&self, group: impl Fn(u16) -> u16) -> Vec<Segment<'a>> {
        let create_segment = |samples: &[Sample]| {
            let (first, last) = (samples.first()?, samples.last()?);
            let sections = &self.end.mode().outline.sections;
            Some(Segment {
                name: &sections.get(usize::from(group(first.section)))?.name,
                from: first.tick,
                to: (last.tick + ferrocade_solver::SAMPLE_TICKS).min(self.end.ticks()),
                difficulty: mean(samples),
            })
        };
        let is_same = |a: &Sample, b: &Sample| group(a.section) == group(b.section);
        self.samples.chunk_by(is_same).filter_map(create_segment).collect()
    }

    pub fn print(&self, as_json: bool) -> Result<()> {
        let (mut out, mut summary) = (stdout(), Summary::from_run(self.end));
        let (difficulty, stages, sections) =
            (mean(self.samples), self.list_stages(), self.list_sections());
        if as_json {
            summary.found = Some(self.is_found);
            let json = Json { summary, difficulty, stages, sections };
            return Ok(writeln!(out, "{}", serde_json::to_string(&json)?)?);
        }
        let verdict = if self.is_found { "Found a route with no hit" } else { "The longest route" };
        writeln!(out, "{verdict}: {summary}")?;
        writeln!(out, "Mean difficulty {}", format_percent(difficulty))?;
        for stage in &stages {
            writeln!(out, "{}", stage.format_row(""))?;
            let within = |section: &&Segment| (stage.from..stage.to).contains(&section.from);
            let parts: Vec<_> = sections.iter().filter(within).collect();
            for part in parts.iter().filter(|_| parts.len() > 1) {
                writeln!(out, "{}", part.format_row("  "))?;
            }
        }
        Ok(())
    }
}

impl Segment<'_> {
    fn format_row(&self, indent: &str) -> String {
        let (from, to, difficulty) =
            (format_duration(self.from), format_duration(self.to), format_percent(self.difficulty));
        format!("{from:>7} to {to:>5}  {difficulty:>6}  {indent}{}", printable(self.name))
    }
}

pub fn format_percent(fraction: f32) -> String {
    format!("{:.1}%", fraction * 100.0)
}
