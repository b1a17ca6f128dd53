//! Classic's rules for the swarm, its waves, its bombs and the saucer.

use ferrocade_engine::{Buttons, Color, Rect, State, vec2};
use ferrocade_testkit::{Play, Trial};

use crate::{RED, Staging, aliens, classic, gunner, pixels, rect, shoot};

const FULL_ROW: &str = "lllllllllll";

/// A swarm that stands still and drops nothing. Its column 6 is above the cannon.
fn gallery() -> Trial {
    classic().calm().still().set("swarm.start", "[10, 52]")
}

#[test]
fn five_rows_of_eleven_are_there_at_tick_zero() {
    let game = classic().start();
    let rows = |tops: &[i32], inset, width| -> Vec<Rect> {
        let row = |&top| (0..11).map(move |column| rect(20 + 16 * column + inset, top, width, 8));
        tops.iter().flat_map(row).collect()
    };
    assert_eq!(game.mode().outline.size, [224, 256]);
    assert_eq!(game.all("small"), rows(&[52], 2, 8));
    assert_eq!(game.all("medium"), rows(&[86, 69], 0, 11));
    assert_eq!(game.all("large"), rows(&[120, 103], 0, 12));
}

#[test]
fn higher_rows_score_more() {
    let mut game = gallery().start();
    assert_eq!([(); 6].map(|()| shoot(&mut game)), [10, 10, 20, 20, 30, 0]);
}

#[test]
fn all_aliens_flip_between_two_frames_every_ten_ticks() {
    let mut game = gallery().start();
    let shapes = |game: &Play| -> Vec<_> {
        aliens(game).into_iter().map(|alien| pixels(game, alien, Color::WHITE)).collect()
    };
    let first = shapes(&game);
    assert_eq!(shapes(game.wait(9)), first);
    let second = shapes(game.wait(1));
    assert!(first.iter().zip(&second).all(|(first, second)| first != second));
    assert_eq!(shapes(game.wait(9)), second);
    assert_eq!(shapes(game.wait(1)), first);
}

#[test]
fn a_kill_shows_a_burst_for_ten_ticks() {
    let mut game = gallery().start();
    shoot(&mut game);
    let is_empty = |game: &Play| pixels(game, rect(106, 120, 12, 8), Color::WHITE).is_empty();
    assert_eq!(game.until(Buttons::NONE, is_empty), 10);
}

#[test]
fn one_alien_steps_each_tick_from_the_bottom_left() {
    let mut game = classic().calm().start();
    let mut expected = aliens(&game);
    for tick in 0..120 {
        expected[tick % 55].at.x += 2.0;
        assert_eq!(aliens(game.wait(1)), expected);
    }
}

#[test]
fn the_march_skips_the_dead_and_no_one_else() {
    let mut game = classic().calm().start();
    while aliens(&game).len() > 20 {
        game.hold(gunner::buttons(&game), 1);
    }
    game.until(Buttons::NONE, |game| game.all("shot").is_empty());
    let before = aliens(&game);
    let after = aliens(game.wait(before.len() as u32));
    assert!(before.iter().zip(after).all(|(a, b)| (a.left() - b.left()).abs() == 2.0));
    let strays =
        aliens(&game).iter().map(|a| (a.center().x.ceil() as i32) % 16).collect::<Vec<_>>();
    assert!(strays.windows(2).filter(|pair| pair[0] != pair[1]).count() <= 1, "{strays:?}");
}

#[test]
fn at_an_edge_the_swarm_drops_eight_and_turns() {
    let mut game = classic().calm().start();
    let at_edge = aliens(game.wait(12 * 55));
    assert_eq!(at_edge[10], rect(204, 120, 12, 8));
    let moved = |by| at_edge.iter().map(|alien| alien.moved(by)).collect::<Vec<_>>();
    assert_eq!(aliens(game.wait(55)), moved(vec2(-2.0, 8.0)));
    assert_eq!(aliens(game.wait(55)), moved(vec2(-4.0, 8.0)));
}

#[test]
fn the_last_alien_goes_three_right_and_two_left() {
    let mut game = classic().calm().ranks(&["l"]).start();
    assert_eq!(game.wait(10).one("large").left(), 50.0);
    game.until(Buttons::NONE, |game| game.one("large").top() > 52.0);
    assert_eq!(game.one("large").left() - game.wait(10).one("large").left(), 20.0);
}

#[test]
fn reaching_the_cannons_row_ends_the_game() {
    let mut game = classic().calm().start();
    game.until(Buttons::NONE, |game| aliens(game)[0].bottom() == 216.0);
    assert_eq!(game.status().lives, 3);
    game.until(Buttons::NONE, |game| aliens(game)[0].bottom() > 217.0);
    assert_eq!((game.status().lives, game.status().hits), (0, 1));
    assert_eq!(game.status().state, State::Over);
    assert_eq!(game.cued("game_over"), 1);
}

#[test]
fn in_practice_a_landing_sends_the_swarm_back_up() {
    let mut game = classic().calm().start().unharmed();
    game.until(Buttons::NONE, |game| game.status().hits > 0);
    let (now, opening) = (aliens(&game), aliens(&classic().start()));
    let shift = vec2(now[0].left() - opening[0].left(), 0.0);
    assert_eq!(now, opening.iter().map(|alien| alien.moved(shift)).collect::<Vec<_>>());
    assert_eq!(game.status().lives, 3);
}

#[test]
fn later_waves_start_lower_and_the_list_repeats() {
    let mut game = gallery().ranks(&["......l"]).start();
    let lower = [(); 18].map(|()| {
        let top = game.one("large").top();
        shoot(&mut game);
        game.until(Buttons::NONE, |game| !aliens(game).is_empty());
        top as u32 - 52
    });
    assert_eq!(lower, [0, 24, 40, 48, 48, 48, 56, 56, 56, 24, 40, 48, 48, 48, 56, 56, 56, 24]);
}

