//! A barrage is a small, plain value.

use crate::{medley, positions, repeat, run, started, top};
use allocation_counter::measure;
use ferrocade_bulletml::{Barrage, DVec2, Gun, Pattern, Rand, Rect};

fn play(barrage: &mut Barrage, patterns: &[Pattern], ticks: u32) {
    for _ in 0..ticks {
        run(barrage, patterns, 1);
        barrage.cull(Rect::around(DVec2::ZERO, 200.0), 50.0);
    }
}

#[test]
fn a_saved_barrage_carries_on_the_same() {
    let patterns = [medley()];
    let mut barrage = started(&patterns, Gun::default());
    play(&mut barrage, &patterns, 123);
    let mut loaded: Barrage = postcard::from_bytes(&postcard::to_vec(&barrage).unwrap()).unwrap();
    play(&mut barrage, &patterns, 200);
    play(&mut loaded, &patterns, 200);
    assert!(loaded == barrage);
}

/// Replays depend on this number, which is the same on every platform.
#[test]
fn positions_never_change_by_a_bit() {
    let patterns = [medley()];
    let mut barrage = started(&patterns, Gun::default());
    barrage.start(&patterns, Gun { scale: 1.3, turn: 25.0, mirrored: true, ..Gun::default() });
    play(&mut barrage, &patterns, 400);
    let numbers = positions(&barrage).into_iter().flat_map(|position| position.to_array());
    let digest = numbers.fold(0u64, |digest, number| digest.rotate_left(5) ^ number.to_bits());
    assert_eq!(digest, 14471018894427894447);
}

#[test]
fn the_seed_decides_each_rand() {
    let pattern = top(&repeat(500, "<fire><speed>$rand</speed><bullet/></fire>"));
    let draws = |seed| {
        let barrage = pattern.run_alone(1, 0.5, Rand::Seeded(seed)).unwrap();
        Vec::from_iter(barrage.bullets().map(|bullet| bullet.velocity.length()))
    };
    assert!(draws(1) == draws(1) && draws(1) != draws(2));
    assert!(draws(1).iter().all(|&draw| draw < 1.0));
    assert!((200..300).contains(&draws(1).iter().filter(|&&draw| draw < 0.5).count()));
}

#[test]
fn steady_ticks_allocate_nothing() {
    let patterns = [medley()];
    let mut barrage = started(&patterns, Gun::default());
    play(&mut barrage, &patterns, 3000);
    assert_eq!(measure(|| play(&mut barrage, &patterns, 1000)).count_total, 0);
}

#[test]
fn a_clone_costs_only_what_is_alive() {
    let patterns = [medley()];
    let mut barrage = empty_after_a_storm(&patterns);
    let cost = |barrage: &Barrage| measure(|| drop(std::hint::black_box(barrage.clone())));
    assert_eq!(cost(&barrage).bytes_total, 0);

    for _ in 0..1000 {
        barrage.fire(DVec2::ZERO, DVec2::X, 0);
    }
    assert_eq!((cost(&barrage).count_total, cost(&barrage).bytes_total), (1, 40_000));

    barrage.start(&patterns, Gun::default());
    play(&mut barrage, &patterns, 300);
    assert!(cost(&barrage).count_total <= 7);
}

fn empty_after_a_storm(patterns: &[Pattern]) -> Barrage {
    let mut barrage = Barrage::new(4096, Rand::Seeded(1));
    let gun = barrage.start(patterns, Gun::default());
    play(&mut barrage, patterns, 300);
    barrage.stop(gun);
    play(&mut barrage, patterns, 600);
    barrage
}
