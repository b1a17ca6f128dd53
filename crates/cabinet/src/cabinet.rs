//! The cabinet as a shell sees it.

use std::sync::Arc;
use std::time::Duration;

use ferrocade_engine::mode::Files;
use ferrocade_engine::synth::Command;
use ferrocade_engine::{
    Diagnostics, Mode, RestoreError, Run, Setup, Shelf, TICKS_PER_SECOND, Trigger, decode_state,
    encode_state,
};
use ferrocade_replay::{PlayError, Replay};
use serde::{Deserialize, Serialize};

use crate::actions::files::{OpenedFile, import_data, open_file};
use crate::actions::start::{choose_seed, start_playback, start_practice, start_ranked};
use crate::downloads::DownloadEvent;
use crate::event_router::EventRouter;
use crate::host::{Event, Host, Picture, Request};
use crate::input::InputEvent;
use crate::library::ModeId;
use crate::pacing::{FrameCounter, Pacer};
use crate::renderer::{FrameTiming, Renderer};
use crate::save_state::SaveState;
use crate::screens::{GameSelection, InputMode, ScreenStack, open_when_loaded};
use crate::services::Services;
use crate::session::{LiveReloadSession, PracticeOptions, SeedPolicy, Session};
use crate::store::identify_mode;

const SCORES_READ_PER_TICK: usize = 4;
/// How often the menus look for what other copies of the program have stored.
const REFRESH_INTERVAL_TICKS: u32 = TICKS_PER_SECOND / 2;
const WRITE_RETRY_INTERVAL_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// The frontend: a whole arcade, which opens on its title.
pub struct Cabinet {
    screens: ScreenStack,
    services: Services,
    timers: Timers,
    renderer: Renderer,
}

#[derive(Clone, Serialize, Deserialize)]
struct Timers {
    pacer: Pacer,
    frame_counter: FrameCounter,
    /// The mode in the preview, and the tick at which it began.
    preview_start: (ModeId, u32),
}

impl Cabinet {
    /// A cabinet with the games of `shelf` in it.
    pub fn new(shelf: Shelf, host: Host) -> Self {
        let timers = Timers {
            pacer: Pacer::default(),
            frame_counter: FrameCounter::new(),
            preview_start: Default::default(),
        };
        Self {
            screens: ScreenStack::new(),
            services: Services::new(shelf, host),
            timers,
            renderer: Renderer::default(),
        }
    }

    /// Leaves both Ctrl keys to the operating system: they do nothing, appear in no hint and cannot
    /// be bound. Stored bindings are unchanged.
    pub fn reserve_ctrl_keys(&mut self) {
        self.services.is_ctrl_reserved = true;
    }

    /// Goes straight into a game. Unless `keeps_seed`, the seed is the cabinet's choice: the day's
    /// for a mode with ghosts, and otherwise a new one at each restart.
    pub fn start_run(&mut self, run: Run, keeps_seed: bool) {
        let (mode, setup) = (run.mode().clone(), run.setup());
        let selection = self.select_mode(&mode, setup);
        let policy = if keeps_seed {
            SeedPolicy::Fixed(setup.seed)
        } else {
            selection.get_seed_policy(&mode)
        };
        let services = &mut self.services;
        let session = if setup.section > 0 {
            let setup = Setup { seed: choose_seed(policy, services), ..setup };
            start_practice(mode, setup, PracticeOptions::default(), services)
        } else {
            start_ranked(mode, setup, policy, services).map(Session::Ranked)
        };
        let result = session.map(|session| self.screens.open_session(session, services));
        services.report_error(result);
    }

    /// Goes straight into a game with a stage maker's tools, ready for
    /// [`reload_mode`](Self::reload_mode).
    pub fn start_live_reload(&mut self, run: Run) {
        self.select_mode(run.mode(), run.setup());
        run.mode().media.warm();
        self.screens
            .open_session(Session::LiveReload(LiveReloadSession::new(run)), &mut self.services);
    }

