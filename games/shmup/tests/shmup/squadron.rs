//! The numbers of classic Squadron.

use ferrocade_engine::{Buttons, Color, Rect, Role, State, Vec2, View, vec2};
use ferrocade_testkit::{Play, Trial};

use crate::{FIRE, NONE, assert_near, centers, classic, count, rect, steps};

const WAVES: [&str; 3] = ["swinging", "straight", "swooping"];

fn squadron() -> Trial {
    classic("squadron")
}

/// Only these entries, with no supply ship.
fn only(timeline: &str) -> Trial {
    squadron()
        .set("stages.0.timeline", format!("[{timeline}]"))
        .set("stages.0.endless", "[{ after = 9999, scene = {} }]")
        .set("stages.0.streams", "[]")
}

/// Unarmed foes that come straight down at the ship.
fn column(foe: &str, count: u32) -> Trial {
    let path = "{ kind = 'straight', speed = 120 }";
    only(&format!(
        "{{ foe = '{foe}', count = {count}, gap_ticks = 60, guns = [], path = {path}, reward = 'points' }}"
    ))
}

/// With a shot that covers the field, so that holding fire destroys everything.
fn sweeping(trial: Trial) -> Trial {
    trial.set("shots.shot.size", "[4000, 4000]").set("weapon.reload_ticks", 1)
}

fn wave_foes(game: &Play) -> Vec<(String, Rect)> {
    let mut foes = Vec::new();
    game.bodies(|body| {
        if body.role == Role::Foe && body.name != "supply" {
            foes.push((body.name.into(), body.hitbox));
        }
    });
    foes
}

/// The name and place of the first foe of each wave or boss, as it appears.
fn roll_call(trial: Trial, held: Buttons, waves: usize) -> Vec<(String, Rect)> {
    // With no gaps, an empty field means that the wave is over.
    let trial =
        WAVES.iter().fold(trial, |trial, wave| trial.set(&format!("waves.{wave}.gap_ticks"), 0));
    let mut game = trial.start().unharmed();
    let next = |_| {
        game.until(held, |game| wave_foes(game).is_empty());
        assert_eq!(game.until(NONE, |game| !wave_foes(game).is_empty()), 60, "ticks between waves");
        wave_foes(&game).remove(0)
    };
    (0..waves).map(next).collect()
}

/// One roll of a wave.
struct Rolled {
    count: usize,
    gap: usize,
    first: Rect,
    /// The leader's steps, from its second tick.
    steps: Vec<Vec2>,
}

fn rolls(wave: &str) -> Vec<Rolled> {
    let trial =
        only(&format!("{{ wave = '{wave}' }}")).set("margin", 1000).set("ship.ram_damage", 0);
    let roll = |seed| {
        let mut game = trial.clone().set("wave_seed", seed).start().unharmed();
        let history: Vec<_> = (0..410).map(|_| game.wait(1).all(wave)).collect();
        let gap = history.iter().position(|foes| foes.len() == 2).unwrap();
        assert_eq!(history[gap + 50][1], history[50][0], "each follows the leader's path");
        let steps = history[..150].windows(2).map(|pair| pair[1][0].at - pair[0][0].at).collect();
        let is_new = |foe: &&Rect| **foe == history[0][0];
        Rolled {
            count: history.iter().flatten().filter(is_new).count(),
            gap,
            first: history[0][0],
            steps,
        }
    };
    (0..80).map(roll).collect()
}

/// Every roll is in the range, and some are near each end.
#[track_caller]
fn assert_spans(rolls: &[Rolled], [low, high]: [f32; 2], measure: impl Fn(&Rolled) -> f32) {
    let shares: Vec<_> = rolls.iter().map(|roll| (measure(roll) - low) / (high - low)).collect();
    assert!(shares.iter().all(|share| (-0.02..1.02).contains(share)), "{shares:?}");
    assert!(shares.iter().any(|&share| share < 0.1) && shares.iter().any(|&share| share > 0.9));
}

