//! Verifies the golden replays, and prints hashes of the frames and sound that they give.
//!
//! Every platform must print the same, apart from the first line; `.ci/platforms` compares them.
//! The replays are built in, so that the program needs no files even as wasm, where `run.mjs`
//! starts it.

use std::error::Error;

use ferrocade_engine::canvas::SimdLevel;
use ferrocade_engine::synth::Synth;
use ferrocade_engine::{Run, Screen, Shelf, Soundtrack, TICKS_PER_SECOND, View};
use ferrocade_replay::{Recording, Replay};
use include_dir::{Dir, include_dir};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

static GOLDEN: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/golden");

/// Emulated processors are slow, so each replay gives only this many frames, evenly spread.
const FRAMES: u32 = 4;
/// The sound is that of this many ticks before each frame.
const HEARD_TICKS: u32 = 20;
const SAMPLE_RATE: u32 = 48_000;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let levels = SimdLevel::available();
    say(&format!("levels: {}", Vec::from_iter(levels.iter().map(|level| level.name())).join(" ")));
    let shelf = ferrocade_catalog::shelf();
    GOLDEN.files().try_for_each(|file| {
        let name = file.path().display();
        let hashes = hash_replay(file.contents(), &shelf, &levels)
            .inspect_err(|error| say(&format!("{name}: {error}")))?;
        say(&format!("{name}: {hashes}"));
        Ok(())
    })
}

fn hash_replay(bytes: &[u8], shelf: &Shelf, levels: &[SimdLevel]) -> Outcome<String> {
    let replay = Replay::from_bytes(bytes)?;
    let mut recording = replay.verify(replay.mode(shelf)?)?;
    // Unlike a checksum, this covers what is not yet seen: timers, dice and patterns' scripts.
    let state = xxh3_64(&recording.run().save());
    let (mut screen, mut listener) = (Screen::default(), Listener::new());
    let mut frames = Xxh3Default::new();
    for frame in 1..=FRAMES {
        recording.seek((recording.length() * frame / FRAMES).saturating_sub(HEARD_TICKS));
        listener.listen(&mut recording);
        // Every other frame falls between two ticks, as on a fast display.
        let view = View { blend: if frame % 2 == 0 { 1.0 } else { 0.4 }, ..View::default() };
        frames.update(&hash_frame(recording.run(), &view, &mut screen, levels)?.to_le_bytes());
    }
    let (frames, sound) = (frames.digest(), listener.samples.digest());
    Ok(format!("state {state:016x} frames {frames:016x} sound {sound:016x}"))
}

/// Draws at every level, and returns the hash that they all agree on.
fn hash_frame(run: &Run, view: &View, screen: &mut Screen, levels: &[SimdLevel]) -> Outcome<u64> {
    let mut hashes = levels.iter().map(|&level| {
        screen.canvas.set_simd_level(level);
        run.draw(screen, view);
        let mut pixels = Xxh3Default::new();
        for y in 0..screen.canvas.height() {
            let mut row: Vec<[u8; 4]> = bytemuck::cast_slice(screen.canvas.row(y)).to_vec();
            // There, red comes first.
            if cfg!(target_family = "wasm") {
                row.iter_mut().for_each(|pixel| pixel.swap(0, 2));
            }
            pixels.update(row.as_flattened());
        }
        (level.name(), pixels.digest())
    });
    let (slowest, expected) = hashes.next().ok_or("there are no SIMD levels")?;
    match hashes.find(|&(_, hash)| hash != expected) {
        Some((other, _)) => Err(format!("{other} and {slowest} differ at tick {}", run.ticks()))?,
        None => Ok(expected),
    }
}

struct Listener {
    soundtrack: Soundtrack,
    synth: Synth,
    samples: Xxh3Default,
}

impl Listener {
    fn new() -> Self {
        let (soundtrack, samples) = Default::default();
        Self { soundtrack, synth: Synth::new(SAMPLE_RATE), samples }
    }

    fn listen(&mut self, recording: &mut Recording) {
        let mut samples = [[0.0f32; 2]; (SAMPLE_RATE / TICKS_PER_SECOND) as usize];
        for _ in 0..HEARD_TICKS {
            recording.step();
            self.soundtrack.follow(recording.run());
            self.soundtrack.drain().for_each(|command| self.synth.apply(command));
            self.synth.render(&mut samples);
            self.samples.update(bytemuck::cast_slice(&samples));
        }
    }
}

#[cfg(not(target_family = "wasm"))]
fn say(line: &str) {
    println!("{line}");
}

#[cfg(target_family = "wasm")]
#[allow(unsafe_code)]
fn say(line: &str) {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        fn say(text: *const u8, length: usize);
    }
    // SAFETY: `run.mjs` only reads the bytes, and keeps no pointer to them.
    unsafe { say(line.as_ptr(), line.len()) }
}
