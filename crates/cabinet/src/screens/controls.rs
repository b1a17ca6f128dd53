//! Rebinding keys and buttons.

use serde::{Deserialize, Serialize};

use super::binding_labels::list_binding_labels;
use super::menu_screen::{MenuScreen, get_default_legend};
use super::screen::{Context, ContextMut, InputMode, Transition};
use crate::host::Platform;
use crate::input::{
    BindingProfile, Control, InputEvent, InputSource, Key, PadButton, Reassignment,
};
use crate::services::Services;
use crate::ui::{Legend, Menu, MenuItem, UiSound, cycle_index};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ControlsScreen {
    profile: BindingProfile,
    /// The control that the next press is bound to.
    awaited_control: Option<Control>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ControlsItem {
    Profile,
    Bind(Control),
    Reset,
    Back,
}

/// A front end turns the keyboard into a pad of its own.
fn list_profiles(platform: Platform) -> &'static [BindingProfile] {
    if platform == Platform::Libretro { &BindingProfile::PADS } else { &BindingProfile::ALL }
}

impl ControlsScreen {
    pub fn new(platform: Platform) -> Self {
        Self { profile: list_profiles(platform)[0], awaited_control: None }
    }

    /// Esc, Start, or a press on the wrong kind of device cancels.
    fn bind(&self, control: Control, source: InputSource, services: &mut Services) -> UiSound {
        let (profile, mut reassignment) = (self.profile, None);
        let label = match (source, profile.is_pad()) {
            (InputSource::Key(key), false) if let Some(owner) = services.find_key_owner(key) => {
                let label = services.controls.get_key_label(key);
                services.notices.show_message(&format!("{label} belongs to {owner}"));
                return UiSound::Refuse;
            }
            (InputSource::Key(key), false) if key != Key::Escape => {
                services.change_settings(|settings| {
                    reassignment = settings.keys.bind(profile, control, key)
                });
                services.controls.get_key_label(key)
            }
            (InputSource::Pad(_, button), true) if button != PadButton::Start => {
                services.change_settings(|settings| {
                    reassignment = settings.pads.bind(profile, control, button)
                });
                button.get_label()
            }
            _ => return UiSound::Back,
        };
        reassignment
            .into_iter()
            .for_each(|reassignment| self.report_reassignment(&label, reassignment, services));
        UiSound::Select
    }

    fn report_reassignment(
        &self,
        label: &str,
        (profile, control): Reassignment,
        services: &mut Services,
    ) {
        let owner = match profile {
            _ if profile == self.profile => "",
            BindingProfile::FirstKeys => "player 1's ",
            _ => "player 2's ",
        };
        let remaining = list_binding_labels(services, profile, control).join(" · ");
        services
            .notices
            .show_message(&format!("{label} was {owner}{control:?}, which is now {remaining}"));
    }
}

impl MenuScreen for ControlsScreen {
    type Item = ControlsItem;

    fn get_heading(&self, _: Context) -> String {
        "Controls".into()
    }

    fn list_items(&self, context: Context) -> Vec<MenuItem<ControlsItem>> {
        let profile_item =
            MenuItem::new_option(ControlsItem::Profile, "For", self.profile.get_label());
        let mut items =
            vec![profile_item.with_hint("Esc or Start pauses, R restarts and M mutes.")];
        items.extend(Control::ALL.map(|control| {
            let value = match self.awaited_control == Some(control) {
                true if self.profile.is_pad() => "Press a button…".into(),
                true => "Press a key…".into(),
                false => list_binding_labels(context.services, self.profile, control).join(" · "),
            };
            MenuItem::new(ControlsItem::Bind(control), format!("{control:?}")).with_value(value)
        }));
        let is_shared =
            matches!(self.profile, BindingProfile::FirstKeys | BindingProfile::SecondKeys);
        items.extend([
            MenuItem::new(
                ControlsItem::Reset,
                if is_shared { "Reset both players" } else { "Reset these" },
            ),
            MenuItem::new_back(ControlsItem::Back),
        ]);
        items
    }

    fn activate(&mut self, item: ControlsItem, context: &mut ContextMut) -> Transition {
        match (item, self.profile) {
            (ControlsItem::Bind(control), _) => self.awaited_control = Some(control),
            (_, profile) if profile.is_pad() => {
                context.services.change_settings(|settings| settings.pads.reset(profile))
            }
            (_, profile) => {
                context.services.change_settings(|settings| settings.keys.reset(profile))
            }
        }
        Transition::Stay
    }

    fn adjust(&mut self, _: ControlsItem, step: isize, context: &mut ContextMut) {
        let profiles = list_profiles(context.services.platform);
        let index = profiles.iter().position(|&profile| profile == self.profile).unwrap_or(0);
        self.profile = profiles[cycle_index(index, step, profiles.len())];
    }

    fn intercept_input(
        &mut self,
        input: InputEvent,
        _: &mut Menu<ControlsItem>,
        context: &mut ContextMut,
    ) -> Option<Transition> {
        let (control, services) = (self.awaited_control?, &mut *context.services);
        match input {
            InputEvent::Press(source, _) => {
                services.controls.suppress(source);
                services.controls.clear_taps();
                let sound = self.bind(control, source, services);
                services.audio.play_sound(sound);
                self.awaited_control = None;
            }
            InputEvent::PointerPress(_) => self.awaited_control = None,
            _ => {}
        }
        Some(Transition::Stay)
    }

    fn get_legend(&self, is_pad: bool) -> Legend {
        match (self.awaited_control, is_pad) {
            (Some(_), true) => &[("Start", "cancel")],
            (Some(_), false) => &[("Esc", "cancel")],
            (None, _) => get_default_legend(is_pad),
        }
    }

    fn get_input_mode(&self) -> InputMode {
        if self.awaited_control.is_some() { InputMode::AnyKey } else { InputMode::Commands }
    }
}
