//! Turns timelines into steps, and lists the sections.

use std::collections::BTreeSet;
use std::mem;

use ferrocade_engine::{
    Id, KeyPath, Loader, Section, TICKS_PER_SECOND, key_path, printable, ticks,
};

use super::{Course, Event, Start, Step};
use crate::rules::{Boss, Entry, List, Repeat, Rules, When};

const MAX_SECTIONS: usize = 2_000;

/// The sections so far.
#[derive(Default)]
struct Contents {
    sections: Vec<Section>,
    starts: Vec<Start>,
    names: BTreeSet<String>,
}

impl Contents {
    /// A name that is taken, as by a boss that comes twice, gets a number.
    fn add(&mut self, name: &str, title: &str, start: Start) {
        let numbered = (2..).map(|again| format!("{name}-{again}"));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        let name = names.find(|name| self.names.insert(name.to_lowercase())).unwrap_or_default();
        let is_stage = start.fight.is_none();
        self.sections.push(Section { name: printable(&name), title: printable(title), is_stage });
        self.starts.push(start);
    }

    fn next(&self) -> u16 {
        self.sections.len() as u16
    }
}

impl Rules {
    pub(super) fn plan_stages(&mut self, loader: &mut Loader) -> Vec<Section> {
        let mut contents = Contents::default();
        for index in 0..self.stages.len() {
            let course = self.plan_stage(index, &mut contents, loader);
            let is_last = index + 1 == self.stages.len();
            loader.require(
                course.ends() || is_last,
                key_path!["stages", index],
                "this stage never ends, so no other can follow it",
            );
            self.plan.courses.push(course);
        }
        self.plan.starts = contents.starts;
        contents.sections
    }

    fn plan_stage(&mut self, index: usize, contents: &mut Contents, loader: &mut Loader) -> Course {
        let (stage, number) = (&mut self.stages[index], index + 1);
        let mut course = Course { section: contents.next(), steps: Vec::new(), again: None };
        let name = stage.name.clone().unwrap_or_else(|| format!("stage-{number}"));
        let is_new = !contents.names.contains(&name.to_lowercase());
        loader.require(is_new, key_path!["stages", index, "name"], "this name is already in use");
        let title = match stage.title.as_str() {
            "" => format!("Stage {number}"),
            title => format!("Stage {number}: {title}"),
        };
        contents.add(&name, &title, Start { stage: index as u8, fight: None });

        course.again = (!stage.endless.is_empty()).then_some(stage.timeline.len() as u32);
        let lists = [("timeline", &mut stage.timeline), ("endless", &mut stage.endless)];
        for (list, entries) in lists.map(|(list, entries)| (list, mem::take(entries))) {
            let mut clock = 0;
            for (position, entry) in entries.into_iter().enumerate() {
                let key = key_path!["stages", index, list, position];
                let (when, repeat, mut event) = self.take_apart(entry, &key, loader);
                if let Event::Boss { boss, first_section } = &mut event {
                    *first_section = contents.next();
                    self.list_phases(*boss, index as u8, course.steps.len() as u32, contents);
                    if contents.sections.len() > MAX_SECTIONS {
                        let max = MAX_SECTIONS;
                        loader.refuse(&key, format!("a mode may have at most {max} boss phases"));
                        return course;
                    }
                }
                let delay = when.delay(clock, repeat, &key, loader);
                clock = clock.saturating_add(delay.saturating_mul(repeat.times));
                course.steps.push(Step { delay, only: when.only, repeat, event });
            }
        }
        course
    }

    fn take_apart(
        &mut self,
        entry: Entry,
        key: &KeyPath,
        loader: &mut Loader,
    ) -> (When, Repeat, Event) {
        match entry {
            Entry::Foes { when, wave, repeat } => {
                let choices = List::from_iter([self.plan.add_wave(wave, key, loader)]);
                (when, repeat, Event::Wave { choices, side: None })
            }
            Entry::Wave { when, wave, side, repeat } => {
                loader.require(!wave.is_empty(), key.join("wave"), "name at least one wave");
                let choices = wave.iter().map(|id| id.index().into()).collect();
                (when, repeat, Event::Wave { choices, side })
            }
            Entry::Boss { when, boss } => {
                (when, Repeat::ONCE, Event::Boss { boss, first_section: 0 })
            }
            Entry::Scene { when, scene } => (when, Repeat::ONCE, Event::Scene(scene)),
        }
    }

    fn list_phases(&self, id: Id<Boss>, stage: u8, step: u32, contents: &mut Contents) {
        let (boss, name) = (&self.bosses[id], self.bosses.name(id));
        let boss_title = if boss.title.is_empty() { name } else { &boss.title };
        for (index, phase) in (0..).zip(&boss.phases) {
            let number = (index + 1).to_string();
            let title = match phase.title.as_str() {
                "" if boss.phases.len() == 1 => boss_title.to_owned(),
                "" => format!("{boss_title} {number}"),
                title => format!("{boss_title}: {title}"),
            };
            let name = format!("{name}-{}", phase.name.as_ref().unwrap_or(&number));
            contents.add(&name, &title, Start { stage, fight: Some((step, index)) });
        }
    }
}

impl When {
    /// The ticks from the entry before, which came at `clock`.
    fn delay(&self, clock: u32, repeat: Repeat, key: &KeyPath, loader: &mut Loader) -> u32 {
        let Some(at) = self.at else { return self.after.map_or(0, ticks) };
        let key = key.join("at");
        loader.require(self.after.is_none(), &key, "give `at` or `after`, but not both");
        loader.require(repeat.times == 1, &key, "with `times`, use `after` in place of `at`");
        ticks(at).checked_sub(clock).unwrap_or_else(|| {
            let before = clock as f32 / TICKS_PER_SECOND as f32;
            loader.refuse(&key, format!("this is earlier than the entry before it, at {before}"));
            0
        })
    }
}
