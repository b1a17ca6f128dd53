//! Each kind of gun, and what difficulty does to it.

use ferrocade_engine::{Buttons, Role, Vec2, vec2};
use ferrocade_testkit::{Play, Trial};

use crate::{NONE, assert_near, centers, count, range, steps};

const PATTERN: &str = r#"<bulletml><action label="top">
  <fire><direction type="absolute">150</direction><speed>1 + $rank</speed><bullet label="seed"/></fire>
  <fire><bullet label="blob"/></fire>
  <wait>30</wait>
</action></bulletml>"#;

const DIFFICULTIES: &str = "[difficulties]
easy = { rank = 0, speed = 0.5, rate = 0.5, density = 0.5, lives = 7 }
hard = { rank = 1, density = 2 }";

/// A gun that fires on the first tick, from (100, 500). The ship is 300 right of it and 400 down.
fn armed(keys: &str, gun: &str) -> Trial {
    let wave = format!("{{ foe = 'dummy', x = 100, y = 500, guns = {{ delay = 0, {gun} }} }}");
    range(keys, &wave).file("p.xml", PATTERN)
}

fn volley(gun: &str) -> Vec<Vec2> {
    steps(armed("", &format!("bullet = 'dot', {gun}")).start().wait(1), "dot")
}

fn fired_on(game: &mut Play, ticks: u32) -> Vec<u32> {
    (1..=ticks).filter(|_| count(game, Role::Bullet) < count(game.wait(1), Role::Bullet)).collect()
}

#[test]
fn aimed_fan_and_ring_point_where_they_should() {
    assert_near(volley("kind = 'aimed', speed = 300")[0], [3.0, 4.0]);
    let [right, down, left, up] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    assert_eq!(volley("kind = 'fan', speed = 60, count = 3, spread = 180"), [right, down, left]);
    assert_eq!(volley("kind = 'ring', speed = 60, count = 4, angle = 90"), [left, up, right, down]);
    assert_near(volley("kind = 'ring', speed = 300, count = 2, aimed = true")[1], [-3.0, -4.0]);
    assert_eq!(volley("kind = 'fan', speed = 60, angle = 90, pair = true"), [left, right]);
    assert_eq!(
        volley("kind = 'fan', speed = [60, 180], layers = 3"),
        [down, down * 2.0, down * 3.0]
    );
}

#[test]
fn speed_ranges_and_jitter_are_rolled_for_each_bullet() {
    let steps = volley("kind = 'fan', speed = [60, 120], count = 50, spread = 0, jitter = 30");
    assert!(
        steps.iter().all(|step| (1.0..2.0).contains(&step.length()) && step.normalize().y > 0.86)
    );
    assert!(steps.iter().any(|step| step.x > 0.4) && steps.iter().any(|step| step.x < -0.4));
}

#[test]
fn bursts_keep_time_spin_and_take_bullets_in_turn() {
    let gun = "kind = 'fan', bullet = ['dot', 'blob'], speed = 6, burst = 2, gap_ticks = 4, every = 1, times = 2, spin = 90";
    let mut game = armed("", gun).start();
    assert_eq!(fired_on(&mut game, 200), [1, 5, 61, 65]);
    assert_near(steps(&game, "dot")[1] * 10.0, [0.0, -1.0]);
    assert_near(steps(&game, "blob")[1] * 10.0, [1.0, 0.0]);
}

#[test]
fn a_fast_gun_warns_and_keeps_its_aim() {
    let mut game = armed("warn_above = 200", "kind = 'aimed', bullet = 'dot', speed = 300").start();
    assert_eq!(game.wait(1).hold(Buttons::LEFT, 29).all("dot").len(), 0);
    assert_near(steps(game.wait(1), "dot")[0], [3.0, 4.0]);
}

#[test]
fn nothing_fires_at_point_blank() {
    for gun in ["kind = 'aimed', bullet = 'dot', speed = 60", "kind = 'pattern', file = 'p.xml'"] {
        let fires = |range| {
            count(armed(&format!("point_blank = {range}"), gun).start().wait(60), Role::Bullet) > 0
        };
        assert_eq!((fires(499), fires(501)), (true, false));
    }
}

#[test]
fn a_beam_harms_only_after_its_warning_and_only_along_its_line() {
    let mut game = armed("", "kind = 'beam', aimed = true").start();
    assert_eq!((game.wait(60).status().hits, game.all("beam").len()), (0, 0));
    assert_eq!(game.clone().wait(2).status().hits, 1);
    assert_eq!(game.hold(Buttons::LEFT, 1).status().hits, 0);

    let mut dodger = armed("", "kind = 'beam', aimed = true").start();
    assert!(!dodger.wait(1).hold(Buttons::LEFT, 3).wait(80).all("beam").is_empty());
    assert_eq!((dodger.wait(40).status().hits, dodger.all("beam").len()), (0, 0));
    assert!(armed("", "kind = 'beam', sweep = -45").start().wait(120).status().hits > 0);
}

