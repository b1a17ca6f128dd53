//! Following a path, one leg after another.

use std::f32::consts::TAU;

use ferrocade_engine::{Dice, Vec2, per_tick, ticks, vec2};
use serde::{Deserialize, Serialize};

use crate::Rules;
use crate::compass::{handedness, steered, turned};
use crate::easing::{fraction, glide};
use crate::rules::{Heading, Leg, Thrust};
use crate::ship::{Ship, aim};

/// The share of each of a roamer's periods that it spends moving.
const DARTING: f32 = 0.45;
/// How long a hoverer takes to get back up to speed.
const LEAVING_TICKS: u32 = 45;

/// How far a foe has got along its path. Speeds here are in pixels a tick.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Flight {
    /// Every foe in a wave has the same dice, and so rolls the same path.
    dice: Dice,
    /// Its place in its formation.
    offset: Vec2,
    leg: u8,
    /// Ticks into the leg.
    age: u32,
    /// The way that it is going, leaving aside any weaving.
    pub course: Vec2,
    pub speed: f32,
    /// Where the leg began, and the speed then.
    origin: Vec2,
    first_speed: f32,
    /// The leg's `speed`, and its other rolls.
    full_speed: f32,
    rolls: [f32; 2],
    /// A roamer's last resting place and its next, from `origin`.
    darts: [Vec2; 2],
}

/// What a foe's path depends on.
#[derive(Clone, Copy)]
pub(crate) struct Sky<'a> {
    pub rules: &'a Rules,
    pub ships: &'a [Ship],
    pub mirrored: bool,
}

impl Flight {
    pub fn new(dice: Dice, offset: Vec2, course: Vec2) -> Self {
        let (origin, first_speed, full_speed, rolls, darts) = Default::default();
        Self {
            dice,
            offset,
            leg: 0,
            age: 0,
            course,
            speed: 0.0,
            origin,
            first_speed,
            full_speed,
            rolls,
            darts,
        }
    }

    pub fn restart(&mut self) {
        (self.leg, self.age) = (0, 0);
    }

    /// Moves the whole leg along with the ground.
    pub fn carry(&mut self, by: Vec2) {
        self.origin += by;
        self.offset += by;
    }

    /// The step to take from `at` in this tick.
    pub fn advance(&mut self, path: &[Leg], at: Vec2, sky: Sky) -> Vec2 {
        if matches!(path.get(usize::from(self.leg)), Some(Leg::Repeat)) {
            self.restart();
        }
        let Some(leg) = path.get(usize::from(self.leg)) else { return self.course * self.speed };
        if self.age == 0 {
            self.begin(leg, at, sky);
        }
        self.age += 1;
        let (step, is_done) = self.fly(leg, usize::from(self.leg) + 1 == path.len(), at, sky);
        if is_done {
            (self.leg, self.age) = (self.leg + 1, 0);
        }
        step
    }

    /// Its velocity, leaving aside any weaving, if nothing will turn it again.
    pub fn final_velocity(&self, path: &[Leg]) -> Option<Vec2> {
        let is_final = match path.get(usize::from(self.leg)..).unwrap_or_default() {
            [] | [Leg::Wait { .. }] => true,
            [Leg::Swing(_) | Leg::Swoop(_) | Leg::Dive { .. }] => self.age > 0,
            [Leg::Straight { .. }] => self.age > 0 && self.rolls[1] == 0.0,
            [Leg::Hover { seconds, .. }] => self.age > self.arrival() + ticks(*seconds),
            _ => false,
        };
        is_final.then(|| self.course * self.speed)
    }

    fn begin(&mut self, leg: &Leg, at: Vec2, sky: Sky) {
        let hand = handedness(sky.mirrored);
        (self.origin, self.first_speed, self.darts) = (at, self.speed, [Vec2::ZERO; 2]);
        let mut roll = |range| per_tick(self.dice.roll(range));
        let (heading, speed, rolls) = match leg {
            Leg::Straight { heading, drift, turn, thrust } => {
                (*heading, roll(thrust.speed), [roll(*drift) * hand, roll(*turn) * hand])
            }
            Leg::Swing(weave) | Leg::Swoop(weave) => (
                weave.heading,
                roll(weave.thrust.speed),
                [roll(weave.sway) * hand, roll(weave.rate)],
            ),
            Leg::Dive { thrust } => {
                self.course = aim(sky.ships, at, sky.rules);
                (None, roll(thrust.speed), [0.0; 2])
            }
            Leg::Home { turn, thrust } => (None, roll(thrust.speed), [roll(*turn), 0.0]),
            Leg::Spline { speed, .. } => (None, roll(*speed), [0.0; 2]),
            Leg::Hover { heading, distance, speed, .. } => {
                (*heading, roll(*speed), [self.dice.roll(*distance), 0.0])
            }
            _ => (None, 0.0, [0.0; 2]),
        };
        (self.speed, self.full_speed, self.rolls) = (speed, speed, rolls);
        self.head(heading, sky);
    }

    fn head(&mut self, heading: Option<Heading>, sky: Sky) {
        let course = match heading {
            Some(Heading::Way(way)) => way.vector(),
            Some(Heading::Degrees(range)) => turned(Vec2::NEG_Y, self.dice.roll(range)),
            None => return,
        };
        self.course = course * sky.rules.flip(sky.mirrored);
    }

