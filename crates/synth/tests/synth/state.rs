//! The synth is a plain value: split, saved or restored, it gives the same samples.

use ferrocade_synth::{Command, Synth};
use proptest::prelude::*;

use crate::studio::*;

const SONG: &str = "
    tempo = 400
    loop = ['a']
    echo.steps = 0.5
    patterns.a = { chords = 'Am F', lead = '1 ~5 *:2 8 . 3:10', drum = 'x.o. x.o. x.o. xxxx' }
    instruments.lead = { wave = 'saw', detune = 9, echo = 0.6, filter = { cutoff = 900, sweep = 2 } }
    instruments.drum = { wave = 'noise', decay = 0.1, sustain = 0 }";

fn commands() -> Vec<Command> {
    vec![
        music(SONG),
        Command::Music(None),
        Command::PauseMusic(true),
        Command::PauseMusic(false),
        Command::Volumes { music: 0.4, effects: 0.9 },
        layer("wave = 'noise', volume = 2, length = 0.3"),
        layer("wave = 'sine', notes = 'c5 ~g5', fm = { ratio = 3.5, depth = 2 }"),
    ]
}

fn saved(synth: &Synth) -> Vec<u8> {
    postcard::to_vec(synth).unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn splitting_buffers_and_restoring_change_no_sample(
        rate in 8_000..=192_000u32,
        script in prop::collection::vec((0..commands().len(), 1..3000usize, 1..200usize), 1..20),
    ) {
        let commands = commands();
        let mut whole = started(rate, music(SONG));
        let mut pieces = whole.clone();
        for (command, frames, piece) in script {
            whole.apply(commands[command].clone());
            pieces.apply(commands[command].clone());
            let (mut expected, mut got) = (vec![[0.0; 2]; frames], vec![[1.0; 2]; frames]);
            let was_silent = whole.is_silent();
            whole.render(&mut expected);
            pieces = postcard::from_bytes(&saved(&pieces)).unwrap();
            got.chunks_mut(piece).for_each(|chunk| pieces.render(chunk));
            prop_assert!(got == expected);
            prop_assert!(!was_silent || peak(&expected) == 0.0);
        }
    }
}

#[test]
fn rendering_neither_allocates_nor_frees() {
    let mut synth = Synth::new(RATE);
    let mut frames = vec![[0.0; 2]; 30_000];
    for command in commands().into_iter().rev().chain(commands()) {
        synth.apply(command);
        let memory = allocation_counter::measure(|| synth.render(&mut frames));
        assert_eq!((memory.count_total, memory.count_current), (0, 0));
    }
}

#[test]
fn the_busiest_synth_fits_its_stated_size() {
    let every_key = "wave = 'sine', release = 10, echo = 1, bend = { from = 1, time = 1 }, \
        vibrato = { depth = 1, rate = 1 }, fm = { ratio = 1, depth = 1 }, filter = { cutoff = 900 }, \
        arpeggio = { semitones = [0, 1, 2, 3, 4, 5, 6, 7], rate = 1 }";
    let band: String = (0..16).map(|n| format!("instruments.i{n} = {{ {every_key} }}\n")).collect();
    let song = music(&format!(
        "tempo = 400\nvolume = 4\necho.steps = 16\nloop = ['a', 'a']\n{band}\
         patterns.a.i0 = 'xxxx xxxx xxxx xxxx | %255'"
    ));
    let mut synth = started(RATE, song.clone());
    record(&mut synth, 1.5);
    for sound in 0..100 {
        let layer = format!("{{ {every_key}, notes = 'x+x+x+x x+x+x+x', length = 1.{sound} }},");
        synth.apply(play(&format!("layers = [{}]", layer.repeat(8))));
        record(&mut synth, 0.0004);
    }
    synth.apply(song);
    let bytes = saved(&synth).len();
    assert!((Synth::MAX_SAVED_BYTES / 2..Synth::MAX_SAVED_BYTES).contains(&bytes), "{bytes}");
}
