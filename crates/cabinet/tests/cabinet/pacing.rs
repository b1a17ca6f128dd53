//! Sixty ticks a second on any display.

use std::time::Duration;

use ferrocade_cabinet::{Event, FrameLimiter, Key, Pacer};
use ferrocade_engine::Dice;

use crate::fixture::*;

struct Display {
    pacer: Pacer,
    time: f64,
    dice: Dice,
}

impl Display {
    fn new() -> Self {
        Self { pacer: Pacer::default(), time: 1.0, dice: Dice::new(1, "jitter") }
    }

    /// The ticks and the blend of each frame. Frames start up to `jitter` seconds late.
    fn show(&mut self, hertz: f64, seconds: f64, jitter: f32, speed: f64) -> Vec<(u32, f32)> {
        let frame = |_| {
            self.time += 1.0 / hertz;
            let now =
                Duration::from_secs_f64(self.time + f64::from(self.dice.between(0.0, jitter)));
            (self.pacer.begin_frame(now, speed), self.pacer.get_interpolation())
        };
        (0..(hertz * seconds).round() as u32).map(frame).collect()
    }
}

fn ticks(frames: &[(u32, f32)]) -> u32 {
    frames.iter().map(|frame| frame.0).sum()
}

#[test]
fn every_display_gets_sixty_ticks_a_second() {
    for hertz in (30..=240).map(f64::from) {
        for jitter in [0.0, 0.003] {
            let total = ticks(&Display::new().show(hertz, 30.0, jitter, 1.0));
            assert!(total.abs_diff(1800) <= 5, "{total} ticks at {hertz} Hz");
        }
    }
}

#[test]
fn a_change_of_display_changes_nothing() {
    let mut display = Display::new();
    for hertz in [60.0, 144.0, 48.0, 240.0, 30.0, 160.0, 60.0] {
        let total = ticks(&display.show(hertz, 5.0, 0.001, 1.0));
        assert!(total.abs_diff(300) <= 2, "{total} ticks at {hertz} Hz");
    }
}

#[test]
fn near_sixty_hertz_every_frame_is_one_tick_and_nothing_is_blended() {
    for hertz in [59.94, 60.0, 60.05] {
        let frames = Display::new().show(hertz, 600.0, 0.004, 1.0);
        assert!(frames.iter().all(|&frame| frame == (1, 1.0)), "at {hertz} Hz");
    }
}

#[test]
fn on_a_fast_display_things_move_evenly() {
    for (hertz, speed) in
        [(144.0, 1.0), (120.0, 1.0), (160.0, 1.0), (75.0, 1.0), (48.0, 1.0), (60.0, 0.3)]
    {
        let mut display = Display::new();
        display.show(hertz, 3.0, 0.002, speed);
        for pair in display.show(hertz, 10.0, 0.002, speed).windows(2) {
            let moved = f64::from(pair[1].0 as f32 + pair[1].1 - pair[0].1);
            assert!(
                (moved / (60.0 * speed / hertz) - 1.0).abs() < 0.06,
                "{moved} ticks in a frame at {hertz} Hz"
            );
        }
    }
}

#[test]
fn a_stall_fast_forwards_a_tenth_of_a_second_at_most() {
    for hertz in [30.0, 60.0, 144.0] {
        let mut display = Display::new();
        display.show(hertz, 2.0, 0.0, 1.0);
        display.time += 5.0;
        let frames = display.show(hertz, 1.0, 0.0, 1.0);
        assert!(frames[0].0 <= 6 && (60..=66).contains(&ticks(&frames)), "{frames:?}");
    }
}

#[test]
fn without_vsync_the_frame_limiter_keeps_the_beat_by_sleeping() {
    let (mut frame_limiter, mut now, mut slept) =
        (FrameLimiter::default(), Duration::ZERO, Duration::ZERO);
    for _ in 0..144 {
        slept += frame_limiter.get_next_frame_time().saturating_sub(now);
        // Sleeps overshoot, and then the frame takes its time.
        now = now.max(frame_limiter.get_next_frame_time()) + Duration::from_micros(300 + 1000);
        frame_limiter.record_frame(now, 144.0);
    }
    assert!(
        frame_limiter.get_next_frame_time().abs_diff(Duration::from_secs(1))
            < Duration::from_micros(10)
    );
    assert!(slept > Duration::from_millis(790));

    frame_limiter.record_frame(Duration::from_secs(9), 144.0);
    assert_eq!(
        frame_limiter.get_next_frame_time(),
        Duration::from_secs(9),
        "a stall is not followed by a burst of frames"
    );
    (0..400).for_each(|_| frame_limiter.record_frame(Duration::from_secs(9), 144.0));
    assert!(
        frame_limiter.get_next_frame_time() < Duration::from_millis(9_007),
        "nor a burst of frames by a stall"
    );
}

#[test]
fn a_paused_game_asks_for_no_frames_and_makes_up_no_time() {
    let mut fixture = Fixture::with_run(create_classic());
    assert!(!fixture.run_frames(10).cabinet.is_still());
    assert!(fixture.tap_key(Key::Escape).cabinet.is_still());
    fixture.now += Duration::from_secs(100);
    assert_eq!(fixture.tap_key(Key::Escape).run_frames(READY_TICKS).get_run().ticks(), 11);
    assert!(Fixture::new().send_event(Event::Focus(false)).cabinet.is_still());
}
