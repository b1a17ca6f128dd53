//! A fingerprint chooses a mode's score table, so it follows the rules and nothing else.

use std::collections::BTreeSet;

use ferrocade_engine::config::{FingerprintOptions, Node, Shape, compute_fingerprint};
use schemars::json_schema;

use crate::{draft, foe_with, png};

const BASE: &str = "speed = 4\nlives = 0\ngap = 0\nfoes.bat.size = [4, 4]";

#[test]
fn comments_layout_and_spelling_make_no_difference() {
    for same in [
        "# Mine\n\ngap=0\nlives=0 # none\r\n  speed = 4\n[foes.bat]\nsize = [\n4,\n4,\n]",
        "Speed = 4.0\nlives = 0x0\ngap = [-0.0, 0]\nfoes = { bat = { size = [4e0, +4] } }",
        "include = 'rest.toml'\nspeed = 4",
    ] {
        let same = draft(same).with("rest.toml", BASE.replace("speed = 4", "speed = 9"));
        assert_eq!(same.mode().fingerprint, draft(BASE).mode().fingerprint);
    }
}

#[test]
fn art_and_titles_make_no_difference() {
    for art in [
        "title = 'Bats'\nabout = 'Many bats'",
        "foes.bat.sprite = 'bat.png'\nfoes.bat.color = '#f00'",
        "foes.bat.sprite = 'common/moth'\nfoes.bat.scale = 2\nfoes.bat.frame_ticks = 9",
        "foes.bat.offset = [1, 2]\nfoes.bat.additive = true",
        "backdrop.layers = [{ stars = 90, scroll = [0, 5] }]",
        "effects.pop = { sparks = 9 }",
    ] {
        let dressed = draft(&format!("{BASE}\n{art}")).with("bat.png", png(3, 3));
        assert_eq!(dressed.mode().fingerprint, draft(BASE).mode().fingerprint, "{art}");
    }
}

#[test]
fn every_change_of_rules_makes_a_difference() {
    let modes = [
        "speed = 4\nlives = 5",
        "speed = 5\nlives = 4",
        "wraps = true",
        "wraps = false",
        "gap = [1, 2]",
        "gap = 1",
        "route = [[1, 2], [3, 4]]",
        "route = [[1, 3], [2, 4]]",
        "route = [[3, 4], [1, 2]]",
        "foes.a.size = [1, 1]\nfoes.b.size = [2, 2]\nwaves = [{ foe = 'a' }]",
        "foes.a.size = [1, 1]\nfoes.b.size = [2, 2]\nwaves = [{ foe = 'b' }]",
    ];
    let distinct: BTreeSet<_> = modes.iter().map(|mode| draft(mode).mode().fingerprint).collect();
    assert_eq!(distinct.len(), modes.len());
}

#[test]
fn a_games_own_file_counts_by_its_hash_and_not_its_name() {
    let fingerprint = |name: &str, text: &str, scale: u32| {
        let gun = format!("gun = {{ kind = 'pattern', file = '{name}', scale = {scale} }}");
        foe_with(&gun).with(name, text).mode().fingerprint
    };
    assert_eq!(fingerprint("a.xml", "one", 1), fingerprint("b.xml", "two", 1));
    assert_ne!(fingerprint("a.xml", "one", 1), fingerprint("a.xml", "three", 1));
    assert_ne!(fingerprint("a.xml", "one", 1), fingerprint("a.xml", "one", 2));
}

#[test]
fn written_defaults_make_no_difference() {
    let explicit = "speed = 0
wraps = false
gap = 0
route = []
foes = {}
waves = []";
    assert_eq!(draft(explicit).mode().fingerprint, draft("").mode().fingerprint);
}

#[test]
fn a_key_counts_whatever_it_is_called() {
    let keys = ["", "title = 1", "about = 1", "effects = 1", "backdrops = 1", "placeholders = 1"];
    let fingerprints = keys.map(|key| {
        draft(&format!(
            "[spell]
{key}"
        ))
        .mode()
        .fingerprint
    });
    assert_eq!(BTreeSet::from(fingerprints).len(), keys.len());
}

#[test]
fn the_order_of_an_unmarked_table_counts() {
    let [first, second] = [
        "foes.a.size = [1, 1]
foes.b.size = [2, 2]",
        "foes.b.size = [2, 2]
foes.a.size = [1, 1]",
    ]
    .map(|text| draft(text).mode().fingerprint);
    assert_ne!(first, second);
}

#[test]
fn the_letter_case_of_a_name_changes_only_the_playback_hash() {
    let [lower, upper] =
        ["bat", "BAT"].map(|name| draft(&format!("foes.{name}.size = [1, 1]")).mode());
    assert_eq!(lower.fingerprint, upper.fingerprint);
    assert_ne!(lower.playback_hash, upper.playback_hash);
}

#[test]
fn a_later_release_can_add_a_key() {
    let earlier =
        json_schema!({ "type": "object", "properties": { "speed": { "type": "number" } } });
    let later = json_schema!({ "type": "object", "properties": {
        "drag": { "type": "number", "default": 1 },
        "speed": { "type": "number" },
    } });
    let compute = |text: &str, schema| {
        let root = Node::parse("mode.toml", text.as_bytes()).unwrap();
        let options = FingerprintOptions { hash_file: &|_, _| None, excluded: &[] };
        compute_fingerprint(&root, Shape::of(schema), &options)
    };
    let expected = compute("speed = 4", &earlier);
    assert_eq!(compute("speed = 4", &later), expected);
    assert_eq!(compute("speed = 4\ndrag = 1", &later), expected);
    assert_ne!(compute("speed = 4\ndrag = 2", &later), expected);
}
