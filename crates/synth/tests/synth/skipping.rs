//! Skipping frames reaches the same position as rendering them.

use ferrocade_synth::{Command, Synth};
use proptest::prelude::*;

use crate::studio::*;

/// Its notes are shorter than `SETTLING_SECONDS`, and its loop is no multiple of a block.
const SONG: &str = "
    tempo = 317
    intro = ['a']
    loop = ['a +5', 'a -2']
    echo = { steps = 1, feedback = 0.2 }
    patterns.a = { chords = 'Am F', lead = '1 ~5 *:2 8 . 3:10', drum = 'x.o. x.o. x.o. xxxx' }
    instruments.lead = { wave = 'saw', echo = 0.6 }
    instruments.drum = { wave = 'noise', decay = 0.1, sustain = 0 }";
const SETTLING_SECONDS: f32 = 1.5;

fn list_commands() -> Vec<Command> {
    vec![
        music(SONG),
        music(&SONG.replace("317", "290")),
        Command::Music(None),
        Command::Volumes { music: 0.4, effects: 0.9 },
        layer("wave = 'sine', notes = 'c5 e5 g5 c6 e6 g6 c5 e5', length = 0.3"),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn samples_after_a_skip_converge_on_the_rendered_ones(
        script in prop::collection::vec((0..list_commands().len(), 1..200_000u32), 1..5),
    ) {
        let commands = list_commands();
        let mut rendered = started(RATE, music(SONG));
        let mut skipped = rendered.clone();
        for (command_index, frame_count) in script {
            rendered.apply(commands[command_index].clone());
            skipped.apply(commands[command_index].clone());
            rendered.render(&mut vec![[0.0; 2]; frame_count as usize]);
            skipped.skip(frame_count);
        }
        let [expected, actual] = [rendered, skipped].map(|mut synth: Synth| {
            record(&mut synth, SETTLING_SECONDS);
            record(&mut synth, 1.0)
        });
        let errors = expected.iter().zip(&actual).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]);
        prop_assert!(peak(&errors.collect::<Vec<_>>()) < 1e-3);
    }
}

#[test]
fn a_held_note_resumes_at_its_level_and_ends_on_time() {
    let sound = layer("wave = 'sine', length = 4, decay = 8, sustain = 0");
    let expected = hear(sound.clone(), 3.5);
    let mut synth = started(RATE, sound);
    synth.skip(3 * RATE);
    let actual = record(&mut synth, 0.5);
    let ratio = rms(between(&actual, 0.1, 0.5)) / rms(between(&expected, 3.1, 3.5));
    assert!((ratio - 1.0).abs() < 0.01, "{ratio}");
    synth.skip(RATE);
    assert!(synth.is_silent());
}
