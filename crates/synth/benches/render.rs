//! The share of one core that a busy song takes at 48 kHz, alone and in a battle,
//! and the size of the saved synth: `cargo bench -p ferrocade-synth`.

use std::{fs, hint::black_box, sync::Arc, time::Instant};

use anyhow::Result;
use ferrocade_synth::{Command, SongSheet, SoundSheet, Synth};

const RATE: usize = 48_000;
const SECONDS: usize = 60;
const RUNS: usize = 3;

/// Sounds, and the ticks between two playings of each.
const BATTLE: [(&str, usize); 6] = [
    ("shot", 5),
    ("hit", 4),
    ("foe_shot", 10),
    ("graze", 15),
    ("explode_small", 12),
    ("explode_large", 90),
];

fn read(name: &str) -> Result<String> {
    Ok(fs::read_to_string(format!("{}/../../content/{name}.toml", env!("CARGO_MANIFEST_DIR")))?)
}

fn main() -> Result<()> {
    let song = toml::from_str::<SongSheet>(&read("squadron/music/stage5")?)?.compile()?;
    let mut start = Synth::new(RATE as u32);
    start.apply(Command::Music(Some(Arc::new(song))));
    let mut battle = Vec::new();
    for (name, ticks) in BATTLE {
        let sheet: SoundSheet = toml::from_str(&read(&format!("common/sounds/{name}"))?)?;
        let sound = Arc::new(sheet.compile()?);
        battle.push((Command::Play { sound, pan: 0.0, semitones: 0.0 }, ticks));
    }
    for (name, sounds) in [("music", &[][..]), ("music and battle", &battle)] {
        // Each tick counts at its fastest, which leaves out the time given to other programs.
        let mut fastest = vec![f64::MAX; SECONDS * 60];
        let mut synth = start.clone();
        for _ in 0..RUNS {
            synth = start.clone();
            for (tick, fastest) in fastest.iter_mut().enumerate() {
                *fastest = fastest.min(time_tick(&mut synth, sounds, tick));
            }
        }
        let share = 100.0 * fastest.iter().sum::<f64>() / SECONDS as f64;
        let bytes = postcard::to_vec(&synth)?.len();
        println!("{name}: {share:.2}% of a core, {bytes} bytes saved");
    }
    Ok(())
}

fn time_tick(synth: &mut Synth, sounds: &[(Command, usize)], tick: usize) -> f64 {
    let began = Instant::now();
    for (command, _) in sounds.iter().filter(|(_, ticks)| tick.is_multiple_of(*ticks)) {
        synth.apply(command.clone());
    }
    synth.render(black_box(&mut [[0.0; 2]; RATE / 60]));
    began.elapsed().as_secs_f64()
}
