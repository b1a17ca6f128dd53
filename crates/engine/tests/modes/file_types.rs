//! The file types that a game registers.

use crate::{Draft, foe_with, shelf};

#[test]
fn a_trial_names_the_file_and_line() {
    let draft = foe_with("gun = { kind = 'pattern', file = 'a.xml' }");
    let mode = draft.with("a.xml", "wait\nloop").mode();
    assert_eq!(mode.run_trials().to_string(), "a.xml:2: it loops");
}

#[test]
fn a_registered_file_opens_by_itself() {
    assert!(shelf().can_open("Spiral.XML") && !shelf().can_open("spiral.json"));
    let mode = Draft::default().with("spiral.xml", "wait").open("spiral.xml").unwrap();
    let names: Vec<_> = mode.sources.iter().map(|file| &*file.name).collect();
    assert_eq!(names, ["spiral.toml", "spiral.xml"]);
}
