//! Modes that ask for too much get what there is room for, and play on.

use ferrocade_engine::{Buttons, Dice, Role};

use crate::{BOMB, FIRE, count, range, range_with};

#[test]
fn foes_that_breed_without_end_stop_at_the_cap() {
    let launch = "{ kind = 'launch', foe = 'dummy', count = 200, delay = 0, every = 0.01 }";
    let keys = format!(
        "bomb = {{ radius = 2000, damage = 9999 }}\n[foes.dummy]\nguns = {launch}\ndeath_guns = {launch}
        becomes = {{ foe = 'dummy', after = 0.1 }}\nblast = {{ radius = 99, damage = 999 }}"
    );
    let mut game =
        range(&keys, "{ foe = 'dummy', y = 500 }").set("most.foes", 256).start().unharmed();
    assert_eq!(count(game.wait(10), Role::Foe), 256);
    assert!(count(game.hold(FIRE | BOMB, 200), Role::Foe) <= 256);
}

#[test]
fn a_timeline_and_a_path_that_loop_in_no_time_do_not_hang() {
    let wave = "{ foe = 'dummy', y = 9, count = 20000, gap_ticks = 0, path = { kind = 'repeat' } }";
    let mut game =
        range_with(&format!("stages = [{{ endless = [{wave}, {{ scene = {{}} }}] }}]")).start();
    assert_eq!(count(game.wait(100), Role::Foe), 20_000);
}

#[test]
fn bullets_stop_at_the_cap() {
    let gun = "{ kind = 'ring', bullet = 'dot', speed = 1, count = 2000, layers = 100, delay = 0, every = 0.01 }";
    let trial = range("", &format!("{{ foe = 'dummy', y = 500, guns = {gun} }}"));
    assert_eq!(count(trial.start().wait(5), Role::Bullet), 500_000);
    assert_eq!(count(trial.set("most.bullets", 9000).start().wait(5), Role::Bullet), 9000);
}

#[test]
fn a_boss_waits_for_room() {
    let keys = "most.foes = 1\nbosses.ogre = { size = [9, 9], phases = [{ hp = 1 }] }";
    let mut game = range(keys, "{ foe = 'dummy', y = 500 }, { after = 1, boss = 'ogre' }").start();
    assert!(game.wait(200).all("ogre").is_empty());
    assert_eq!(game.hold(FIRE, 30).all("ogre").len(), 1);
}

#[test]
fn in_a_crowd_every_shot_still_hits_a_foe_that_it_touches() {
    let muzzles: Vec<_> = (0..60)
        .map(|side| format!("{{ shot = 'shot', side = {}, pair = true }}", side * 6))
        .collect();
    let keys = format!(
        "most = {{ foes = 2000, shots = 5000 }}\nweapon.levels = [{{ muzzles = [{}] }}]
        foes.dummy = {{ size = [7, 7], hp = 1000 }}\nfoes.wall = {{ size = [300, 300], hp = 1e6, path = {{ kind = 'wait' }} }}",
        muzzles.join(",")
    );
    let crowd = "{ foe = 'wall', y = 200 }, { foe = 'dummy', x = [0, 800], y = [0, 700], count = 300, gap_ticks = 0, scatter = true }";
    let (mut game, mut dice) = (range(&keys, crowd).start(), Dice::new(1, "steering"));
    let foes = [game.wait(1).all("dummy"), game.all("wall")].concat();
    for _ in 0..20 {
        game.hold(FIRE | if dice.chance(0.5) { Buttons::LEFT } else { Buttons::RIGHT }, 9);
        let is_clear = |shot: &_| !foes.iter().any(|foe| foe.overlaps(*shot));
        let survivors = game
            .all("shot")
            .into_iter()
            .filter(is_clear)
            .filter(|shot| shot.bottom() > 20.0)
            .count();
        assert_eq!(game.wait(1).all("shot").len(), survivors);
    }
}
