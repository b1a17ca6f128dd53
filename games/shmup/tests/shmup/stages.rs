//! Timelines, formations, and the way from one stage to the ending.

use ferrocade_engine::{State, vec2};
use ferrocade_testkit::Trial;

use crate::{FIRE, NONE, assert_near, centers, range, range_with};

fn two_stages() -> Trial {
    range_with(
        "scoring.tally = { destroyed = 2, no_miss = 1000 }
        ending = { seconds = 3, life_bonus = 10_000, music = 'common/title' }
        [[stages]]
        bonus = 500
        timeline = [{ foe = 'dummy', y = 500 }]
        [[stages]]
        name = 'last'
        music = 'common/boss'
        timeline = [{ foe = 'dummy', x = [390, 410], y = [100, 700] }]",
    )
}

#[test]
fn entries_come_at_a_time_or_after_the_one_before() {
    let foe = "foe = 'dummy', y = 100";
    let timeline = format!(
        "{{ at = 1, {foe} }}, {{ after = 0.5, times = 2, {foe} }}, {{ at = 3, {foe}, warn = 1 }}"
    );
    let mut game = range("", &timeline).start();
    let gaps = [1, 2, 3, 4].map(|count| game.until(NONE, |game| game.all("dummy").len() == count));
    assert_eq!(gaps, [60, 30, 30, 120]);
}

#[test]
fn an_entry_can_be_for_some_difficulties_only() {
    let trial = range(
        "difficulties = { easy = {}, hard = {} }",
        "{ foe = 'dummy', y = 100, only = 'hard' }",
    );
    let foes = |name| trial.clone().difficulty(name).start().wait(1).all("dummy").len();
    assert_eq!(["easy", "hard"].map(foes), [0, 1]);
}

#[test]
fn formations_have_their_shapes() {
    for (keys, places) in [
        ("formation = { kind = 'line', step = [10, 5] }", [[0, 0], [10, 5], [20, 10], [30, 15]]),
        ("formation = { kind = 'vee', step = [10, -5] }", [[0, 0], [10, -5], [-10, -5], [20, -10]]),
        (
            "formation = { kind = 'grid', abreast = 2, spacing = 10 }",
            [[5, 0], [-5, 0], [5, -10], [-5, -10]],
        ),
        ("formation = { kind = 'ring', radius = 10 }", [[0, 0], [-10, -10], [0, -20], [10, -10]]),
        (
            "formation = { kind = 'places', places = [[1, 2], [3, 4]] }",
            [[1, 2], [3, 4], [1, 2], [3, 4]],
        ),
        ("side = 'alternate', gap_ticks = 0", [[0, 0], [200, 0], [0, 0], [200, 0]]),
    ] {
        let mut game =
            range("", &format!("{{ foe = 'dummy', x = 300, y = 300, count = 4, {keys} }}")).start();
        let found = centers(game.wait(1), "dummy");
        for (index, [x, y]) in places.into_iter().enumerate() {
            assert_near(found[index] - 300.0, vec2(x as f32, y as f32));
        }
    }
}

#[test]
fn a_wave_rolls_its_place_once_unless_it_scatters() {
    let is_spread = |scatter| {
        let wave =
            format!("{{ foe = 'dummy', x = [0, 800], y = 100, count = 3, scatter = {scatter} }}");
        centers(range("", &wave).start().wait(60), "dummy")
            .windows(2)
            .any(|pair| pair[0] != pair[1])
    };
    assert_eq!([false, true].map(is_spread), [false, true]);
}

#[test]
fn stages_are_tallied_and_lead_to_the_ending() {
    let mut game = two_stages().start();
    assert!(game.mode().outline.has_ending);
    game.until(FIRE, |game| game.status().section == 1);
    assert_eq!(game.status().score, 10 + 500 + 200 + 1000);
    let stage_music = game.status().music;
    game.until(FIRE, |game| game.status().score > 30_000);
    assert!(game.status().music.is_some() && game.status().music != stage_music);
    assert_eq!(game.until(NONE, |game| game.status().state == State::Cleared), 180);
}

#[test]
fn a_stage_rolls_the_same_waves_however_it_is_reached() {
    let mut game = two_stages().start();
    game.until(FIRE, |game| game.status().section == 1);
    assert_eq!(
        game.wait(1).one("dummy"),
        two_stages().section("last").start().wait(1).one("dummy")
    );
}

#[test]
fn the_clock_counts_up_to_each_at_and_stops_for_an_awaited_wave() {
    let timeline = "{ after = 0.25, times = 2, foe = 'dummy', x = 50, y = 50 }, \
                    { at = 2, foe = 'dummy', x = 400, y = 800, wait = true }";
    let mut game = crate::range("", timeline).start();
    assert_eq!([20, 70, 200].map(|ticks| game.wait(ticks).clock()), [20, 90, 120].map(Some));
    assert!(game.hold(crate::FIRE, 60).clock() > Some(150));
}
