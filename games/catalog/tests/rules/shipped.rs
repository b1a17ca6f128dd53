//! A built-in score table takes only rules that a release shipped.

use ferrocade_catalog::shelf;
use ferrocade_engine::{Bundle, Shelf};
use ferrocade_replay::{
    Header, PlayError, Replay, RulesIdentifier, RulesIdentity, RulesOrigin, SHIPPED_RULES_FILE,
    is_listed_as_shipped,
};

use crate::{
    edit_shelf, identify_replay, load_all_built_in, load_built_in, record_run, verify_replay,
};

fn rebalance_intercept() -> Shelf {
    edit_shelf("intercept/arcade.toml", "points = 10", "points = 1000")
}

fn record_intercept(shelf: &Shelf) -> Replay {
    record_run(load_built_in(shelf, "intercept", "arcade"), 900)
}

#[test]
fn every_built_in_mode_is_listed() {
    let unlisted: Vec<_> = (load_all_built_in().iter())
        .filter(|mode| is_listed_as_shipped(&shelf(), mode) != Some(true))
        .map(|mode| {
            let (game, name, fingerprint) = (mode.game(), &mode.name, mode.rules_id());
            format!("add `{name} {fingerprint}` to content/{game}/{SHIPPED_RULES_FILE}")
        })
        .collect();
    assert!(unlisted.is_empty(), "{}", unlisted.join("\n"));
}

#[test]
fn an_edited_built_in_mode_is_not_listed() {
    let edited = rebalance_intercept();
    let mode = load_built_in(&edited, "intercept", "arcade");
    assert_eq!(is_listed_as_shipped(&edited, &mode), Some(false));
}

#[test]
fn edited_rules_that_claim_to_be_built_in_are_custom_and_do_not_verify() {
    let forged = record_intercept(&rebalance_intercept());
    assert!(forged.header.built_in);
    assert!(matches!(verify_replay(&shelf(), &forged), Err(PlayError::NotShipped { .. })));
    assert_eq!(identify_replay(&shelf(), &forged).origin, RulesOrigin::Custom);

    // The header's hash is not what makes it fit the built-in mode.
    let (mut forged, built_in) = (forged, load_built_in(&shelf(), "intercept", "arcade"));
    forged.header.rules = built_in.rules_id();
    assert!(!forged.fits(&built_in));
    assert!(matches!(forged.verify(built_in), Err(PlayError::OtherRules)));
}

#[test]
fn a_false_header_does_not_verify() {
    let shelf = shelf();
    let built_in = record_run(load_built_in(&shelf, "squadron", "classic"), 60);
    let copy = Bundle { built_in: None, ..shelf.built_in("squadron", "classic").unwrap() };
    let custom = record_run(shelf.load(&copy).unwrap(), 60);
    type HeaderEdit = fn(&mut Header);
    let forgeries: [(&str, HeaderEdit); 5] = [
        ("game", |header| header.game = "drones".into()),
        ("mode", |header| header.mode = "arcade".into()),
        ("title", |header| header.title = "Drones".into()),
        ("cartridge", |header| (header.cartridge, header.revision) = ("runner".into(), 1)),
        ("rules", |header| header.rules = "0123456789abcdef".into()),
    ];
    for honest in [built_in, custom] {
        verify_replay(&shelf, &honest).unwrap();
        for (key, forge) in forgeries {
            let mut forged = honest.clone();
            forge(&mut forged.header);
            let error = verify_replay(&shelf, &forged).err().expect(key).to_string();
            let claims_drones = key == "game" && honest.header.built_in;
            assert!(
                error.contains(if claims_drones { "`drones/classic`" } else { key }),
                "{error}"
            );
        }
    }
}

#[test]
fn an_unedited_copy_of_a_built_in_mode_is_custom() {
    let shelf = shelf();
    let bundle = shelf.built_in("drones", "classic").unwrap();
    let copy = shelf.load(&Bundle { built_in: None, ..bundle.clone() }).unwrap();
    let mut identifier = RulesIdentifier::new(shelf.clone());
    for (mode, origin, game) in [
        (shelf.load(&bundle).unwrap(), RulesOrigin::Current, "drones"),
        (copy, RulesOrigin::Custom, "shmup"),
    ] {
        let (game, fingerprint) = (game.into(), mode.fingerprint);
        let expected = RulesIdentity { origin, game, mode: "classic".into(), fingerprint };
        assert_eq!(identifier.identify(&record_run(mode, 1)).unwrap(), expected);
    }
}

#[test]
fn after_a_rebalance_shipped_rules_are_an_earlier_release_and_play_as_they_did() {
    let (replay, later) = (record_intercept(&shelf()), rebalance_intercept());
    let identity = identify_replay(&later, &replay);
    assert_eq!((identity.origin, &*identity.game), (RulesOrigin::EarlierRelease, "intercept"));
    assert!(!replay.fits(&load_built_in(&later, "intercept", "arcade")));
    assert_ne!(replay.header.score, record_intercept(&later).header.score);

    let mut resumed = verify_replay(&later, &replay).unwrap();
    assert_eq!(resumed.run().status().score, replay.header.score);
    resumed.record(Default::default());
    let stored = Replay::of(&resumed);
    verify_replay(&later, &stored).unwrap();
    assert_eq!(identify_replay(&later, &stored), identity);
}

#[test]
fn tuning_a_game_without_a_list_keeps_its_replays() {
    let remove_list = |shelf: Shelf| {
        let mut library = (*shelf.library).clone();
        library.0.remove(&format!("intercept/{SHIPPED_RULES_FILE}")).unwrap();
        Shelf { library: library.into(), ..shelf }
    };
    let (before, after) = (remove_list(rebalance_intercept()), remove_list(shelf()));
    let replay = record_intercept(&before);
    assert_eq!(identify_replay(&before, &replay).origin, RulesOrigin::Current);
    assert_eq!(identify_replay(&after, &replay).origin, RulesOrigin::EarlierRelease);
    verify_replay(&after, &replay).unwrap();
}
