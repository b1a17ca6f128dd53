//! Grazing, the chain, cancelling and extra lives.

use ferrocade_engine::Role;
use ferrocade_testkit::Play;

use crate::{BOMB, FIRE, NONE, count, range};

/// What each of the next kills scores.
fn kills(game: &mut Play, count: usize) -> Vec<u64> {
    let kill = |_| {
        let before = game.status().score;
        game.hold(FIRE, 1).until(NONE, |game| game.status().score > before);
        game.wait(10).status().score - before
    };
    (0..count).map(kill).collect()
}

fn chaining(y: u32) -> Play {
    let keys = "scoring.chain = { step = 2, most = 4, close = 200, close_kill = 2 }\nbomb = { radius = 1, damage = 0 }";
    range(keys, &format!("{{ foe = 'dummy', y = {y}, count = 20, gap_ticks = 0 }}")).start()
}

#[test]
fn a_bullet_that_passes_close_is_grazed_once() {
    let score = |x| {
        let gun = "{ kind = 'fan', bullet = 'dot', speed = 120, times = 1 }";
        let wave = format!("{{ foe = 'dummy', x = {x}, y = 700, guns = {gun} }}");
        range("scoring.graze = { reach = 20, points = 7 }", &wave).start().wait(300).status().score
    };
    assert_eq!([427, 428].map(score), [7, 0]);
}

#[test]
fn close_kills_build_the_chain_faster() {
    assert_eq!(kills(&mut chaining(500), 5), [10, 10, 20, 20, 30]);
    assert_eq!(kills(&mut chaining(800), 5), [10, 20, 30, 40, 40]);
}

#[test]
fn idling_and_bombing_shorten_the_chain() {
    let mut game = chaining(800);
    kills(&mut game, 5);
    assert_eq!(kills(game.clone().wait(120), 1), [30]);
    assert_eq!(kills(game.tap(BOMB), 1), [20]);
}

#[test]
fn a_foe_can_cancel_the_bullets_around_it() {
    let keys = "foes.dummy.cancels = 100\nscoring.cancel = 'coin'";
    let gun =
        "{ kind = 'fan', bullet = 'dot', angle = 90, speed = [60, 600], layers = 2, delay = 0 }";
    let mut game = range(keys, &format!("{{ foe = 'dummy', y = 500, guns = {gun} }}")).start();
    kills(&mut game, 1);
    assert_eq!((count(&game, Role::Bullet), count(&game, Role::Pickup)), (1, 1));
}

#[test]
fn each_listed_score_earns_one_life() {
    let mut game = range(
        "scoring.extra_lives = [20, 40]",
        "{ foe = 'dummy', y = 500, count = 6, gap_ticks = 0 }",
    )
    .start();
    let mut lives = || {
        kills(&mut game, 1);
        game.status().lives
    };
    assert_eq!([(); 6].map(|()| lives()), [3, 4, 4, 5, 5, 5]);
}
