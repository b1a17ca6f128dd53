//! The interpreter: one thread's turn in one tick.

use super::{
    compass::{self, Axes, tame},
    flights::{Flights, Look},
    pool::{Pool, Scene},
    ramp::{self, DIRECTION, DRIFT, Ramp, SPEED, Time},
    scope::Scope,
    scripts::{Newborn, Script},
    thread::{Origin, Params, Thread},
};
use crate::{
    Limit, Overrun,
    code::{Arguments, Code, Count, Expr, Kind, Op, Value, Velocity},
    limits,
};
use glam::DVec2;

const DEFAULT_SPEED: f64 = 1.0;
/// Where shots are aimed when there is no target.
const DOWN: f64 = 180.0;

/// The emitter or bullet whose turn it is. Its values are those of a [`Motion`](ramp::Motion).
pub trait Body {
    fn position(&self, flights: &Flights) -> DVec2;
    /// A value as it was when the turn began.
    fn value(&self, which: usize) -> f64;
    /// Changes a value from the next tick on.
    fn set_ramp(&mut self, which: usize, ramp: Ramp);
    fn is_muted(&self) -> bool;
}

/// Runs a thread until it waits or ends, and returns whether its body is to vanish. A thread that
/// meets a limit is ended.
#[inline(always)]
pub fn take(
    thread: &mut Thread,
    origin: &Origin,
    body: &mut impl Body,
    pool: &mut Pool,
    scene: &mut Scene,
) -> bool {
    let code = &scene.patterns[usize::from(origin.pattern)].code;
    let mut turn =
        Turn { code, thread, origin, body, pool, scene, aim: None, steps: 0, vanish: false };
    if let Err(limit) = turn.run() {
        turn.report(limit);
        turn.thread.ended = true;
    }
    turn.scene.report.steps += u64::from(turn.steps);
    if turn.steps > limits::FREE_STEPS {
        turn.pool.reserve = turn.pool.reserve.saturating_sub(turn.steps - limits::FREE_STEPS);
    }
    turn.vanish
}

/// Every method is inlined into [`take`], so that this is never built in memory.
struct Turn<'a, 'b, B> {
    code: &'a Code,
    thread: &'a mut Thread,
    origin: &'a Origin,
    body: &'a mut B,
    pool: &'a mut Pool,
    scene: &'a mut Scene<'b>,
    /// A body stands still during its turn, so it aims at most once.
    aim: Option<f64>,
    steps: u32,
    vanish: bool,
}

impl<B: Body> Turn<'_, '_, B> {
    #[inline(always)]
    fn run(&mut self) -> Result<(), Limit> {
        let ops = &self.code.ops[..];
        let mut waiting = false;
        loop {
            let op = &ops[self.thread.next_op as usize];
            if waiting && !op.closes() {
                return Ok(());
            }
            self.thread.next_op += 1;
            self.steps += 1;
            // Taking only half leaves something for other scripts when this one runs away.
            if self.steps > limits::FREE_STEPS
                && self.steps - limits::FREE_STEPS > self.pool.reserve / 2
            {
                return Err(Limit::Steps);
            }
            match op {
                Op::Fire { launch, bullet, arguments } => self.fire(launch, *bullet, *arguments)?,
                Op::ChangeDirection { goal, term } => self.change_direction(goal, term),
                Op::ChangeSpeed { goal, term } => self.change_speed(goal, term),
                Op::Accel { goals, term } => self.accel(goals, term),
                Op::Wait(ticks) => {
                    self.thread.clock = self.thread.clock.saturating_add(self.count(ticks).max(0));
                    waiting = self.thread.clock > self.pool.now;
                }
                Op::Vanish => self.vanish = true,
                Op::Nothing => {}
                Op::Repeat(times) => {
                    let passes = self.count(times).max(1);
                    self.pool.stacks.push(&mut self.thread.stack, passes as u64)?;
                }
                Op::Loop { body } => self.end_pass(*body),
                Op::Call { entry, arguments, tail } => self.call(*entry, *arguments, *tail)?,
                Op::Return => self.thread.leave(&mut self.pool.stacks),
                Op::NextPart => return Ok(()),
                Op::End => {
                    self.thread.ended = true;
                    return Ok(());
                }
            }
        }
    }

