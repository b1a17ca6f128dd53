//! How anyone runs and jumps.

use ferrocade_engine::{Rect, Vec2, per_tick, vec2};
use serde::{Deserialize, Serialize};

use crate::course::Course;
use crate::rules::{Entrant, Jump, Rules};

/// One runner.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Figure {
    /// Where her hips are along the way.
    pub x: f64,
    /// The y of her soles.
    pub feet: f32,
    /// Her downward speed, in pixels a second.
    pub sink: f32,
    /// How far the latest tick moved her.
    pub step: Vec2,
    /// The share of her pace that she means to run at. Negative is leftwards.
    pub effort: f32,
    pub faces_left: bool,
    pub is_airborne: bool,
    /// How far through the run cycle she is, in frames.
    pub cycle: f32,
    /// Ticks for which her mind will go on holding the jump.
    pub resolve: u32,
    /// Whether the jump is held, which keeps it high.
    pub is_holding: bool,
    /// Ticks for which a press still waits for the ground.
    pub buffered: u32,
    /// Ticks for which she can still jump, though she has run off an edge.
    pub coyote: u32,
}

/// Something that a runner's feet did, which can be seen and heard.
pub(crate) enum Stride {
    Jump,
    Landing,
    Footfall,
}

impl Figure {
    pub fn standing(x: f64, feet: f32) -> Self {
        Self { x, feet, ..Self::default() }
    }

    /// The point between her feet, on the field.
    pub fn soles(&self, camera: f64) -> Vec2 {
        vec2((self.x - camera) as f32, self.feet)
    }

    pub fn hitbox(&self, rules: &Rules, camera: f64) -> Rect {
        let size = *rules.figure.size;
        Rect::new(self.soles(camera) - size * vec2(0.5, 1.0), size)
    }

    /// Takes one tick's state of the jump button, be it the player's or a mind's.
    pub fn work_legs(&mut self, jump: &Jump, pressed: bool, held: bool) {
        self.is_holding = held;
        if (pressed || self.buffered > 0) && (!self.is_airborne || self.coyote > 0) {
            (self.sink, self.is_airborne) = (-jump.speed, true);
            (self.buffered, self.coyote) = (0, 0);
        } else {
            self.buffered =
                if pressed { jump.buffer_ticks } else { self.buffered.saturating_sub(1) };
        }
    }

    /// Moves her by one tick, over the course if there is one.
    pub fn advance(
        &mut self,
        rules: &Rules,
        entrant: &Entrant,
        course: Option<&Course>,
    ) -> Option<Stride> {
        let (before, took_off) = (*self, self.sink == -rules.jump.speed);
        let speed = self.effort * entrant.pace * rules.speed_at(self.x);
        self.x += f64::from(per_tick(speed));
        if speed != 0.0 {
            self.faces_left = speed < 0.0;
        }

        let floor = course.map_or(Some(rules.ground), |course| {
            course.floor(rules, self, entrant.mind.is_solid())
        });
        self.fall(&rules.jump);
        self.settle(floor, &rules.jump);
        self.step = vec2(per_tick(speed), self.feet - before.feet);

        match (before.is_airborne, self.is_airborne) {
            (_, true) => took_off.then_some(Stride::Jump),
            (true, false) => Some(Stride::Landing),
            (false, false) => self.cycle_legs(rules, speed).then_some(Stride::Footfall),
        }
    }

    /// Undoes as much of her step as took her outside these places.
    pub fn keep_within(&mut self, low: f64, high: f64) {
        let x = self.x.clamp(low, high);
        self.step.x += (x - self.x) as f32;
        self.x = x;
    }

    /// Applies a tick of gravity: to her speed first, and then to her place.
    pub fn fall(&mut self, jump: &Jump) {
        let is_cut_short = self.sink < 0.0 && !self.is_holding;
        self.sink +=
            per_tick(jump.release_gravity.filter(|_| is_cut_short).unwrap_or(jump.gravity));
        self.feet += per_tick(self.sink);
    }

    fn settle(&mut self, floor: Option<f32>, jump: &Jump) {
        match floor.filter(|&floor| self.sink >= 0.0 && self.feet >= floor) {
            Some(floor) => (self.feet, self.sink, self.is_airborne) = (floor, 0.0, false),
            None if self.is_airborne => self.coyote = self.coyote.saturating_sub(1),
            None => (self.is_airborne, self.coyote) = (true, jump.coyote_ticks),
        }
    }

    /// Advances the run cycle, and says whether a foot came down.
    fn cycle_legs(&mut self, rules: &Rules, speed: f32) -> bool {
        let (frames, before) = (rules.figure.run_frames as f32, self.cycle);
        let gained = per_tick(speed.abs() / rules.figure.speed) / rules.figure.frame_seconds;
        self.cycle = (before + gained) % frames;
        (before < frames / 2.0) != (self.cycle < frames / 2.0)
    }
}
