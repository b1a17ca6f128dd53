//! No pattern can hang or exhaust a game.

use crate::{medley, pattern, repeat, run, started, top};
use ferrocade_bulletml::{Barrage, Cause, Gun, Limit, Pattern, Rand, limits};

const SHOT: &str = "<fire><bullet/></fire>";

fn limit_met(pattern: &Pattern) -> Limit {
    match pattern.trial().unwrap_err().cause {
        Cause::Overrun(overrun) => overrun.limit,
        other => panic!("{other}"),
    }
}

fn endless_loop() -> String {
    repeat(999_999, &repeat(999_999, "<wait>0</wait>"))
}

fn doubling() -> Pattern {
    let child = "<fire><bulletRef label='cell'/></fire>";
    pattern(&format!(
        "<action label='top'>{child}</action>\n<bullet label='cell'><action>{child}{child}</action></bullet>"
    ))
}

#[test]
fn a_trial_names_the_limit() {
    assert_eq!(limit_met(&top(&endless_loop())), Limit::Steps);
    assert_eq!(limit_met(&top("<actionRef label='top'/>")), Limit::Steps);
    assert_eq!(limit_met(&top("<actionRef label='top'/><vanish/>")), Limit::Depth);
    assert_eq!(limit_met(&doubling()), Limit::Bullets(limits::LONE_BULLETS));
    assert_eq!(medley().trial(), Ok(()));
}

/// Fires 600 bullets in each of `ticks` ticks. Each takes 60 steps in every tick of its `life`.
fn busy_bullets(ticks: u32, life: u32) -> Pattern {
    let script = repeat(life, &("<wait>0</wait>".repeat(58) + "<wait>1</wait>"));
    let shot = format!("<fire><bullet><action>{script}<vanish/></action></bullet></fire>");
    top(&repeat(ticks, &(repeat(600, &shot) + "<wait>1</wait>")))
}

#[test]
fn busy_bullets_that_keep_multiplying_are_stopped_long_before_the_cap() {
    std::assert_matches!(limit_met(&busy_bullets(9999, 9999)), Limit::Growth(..40_000));
}

#[test]
fn as_much_work_is_allowed_if_the_bullets_will_not_pass_the_cap() {
    let alive =
        |pattern: Pattern, ticks| pattern.run_alone(ticks, 0.5, Rand::Seeded(0)).unwrap().len();
    assert_eq!(alive(busy_bullets(9999, 9999), 60), 36_000);
    assert_eq!(alive(busy_bullets(100, 20), 100_000), 0);
}

#[test]
fn an_overrun_has_a_line_and_a_tick() {
    let message = doubling().trial().unwrap_err().to_string();
    assert_eq!(message, "line 2: in tick 18, the pattern passed the limit of 300000 live bullets");
}

#[test]
fn work_just_under_the_limit_cannot_go_on_every_tick() {
    let busy = repeat(1_000_000, "<wait>0</wait>") + "<wait>1</wait>";
    assert_eq!(limit_met(&top(&repeat(999, &busy))), Limit::Steps);
}

#[test]
fn one_turn_may_fire_a_quarter_of_a_million_scripted_bullets() {
    let shot = "<fire><direction type='sequence'>1</direction><bullet><action><wait>9</wait></action></bullet></fire>";
    let barrage = top(&repeat(250_000, shot)).run_alone(3, 0.5, Rand::Seeded(0));
    assert_eq!(barrage.unwrap().len(), 250_000);
}

#[test]
fn an_action_that_ends_by_calling_itself_runs_for_ever() {
    let again = "<wait>1</wait><actionRef label='top'><param>$1 + 1</param></actionRef>";
    assert!(top(again).run_alone(2 * limits::STACK_WORDS, 0.5, Rand::Seeded(0)).is_ok());
}

#[test]
fn a_full_barrage_drops_shots_and_carries_on() {
    let patterns = [top(&repeat(99, &(repeat(30, SHOT) + "<wait>1</wait>")))];
    let mut barrage = Barrage::new(50, Rand::Seeded(0));
    barrage.start(&patterns, Gun::default());
    let tick = |barrage: &mut Barrage| {
        let report = barrage.tick(&patterns, &[]);
        (report.fired, report.overrun.map(|overrun| overrun.limit))
    };
    assert_eq!(tick(&mut barrage), (30, None));
    assert_eq!(tick(&mut barrage), (20, Some(Limit::Bullets(50))));
    assert!(!barrage.fire(Default::default(), Default::default(), 0));
    barrage.clear();
    assert_eq!(tick(&mut barrage), (30, None));
}

#[test]
fn a_runaway_script_leaves_the_others_alone() {
    let patterns = [top(&endless_loop()), top(&(repeat(100, SHOT) + "<wait>1</wait>"))];
    let mut barrage = Barrage::new(10_000, Rand::Seeded(0));
    let guns = [0, 1].map(|pattern| barrage.start(&patterns, Gun { pattern, ..Gun::default() }));
    for _ in 0..40 {
        let report = barrage.tick(&patterns, &[]);
        assert_eq!((report.fired, report.overrun.unwrap().pattern), (100, 0));
        guns.into_iter().for_each(|gun| barrage.restart(gun));
    }
}

#[test]
fn division_by_zero_leaves_every_number_finite() {
    for bad in ["1/0", "-1/0", "0/0", "1%0", "$rank/0", "$1*0", "$1-$1"] {
        for kind in ["aim", "absolute", "relative", "sequence"] {
            let value = |name: &str| format!("<{name} type='{kind}'>{bad}</{name}>");
            let (direction, speed) = (value("direction"), value("speed"));
            let ramps = |term: &str| {
                format!(
                    "<changeDirection>{direction}<term>{term}</term></changeDirection>\
                     <changeSpeed>{speed}<term>{term}</term></changeSpeed>\
                     <accel>{}<term>{term}</term></accel><wait>2</wait>",
                    value("vertical")
                )
            };
            let ramps = ramps(bad) + &ramps("3") + &ramps("0");
            let shot =
                format!("<fire>{direction}{speed}<bullet><action>{ramps}</action></bullet></fire>");
            let patterns = [pattern(&format!(
                "<action label='top'><actionRef label='a'><param>1/0</param><param>0/0</param></actionRef></action>\
                 <action label='a'>{shot}{ramps}{shot}<wait>{bad}</wait></action>"
            ))];
            let mut barrage = started(&patterns, Gun::default());
            for _ in 0..16 {
                run(&mut barrage, &patterns, 1);
                let state = format!("{barrage:?}");
                assert!(!state.contains("NaN") && !state.contains("inf"), "{kind} {bad}");
            }
            assert_eq!(barrage.len(), 2);
        }
    }
}