    #[inline(always)]
    fn end_pass(&mut self, body: u32) {
        let stack = &mut self.thread.stack;
        let passes = self.pool.stacks.word(*stack, stack.len - 1);
        *passes -= 1;
        match passes {
            0 => stack.len -= 1,
            _ => self.thread.next_op = body,
        }
    }

    #[inline(always)]
    fn call(&mut self, entry: u32, arguments: Option<Arguments>, tail: bool) -> Result<(), Limit> {
        let arguments = arguments.map(|arguments| self.push_arguments(arguments)).transpose()?;
        if tail {
            self.thread.tail_call(entry, arguments, &mut self.pool.stacks);
            return Ok(());
        }
        self.thread.call(entry, arguments, &mut self.pool.stacks)
    }

    #[inline(always)]
    fn push_arguments(&mut self, Arguments { first, count }: Arguments) -> Result<Params, Limit> {
        let start = self.thread.stack.len;
        for expr in &self.code.arguments[first as usize..][..count.into()] {
            let value = self.evaluate(expr);
            let value = if value.is_nan() { 0.0 } else { value };
            self.pool.stacks.push(&mut self.thread.stack, value.to_bits())?;
        }
        Ok(Params { start, count })
    }

    #[inline(always)]
    fn fire(
        &mut self,
        launch: &Velocity,
        element: u16,
        arguments: Option<Arguments>,
    ) -> Result<(), Limit> {
        let outer = self.launch(launch);
        let (params, height) = (self.thread.params, self.thread.stack.len);
        if let Some(arguments) = arguments {
            self.thread.params = self.push_arguments(arguments)?;
        }
        let inner = self.launch(&self.code.bullets[usize::from(element)].launch);
        let direction = if let Some(given) = inner.0.or(outer.0) { given } else { self.aim() };
        let speed = inner.1.or(outer.1).unwrap_or(DEFAULT_SPEED);
        (self.thread.last_direction, self.thread.last_speed) = (Some(direction), Some(speed));
        if !self.body.is_muted()
            && let Err(limit) = self.spawn(element, direction, speed)
        {
            self.report(limit);
        }
        (self.thread.params, self.thread.stack.len) = (params, height);
        Ok(())
    }

    /// Resolves and remembers whichever of a direction and a speed are given.
    #[inline(always)]
    fn launch(&mut self, launch: &Velocity) -> (Option<f64>, Option<f64>) {
        let (mut direction, mut speed) = (None, None);
        if let Some(value) = &launch.speed {
            speed = Some(self.speed(value));
        }
        if let Some(value) = &launch.direction {
            direction = Some(self.direction(value));
        }
        (direction, speed)
    }

    #[inline(always)]
    fn spawn(&mut self, element: u16, direction: f64, speed: f64) -> Result<(), Limit> {
        let (pool, origin) = (&mut *self.pool, *self.origin);
        if pool.is_full() {
            return Err(Limit::Bullets(pool.cap));
        }
        let entry = self.code.bullets[usize::from(element)].entry;
        if let Some(next_op) = entry {
            let Params { start, count } = self.thread.params;
            let thread = Thread {
                next_op,
                clock: pool.now.saturating_add(1),
                stack: pool.stacks.copy(self.thread.stack, start, count.into(), count.into())?,
                params: Params { start: 0, count },
                ..Thread::default()
            };
            let script = Script { thread, origin };
            pool.newborn.push(Newborn { script, flight: pool.flights.slots, direction, speed });
        }
        let velocity = ramp::movement([direction, speed, 0.0, 0.0], origin.axes);
        let look = Look { tag: origin.tag, pattern: origin.pattern, element };
        pool.flights.push(self.body.position(&pool.flights), velocity, look, entry.is_some());
        self.scene.report.fired += 1;
        self.scene.report.last_shot = Some(self.thread.next_op - 1);
        Ok(())
    }

    #[inline(always)]
    fn direction(&mut self, Value { kind, expr }: &Value) -> f64 {
        let value = self.number(expr);
        let direction = compass::wrap(match (kind, self.thread.last_direction) {
            (Kind::Aim, _) => self.aim() + value,
            (Kind::Absolute, _) if self.code.horizontal => value - 90.0,
            (Kind::Absolute, _) => value,
            (Kind::Relative, _) => self.body.value(DIRECTION) + value,
            (Kind::Sequence, Some(last)) => last + value,
            (Kind::Sequence, None) => self.aim(),
        });
        *self.thread.last_direction.insert(direction)
    }