/// The foe starts with its centre at -75 or 875, and both happen.
fn assert_from_either_side(rolls: &[Rolled]) {
    let starts: Vec<_> =
        rolls.iter().map(|roll| (roll.first.center().x - roll.steps[0].x).round()).collect();
    assert!(starts.iter().all(|x| [-75.0, 875.0].contains(x)));
    assert!(starts.contains(&-75.0) && starts.contains(&875.0));
}

#[test]
fn the_ship_is_centred_and_moves_4_a_tick() {
    let mut game = squadron().start();
    assert_eq!(game.mode().outline.size, [800, 1000]);
    assert_eq!((game.one("ship"), game.status().lives), (rect(378, 900, 44, 50), 1));
    assert_eq!(game.hold(Buttons::LEFT | Buttons::UP, 10).one("ship"), rect(338, 860, 44, 50));
}

#[test]
fn touching_a_foe_destroys_both_scores_and_ends_the_game_120_ticks_later() {
    let mut game = column("straight", 1).start();
    game.until(NONE, |game| game.status().lives == 0);
    assert_eq!(
        (count(&game, Role::Player), count(&game, Role::Foe), game.status().score),
        (0, 0, 1)
    );
    assert_eq!(game.until(NONE, |game| game.status().state == State::Over), 120);
}

#[test]
fn held_fire_shoots_every_20_ticks_at_15() {
    let mut game = only("").start();
    assert_eq!(game.hold(FIRE, 20).one("shot").size, vec2(6.0, 26.0));
    assert_eq!(steps(game.hold(FIRE, 1), "shot"), [vec2(0.0, -15.0); 2]);
    assert_eq!(game.hold(FIRE, 20_000).cued("shot"), 1002);
    assert_eq!(game.all("shot").len(), 3, "a thousand misses never jam the gun");
}

#[test]
fn a_shot_does_one_damage_to_one_foe() {
    let mut game = column("swinging", 2).set("stages.0.timeline.0.gap_ticks", 0).start();
    assert_eq!(game.hold(FIRE, 1).wait(90).all("swinging").len(), 1);

    for (foe, hp, points) in
        [("swinging", 1, 1), ("swooping", 2, 1), ("straight", 2, 1), ("supply", 5, 0)]
    {
        let mut game = column(foe, 1).start();
        game.wait(1).until(FIRE, |game| game.all(foe).is_empty());
        assert_eq!(
            (game.cued("spark"), game.cued("explosion"), game.status().score),
            (hp, 1, points)
        );
    }
}

#[test]
fn two_shots_that_land_together_score_once() {
    let twin = "{ shot = 'shot', side = 5, pair = true }";
    let mut game = column("swinging", 1).set("weapon.levels.0.muzzles", twin).start();
    game.hold(FIRE, 1).wait(90);
    assert_eq!((game.status().score, game.cued("explosion")), (1, 1));
}

#[test]
fn a_hit_uses_the_positions_on_screen_and_sparks_where_it_lands() {
    let mut game = column("straight", 1).start();
    game.hold(FIRE, 1).until(NONE, |game| game.one("shot").overlaps(game.one("straight")));
    let shot = game.one("shot");
    assert_eq!(game.cued("spark"), 0, "the overlap is seen first");
    assert_eq!(game.wait(1).cued("spark"), 1);
    assert!(game.cues().iter().any(|cue| shot.grown(1.0).contains(cue.at)));
}

#[test]
fn swooping_foes_are_blue_and_straight_ones_grey() {
    let blue_over_red = |foe| {
        let mut game = column(foe, 1).set("backdrops.space", "{}").start();
        let (at, picture) = (game.wait(150).one(foe).at, game.picture());
        let pixels = (0..48 * 48)
            .map(|index| picture.pixel(at.x as u32 + index % 48, at.y as u32 + index / 48));
        let (blue, red) = pixels
            .fold((0.0, 0.0), |(b, r), pixel| (b + f32::from(pixel.b), r + f32::from(pixel.r)));
        blue / red
    };
    assert!(blue_over_red("swooping") > 1.4 && (0.8..1.3).contains(&blue_over_red("straight")));
}

#[test]
fn a_game_that_starts_at_a_boss_finds_it_at_its_usual_height() {
    assert_eq!(squadron().section("green-1").start().wait(200).one("green").top(), 120.0);
}

