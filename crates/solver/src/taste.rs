//! What makes one living route better than another: it scores, and it looks like a person's.
//!
//! Everything here is in *merit*, of which an ordinary step's score is worth about one. Distances
//! are shares of the field's shorter side, so that one taste suits every game.

use ferrocade_engine::{Body, Buttons, Pads, Rect, Role, Run, Trigger, Vec2};

use crate::moves::{Controls, STICK};

/// No windfall is worth more than this in one step.
const MOST_FOR_SCORE: f32 = 5.0;

const TURNING: f32 = 0.3;
/// On top of that, for turning again straight after a turn.
const JITTER: f32 = 0.6;
const PUSHING: f32 = 0.015;
const TOGGLING: f32 = 0.4;
const PRESSING: f32 = 0.05;
const CHANGING_PACE: f32 = 0.25;

/// Each cost below is paid on every step, at its worst.
const NEAR_WALL: f32 = 0.8;
const WALL_REACH: f32 = 0.08;
const NEAR_BULLET: f32 = 0.7;
const BULLET_REACH: f32 = 0.035;
const NEAR_FOE: f32 = 1.5;
const FOE_REACH: f32 = 0.12;
const FOCUSED: f32 = 0.15;
const RASH: f32 = 0.6;
const CROWD_REACH: f32 = 0.16;
const OFF_TARGET: f32 = 1.2;
const OFF_STATION: f32 = 0.9;
const EXPOSED: f32 = 5.0;
const FAR_FROM_PICKUP: f32 = 0.9;
const PICKUP_LEFT: f32 = 0.25;
const STRAY_SHOT: f32 = 0.25;
const NOTHING_LANDING: f32 = 1.2;
const LANDING_REACH: f32 = 0.1;

/// This many bullets within reach are a crowd, in which a person would slow down.
const CROWD: usize = 8;
/// How far behind the middle of the field a ship waits, as a share of its length.
const STATION: f32 = 0.3;
/// How long to wait for a game to let its player shoot.
const MOST_LEAD_IN_TICKS: u32 = 600;

/// The bodies of one moment, sorted by role. It is kept from move to move for its memory.
#[derive(Default)]
pub(crate) struct Scene {
    pub players: Vec<Rect>,
    shots: Vec<Rect>,
    foes: Vec<Rect>,
    bullets: Vec<Rect>,
    pickups: Vec<Rect>,
}

impl Scene {
    pub fn look_at(&mut self, run: &Run) {
        let Self { players, shots, foes, bullets, pickups } = self;
        let mut lists = [players, shots, foes, bullets, pickups];
        lists.iter_mut().for_each(|list| list.clear());
        run.bodies(|Body { role, hitbox, .. }| {
            if let Some(list) = lists.get_mut(role as usize) {
                list.push(hitbox);
            }
        });
    }
}

pub(crate) struct Taste {
    pub controls: Controls,
    pub field: Rect,
    /// The way that the player shoots, if at all.
    onward: Option<Vec2>,
}

impl Taste {
    pub fn of(run: &Run) -> Self {
        let field = Rect::new(Vec2::ZERO, run.mode().outline.size.map(|side| side as f32));
        Self { controls: Controls::of(run), field, onward: line_of_fire(run) }
    }

    /// The worth of some points, in a game that has lately paid `usual` points a step.
    pub fn worth(&self, points: f32, usual: f32) -> f32 {
        if points > 0.0 { points / (usual + points / MOST_FOR_SCORE) } else { 0.0 }
    }

    /// The cost to the hands of making a move after the two before it.
    pub fn effort(&self, [earlier, last]: [Pads; 2], next: Pads) -> f32 {
        let cost = |does: bool, cost: f32| if does { cost } else { 0.0 };
        let effort = |player: usize| {
            let [earlier, last, next] = [earlier, last, next].map(|pads| pads.held[player]);
            let turns = last & STICK != next & STICK;
            let fire = match self.controls.trigger {
                Trigger::Hold => cost(!next.has(Buttons::FIRE), TOGGLING),
                Trigger::Press => cost(next.has(Buttons::FIRE), PRESSING),
                Trigger::Jump => cost((next - last).has(Buttons::FIRE), TOGGLING),
            };
            fire + cost(turns, TURNING)
                + cost(turns && earlier & STICK != last & STICK, JITTER)
                + cost(last.has(Buttons::FOCUS) != next.has(Buttons::FOCUS), CHANGING_PACE)
                + PUSHING * (next & STICK).bits().count_ones() as f32
        };
        (0..self.controls.players).map(effort).sum()
    }

    /// The cost of spending a step where the players are. Where nobody shoots, as in a race,
    /// there is no choice of place to judge.
    pub fn unease(&self, scene: &Scene, pads: Pads) -> f32 {
        let Some(onward) = self.onward else { return 0.0 };
        let of_player = |(&player, held): (&Rect, Buttons)| {
            self.danger(scene, player)
                + self.pace(scene, player, held)
                + self.aim(scene, player, onward)
                + self.greed(scene, player)
        };
        scene.players.iter().zip(pads.held).map(of_player).sum::<f32>() + self.waste(scene, onward)
    }