    #[inline(always)]
    fn speed(&mut self, Value { kind, expr }: &Value) -> f64 {
        let value = self.number(expr);
        let speed = tame(match (kind, self.thread.last_speed) {
            (Kind::Aim | Kind::Absolute, _) => value,
            (Kind::Relative, _) => self.body.value(SPEED) + value,
            (Kind::Sequence, Some(last)) => last + value,
            (Kind::Sequence, None) => DEFAULT_SPEED,
        });
        *self.thread.last_speed.insert(speed)
    }

    #[inline(always)]
    fn aim(&mut self) -> f64 {
        let from = self.body.position(&self.pool.flights);
        *self.aim.get_or_insert_with(|| aim(from, &self.origin.axes, self.scene.targets))
    }

    #[inline(always)]
    fn change_direction(&mut self, goal: &Value, term: &Count) {
        let term = self.count(term);
        let to = match goal.kind {
            Kind::Sequence => self.ramp_end(DIRECTION, goal, term),
            _ => compass::shorter_turn(self.body.value(DIRECTION), self.direction(goal)),
        };
        self.start_ramp(DIRECTION, to, term);
    }

    #[inline(always)]
    fn change_speed(&mut self, goal: &Value, term: &Count) {
        let term = self.count(term);
        let to = match goal.kind {
            Kind::Sequence => self.ramp_end(SPEED, goal, term),
            _ => self.speed(goal),
        };
        self.start_ramp(SPEED, to, term);
    }

    #[inline(always)]
    fn accel(&mut self, goals: &[Option<Value>; 2], term: &Count) {
        let term = self.count(term);
        for (axis, goal) in (DRIFT..).zip(goals) {
            if let Some(goal) = goal {
                let to = self.ramp_end(axis, goal, term);
                self.start_ramp(axis, to, term);
            }
        }
    }

    #[inline(always)]
    fn ramp_end(&mut self, which: usize, Value { kind, expr }: &Value, term: Time) -> f64 {
        let (from, value) = (self.body.value(which), self.number(expr));
        match kind {
            Kind::Aim | Kind::Absolute => value,
            Kind::Relative => tame(from + value),
            Kind::Sequence => tame(from + value * f64::from(term)),
        }
    }

    #[inline(always)]
    fn start_ramp(&mut self, which: usize, to: f64, term: Time) {
        let ramp = Ramp::new(self.body.value(which), to, term, self.thread.clock, self.pool.now);
        self.body.set_ramp(which, ramp);
    }

    #[inline(always)]
    fn count(&mut self, count: &Count) -> Time {
        match count {
            Count::Fixed(count) => *count,
            Count::Computed(expr) => self.evaluate(expr) as Time,
        }
    }

    #[inline(always)]
    fn number(&mut self, expr: &Expr) -> f64 {
        tame(self.evaluate(expr))
    }

    #[inline(always)]
    fn evaluate(&mut self, expr: &Expr) -> f64 {
        if let Expr::Number(number) = *expr {
            return number;
        }
        let Params { start, count } = self.thread.params;
        let params = self.pool.stacks.slice(self.thread.stack, start, count.into());
        let scope = Scope { params, rank: self.origin.rank };
        let (value, steps) = scope.evaluate(expr, &self.code.operands, &mut self.pool.dice);
        self.steps += steps;
        value
    }

    /// Blames the op being run, unless something else has overrun first in this tick.
    #[inline(always)]
    fn report(&mut self, limit: Limit) {
        self.scene.report.overrun.get_or_insert(Overrun {
            limit,
            pattern: self.origin.pattern,
            tick: self.pool.now as u32,
            op: self.thread.next_op - 1,
        });
    }
}

#[inline(never)]
fn aim(from: DVec2, axes: &Axes, targets: &[DVec2]) -> f64 {
    let nearest = targets.iter().map(|&target| target - from).reduce(|nearest, offset| {
        if offset.length_squared() < nearest.length_squared() { offset } else { nearest }
    });
    nearest.map_or(DOWN, |offset| tame(axes.bearing(offset)))
}
