//! Bosses, their phases, and practising them.

use ferrocade_engine::{Role, vec2};
use ferrocade_testkit::Trial;

use crate::{BOMB, FIRE, NONE, count, range};

const BOSS: &str = "
bomb = { radius = 1, damage = 0 }
foes.bit = { size = [10, 10], points = 3, path = { kind = 'wait' } }

[bosses.ogre]
title = 'Ogre'
size = [100, 100]
points = 1000
warning = 2
entrance = 1
exit = 1

[[bosses.ogre.phases]]
hp = 5
bonus = 200
drops = 'coin'
parts = { foe = 'bit', place = [200, 0] }
guns = [{ kind = 'fan', bullet = 'dot', speed = 6, angle = 90, every = 0.1 }, { kind = 'launch', foe = 'bit', from = [-200, 0] }]

[[bosses.ogre.phases]]
name = 'rage'
title = 'Rage'
hp = 5
seconds = 10
size = [50, 50]
";

fn ogre() -> Trial {
    range(BOSS, "{ at = 1, boss = 'ogre' }, { at = 2, foe = 'dummy', x = 100, y = 100 }")
}

#[test]
fn a_boss_is_announced_arrives_and_holds_the_timeline() {
    let mut game = ogre().start();
    assert_eq!(game.until(NONE, |game| !game.all("ogre").is_empty()), 180);
    assert_eq!(game.wait(60).one("ogre").center(), vec2(400.0, 200.0));
    assert_eq!((count(&game, Role::Bullet), game.wait(2000).all("dummy").len()), (0, 0));
    game.until(FIRE, |game| game.all("ogre").is_empty());
    assert_eq!(game.until(NONE, |game| !game.all("dummy").is_empty()), 60);
    assert_eq!((game.status().score, game.status().section), (1200, 0));
}

#[test]
fn the_end_of_a_phase_sweeps_the_field_and_changes_the_boss() {
    let mut game = ogre().section("ogre-1").start();
    assert_eq!(game.wait(100).all("bit").len(), 2);
    game.until(FIRE, |game| game.status().section == 2);
    assert_eq!([Role::Foe, Role::Bullet, Role::Pickup].map(|role| count(&game, role)), [1, 0, 1]);
    assert_eq!((game.one("ogre").size.x, game.status().score), (50.0, 200));
}

#[test]
fn a_bomb_forfeits_the_bonus() {
    let mut game = ogre().section("ogre-1").start();
    game.wait(100).tap(BOMB).until(FIRE, |game| game.status().section == 2);
    assert_eq!(game.status().score, 0);
}

#[test]
fn a_boss_that_outlasts_its_time_gets_away_unscored() {
    let mut game = ogre().section("ogre-rage").start();
    assert_eq!(game.until(NONE, |game| game.all("ogre").is_empty()), 60 + 599 + 60);
    assert_eq!(game.status().score, 0);
}

#[test]
fn damage_scores_and_two_players_face_more_health() {
    let trial = ogre()
        .set("scoring.boss_damage", 0.5)
        .set("co_op_hp", 2)
        .set("bosses.ogre.phases.1.size", "[300, 50]");
    for (players, score) in [(1, 1002), (2, 1005)] {
        let mut game = trial.clone().players(players).section("ogre-rage").start();
        game.until(FIRE, |game| game.all("ogre").is_empty());
        assert_eq!(game.status().score, score);
    }
}

#[test]
fn every_stage_and_phase_is_a_section_with_a_name_of_its_own() {
    let mode = range(BOSS, "{ boss = 'ogre' }, { boss = 'ogre' }").load().unwrap();
    let sections: Vec<_> =
        mode.outline.sections.iter().map(|s| (&*s.name, &*s.title, s.is_stage)).collect();
    assert_eq!(
        sections,
        [
            ("stage-1", "Stage 1", true),
            ("ogre-1", "Ogre 1", false),
            ("ogre-rage", "Ogre: Rage", false),
            ("ogre-1-2", "Ogre 1", false),
            ("ogre-rage-2", "Ogre: Rage", false),
        ]
    );
}