    /// This tick's step, and whether it ends the leg.
    fn fly(&mut self, leg: &Leg, is_last: bool, at: Vec2, sky: Sky) -> (Vec2, bool) {
        let ([first, second], age) = (self.rolls, self.age);
        let has_lasted = |seconds: Option<f32>| seconds.is_some_and(|time| age >= ticks(time));
        let flip = sky.rules.flip(sky.mirrored);
        let (thrust, sideways) = match leg {
            Leg::Straight { thrust, .. } => {
                if second != 0.0 {
                    self.course = turned(self.course, second).normalize();
                }
                (thrust, first)
            }
            Leg::Swing(weave) => (&weave.thrust, first * libm::cosf(second * (age - 1) as f32)),
            Leg::Swoop(weave) => (&weave.thrust, first * libm::sinf(second * (age - 1) as f32)),
            Leg::Dive { thrust } => (thrust, 0.0),
            Leg::Home { thrust, .. } => {
                self.course = steered(self.course, aim(sky.ships, at, sky.rules), first);
                (thrust, 0.0)
            }
            Leg::Spline { through, .. } => {
                let offset = self.offset;
                let place =
                    |index: usize| sky.rules.reflect(*through[index], sky.mirrored) + offset;
                return self.follow_curve(through.len(), place);
            }
            Leg::Hover { seconds, leave, .. } => return self.hover(*seconds, *leave, is_last, sky),
            Leg::Move { to, seconds } => {
                let goal = sky.rules.reflect(**to, sky.mirrored) + self.offset;
                let place = self.origin.lerp(goal, glide(fraction(age, ticks(*seconds))));
                return (place - at, has_lasted(Some(*seconds)));
            }
            Leg::Patrol { reach, period, seconds } => {
                let phase = TAU * fraction(age % ticks(*period), ticks(*period));
                let (wide, narrow) = (libm::sinf(phase), libm::sinf(2.0 * phase));
                let is_wide = reach.x.abs() >= reach.y.abs();
                let swing = if is_wide { vec2(wide, narrow) } else { vec2(narrow, wide) };
                return (self.origin + swing * **reach * flip - at, has_lasted(*seconds));
            }
            Leg::Roam { reach, period, seconds } => {
                let place = self.origin + self.roam(ticks(*period)) * **reach * flip;
                return (place - at, has_lasted(*seconds));
            }
            Leg::Wait { seconds } => return (Vec2::ZERO, has_lasted(*seconds)),
            Leg::Repeat => return (Vec2::ZERO, false),
        };
        self.throttle(thrust);
        (self.course * self.speed + self.course.perp() * sideways, has_lasted(thrust.seconds))
    }

    fn throttle(&mut self, thrust: &Thrust) {
        if thrust.ease > 0.0 {
            let left = 1.0 - fraction(self.age, ticks(thrust.ease));
            self.speed = self.full_speed + (self.first_speed - self.full_speed) * left;
        }
    }

    /// How long a hoverer takes to stop, slowing evenly.
    fn arrival(&self) -> u32 {
        (2.0 * self.rolls[0] / self.full_speed).ceil() as u32
    }

    fn hover(
        &mut self,
        stay: f32,
        leave: Option<Heading>,
        is_last: bool,
        sky: Sky,
    ) -> (Vec2, bool) {
        let (arrival, age) = (self.arrival(), self.age);
        let departure = arrival + ticks(stay);
        if age <= departure {
            let left = |age: u32| 1.0 - fraction(age, arrival);
            self.speed = self.rolls[0] * (left(age - 1) * left(age - 1) - left(age) * left(age));
        } else if is_last {
            if age == departure + 1 {
                self.course = -self.course;
                self.head(leave, sky);
            }
            self.speed = self.full_speed * fraction(age - departure, LEAVING_TICKS);
        }
        (self.course * self.speed, !is_last && age >= departure)
    }

    /// Where a roamer is, from -1 to 1 on each axis.
    fn roam(&mut self, period: u32) -> Vec2 {
        let age = (self.age - 1) % period;
        if age == 0 {
            let next = vec2(self.dice.between(-1.0, 1.0), self.dice.between(-1.0, 1.0));
            self.darts = [self.darts[1], next];
        }
        self.darts[0].lerp(self.darts[1], glide(fraction(age + 1, period) / DARTING))
    }

    /// Moves at a steady speed along a Catmull-Rom curve from `origin` through `count` places.
    fn follow_curve(&mut self, count: usize, place: impl Fn(usize) -> Vec2) -> (Vec2, bool) {
        let origin = self.origin;
        let knot =
            |index: usize| if index < 2 { origin } else { place((index - 2).min(count - 1)) };
        let curve = |along: f32| {
            let span = (along as usize).min(count - 1);
            let ([a, b, c, d], t) =
                ([0, 1, 2, 3].map(|next| knot(span + next)), along - span as f32);
            let bend = (2.0 * a - 5.0 * b + 4.0 * c - d) + t * (3.0 * (b - c) + d - a);
            b + 0.5 * t * (c - a + t * bend)
        };
        // `rolls` holds how far along it is, and how much further its last step took it. Scaling
        // that by how far the step fell short keeps the speed steady.
        let [along, mut stride] = self.rolls;
        let (from, end) = (curve(along), count as f32);
        for _ in 0..if stride == 0.0 { 4 } else { 2 } {
            let tried = stride.max(1e-4);
            let covered = curve((along + tried).min(end)).distance(from);
            stride = (tried * self.speed / covered.max(1e-4)).min(0.25);
        }
        let along = (along + stride).min(end);
        self.rolls = [along, stride];
        let step = curve(along) - from;
        self.course = step.normalize_or(self.course);
        (step, along >= end)
    }
}
