//! The playground's numbers.

use ferrocade_engine::canvas::{Canvas, Sheet, Sprite};
use ferrocade_engine::mode::Files;
use ferrocade_engine::{Buttons, Color, Rect, State, View};
use ferrocade_testkit::{Play, Trial, content};

use crate::{assert_near, classic, height_of, x_of};

const PLAYER: &str = r#"{ name = "player", x = 480, pace = 1, mind.player = {}, sprite = "art/heroine_strip10.png" }"#;

fn art(name: &str, frames: u32) -> Sheet {
    Sheet::from_png(&content().read(&format!("runner/art/{name}.png")).unwrap(), frames).unwrap()
}

fn alone() -> Trial {
    classic().set("runners", format!("[{PLAYER}]"))
}

/// Which of the heroine's frames is drawn on the player, and whether it is mirrored.
fn pose(game: &Play) -> (usize, bool) {
    let (picture, body) = (game.picture(), game.one("player"));
    let (left, top) = (body.center().x.round() as u32 - 56, body.bottom().round() as u32 - 180);
    let shows = |sprite: &Sprite, mirror: bool| {
        let pixels = (0..180).flat_map(|y| (0..112).map(move |x| (x, y, sprite.pixel(x, y))));
        let mut solid = pixels.filter(|(.., color)| color.a == 255);
        solid.all(|(x, y, color)| {
            picture.pixel(left + if mirror { 111 - x } else { x }, top + y) == color
        })
    };
    let sheet = art("heroine_strip10", 10);
    let mut poses = (0..10).flat_map(|frame| [(frame, false), (frame, true)]);
    poses
        .find(|&(frame, mirror)| shows(&sheet.frames()[frame], mirror))
        .expect("she is in some pose")
}

fn patch(picture: &Canvas, xs: std::ops::Range<usize>, ys: std::ops::Range<u32>) -> Vec<u32> {
    ys.flat_map(|y| picture.row(y)[xs.clone()].to_vec()).collect()
}

fn ghosts(game: &Play) -> Vec<f32> {
    game.all("ghost").iter().map(|ghost| ghost.center().x).collect()
}

#[test]
fn the_scenery_is_four_layers_that_stand_still() {
    let mut game = alone().start();
    let before = game.picture();
    assert_eq!((before.width(), before.height()), (960, 540));
    for (layer, top, x, y) in [
        ("sky", 0, 30, 100),
        ("far_hills", 150, 330, 200),
        ("near_hills", 280, 240, 400),
        ("ground", 428, 30, 500),
    ] {
        assert_eq!(before.pixel(x, y), art(layer, 1).frames()[0].pixel(x, y - top), "{layer}");
    }
    let after = game.hold(Buttons::RIGHT, 50).picture();
    assert!(patch(&before, 0..400, 50..540) == patch(&after, 0..400, 50..540));
}

#[test]
fn everyone_starts_on_the_ground_in_the_files_order() {
    let mut bodies = Vec::new();
    let game = classic().start();
    game.bodies(|body| bodies.push((body.name, body.hitbox)));
    let expected = [
        ("ghost", 150.0),
        ("ghost", 700.0),
        ("ghost", 420.0),
        ("shadow", 300.0),
        ("player", 480.0),
    ];
    assert_eq!(
        bodies,
        expected.map(|(name, x)| (name, Rect::new([x - 22.0, 306.0], [44.0, 146.0])))
    );
}

#[test]
fn the_player_runs_at_360_and_stays_between_40_and_920() {
    let mut game = classic().start();
    assert_near(x_of(game.hold(Buttons::RIGHT, 60), "player"), 840.0);
    assert_near(x_of(game.hold(Buttons::RIGHT, 60), "player"), 920.0);
    assert_near(x_of(game.hold(Buttons::LEFT, 10), "player"), 860.0);
    assert_near(x_of(game.hold(Buttons::LEFT, 200), "player"), 40.0);
}

