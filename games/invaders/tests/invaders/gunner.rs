//! A simple player, who looks only at the bodies: it sidesteps danger, and shoots what is lowest.

use ferrocade_engine::{Buttons, Rect, Role, Run};

pub fn buttons(game: &Run) -> Buttons {
    let mut bodies = Vec::new();
    game.bodies(|body| bodies.push((body.role, body.hitbox)));
    let with = |role| bodies.iter().filter(move |body| body.0 == role).map(|body| body.1);
    let Some(cannon) = with(Role::Player).next() else { return Buttons::NONE };
    let offset = |other: &Rect| other.center().x - cannon.center().x;
    let is_near = |threat: &Rect| {
        (0.0..48.0).contains(&(cannon.bottom() - threat.top()))
            && offset(threat).abs() < threat.size.x / 2.0 + 11.0
    };
    let threat = with(Role::Bullet).chain(with(Role::Foe)).find(is_near);
    let appeal = |target: &Rect| (target.top() - offset(target).abs() / 2.0) as i32;
    let target = with(Role::Pickup).chain(with(Role::Foe)).max_by_key(appeal);
    let push = match (threat, target) {
        (Some(threat), _) => -offset(&threat).signum() * 9.0,
        (None, target) => target.as_ref().map_or(0.0, offset),
    };
    let steer = match push {
        ..-3.0 => Buttons::LEFT,
        3.0.. => Buttons::RIGHT,
        _ => Buttons::NONE,
    };
    steer | if game.ticks() % 8 < 7 { Buttons::FIRE } else { Buttons::NONE }
}
