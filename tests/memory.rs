//! Peak memory, counted by the allocator, while commands and recordings play a dense pattern.
//!
//! Counts are per thread. Runs are simulated and cloned on the calling one.

use std::fs;
use std::process::ExitCode;
use std::sync::Arc;

use ferrocade_cli::Program;
use ferrocade_engine::mode::MemoryFileSystem;
use ferrocade_engine::{Pads, Run};
use ferrocade_replay::{MAX_SNAPSHOT_BYTES, Recording};
// It links the counting allocator.
use ferrocade_testkit as _;
use tempfile::TempDir;

/// 60,000 stationary bullets, each with a script that never ends.
const DENSE_PATTERN: &str = "<bulletml><action label='top'>
    <repeat><times>60</times><action><repeat><times>1000</times><action>
    <fire><speed>0</speed><bulletRef label='waiting'/></fire>
    </action></repeat><wait>1</wait></action></repeat><wait>9999</wait></action>
    <bullet label='waiting'><action><repeat><times>999</times><action><wait>50</wait></action>
    </repeat></action></bullet></bulletml>";
const TICK_COUNT: u32 = 900;

fn measure_peak_bytes(action: impl FnOnce()) -> usize {
    allocation_counter::measure(action).bytes_max as usize
}

fn start_dense_run() -> Run {
    let shelf = ferrocade_catalog::shelf();
    let files = MemoryFileSystem::from_iter([("dense.xml", DENSE_PATTERN.as_bytes())]);
    let mode = shelf.load(&shelf.open("dense.xml", Arc::new(files)).unwrap()).unwrap();
    Run::new(mode.clone(), mode.setup(1)).unwrap()
}

fn play_dense_run(tick_count: u32) -> Run {
    let mut run = start_dense_run();
    (0..tick_count).for_each(|_| run.tick(Pads { unharmed: true, ..Pads::default() }));
    run
}

/// The peak bytes of a command. In `arguments`, `@` stands for `directory`.
#[track_caller]
fn measure_command(directory: &TempDir, arguments: &str) -> usize {
    let program = Program::new("ferrocade", ferrocade_catalog::shelf());
    let prefix = directory.path().to_str().unwrap();
    let args = arguments.split(' ').map(|word| word.replace('@', prefix));
    measure_peak_bytes(|| assert_eq!(program.run_with_args(args), ExitCode::SUCCESS, "{arguments}"))
}

#[test]
fn a_run_measures_the_size_of_its_clone() {
    let run = play_dense_run(100);
    let (measured, allocated) = (run.measure_bytes(), measure_peak_bytes(|| drop(run.clone())));
    assert!(allocated > 8 << 20, "{allocated}");
    assert!(measured.abs_diff(allocated) < allocated / 20, "{measured} and {allocated}");
}

#[test]
fn a_recording_adds_at_most_its_snapshot_budget() {
    let baseline_bytes = measure_peak_bytes(|| drop(play_dense_run(TICK_COUNT)));
    let mut recording = Recording::new(start_dense_run());
    let peak_bytes = measure_peak_bytes(|| {
        (0..TICK_COUNT).for_each(|_| recording.record(Pads { unharmed: true, ..Pads::default() }));
        [850, 130, 700].into_iter().for_each(|position| recording.seek(position));
    });
    let state_bytes = recording.run().measure_bytes();
    // The margin is for padding, and for vectors that grow after a restore.
    let max_bytes = baseline_bytes + MAX_SNAPSHOT_BYTES + state_bytes / 2;
    assert!(state_bytes * (TICK_COUNT / 60) as usize > max_bytes, "the pattern is too sparse");
    assert!(peak_bytes < max_bytes, "{peak_bytes} bytes exceed {max_bytes}");
}

#[test]
fn commands_take_no_snapshots() {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("dense.xml"), DENSE_PATTERN).unwrap();
    let state_bytes = play_dense_run(100).measure_bytes();
    let run = format!("run @/dense.xml --ticks {TICK_COUNT} --unharmed");
    let simulation_bytes = measure_command(&directory, &run);
    for arguments in [&format!("{run} --record @/a.replay"), "verify @/a.replay"] {
        let peak_bytes = measure_command(&directory, arguments);
        assert!(peak_bytes < simulation_bytes + state_bytes / 2, "{arguments}: {peak_bytes}");
    }
    // An export also holds the state at the clip's start, and a batch of clones of a small state.
    let drawing_bytes = measure_command(&directory, &format!("{run} --shot @/a.png"));
    for extension in ["png", "gif", "wav"] {
        let arguments = format!("export @/a.replay -o @/b.{extension} --from 14.9 --width 64");
        let peak_bytes = measure_command(&directory, &arguments);
        assert!(peak_bytes < drawing_bytes + 3 * state_bytes, "{arguments}: {peak_bytes}");
    }
}

#[test]
fn memory_does_not_grow_with_the_length_of_a_wav() {
    let directory = TempDir::new().unwrap();
    measure_command(&directory, "run intercept --ticks 3600 --unharmed --record @/a.replay");
    let [short_peak, long_peak] = [10, 60].map(|seconds| {
        measure_command(&directory, &format!("export @/a.replay -o @/a.wav --to {seconds}"))
    });
    assert!(fs::metadata(directory.path().join("a.wav")).unwrap().len() > 10 << 20);
    assert!(long_peak < short_peak + (1 << 20), "{short_peak} and {long_peak}");
}
