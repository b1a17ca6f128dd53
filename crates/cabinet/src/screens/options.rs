//! The settings, on two pages.

use serde::{Deserialize, Serialize};

use super::controls::ControlsScreen;
use super::data::DataScreen;
use super::menu_screen::MenuScreen;
use super::screen::{Context, ContextMut, Transition};
use crate::host::Platform;
use crate::settings::Settings;
use crate::ui::{MenuItem, MenuOption};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum OptionsScreen {
    General,
    Accessibility,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum OptionsItem {
    Music,
    Effects,
    Mute,
    FullScreen,
    IntegerScaling,
    Scanlines,
    Rumble,
    Autofire,
    DragToFly,
    FrameRate,
    Shake,
    Flashes,
    DimBackgrounds,
    HighContrast,
    GameSpeed,
    Accessibility,
    Controls,
    Data,
    Back,
}

impl OptionsItem {
    fn get_option(self) -> Option<MenuOption<Settings>> {
        let (switch, percent) =
            (MenuOption::<Settings>::new_switch, MenuOption::<Settings>::new_percent);
        Some(match self {
            Self::Music => percent("Music", 0, |settings| &mut settings.music_volume),
            Self::Effects => percent("Effects", 0, |settings| &mut settings.effects_volume),
            Self::Mute => {
                switch("Mute", |settings| &mut settings.muted).with_hint("M does this at any time.")
            }
            Self::FullScreen => switch("Full screen", |settings| &mut settings.full_screen)
                .with_hint("F11 and Alt+Enter do this too."),
            Self::IntegerScaling => {
                switch("Whole-number scaling", |settings| &mut settings.whole_number_scaling)
                    .with_hint("Every pixel the same size, with wider borders.")
            }
            Self::Scanlines => switch("Scanlines", |settings| &mut settings.scanlines)
                .with_hint("The dark lines of a picture tube."),
            Self::Rumble => switch("Rumble", |settings| &mut settings.rumble)
                .with_hint("Vibrates your pad on a hit or a bomb."),
            Self::Autofire => switch("Autofire", |settings| &mut settings.autofire)
                .with_hint("Shoots by itself; where each press is one shot, holding repeats it."),
            Self::DragToFly => switch("Drag to fly", |settings| &mut settings.drag_to_fly)
                .with_hint("The ship follows your finger, and fires while it is down."),
            Self::FrameRate => switch("Show frame rate", |settings| &mut settings.show_frame_rate),
            Self::Shake => switch("Screen shake", |settings| &mut settings.shake),
            Self::Flashes => switch("Flashes", |settings| &mut settings.flashes)
                .with_hint("Even when on, the screen never flashes more than twice a second."),
            Self::DimBackgrounds => {
                switch("Dim backgrounds", |settings| &mut settings.dim_backgrounds)
            }
            Self::HighContrast => {
                switch("High-contrast bullets", |settings| &mut settings.high_contrast_bullets)
                    .with_hint("Marks every enemy bullet in black and white.")
            }
            Self::GameSpeed => percent("Game speed", 30, |settings| &mut settings.game_speed)
                .with_hint("A slowed run is marked in the score table."),
            Self::Accessibility | Self::Controls | Self::Data | Self::Back => return None,
        })
    }
}

impl MenuScreen for OptionsScreen {
    type Item = OptionsItem;

    // The volumes are easier to set by ear.
    const PLAYS_SESSION_MUSIC: bool = true;

    fn get_heading(&self, _: Context) -> String {
        match self {
            Self::General => "Options",
            Self::Accessibility => "Accessibility",
        }
        .into()
    }

    fn list_items(&self, Context { services, .. }: Context) -> Vec<MenuItem<OptionsItem>> {
        use OptionsItem::*;
        let ids: &[_] = match self {
            // A front end owns the window.
            Self::General if services.platform == Platform::Libretro => {
                &[Music, Effects, Mute, Scanlines, Rumble, Autofire, FrameRate]
            }
            Self::General => &[
                Music,
                Effects,
                Mute,
                FullScreen,
                IntegerScaling,
                Scanlines,
                Rumble,
                Autofire,
                FrameRate,
            ],
            Self::Accessibility => &[Shake, Flashes, DimBackgrounds, HighContrast, GameSpeed],
        };
        let create_item =
            |&id: &OptionsItem| Some(id.get_option()?.create_item(id, services.settings.get()));
        let mut items: Vec<_> = ids.iter().filter_map(create_item).collect();
        if matches!(self, Self::General) {
            if services.window.touch_pixel_ratio.is_some() {
                items.splice(..0, create_item(&DragToFly));
            }
            items.extend([
                MenuItem::new(Accessibility, "Accessibility"),
                MenuItem::new(Controls, "Controls"),
            ]);
            items.extend(services.platform.stores_runs().then(|| MenuItem::new(Data, "Your data")));
        }
        items.push(MenuItem::new_back(Back));
        items
    }

    fn activate(&mut self, item: OptionsItem, context: &mut ContextMut) -> Transition {
        match item {
            OptionsItem::Accessibility => Self::Accessibility.open(),
            OptionsItem::Controls => ControlsScreen::new(context.services.platform).open(),
            OptionsItem::Data => DataScreen.open(),
            _ => Transition::Stay,
        }
    }

    fn adjust(&mut self, item: OptionsItem, step: isize, context: &mut ContextMut) {
        if let Some(option) = item.get_option() {
            context.services.change_settings(|settings| option.adjust(settings, step));
        }
    }
}
