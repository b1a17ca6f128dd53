//! From winit's key events to the cabinet's.

use ferrocade_cabinet::{Event, Key};
use ui_events_winit::keyboard::from_winit_code;
use winit::event::{KeyEvent, RawKeyEvent};

pub(crate) fn translate(event: &KeyEvent) -> Option<Event> {
    let key = from_winit_code(event.physical_key);
    if !event.state.is_pressed() {
        return Some(Event::KeyUp(key));
    }
    // A repeat is no new press, even of a key that was released when focus was lost.
    (!event.repeat)
        .then(|| Event::KeyDown(key, event.text.as_ref().and_then(|text| text.chars().last())))
}

/// The raw input that makes up for key messages that Windows omits: releases while the window is
/// dragged, and all but one press and one release while both Shifts are down. The cabinet ignores
/// a duplicate.
pub(crate) fn translate_raw(event: &RawKeyEvent) -> Option<Event> {
    let key = from_winit_code(event.physical_key);
    if !event.state.is_pressed() {
        return Some(Event::KeyUp(key));
    }
    matches!(key, Key::ShiftLeft | Key::ShiftRight).then_some(Event::KeyDown(key, None))
}

#[cfg(test)]
mod tests {
    use winit::event::ElementState::{Pressed, Released};
    use winit::keyboard::KeyCode;

    use super::*;

    #[test]
    fn raw_input_gives_every_release_but_only_presses_of_shift() {
        for (code, state, expected) in [
            (KeyCode::ArrowLeft, Released, Some(Event::KeyUp(Key::ArrowLeft))),
            (KeyCode::ShiftRight, Pressed, Some(Event::KeyDown(Key::ShiftRight, None))),
            // This would hide the window's own message, which has the character.
            (KeyCode::KeyA, Pressed, None),
        ] {
            assert_eq!(translate_raw(&RawKeyEvent { physical_key: code.into(), state }), expected);
        }
    }
}
