//! Times everything that a user waits for, apart from drawing sprites, which `peers/` compares
//! with peers. `cargo bench --bench waits [GROUP...]`.

mod commands;
mod crowds;
mod modes;

use std::time::{Duration, Instant};

const GROUPS: [(&str, fn()); 7] = [
    ("frames", modes::heaviest_frames),
    ("soak", modes::soak),
    ("seek", modes::seek_and_reload),
    ("bullets", crowds::bullets),
    ("foes", crowds::foes_against_shots),
    ("launch", commands::launch),
    ("commands", commands::commands),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, group) in GROUPS
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        println!("\n{name}");
        group();
    }
}

fn time(job: impl FnOnce()) -> Duration {
    let start = Instant::now();
    job();
    start.elapsed()
}

/// The shortest of several times, which is the one least disturbed by the rest of the machine.
fn best_of(tries: u32, mut timed: impl FnMut() -> Duration) -> Duration {
    (0..tries).map(|_| timed()).min().unwrap_or_default()
}

fn report(what: impl std::fmt::Display, took: Duration) {
    println!("  {:<64} {:>10.3} ms", what.to_string(), took.as_secs_f64() * 1e3);
}
