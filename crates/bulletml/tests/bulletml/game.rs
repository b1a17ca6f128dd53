//! What a game does with a barrage.

use crate::{assert_near, medley, positions, repeat, run, started, top};
use ferrocade_bulletml::{
    Barrage, Bullet, DVec2, Gun, Pattern, Rand, Rect, Source, Verdict, direction, velocity,
};

const SHOT: &str = "<fire><bullet/></fire>";

fn at(x: f64, y: f64) -> DVec2 {
    DVec2::new(x, y)
}

fn empty() -> Barrage {
    Barrage::new(4096, Rand::Seeded(1))
}

#[test]
fn a_gun_scales_mirrors_and_turns_the_whole_pattern() {
    let patterns = [medley()];
    let mut plain = started(&patterns, Gun::default());
    run(&mut plain, &patterns, 80);

    let gun =
        Gun { position: at(50.0, 70.0), scale: 2.0, mirrored: true, turn: 90.0, ..Gun::default() };
    let map = |point: DVec2| gun.position + 2.0 * at(-point.y, -point.x);
    let mut changed = started(&patterns, gun);
    for _ in 0..80 {
        changed.tick(&patterns, &[map(Pattern::LONE_TARGET)]);
    }
    assert_near(&positions(&changed), &Vec::from_iter(positions(&plain).into_iter().map(map)));
}

#[test]
fn shots_aim_at_the_nearest_target_or_else_down() {
    let patterns = [top(SHOT)];
    let aim = |targets: &[DVec2]| {
        let mut barrage = started(&patterns, Gun { turn: 33.0, mirrored: true, ..Gun::default() });
        barrage.tick(&patterns, targets);
        direction(barrage.bullets().next().unwrap().velocity).round()
    };
    assert_eq!(aim(&[at(90.0, 0.0), at(-20.0, 0.0)]), 270.0);
    assert_eq!(aim(&[at(10.0, 0.0), at(-20.0, 0.0)]), 90.0);
    assert_eq!(aim(&[]), 213.0);
}

#[test]
fn restarting_when_ended_keeps_the_rhythm() {
    let patterns = [top(&format!("{SHOT}<wait>4</wait>"))];
    let mut barrage = empty();
    let gun = barrage.start(&patterns, Gun::default());
    let volleys = (0..13).filter(|_| {
        if barrage.has_ended(gun) {
            barrage.restart(gun);
        }
        barrage.tick(&patterns, &[]).fired > 0
    });
    assert_eq!(Vec::from_iter(volleys), [0, 4, 8, 12]);
}

#[test]
fn emitters_are_placed_muted_and_stopped_one_by_one() {
    let patterns = [top(&repeat(99, "<fire><speed>0</speed><bullet/></fire><wait>1</wait>"))];
    let mut barrage = empty();
    let guns = [0, 1, 2].map(|tag| barrage.start(&patterns, Gun { tag, ..Gun::default() }));
    let volley = |barrage: &mut Barrage| {
        barrage.clear();
        barrage.tick(&patterns, &[]);
        Vec::from_iter(barrage.bullets().map(|bullet| (bullet.tag, bullet.position.x)))
    };
    barrage.place(guns[2], at(7.0, 0.0));
    barrage.mute(guns[1], true);
    assert_eq!(volley(&mut barrage), [(0, 0.0), (2, 7.0)]);
    barrage.stop(guns[0]);
    barrage.restart(guns[0]);
    barrage.mute(guns[1], false);
    assert_eq!(volley(&mut barrage), [(1, 0.0), (2, 7.0)]);
    assert_eq!((barrage.position(guns[0]), barrage.has_ended(guns[0])), (None, true));
}

#[test]
fn a_pattern_moves_its_emitter_until_it_vanishes() {
    let patterns =
        [top("<changeSpeed><speed>2</speed><term>1</term></changeSpeed><wait>5</wait><vanish/>")];
    let mut barrage = empty();
    let boss = barrage.start(&patterns, Gun::default());
    run(&mut barrage, &patterns, 5);
    assert!(!barrage.has_ended(boss));
    run(&mut barrage, &patterns, 5);
    assert!(barrage.has_ended(boss) && barrage.has_vanished(boss));
    assert_eq!(barrage.position(boss), Some(at(0.0, -10.0)));
}

