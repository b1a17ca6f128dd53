//! Applies a shell's event to the controls, and passes what it means to the top screen.

use ferrocade_engine::Vec2;

use crate::host::{Event, Request};
use crate::input::{Device, InputEvent, InputSource, Key, PadButton, is_bindable};
use crate::screens::{InputMode, ScreenStack};
use crate::services::Services;

/// The pads that are found this soon after launch were there already.
const PAD_DISCOVERY_TICKS: u32 = 30;

pub(crate) struct EventRouter<'a> {
    pub screens: &'a mut ScreenStack,
    pub services: &'a mut Services,
}

impl EventRouter<'_> {
    pub fn route(&mut self, event: Event) {
        let services = &mut *self.services;
        let controls = &mut services.controls;
        match event {
            // Only the screen that binds keys hears it, so that it can say why it refuses.
            Event::KeyDown(Key::ControlLeft | Key::ControlRight, _)
                if services.is_ctrl_reserved
                    && self.screens.get_top().get_input_mode() != InputMode::AnyKey => {}
            Event::KeyDown(key, character) if is_bindable(key) => {
                character.into_iter().for_each(|character| controls.record_legend(key, character));
                self.press(
                    InputSource::Key(key),
                    character.filter(|character| !character.is_control()),
                );
            }
            Event::KeyDown(_, character) => {
                character.into_iter().for_each(|character| self.send(InputEvent::Text(character)))
            }
            Event::KeyUp(key) => controls.release(InputSource::Key(key)),
            Event::Legend(key, character) => controls.record_legend(key, character),
            Event::Text(text) => {
                text.chars().for_each(|character| self.send(InputEvent::Text(character)))
            }
            Event::TextEdited(text) => self.replace_text(&text),
            Event::PadConnected(pad) => {
                if controls.connect_pad(pad) && services.clock.tick > PAD_DISCOVERY_TICKS {
                    services.notices.show_message("Pad connected");
                }
            }
            Event::PadDisconnected(pad) => {
                controls.disconnect_pad(pad);
                services.notices.show_message("Pad disconnected");
                self.send(InputEvent::Interrupt);
            }
            Event::PadButton(pad, button, is_down) => self.set_pad_button(pad, button, is_down),
            Event::Stick(pad, position) => {
                for (button, is_down) in controls.read_stick(pad, position.into()) {
                    self.set_pad_button(pad, button, is_down);
                }
            }
            Event::Pointer(position) => {
                let position = Vec2::from(position);
                // A window that opens under the pointer is told where it is, though nobody moved it.
                if controls.pointer.replace(position).is_some_and(|previous| previous != position) {
                    self.send(InputEvent::PointerMove(position));
                }
            }
            Event::Click(is_down) => {
                controls.is_pointer_down = is_down;
                if let Some(position) = controls.pointer.filter(|_| is_down) {
                    controls.has_focus = true;
                    self.send(InputEvent::PointerPress(position));
                }
            }
            Event::Touched => controls.device = Device::Touch,
            Event::Wheel(0) => {}
            Event::Wheel(lines) => self.send(InputEvent::Wheel(lines)),
            Event::Focus(true) => controls.has_focus = true,
            Event::Focus(false) => {
                controls.release_all();
                controls.has_focus = false;
                self.send(InputEvent::Interrupt);
            }
            Event::Resized(size) => services.window.size = size.map(|side| side.max(1)),
            Event::TouchScreen(pixel_ratio) => {
                services.window.touch_pixel_ratio = Some(pixel_ratio.clamp(0.25, 16.0))
            }
            Event::Drag(None) => controls.drag = None,
            Event::Drag(Some(movement)) => {
                let Some(session) = self.screens.get_active_session() else { return };
                let [window, field] = [services.window.size, session.get_run().mode().outline.size]
                    .map(|size| Vec2::from(size.map(|side| side as f32)));
                controls
                    .drag
                    .get_or_insert_default()
                    .add_movement(Vec2::from(movement) / (window / field).min_element());
            }
            Event::FullScreen(is_on) => {
                services.change_settings(|settings| settings.full_screen = is_on);
                services.requests.retain(|request| !matches!(request, Request::FullScreen(_)));
            }
        }
    }

    fn send(&mut self, input: InputEvent) {
        self.services.clock.last_input_tick = self.services.clock.tick;
        self.screens.handle_input(input, self.services);
    }

    /// Erases and types what differs between the screen's text and `new_text`.
    fn replace_text(&mut self, new_text: &str) {
        let context = self.screens.get_context(self.services);
        let Some(old_text) = self.screens.get_top().get_editable_text(context) else { return };
        let pairs = old_text.chars().zip(new_text.chars());
        let common_length = pairs.take_while(|(old, new)| old == new).count();
        for _ in old_text.chars().skip(common_length) {
            self.send(InputEvent::Press(InputSource::Key(Key::Backspace), None));
        }
        for character in new_text.chars().skip(common_length) {
            self.send(InputEvent::Text(character));
        }
    }

    fn set_pad_button(&mut self, pad: u32, button: PadButton, is_down: bool) {
        self.services.controls.connect_pad(pad);
        match is_down {
            true => self.press(InputSource::Pad(pad, button), None),
            false => self.services.controls.release(InputSource::Pad(pad, button)),
        }
    }

    fn press(&mut self, source: InputSource, character: Option<char>) {
        let controls = &mut self.services.controls;
        if !controls.press(source) {
            return;
        }
        controls.has_focus = true;
        let is_alt_held = [Key::AltLeft, Key::AltRight]
            .iter()
            .any(|&key| controls.is_held(InputSource::Key(key)));
        if source == InputSource::Key(Key::F11)
            || (source == InputSource::Key(Key::Enter) && is_alt_held)
        {
            controls.suppress(source);
            self.services.change_settings(|settings| settings.full_screen ^= true);
        } else {
            self.send(InputEvent::Press(source, character));
        }
    }
}
