//! The state of the input devices: what is held, and what was tapped since the last tick.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ferrocade_engine::{Buttons, Trigger, Vec2};
use serde::{Deserialize, Serialize};

use super::bindings::{BindingProfile, Bindings, Control, InputBindings, PadBindings};
use super::drag::DragSteering;
use super::key::{Key, get_default_label, is_layout_dependent};
use super::pad::{PadButton, TOUCH_PAD, read_stick};

const REPEAT_DELAY_TICKS: u32 = 22;
const REPEAT_INTERVAL_TICKS: u32 = 5;
const AUTOFIRE_INTERVAL_TICKS: u32 = 6;

static TOUCH_BINDINGS: LazyLock<PadBindings> = LazyLock::new(PadBindings::default);

/// Something that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum InputSource {
    Key(Key),
    Pad(u32, PadButton),
}

/// What a screen is told of the player's input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum InputEvent {
    /// With the character that the press types, if any.
    Press(InputSource, Option<char>),
    /// The latest press is still held.
    Repeat(InputSource),
    /// A character from no key, as from an input method.
    Text(char),
    /// Positions are in the window's pixels.
    PointerMove(Vec2),
    PointerPress(Vec2),
    Wheel(i32),
    /// The window lost the focus, or a pad was disconnected.
    Interrupt,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Controls {
    held_sources: Vec<InputSource>,
    /// Pressed since the last tick, even if already released.
    tapped_sources: Vec<InputSource>,
    /// Still held from choosing something in a menu, which should not also fire or bomb.
    suppressed_sources: Vec<InputSource>,
    /// The latest press, and for how many ticks it has been held.
    repeating_source: Option<(InputSource, u32)>,
    sampled_buttons: [Buttons; 2],
    /// Presses that wait a tick, for the game to see a release first.
    deferred_buttons: [Buttons; 2],
    /// What autofire last gave the game.
    autofire_buttons: [Buttons; 2],
    /// The pads' ids, each keeping its index while others come and go.
    pad_ids: Vec<Option<u32>>,
    /// The pad of the latest press, unless that was a key.
    active_pad: Option<u32>,
    /// What keys have been seen to type, so that hints match the player's keyboard.
    legends: BTreeMap<Key, char>,
    /// The device that was used last, so that hints can suit it.
    pub device: Device,
    pub pointer: Option<Vec2>,
    pub is_pointer_down: bool,
    /// Present while a finger drags the ship.
    pub drag: Option<DragSteering>,
    /// Whether the window has the player's attention.
    pub has_focus: bool,
}

impl Controls {
    pub fn new(device: Device) -> Self {
        Self { device, has_focus: true, ..Self::default() }
    }

    /// Records a press. Returns false if the source was already held.
    pub fn press(&mut self, source: InputSource) -> bool {
        if self.is_held(source) {
            return false;
        }
        self.held_sources.push(source);
        if !self.tapped_sources.contains(&source) {
            self.tapped_sources.push(source);
        }
        self.repeating_source = Some((source, 0));
        (self.device, self.active_pad) = match source {
            InputSource::Key(_) => (Device::Keyboard, None),
            InputSource::Pad(TOUCH_PAD, _) => (Device::Touch, None),
            InputSource::Pad(pad, _) => (Device::Pad, Some(pad)),
        };
        true
    }

    pub fn release(&mut self, source: InputSource) {
        self.release_matching(|held| held == source);
    }

    pub fn release_all(&mut self) {
        self.release_matching(|_| true);
        (self.is_pointer_down, self.drag) = (false, None);
        self.clear_taps();
    }

    fn release_matching(&mut self, is_released: impl Fn(InputSource) -> bool) {
        self.held_sources.retain(|&source| !is_released(source));
        self.suppressed_sources.retain(|&source| !is_released(source));
        self.repeating_source.take_if(|(source, _)| is_released(*source));
    }

    /// Forgets the presses so far, so that they do not act on the next screen too.
    pub fn clear_taps(&mut self) {
        self.tapped_sources.clear();
        (self.deferred_buttons, self.repeating_source) = Default::default();
    }

    /// Hides a press from the game until it has been released.
    pub fn suppress(&mut self, source: InputSource) {
        self.suppressed_sources.push(source);
    }

    pub fn is_held(&self, source: InputSource) -> bool {
        self.held_sources.contains(&source)
    }

    /// Whether nothing is held that could repeat. An unbound throttle or switch may be held forever.
    pub fn is_idle(&self, bindings: InputBindings) -> bool {
        self.held_sources.iter().all(|&source| {
            matches!(source, InputSource::Pad(_, button) if button.is_numbered())
                && self.find_binding(source, bindings, 1).is_none()
        })
    }

    /// Counts a tick of the latest press, and returns it if it is due to repeat.
    pub fn tick_repeat(&mut self) -> Option<InputEvent> {
        let (source, held_ticks) = self.repeating_source.as_mut()?;
        *held_ticks += 1;
        let is_due =
            held_ticks.checked_sub(REPEAT_DELAY_TICKS)?.is_multiple_of(REPEAT_INTERVAL_TICKS);
        is_due.then_some(InputEvent::Repeat(*source))
    }

    /// Each of a stick's four directions, and whether it is held at `position`.
    pub fn read_stick(
        &self,
        pad: u32,
        position: Vec2,
    ) -> impl Iterator<Item = (PadButton, bool)> + use<> {
        let previous = PadButton::STICK.map(|button| self.is_held(InputSource::Pad(pad, button)));
        PadButton::STICK.into_iter().zip(read_stick(position, previous))
    }

