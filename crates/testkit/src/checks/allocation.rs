//! Checks that steady play leaves the heap alone.

use allocation_counter::measure;
use ferrocade_engine::{Pads, Run, Screen, View};

use super::{Verdict, generate_lasting_input};
use crate::Trial;

const WARM_UP_TICKS: usize = 1_200;
const MEASURED_TICKS: usize = 1_050;
/// The ticks between drawn frames. It is prime, so that it falls on every phase of a timer.
const DRAW_INTERVAL: usize = 7;
/// A few buffers are first needed late in a game. More new ones than this are a leak.
const MAX_NEW_BUFFER_TICKS: usize = 6;
/// A buffer that grows by at least half allocates at most this many times the bytes that it gains.
const MAX_ALLOCATED_PER_KEPT_BYTE: i64 = 3;

/// Once buffers have grown and glyphs are cached, ticking and drawing leave the heap alone.
///
/// After 20 seconds, a tick may allocate only to grow a buffer geometrically or, a few times, to
/// create one that it keeps. Frames that the screen has drawn before may not allocate at all.
pub fn steady_play_does_not_allocate(trial: &Trial) -> Verdict {
    let mut run = trial.start();
    let input: Vec<_> = generate_lasting_input(3_000).collect();
    let (warm_up, rest) = input.split_at(WARM_UP_TICKS);
    warm_up.iter().for_each(|&pads| run.tick(pads));
    check_drawing(&run, &rest[..MEASURED_TICKS])?;
    check_ticking(&mut run, &rest[..MEASURED_TICKS])
}

fn check_ticking(run: &mut Run, input: &[Pads]) -> Verdict {
    let mut new_buffer_ticks = Vec::new();
    for &pads in input {
        let heap = measure(|| run.tick(pads));
        if heap.bytes_total as i64 > MAX_ALLOCATED_PER_KEPT_BYTE * heap.bytes_current.max(0) {
            return Err(format!("tick {} made a temporary allocation", run.ticks()));
        }
        if heap.count_current > 0 {
            new_buffer_ticks.push(run.ticks());
        }
    }
    (new_buffer_ticks.len() <= MAX_NEW_BUFFER_TICKS)
        .ok_or_else(|| format!("new buffers keep appearing, in ticks {new_buffer_ticks:?}"))
}

fn check_drawing(initial: &Run, input: &[Pads]) -> Verdict {
    let mut screen = Screen::default();
    // The first pass fills the caches and grows the buffers for exactly these frames.
    for is_measured in [false, true] {
        let mut run = initial.clone();
        for chunk in input.chunks(DRAW_INTERVAL) {
            chunk.iter().for_each(|&pads| run.tick(pads));
            let heap = measure(|| run.draw(&mut screen, &View::default()));
            if is_measured && heap.count_total > 0 {
                return Err(format!("drawing tick {} allocated", run.ticks()));
            }
        }
    }
    Ok(())
}
