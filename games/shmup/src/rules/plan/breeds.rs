//! Turns foes, boss phases and waves into breeds, and gives pattern guns their palettes.

use ferrocade_engine::{Id, KeyPath, Loader, Look, key_path};

use super::{Breed, Plan};
use crate::rules::{Boss, FoeKind, Gun, Hull, List, Phase, Rules, Script, Wave};

/// Each has a palette as long as its pattern, so this bounds their memory.
const MAX_PATTERN_GUNS: usize = 2_000;

impl Rules {
    pub(super) fn plan_breeds(&mut self, loader: &mut Loader) {
        let plan = &mut self.plan;
        for (name, kind) in self.foes.iter_mut() {
            plan.prepare_guns(&mut kind.guns, &key_path!["foes", name, "guns"], loader);
            plan.prepare_guns(&mut kind.death_guns, &key_path!["foes", name, "death_guns"], loader);
            plan.add_breed(name, kind.clone());
        }
        for (name, boss) in self.bosses.iter_mut() {
            boss.first_breed = plan.breeds.len() as u32;
            for index in 0..boss.phases.len() {
                let key = key_path!["bosses", name, "phases", index, "guns"];
                plan.prepare_guns(&mut boss.phases[index].guns, &key, loader);
                plan.add_breed(name, boss.in_phase(&boss.phases[index]));
            }
        }
        for (_, name, wave) in self.waves.iter() {
            plan.add_wave(wave.clone(), &key_path!["waves", name], loader);
        }
    }
}

impl Plan {
    fn add_breed(&mut self, name: &str, kind: FoeKind) -> u32 {
        self.breeds.push(Breed { name: name.into(), kind });
        self.breeds.len() as u32 - 1
    }

    pub(super) fn add_wave(&mut self, mut wave: Wave, key: &KeyPath, loader: &mut Loader) -> u32 {
        wave.breed = wave.foe.index().into();
        if let Some(guns) = &mut wave.guns {
            self.prepare_guns(guns, &key.join("guns"), loader);
        }
        if wave.path.is_some() || wave.guns.is_some() {
            let Breed { name, kind } = &self.breeds[wave.breed as usize];
            let (name, mut kind) = (name.clone(), kind.clone());
            kind.path = wave.path.take().unwrap_or(kind.path);
            kind.guns = wave.guns.take().unwrap_or(kind.guns);
            wave.breed = self.add_breed(&name, kind);
        }
        self.waves.push(wave);
        self.waves.len() as u32 - 1
    }

    fn prepare_guns(&mut self, guns: &mut List<Gun>, key: &KeyPath, loader: &mut Loader) {
        for (index, gun) in guns.to_mut().iter_mut().enumerate() {
            let key = key.join(index);
            if let Some(rhythm) = gun.rhythm() {
                let default = gun.get_default_warning(self.warn_above);
                loader.mark_default(rhythm.warn == Some(default), key.join("warn"));
            }
            let is_empty = match &*gun {
                Gun::Pattern(_) => self.bullet_names.is_empty(),
                gun => gun.volley().is_some_and(|volley| volley.bullet.is_empty()),
            };
            if is_empty {
                loader.refuse(key.join("bullet"), "a gun needs a bullet to fire");
            } else if let Gun::Pattern(script) = gun {
                self.add_palette(script, &key, loader);
            }
        }
    }

    fn add_palette(&mut self, script: &mut Script, key: &KeyPath, loader: &mut Loader) {
        if self.palettes.len() == MAX_PATTERN_GUNS {
            let message = format!("a mode may have at most {MAX_PATTERN_GUNS} pattern guns");
            return loader.refuse(key, message);
        }
        let labels = self.patterns[usize::from(script.file.0)].bullet_labels();
        let mut usual = script.bullet.iter().copied().cycle();
        let kind_for = |label: &Option<String>| {
            let named =
                label.as_ref().and_then(|label| self.bullet_names.get(&label.to_lowercase()));
            named.copied().or(usual.next())
        };
        let mut palette: Vec<_> = labels.iter().map(kind_for).collect();
        for (label_name, kind) in &script.labels {
            let mut is_known = false;
            for (slot, label) in palette.iter_mut().zip(labels) {
                if label.as_ref().is_some_and(|label| label.eq_ignore_ascii_case(label_name)) {
                    (*slot, is_known) = (Some(*kind), true);
                }
            }
            if !is_known {
                let known: Vec<_> = labels.iter().flatten().collect();
                let advice = ferrocade_engine::advice(label_name, &known);
                let advice = advice.map_or(String::new(), |advice| format!("; {advice}"));
                let message = format!("the pattern has no <bullet label=\"{label_name}\">{advice}");
                return loader.refuse(key.join("labels").join(label_name), message);
            }
        }
        script.palette = self.palettes.len() as u16;
        self.uses_first_bullet |= palette.contains(&None);
        self.palettes.push(palette.iter().map(|kind| kind.unwrap_or(Id::from_index(0))).collect());
    }
}

impl Boss {
    fn in_phase(&self, phase: &Phase) -> FoeKind {
        let mut hull = Hull { size: phase.size.unwrap_or(self.hull.size), ..self.hull.clone() };
        hull.figure.look = restyled(hull.figure.look, phase.look);
        FoeKind {
            hp: phase.hp.unwrap_or(f32::INFINITY),
            ground: self.ground,
            path: phase.path.clone(),
            guns: phase.guns.clone(),
            death_guns: List::default(),
            blast: None,
            becomes: None,
            cancels: 0.0,
            hull,
        }
    }
}

/// A look in place of another, or just its colour if it has no sprite.
pub(crate) fn restyled(look: Look, instead: Option<Look>) -> Look {
    match instead {
        Some(Look { sprite: None, color, .. }) => Look { color, ..look },
        _ => instead.unwrap_or(look),
    }
}