#[test]
fn a_carrier_launches_foes() {
    let mut game =
        armed("foes.bit.size = [9, 9]", "kind = 'launch', foe = 'bit', from = [0, 30], every = 1")
            .start();
    assert_eq!(centers(game.wait(61), "bit"), [vec2(100.0, 650.0), vec2(100.0, 530.0)]);
}

#[test]
fn a_pattern_is_scaled_dressed_by_its_labels_and_repeated() {
    let mut game = armed("", "kind = 'pattern', file = 'p.xml', scale = 2").start();
    assert_eq!(fired_on(&mut game, 70), [1, 31, 61]);
    assert_near(steps(&game, "dot")[0], [1.5, 2.598]);
    assert_near(steps(&game, "blob")[0], [1.2, 1.6]);

    let gun = "kind = 'pattern', file = 'p.xml', labels = { seed = 'blob' }, rest = 1, times = 2";
    let mut game = armed("", gun).start();
    assert_eq!((fired_on(&mut game, 250), game.all("blob").len()), (vec![1, 91], 4));
}

/// Plays a foe at (400, 200) whose pattern flies it to the right at this speed for a second.
fn steered(keys: &str, speed: &str) -> Play {
    let pattern = format!(
        "<bulletml><action label='top'>
          <changeDirection><direction type='absolute'>90</direction><term>1</term></changeDirection>
          <changeSpeed><speed>{speed}</speed><term>1</term></changeSpeed><wait>60</wait>
        </action></bulletml>"
    );
    let foe = format!(
        "foes.flier = {{ size = [40, 40], path = {{ kind = 'wait' }}, \
         guns = {{ kind = 'pattern', file = 'p.xml', scale = 2, delay = 0, rest = 1, {keys} }} }}"
    );
    range(&foe, "{ at = 0, foe = 'flier', x = 400, y = 200 }").file("p.xml", pattern).start()
}

#[test]
fn a_pattern_that_steers_moves_its_foe_which_then_flies_back() {
    assert_near(centers(steered("steers = false", "1").wait(30), "flier")[0], [400.0, 200.0]);
    let mut game = steered("steers = true", "1");
    assert_near(steps(game.wait(30), "flier")[0], [2.0, 0.0]);
    assert_near(centers(game.wait(70), "flier")[0], [400.0, 200.0]);
    assert_near(steps(game.wait(50), "flier")[0], [2.0, 0.0]);
}

#[test]
fn a_foe_that_is_steered_off_the_field_comes_back() {
    let mut game = steered("steers = true", "1/0");
    let places: Vec<_> = (0..120).map(|_| centers(game.wait(1), "flier")[0].x).collect();
    assert_eq!(places.iter().copied().fold(0.0, f32::max), 801.0);
    assert!(places[10..].iter().any(|x| (x - 400.0).abs() < 0.02), "{places:?}");
}

#[test]
fn a_pattern_is_turned_to_suit_the_field_and_mirrored_with_its_foe() {
    let fired = |facing: &str, pattern: String| {
        let trial =
            armed(&format!("facing = '{facing}'"), "kind = 'pattern', file = 'p.xml', pair = true");
        steps(trial.file("p.xml", pattern).start().wait(1), "dot")
    };
    let horizontal =
        || PATTERN.replace("<bulletml>", "<bulletml type='horizontal'>").replace("150", "330");
    for pattern in [PATTERN.into(), horizontal()] {
        let [upright, sideways] = ["up", "right"].map(|facing| fired(facing, pattern.clone()));
        assert_near(upright[0], [0.75, 1.299]);
        assert_near(upright[1], [-0.75, 1.299]);
        assert_near(sideways[0], [-1.299, 0.75]);
        assert_near(sideways[1], [-1.299, -0.75]);
    }
}

#[test]
fn a_gun_falls_silent_with_its_foe() {
    let trial = armed("", "kind = 'pattern', file = 'p.xml'").set("ship.start", "[100, 990]");
    let mut game = trial.start().unharmed();
    game.wait(1).until(Buttons::FIRE, |game| game.all("dummy").is_empty());
    assert!(fired_on(&mut game, 100).is_empty());
    game.until(NONE, |game| count(game, Role::Bullet) == 0);
}

#[test]
fn difficulty_scales_simple_guns_and_sets_rank_and_lives() {
    let trial =
        armed(DIFFICULTIES, "kind = 'fan', bullet = 'dot', speed = 60, count = 5, every = 1");
    for (name, bullets, speed, again, lives) in [("easy", 3, 0.5, 121, 7), ("hard", 11, 1.0, 61, 3)]
    {
        let mut game = trial.clone().difficulty(name).start();
        assert_eq!(fired_on(&mut game.clone(), 121)[1], again);
        let steps = steps(game.wait(1), "dot");
        assert_eq!(
            (steps.len(), steps[bullets / 2].y, game.status().lives),
            (bullets, speed, lives)
        );
    }
    let trial = armed(DIFFICULTIES, "kind = 'pattern', file = 'p.xml', only = 'hard'");
    assert_near(steps(trial.clone().difficulty("hard").start().wait(1), "dot")[0], [1.0, 1.732]);
    assert_eq!(count(trial.difficulty("easy").start().wait(60), Role::Bullet), 0);
}
