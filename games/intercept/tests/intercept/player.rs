//! A player with human failings, which holds arcade to its difficulty.

use ferrocade_engine::{Buttons, Dice, Mover, Rect, State, vec2};
use ferrocade_testkit::Play;

use crate::arcade;

/// The ticks from one look at the field to the next, which is also how late each is acted on.
const GLANCE: u32 = 7;
/// How many aliens it can follow at once.
const ATTENTION: usize = 4;
/// How many pixels out its idea of an alien's height can be.
const BLUR: f32 = 14.0;
/// How far the ship moves in a tick.
const STRIDE: f32 = 400.0 / 60.0;

/// The nearest aliens, roughly where they are, going by two ticks' hitboxes.
fn notice(before: &[Rect], now: &[Rect], dice: &mut Dice) -> Vec<Mover> {
    let follow = |alien: &Rect| {
        let steps = before.iter().map(|was| alien.at - was.at).filter(|step| step.x < 0.0);
        let step = steps.min_by(|a, b| a.length().total_cmp(&b.length()))?;
        Some(Mover { hitbox: alien.moved(vec2(0.0, dice.between(-BLUR, BLUR))), step })
    };
    let ahead = now.iter().filter(|alien| (50.0..1024.0).contains(&alien.left()));
    let mut aliens: Vec<_> = ahead.filter_map(follow).collect();
    aliens.sort_by(|a, b| a.hitbox.left().total_cmp(&b.hitbox.left()));
    aliens.truncate(ATTENTION);
    aliens
}

/// How bad it looks to finish one move and then make another: a crash, or else poor aim.
fn dread(mut ship: Rect, moves: [Buttons; 2], aliens: &[Mover]) -> u32 {
    let mut crashes = 0;
    for tick in 1..=4 * GLANCE {
        let held = moves.get(((tick - 1) / GLANCE) as usize).unwrap_or(&Buttons::NONE);
        ship = ship.moved(held.direction() * STRIDE);
        let meets = |it: &&Mover| it.hitbox.moved(it.step * tick as f32).grown(8.0).overlaps(ship);
        crashes += aliens.iter().filter(meets).count() as u32;
    }
    let targets = aliens.iter().filter(|it| it.hitbox.left() + it.step.x * 35.0 > ship.right());
    let miss = |it: &Mover| (it.hitbox.center().y + it.step.y * 25.0 - ship.center().y).abs();
    crashes * 1_000 + targets.map(|it| miss(it) as u32).min().unwrap_or(0)
}

fn play_fallibly(game: &mut Play) -> u32 {
    let (mut dice, mut held, mut ticks) = (Dice::new(1, "player"), Buttons::NONE, 0);
    let mut before = Vec::new();
    while game.status().state == State::Playing && ticks < 36_000 {
        let (ship, aliens) = (game.one("ship"), notice(&before, &game.all("alien"), &mut dice));
        let choices = [Buttons::NONE, Buttons::UP, Buttons::DOWN].into_iter();
        let next = choices.min_by_key(|&next| dread(ship, [held, next], &aliens)).unwrap();
        before = game.hold(held | Buttons::FIRE, GLANCE - 1).all("alien");
        game.hold(held | Buttons::FIRE, 1);
        (held, ticks) = (next, ticks + GLANCE);
    }
    ticks
}

/// The median of some games' lengths in seconds, and of their scores.
fn typical(play: impl Fn(&mut Play) -> u32) -> (u32, u64) {
    let (mut seconds, mut scores): (Vec<_>, Vec<_>) = (1..=15)
        .map(|seed| {
            let mut game = arcade().seed(seed).start();
            (play(&mut game) / 60, game.status().score)
        })
        .unzip();
    seconds.sort();
    scores.sort();
    (seconds[7], scores[7])
}

#[test]
fn a_fallible_player_lasts_two_to_four_minutes_and_far_outscores_a_still_one() {
    let (seconds, score) = typical(play_fallibly);
    let (_, still_score) =
        typical(|game| game.until(Buttons::FIRE, |game| game.status().state == State::Over));
    assert!((120..240).contains(&seconds), "{seconds}");
    assert!(score > 3 * still_score, "{score} against {still_score}");
}
