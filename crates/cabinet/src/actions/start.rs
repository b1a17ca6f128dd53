//! Starts sessions: new, resumed, restarted, continued and watched. An error is a message to show.

use std::sync::Arc;

use ferrocade_engine::{Mode, Run, Setup, SetupNames};
use ferrocade_replay::{PlayError, Recording, Replay, RulesIdentity};

use super::storing::{create_ranked_replay, store_abandoned_run, store_progress};
use crate::calendar::{get_daily_seed, is_daily_seed};
use crate::services::Services;
use crate::session::{
    Ghosts, PlaybackSession, Playhead, PracticeOptions, PracticeSession, RankedSession,
    RankedState, SKIP_TICKS, SeedPolicy, Session, Timeline,
};
use crate::store::{RunHandle, StoredRun, identify_mode};

/// Nine digits are plenty, and can be read out to a friend.
const RANDOM_SEED_COUNT: u32 = 1_000_000_000;

pub(crate) fn choose_seed(policy: SeedPolicy, services: &mut Services) -> u64 {
    match policy {
        SeedPolicy::Fixed(seed) => seed,
        SeedPolicy::Daily => get_daily_seed(services.clock.get_unix_time()),
        SeedPolicy::Random => services.dice.below(RANDOM_SEED_COUNT).into(),
    }
}

/// `setup.seed` is replaced as `seed_policy` says.
pub(crate) fn start_ranked(
    mode: Arc<Mode>,
    setup: Setup,
    seed_policy: SeedPolicy,
    services: &mut Services,
) -> Result<RankedSession, String> {
    let setup = Setup { seed: choose_seed(seed_policy, services), ..setup };
    let [high, low] = [(); 2].map(|()| services.dice.below(u32::MAX));
    let handle = RunHandle { run_id: format!("{high:08x}{low:08x}"), ..RunHandle::default() };
    Ok(create_ranked(
        start_recording(mode, setup)?,
        RankedState::new(handle, seed_policy),
        services,
    ))
}

pub(crate) fn start_practice(
    mode: Arc<Mode>,
    setup: Setup,
    options: PracticeOptions,
    services: &mut Services,
) -> Result<Session, String> {
    let playhead = create_playhead(start_recording(mode, setup)?, "", services);
    Ok(Session::Practice(PracticeSession::new(playhead, options)))
}

pub(crate) fn start_playback(
    replay: Replay,
    run_id: &str,
    services: &mut Services,
) -> Result<Session, PlayError> {
    let identity = services.runs.identify(&replay)?;
    let mut recording = replay.verify(load_replay_mode(&replay, &identity, services)?)?;
    recording.seek(0);
    let playhead = create_playhead(recording, run_id, services);
    Ok(Session::Playback(Box::new(PlaybackSession::new(playhead, replay))))
}

pub(crate) fn watch_stored_run(path: &str, services: &mut Services) -> Result<Session, String> {
    services.runs.refresh();
    let run = services
        .runs
        .get_scores()
        .find_run(path)
        .ok_or("That score has just been replaced or deleted.")?;
    let (run_id, replay) = (run.header.run_id.clone(), services.runs.read_replay(path)?);
    start_playback(replay, &run_id, services)
        .map_err(|error| services.runs.describe_error(path, &error))
}

/// Resumes the state at `path`, or the run's latest if another copy of the program has played on.
pub(crate) fn resume_run(
    run_id: &str,
    path: &str,
    services: &mut Services,
) -> Result<Session, String> {
    services.runs.refresh();
    let find = |is_match: &dyn Fn(&StoredRun) -> bool| {
        services.runs.list_unfinished_runs().find(|run| is_match(run))
    };
    let run = find(&|run| run.path == path).or_else(|| find(&|run| run.header.run_id == run_id));
    let run = run.ok_or("That run has since been finished in another window.")?.clone();
    let replay = services.runs.read_replay(&run.path)?;
    let recording = load_replay_mode(&replay, &run.identity, services)
        .and_then(|mode| replay.verify(mode))
        .map_err(|error| services.runs.describe_error(&run.path, &error))?;
    let is_daily = is_daily_seed(run.header.setup.seed, run.header.recorded);
    let seed_policy = if is_daily { SeedPolicy::Daily } else { SeedPolicy::Random };
    let state = RankedState {
        flags: run.header.marks,
        ..RankedState::new(RunHandle::from_unfinished(&run), seed_policy)
    };
    Ok(Session::Ranked(create_ranked(recording, state, services)))
}

