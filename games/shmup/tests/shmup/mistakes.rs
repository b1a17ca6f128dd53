//! Modes that are refused, and what is said about them.

use ferrocade_testkit::Trial;

use crate::{range, range_with};

#[track_caller]
fn assert_refused(trial: Trial, reason: &str) {
    let said = trial.mistakes();
    assert!(said.contains(reason), "{said}");
}

#[test]
fn timelines() {
    for (timeline, reason) in [
        ("{ foe = 'dumy' }", "did you mean `dummy`?"),
        ("{ foe = 'dummy', cuont = 3 }", "did you mean `count`?"),
        ("{ at = 1, fo = 'dummy' }", "did you mean `foe`?"),
        (
            "{ at = 5, foe = 'dummy' }, { at = 4, foe = 'dummy' }",
            "earlier than the entry before it, at 5",
        ),
        ("{ at = 1, after = 1, foe = 'dummy' }", "not both"),
        ("{ at = 1, times = 2, foe = 'dummy' }", "use `after`"),
        ("{ wave = [] }", "at least one wave"),
        ("{ foe = 'dummy', path = { kind = 'swong' } }", "did you mean `swing`?"),
        ("{ foe = 'dummy', path = { kind = 'dive', speed = -1 } }", "at least 0"),
    ] {
        assert_refused(range("", timeline), reason);
    }
}

#[test]
fn guns() {
    for (gun, reason) in [
        ("kind = 'fan', bullet = [], speed = 9", "needs a bullet"),
        ("kind = 'fan', bullet = 'dot', speed = 9, every = 0", "at least 0.01"),
        ("kind = 'ring', bullet = 'dot', speed = 9, spread = 9", "unknown key `spread`"),
        ("kind = 'pattern', file = 'good.xml', labels = { sed = 'dot' }", "did you mean `seed`?"),
        ("kind = 'pattern', file = 'bad.xml'", "bad.xml:2"),
    ] {
        let good =
            "<bulletml><action label='top'><fire><bullet label='seed'/></fire></action></bulletml>";
        let bad = "<bulletml>\n<action label='top'><fier/></action></bulletml>";
        let trial = range(&format!("foes.dummy.guns = {{ {gun} }}"), "");
        assert_refused(trial.file("good.xml", good).file("bad.xml", bad), reason);
    }
}

#[test]
fn values_that_do_not_go_together() {
    for (keys, reason) in [
        ("ship.start = [2, 900]", "wholly inside"),
        ("ship.margin = 500", "must fit"),
        ("weapon.levels = [{ muzzles = [] }, { muzzles = [] }]", "higher `power`"),
        ("scoring.extra_lives = [9, 5]", "lowest to highest"),
        ("foes.dummy.parts = { foe = 'dummy' }", "parts of its own"),
        ("foes.dummy.death_guns = { kind = 'beam' }", "fires only once"),
        ("bosses.ogre = { size = [9, 9], phases = [{}] }", "never ends"),
        ("bosses.ogre = { size = [9, 9], phases = [{ hp = 1, name = 'a b' }] }", "only letters"),
    ] {
        assert_refused(range(keys, ""), reason);
    }
    assert_refused(range_with("stages = [{}, {}]"), "no other can follow");
    let twins = "stages = [{ name = 'a', timeline = [{ foe = 'dummy' }] }, { name = 'A' }]";
    assert_refused(range_with(twins), "already in use");
}
