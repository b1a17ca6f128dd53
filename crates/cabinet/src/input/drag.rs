//! Drag-to-fly: the ship follows a finger's movement, through the ordinary direction buttons.

use ferrocade_engine::{Buttons, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// A ship that moves further than this fraction of the field in one tick has respawned.
const MAX_STEP_FRACTION: f32 = 0.08;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct DragSteering {
    /// The finger's movement that the ship has yet to make, in the field's pixels.
    remaining: Vec2,
    /// The ship's position and direction at the previous tick.
    previous: Option<(Vec2, Vec2)>,
    /// The furthest that the ship has moved in a tick, on each axis.
    step: Vec2,
}

impl DragSteering {
    pub fn add_movement(&mut self, movement: Vec2) {
        self.remaining += movement;
    }

    /// The direction buttons for the next tick. `ship` is the first player's hitbox, if in play.
    pub fn sample_buttons(&mut self, ship: Option<Rect>, field_size: Vec2) -> Buttons {
        let Some(position) = ship.map(Rect::center) else {
            *self = Self::default();
            return Buttons::NONE;
        };
        let (previous_position, previous_direction) =
            self.previous.unwrap_or((position, Vec2::ZERO));
        let movement = position - previous_position;
        let mut direction = Vec2::ZERO;
        for axis in 0..2 {
            let is_blocked = previous_direction[axis] != 0.0 && movement[axis] == 0.0;
            if is_blocked || movement[axis].abs() > field_size[axis] * MAX_STEP_FRACTION {
                // Or the finger would first have to undo its movement past the wall.
                self.remaining[axis] = 0.0;
            } else if previous_direction[axis] != 0.0 {
                self.remaining[axis] -= movement[axis];
                self.step[axis] = self.step[axis].max(movement[axis].abs());
            }
            // Stopping short of a whole step keeps the ship from jittering about its target.
            if self.remaining[axis].abs() > (0.75 * self.step[axis]).max(1.0) {
                direction[axis] = self.remaining[axis].signum();
            }
        }
        self.previous = Some((position, direction));
        let held = [
            (direction.x < 0.0, Buttons::LEFT),
            (direction.x > 0.0, Buttons::RIGHT),
            (direction.y < 0.0, Buttons::UP),
            (direction.y > 0.0, Buttons::DOWN),
        ];
        held.into_iter()
            .filter(|&(is_held, _)| is_held)
            .fold(Buttons::NONE, |buttons, (_, button)| buttons | button)
    }
}
