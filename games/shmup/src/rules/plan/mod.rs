//! What is worked out from the mode file once, so that play never has to.

mod breeds;
mod checks;
mod defaults;
mod steps;

use std::collections::BTreeMap;

use ferrocade_bulletml::{Bullet, Pattern};
use ferrocade_engine::{Buttons, Id, Loader, Outline, Section, Vec2};

pub(crate) use self::breeds::restyled;
use super::{
    Boss, BulletKind, Difficulty, FoeKind, List, PATTERN_FILES, PoolSizes, Repeat, Rules, Scene,
    Side, Wave,
};

#[derive(Default)]
pub(crate) struct Plan {
    /// The kinds in `[foes]`, at the same indices; then one for each boss phase, and for each wave
    /// that changes its foes' path or guns. So in play, all of those are just foes.
    pub breeds: Vec<Breed>,
    /// The waves in `[waves]`, at the same indices; then those written out in timelines.
    pub waves: Vec<Wave>,
    /// Each stage's timeline.
    pub courses: Vec<Course>,
    /// Where each section begins.
    pub starts: Vec<Start>,
    pub patterns: Vec<Pattern>,
    /// For each pattern gun, what each `<bullet>` element is.
    pub palettes: Vec<Vec<Id<BulletKind>>>,
    /// The kinds of bullet, by lower-case name.
    bullet_names: BTreeMap<String, Id<BulletKind>>,
    /// Whether some pattern fires the first kind in `[bullets]` for want of another.
    uses_first_bullet: bool,
    /// The mode's `warn_above`.
    warn_above: Option<f32>,
    /// Half the size of the largest bullet.
    pub bullet_reach: f32,
}

pub(crate) struct Breed {
    pub name: String,
    pub kind: FoeKind,
}

pub(crate) struct Course {
    pub section: u16,
    pub steps: Vec<Step>,
    /// The step that follows the last, if the stage is endless.
    pub again: Option<u32>,
}

/// An entry of a timeline.
pub(crate) struct Step {
    /// Ticks since the step before.
    pub delay: u32,
    pub only: List<Id<Difficulty>>,
    pub repeat: Repeat,
    pub event: Event,
}

pub(crate) enum Event {
    Wave { choices: List<u32>, side: Option<Side> },
    Boss { boss: Id<Boss>, first_section: u16 },
    Scene(Scene),
}

#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub stage: u8,
    /// The boss's step and its phase, unless this is the stage's beginning.
    pub fight: Option<(u32, u8)>,
}

impl Rules {
    pub(crate) fn prepare(&mut self, loader: &mut Loader) -> Outline {
        self.check(loader);
        self.mark_defaults(loader);
        let patterns = compile_patterns(loader);
        let sections = match patterns {
            Some(patterns) => self.make_plan(patterns, loader),
            None => Vec::new(),
        };
        Outline {
            players: 2,
            difficulties: self.difficulties.iter().map(|(_, name, _)| name.into()).collect(),
            default_difficulty: self.difficulty.map_or(0, |id| id.index() as u8),
            sections,
            has_ending: self.plan.courses.iter().all(Course::ends),
            extra_buttons: self.extra_buttons(),
            most_saved_bytes: self.most_saved_bytes(),
            ..Outline::new(self.field)
        }
    }

    /// Generous sizes: a bullet may have a script, and a foe has its guns.
    fn most_saved_bytes(&self) -> usize {
        let PoolSizes { bullets, shots, foes, pickups } = self.most.get_reserves();
        (256 << 10) + (512 * bullets + 320 * foes + 48 * (shots + pickups)) as usize
    }

    fn extra_buttons(&self) -> Buttons {
        let has_focus = self.ship.focus_speed.is_some()
            || self.weapon.levels.iter().any(|level| level.focus.is_some());
        let button = |button, is_used| if is_used { button } else { Buttons::NONE };
        button(Buttons::FOCUS, has_focus) | button(Buttons::BOMB, self.bomb.is_some())
    }

    fn make_plan(&mut self, patterns: Vec<Pattern>, loader: &mut Loader) -> Vec<Section> {
        let largest = self.bullets.iter().fold(Vec2::ZERO, |size, (.., kind)| size.max(*kind.size));
        let bullet_names =
            self.bullets.iter().map(|(id, name, _)| (name.to_lowercase(), id)).collect();
        self.plan = Plan {
            patterns,
            bullet_names,
            warn_above: self.warn_above,
            bullet_reach: largest.max_element() / 2.0,
            ..Plan::default()
        };
        self.plan_breeds(loader);
        let sections = self.plan_stages(loader);
        // This is the only way in which the order of `[bullets]` affects play.
        if self.plan.uses_first_bullet {
            loader.add_to_fingerprint(&self.bullets.name(Id::from_index(0)).to_lowercase());
        }
        sections
    }

    pub(crate) fn breed(&self, index: u32) -> &FoeKind {
        &self.plan.breeds[index as usize].kind
    }

    /// A plain bullet's tag is its kind, and a pattern's is its gun's palette.
    #[inline]
    pub(crate) fn kind_of(&self, bullet: &Bullet) -> Id<BulletKind> {
        match bullet.source {
            Some(source) => {
                self.plan.palettes[usize::from(bullet.tag)][usize::from(source.element)]
            }
            None => Id::from_index(bullet.tag),
        }
    }
}

impl Course {
    pub fn ends(&self) -> bool {
        self.again.is_none() && !self.steps.is_empty()
    }
}

/// Gives nothing if any of them is faulty.
fn compile_patterns(loader: &mut Loader) -> Option<Vec<Pattern>> {
    let files = loader.get_files(&PATTERN_FILES);
    let mut patterns = Vec::new();
    for file in files {
        match super::compile_pattern(file) {
            Ok(pattern) => patterns.push(pattern),
            Err(errors) => errors.0.into_iter().for_each(|error| loader.report(error)),
        }
    }
    (patterns.len() == files.len()).then_some(patterns)
}
