//! The screen of a session. Each tick, it samples the controls, updates the session, and acts on
//! the session's events.

use ferrocade_engine::{Buttons, RestoreError, Role, Run, Setup};
use ferrocade_replay::Recording;
use serde::{Deserialize, Serialize};

use super::menu_screen::MenuScreen;
use super::pause::PauseScreen;
use super::results::ResultsScreen;
use super::screen::{Backdrop, Context, ContextMut, Description, Screen, Transition};
use super::session_input::{
    SessionRequest, TimelineDrag, handle_session_input, scrub_by_held_keys,
};
use super::session_view::draw_session;
use crate::actions::start::{convert_to_practice, restart};
use crate::actions::storing::{store_finished_run, store_progress};
use crate::host::Request;
use crate::input::{Device, InputEvent};
use crate::library::{Library, ModeId};
use crate::rumble::{RumbleDetector, TickPreview};
use crate::services::Services;
use crate::session::{
    Ghosts, Playhead, RankedSession, RankedState, Session, SessionEvent, SessionEventKind,
    TickInput,
};
use crate::store::identify_mode;
use crate::ui::{LayoutKind, UiPainter, UiSound};

/// How long an ended game stays in view before the results.
const RESULTS_DELAY_TICKS: u32 = 110;
const REWIND_SOUND_INTERVAL_TICKS: u32 = 20;

pub(crate) struct SessionScreen {
    pub session: Session,
    drag: TimelineDrag,
    rumble_detector: RumbleDetector,
}

/// A ranked session, without the past of its run.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedSession {
    mode_id: ModeId,
    setup: Setup,
    #[serde(with = "serde_bytes")]
    run: Vec<u8>,
    state: RankedState,
    has_advanced: bool,
    ticks_since_end: u32,
    rumble_detector: RumbleDetector,
}

impl SessionScreen {
    pub fn new(session: Session) -> Self {
        Self { session, drag: TimelineDrag::default(), rumble_detector: RumbleDetector::default() }
    }

    pub fn save(&self, library: &Library) -> Option<SavedSession> {
        let RankedSession { playhead, state } = self.session.as_ranked()?;
        let (run, &Playhead { has_advanced, ticks_since_end, .. }) = (playhead.get_run(), playhead);
        let mode_id = library.find_mode(&identify_mode(run.mode()), &run.mode().title)?;
        Some(SavedSession {
            mode_id,
            setup: run.setup(),
            run: run.save(),
            state: state.clone(),
            has_advanced,
            ticks_since_end,
            rumble_detector: self.rumble_detector,
        })
    }

    pub fn restore(saved: SavedSession, library: &Library) -> Result<Self, RestoreError> {
        let SavedSession { mode_id, setup, state, has_advanced, ticks_since_end, .. } = saved;
        let mode = library.get_mode(mode_id).ok_or(RestoreError::Rules)?;
        let mut run = Run::new(mode.clone(), setup).map_err(|_| RestoreError::Rules)?;
        run.restore(&saved.run)?;
        let playhead = Playhead {
            recording: Recording::new(run),
            ghosts: Ghosts::default(),
            has_advanced,
            ticks_since_end,
        };
        let session = Session::Ranked(RankedSession { playhead, state });
        Ok(Self { rumble_detector: saved.rumble_detector, ..Self::new(session) })
    }

    fn sample_input(&self, services: &mut Services) -> TickInput {
        let (settings, controls, run) =
            (services.settings.get(), &mut services.controls, self.session.get_run());
        let (bindings, player_count) = (settings.get_bindings(), run.setup().players);
        let mut buttons = controls.sample_buttons(bindings, player_count);
        let outline = &run.mode().outline;
        if let Some(drag) = &mut controls.drag {
            let mut ship = None;
            run.bodies(|body| ship = ship.or((body.role == Role::Player).then_some(body.hitbox)));
            let field_size = outline.size.map(|side| side as f32).into();
            buttons[0] |= drag.sample_buttons(ship, field_size) | Buttons::FIRE;
        }
        let autofire_count =
            if settings.autofire { player_count.into() } else { controls.drag.iter().len() };
        controls.apply_autofire(&mut buttons[..autofire_count], outline.trigger, run.ticks());
        TickInput {
            buttons,
            is_rewind_held: controls.is_rewind_held(bindings, player_count),
            game_speed: settings.game_speed,
        }
    }