    /// Swaps in a changed mode and plays the same input to the same moment; or shows its errors
    /// while the last good version carries on.
    pub fn reload_mode(&mut self, loaded: Result<Arc<Mode>, Diagnostics>) {
        let session = self
            .screens
            .list_sessions_mut()
            .find(|session| matches!(session, Session::LiveReload(_)));
        let Some(Session::LiveReload(session)) = session else { return };
        self.services.notices.clear_file_errors();
        match loaded {
            Ok(mode) => {
                let (library, old_mode) =
                    (&mut self.services.library, session.playhead.get_run().mode());
                if let Some(id) = library.find_mode(&identify_mode(old_mode), &old_mode.title) {
                    library.replace_mode(id, &mode);
                }
                session.replace_mode(mode);
            }
            Err(errors) => session.errors = errors,
        }
    }

    /// Goes straight to watching a replay.
    pub fn watch_replay(&mut self, replay: &Replay) -> Result<(), PlayError> {
        let (services, replay) = (&mut self.services, replay.clone());
        let create_session = move |services: &mut Services| {
            start_playback(replay.clone(), &replay.header.run_id, services)
        };
        let transition = open_when_loaded(create_session(services)?, services, move |services| {
            create_session(services).map_err(|error| error.to_string())
        });
        self.screens.interrupt_with(transition, services);
        Ok(())
    }

    /// Goes to a mode's own screen, where a player chooses how to play it.
    pub fn show_mode(&mut self, mode: &Arc<Mode>) {
        self.select_mode(mode, mode.setup(0));
    }

    /// Loads the mode or pack `name` among `files`, without storing it, and goes to its screen.
    /// Unlike with [`show_mode`](Self::show_mode), it may borrow art that has yet to be downloaded.
    pub fn show_mode_file(
        &mut self,
        name: &str,
        files: Arc<dyn Files>,
    ) -> Result<Arc<Mode>, Diagnostics> {
        let library = &mut self.services.library;
        let bundle = library.shelf.open(name, files)?;
        let mode = library.shelf.load(&bundle)?;
        let id = library.add_bundle(&mode.name, &mode, bundle);
        self.screens.show_game(GameSelection::new(id), &mut self.services);
        Ok(mode)
    }

    /// The groups of built-in content to be downloading now, if the shelf was given with
    /// [stubs](ferrocade_engine::mode::create_stub). What the screen needs comes first.
    pub fn list_due_downloads(&self) -> Vec<String> {
        let library = &self.services.library;
        if library.downloads.is_empty() {
            return Vec::new();
        }
        let mut urgent_groups = self.screens.get_top().list_awaited_groups();
        if urgent_groups.is_empty()
            && self.screens.get_session().is_none()
            && let Some(id) = self.screens.get_preview_mode(&self.services)
        {
            urgent_groups = library.list_missing_groups(id);
        }
        library.downloads.list_due_groups(&urgent_groups)
    }

    /// Takes news of the download of `group`.
    pub fn update_download(&mut self, group: &str, event: DownloadEvent) {
        self.services.library.update_download(group, event);
    }

    /// Makes the downloads that have failed due again.
    pub fn retry_downloads(&mut self) {
        self.services.library.downloads.retry_failed();
    }

    fn select_mode(&mut self, mode: &Arc<Mode>, setup: Setup) -> GameSelection {
        let selection =
            GameSelection::from_setup(self.services.library.add_mode(&mode.name, mode), setup);
        self.screens.show_game(selection, &mut self.services);
        selection
    }

    /// Opens a replay, pack, pattern or mode that was dropped on the window, or says why not.
    /// `files` are the file and its neighbours.
    pub fn open_file(&mut self, name: &str, files: Arc<dyn Files>) {
        self.prepare_for_file();
        let result = open_file(name, files, &mut self.services).and_then(|opened| match opened {
            OpenedFile::Replay(replay) => {
                self.watch_replay(&replay).map_err(|error| format!("{name}: {error}"))
            }
            OpenedFile::Mode(id) => {
                self.screens.show_game(GameSelection::new(id), &mut self.services);
                Ok(())
            }
        });
        result.unwrap_or_else(|message| self.show_file_error(&message));
    }

    /// Adds exported data, from a file called `name`, to what is stored.
    pub fn import_data(&mut self, name: &str, archive: &[u8]) {
        self.prepare_for_file();
        import_data(name, archive, &mut self.services)
            .unwrap_or_else(|message| self.show_file_error(&message));
    }

    fn prepare_for_file(&mut self) {
        self.handle_event(Event::Focus(true));
        self.services.notices.clear_file_errors();
    }

    /// Shows an error for a few seconds.
    pub fn show_error(&mut self, message: &str) {
        self.services.notices.show_error(message);
    }

