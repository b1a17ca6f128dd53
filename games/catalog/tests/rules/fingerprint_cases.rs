//! Particular edits, and whether each starts a new score table.

use ferrocade_catalog::shelf;

use crate::{edit_shelf, load_built_in, make_bundle};

const SHMUP: &str = "game = 'shmup'
field = [400, 400]
ship = { size = [4, 4], speed = 100 }
weapon = { reload_ticks = 5, levels = [{ muzzles = { shot = 'bolt' } }] }
shots.bolt = { size = [4, 4], speed = 500 }
stages = [{ timeline = [{ wave = 'line' }, { boss = 'ogre' }] }]
waves.line = { foe = 'bat' }
bosses.ogre = { size = [9, 9], phases = [{ hp = 1 }] }
ending = { seconds = 3 }
bullets = { a = { size = [2, 2] }, b = { size = [4, 4] }, c = { size = [6, 6] } }
[foes.bat]
size = [8, 8]
guns = [{ kind = 'pattern', file = 'p.xml' }, { kind = 'beam' }]
";
const PATTERN: &str = "<bulletml><action label='top'><actionRef label='shoot'/></action>\
    <action label='shoot'><fire><direction>5</direction><bullet/></fire></action></bulletml>";

/// The fingerprint of `SHMUP` and `PATTERN`, with each `old` in them replaced by its `new`.
fn compute_with_edits(edits: &[(&str, &str)]) -> u64 {
    let mut texts = [SHMUP, PATTERN].map(String::from);
    for (old, new) in edits {
        assert!(texts.concat().contains(old), "there is no `{old}`");
        texts = texts.map(|text| text.replace(old, new));
    }
    let bundle = make_bundle(&[("mode.toml", &texts[0]), ("p.xml", &texts[1])]);
    shelf().load(&bundle).unwrap().fingerprint
}

#[test]
fn edits_that_cannot_affect_play_keep_the_table() {
    for edit in [
        ("seconds = 3", "seconds = 3, title = 'End', text = ['Well flown']"),
        ("[8, 8]", "[8, 8]\nfaces = 'ship'"),
        ("[8, 8]", "[8, 8]\nhp = 1\nground = false\ndrops = []\ncore = [8, 8]"),
        ("[400, 400]", "[400, 400]\nfacing = 'up'\nscoring = {}\nmost.bullets = 500_000"),
        ("'beam'", "'beam', warn = 1, every = 2, delay = [0.5, 0.5], from = [0, 0]"),
        ("{ hp = 1 }", "{ hp = 1, name = 'x', look = { scale = 2 }, scene.music = 'common/boss' }"),
        ("{ wave = 'line' }", "{ wave = ['line'], after = 0, times = 1 }"),
        ("{ timeline", "{ name = 'one', title = 'One', timeline"),
        ("[foes.bat]", "[foes.unused]\nsize = [1, 1]\n[foes.bat]"),
        ("b = { size = [4, 4] }, c = { size = [6, 6] }", "c.size = [6, 6], b.size = [4, 4]"),
        ("'shoot'", "'volley'"),
        ("<direction>5", "<!-- aimed -->\n<direction type='aim'> 5 "),
    ] {
        assert_eq!(compute_with_edits(&[edit]), compute_with_edits(&[]), "{edit:?}");
    }
    let renamed_wave = [("'line'", "'row'"), ("waves.line", "waves.row")];
    assert_eq!(compute_with_edits(&renamed_wave), compute_with_edits(&[]));
}

#[test]
fn edits_that_can_affect_play_start_a_new_table() {
    for edit in [
        ("seconds = 3", "seconds = 4"),
        ("ending = { seconds = 3 }", ""),
        ("[400, 400]", "[400, 400]\nmost.bullets = 4096"),
        ("[400, 400]", "[400, 400]\nscoring.chain = {}"),
        ("'beam'", "'beam', warn = 0"),
        ("<direction>5", "<direction>6"),
        ("<direction>", "<direction type='absolute'>"),
        ("<bullet/>", "<bullet label='b'/>"),
        ("action label='shoot'", "action label='top2'/><action label='shoot'"),
    ] {
        assert_ne!(compute_with_edits(&[edit]), compute_with_edits(&[]), "{edit:?}");
    }
}

#[test]
fn the_first_bullet_counts_only_where_a_pattern_falls_back_on_it() {
    let swap = ("a = { size = [2, 2] }, b = { size = [4, 4] }", "b.size = [4, 4], a.size = [2, 2]");
    assert_ne!(compute_with_edits(&[swap]), compute_with_edits(&[]));
    let named = ("'p.xml'", "'p.xml', bullet = 'c'");
    assert_eq!(compute_with_edits(&[named, swap]), compute_with_edits(&[named]));
}

#[test]
fn a_breeds_warning_counts_but_its_look_does_not() {
    let compute = |breed: &str| {
        let edited = edit_shelf("intercept/classic.toml", "[ship]", &format!("{breed}\n[ship]"));
        load_built_in(&edited, "intercept", "classic").fingerprint
    };
    let warned = compute("breeds = [{ from = 0, warning = {} }]");
    assert_ne!(warned, compute("breeds = [{ from = 0 }]"));
    assert_eq!(warned, compute("breeds = [{ from = 0, warning = { scale = 2 } }]"));
}

#[test]
fn a_list_of_one_table_of_defaults_is_not_an_empty_list() {
    let compute = |cycle: &str| {
        let gem = format!("pickups.gem = {{ size = [4, 4], points = 9, cycle = {cycle} }}");
        compute_with_edits(&[("[foes.bat]", &format!("{gem}\n[foes.bat]\ndrops = 'gem'"))])
    };
    assert_ne!(compute("[{}]"), compute("[]"));
}
