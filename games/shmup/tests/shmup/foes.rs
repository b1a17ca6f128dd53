//! What foes can be and do.

use ferrocade_engine::{Buttons, Role, vec2};
use ferrocade_testkit::Play;

use crate::{FIRE, NONE, assert_near, centers, count, range, steps};

/// A dummy with more keys, in the ship's line of fire.
fn target(keys: &str) -> Play {
    let others = "[foes.bit]\nsize = [20, 20]\npoints = 1\n[pickups.gem]\nsize = [9, 9]";
    range(&format!("[foes.dummy]\n{keys}\n{others}"), "{ foe = 'dummy', y = 500 }").start()
}

#[test]
fn armour_takes_a_share_of_each_shot_or_all_of_it() {
    let mut game = target("hp = 2\narmor = 0.5");
    assert_eq!(game.hold(FIRE, 30).wait(60).status().score, 0);
    assert_eq!(game.hold(FIRE, 1).wait(60).status().score, 10);
    let mut game = target("armor = 1");
    assert!(centers(game.hold(FIRE, 600), "shot").iter().all(|shot| shot.y > 480.0));
    assert_eq!(game.status().score, 0);
}

#[test]
fn a_foe_cannot_be_hit_before_it_appears() {
    let mut game = range("margin = 100", "{ foe = 'dummy', y = -20 }").start();
    assert_eq!(game.hold(FIRE, 200).status().score, 0);
}

#[test]
fn ground_foes_move_with_the_scenery_and_are_flown_over() {
    let trial =
        range("foes.dummy.ground = true", "{ foe = 'dummy' }, { at = 10, scene = { pace = 0 } }");
    let mut game = trial.set("stages.0.scroll", 90).start();
    assert_eq!(steps(game.wait(10), "dummy"), [vec2(0.0, 1.5)]);
    game.until(NONE, |game| game.one("dummy").overlaps(game.one("ship")));
    assert_eq!((steps(game.wait(300), "dummy"), game.status().hits), (vec![vec2(0.0, 0.0)], 0));
}

#[test]
fn only_the_core_harms() {
    let passing = |x| {
        let wave =
            format!("{{ foe = 'dummy', x = {x}, path = {{ kind = 'straight', speed = 300 }} }}");
        range("foes.dummy.core = [10, 10]", &wave).start().wait(300).status().hits > 0
    };
    assert_eq!((passing(409), passing(410)), (true, false));
}

#[test]
fn an_ignored_foe_becomes_another() {
    let mut game = target("becomes = { foe = 'bit', after = 2 }");
    assert_eq!(game.until(NONE, |game| !game.all("bit").is_empty()), 120);
    assert_eq!((game.one("bit").center(), count(&game, Role::Foe)), (vec2(400.0, 500.0), 1));
}

#[test]
fn a_foe_bursts_into_foes_bullets_and_pickups() {
    let mut game = target(
        "drops = ['gem', 'gem']
        death_guns = [{ kind = 'launch', foe = 'bit', count = 3, spread = 180 }, { kind = 'ring', bullet = 'dot', speed = 60, count = 8 }]",
    );
    game.hold(FIRE, 1).until(NONE, |game| game.status().score > 0);
    assert_eq!(steps(&game, "bit"), [vec2(2.0, 0.0), vec2(0.0, 2.0), vec2(-2.0, 0.0)]);
    assert_eq!((game.all("dot").len(), game.all("gem").len()), (8, 2));
}

#[test]
fn blasts_chain_from_foe_to_foe() {
    let row =
        "{ foe = 'dummy', y = 500, count = 4, formation = { kind = 'line', step = [100, 0] } }";
    let mut game = range("foes.dummy.blast = { radius = 90, damage = 60 }", row).start();
    assert_eq!(game.hold(FIRE, 1).wait(200).status().score, 40);
}

#[test]
fn parts_follow_orbit_and_fall_with_their_owner() {
    let mut game = target("parts = { foe = 'bit', place = [100, 0], pair = true, orbit = 45 }");
    assert_near(centers(game.wait(60), "bit")[1], [400.0 - 70.71, 570.71]);
    assert_eq!((game.hold(FIRE, 1).wait(30).status().score, count(&game, Role::Foe)), (12, 0));
}

#[test]
fn a_shielding_part_must_go_first() {
    let mut game = target("parts = { foe = 'bit', place = [100, 0], shields = true }");
    assert_eq!(game.hold(FIRE, 100).status().score, 0);
    game.hold(Buttons::RIGHT, 10).hold(FIRE, 30);
    assert_eq!(game.hold(Buttons::LEFT, 10).hold(FIRE, 30).status().score, 11);
}

#[test]
fn an_owner_stays_until_its_last_part_has_left() {
    let mut game = target(
        "path = { kind = 'straight', speed = 600 }\nparts = { foe = 'bit', place = [99, -300] }",
    );
    game.hold(Buttons::LEFT, 9).until(NONE, |game| game.all("bit").is_empty());
    assert_eq!(game.ticks(), 81);
}
