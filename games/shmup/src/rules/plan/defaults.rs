//! Keeps out of the fingerprint the keys that restate a default which depends on other keys.

use ferrocade_engine::{Loader, key_path};

use crate::rules::Rules;

impl Rules {
    pub(super) fn mark_defaults(&self, loader: &mut Loader) {
        for (_, name, difficulty) in self.difficulties.iter() {
            let is_default = difficulty.lives == Some(self.ship.lives);
            loader.mark_default(is_default, key_path!["difficulties", name, "lives"]);
        }
        for (_, name, kind) in self.foes.iter() {
            let is_default = kind.hull.core == Some(kind.hull.size);
            loader.mark_default(is_default, key_path!["foes", name, "core"]);
        }
        for (_, name, boss) in self.bosses.iter() {
            let is_default = boss.station.as_deref() == Some(&self.get_default_station());
            loader.mark_default(is_default, key_path!["bosses", name, "station"]);
            for (index, phase) in boss.phases.iter().enumerate() {
                let is_default = phase.size == Some(boss.hull.size);
                loader.mark_default(is_default, key_path!["bosses", name, "phases", index, "size"]);
            }
        }
    }
}
