//! Which keys and buttons do what.

use std::collections::BTreeMap;

use ferrocade_engine::Buttons;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::key::{Key, KeySchema};
use super::pad::PadButton;

/// Something that a player can bind.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Control {
    Up,
    Left,
    Down,
    Right,
    Fire,
    Focus,
    Bomb,
    Rewind,
}

impl Control {
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Left,
        Self::Down,
        Self::Right,
        Self::Fire,
        Self::Focus,
        Self::Bomb,
        Self::Rewind,
    ];

    pub fn get_button(self) -> Buttons {
        match self {
            Self::Up => Buttons::UP,
            Self::Left => Buttons::LEFT,
            Self::Down => Buttons::DOWN,
            Self::Right => Buttons::RIGHT,
            Self::Fire => Buttons::FIRE,
            Self::Focus => Buttons::FOCUS,
            Self::Bomb => Buttons::BOMB,
            Self::Rewind => Buttons::NONE,
        }
    }
}

/// One player's keys or buttons for each control.
pub(crate) type Bindings<T> = BTreeMap<Control, Vec<T>>;

/// Whose bindings, on which device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum BindingProfile {
    Solo,
    FirstKeys,
    SecondKeys,
    FirstPad,
    SecondPad,
}

impl BindingProfile {
    pub const ALL: [Self; 5] =
        [Self::Solo, Self::FirstKeys, Self::SecondKeys, Self::FirstPad, Self::SecondPad];
    pub const PADS: [Self; 2] = [Self::FirstPad, Self::SecondPad];

    pub fn get_label(self) -> &'static str {
        match self {
            Self::Solo => "Keyboard",
            Self::FirstKeys => "Shared keys, P1",
            Self::SecondKeys => "Shared keys, P2",
            Self::FirstPad => "Pad, P1",
            Self::SecondPad => "Pad, P2",
        }
    }

    pub fn is_pad(self) -> bool {
        Self::PADS.contains(&self)
    }
}

/// The keyboard's bindings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "Keys")]
pub(crate) struct KeyBindings {
    /// For one player.
    #[schemars(with = "Bindings<KeySchema>")]
    pub solo: Bindings<Key>,
    /// For the first of two players on one keyboard.
    #[schemars(with = "Bindings<KeySchema>")]
    pub first: Bindings<Key>,
    /// For the second.
    #[schemars(with = "Bindings<KeySchema>")]
    pub second: Bindings<Key>,
}

/// The pads' bindings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "PadLayouts")]
pub(crate) struct PadBindings {
    /// For the first player.
    pub first: Bindings<PadButton>,
    /// For the second.
    pub second: Bindings<PadButton>,
}

/// The bindings of every device.
#[derive(Clone, Copy)]
pub(crate) struct InputBindings<'a> {
    pub keys: &'a KeyBindings,
    pub pads: &'a PadBindings,
}

/// The control that an input was taken from, to bind it to another.
pub(crate) type Reassignment = (BindingProfile, Control);

fn create_bindings<T: Copy>(in_order: [&[T]; 8]) -> Bindings<T> {
    Control::ALL.into_iter().zip(in_order.map(<[T]>::to_vec)).collect()
}

impl Default for KeyBindings {
    #[rustfmt::skip]
    fn default() -> Self {
        use Key::*;
        Self {
            solo: create_bindings([
                &[ArrowUp, KeyW], &[ArrowLeft, KeyA], &[ArrowDown, KeyS], &[ArrowRight, KeyD],
                &[Space, KeyZ, ControlLeft], &[ShiftLeft, ShiftRight], &[KeyX], &[Backspace],
            ]),
            first: create_bindings([
                &[KeyW], &[KeyA], &[KeyS], &[KeyD],
                &[Space, KeyF], &[ShiftLeft, KeyG], &[KeyX, KeyH], &[Tab],
            ]),
            second: create_bindings([
                &[ArrowUp], &[ArrowLeft], &[ArrowDown], &[ArrowRight],
                &[Period, Enter, ControlRight], &[ShiftRight, Comma], &[Slash], &[Backspace],
            ]),
        }
    }
}

