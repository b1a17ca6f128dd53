//! Keys, by position.

use std::borrow::Cow;

/// A key's position, named as browsers name it: by what is there on a US keyboard. So `KeyW` is
/// above `KeyS` on AZERTY too, where it says Z.
pub use keyboard_types::Code as Key;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

#[rustfmt::skip]
const DIGIT_KEYS: [Key; 10] = {
    use Key::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// The keys whose legends depend on the keyboard's language.
#[rustfmt::skip]
const LAYOUT_DEPENDENT_KEYS: &[Key] = {
    use Key::*;
    &[
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Backquote, Minus, Equal,
        BracketLeft, BracketRight, Backslash, IntlBackslash, IntlRo, IntlYen, Semicolon, Quote,
        Comma, Period, Slash,
    ]
};

#[rustfmt::skip]
const OTHER_BINDABLE_KEYS: &[Key] = {
    use Key::*;
    &[
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
        NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal, NumpadEnter,
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, ArrowLeft, ArrowRight, ArrowUp,
        ArrowDown, Space, Enter, Escape, Backspace, Tab, CapsLock, ShiftLeft, ShiftRight,
        ControlLeft, ControlRight, AltLeft, AltRight, Insert, Delete, Home, End, PageUp, PageDown,
    ]
};

fn list_bindable_keys() -> impl Iterator<Item = &'static Key> {
    LAYOUT_DEPENDENT_KEYS.iter().chain(&DIGIT_KEYS).chain(OTHER_BINDABLE_KEYS)
}

/// The rest, such as the media keys, belong to the system.
pub(crate) fn is_bindable(key: Key) -> bool {
    list_bindable_keys().any(|&bindable| bindable == key)
}

pub(super) fn is_layout_dependent(key: Key) -> bool {
    LAYOUT_DEPENDENT_KEYS.contains(&key)
}

/// The number on one of the keys above the letters.
pub(crate) fn get_digit(key: Key) -> Option<usize> {
    DIGIT_KEYS.iter().position(|&digit_key| digit_key == key)
}

/// What is printed on a key, on a US keyboard.
pub(super) fn get_default_label(key: Key) -> String {
    let label = match key {
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::Escape => "Esc",
        Key::ShiftLeft => "L Shift",
        Key::ShiftRight => "R Shift",
        Key::ControlLeft => "L Ctrl",
        Key::ControlRight => "R Ctrl",
        Key::AltLeft => "L Alt",
        Key::AltRight => "R Alt",
        Key::BracketLeft => "[",
        Key::BracketRight => "]",
        Key::Semicolon => ";",
        Key::Comma => ",",
        Key::Period => ".",
        Key::Slash => "/",
        _ => {
            return key
                .to_string()
                .replace("Key", "")
                .replace("Digit", "")
                .replace("Numpad", "Num ");
        }
    };
    label.into()
}

/// Stands for [`Key`] in the settings' schema.
pub(super) struct KeySchema;

impl JsonSchema for KeySchema {
    fn schema_name() -> Cow<'static, str> {
        "Key".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A key's position, named as browsers name it: by what is there on a US \
                keyboard. So `KeyW` is above `KeyS` on AZERTY too, where it says Z.",
            "type": "string",
            "enum": list_bindable_keys().collect::<Vec<_>>(),
        })
    }
}