    fn pace(&self, scene: &Scene, player: Rect, held: Buttons) -> f32 {
        if held.has(Buttons::FOCUS) || !self.controls.has_focus {
            return FOCUSED;
        }
        let around = player.grown(CROWD_REACH * self.unit());
        let near = scene.bullets.iter().filter(|bullet| bullet.overlaps(around)).count();
        RASH * near.min(CROWD) as f32 / CROWD as f32
    }

    fn unit(&self) -> f32 {
        self.field.size.min_element()
    }

    fn danger(&self, scene: &Scene, player: Rect) -> f32 {
        let closeness = |gap: f32, reach: f32| {
            let closeness = (1.0 - gap / (reach * self.unit())).clamp(0.0, 1.0);
            closeness * closeness
        };
        let walls = player.at.min(self.field.size - player.at - player.size);
        NEAR_WALL * (closeness(walls.x, WALL_REACH) + closeness(walls.y, WALL_REACH))
            + NEAR_BULLET * closeness(nearest(&scene.bullets, player), BULLET_REACH)
            + NEAR_FOE * closeness(nearest(&scene.foes, player), FOE_REACH)
    }

    /// Shots take time to land, so lining up must pay before the score does.
    fn aim(&self, scene: &Scene, player: Rect, onward: Vec2) -> f32 {
        let (at, across) = (player.center(), onward.perp().abs());
        let astray = |foe: &Rect| {
            let way = foe.center() - at;
            let aside = (way.dot(across).abs() - foe.size.dot(across) / 4.0).max(0.0);
            // Near foes come first: they are the ones about to do harm.
            (way.dot(onward) > 0.0).then(|| (aside + 0.4 * way.dot(onward)) / self.unit())
        };
        let targets = scene.foes.iter().filter(|foe| foe.overlaps(self.field)).filter_map(astray);
        let station = self.field.center() - onward * self.field.size * STATION;
        let from_station = (at - station) / self.field.size;
        let ahead = from_station.dot(onward).max(0.0);
        EXPOSED * ahead * ahead
            + OFF_TARGET * targets.fold(0.8, f32::min)
            + OFF_STATION * (from_station.dot(onward).abs() + 0.2 * from_station.dot(across).abs())
    }

    /// A cost rather than a reward, so that taking a pickup is better than staying beside it.
    fn greed(&self, scene: &Scene, player: Rect) -> f32 {
        if scene.pickups.is_empty() {
            return 0.0;
        }
        FAR_FROM_PICKUP * (nearest(&scene.pickups, player) / self.unit()).min(0.6)
            + PICKUP_LEFT * (scene.pickups.len() as f32).sqrt()
    }

    /// Wearing a foe down may score nothing, so shots about to land are good in themselves. Where
    /// each shot takes a press, shots are few, and every one should have a foe ahead of it.
    fn waste(&self, scene: &Scene, onward: Vec2) -> f32 {
        let has_target = |shot: &Rect, reach: f32| {
            let way = onward * reach * self.unit();
            let path = Rect::new(shot.at + way.min(Vec2::ZERO), shot.size + way.abs());
            scene.foes.iter().any(|foe| foe.overlaps(path) && foe.overlaps(self.field))
        };
        if self.controls.trigger == Trigger::Press {
            let cost = |shot| if has_target(shot, 1.0) { -STRAY_SHOT } else { STRAY_SHOT };
            scene.shots.iter().map(cost).sum()
        } else if scene.shots.iter().any(|shot| has_target(shot, LANDING_REACH)) {
            0.0
        } else {
            NOTHING_LANDING
        }
    }
}

/// The room between two boxes, along each axis.
fn gap(a: Rect, b: Rect) -> Vec2 {
    (a.at - b.at - b.size).max(b.at - a.at - a.size).max(Vec2::ZERO)
}

fn nearest(bodies: &[Rect], to: Rect) -> f32 {
    bodies.iter().map(|&body| gap(body, to).length_squared()).fold(f32::MAX, f32::min).sqrt()
}

/// Fires a shot and watches which way it goes, to the nearest axis.
fn line_of_fire(run: &Run) -> Option<Vec2> {
    let (mut run, mut before) = (run.clone(), None);
    for tick in 0..MOST_LEAD_IN_TICKS {
        let fire = if tick % 2 == 0 { Buttons::FIRE } else { Buttons::NONE };
        run.tick_unseen(Pads { held: [fire; 2], unharmed: true });
        let (mut sum, mut count) = (Vec2::ZERO, 0);
        run.bodies(|body| {
            if body.role == Role::Shot {
                (sum, count) = (sum + body.hitbox.center(), count + 1);
            }
        });
        match before.replace((sum, count)) {
            Some((earlier, as_many)) if as_many == count && earlier != sum => {
                let way: Vec2 = sum - earlier;
                let axis = if way.x.abs() > way.y.abs() { Vec2::X } else { Vec2::Y };
                return Some(axis * way.signum());
            }
            _ => {}
        }
    }
    None
}
