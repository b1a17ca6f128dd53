//! Finishes loading a mode: lays out its formations, and refuses what cannot be played.

use ferrocade_engine::{KeyPath, Loader, Rect, Vec2, key_path, vec2};

use super::{Gun, Place, Rules};

impl Rules {
    /// Turns each formation's letters into aliens.
    pub(crate) fn lay_out_formations(&mut self, loader: &mut Loader) {
        let Self { swarm, aliens, formations, .. } = self;
        let mut letters = Vec::new();
        for (id, name, species) in aliens.iter() {
            let key = key_path!["aliens", name, "letter"];
            let letter = species.letter.chars().next().unwrap_or('.').to_ascii_lowercase();
            let is_taken = letters.iter().any(|&(taken, _)| taken == letter);
            loader.require(letter.is_ascii_alphanumeric(), &key, "use a letter or a digit");
            loader.require(!is_taken, &key, "another alien already has this letter");
            letters.extend((!is_taken).then_some((letter, id)));
        }
        for (name, formation) in formations.iter_mut() {
            for (row, line) in formation.grid.iter().enumerate().rev() {
                for (column, cell) in (0..).zip(line.chars()).filter(|&(_, cell)| cell != '.') {
                    let known = letters.iter().find(|(known, _)| known.eq_ignore_ascii_case(&cell));
                    let Some(&(_, species)) = known else {
                        let key = key_path!["formations", name, "grid", row];
                        loader.refuse(&key, format_args!("no alien has the letter {cell:?}"));
                        break;
                    };
                    let size = aliens[species].size;
                    let cell = *swarm.start + *swarm.pitch * vec2(column.into(), row as f32);
                    let inset = ((swarm.cell_width - size.x) / 2.0).floor();
                    let hitbox = Rect::new(cell + vec2(inset, 0.0), size);
                    formation.places.push(Place { species, column, row: row as u8, hitbox });
                }
            }
            let has_aliens = formation.grid.iter().any(|line| line.contains(|cell| cell != '.'));
            let key = key_path!["formations", name, "grid"];
            loader.require(has_aliens, &key, "a formation needs at least one alien");
        }
    }

    /// Refuses numbers that are fine one by one, but not together.
    pub(crate) fn check(&self, loader: &mut Loader) {
        let cannon = Rect::new(self.cannon.start, self.cannon.size);
        loader.require(
            contains(self.track(), cannon),
            "cannon.start",
            "the cannon must start wholly inside the field",
        );
        loader.require(
            self.ground.y >= cannon.bottom(),
            "ground.y",
            "the ground cannot be above the cannon's base",
        );
        loader.require(
            self.flow.repeat_from as usize <= self.waves.len(),
            "flow.repeat_from",
            format_args!("the last wave is number {}", self.waves.len()),
        );
        let is_default = self.swarm.last_step_right == Some(self.swarm.step);
        loader.mark_default(is_default, "swarm.last_step_right");
        self.check_waves(loader);
        self.bombing.splat.check(&key_path!["bombing", "splat"], loader);
        if let Some(shield) = &self.shield {
            shield.shape.check(&key_path!["shield", "shape"], loader);
        }
        self.shot.check(&key_path!["shot"], loader);
        for (_, name, pod) in self.pods.iter() {
            if let Some(gun) = &pod.shot {
                gun.check(&key_path!["pods", name, "shot"], loader);
            }
            loader.require(
                pod.shot.is_some() == (pod.shot_ticks > 0),
                key_path!["pods", name, "shot_ticks"],
                "`shot` and `shot_ticks` go together",
            );
        }
    }

    fn check_waves(&self, loader: &mut Loader) {
        let sky = Rect::new(Vec2::ZERO, [self.field.x, self.cannon.start.y]);
        for (index, wave) in self.waves.iter().enumerate() {
            let fits = |place: &Place| contains(sky, place.hitbox.moved(vec2(0.0, wave.lower)));
            loader.require(
                self.formations[wave.formation].places.iter().all(fits),
                key_path!["waves", index, "formation"],
                "this wave must start inside the field, and above the cannon",
            );
            loader.require(
                wave.divers == 0 || self.diving.is_some(),
                key_path!["waves", index, "divers"],
                "divers need a [diving] table",
            );
        }
    }
}

impl Gun {
    fn check(&self, key: &KeyPath, loader: &mut Loader) {
        loader.require(
            self.spread.len() <= self.most as usize,
            key.join("most"),
            "this must allow for every shot in `spread`",
        );
        if let Some(splat) = &self.splat {
            splat.check(&key.join("splat"), loader);
        }
    }
}

fn contains(outer: Rect, inner: Rect) -> bool {
    outer.at.cmple(inner.at).all() && (inner.at + inner.size).cmple(outer.at + outer.size).all()
}
