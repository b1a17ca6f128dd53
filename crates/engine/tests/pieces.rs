//! The small parts that games are built from.

use ferrocade_engine::{Buttons, Dice, Look, Mover, Pool, Range, Rect, Script, vec2};

#[test]
fn touching_edges_do_not_overlap() {
    let square = Rect::new([0.0, 0.0], [10.0, 10.0]);
    for way in [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)] {
        assert!(
            !square.overlaps(square.moved(way * 10.0)) && square.overlaps(square.moved(way * 9.99))
        );
    }
}

#[test]
fn a_sweep_covers_the_gap_that_a_step_leaps() {
    let sweep = |step| Mover { hitbox: Rect::new([0.0, 0.0], [2.0, 3.0]), step }.sweep();
    assert_eq!(sweep(vec2(0.0, 10.0)), Rect::new([0.0, 3.0], [2.0, 10.0]));
    assert_eq!(sweep(vec2(-10.0, 1.0)), Rect::new([-10.0, 1.0], [10.0, 3.0]));
}

#[test]
fn a_pool_keeps_its_cap_and_its_order() {
    let mut pool = Pool::new(3);
    assert_eq!([1, 2, 3, 4].map(|item| pool.spawn(item)), [true, true, true, false]);
    assert_eq!(
        (pool.take_first(|&item| item > 1), pool.spawn(5), &pool[..]),
        (Some(2), true, &[1, 3, 5][..])
    );
}

#[test]
fn animations_loop_or_play_once() {
    let frames = |once| {
        [0, 9, 10, 29, 30, 45]
            .map(|age| Look { frame_ticks: 10, once, ..Look::default() }.frame_at(age, 3))
    };
    assert_eq!((frames(false), frames(true)), ([0, 0, 1, 2, 0, 1], [0, 0, 1, 2, 2, 2]));
}

#[test]
fn dice_are_even_and_each_purpose_has_its_own() {
    let (mut dice, mut counts) = (Dice::new(1, "test"), [0u32; 6]);
    (0..60_000).for_each(|_| counts[dice.roll_whole(Range { low: 1, high: 6 }) as usize - 1] += 1);
    assert!(counts.iter().all(|count| count.abs_diff(10_000) < 400), "{counts:?}");
    assert_ne!(Dice::new(1, "waves").unit(), Dice::new(1, "shots").unit());
    assert_eq!(dice.between(5.0, 5.0), 5.0);
}

#[test]
fn a_script_holds_buttons_and_then_nothing() {
    let script: Script = " Right:2\tright+FIRE/up:1 bomb:0\r\n".parse().unwrap();
    let [none, right] = [Buttons::NONE, Buttons::RIGHT];
    let held: Vec<_> = script.pads().take(4).map(|pads| pads.held).collect();
    assert_eq!(
        held,
        [[right, none], [right, none], [right | Buttons::FIRE, Buttons::UP], [none, none]]
    );
}

#[test]
fn a_bad_script_says_where_and_why() {
    let error = |text: &str| text.parse::<Script>().unwrap_err().to_string();
    assert_eq!(
        error("up:1 rihgt:3"),
        "in `rihgt:3`: `rihgt` is not a button; did you mean `right`?"
    );
    assert_eq!(error("up:-1"), "in `up:-1`: `-1` is not a number of ticks");
    assert!(error("up").contains("as in `right+fire:30`"));
}
