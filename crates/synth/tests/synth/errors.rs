//! Bad sheets get a message that says where and why, and never a panic.

use proptest::prelude::*;

use crate::studio::*;

fn song(order: &str, pattern: &str) -> String {
    format!(
        "tempo = 120\nbeats = 1\nloop = [{order}]\n[instruments.lead]\n[patterns.verse]\n{pattern}"
    )
}

#[test]
fn an_error_in_a_pattern_names_its_key_and_word() {
    for (name, text, word, cause) in [
        ("lead", "c4 H4 . .", "H4", "is not a note"),
        ("lead", "c4 é4 . .", "é4", "is not a note"),
        ("lead", "c4:4 | c4 d4 e4", "c4 d4 e4", "bar 2 has 3 steps, but a bar is 4"),
        ("lead", "c4:0", "c4:0", "needs a count"),
        ("lead", "c4:99999999999", "c4:99999999999", "needs a count"),
        ("lead", "c4 . - .", "-", "no note just before"),
        ("lead", "% | c4:4", "%", "no bar before"),
        ("lead", "1:4", "1:4", "no `chords`"),
        ("lead", "cb0:4", "cb0:4", "outside the range"),
        ("laed", "c4:4", "laed", "not one of the instruments: lead"),
        ("chords", "C | Hm", "Hm", "is not a chord"),
    ] {
        let error = try_song(&song("'verse'", &format!("{name} = '{text}'"))).unwrap_err();
        assert_eq!(error.key, format!("patterns.verse.{name}"));
        assert_eq!(error.word.as_deref(), Some(word));
        assert!(error.message.contains(cause), "{error}");
    }
}

#[test]
fn an_error_in_the_whole_names_its_key() {
    for (order, pattern, key, cause) in [
        ("'verse', 'chorus'", "lead = 'c4:4'", "loop.1", "not one of the patterns: verse"),
        ("'+2'", "lead = 'c4:4'", "loop.0", "nothing to play"),
        ("", "lead = 'c4:4'", "patterns", "`intro` or `loop`"),
        ("'verse'", "lead = 'c4:4 | %2'\nchords = 'C | G'", "loop.0", "cannot fill the 3"),
        ("'verse'", "lead = 'c4:4'\nLead = 'd4:4'", "patterns.verse.lead", "letter case"),
        ("'verse'", "lead = 'xxxx | %4000'", "patterns.verse.lead", "at most 4096 steps"),
        ("'verse', 'verse'", "lead = 'x+x x x x | %999'", "loop.1", "at most 8192 notes"),
        ("'verse', 'verse', 'verse'", "lead = '.... | %999'", "loop.2", "at most 1200 seconds"),
    ] {
        let error = try_song(&song(order, pattern)).unwrap_err();
        assert!(error.key == key && error.message.contains(cause), "{error}");
    }
}

#[test]
fn patterns_that_are_never_played_count_towards_the_limit_on_notes() {
    let unused: String =
        (0..9).map(|n| format!("[patterns.p{n}]\nlead = 'xxxx | %999'\n")).collect();
    assert_eq!(try_song(&song("'verse'", &unused)).unwrap_err().key, "patterns.p2");
}

#[test]
fn an_error_in_a_sound_names_its_layer() {
    for (keys, key) in [
        ("pitch = 'c'", "layers.1.pitch"),
        ("notes = 'c4 q'", "layers.1.notes"),
        ("wave = 'saw', fm = { ratio = 1, depth = 1 }", "layers.1.fm"),
        ("arpeggio = { semitones = [], rate = 1 }", "layers.1.arpeggio.semitones"),
        ("notes = 'x | %64'", "layers.1"),
        ("notes = 'x:4', length = 10", "layers.1"),
        ("length = nan", "layers.1"),
    ] {
        assert_eq!(try_sound(&format!("layers = [{{}}, {{ {keys} }}]")).unwrap_err().key, key);
    }
    assert_eq!(try_sound("layers = []").unwrap_err().key, "layers");
}

#[test]
fn a_misspelt_key_in_a_layer_is_refused() {
    let error = toml::from_str::<ferrocade_synth::SoundSheet>("layers = [{ pich = 'c4' }]");
    assert!(error.unwrap_err().message().contains("pich"));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_plays_or_is_refused_with_a_word_from_it(
        part in "((~?([a-gB][#b]?[0-9]|[xo.*138-])[?!]?:4 \\|)|[a-h0-9#%:+~!|é. -]{0,4}){0,3}",
        chords in "([A-G][#b]?(m|7|/e|é)?[ |]{1,2}){0,4}",
    ) {
        match try_song(&song("'verse'", &format!("lead = '{part}'\nchords = '{chords}'"))) {
            Ok(song) => {
                let command = ferrocade_synth::Command::Music(Some(song.into()));
                prop_assert!(peak(&hear(command, 0.01)) < 1.0);
            }
            Err(error) => {
                let word = error.word.unwrap_or_default();
                prop_assert!(part.contains(&word) || chords.contains(&word));
            }
        }
    }
}
