//! Reads a line of SDL's controller database: `GUID,name,a:b0,dpup:-a1,lefty:a2~,+leftx:h0.2,…`.

use super::pad::PadButton;
use super::pad_mapping::{
    AxisRange, FULL_RANGE, MappingTarget, NEGATIVE_HALF, POSITIVE_HALF, PadMapping, PadShape,
    RawInput,
};

impl PadMapping {
    /// Adds the entries of an SDL mapping. It skips those that are malformed, and those for parts
    /// that have no [`PadButton`], such as the right stick.
    pub fn add_sdl_entries(&mut self, line: &str) {
        for (key, value) in line.split(',').skip(2).filter_map(|field| field.split_once(':')) {
            if let Some(target) = parse_target(key.trim())
                && let Some((input, range)) = parse_input(value.trim(), self.shape)
            {
                self.add_entry(input, range, target);
            }
        }
    }
}

/// Splits off the sign that selects half of an axis.
fn split_range(text: &str) -> (AxisRange, &str) {
    match text.split_at_checked(1) {
        Some(("+", rest)) => (POSITIVE_HALF, rest),
        Some(("-", rest)) => (NEGATIVE_HALF, rest),
        _ => (FULL_RANGE, text),
    }
}

fn parse_target(key: &str) -> Option<MappingTarget> {
    let (range, name) = split_range(key);
    Some(MappingTarget::Button(match name {
        "leftx" => return Some(MappingTarget::Stick(0, range)),
        "lefty" => return Some(MappingTarget::Stick(1, range)),
        "a" => PadButton::South,
        "b" => PadButton::East,
        "x" => PadButton::West,
        "y" => PadButton::North,
        "leftshoulder" => PadButton::LeftShoulder,
        "rightshoulder" => PadButton::RightShoulder,
        "lefttrigger" => PadButton::LeftTrigger,
        "righttrigger" => PadButton::RightTrigger,
        "back" => PadButton::Select,
        "start" => PadButton::Start,
        "dpleft" => PadButton::Left,
        "dpright" => PadButton::Right,
        "dpup" => PadButton::Up,
        "dpdown" => PadButton::Down,
        // The numbers that these have in a browser.
        "leftstick" => PadButton::Button(11),
        "rightstick" => PadButton::Button(12),
        "guide" => PadButton::Button(17),
        _ => return None,
    }))
}

fn parse_input(value: &str, shape: PadShape) -> Option<(RawInput, AxisRange)> {
    let parse_index = |text: &str, count| text.parse().ok().filter(|&index: &usize| index < count);
    let (mut range, value) = split_range(value);
    match value.split_at_checked(1)? {
        ("b", index) => {
            Some((RawInput::Button(parse_index(index, shape.button_count)?), POSITIVE_HALF))
        }
        ("a", index) => {
            if index.ends_with('~') {
                range.reverse();
            }
            let index = parse_index(index.trim_end_matches('~'), shape.axis_count)?;
            Some((RawInput::Axis(index), range))
        }
        ("h", hat) => {
            let (index, direction_mask) = hat.split_once('.')?;
            let x_index = shape.axis_count + 2 * parse_index(index, shape.hat_count)?;
            match direction_mask {
                "1" => Some((RawInput::Axis(x_index + 1), NEGATIVE_HALF)),
                "2" => Some((RawInput::Axis(x_index), POSITIVE_HALF)),
                "4" => Some((RawInput::Axis(x_index + 1), POSITIVE_HALF)),
                "8" => Some((RawInput::Axis(x_index), NEGATIVE_HALF)),
                _ => None,
            }
        }
        _ => None,
    }
}
