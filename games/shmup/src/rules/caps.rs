//! The `[most]` table: how far each pool can grow.

use ferrocade_engine::mode::Migration;
use schemars::JsonSchema;
use serde::Deserialize;

const MAX_BULLETS: u32 = 500_000;
const MAX_ENTITIES: u32 = 20_000;

/// Before revision 3, a pool without a cap in `[most]` had a small one.
pub(crate) const SMALL_DEFAULT_CAPS: Migration = Migration {
    revision: 3,
    old_defaults: "most = { bullets = 4096, shots = 512, foes = 256, pickups = 512 }",
};

#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct Caps {
    /// Foes' bullets; 500,000 by default.
    #[schemars(range(max = MAX_BULLETS), extend("default" = MAX_BULLETS))]
    bullets: Option<u32>,
    /// Ships' shots; 20,000 by default.
    #[schemars(range(max = MAX_ENTITIES), extend("default" = MAX_ENTITIES))]
    shots: Option<u32>,
    /// Foes, counting bosses and parts; 20,000 by default.
    #[schemars(range(min = 1, max = MAX_ENTITIES), extend("default" = MAX_ENTITIES))]
    foes: Option<u32>,
    /// Pickups; 20,000 by default.
    #[schemars(range(max = MAX_ENTITIES), extend("default" = MAX_ENTITIES))]
    pickups: Option<u32>,
}

/// A count for each pool.
#[derive(Clone, Copy)]
pub(crate) struct PoolSizes {
    pub bullets: u32,
    pub shots: u32,
    pub foes: u32,
    pub pickups: u32,
}

impl Caps {
    /// How far each pool can grow.
    pub fn get_limits(&self) -> PoolSizes {
        let [shots, foes, pickups] = [MAX_ENTITIES; 3];
        self.unwrap_or(PoolSizes { bullets: MAX_BULLETS, shots, foes, pickups })
    }

    /// What to reserve memory and save-state space for. Reserving for the default limits would
    /// take hundreds of megabytes, so a pool with no cap of its own gets an ordinary stage's worth.
    pub fn get_reserves(&self) -> PoolSizes {
        self.unwrap_or(PoolSizes { bullets: 4096, shots: 512, foes: 256, pickups: 512 })
    }

    fn unwrap_or(&self, defaults: PoolSizes) -> PoolSizes {
        PoolSizes {
            bullets: self.bullets.unwrap_or(defaults.bullets),
            shots: self.shots.unwrap_or(defaults.shots),
            foes: self.foes.unwrap_or(defaults.foes),
            pickups: self.pickups.unwrap_or(defaults.pickups),
        }
    }
}
