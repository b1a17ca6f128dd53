//! The player's choices.

use ferrocade_engine::AccessibilityOptions;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::input::{InputBindings, KeyBindings, PadBindings};

/// The contents of `settings.toml`. Any key may be left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// The name that the next score is kept under.
    #[schemars(length(max = 32))]
    pub(crate) name: String,
    /// In per cent.
    #[schemars(range(max = 100))]
    pub(crate) music_volume: u8,
    /// In per cent.
    #[schemars(range(max = 100))]
    pub(crate) effects_volume: u8,
    /// Turns all sound off.
    pub(crate) muted: bool,
    /// The desktop window's width and height when it was last closed.
    #[schemars(inner(range(min = 1, max = 32768)))]
    pub(crate) window_size: Option<[u32; 2]>,
    /// Fills the screen.
    pub(crate) full_screen: bool,
    /// Enlarges games only by 2, 3, 4 and so on.
    pub(crate) whole_number_scaling: bool,
    /// Draws the dark lines of a picture tube.
    pub(crate) scanlines: bool,
    /// Vibrates a player's pad on a hit or a bomb.
    pub(crate) rumble: bool,
    /// Fires by itself in games where fire is held, and repeats held fire in the others.
    pub(crate) autofire: bool,
    /// On a touch screen, the ship follows a finger's movement, instead of a stick.
    pub(crate) drag_to_fly: bool,
    /// Shows frames a second in a corner.
    pub(crate) show_frame_rate: bool,
    /// Lets big events shake the field.
    pub(crate) shake: bool,
    /// Lets big events flash the whole field, at most twice a second.
    pub(crate) flashes: bool,
    /// Darkens what is behind the action.
    pub(crate) dim_backgrounds: bool,
    /// Marks foes' bullets in black and white.
    pub(crate) high_contrast_bullets: bool,
    /// In per cent. A slowed run is marked in the score table.
    #[schemars(range(min = 30, max = 100))]
    pub(crate) game_speed: u8,
    /// The keys for each control, by their position on a US keyboard.
    pub(crate) keys: KeyBindings,
    /// The pad's buttons for each control.
    pub(crate) pads: PadBindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: "Player".into(),
            music_volume: 80,
            effects_volume: 80,
            muted: false,
            window_size: None,
            full_screen: false,
            whole_number_scaling: false,
            scanlines: false,
            rumble: true,
            autofire: false,
            drag_to_fly: false,
            show_frame_rate: false,
            shake: true,
            flashes: true,
            dim_backgrounds: false,
            high_contrast_bullets: false,
            game_speed: 100,
            keys: KeyBindings::default(),
            pads: PadBindings::default(),
        }
    }
}

impl Settings {
    pub(crate) fn get_bindings(&self) -> InputBindings<'_> {
        InputBindings { keys: &self.keys, pads: &self.pads }
    }

    pub(crate) fn get_accessibility_options(&self) -> AccessibilityOptions {
        AccessibilityOptions {
            shake: self.shake,
            flashes: self.flashes,
            dim_backdrop: self.dim_backgrounds,
            contrast_bullets: self.high_contrast_bullets,
        }
    }
}