#[test]
fn the_march_has_four_notes_and_quickens_from_52_ticks_to_5() {
    for (trial, gap) in [(classic(), 52), (classic().ranks(&["l"]), 5)] {
        let mut game = trial.calm().start();
        game.wait(1);
        for (note, count) in [("march2", 1), ("march3", 1), ("march4", 1), ("march1", 2)] {
            assert_eq!(game.until(Buttons::NONE, |game| game.cued(note) == count), gap);
        }
    }
}

/// Every bomb dropped in a minute, where it first appears.
fn drops(trial: Trial) -> Vec<Rect> {
    let mut game = trial.still().open().start().unharmed();
    let appearing = |game: &mut Play| {
        let before = game.all("bomb");
        let is_new = |bomb: &Rect| bomb.top() <= 128.0 && !before.contains(bomb);
        game.wait(1).all("bomb").last().copied().filter(is_new)
    };
    (0..3600).filter_map(|_| appearing(&mut game)).collect()
}

#[test]
fn bombs_come_from_the_lowest_alien_and_every_third_from_above_the_cannon() {
    let bombs = drops(classic().set("cannon.start", "[100, 217]"));
    assert!(bombs.len() > 30);
    for (index, bomb) in bombs.iter().enumerate() {
        let column = (bomb.left() as i32 - 24) / 16;
        assert_eq!(*bomb, rect(24 + 16 * column, 128, 3, 7));
        assert_eq!(column == 5, index % 3 == 0);
    }
    let columns: std::collections::BTreeSet<_> = bombs.iter().map(|b| b.left() as u32).collect();
    assert!(columns.len() > 7);
}

#[test]
fn at_most_three_bombs_fall() {
    let mut game = classic().set("bombing.reload.0.ticks", 1).start().unharmed();
    assert_eq!((0..1000).map(|_| game.wait(1).all("bomb").len()).max(), Some(3));
}

#[test]
fn bombs_fall_four_pixels_every_third_tick_and_five_once_eight_remain() {
    for (row, step) in [(&FULL_ROW[..9], 4.0), (&FULL_ROW[..8], 5.0)] {
        let mut game = classic().ranks(&[row]).start();
        game.until(Buttons::NONE, |game| !game.all("bomb").is_empty());
        let top = game.one("bomb").top();
        let fallen = [(); 6].map(|()| game.wait(1).one("bomb").top() - top);
        assert_eq!(fallen, [0.0, 0.0, step, step, step, 2.0 * step]);
    }
}

#[test]
fn bombs_come_more_often_as_the_score_rises() {
    let gap_at = |score| {
        let trial = classic().still().set("swarm.start", "[10, 52]");
        let mut game = trial.set("aliens.large.points", score).start().unharmed();
        shoot(&mut game);
        game.until(Buttons::NONE, |game| game.all("bomb").len() == 1);
        game.wait(3).until(Buttons::NONE, |g| g.all("bomb").iter().any(|b| b.top() == 128.0)) + 3
    };
    let gaps = [199, 200, 999, 1000, 1999, 2000, 2999, 3000].map(gap_at);
    assert_eq!(gaps, [96, 48, 48, 33, 33, 24, 24, 21]);
}

fn has_saucer(game: &Play) -> bool {
    !game.all("saucer").is_empty()
}

#[test]
fn the_saucer_comes_every_1536_ticks_while_eight_aliens_live() {
    let mut game = gallery().ranks(&[&FULL_ROW[..8]]).start();
    assert_eq!(game.until(Buttons::NONE, has_saucer), 1536);
    game.wait(100);
    assert_eq!(game.cued("saucer"), 11);
    assert!(pixels(&game, game.one("saucer"), RED).len() > 30);
    game.until(Buttons::NONE, |game| !has_saucer(game));
    game.until(Buttons::NONE, has_saucer);
    assert_eq!(game.ticks(), 2 * 1536);
    assert!(!has_saucer(gallery().ranks(&[&FULL_ROW[..7]]).start().wait(1600)));
}

#[test]
fn the_saucer_comes_from_the_right_after_an_even_count_of_shots() {
    for shots in 0..4 {
        let mut game = gallery().start();
        (0..shots).for_each(|_| _ = shoot(&mut game));
        game.until(Buttons::NONE, has_saucer);
        assert_eq!(game.one("saucer").left() > 112.0, shots % 2 == 0);
    }
}

/// Shoots the saucer with the shot of this number, and returns what that scored.
fn down_saucer(shot: u32) -> (u64, Play) {
    let mut game = gallery().ranks(&["llll", "llll"]).start();
    (1..shot).for_each(|_| _ = shoot(&mut game));
    let is_due = |saucer: &Rect| (saucer.center().x - 112.0).abs() < 29.0;
    game.until(Buttons::NONE, |game| game.all("saucer").iter().any(is_due));
    (shoot(&mut game), game)
}

#[test]
fn the_saucers_worth_steps_with_each_shot() {
    let worths: Vec<_> = (15..30).map(|shot| down_saucer(shot).0).collect();
    assert_eq!(worths, [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100]);
    assert_eq!(down_saucer(8).0, 300);
}

#[test]
fn the_saucers_score_shows_where_it_died() {
    let (_, mut game) = down_saucer(8);
    let red = |game: &Play| pixels(game, rect(96, 38, 32, 11), RED);
    let burst = red(&game);
    let score = red(game.wait(30));
    assert!(score.len() > 60 && score != burst);
    assert_eq!(red(game.wait(50)), score);
    assert_eq!(red(game.wait(20)), []);
}