pub(crate) fn restart(session: &mut Session, services: &mut Services) {
    services.audio.stop_music();
    match session {
        Session::Ranked(ranked) => {
            store_abandoned_run(ranked, services);
            // A run that was resumed on earlier rules gives way to one on today's.
            let (run, library) = (ranked.playhead.get_run(), &services.library);
            let current_id = library.find_mode(&identify_mode(run.mode()), &run.mode().title);
            let mode = current_id.and_then(|id| library.get_mode(id)).unwrap_or(run.mode()).clone();
            let setup = SetupNames { section: None, ..SetupNames::from_run(run) }
                .resolve_or_default(&mode.outline);
            let next = start_ranked(mode, setup, ranked.state.seed_policy, services);
            replace_ranked(ranked, next, services);
        }
        Session::Practice(practice) => practice.restart(),
        Session::Playback(playback) => playback.restart(),
        Session::LiveReload(live_reload) => live_reload.restart(),
    }
}

/// Starts the stage in which a campaign was lost again, unranked.
pub(crate) fn continue_campaign(session: &mut RankedSession, services: &mut Services) {
    let Some(section) = session.find_continue_section() else { return };
    let (run, seed_policy) = (session.playhead.get_run(), session.state.seed_policy);
    let setup = Setup { section, ..run.setup() };
    let next = start_ranked(run.mode().clone(), setup, SeedPolicy::Fixed(setup.seed), services)
        .map(|mut next| {
            (next.state.seed_policy, next.state.flags.continued) = (seed_policy, true);
            next
        });
    services.audio.stop_music();
    replace_ranked(session, next, services);
}

/// Carries on from this very moment as practice, with the default options.
pub(crate) fn convert_to_practice(session: &mut Session, services: &mut Services) {
    if let Session::Ranked(ranked) = session {
        store_progress(ranked, services);
    }
    if let Session::Playback(playback) = session
        && !playback.playhead.get_run().is_playing()
    {
        playback.skip(-SKIP_TICKS);
    }
    let placeholder = Playhead::new(Recording::new(session.get_run().clone()), Ghosts::default());
    let playhead = std::mem::replace(session.get_playhead_mut(), placeholder);
    *session = Session::Practice(PracticeSession::new(playhead, PracticeOptions::default()));
}

fn replace_ranked(
    session: &mut RankedSession,
    next: Result<RankedSession, String>,
    services: &mut Services,
) {
    services.report_error(next.map(|mut next| {
        next.state.previous_best = session.get_session_best();
        *session = next;
    }));
}

fn start_recording(mode: Arc<Mode>, setup: Setup) -> Result<Recording, String> {
    Run::new(mode, setup).map(Recording::new).map_err(|error| error.to_string())
}

fn create_playhead(recording: Recording, run_id: &str, services: &mut Services) -> Playhead {
    recording.run().mode().media.warm();
    let ghosts = Ghosts::load(&mut services.runs, recording.run(), run_id);
    Playhead::new(recording, ghosts)
}

fn create_ranked(
    recording: Recording,
    state: RankedState,
    services: &mut Services,
) -> RankedSession {
    let playhead = create_playhead(recording, &state.handle.run_id, services);
    let session = RankedSession { playhead, state };
    if services.platform.stores_runs() {
        let replay = create_ranked_replay(&session, services);
        services.runs.prepare_writes(&replay);
    }
    session
}

/// A replay's own rules, with the art and sound of the library's version of its mode.
fn load_replay_mode(
    replay: &Replay,
    identity: &RulesIdentity,
    services: &Services,
) -> Result<Arc<Mode>, PlayError> {
    let library = &services.library;
    let id = library.find_mode(identity, &replay.header.title);
    if let Some(mode) = id.and_then(|id| library.get_mode(id)).filter(|mode| replay.fits(mode)) {
        return Ok(mode.clone());
    }
    match id.and_then(|id| library.load_bundle(id)) {
        Some(bundle) => replay.mode_with(&library.shelf, bundle.files),
        None => replay.mode(&library.shelf),
    }
}
