//! Refuses values that are fine one by one, but not together.

use ferrocade_engine::{KeyPath, Loader, Rect, key_path};

use crate::rules::{Gun, Part, Rules};

const MAX_DIFFICULTIES: usize = 16;
/// Drawing keeps up to a megabyte of pictures for each.
const MAX_BULLET_KINDS: usize = 500;

impl Rules {
    pub(super) fn check(&self, loader: &mut Loader) {
        for (key, count, max) in [
            ("difficulties", self.difficulties.len(), MAX_DIFFICULTIES),
            ("bullets", self.bullets.len(), MAX_BULLET_KINDS),
        ] {
            loader.require(count <= max, key, format!("a mode may have at most {max} {key}"));
        }
        let is_rising = self.scoring.extra_lives.is_sorted();
        loader.require(
            is_rising,
            "scoring.extra_lives",
            "list these scores from lowest to highest",
        );
        self.check_ship(loader);
        self.check_foes(loader);
        self.check_bosses(loader);
        for (index, stage) in self.stages.iter().enumerate() {
            check_name(stage.name.as_deref(), key_path!["stages", index, "name"], loader);
        }
    }

    fn check_ship(&self, loader: &mut Loader) {
        let airspace = self.bounds().grown(-self.ship.margin);
        let fits = self.ship.size.cmple(airspace.size).all();
        loader.require(fits, "ship.size", "the ship must fit in the field, inside its `margin`");
        if let Some(start) = self.ship.start.filter(|_| fits) {
            let hitbox = Rect::around(start, self.ship.size);
            let is_inside = hitbox.kept_inside(airspace) == hitbox;
            loader.require(is_inside, "ship.start", "the ship must start wholly inside the field");
        }
        let levels = &self.weapon.levels;
        loader.require(levels[0].power == 0, "weapon.levels.0.power", "the first level takes 0");
        for (index, [lower, higher]) in (1..).zip(levels.array_windows()) {
            loader.require(
                lower.power < higher.power,
                key_path!["weapon", "levels", index, "power"],
                "each level needs a higher `power` than the one before; \
                 [[weapon.levels]] adds to an included file's, and `levels = [...]` replaces them",
            );
        }
    }

    fn check_foes(&self, loader: &mut Loader) {
        for (_, name, kind) in self.foes.iter() {
            self.check_parts(&kind.hull.parts, &key_path!["foes", name], loader);
            for (index, gun) in kind.death_guns.iter().enumerate() {
                loader.require(
                    !matches!(gun, Gun::Beam(_) | Gun::Pattern(_)),
                    key_path!["foes", name, "death_guns", index],
                    "a death gun fires only once, so it cannot be a beam or a pattern",
                );
            }
        }
    }

    fn check_bosses(&self, loader: &mut Loader) {
        for (_, name, boss) in self.bosses.iter() {
            self.check_parts(&boss.hull.parts, &key_path!["bosses", name], loader);
            for (index, phase) in boss.phases.iter().enumerate() {
                let key = key_path!["bosses", name, "phases", index];
                let ends = phase.hp.is_some() || phase.seconds.is_some();
                loader.require(ends, &key, "a phase needs `hp` or `seconds`, or it never ends");
                self.check_parts(&phase.parts, &key, loader);
                check_name(phase.name.as_deref(), key.join("name"), loader);
            }
        }
    }

    fn check_parts(&self, parts: &[Part], owner: &KeyPath, loader: &mut Loader) {
        for (index, part) in parts.iter().enumerate() {
            loader.require(
                self.foes[part.foe].hull.parts.is_empty(),
                owner.join("parts").join(index).join("foe"),
                "a part cannot have parts of its own",
            );
        }
    }
}

fn check_name(name: Option<&str>, key: KeyPath, loader: &mut Loader) {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
    loader.require(
        name.unwrap_or_default().chars().all(is_plain),
        key,
        "a `name` is typed after --section, so use only letters, digits, - and _; a `title` is free",
    );
}
