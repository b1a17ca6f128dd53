//! Each kind of leg.

use ferrocade_engine::{Buttons, Vec2, vec2};
use ferrocade_testkit::Play;

use crate::{NONE, assert_near, centers, range, steps};

fn flying(path: &str) -> Play {
    range("", &format!("{{ foe = 'dummy', x = 200, y = 300, path = {path} }}")).start().unharmed()
}

fn place(game: &Play) -> Vec2 {
    game.one("dummy").center()
}

#[test]
fn headings_are_words_or_compass_degrees() {
    for (heading, step) in [("'left'", [-2.0, 0.0]), ("90", [2.0, 0.0]), ("-30", [-1.0, -1.732])] {
        let mut game =
            flying(&format!("{{ kind = 'straight', speed = 120, heading = {heading} }}"));
        assert_near(steps(game.wait(1), "dummy")[0], step);
    }
}

#[test]
fn a_turning_leg_comes_full_circle_and_an_eased_one_gathers_speed() {
    assert_near(
        place(flying("{ kind = 'straight', speed = 120, turn = 180 }").wait(120)),
        [200.0, 300.0],
    );
    let mut game = flying("{ kind = 'straight', speed = 120, ease = 1 }");
    assert_near(steps(game.wait(29), "dummy")[0], [0.0, 1.0]);
    assert_near(steps(game.wait(60), "dummy")[0], [0.0, 2.0]);
}

#[test]
fn a_spline_passes_through_its_places_at_a_steady_speed_and_flies_on() {
    let mut game =
        flying("{ kind = 'spline', through = [[400, 500], [600, 300], [600, 200]], speed = 180 }");
    let trail: Vec<_> = (0..260).map(|_| place(game.wait(1))).collect();
    for knot in [vec2(400.0, 500.0), vec2(600.0, 300.0), vec2(600.0, 200.0)] {
        assert!(trail.iter().any(|at| at.distance(knot) < 2.0), "{knot}");
    }
    let uneven = trail.windows(2).filter(|pair| (pair[0].distance(pair[1]) - 3.0).abs() > 0.1);
    assert!(uneven.count() <= 1, "only the step that ends it is short");
    game.until(NONE, |game| game.all("dummy").is_empty());
}

#[test]
fn a_diver_aims_once_and_a_homer_keeps_turning() {
    let mut diver = flying("{ kind = 'dive', speed = 120 }");
    assert_near(
        steps(diver.hold(Buttons::LEFT, 60), "dummy")[0],
        vec2(190.0, 600.0).normalize() * 2.0,
    );
    let mut homer = flying("{ kind = 'home', speed = 240 }");
    homer.hold(Buttons::RIGHT, 30).until(NONE, |game| game.status().hits > 0);
}

#[test]
fn a_hoverer_stops_stays_and_leaves() {
    let mut game = flying("{ kind = 'hover', distance = 150, speed = 300, seconds = 2 }");
    assert_near(place(game.wait(60)), [200.0, 450.0]);
    assert_near(place(game.wait(120)), [200.0, 450.0]);
    assert_near(steps(game.wait(60), "dummy")[0], [0.0, -5.0]);
    assert!(game.wait(90).all("dummy").is_empty());
}

#[test]
fn legs_follow_one_another_and_repeat() {
    let mut game = flying(
        "[{ kind = 'move', to = [600, 100] }, { kind = 'wait', seconds = 1 }, { kind = 'move', to = [100, 100] }, { kind = 'repeat' }]",
    );
    for x in [600.0, 600.0, 100.0, 600.0] {
        assert_near(place(game.wait(60)), [x, 100.0]);
    }
}

#[test]
fn patrols_and_roamers_range_widely_within_their_reach() {
    for kind in ["patrol", "roam"] {
        let mut game = flying(&format!("{{ kind = '{kind}', reach = [100, 40], period = 1 }}"));
        let strayed = |_| (place(game.wait(1)) - vec2(200.0, 300.0)).abs();
        let reach = (0..1200).map(strayed).fold(Vec2::ZERO, Vec2::max);
        assert!(reach.cmple(vec2(100.01, 40.01)).all() && reach.cmpgt(vec2(80.0, 30.0)).all());
    }
}

#[test]
fn a_mirrored_wave_is_a_mirror_image_on_any_field() {
    for (facing, flip) in [("up", vec2(-1.0, 1.0)), ("right", vec2(1.0, -1.0))] {
        let legs = "{ kind = 'straight', heading = 120, speed = 60, turn = 20, drift = 9, seconds = 0.5 },
            { kind = 'swoop', speed = 60, sway = 50, seconds = 0.5 }, { kind = 'move', to = [100, 200] },
            { kind = 'spline', through = [[150, 300]], speed = 200 }, { kind = 'roam', reach = [50, 50] }";
        let wave = format!("{{ foe = 'dummy', x = 200, y = 300, side = 'both', path = [{legs}] }}");
        let mut game = range(&format!("facing = '{facing}'"), &wave).start();
        for _ in 0..30 {
            let pair = centers(game.wait(10), "dummy");
            assert_near(pair[1] - vec2(400.0, 500.0), (pair[0] - vec2(400.0, 500.0)) * flip);
        }
    }
}

#[test]
fn a_foe_may_leave_and_return_but_one_that_never_comes_is_given_up() {
    let mut game =
        flying("[{ kind = 'move', to = [-300, 300] }, { kind = 'move', to = [100, 300] }]");
    assert_near(place(game.wait(120)), [100.0, 300.0]);
    let mut game = range("", "{ foe = 'dummy', y = -200 }").start();
    assert_eq!(game.wait(1).until(NONE, |game| game.all("dummy").is_empty()), 600);
}