    /// Shows an error in a file for a few seconds, or until another file is opened or reloaded.
    pub fn show_file_error(&mut self, message: &str) {
        self.services.notices.show_file_error(message);
    }

    /// Acts on an event. A press is used by the very next tick.
    pub fn handle_event(&mut self, event: Event) {
        // Time spent standing still is not to be caught up on.
        if self.is_still() {
            self.timers.pacer.reset_clock();
            self.timers.frame_counter.reset_clock();
        }
        EventRouter { screens: &mut self.screens, services: &mut self.services }.route(event);
    }

    /// Runs the ticks that are due by `now`, a time on any steady clock that began at launch.
    pub fn advance(&mut self, now: Duration) {
        self.services.clock.frame_time = now;
        self.timers.frame_counter.record_frame(now);
        let game_speed = self.services.settings.get().game_speed;
        let rate = self
            .screens
            .get_active_session()
            .map_or(1.0, |session| session.get_update_rate(game_speed));
        for _ in 0..self.timers.pacer.begin_frame(now, rate) {
            self.tick();
        }
        self.services.poll_runs();
    }

    fn tick(&mut self) {
        let (screens, services) = (&mut self.screens, &mut self.services);
        let tick = services.clock.tick.wrapping_add(1);
        services.clock.tick = tick;
        services.notices.tick();
        services.runs.read_scores(SCORES_READ_PER_TICK);
        if tick.is_multiple_of(WRITE_RETRY_INTERVAL_TICKS) {
            services.runs.retry_failed_writes();
        }
        if let Some(repeat) = services.controls.tick_repeat() {
            screens.handle_input(repeat, services);
        }
        screens.update(services);
        if screens.get_session().is_none() {
            self.tick_menus(tick);
        }
    }

    fn tick_menus(&mut self, tick: u32) {
        if tick.is_multiple_of(REFRESH_INTERVAL_TICKS) {
            self.services.runs.refresh_unfinished_runs();
        }
        let mode_id = self.screens.get_preview_mode(&self.services);
        if let Some(id) = mode_id.filter(|&id| id != self.timers.preview_start.0) {
            self.timers.preview_start = (id, tick);
            self.services.library.unload_other_games(id.game);
        }
    }

    /// Gives the date, in seconds since 1970, which then stands until it is given again. Where the
    /// steady clock stops while the computer sleeps, call this before each event and frame.
    pub fn set_unix_time(&mut self, unix_time: u64) {
        self.services.clock.given_unix_time = Some(unix_time);
    }