impl Default for PadBindings {
    #[rustfmt::skip]
    fn default() -> Self {
        use PadButton::*;
        let defaults = create_bindings([
            &[StickUp, Up], &[StickLeft, Left], &[StickDown, Down], &[StickRight, Right],
            &[South], &[LeftShoulder, RightShoulder], &[East], &[West],
        ]);
        Self { first: defaults.clone(), second: defaults }
    }
}

impl KeyBindings {
    pub fn get(&self, profile: BindingProfile) -> &Bindings<Key> {
        match profile {
            BindingProfile::FirstKeys => &self.first,
            BindingProfile::SecondKeys => &self.second,
            _ => &self.solo,
        }
    }

    pub fn bind(
        &mut self,
        profile: BindingProfile,
        control: Control,
        key: Key,
    ) -> Option<Reassignment> {
        let first = (BindingProfile::FirstKeys, &mut self.first);
        let second = (BindingProfile::SecondKeys, &mut self.second);
        match profile {
            BindingProfile::FirstKeys => bind_input(&mut [first, second], control, key),
            BindingProfile::SecondKeys => bind_input(&mut [second, first], control, key),
            _ => bind_input(&mut [(profile, &mut self.solo)], control, key),
        }
    }

    pub fn reset(&mut self, profile: BindingProfile) {
        let Self { solo, first, second } = Self::default();
        // The two halves are reset together, or they might share a key.
        if profile == BindingProfile::Solo {
            self.solo = solo
        } else {
            (self.first, self.second) = (first, second)
        }
    }

    /// Gives the default keys to any control that a settings file leaves out.
    pub fn add_missing_defaults(&mut self) {
        let Self { solo, first, second } = Self::default();
        add_missing_defaults(&mut self.solo, solo);
        add_missing_defaults(&mut self.first, first);
        add_missing_defaults(&mut self.second, second);
    }
}

impl PadBindings {
    pub fn get(&self, profile: BindingProfile) -> &Bindings<PadButton> {
        if profile == BindingProfile::SecondPad { &self.second } else { &self.first }
    }

    fn get_mut(&mut self, profile: BindingProfile) -> &mut Bindings<PadButton> {
        if profile == BindingProfile::SecondPad { &mut self.second } else { &mut self.first }
    }

    pub fn bind(
        &mut self,
        profile: BindingProfile,
        control: Control,
        button: PadButton,
    ) -> Option<Reassignment> {
        bind_input(&mut [(profile, self.get_mut(profile))], control, button)
    }

    pub fn reset(&mut self, profile: BindingProfile) {
        *self.get_mut(profile) = Self::default().first;
    }

    pub fn add_missing_defaults(&mut self) {
        for profile in BindingProfile::PADS {
            add_missing_defaults(self.get_mut(profile), Self::default().first);
        }
    }
}

/// Binds `control` of the first of `profiles`, which share a device, to one input. A control that
/// this would leave unbound takes over the previous inputs of `control`.
fn bind_input<T: Copy + PartialEq>(
    profiles: &mut [(BindingProfile, &mut Bindings<T>)],
    control: Control,
    input: T,
) -> Option<Reassignment> {
    let previous_inputs = profiles[0].1.remove(&control).unwrap_or_default();
    let mut reassignment = None;
    for (profile, bindings) in &mut *profiles {
        for (&other, inputs) in bindings.iter_mut().filter(|(_, inputs)| inputs.contains(&input)) {
            if *inputs == [input] {
                inputs.clone_from(&previous_inputs);
            }
            inputs.retain(|&other_input| other_input != input);
            reassignment = Some((*profile, other));
        }
    }
    profiles[0].1.insert(control, vec![input]);
    reassignment
}

fn add_missing_defaults<T: PartialEq>(bindings: &mut Bindings<T>, defaults: Bindings<T>) {
    for (control, mut inputs) in defaults {
        inputs.retain(|input| !bindings.values().flatten().any(|bound| bound == input));
        bindings.entry(control).or_insert(inputs);
    }
}
