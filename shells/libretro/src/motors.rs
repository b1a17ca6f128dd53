//! Rumble. A front end's motors run until they are told to stop, so the core times each effect.

use std::time::Duration;

use ferrocade_cabinet::Rumble;
use ferrocade_engine::TICKS_PER_SECOND;
use libretro_core::{RumbleEffect, RumbleInterface};

use crate::pads::PORTS;

/// What remains of each port's effect. It is part of a save state.
pub(crate) type PortRumbles = [Rumble; PORTS.len()];

/// Takes one frame off each effect.
pub(crate) fn advance_rumbles(rumbles: &mut PortRumbles) {
    for rumble in rumbles {
        let remaining = rumble.duration.checked_sub(Duration::from_secs(1) / TICKS_PER_SECOND);
        *rumble = remaining.map_or_default(|duration| Rumble { duration, ..*rumble });
    }
}

/// The front end's motors, which no save state restores. Dropping this stops them.
pub(crate) struct Motors {
    interface: RumbleInterface,
    /// The strong and weak magnitudes that each port was last given.
    magnitudes: [[u16; 2]; PORTS.len()],
}

impl Motors {
    pub fn new(interface: Option<RumbleInterface>) -> Self {
        Self { interface: interface.unwrap_or_default(), magnitudes: Default::default() }
    }

    pub fn apply_rumbles(&mut self, rumbles: PortRumbles) {
        for ((port, Rumble { strong, weak, .. }), magnitudes) in
            PORTS.into_iter().zip(rumbles).zip(&mut self.magnitudes)
        {
            if std::mem::replace(magnitudes, [strong, weak]) != [strong, weak] {
                self.interface.set_state(port, RumbleEffect::Strong, strong);
                self.interface.set_state(port, RumbleEffect::Weak, weak);
            }
        }
    }
}

impl Drop for Motors {
    fn drop(&mut self) {
        self.apply_rumbles(PortRumbles::default());
    }
}