#[test]
fn left_and_right_cancel() {
    let mut game = alone().start();
    game.hold(Buttons::LEFT | Buttons::RIGHT, 30);
    assert_eq!((x_of(&game, "player"), pose(&game)), (480.0, (6, false)));
}

#[test]
fn six_frames_of_80_ms_advance_at_her_pace() {
    for pace in [1.0, 0.5] {
        let mut game = alone().set("runners.0.pace", pace).start();
        for tick in (1..60).step_by(4) {
            game.hold(Buttons::RIGHT, if tick == 1 { 1 } else { 4 });
            let frame = (f64::from(tick) / 60.0 * pace / 0.08) as usize % 6;
            assert_eq!(pose(&game), (frame, false), "at tick {tick} and pace {pace}");
        }
    }
}

#[test]
fn the_frames_are_112_by_180_and_all_differ() {
    let sheet = art("heroine_strip10", 10);
    for (index, a) in sheet.frames().iter().enumerate() {
        assert_eq!((a.width(), a.height()), (112, 180));
        for b in &sheet.frames()[..index] {
            let differing =
                (0..112 * 180).filter(|n| a.pixel(n % 112, n / 112) != b.pixel(n % 112, n / 112));
            assert!(differing.count() > 2_000);
        }
    }
}

#[test]
fn she_has_one_pose_for_the_air() {
    let mut game = alone().start();
    assert_eq!(pose(game.hold(Buttons::FIRE, 5)), (7, false));
    assert_eq!(pose(game.hold(Buttons::RIGHT, 30)), (7, false));
}

#[test]
fn she_keeps_her_facing_and_turns_about_her_hips() {
    let mut game = alone().start();
    game.hold(Buttons::RIGHT, 1).hold(Buttons::LEFT, 1).wait(20);
    assert_eq!((x_of(&game, "player"), pose(&game)), (480.0, (6, true)));
}

#[test]
fn a_jump_is_820_up_under_2200_with_speed_updated_first() {
    for button in [Buttons::FIRE, Buttons::UP] {
        let mut game = classic().start();
        let (mut speed, mut height) = (820.0, 0.0);
        for tick in 0..50 {
            speed -= 2200.0 / 60.0;
            height = f32::max(height + speed / 60.0, 0.0);
            game.hold(if tick == 0 { button } else { Buttons::NONE }, 1);
            assert_near(height_of(&game, "player"), height);
        }
        assert_eq!((game.cued("jump"), game.cued("land")), (1, 1));
    }
}

#[test]
fn only_a_press_on_the_ground_jumps() {
    assert_eq!(classic().start().hold(Buttons::FIRE, 200).cued("jump"), 1);
    for delay in [10, 40, 41] {
        let mut game = classic().start();
        game.tap(Buttons::FIRE).wait(delay).hold(Buttons::FIRE, 60);
        assert_eq!(game.cued("jump"), 1);
    }
}

#[test]
fn ghosts_run_at_their_paces_and_wrap() {
    let mut game = classic().start();
    for seconds in 1..=20 {
        game.wait(60);
        for (x, (start, pace)) in
            ghosts(&game).into_iter().zip([(150.0, 0.8), (700.0, -1.25), (420.0, -0.6)])
        {
            assert_near(
                x,
                (start + 360.0 * pace * seconds as f32 + 120.0).rem_euclid(1200.0) - 120.0,
            );
        }
    }
}

#[test]
fn ghosts_jump_every_two_seconds_on_the_ground() {
    let mut game = classic().start();
    let (mut grounded, mut jumps, mut before) = (0, 0, game.all("ghost"));
    for _ in 0..60_000 {
        let now = game.wait(1).all("ghost");
        for (_, is) in before.iter().zip(&now).filter(|(was, _)| was.bottom() == 452.0) {
            grounded += 1;
            jumps += u32::from(is.bottom() < 452.0);
        }
        before = now;
    }
    assert!((110..130).contains(&(grounded / jumps)), "{jumps} jumps in {grounded} ticks");
}