#[test]
fn a_hurt_foe_is_drawn_again_for_8_ticks() {
    let mut game = column("straight", 1)
        .set("effects.spark", "{}")
        .set("backdrops.space.layers", "[]")
        .start();
    game.hold(FIRE, 1).until(NONE, |game| game.cued("spark") == 1);
    let mut brightness = || {
        let (at, picture) = (game.one("straight").center(), game.picture());
        game.wait(1);
        let pixels = (-8..8).map(|y| picture.pixel(at.x as u32, (at.y + y as f32) as u32));
        pixels.map(|pixel| u32::from(pixel.g)).sum::<u32>()
    };
    let ticks: Vec<_> = (0..9).map(|_| brightness()).collect();
    assert!(ticks[..8].iter().all(|&lit| lit > ticks[8] * 5 / 4), "{ticks:?}");
}

#[test]
fn waves_come_in_order_60_ticks_apart_with_a_boss_after_every_tenth() {
    let names: Vec<_> =
        roll_call(sweeping(squadron()), FIRE, 55).into_iter().map(|foe| foe.0).collect();
    assert_eq!(names[..4], ["swinging", "straight", "straight", "swooping"]);
    let bosses: Vec<_> = names.chunks(11).map(|round| &round[10]).collect();
    assert_eq!(bosses, ["green", "yellow", "blue", "red", "green"]);
    assert!(names.chunks(11).all(|round| round[..10].iter().all(|name| WAVES.contains(&&**name))));
    assert!(WAVES.iter().all(|wave| names[4..].iter().any(|name| name == wave)));
}

#[test]
fn neither_the_seed_nor_shooting_changes_the_waves() {
    let idle = roll_call(squadron(), NONE, 10);
    assert_eq!(idle, roll_call(sweeping(squadron()).seed(99), FIRE, 10));
}

#[test]
fn swinging_waves() {
    let rolls = rolls("swinging");
    assert_spans(&rolls, [6.0, 12.0], |roll| roll.count as f32);
    assert_spans(&rolls, [10.0, 29.0], |roll| roll.gap as f32);
    assert_spans(&rolls, [1.0, 5.0], |roll| roll.steps[0].y);
    let sway = |roll: &Rolled| roll.first.center().x - 400.0;
    let rate = |roll: &Rolled| libm::acosf(roll.steps[9].x / sway(roll)) / 10.0;
    assert_spans(&rolls, [5.0, 14.0], sway);
    assert_spans(&rolls, [0.05, 0.10], rate);
    for roll in &rolls {
        assert_near(roll.steps[99], [sway(roll) * libm::cosf(100.0 * rate(roll)), roll.steps[0].y]);
    }
}

#[test]
fn swooping_waves() {
    let rolls = rolls("swooping");
    assert_from_either_side(&rolls);
    assert_spans(&rolls, [5.0, 12.0], |roll| roll.count as f32);
    assert_spans(&rolls, [0.5, 2.0], |roll| roll.steps[0].x.abs());
    let rate = |roll: &Rolled| libm::asinf(roll.steps[49].y) / 50.0;
    assert_spans(&rolls, [0.01, 0.02], rate);
    for roll in &rolls {
        assert_eq!((roll.gap, roll.first.top(), roll.first.size), (25, 0.0, vec2(48.0, 48.0)));
        assert_near(roll.steps[139], [roll.steps[0].x, libm::sinf(140.0 * rate(roll))]);
    }
}

#[test]
fn straight_waves() {
    let rolls = rolls("straight");
    assert_from_either_side(&rolls);
    assert_spans(&rolls, [10.0, 15.0], |roll| roll.count as f32);
    assert_spans(&rolls, [10.0, 29.0], |roll| roll.gap as f32);
    assert_spans(&rolls, [100.0, 250.0], |roll| roll.first.top());
    assert_spans(&rolls, [2.0, 8.0], |roll| roll.steps[0].x.abs());
    assert_spans(&rolls, [-0.3, 0.3], |roll| roll.steps[0].y);
}

