//! Fits sixty ticks a second to any display.

use std::time::Duration;

use ferrocade_engine::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

/// After a stall, the game catches up by at most this many ticks: a tenth of a second.
const MAX_CATCH_UP_TICKS: f64 = 6.0;
/// How much each frame moves the estimates of the frame interval, and of the true time.
const SMOOTHING: f64 = 0.05;
/// A display within this fraction of 60 or 30 Hz gets the same number of ticks every frame.
const LOCK_RANGE: f64 = 0.04;
/// While locked, a frame may be this many ticks early or late without changing that number.
const LOCK_TOLERANCE: f64 = 0.85;
/// While locked, this much drift is ignored in each tick: twice what 59.94 Hz has.
const IGNORED_DRIFT: f64 = 0.002;

/// Decides how many ticks each frame runs, and where between two ticks it is drawn.
/// All its times are in ticks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pacer {
    latest_frame: Option<Duration>,
    /// The typical time between frames.
    interval: f64,
    /// Time that has passed, but is held back to smooth out jitter.
    jitter: f64,
    /// Game time that has passed since the latest tick.
    accumulator: f64,
    interpolation: f32,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            latest_frame: None,
            interval: 1.0,
            jitter: 0.0,
            accumulator: 0.0,
            interpolation: 1.0,
        }
    }
}

impl Pacer {
    /// Starts a frame at time `now`, and returns how many ticks to run. A `speed` below 1 is
    /// slow motion.
    pub fn begin_frame(&mut self, now: Duration, speed: f64) -> u32 {
        let since = |latest| now.saturating_sub(latest).as_secs_f64() * f64::from(TICKS_PER_SECOND);
        let elapsed =
            self.latest_frame.replace(now).map_or(self.interval, since).min(MAX_CATCH_UP_TICKS);
        // One slow frame says nothing about the display, so its weight is limited.
        self.interval += SMOOTHING * (elapsed.min(1.5 * self.interval + 0.1) - self.interval);

        let ticks_per_frame = self.interval.round();
        let is_locked = speed == 1.0
            && ticks_per_frame >= 1.0
            && (self.interval / ticks_per_frame - 1.0).abs() < LOCK_RANGE;
        let ticks = if is_locked {
            self.count_locked_ticks(elapsed, ticks_per_frame)
        } else {
            self.count_interpolated_ticks(elapsed, speed)
        };
        ticks.min(MAX_CATCH_UP_TICKS) as u32
    }

    /// The display keeps time with the game, so each frame shows the newest tick as it is.
    fn count_locked_ticks(&mut self, elapsed: f64, ticks_per_frame: f64) -> f64 {
        self.accumulator += elapsed + std::mem::take(&mut self.jitter);
        let ticks = if (self.accumulator - ticks_per_frame).abs() < LOCK_TOLERANCE {
            ticks_per_frame
        } else {
            self.accumulator.round().max(0.0)
        };
        self.accumulator -= ticks;
        self.accumulator -= self
            .accumulator
            .clamp(-IGNORED_DRIFT * ticks_per_frame, IGNORED_DRIFT * ticks_per_frame);
        self.interpolation = 1.0;
        ticks
    }

    /// Frames fall between ticks. A display refreshes evenly even when frames start unevenly,
    /// so time moves on by the typical interval, and is only nudged towards the clock.
    fn count_interpolated_ticks(&mut self, elapsed: f64, speed: f64) -> f64 {
        self.jitter += elapsed - self.interval;
        let is_jitter = self.jitter.abs() < self.interval.max(0.5);
        let correction = if is_jitter { self.jitter * SMOOTHING } else { self.jitter };
        self.jitter -= correction;
        self.accumulator += (self.interval + correction) * speed;
        let ticks = self.accumulator.floor().max(0.0);
        self.accumulator -= ticks;
        self.interpolation = self.accumulator.max(0.0) as f32;
        ticks
    }

    /// How far from the previous tick (0) to the latest (1) this frame should be drawn.
    pub fn get_interpolation(&self) -> f32 {
        self.interpolation
    }

    /// Says that frames stopped on purpose, so that the time since the last is not made up.
    pub fn reset_clock(&mut self) {
        self.latest_frame = None;
    }
}

/// Says when to start each frame. Vsync cannot be trusted to wait, so a shell sleeps by this too.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameLimiter {
    due: Duration,
}

impl FrameLimiter {
    /// When the next frame is due.
    pub fn get_next_frame_time(&self) -> Duration {
        self.due
    }

    /// Says that a frame has been shown, on a display with this many refreshes a second.
    pub fn record_frame(&mut self, now: Duration, hertz: f64) {
        // Counting from when it was due keeps the rate. If vsync held the frame past the next
        // deadline, the display is in charge, and the next frame starts at once.
        // Extra frames, as while resizing, must not push it far ahead.
        let period = Duration::from_secs_f64(1.0 / hertz.clamp(20.0, 500.0));
        self.due = (self.due + period).clamp(now, now + period);
    }
}

/// Measures frames a second, refreshed each second.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FrameCounter {
    since: Option<Duration>,
    frames: u32,
    pub rate: u32,
}

impl FrameCounter {
    pub fn new() -> Self {
        Self { since: None, frames: 0, rate: TICKS_PER_SECOND }
    }

    pub fn record_frame(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(*self.since.get_or_insert(now)).as_secs_f64();
        if elapsed >= 1.0 {
            self.rate = (f64::from(self.frames) / elapsed).round() as u32;
            (self.since, self.frames) = (Some(now), 0);
        }
        self.frames += 1;
    }

    pub fn reset_clock(&mut self) {
        (self.since, self.frames) = (None, 0);
    }
}