#[test]
fn ghosts_and_the_shadow_are_tinted_at_alpha_150() {
    let picture = classic().set("backdrop.layers", "[]").set("runners.4.x", 900).start().picture();
    let cheek = art("heroine_strip10", 10).frames()[6].pixel(64, 52);
    assert_eq!(cheek.a, 255);
    for (x, [r, g, b]) in [
        (158, [255, 110, 110]),
        (691, [110, 220, 130]),
        (411, [120, 160, 255]),
        (308, [40, 40, 70]),
    ] {
        let (drawn, tinted) = (picture.pixel(x, 324), cheek.times(Color::rgb(r, g, b)));
        for (drawn, tinted) in [(drawn.r, tinted.r), (drawn.g, tinted.g), (drawn.b, tinted.b)] {
            assert!(u32::from(drawn).abs_diff(u32::from(tinted) * 150 / 255) <= 2, "at x = {x}");
        }
    }
}

#[test]
fn the_shadow_runs_up_to_90_from_her_leader() {
    let mut game = classic().start();
    assert_near(x_of(game.wait(10), "shadow"), 360.0);
    assert_near(x_of(game.wait(100), "shadow"), 390.0);
    assert_near(x_of(game.hold(Buttons::LEFT, 30), "shadow"), 390.0);
    assert_near(x_of(game.hold(Buttons::LEFT, 10).wait(10), "shadow"), 330.0);
}

#[test]
fn buttons_apply_first_so_the_shadow_jumps_with_the_player() {
    let mut game = classic().start();
    for _ in 0..100 {
        game.hold(Buttons::FIRE, 1);
        assert_eq!(height_of(&game, "shadow"), height_of(&game, "player"));
    }
    assert_eq!(game.cued("jump"), 1);
}

#[test]
fn runners_move_in_the_files_order() {
    let shadow = r#"{ name = "shadow", x = 390, pace = 1, mind.follow = { leader = "player", distance = 90 } }"#;
    for (list, x) in
        [(format!("[{shadow}, {PLAYER}]"), 390.0), (format!("[{PLAYER}, {shadow}]"), 396.0)]
    {
        assert_near(
            x_of(classic().set("runners", list).start().hold(Buttons::RIGHT, 1), "shadow"),
            x,
        );
    }
}

#[test]
fn later_runners_are_drawn_over_earlier_ones() {
    let game = classic().set("runners.2.x", 480).set("runners.3.x", 480).start();
    assert_eq!(pose(&game), (6, false));
}

#[test]
fn anyone_can_lead_and_there_can_be_several_shadows() {
    let mut game = classic()
        .set("runners.0", r#"{ name = "second", x = 0, pace = 1, mind.follow = { leader = "shadow", distance = 90 } }"#)
        .set("runners.1.name", r#""green""#)
        .set("runners.2", r#"{ name = "third", x = 900, pace = 1, mind.follow = { leader = "green", distance = 90 } }"#)
        .start();
    assert_near(x_of(game.wait(60), "third"), 540.0);
    assert_near(x_of(&game, "second"), 300.0);
}

#[test]
fn the_hud_has_the_frame_rate_and_whole_seconds() {
    let corners = |game: &Play, fps| {
        let picture = game.picture_with(&View { fps, ..View::default() });
        (patch(&picture, 0..200, 0..50), patch(&picture, 760..960, 0..50))
    };
    let mut game = classic().start();
    let (rate, clock) = corners(&game, 60);
    assert!(corners(game.wait(59), 60) == (rate.clone(), clock.clone()));
    let (faster, same_clock) = corners(&game, 144);
    assert!(faster != rate && same_clock == clock);
    let (same_rate, later) = corners(game.wait(1), 60);
    assert!(same_rate == rate && later != clock);
}

#[test]
fn there_is_nothing_to_lose() {
    let status = classic().start().wait(10_000).status();
    assert_eq!((status.state, status.hits), (State::Playing, 0));
}