#[test]
fn once_a_second_one_foe_in_five_fires_straight_down() {
    for foe in WAVES {
        let parked = |y| {
            only(&format!(
                "{{ foe = '{foe}', count = 200, gap_ticks = 0, x = 100, y = {y}, path = {{ kind = 'wait' }} }}"
            ))
        };
        let mut game = parked(100).start();
        assert_eq!(game.wait(59).cued("foe_shot"), 0);
        assert_eq!(game.wait(1).all("bullet")[0].size, vec2(14.0, 40.0));
        assert!(steps(&game, "bullet").iter().all(|&step| step == vec2(0.0, 10.0)));
        assert_eq!(game.cued("foe_shot"), game.clone().wait(59).cued("foe_shot"));
        assert!((350..450).contains(&game.wait(540).cued("foe_shot")));
        assert_eq!(parked(-30).start().wait(300).cued("foe_shot"), 0, "off screen");
    }
}

#[test]
fn a_wave_that_is_wholly_destroyed_leaves_a_pod_worth_10_for_5_seconds() {
    let mut game = column("swinging", 3).set("ship.start", "[400, 975]").start();
    game.until(FIRE, |game| game.status().score == 2);
    assert!(game.all("points").is_empty());
    game.until(FIRE, |game| game.status().score == 3);
    let lifetime = game.until(NONE, |game| {
        let field = rect(0, 0, 800, 1000);
        assert!(game.all("points").iter().all(|pod| pod.kept_inside(field) == *pod));
        game.all("points").is_empty()
    });
    assert_eq!((lifetime, game.status().score), (300, 3));

    let mut game = column("swinging", 1).set("pickups.points.size", "[800, 1000]").start();
    assert_eq!(game.hold(FIRE, 90).status().score, 11);
}

#[test]
fn a_foe_that_gets_away_is_unscored_and_forfeits_the_pod() {
    let mut game = column("swinging", 2).set("stages.0.timeline.0.gap_ticks", 700).start();
    game.hold(Buttons::LEFT, 30).wait(600).hold(Buttons::RIGHT, 30);
    assert_eq!((count(&game, Role::Foe), game.status().score), (0, 0));
    game.until(FIRE, |game| game.status().score == 1);
    assert!(game.all("points").is_empty());
}

#[test]
fn the_supply_ship_comes_at_15_seconds_and_every_30_after() {
    let mut game = sweeping(squadron()).start().unharmed();
    let mut sides = Vec::new();
    for visit in 0..8 {
        game.until(NONE, |game| !game.all("supply").is_empty());
        let (supply, step) = (game.one("supply"), steps(&game, "supply")[0]);
        assert_eq!(game.ticks(), 900 + 1800 * visit);
        assert_eq!(
            (supply.top(), supply.size, step.abs()),
            (50.0, vec2(90.0, 54.0), vec2(3.0, 0.0))
        );
        sides.push(step.x);
        game.until(NONE, |game| game.all("supply").is_empty());
    }
    assert!(sides.contains(&3.0) && sides.contains(&-3.0));
}

#[test]
fn the_supply_ship_is_deadly_unarmed_and_delays_no_wave() {
    let mut game = only("{ foe = 'supply', path = { kind = 'straight', speed = 120 } }").start();
    game.until(NONE, |game| game.status().lives == 0);
    assert_eq!((game.cued("foe_shot"), game.status().score), (0, 0));

    let mut game = squadron().set("stages.0.streams.0.at", 0.5).start();
    assert_eq!((game.wait(60).all("supply").len(), game.all("swinging").len()), (1, 1));
}

/// Shoots a supply ship, and collects its pod after it has fallen for some seconds.
fn powered(seconds: f32) -> Play {
    let y = 2990.0 - 41.0 - 180.0 * seconds;
    let mut game = only(&format!("{{ foe = 'supply', y = {y}, path = {{ kind = 'wait' }} }}"))
        .set("field", "[800, 3100]")
        .set("ship.start", "[400, 2990]")
        .start();
    game.until(FIRE, |game| !game.all("power").is_empty());
    assert_eq!(steps(&game, "power"), [vec2(0.0, 3.0)]);
    game.until(NONE, |game| game.all("power").is_empty());
    game.wait(240);
    game
}

