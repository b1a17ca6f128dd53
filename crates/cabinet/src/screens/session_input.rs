//! The keys, buttons and clicks that work while a session has the screen, other than the game's own.

use ferrocade_engine::Vec2;

use crate::input::{
    Control, Controls, Device, InputEvent, InputSource, Key, MenuCommand, PadButton, get_digit,
};
use crate::services::Services;
use crate::session::{LiveReloadSession, PlaybackSession, SKIP_TICKS, Session, Timeline};
use crate::ui::timeline::{TimelineButton, TimelineLayout};
use crate::ui::{Layout, LayoutKind};

const PAGE_TICKS: i32 = 6 * SKIP_TICKS;
const SCRUB_TICKS: i32 = 3;

/// What input asks for that changes the screen, or the kind of session.
pub(super) enum SessionRequest {
    Pause,
    Restart,
    TakeOver,
}

/// Whether the latest press of the pointer was on the timeline.
#[derive(Default)]
pub(super) struct TimelineDrag(bool);

pub(super) fn handle_session_input(
    input: InputEvent,
    session: &mut Session,
    drag: &mut TimelineDrag,
    services: &mut Services,
) -> Option<SessionRequest> {
    match (input, session) {
        (InputEvent::Press(source, _), Session::Playback(playback)) => {
            return handle_playback_press(source, playback, services);
        }
        (InputEvent::Repeat(source), Session::Playback(playback)) => {
            let command =
                services.find_menu_command(source).filter(|command| command.is_repeatable())?;
            return run_playback_command(command, playback, services);
        }
        (InputEvent::Press(source, _), session) => {
            return handle_game_press(source, session, services);
        }
        (InputEvent::PointerPress(position), session) => {
            return handle_pointer_press(position, session, drag, services);
        }
        (InputEvent::PointerMove(position), session)
            if drag.0 && services.controls.is_pointer_down =>
        {
            let (timeline, fraction) =
                (session.as_timeline_mut()?, get_timeline_fraction(position, services));
            // Seeking ahead lengthens a stage maker's timeline, so a drag stays within what is recorded.
            timeline.seek_to_fraction(
                fraction.min(timeline.get_recorded_length() as f32 / timeline.get_length() as f32),
            );
        }
        (InputEvent::Interrupt, session) => match session.as_timeline_mut() {
            Some(timeline) => timeline.set_paused(true),
            None => return session.get_run().is_playing().then_some(SessionRequest::Pause),
        },
        _ => {}
    }
    None
}

pub(super) fn scrub_by_held_keys(timeline: &mut dyn Timeline, controls: &Controls) {
    let [back, forward] = [Key::BracketLeft, Key::BracketRight]
        .map(|key| i32::from(controls.is_held(InputSource::Key(key))));
    if back != forward {
        timeline.step((forward - back) * SCRUB_TICKS);
    }
}

/// Only what the game has no use for is a command.
fn handle_game_press(
    source: InputSource,
    session: &mut Session,
    services: &mut Services,
) -> Option<SessionRequest> {
    let (player_count, is_playing) =
        (session.get_run().setup().players, session.get_run().is_playing());
    match (services.find_control(source, player_count), &mut *session) {
        (Some(Control::Rewind), Session::Ranked(_)) if services.platform.stores_runs() => {
            services
                .notices
                .show_message("Rewind is for practice: pause, and choose Practise from here");
            return None;
        }
        (Some(control), Session::LiveReload(live_reload)) if control != Control::Rewind => {
            live_reload.set_paused(false);
            return None;
        }
        (Some(_), _) => return None,
        (None, Session::LiveReload(live_reload)) => handle_live_reload_press(source, live_reload),
        (None, _) => {}
    }
    match MenuCommand::from_source(source, None)? {
        MenuCommand::Back if source == InputSource::Key(Key::Escape) => {
            return Some(SessionRequest::Pause);
        }
        MenuCommand::Start => return Some(SessionRequest::Pause),
        // R is beside the first player's keys, and one player's slip must not end the other's game.
        MenuCommand::Restart if player_count > 1 && is_playing && session.as_ranked().is_some() => {
            services.notices.show_message("To restart a two-player game, pause it first")
        }
        MenuCommand::Restart => return Some(SessionRequest::Restart),
        MenuCommand::Mute => services.toggle_mute(),
        _ => {}
    }
    None
}

fn handle_live_reload_press(source: InputSource, session: &mut LiveReloadSession) {
    match source {
        InputSource::Key(Key::KeyI) => session.options.is_invincible ^= true,
        InputSource::Key(Key::KeyH) => session.options.shows_hitboxes ^= true,
        InputSource::Key(Key::KeyP) => session.shows_paths ^= true,
        InputSource::Key(Key::Enter) => session.set_paused(!session.is_paused()),
        _ => _ = seek_by_key(source, session),
    }
}

