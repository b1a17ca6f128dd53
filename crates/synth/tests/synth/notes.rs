//! The notation, checked by ear: which notes sound on each step.

use crate::studio::*;

const STEP: f32 = 0.125;

/// A song for one sine wave, four steps to the bar.
fn sheet(order: &str, patterns: &str) -> String {
    format!(
        "tempo = 120\nbeats = 1\n{order}\n\
         instruments.tone = {{ wave = 'sine', pitch = 'c5', release = 0 }}\n[patterns]\n{patterns}"
    )
}

/// The notes heard on each step, with `.` for none.
fn transcribe(order: &str, patterns: &str, steps: u8) -> String {
    const NAMES: [&str; 12] = ["c", "c#", "d", "eb", "e", "f", "f#", "g", "ab", "a", "bb", "b"];
    let frames = hear(music(&sheet(order, patterns)), f32::from(steps) * STEP);
    let name = |note: u8| format!("{}{}", NAMES[usize::from(note % 12)], note / 12 - 1);
    let step = |step: u8| {
        let start = f32::from(step) * STEP;
        let frames = between(&frames, start + 0.04, start + 0.12);
        let notes = (69..92).filter(|&note| strength(frames, note_hertz(note)) > 0.025);
        let names: Vec<_> = notes.map(name).collect();
        if names.is_empty() { ".".to_owned() } else { names.join("+") }
    };
    (0..steps).map(step).collect::<Vec<_>>().join(" ")
}

fn compiled(part: &str) -> ferrocade_synth::Song {
    try_song(&sheet("intro = ['a']", &format!("a.tone = '''{part}'''"))).unwrap()
}

#[test]
fn notes_rests_holds_hits_and_stacks() {
    let patterns = "a.tone = 'f#5:2 . bb5 | - x b4+e5 cb6'";
    assert_eq!(transcribe("intro = ['a']", patterns, 9), "f#5 f#5 . bb5 bb5 c5 b4+e5 b5 .");
}

#[test]
fn the_intro_plays_once_and_the_loop_for_ever() {
    let patterns = "a.tone = 'g5:4'\nb.tone = 'c5 d5 . e5'";
    let heard = transcribe("intro = ['a']\nloop = ['b +2']", patterns, 13);
    assert_eq!(heard, "g5 g5 g5 g5 d5 e5 . f#5 d5 e5 . f#5 d5");
}

#[test]
fn a_short_part_repeats_and_follows_the_chords() {
    let patterns = "a.chords = 'Dm7 | C/E | Eb G'\nb.tone = '1 3 5 7'";
    let heard = transcribe("loop = ['a b']", patterns, 12);
    assert_eq!(heard, "d5 f5 a5 c6 e5 e6 g5 e6 eb5 g5 d6 g6");
}

#[test]
fn whole_chords_stay_in_one_octave_and_hits_are_not_transposed() {
    let patterns = "a = { chords = 'F', tone = '* . x 8' }";
    assert_eq!(transcribe("loop = ['a +2']", patterns, 4), "d5+g5+b5 . c5 g6");
}

#[test]
fn a_whole_chord_keeps_semitones_apart() {
    assert_eq!(
        transcribe("loop = ['a']", "a = { chords = 'Fmaj7', tone = '*:4' }", 1),
        "c5+f5+a5+e6"
    );
}

#[test]
fn the_later_of_two_patterns_wins() {
    assert_eq!(transcribe("loop = ['a b']", "a.tone = 'c5:4'\nb.tone = 'd5:4'", 1), "d5");
}

#[test]
fn shorthands_mean_what_they_stand_for() {
    assert_eq!(compiled("x-.o"), compiled("c5:2 . c5?"));
    assert_eq!(compiled("d5:4 | %2 | e5:4 | %"), compiled("d5:4 | d5:4 | d5:4 | e5:4 | e5:4"));
    assert_eq!(compiled("d5!:4"), compiled("d5:4!"));
    assert_ne!(compiled("d5!:4"), compiled("d5:4"));
}

#[test]
fn letter_case_and_line_breaks_make_no_difference() {
    let plain = sheet("loop = ['a']", "a = { chords = 'bbm7 | f#', tone = 'bb4 x o 3 | *:4' }");
    let loud = "a.Chords = 'BbM7 | F#'\na.TONE = '''\r\n| BB4 X O 3 |\r\n\r\n|\t*:4 |\r\n'''";
    assert_eq!(try_song(&plain), try_song(&sheet("loop = ['A']", loud)));
}

#[test]
fn a_glide_starts_from_the_note_before() {
    let frames = hear(music(&sheet("intro = ['a']", "a.tone = 'a5 ~a6:3'")), 0.5);
    assert!((900.0..1400.0).contains(&hertz(between(&frames, 0.135, 0.145), RATE)));
    assert!((hertz(between(&frames, 0.3, 0.4), RATE) - 1760.0).abs() < 1.0);
}

#[test]
fn swing_delays_every_second_step() {
    let frames = hear(music(&sheet("swing = 0.4\nintro = ['a']", "a.tone = '. x . .'")), 0.5);
    let onset = frames.iter().position(|frame| frame[0] != 0.0).unwrap() as f32 / RATE as f32;
    assert!((onset - 1.4 * STEP).abs() < 0.002, "{onset}");
}
