//! Checks every line of the database, for every platform.

use ferrocade_cabinet::PadButton::{self, *};
use ferrocade_cabinet::{PadDecoder, PadMapping, PadShape, RawInput};

/// Enough inputs for any line.
pub const SHAPE: PadShape = PadShape { button_count: 170, axis_count: 32, hat_count: 1 };

#[rustfmt::skip]
const BUTTONS_BY_KEY: [(&str, PadButton); 18] = [
    ("a", South), ("b", East), ("x", West), ("y", North), ("back", Select), ("start", Start),
    ("leftshoulder", LeftShoulder), ("rightshoulder", RightShoulder),
    ("lefttrigger", LeftTrigger), ("righttrigger", RightTrigger),
    ("dpleft", Left), ("dpright", Right), ("dpup", Up), ("dpdown", Down),
    ("-leftx", StickLeft), ("+leftx", StickRight), ("-lefty", StickUp), ("+lefty", StickDown),
];

/// The input that an entry's `value` names, with its values for off and on.
fn describe_input(value: &str) -> (RawInput, [f32; 2]) {
    let index = || value.trim_matches(|letter: char| !letter.is_ascii_digit()).parse().unwrap();
    let [hat_x, hat_y] = [0, 1].map(|offset| RawInput::Axis(SHAPE.axis_count + offset));
    match value {
        "h0.1" => (hat_y, [0.0, -1.0]),
        "h0.2" => (hat_x, [0.0, 1.0]),
        "h0.4" => (hat_y, [0.0, 1.0]),
        "h0.8" => (hat_x, [0.0, -1.0]),
        _ if value.starts_with('b') => (RawInput::Button(index()), [0.0, 1.0]),
        _ if value.starts_with('+') => (RawInput::Axis(index()), [0.0, 1.0]),
        _ if value.starts_with('-') => (RawInput::Axis(index()), [0.0, -1.0]),
        _ if value.ends_with('~') => (RawInput::Axis(index()), [1.0, -1.0]),
        _ => (RawInput::Axis(index()), [-1.0, 1.0]),
    }
}

/// Operates each input that `line` maps, through `set_input`, and checks what is then held.
pub fn check_mapping(
    line: &str,
    mut set_input: impl FnMut(RawInput, f32) -> Vec<(PadButton, bool)>,
) {
    // Each button, its input, and the value that presses it.
    let mut cases = Vec::new();
    for (key, value) in line.split(',').skip(2).filter_map(|field| field.split_once(':')) {
        let find_button =
            |key: &str| BUTTONS_BY_KEY.iter().find(|entry| entry.0 == key).map(|entry| entry.1);
        let targets = [(key.into(), 1), (format!("-{key}"), 0), (format!("+{key}"), 1)];
        for (key, end) in targets {
            // A hat's direction 0 is its centre, which presses nothing.
            let Some(button) = find_button(&key).filter(|_| value != "h0.0") else { continue };
            let (input, values) = describe_input(value);
            cases.push((button, input, values[end]));
        }
    }
    let mut held_buttons = Vec::new();
    let mut list_held_after = |input, value| {
        for (button, is_down) in set_input(input, value) {
            held_buttons.retain(|&held| held != button);
            held_buttons.extend(is_down.then_some(button));
        }
        held_buttons.retain(|button| PadButton::NAMED.contains(button));
        held_buttons.sort_by_key(PadButton::to_string);
        held_buttons.clone()
    };
    for &(_, input, value) in &cases {
        // Some lines give one input several meanings.
        let meanings = cases.iter().filter(|case| (case.1, case.2) == (input, value));
        let mut expected: Vec<_> = meanings.map(|case| case.0).collect();
        expected.sort_by_key(PadButton::to_string);
        assert_eq!(list_held_after(input, value), expected, "{input:?} at {value} in {line}");
        assert_eq!(list_held_after(input, 0.0), [], "{input:?} at 0 in {line}");
    }
}

fn check_decoder(line: &str) {
    let mut mapping = PadMapping::new(SHAPE);
    mapping.add_sdl_entries(line);
    mapping.number_remaining_inputs();
    let mut decoder = PadDecoder::new(mapping);
    check_mapping(line, |input, value| decoder.update(&[(input, value)]));
}

#[test]
fn every_mapping_of_every_platform_is_read_as_written() {
    let database = concat!(
        include_str!("../../controller-db/linux.txt"),
        include_str!("../../controller-db/macos.txt"),
        include_str!("../../controller-db/windows.txt"),
    );
    for (pattern, min_count) in [("dpup:-a", 100), ("~", 20), ("+leftx:h", 10)] {
        assert!(database.matches(pattern).count() >= min_count, "too few of `{pattern}`");
    }
    database.lines().for_each(check_decoder);
    check_decoder("id,A stick on buttons,-leftx:b0,+leftx:b1,-lefty:b2,+lefty:b3");
}

#[test]
fn malformed_entries_are_skipped() {
    let mut mapping = PadMapping::new(SHAPE);
    mapping.add_sdl_entries("id,name,a:,:b0,b:b999,x:é,y:-,dpup:h0.3,dpdown:h7.1,leftx:a,é:b1,");
    assert_eq!(mapping, PadMapping::new(SHAPE));
}
