//! A pad's buttons, and its stick read as four more.

use std::borrow::Cow;
use std::fmt;

use ferrocade_engine::Vec2;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// The pad that a shell's touch controls report as. It always steers the first player, with the
/// default bindings.
pub const TOUCH_PAD: u32 = 1000;

/// A stick counts once it is pushed this far, and until it falls back below the second figure:
/// a worn one drifts, and one resting on a single threshold would chatter.
const DEAD_ZONE: [f32; 2] = [0.4, 0.3];
/// Likewise for the share of the push along one axis. Eight equal sectors meet at 0.38.
const SECTOR: [f32; 2] = [0.42, 0.34];

const MAX_BUTTON_NUMBER: u8 = 128;
const MAX_AXIS_NUMBER: u8 = 64;

/// A pad's button, by position: `South` is the lowest of the four on the right. Buttons and axes
/// with no standard position are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum PadButton {
    South, East, West, North,
    LeftShoulder, RightShoulder, LeftTrigger, RightTrigger,
    Select, Start,
    Left, Right, Up, Down,
    StickLeft, StickRight, StickUp, StickDown,
    Button(u8), AxisNegative(u8), AxisPositive(u8),
}

impl PadButton {
    /// The buttons with a standard position.
    #[rustfmt::skip]
    pub const NAMED: [Self; 18] = {
        use PadButton::*;
        [
            South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger,
            Select, Start, Left, Right, Up, Down, StickLeft, StickRight, StickUp, StickDown,
        ]
    };
    pub(crate) const STICK: [Self; 4] =
        [Self::StickLeft, Self::StickRight, Self::StickUp, Self::StickDown];
    /// The likeliest Start of an unknown pad. It is only a guess, so it can be bound to a control.
    pub(crate) const ASSUMED_START: Self = Self::Button(10);

    /// The button at the zero-based `index`, unless that is past the limit.
    pub(crate) fn from_button_index(index: usize) -> Option<Self> {
        (index < MAX_BUTTON_NUMBER.into()).then(|| Self::Button(index as u8 + 1))
    }

    /// The two directions of the axis at the zero-based `index`, unless that is past the limit.
    pub(crate) fn from_axis_index(index: usize) -> Option<[Self; 2]> {
        let number = (index < MAX_AXIS_NUMBER.into()).then(|| index as u8 + 1)?;
        Some([Self::AxisNegative(number), Self::AxisPositive(number)])
    }

    fn list_all() -> impl Iterator<Item = Self> {
        let buttons = (0..).map_while(Self::from_button_index);
        let axes = (0..).map_while(Self::from_axis_index).flatten();
        Self::NAMED.into_iter().chain(buttons).chain(axes)
    }

    pub(crate) fn is_numbered(self) -> bool {
        !Self::NAMED.contains(&self)
    }

    pub(crate) fn get_label(self) -> String {
        let label = match self {
            Self::LeftShoulder => "L1",
            Self::RightShoulder => "R1",
            Self::LeftTrigger => "L2",
            Self::RightTrigger => "R2",
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::StickLeft | Self::StickRight | Self::StickUp | Self::StickDown => "Stick",
            _ => return self.to_string().replace("Button", "Button ").replace("Axis", "Axis "),
        };
        label.into()
    }
}

/// The name in `settings.toml`.
impl fmt::Display for PadButton {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Button(number) => write!(formatter, "Button{number}"),
            Self::AxisNegative(number) => write!(formatter, "Axis{number}-"),
            Self::AxisPositive(number) => write!(formatter, "Axis{number}+"),
            named => write!(formatter, "{named:?}"),
        }
    }
}

impl From<PadButton> for String {
    fn from(button: PadButton) -> Self {
        button.to_string()
    }
}

impl TryFrom<String> for PadButton {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let button = Self::list_all().find(|button| button.to_string() == name);
        button.ok_or_else(|| format!("unknown pad button `{name}`"))
    }
}

impl JsonSchema for PadButton {
    fn schema_name() -> Cow<'static, str> {
        "PadButton".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": format!(
                "A pad's button, by position: `South` is the lowest of the four on the right. One \
                with no standard position is `Button1` to `Button{MAX_BUTTON_NUMBER}`, and a \
                direction of any other axis is `Axis1-` or `Axis1+`, up to `Axis{MAX_AXIS_NUMBER}+`."
            ),
            "type": "string",
            "enum": Self::list_all().collect::<Vec<_>>(),
            "x-listed-count": Self::NAMED.len(),
        })
    }
}

/// Which of [`PadButton::STICK`] a stick holds, given those that it held before.
pub(super) fn read_stick(stick: Vec2, before: [bool; 4]) -> [bool; 4] {
    let length = stick.length();
    let is_pushed = length > DEAD_ZONE[usize::from(before.contains(&true))];
    let pushes = [-stick.x, stick.x, -stick.y, stick.y];
    std::array::from_fn(|index| {
        is_pushed && pushes[index] > length * SECTOR[usize::from(before[index])]
    })
}