    /// Draws the frame.
    pub fn draw(&mut self) -> Picture<'_> {
        let Timers { pacer, frame_counter, preview_start: (previewed_id, start_tick) } =
            &self.timers;
        let get_age = |id| {
            if id == *previewed_id { self.services.clock.count_ticks_since(*start_tick) } else { 0 }
        };
        let mode_id = self
            .screens
            .get_session()
            .map_or_else(|| self.screens.get_preview_mode(&self.services), |_| None);
        let timing = FrameTiming {
            interpolation: pacer.get_interpolation(),
            frame_rate: frame_counter.rate,
            preview: mode_id.map(|id| (id, get_age(id))),
        };
        self.renderer.draw(&self.screens, &self.services, timing)
    }

    /// Whether the picture will stay as it is until the next event, so that a shell can sleep.
    pub fn is_still(&self) -> bool {
        let (services, context) = (&self.services, self.screens.get_context(&self.services));
        let is_animated = context.session.is_none()
            || self.screens.get_top().is_animated(context)
            || !services.notices.is_empty()
            // Failed writes are retried on ticks.
            || services.runs.has_failed_writes()
            || !services.controls.is_idle(services.settings.get().get_bindings());
        !services.runs.has_pending_writes() && !(services.controls.has_focus && is_animated)
    }

    /// What the synthesiser should do now.
    pub fn drain_sounds(&mut self) -> impl Iterator<Item = Command> {
        let (audio, has_session) = (&mut self.services.audio, self.screens.get_session().is_some());
        if !has_session {
            audio.play_menu_music();
        }
        let is_playing = !has_session || self.screens.get_top().plays_session_music();
        audio.set_music_paused(!(is_playing && self.services.controls.has_focus));
        audio.state.soundtrack.drain()
    }

    /// What the shell should do now.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.services.requests)
    }

    /// Stores the run in progress, so that it can be resumed should the program now end. Where the
    /// storage can block, this waits for every write.
    pub fn save_progress(&mut self) {
        self.screens.store_progress(&mut self.services);
        self.services.flush_writes();
    }

    /// Closes as Quit does: with [`Request::Quit`], or the first time with a warning if a run could
    /// not be stored.
    pub fn request_quit(&mut self) {
        self.handle_event(Event::Focus(true));
        self.screens.handle_input(InputEvent::Interrupt, &mut self.services);
        self.screens.store_progress(&mut self.services);
        self.services.request_quit();
    }

    /// Whether closing now would lose a run that the storage has refused.
    pub fn has_unsaved_runs(&self) -> bool {
        self.services.runs.has_failed_writes()
    }

    /// The size that the window was last closed at, in the shell's own units.
    pub fn get_stored_window_size(&self) -> Option<[u32; 2]> {
        self.services.settings.get().window_size
    }

    /// Stores the size to open the window at next time.
    pub fn store_window_size(&mut self, size: [u32; 2]) {
        self.services.change_settings(|settings| {
            settings.window_size = Some(size.map(|side| side.clamp(1, 32_768)))
        });
    }

    /// The game being played or watched, even if a menu is over it.
    pub fn get_run(&self) -> Option<&Run> {
        self.screens.get_session().map(Session::get_run)
    }

    /// What fire does in the game that the player is steering right now, if there is one. A shell
    /// hides the pointer then, or shows touch controls.
    pub fn get_steering_trigger(&self) -> Option<Trigger> {
        let session =
            self.screens.get_active_session().filter(|session| session.as_timeline().is_none())?;
        Some(session.get_run().mode().outline.trigger)
    }

    /// Whether touch controls should report a finger as [`Event::Drag`], rather than as a stick.
    pub fn is_steered_by_drag(&self) -> bool {
        self.services.settings.get().drag_to_fly
            && self.get_steering_trigger().is_some_and(|trigger| trigger != Trigger::Jump)
    }

    /// Whether the screen has a timeline, which is the only thing that a pointer can drag.
    pub fn has_timeline(&self) -> bool {
        self.screens.get_active_session().and_then(Session::as_timeline).is_some()
    }

    /// Whether the rewind button does anything in the game on the screen.
    pub fn can_rewind(&self) -> bool {
        self.screens.get_session().and_then(Session::get_practice_options).is_some()
    }

    /// What the screen does with keys.
    pub fn get_input_mode(&self) -> InputMode {
        self.screens.get_top().get_input_mode()
    }

    /// What a shell's own text field should hold, if the screen takes text. The shell reports each
    /// change to the field as [`Event::TextEdited`].
    pub fn get_editable_text(&self) -> Option<String> {
        self.screens.get_top().get_editable_text(self.screens.get_context(&self.services))
    }

    /// The screen in words, for screen readers: its heading, the selected item and any notices.
    pub fn describe_screen(&self) -> String {
        let description = self.screens.get_top().describe(self.screens.get_context(&self.services));
        let mut parts = vec![description.heading.as_str()];
        parts.extend(description.selected_item.as_ref().map(|(_, text)| text.as_str()));
        parts.extend(self.services.notices.list_visible_texts());
        parts.join(": ")
    }

    /// The id of the selected menu item, such as `Resume`, which does not change with its wording.
    pub fn get_selected_item_id(&self) -> Option<String> {
        let description = self.screens.get_top().describe(self.screens.get_context(&self.services));
        description.selected_item.map(|(id, _)| id)
    }

    /// The whole cabinet as bytes, for [`Platform::Libretro`](crate::host::Platform::Libretro).
    /// The run's past is left out, and only a ranked session can be restored.
    pub fn save_state(&self) -> Vec<u8> {
        let state = SaveState::new(&self.screens, &self.services);
        encode_state(&(state, &self.timers))
    }

    /// Returns to what [`save_state`](Self::save_state) kept, in any build that lays the state out
    /// the same way. The bytes must be intact, and from a cabinet that lists the same modes: check
    /// that first. On an error nothing changes.
    pub fn restore_state(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        let (state, timers): (SaveState, Timers) = decode_state(bytes)?;
        (self.screens, self.timers) = (state.restore(&mut self.services)?, timers);
        Ok(())
    }
}
