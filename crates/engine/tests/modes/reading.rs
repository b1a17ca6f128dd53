//! Good files, however they were typed or saved.

use ferrocade_engine::{Color, Range, vec2};

use crate::{Draft, Gun, draft, foe_with, rules};

const PLAIN: &str = "game = \"toy\"\ntitle = \"Café\"\nspeed = 4\nlives = 3\nwraps = true\n";

#[test]
fn every_way_of_saving_reads_the_same() {
    let marked = format!("\u{feff}{PLAIN}");
    let forms: [Vec<u8>; 8] = [
        PLAIN.into(),
        marked.clone().into(),
        PLAIN.replace('\n', "\r\n").into(),
        PLAIN.replace('\n', " \t\n\n  ").into(),
        PLAIN.trim_end().into(),
        PLAIN.replace("speed", "SPEED").replace("toy", "Toy").replace('3', "3.0").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for form in forms {
        let mode = Draft::default().with("mode.toml", form).mode();
        let rules = rules(&mode);
        assert_eq!((&*mode.title, rules.speed, rules.lives, rules.wraps), ("Café", 4.0, 3, true));
    }
}

#[test]
fn a_legacy_encoding_is_named_rather_than_guessed() {
    let latin = Draft::default().with("mode.toml", b"game = 'toy'\ntitle = 'Caf\xe9'");
    latin.is_refused_with("mode.toml:2: this is not UTF-8 text; save the file as UTF-8");
}

#[test]
fn colors_have_four_spellings() {
    for color in ["'#f80'", "'#FF8800'", "'#ff8800ff'", "[255, 136.0, 0]"] {
        let mode = foe_with(&format!("color = {color}")).mode();
        let (.., bat) = rules(&mode).foes.iter().next().unwrap();
        assert_eq!((*bat.look.color, *bat.size), (Color::rgb(255, 136, 0), vec2(4.0, 4.0)));
    }
}

#[test]
fn a_range_is_one_number_or_two() {
    assert_eq!(rules(&draft("gap = 2").mode()).gap, Range::exactly(2.0));
    assert_eq!(rules(&draft("gap = [1, 2.5]").mode()).gap, Range { low: 1.0, high: 2.5 });
}

#[test]
fn names_and_choices_ignore_letter_case() {
    let mode = foe_with("gun = { Kind = 'RING', count = 3 }\n[[waves]]\nfoe = 'Bat'").mode();
    let rules = rules(&mode);
    assert_eq!(rules.foes[rules.waves[0].foe].gun, Some(Gun::Ring { count: 3 }));
}

#[test]
fn includes_merge_tables_and_grow_lists_and_the_includer_wins() {
    let own = "include = ['common/kit', 'stages/one.toml']\nlives = 5\nfoes.bat.size = [9, 9]
        [[waves]]\nfoe = 'bat'";
    let stage = "foes.bat = { size = [1, 1], scale = 2 }\nfoes.owl.size = [2, 2]
        [[waves]]\nfoe = 'owl'";
    let mode = draft(own).with("stages/one.toml", stage).mode();
    let rules = rules(&mode);
    let order: Vec<_> = rules.waves.iter().map(|wave| rules.foes.name(wave.foe)).collect();
    let bat = &rules.foes[rules.waves[1].foe];
    assert_eq!((rules.speed, rules.lives, order), (7.0, 5, vec!["owl", "bat"]));
    assert_eq!((bat.size.x, bat.look.scale), (9.0, 2.0));
    assert_eq!(mode.own_files, ["mode.toml", "stages/one.toml"]);
}

#[test]
fn two_includes_cannot_set_one_key() {
    let clash = draft("include = ['common/kit', 'b.toml']").with("b.toml", "\nspeed = 1");
    clash.is_refused_with("b.toml:2: this is already set in common/kit");
}