    /// Records a pad. Returns whether it is new.
    pub fn connect_pad(&mut self, pad: u32) -> bool {
        let is_new = pad != TOUCH_PAD && !self.pad_ids.contains(&Some(pad));
        match self.pad_ids.iter_mut().find(|id| id.is_none()) {
            Some(free_id) if is_new => *free_id = Some(pad),
            None if is_new => self.pad_ids.push(Some(pad)),
            _ => {}
        }
        is_new
    }

    pub fn disconnect_pad(&mut self, pad: u32) {
        self.pad_ids.iter_mut().for_each(|id| _ = id.take_if(|id| *id == pad));
        self.release_matching(|source| matches!(source, InputSource::Pad(id, _) if id == pad));
    }

    /// A lone pad goes to the second of two players, which leaves the keyboard to the first.
    fn get_player_index(&self, pad: u32, player_count: u8) -> usize {
        let is_first_of_several = self.pad_ids.len() > 1 && self.pad_ids[0] == Some(pad);
        usize::from(player_count == 2 && !is_first_of_several)
    }

    fn list_pads(&self, player_index: usize, player_count: u8) -> impl Iterator<Item = u32> {
        let pads = self.pad_ids.iter().flatten().copied();
        pads.filter(move |&pad| self.get_player_index(pad, player_count) == player_index)
    }

    pub fn has_pad(&self, player_index: usize, player_count: u8) -> bool {
        self.list_pads(player_index, player_count).next().is_some()
    }

    /// The pads that a player is using. A lone player could use any, so the latest press decides.
    pub fn list_pads_in_use(&self, player_index: usize, player_count: u8) -> Vec<u32> {
        let pads = self.list_pads(player_index, player_count);
        pads.filter(|&pad| player_count > 1 || self.active_pad == Some(pad)).collect()
    }

    pub fn record_legend(&mut self, key: Key, character: char) {
        let modifiers = [Key::ShiftLeft, Key::ShiftRight, Key::AltRight];
        let is_modified = modifiers.iter().any(|&key| self.is_held(InputSource::Key(key)));
        if is_layout_dependent(key) && !is_modified && !character.is_control() {
            self.legends.insert(key, character);
        }
    }

    pub fn get_key_label(&self, key: Key) -> String {
        let legend = self.legends.get(&key);
        legend.map_or_else(|| get_default_label(key), |legend| legend.to_uppercase().collect())
    }

    /// The player's index and the control that `source` is bound to.
    pub fn find_binding(
        &self,
        source: InputSource,
        InputBindings { keys, pads }: InputBindings,
        player_count: u8,
    ) -> Option<(usize, Control)> {
        fn find<T: PartialEq>(
            index: usize,
            bindings: &Bindings<T>,
            input: T,
        ) -> Option<(usize, Control)> {
            let binding = bindings.iter().find(|(_, inputs)| inputs.contains(&input));
            binding.map(|(&control, _)| (index, control))
        }
        match source {
            InputSource::Key(key) if player_count == 1 => find(0, &keys.solo, key),
            InputSource::Key(key) => {
                find(0, &keys.first, key).or_else(|| find(1, &keys.second, key))
            }
            InputSource::Pad(TOUCH_PAD, button) => find(0, &TOUCH_BINDINGS.first, button),
            InputSource::Pad(pad, button) => {
                let index = self.get_player_index(pad, player_count);
                find(index, pads.get(BindingProfile::PADS[index]), button)
            }
        }
    }

    pub fn is_rewind_held(&self, bindings: InputBindings, player_count: u8) -> bool {
        let sources = self.held_sources.iter();
        let mut controls =
            sources.filter_map(|&source| self.find_binding(source, bindings, player_count));
        controls.any(|(_, control)| control == Control::Rewind)
    }

    /// Each player's buttons for a tick. A tap too short to be held at any tick counts, once.
    pub fn sample_buttons(&mut self, bindings: InputBindings, player_count: u8) -> [Buttons; 2] {
        let to_buttons = |sources: &[InputSource]| {
            let mut buttons = [Buttons::NONE; 2];
            let active = sources.iter().filter(|source| !self.suppressed_sources.contains(source));
            for (index, control) in
                active.filter_map(|&source| self.find_binding(source, bindings, player_count))
            {
                buttons[index] |= control.get_button();
            }
            buttons
        };
        let (held, tapped) = (to_buttons(&self.held_sources), to_buttons(&self.tapped_sources));
        for index in 0..2 {
            let pressed = tapped[index] | self.deferred_buttons[index];
            // A release and a press within one tick would look like one long hold.
            self.deferred_buttons[index] =
                pressed & self.sampled_buttons[index] & (Buttons::FIRE | Buttons::BOMB);
            self.sampled_buttons[index] = (held[index] | pressed) - self.deferred_buttons[index];
        }
        self.tapped_sources.clear();
        self.sampled_buttons
    }

    /// Holds fire where the trigger is held, and pulses held fire where each press is one shot.
    pub fn apply_autofire(&mut self, players: &mut [Buttons], trigger: Trigger, tick: u32) {
        for (buttons, previous) in players.iter_mut().zip(&mut self.autofire_buttons) {
            // Only a hold is broken up: a new press must never be dropped.
            let is_gap =
                tick.is_multiple_of(AUTOFIRE_INTERVAL_TICKS) && previous.has(Buttons::FIRE);
            *buttons = match trigger {
                Trigger::Hold => *buttons | Buttons::FIRE,
                Trigger::Press if is_gap => *buttons - Buttons::FIRE,
                _ => *buttons,
            };
            *previous = *buttons;
        }
    }
}
