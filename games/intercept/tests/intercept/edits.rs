//! The edits that people try first.

use ferrocade_engine::{Buttons, Color, State};

use crate::{classic, walls};

#[test]
fn fewer_and_more_aliens() {
    for count in [4, 30] {
        assert_eq!(classic().set("alien.count", count).start().wait(1).all("alien").len(), count);
    }
}

#[test]
fn faster_aliens() {
    let mut game = classic().set("alien.speed", "[250, 500]").start();
    for (before, after) in game.wait(1).all("alien").into_iter().zip(game.wait(60).all("alien")) {
        assert!((250.0..500.0).contains(&(before.left() - after.left())));
    }
}

#[test]
fn one_laser() {
    assert_eq!(
        classic()
            .set("laser.most", 1)
            .start()
            .tap(Buttons::FIRE)
            .tap(Buttons::FIRE)
            .all("laser")
            .len(),
        1
    );
}

#[test]
fn a_long_laser_reaches_further_and_still_kills_one() {
    let kill = |width| {
        let mut game = walls(classic(), 2).set("laser.size", format!("[{width}, 4]")).start();
        (game.until(Buttons::FIRE, |game| game.status().score > 0), game.status().score)
    };
    assert_eq!([kill(24), kill(200)], [(57, 10), (46, 10)]);
}

#[test]
fn no_spread_puts_every_alien_at_the_edge() {
    let aliens = classic().set("alien.spread", 0).start().wait(1).all("alien");
    assert_eq!(aliens.iter().map(|alien| alien.left()).collect::<Vec<_>>(), [1024.0; 12]);
}

#[test]
fn one_life_and_nine() {
    for lives in [1, 9] {
        let mut game = walls(classic(), 1).set("ship.lives", lives).start();
        let squares =
            (0..12).filter(|i| game.picture().pixel(10 + 20 * i, 10) == Color::rgb(0, 200, 0));
        assert_eq!(squares.count() as u32, lives);
        game.until(Buttons::NONE, |game| game.status().state == State::Over);
        assert_eq!(game.status().hits, lives);
    }
}

#[test]
fn a_ship_outside_the_field_is_refused() {
    let mistakes = classic().set("ship.start", "[1000, 0]").mistakes();
    assert!(mistakes.contains("the ship must start wholly inside the field"), "{mistakes}");
}