    fn handle_event(&mut self, SessionEvent { tick, kind }: SessionEvent, services: &mut Services) {
        match (kind, &mut self.session) {
            (SessionEventKind::Advanced, session) => {
                services.audio.state.soundtrack.follow(session.get_run())
            }
            // A rewind moves two ticks at a time, and stops at the first.
            (SessionEventKind::Rewound, _)
                if tick > 1 && tick % REWIND_SOUND_INTERVAL_TICKS < 2 =>
            {
                services.audio.play_sound(UiSound::Rewind)
            }
            (SessionEventKind::CheckpointDue, Session::Ranked(ranked)) => {
                store_progress(ranked, services)
            }
            (SessionEventKind::Ended, Session::Ranked(ranked)) => {
                store_finished_run(ranked, services)
            }
            _ => {}
        }
    }

    fn request_rumble(&mut self, preview: &TickPreview, services: &mut Services) {
        let run = self.session.get_run();
        for (player, rumble) in
            self.rumble_detector.finish_tick(preview, run).into_iter().enumerate()
        {
            let Some(rumble) = rumble else { continue };
            let pads = services.controls.list_pads_in_use(player, run.setup().players);
            services.requests.extend(pads.into_iter().map(|pad| Request::Rumble(pad, rumble)));
        }
    }

    /// A paused run is stored at once, since the program may be ended without notice.
    fn pause(&mut self, services: &mut Services) -> Transition {
        match &mut self.session {
            Session::Ranked(ranked) if !ranked.playhead.get_run().is_playing() => {
                return ResultsScreen::open_for(&self.session, services);
            }
            Session::Ranked(ranked) => store_progress(ranked, services),
            _ => {}
        }
        let controls = &services.controls;
        PauseScreen::new(controls.is_pointer_down || controls.device == Device::Touch).open()
    }
}

impl Screen for SessionScreen {
    fn handle_input(
        &mut self,
        input: InputEvent,
        ContextMut { services, .. }: &mut ContextMut,
    ) -> Transition {
        match handle_session_input(input, &mut self.session, &mut self.drag, services) {
            None => return Transition::Stay,
            Some(SessionRequest::Pause) => {
                if input != InputEvent::Interrupt {
                    services.audio.play_sound(UiSound::Pause);
                }
                return self.pause(services);
            }
            Some(SessionRequest::Restart) => restart(&mut self.session, services),
            Some(SessionRequest::TakeOver) => convert_to_practice(&mut self.session, services),
        }
        Transition::ReturnToSession
    }

    fn update(&mut self, ContextMut { services, .. }: &mut ContextMut) -> Transition {
        let input = self.sample_input(services);
        let has_rumble =
            services.settings.get().rumble && !matches!(self.session, Session::Playback(_));
        let preview = has_rumble
            .then(|| self.rumble_detector.preview_tick(self.session.get_run(), input.buttons));
        for event in self.session.update(input) {
            if let (SessionEventKind::Advanced, Some(preview)) = (event.kind, &preview) {
                self.request_rumble(preview, services);
            }
            self.handle_event(event, services);
        }
        if let Some(timeline) = self.session.as_timeline_mut() {
            scrub_by_held_keys(timeline, &services.controls);
        } else if self.session.get_playhead().ticks_since_end >= RESULTS_DELAY_TICKS {
            return ResultsScreen::open_for(&self.session, services);
        }
        Transition::Stay
    }

    fn draw(&self, painter: &mut UiPainter, context: Context, backdrop: Backdrop) {
        if let Some(field) = backdrop.field {
            draw_session(painter, &self.session, context.services, field);
        }
    }

    fn describe(&self, _: Context) -> Description {
        let heading =
            if matches!(self.session, Session::Playback(_)) { "Replay" } else { "Playing" };
        Description { heading: heading.into(), selected_item: None }
    }

    fn get_layout_kind(&self) -> LayoutKind {
        LayoutKind::Field
    }

    fn plays_session_music(&self) -> bool {
        !self.session.is_paused()
    }

    fn is_animated(&self, _: Context) -> bool {
        !self.session.is_paused()
    }
}
