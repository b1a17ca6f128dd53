//! Key paths lead to the exact file and line, or say that they do not.

use ferrocade_engine::config::Shape;
use ferrocade_engine::mode::{File, read_song};
use ferrocade_engine::{KeyPath, key_path};

use crate::draft;

fn report_at(path: KeyPath) -> String {
    let mode = draft("include = 'more.toml'\n[[waves]]\nfoe = 'v1.2'")
        .with("more.toml", "[foes.'v1.2']\nsize = [4, 4]\n\n[[waves]]\n\nfoe = 'v1.2'")
        .mode();
    mode.source_map.report_at(&path, Shape::of(&mode.cartridge.schema()), "bad").to_string()
}

#[test]
fn an_entry_is_found_through_includes() {
    assert_eq!(report_at(key_path!["waves", 0, "foe"]), "more.toml:6: bad");
    assert_eq!(report_at(key_path!["waves", 1, "foe"]), "mode.toml:4: bad");
    assert_eq!(report_at(key_path!["foes", "v1.2", "size"]), "more.toml:2: bad");
}

#[test]
fn an_omitted_key_is_reported_at_its_table_and_named() {
    let expected = "more.toml:1: bad; `gun.count` is not set here";
    assert_eq!(report_at(key_path!["foes", "v1.2", "gun", "count"]), expected);
}

#[test]
fn a_wrong_path_never_points_at_a_parent() {
    assert_eq!(report_at("waves.0.fo".into()), "mode.toml: `waves.0.fo`: bad");
    assert_eq!(report_at("waves.2.foe".into()), "mode.toml: `waves.2.foe`: bad");
    assert_eq!(report_at("foes.bat".into()), "mode.toml: `foes.bat`: bad");
}

#[test]
#[cfg(debug_assertions)]
#[should_panic = "the game refers to `foes.lives`"]
fn a_games_wrong_path_fails_its_tests_even_without_an_error() {
    draft("lives = 14").mode();
}

#[test]
fn a_songs_error_is_found_under_a_name_with_a_dot() {
    let text = "tempo = 120\nloop = ['verse.1']\ninstruments.lead.wave = 'sine'\n\
        [patterns.'verse.1']\nlead = 'C4 H9'";
    let file = File { name: "song.toml".into(), bytes: text.as_bytes().into() };
    let error = read_song(&file).err().unwrap().to_string();
    assert!(error.starts_with("song.toml:5: `H9`"), "{error}");
}