#[test]
fn bullets_know_their_element_and_their_last_movement() {
    let patterns = [top(SHOT), medley()];
    let labels = Vec::from_iter(patterns[1].bullet_labels().iter().map(Option::as_deref));
    assert_eq!(labels, [Some("straight"), Some("curl"), Some("shell"), None]);
    let mut barrage = started(&patterns, Gun { pattern: 1, ..Gun::default() });
    barrage.fire(at(1.0, 1.0), velocity(90.0, 3.0), 0);
    run(&mut barrage, &patterns, 1);
    let from = |element| Some(Source { pattern: 1, element });
    let sources = Vec::from_iter(barrage.bullets().map(|bullet| bullet.source));
    assert_eq!(sources, [None, from(0), from(1), from(2)]);

    run(&mut barrage, &patterns, 5);
    let mut before = positions(&barrage);
    before.extend([DVec2::ZERO; 3]);
    run(&mut barrage, &patterns, 1);
    assert_near(
        &Vec::from_iter(barrage.bullets().map(|bullet| bullet.previous_position())),
        &before,
    );
}

#[test]
fn culling_spares_bullets_that_may_come_back() {
    let field = Rect::around(DVec2::ZERO, 100.0);
    let patterns = [top("<fire><bullet><action><wait>99</wait></action></bullet></fire>")];
    let mut barrage = empty();
    for (tag, x) in [(0, 120.0), (1, 160.0)] {
        barrage.start(&patterns, Gun { tag, position: at(x, 0.0), ..Gun::default() });
    }
    barrage.tick(&patterns, &[at(999.0, 0.0)]);
    for (tag, y, dy) in
        [(2, -100.0, -1.0), (3, -120.0, 1.0), (4, -120.0, -1.0), (5, -160.0, 1.0), (6, 120.0, 0.0)]
    {
        barrage.fire(at(0.0, y), at(0.0, dy), tag);
    }
    barrage.cull(field, 50.0);
    assert_eq!(Vec::from_iter(barrage.bullets().map(|bullet| bullet.tag)), [0, 2, 3]);
    assert_eq!(barrage.len(), 3);
}

#[test]
fn searches_agree_with_looking_at_every_bullet() {
    let patterns = [medley()];
    let mut barrage = started(&patterns, Gun::default());
    run(&mut barrage, &patterns, 150);
    let center = at(20.0, 40.0);
    let all = |keep: &dyn Fn(DVec2) -> bool| {
        Vec::from_iter(barrage.bullets().filter(|bullet| keep(bullet.position - center)))
    };
    let (boxed, round) = (all(&|p| p.abs().max_element() <= 50.0), all(&|p| p.length() <= 50.0));
    assert!(!round.is_empty() && round.len() < boxed.len() && boxed.len() < barrage.len());
    assert_eq!(Vec::from_iter(barrage.within(Rect::around(center, 50.0))), boxed);
    assert_eq!(Vec::from_iter(barrage.near(center, 50.0)), round);
}

#[test]
fn removing_some_bullets_changes_nothing_for_the_rest() {
    let patterns = [medley()];
    let everywhere = Rect::around(DVec2::ZERO, 1e6);
    let mut whole = Barrage::new(100_000, Rand::Fixed(0.8));
    for tag in 0..3 {
        whole.start(&patterns, Gun { tag, scale: f64::from(tag + 1), ..Gun::default() });
    }
    let mut thinned = whole.clone();
    for tick in 0..200 {
        for (barrage, others) in [(&mut whole, Verdict::Keep), (&mut thinned, Verdict::Remove)] {
            run(barrage, &patterns, 1);
            barrage.judge_within(everywhere, |bullet| match bullet.tag {
                1 if bullet.position.x > 40.0 => Verdict::Mark,
                0 | 2 if tick % 7 == 0 => others,
                _ => Verdict::Keep,
            });
        }
    }
    let kept = |barrage: &Barrage| {
        let state = |bullet: Bullet| (bullet.position, bullet.marked, bullet.source);
        Vec::from_iter(barrage.bullets().filter(|bullet| bullet.tag == 1).map(state))
    };
    assert_eq!(kept(&thinned), kept(&whole));
    assert!(kept(&whole).iter().any(|bullet| bullet.1) && thinned.len() < whole.len() / 2);
}
