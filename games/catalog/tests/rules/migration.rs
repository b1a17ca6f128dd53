//! Replays from before shmup's pools could grow keep their caps, and their score tables.

use ferrocade_catalog::shelf;
use ferrocade_engine::{Role, Run};
use ferrocade_replay::{Recording, Replay, RulesOrigin};

use crate::{identify_replay, load_all_built_in, make_bundle, record_run, verify_replay};

const MODE: &str = include_str!("crowded/mode.toml");
const PATTERN: &str = include_str!("crowded/ring.xml");
/// Recorded on those two files by revision 2 of shmup, and so never recorded again.
const OLD_REPLAY: &[u8] = include_bytes!("crowded/revision-2.replay");
/// The same, of `ring.xml` opened by itself.
const OLD_PATTERN_REPLAY: &[u8] = include_bytes!("crowded/revision-2-pattern.replay");

fn count_bullets(run: &Run) -> usize {
    let mut count = 0;
    run.bodies(|body| count += usize::from(body.role == Role::Bullet));
    count
}

#[test]
fn an_old_replay_keeps_its_cap_and_shares_its_modes_table() {
    let (shelf, old) = (shelf(), Replay::from_bytes(OLD_REPLAY).unwrap());
    let today = shelf.load(&make_bundle(&[("mode.toml", MODE), ("ring.xml", PATTERN)])).unwrap();
    assert_eq!(count_bullets(verify_replay(&shelf, &old).unwrap().run()), 4096);
    let mut uncapped: Recording = old.recording(today.clone()).unwrap();
    uncapped.seek(old.header.ticks);
    assert_eq!(count_bullets(uncapped.run()), 6000);

    let identity = identify_replay(&shelf, &old);
    assert_eq!((identity.origin, identity.fingerprint), (RulesOrigin::Custom, today.fingerprint));
    assert!(!old.fits(&today) && old.fits(&old.mode(&shelf).unwrap()));
    assert!(!record_run(today, 1).fits(&old.mode(&shelf).unwrap()));
}

#[test]
fn a_migrated_run_can_be_resumed_stored_and_reopened() {
    let (shelf, old) = (shelf(), Replay::from_bytes(OLD_REPLAY).unwrap());
    let mut stored = old.clone();
    for _ in 0..2 {
        let mut resumed = verify_replay(&shelf, &stored).unwrap();
        (0..10).for_each(|_| resumed.record(old.inputs[0]));
        stored = Replay::from_bytes(&Replay::of(&resumed).to_bytes()).unwrap();
    }
    assert_eq!(stored.header.ticks, old.header.ticks + 20);
    assert_eq!(count_bullets(verify_replay(&shelf, &stored).unwrap().run()), 4096);
    assert_eq!(identify_replay(&shelf, &stored), identify_replay(&shelf, &old));
}

#[test]
fn an_old_replay_of_a_lone_pattern_shares_that_patterns_table() {
    let (shelf, old) = (shelf(), Replay::from_bytes(OLD_PATTERN_REPLAY).unwrap());
    let files = make_bundle(&[("ring.xml", PATTERN)]).files;
    let today = shelf.load(&shelf.open("ring.xml", files).unwrap()).unwrap();
    verify_replay(&shelf, &old).unwrap();
    assert_eq!(identify_replay(&shelf, &old).fingerprint, today.fingerprint);
}

#[test]
fn old_replays_of_built_in_modes_are_on_the_current_rules() {
    let shelf = shelf();
    for mode in load_all_built_in() {
        let path = format!("{}/previews/{}.replay", mode.game(), mode.name);
        let preview = Replay::from_bytes(&shelf.library.0[&path]).unwrap();
        let identity = identify_replay(&shelf, &preview);
        assert_eq!(identity.origin, RulesOrigin::Current, "{path}");
        assert!(identity.fingerprint == mode.fingerprint && preview.fits(&mode), "{path}");
    }
}

#[test]
fn uncapped_pools_do_not_enlarge_save_states() {
    let uncapped = shelf().load(&make_bundle(&[("mode.toml", MODE), ("ring.xml", PATTERN)]));
    let uncapped = uncapped.unwrap();
    let crowded = verify_replay(&shelf(), &record_run(uncapped.clone(), 120)).unwrap();
    assert!(crowded.run().save().len() < uncapped.outline.most_saved_bytes);
    for mode in load_all_built_in().into_iter().chain([uncapped]) {
        assert!(mode.outline.most_saved_bytes < 3 << 20, "{}", mode.title);
    }
}
