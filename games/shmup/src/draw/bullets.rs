//! Foes' bullets, drawn as instances of their kinds' looks.

use ferrocade_engine::{Frame, InstancedLook, Vec2, per_tick};

use super::Picture;
use crate::rules::{BulletKind, Figure};

/// Few kinds are in flight at once, so a small direct-mapped cache serves.
const CACHE_SIZE: usize = 32;

/// What all bullets of one kind share in this frame.
#[derive(Clone, Copy)]
struct PreparedKind<'a> {
    look: InstancedLook<'a>,
    is_visible: bool,
    size: Vec2,
    /// The direction that the sprite points in, if it follows the bullet's velocity.
    nose: Option<Vec2>,
    spin_turns: f32,
}

impl Picture<'_> {
    pub(super) fn bullets(&self, frame: &mut Frame) {
        // Boxes go over sprites. Most modes have none, and need only the first pass.
        if self.draw_bullet_pass(true, frame) {
            self.draw_bullet_pass(false, frame);
        }
    }

    /// Draws the bullets that have a sprite if `draws_sprites`, and otherwise the rest. Returns
    /// whether it skipped any that is visible.
    fn draw_bullet_pass(&self, draws_sprites: bool, frame: &mut Frame) -> bool {
        let (mut cache, mut has_skipped) = ([None; CACHE_SIZE], false);
        self.game.barrage.bullets().for_each(|bullet| {
            let id = self.rules.kind_of(&bullet);
            let entry = &mut cache[usize::from(id.index()) % CACHE_SIZE];
            if !matches!(entry, Some((cached_id, _)) if *cached_id == id) {
                *entry = Some((id, self.prepare_kind(&self.rules.bullets[id], frame)));
            }
            let Some((_, kind)) = entry else { return };
            if kind.look.has_sprite() != draws_sprites {
                has_skipped |= kind.is_visible;
                return;
            }
            let lag = if bullet.has_moved { f64::from(self.lag) } else { 0.0 };
            let center = (bullet.position - bullet.velocity * lag).as_vec2();
            let heading = kind.nose.map_or(0.0, |nose| turns_from(nose, bullet.velocity.as_vec2()));
            frame.draw_instance(&kind.look, center, kind.size, kind.spin_turns + heading);
        });
        has_skipped
    }

    fn prepare_kind<'a>(&self, kind: &BulletKind, frame: &Frame<'a>) -> PreparedKind<'a> {
        let Figure { look, nose, spin } = kind.figure;
        PreparedKind {
            look: frame.prepare_instances(&look, self.game.now, nose.is_some() || spin != 0.0),
            is_visible: look.color.a > 0,
            size: kind.size.into(),
            nose: nose.map(|nose| nose.vector()),
            spin_turns: (per_tick(spin) / 360.0 * (self.game.now as f32 - self.lag))
                .rem_euclid(1.0),
        }
    }
}

/// The clockwise turn from one direction to another, from 0 to 1, to within a quarter of a degree.
#[inline]
fn turns_from(from: Vec2, to: Vec2) -> f32 {
    let (along, across) = (from.dot(to), from.perp_dot(to));
    let (x, y) = (along.abs(), across.abs());
    let slope = x.min(y) / x.max(y).max(f32::MIN_POSITIVE);
    let eighth = slope * (0.125 + 0.0435 * (1.0 - slope));
    let quarter = if y > x { 0.25 - eighth } else { eighth };
    let half = if along < 0.0 { 0.5 - quarter } else { quarter };
    if across < 0.0 { 1.0 - half } else { half }
}
