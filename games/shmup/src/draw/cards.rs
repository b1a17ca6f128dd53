//! What is written across the field: a stage's title, a boss's warning, the tally and the ending.

use std::fmt::Display;

use ferrocade_engine::{Color, Frame, GroupedDigits, Rect, Vec2, ticks, vec2};

use super::light::ALARM;
use super::{FADE_TICKS, Picture};
use crate::boss::Round;
use crate::easing::glide;
use crate::rules::Ending;
use crate::stage::{Act, TALLY_TICKS};

const TITLE_TICKS: u32 = 210;
const PANEL: Color = Color::rgba(4, 6, 16, 170);

/// Rises from 0 to 1 as something of `length` ticks begins, and falls back as it ends.
fn presence(age: f32, length: u32) -> f32 {
    glide(age.min(length as f32 - age) / FADE_TICKS)
}

impl Picture<'_> {
    /// How far the backdrop has faded, between one stage and the next.
    pub(super) fn stage_darkness(&self) -> f32 {
        let progress = &self.game.progress;
        let age = self.age(progress.since);
        let is_last = usize::from(progress.stage) + 1 == self.rules.stages.len();
        match progress.act {
            Act::Stage { .. } if progress.since > 0 => 1.0 - age / FADE_TICKS,
            Act::Tally(_) if !is_last => 1.0 - (TALLY_TICKS as f32 - age) / FADE_TICKS,
            _ => 0.0,
        }
    }

    pub(super) fn cards(&self, frame: &mut Frame) {
        let age = self.age(self.game.progress.since);
        match (self.game.progress.act, &self.rules.ending) {
            (Act::Stage { has_card: true }, _) if age < TITLE_TICKS as f32 => {
                self.title(age, frame)
            }
            (Act::Tally(bonuses), _) => self.tally(bonuses, age, frame),
            (Act::Ending, Some(ending)) => self.ending(ending, age, frame),
            _ => {}
        }
        if let Some(fight) = self.game.fight.filter(|fight| fight.round == Round::Warning) {
            let boss = &self.rules.bosses[fight.boss];
            self.warning(&boss.title, self.age(fight.since), ticks(boss.warning), frame);
        }
    }

    /// A place some units from the point that cards are centred on.
    fn on_card(&self, x: f32, y: f32) -> Vec2 {
        *self.rules.field * vec2(0.5, 0.38) + vec2(x, y) * self.unit()
    }

    /// A dark band across the field, with a line along each edge that grows from the middle.
    fn band(&self, [top, bottom]: [f32; 2], color: Color, shown: f32, frame: &mut Frame) {
        let ([top, bottom], width) =
            ([top, bottom].map(|y| self.on_card(0.0, y)), self.rules.field.x);
        frame.rect(
            Rect::new([-frame.shake().x, top.y], [width, bottom.y - top.y]),
            PANEL.faded(shown),
        );
        for edge in [top, bottom] {
            frame.rect(Rect::around(edge, [width * shown, 2.0]), color.faded(0.8 * shown));
        }
    }

    fn centered(&self, y: f32, size: f32, color: Color, text: impl Display, frame: &mut Frame) {
        frame.text(self.on_card(0.0, y), self.lettering(size).centered().color(color), text);
    }

    fn title(&self, age: f32, frame: &mut Frame) {
        let (progress, accent) = (&self.game.progress, *self.rules.hud.color);
        let (stage, shown) = (progress.stage(self.rules), presence(age, TITLE_TICKS));
        self.band([-66.0, if stage.about.is_empty() { 38.0 } else { 66.0 }], accent, shown, frame);
        let number = format_args!("S T A G E   {}", progress.stage + 1);
        self.centered(-48.0, 17.0, accent.faded(shown), number, frame);
        self.centered(-20.0, 50.0, Color::WHITE.faded(shown), &stage.title, frame);
        self.centered(33.0, 18.0, Color::WHITE.faded(0.75 * shown), &stage.about, frame);
    }

    fn warning(&self, title: &str, age: f32, length: u32, frame: &mut Frame) {
        let (shown, unit) = (presence(age, length), self.unit());
        self.band([-72.0, 72.0], ALARM, shown, frame);
        let pitch = 36.0 * unit;
        for (y, way) in [(-58.0, 1.0), (58.0, -1.0)] {
            for stripe in -1..=(self.rules.field.x / pitch) as i32 + 1 {
                let at = vec2(
                    stripe as f32 * pitch + way * (age * unit % pitch),
                    self.on_card(0.0, y).y,
                );
                let slant = vec2(5.0, -5.0) * unit;
                frame.line(at - slant, at + slant, 6.0 * unit, ALARM.faded(0.7 * shown));
            }
        }
        let glare = ALARM.mix(Color::WHITE, 0.45 * self.pulse(40));
        self.centered(-33.0, 56.0, glare.faded(shown), "W A R N I N G", frame);
        self.centered(22.0, 21.0, Color::WHITE.faded(shown), title, frame);
    }

    fn tally(&self, bonuses: [u64; 5], age: f32, frame: &mut Frame) {
        let (record, accent) = (&self.game.progress.record, *self.rules.hud.color);
        let shown = presence(age, TALLY_TICKS);
        let labels: [&dyn Display; 5] = [
            &"Stage bonus",
            &format_args!("Destroyed  {}%", record.percent_destroyed()),
            &format_args!("Grazed  {}", record.grazes),
            &"Bombs in hand",
            &"No life lost",
        ];
        let rows = || labels.iter().zip(bonuses).filter(|(_, bonus)| *bonus > 0);
        let total: (&&dyn Display, _) = (&(&"Total" as &dyn Display), bonuses.iter().sum());
        let count = rows().count();
        self.band([-130.0, 38.0 * count as f32 + 10.0], accent, shown, frame);
        self.centered(-102.0, 44.0, Color::WHITE.faded(shown), "STAGE CLEAR", frame);
        for (index, (label, bonus)) in rows().chain([total]).enumerate() {
            let (y, arrived) = (38.0 * index as f32 - 38.0, glide(age / 20.0 - 1.5 - index as f32));
            let color = if index == count { accent } else { Color::WHITE };
            let lettering = self.lettering(24.0).color(color.faded(shown * arrived));
            frame.text(self.on_card(-230.0, y), lettering, label);
            let counted = GroupedDigits((bonus as f64 * f64::from(arrived)) as u64);
            frame.text(self.on_card(230.0, y), lettering.right(), counted);
        }
    }

    fn ending(&self, ending: &Ending, age: f32, frame: &mut Frame) {
        let (length, accent) = (ticks(ending.seconds), *self.rules.hud.color);
        let (shown, lines) = (presence(age, length), ending.text.len() as f32);
        let top = -50.0 - 15.0 * lines;
        self.band([top, top + 110.0 + 34.0 * lines], accent, shown, frame);
        self.centered(top + 30.0, 44.0, accent.faded(shown), &ending.title, frame);
        for (index, line) in ending.text.iter().enumerate() {
            // The last line is up for the last third of the time.
            let due = length as f32 * 0.66 * (index + 1) as f32 / (lines + 1.0);
            let color = Color::WHITE.faded(shown * glide((age - due) / FADE_TICKS));
            self.centered(top + 96.0 + 34.0 * index as f32, 22.0, color, line, frame);
        }
    }
}
