//! One pattern for each rule. Its CSV is what Debian's libbulletml 0.0.6-7 gives after 24 ticks,
//! with `$rank` at 0.3 and `$rand` at 0.7.

use crate::{assert_near, positions};
use ferrocade_bulletml::{DVec2, Pattern, Rand};

fn compare(xml: &[u8], csv: &str) {
    let barrage = Pattern::compile(xml).unwrap().run_alone(24, 0.3, Rand::Fixed(0.7)).unwrap();
    let position = |row: &str| {
        let fields: Vec<f64> = row.split(',').map(|field| field.parse().unwrap()).collect();
        DVec2::new(fields[1], fields[2])
    };
    let expected: Vec<_> = csv.lines().skip(1).map(position).collect();
    assert_near(&positions(&barrage), &expected);
}

macro_rules! rules {
    ($($name:ident),* $(,)?) => {$(
        #[test]
        fn $name() {
            compare(
                include_bytes!(concat!("rules/", stringify!($name), ".xml")),
                include_str!(concat!("rules/", stringify!($name), ".csv")),
            );
        }
    )*};
}

rules!(
    accel,
    aimed_turn,
    bullet_parts,
    expressions,
    half_turns,
    horizontal,
    labels,
    late_ramp,
    parameters,
    ramps_remembered,
    recursion,
    repeat_body,
    sequence,
    short_terms,
    top_actions,
    truncation,
    vanish
);