#[test]
fn the_power_pod_changes_kind_every_3_seconds() {
    let offsets = |mut game: Play| -> Vec<f32> {
        centers(game.hold(FIRE, 20), "shot").iter().map(|shot| shot.x - 400.0).collect()
    };
    assert_eq!(offsets(powered(2.9)), [0.0, 48.0, -48.0], "sidearms");
    assert_eq!(offsets(powered(3.1)), [0.0, 0.0], "faster fire");
    assert_eq!(powered(6.1).hold(Buttons::LEFT, 10).one("ship").left(), 328.0, "faster ship");
    assert_eq!(offsets(powered(9.1)).len(), 3, "round again");
}

#[test]
fn bosses_descend_unharmed_then_take_their_health_in_damage() {
    for (boss, hp) in [("green", 100u32), ("yellow", 125), ("blue", 150), ("red", 200)] {
        let mut game = sweeping(only(&format!("{{ boss = '{boss}' }}"))).start().unharmed();
        assert_eq!(game.hold(FIRE, 120).one(boss), rect(360, 120, 80, 72));
        assert_ne!(game.clone().wait(60).one(boss).left(), 360.0, "it drifts");
        assert_eq!(game.until(FIRE, |game| game.all(boss).is_empty()), 1 + hp);
        assert_eq!(game.status().score, 100);
    }
}

#[test]
fn each_boss_has_its_own_volley() {
    for (boss, bullets, speed) in
        [("green", 2, 10.0), ("yellow", 3, 10.0), ("blue", 1, 12.0), ("red", 11, 10.0)]
    {
        let mut game = only(&format!("{{ boss = '{boss}' }}")).start();
        game.until(NONE, |game| game.cued("foe_shot") == 1);
        let steps = steps(&game, "bullet");
        assert_eq!(steps.len(), bullets);
        assert!(steps.iter().all(|step| (step.length() - speed).abs() < 0.001));
        let way = match boss {
            "blue" => game.one("ship").center() - game.one("bullet").center(),
            _ => Vec2::Y,
        };
        assert_near(steps.iter().sum::<Vec2>().normalize(), way.normalize());
        assert_eq!(steps[0] == steps[bullets - 1], bullets < 3, "only fans spread");
    }
}

#[test]
fn every_2_to_4_seconds_a_boss_fires_3_to_6_volleys_12_ticks_apart() {
    let mut game = only("{ boss = 'green' }").set("ship.ram_damage", 0).start().unharmed();
    let fired_at = |volley| {
        game.until(NONE, |game| game.cued("foe_shot") == volley);
        game.ticks()
    };
    let volleys: Vec<_> = (1..300).map(fired_at).collect();
    let bursts: Vec<_> = volleys.chunk_by(|a, b| b - a == 12).collect();
    for pair in bursts.windows(2) {
        assert!(
            (3..=6).contains(&pair[0].len()) && (120..=240).contains(&(pair[1][0] - pair[0][0]))
        );
    }
    assert!([3, 6].iter().all(|&length| bursts.iter().any(|burst| burst.len() == length)));
}

#[test]
fn the_highscore_starts_at_550_and_turns_green_once_passed() {
    let trial = column("swinging", 1);
    let table: Vec<_> =
        trial.load().unwrap().placeholders.into_iter().map(|row| (row.name, row.score)).collect();
    assert_eq!(table, Vec::from_iter((0..10).map(|row| ("Anonymous".into(), 550 - 50 * row))));

    let is_green = |points| {
        let mut game = trial
            .clone()
            .set("foes.swinging.points", points)
            .set("pickups.points.points", 0)
            .start();
        let picture = game.hold(FIRE, 90).picture_with(&View::default());
        (600..800).any(|x| picture.pixel(x, 25) == Color::rgb(128, 255, 128))
    };
    assert_eq!((is_green(550), is_green(551)), (false, true));
}

#[test]
fn the_backdrop_scrolls_under_a_starfield() {
    let mut game = only("").start();
    let (before, after) = (game.picture(), game.wait(60).picture());
    let same = |shift: u32| {
        (0..800).filter(|&x| before.pixel(x, 400) == after.pixel(x, 400 + shift)).count()
    };
    assert!(same(30) > 780 && same(0) < 700, "{} {}", same(30), same(0));
}
