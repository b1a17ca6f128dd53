//! The names of the keys and buttons, as they are bound right now.

use ferrocade_engine::{Buttons, Mode, Trigger};

use crate::host::Platform;
use crate::input::{BindingProfile, Control, Device, InputSource, Key};
use crate::services::Services;
use crate::ui::controls_card::ControlsCard;

const DIRECTIONS: [Control; 4] = [Control::Up, Control::Left, Control::Down, Control::Right];

pub(super) fn list_binding_labels(
    services: &Services,
    profile: BindingProfile,
    control: Control,
) -> Vec<String> {
    let settings = services.settings.get();
    if profile.is_pad() {
        let buttons = settings.pads.get(profile).get(&control).into_iter().flatten();
        return buttons.map(|button| button.get_label()).collect();
    }
    let keys = settings.keys.get(profile).get(&control).into_iter().flatten();
    let keys = keys.filter(|&&key| services.find_key_owner(key).is_none());
    keys.map(|&key| services.controls.get_key_label(key)).collect()
}

/// `is_typing` says that R is a letter at the moment.
pub(super) fn get_restart_label(services: &Services, is_typing: bool) -> String {
    let is_r_taken = is_typing || services.find_control(InputSource::Key(Key::KeyR), 1).is_some();
    match services.controls.device {
        Device::Keyboard => {
            services.controls.get_key_label(if is_r_taken { Key::F2 } else { Key::KeyR })
        }
        Device::Pad => "Select".into(),
        Device::Touch => String::new(),
    }
}

pub(super) fn create_game_card(
    services: &Services,
    mode: &Mode,
    player_count: u8,
    can_rewind: bool,
) -> ControlsCard {
    use BindingProfile::*;
    if services.controls.device == Device::Touch {
        return create_touch_card(services, mode, player_count);
    }
    let choose_profile =
        |index, pad, keys| if services.controls.has_pad(index, player_count) { pad } else { keys };
    let (headings, profiles) = match player_count {
        1 => (["Keyboard", "Pad"], [Solo, FirstPad]),
        _ => (
            ["Player 1", "Player 2"],
            [choose_profile(0, FirstPad, FirstKeys), choose_profile(1, SecondPad, SecondKeys)],
        ),
    };
    let create_row = |label, control| {
        (label, profiles.map(|profile| list_binding_labels(services, profile, control)))
    };
    let list_move_labels = |profile| {
        group_directions(DIRECTIONS.map(|control| list_binding_labels(services, profile, control)))
    };
    let outline = &mode.outline;
    let rows = [
        Some(("Move", profiles.map(list_move_labels))),
        Some(create_row(
            if outline.trigger == Trigger::Jump { "Jump" } else { "Fire" },
            Control::Fire,
        )),
        outline.extra_buttons.has(Buttons::FOCUS).then(|| create_row("Focus", Control::Focus)),
        outline.extra_buttons.has(Buttons::BOMB).then(|| create_row("Bomb", Control::Bomb)),
        can_rewind.then(|| create_row("Rewind", Control::Rewind)),
        Some((
            "Pause",
            profiles.map(|profile| vec![if profile.is_pad() { "Start" } else { "Esc" }.into()]),
        )),
    ];
    let mut card = ControlsCard { headings, rows: rows.into_iter().flatten().collect() };
    if services.platform == Platform::Libretro && player_count == 1 {
        // The front end turns the keyboard into a pad of its own.
        card.headings = ["Pad", ""];
        card.rows.iter_mut().for_each(|(_, columns)| columns[0] = std::mem::take(&mut columns[1]));
    }
    card
}

fn create_touch_card(services: &Services, mode: &Mode, player_count: u8) -> ControlsCard {
    let mut rows = match mode.outline.trigger {
        Trigger::Jump => vec![("Move", "Left thumb"), ("Jump", "Right thumb")],
        _ if services.settings.get().drag_to_fly => {
            vec![("Move", "Drag anywhere"), ("Fire", "While dragging")]
        }
        _ => vec![("Move", "Left thumb"), ("Fire", "Right thumb")],
    };
    if player_count == 2 {
        rows.push((
            "Player 2",
            if services.controls.has_pad(1, 2) { "Pad" } else { "Needs a pad" },
        ));
    }
    let rows = rows.into_iter().map(|(label, how)| (label, [vec![how.into()], Vec::new()]));
    ControlsCard { headings: ["Touch", ""], rows: rows.collect() }
}

pub(super) fn create_playback_card(services: &Services) -> ControlsCard {
    let rows = [
        ("Pause", ["Space", "South"]),
        ("Seek", ["← →", "← →"]),
        ("Speed", ["↑ ↓", "↑ ↓"]),
        ("Jump", ["0–9", "L1 R1"]),
        ("Take over", ["T", "North"]),
        ("Hitboxes", ["H", "West"]),
    ];
    let rows = rows.map(|(label, keys)| (label, keys.map(|key| vec![key.to_owned()])));
    let card = ControlsCard { headings: ["Keyboard", "Pad"], rows: rows.into() };
    if services.controls.device == Device::Touch { ControlsCard::default() } else { card }
}

/// Each set of four direction keys as one label: `W A S D`.
fn group_directions(directions: [Vec<String>; 4]) -> Vec<String> {
    let join_set = |index: usize| {
        let mut keys: Vec<_> =
            directions.iter().filter_map(|keys| Some(keys.get(index)?.as_str())).collect();
        keys.dedup();
        keys.join(" ")
    };
    (0..directions.iter().map(Vec::len).max().unwrap_or(0)).map(join_set).collect()
}