fn handle_playback_press(
    source: InputSource,
    session: &mut PlaybackSession,
    services: &mut Services,
) -> Option<SessionRequest> {
    match source {
        InputSource::Key(Key::KeyT) | InputSource::Pad(_, PadButton::North) => {
            return Some(SessionRequest::TakeOver);
        }
        InputSource::Key(Key::KeyH) | InputSource::Pad(_, PadButton::West) => {
            session.shows_hitboxes ^= true
        }
        _ if seek_by_key(source, session) => {}
        _ => return run_playback_command(services.find_menu_command(source)?, session, services),
    }
    None
}

fn run_playback_command(
    command: MenuCommand,
    session: &mut PlaybackSession,
    services: &mut Services,
) -> Option<SessionRequest> {
    let direction = if command == MenuCommand::Left { -1 } else { 1 };
    match command {
        MenuCommand::Back | MenuCommand::Start => return Some(SessionRequest::Pause),
        MenuCommand::Restart => return Some(SessionRequest::Restart),
        MenuCommand::Confirm if session.is_at_end() => return Some(SessionRequest::Restart),
        MenuCommand::Confirm => session.set_paused(!session.is_paused()),
        MenuCommand::Up => session.change_speed(1),
        MenuCommand::Down => session.change_speed(-1),
        MenuCommand::Left | MenuCommand::Right if session.is_paused() || session.is_at_end() => {
            session.step(direction)
        }
        MenuCommand::Left | MenuCommand::Right => session.skip(direction * SKIP_TICKS),
        MenuCommand::Mute => services.toggle_mute(),
        MenuCommand::Erase => {}
    }
    None
}

/// Acts on the keys that seek along any timeline. Returns whether `source` is one.
fn seek_by_key(source: InputSource, timeline: &mut dyn Timeline) -> bool {
    match source {
        InputSource::Key(Key::Comma) => timeline.step(-1),
        InputSource::Key(Key::Period) => timeline.step(1),
        InputSource::Key(Key::Home) => timeline.seek_to_fraction(0.0),
        InputSource::Key(Key::End) => timeline.seek_to_fraction(1.0),
        InputSource::Key(Key::PageUp) | InputSource::Pad(_, PadButton::LeftShoulder) => {
            timeline.skip(-PAGE_TICKS)
        }
        InputSource::Key(Key::PageDown) | InputSource::Pad(_, PadButton::RightShoulder) => {
            timeline.skip(PAGE_TICKS)
        }
        InputSource::Key(key) => {
            return get_digit(key)
                .map(|digit| timeline.seek_to_fraction(digit as f32 / 10.0))
                .is_some();
        }
        InputSource::Pad(..) => return false,
    }
    true
}

fn handle_pointer_press(
    position: Vec2,
    session: &mut Session,
    drag: &mut TimelineDrag,
    services: &mut Services,
) -> Option<SessionRequest> {
    let layout = Layout::new(services.window, LayoutKind::Field);
    let (point, TimelineLayout { bar_target, buttons, .. }) =
        (layout.to_points(position), TimelineLayout::new(&layout));
    let Some(timeline) = session.as_timeline_mut() else {
        // A finger that misses a touch control means nothing by it.
        return (services.controls.device != Device::Touch).then_some(SessionRequest::Pause);
    };
    let button =
        buttons.into_iter().find(|(_, target)| target.contains(point)).map(|(button, _)| button);
    drag.0 = button.is_none() && bar_target.contains(point);
    match button {
        None if drag.0 => timeline.seek_to_fraction(get_timeline_fraction(position, services)),
        Some(TimelineButton::Menu) => return Some(SessionRequest::Pause),
        Some(TimelineButton::StepBack) => timeline.step(-1),
        Some(TimelineButton::StepForward) => timeline.step(1),
        _ => {
            let Session::Playback(playback) = session else { return None };
            let command = match button {
                Some(TimelineButton::Slower) => MenuCommand::Down,
                Some(TimelineButton::Faster) => MenuCommand::Up,
                _ => MenuCommand::Confirm,
            };
            return run_playback_command(command, playback, services);
        }
    }
    None
}

fn get_timeline_fraction(position: Vec2, services: &Services) -> f32 {
    let layout = Layout::new(services.window, LayoutKind::Field);
    let bar = TimelineLayout::new(&layout).bar;
    (layout.to_points(position).x - bar.left()) / bar.size.x
}
