//! Takes a session's run to the run store, or to a file of the player's own.

use ferrocade_replay::{Replay, ReplayFlags, clean_name};

use crate::services::Services;
use crate::session::{Playhead, RankedSession, Session};
use crate::store::{ScoreRow, StoredRun, format_file_name};

/// Stores a run in progress, to be resumed, if it has advanced since it was last stored.
pub(crate) fn store_progress(session: &mut RankedSession, services: &mut Services) {
    if services.platform.stores_runs() && session.count_unstored_ticks() > 0 {
        let replay = create_ranked_replay(session, services);
        services.runs.store_progress(&mut session.state.handle, &replay);
    }
}

/// Stores a run that is over, if it ranks. This comes before any name is asked for, so that
/// nothing after can lose it.
pub(crate) fn store_finished_run(session: &mut RankedSession, services: &mut Services) {
    if services.platform.stores_runs() {
        let replay = create_ranked_replay(session, services);
        let ghost_count = session.playhead.get_run().mode().outline.ghosts.into();
        services.runs.finish_run(&mut session.state.handle, &replay, ghost_count);
    }
}

/// Stores a run that is being restarted: to be resumed, and as a score if it ranks.
pub(crate) fn store_abandoned_run(session: &mut RankedSession, services: &mut Services) {
    if services.platform.stores_runs() && session.playhead.get_run().is_playing() {
        store_progress(session, services);
        let replay = create_ranked_replay(session, services);
        services.runs.store_score(&replay, session.playhead.get_run().mode().outline.ghosts.into());
    }
}

pub(super) fn create_ranked_replay(session: &RankedSession, services: &Services) -> Replay {
    let mut replay = create_replay(&session.playhead, session.state.flags, services);
    replay.header.run_id.clone_from(&session.state.handle.run_id);
    replay
}

fn create_replay(playhead: &Playhead, flags: ReplayFlags, services: &Services) -> Replay {
    let mut replay = Replay::of(&playhead.recording);
    let header = &mut replay.header;
    (header.name, header.marks) = (clean_name(&services.settings.get().name), flags);
    header.recorded = services.clock.get_unix_time();
    replay
}

/// The session's run as a replay, under the name that its score has or else the last name used.
pub(crate) fn create_session_replay(session: &Session, services: &Services) -> Replay {
    match session {
        Session::Playback(playback) => playback.replay.clone(),
        Session::Ranked(ranked) => {
            let mut replay = create_ranked_replay(ranked, services);
            if let Some(score) = find_score(session, services) {
                replay.header.name.clone_from(&score.header.name);
            }
            replay
        }
        Session::Practice(_) | Session::LiveReload(_) => {
            let flags = ReplayFlags { practice: true, ..ReplayFlags::default() };
            create_replay(session.get_playhead(), flags, services)
        }
    }
}

pub(crate) fn save_replay_copy(session: &Session, services: &mut Services) {
    let replay = create_session_replay(session, services);
    let bytes = replay.to_bytes();
    services.save_file(format_file_name(&replay.header, &bytes), bytes);
}

/// The score that the session's run is stored as.
pub(crate) fn find_score<'a>(session: &Session, services: &'a Services) -> Option<&'a StoredRun> {
    services.runs.get_scores().find_run(session.as_ranked()?.state.handle.score_path.as_ref()?)
}

pub(crate) fn list_table_rows<'a>(session: &Session, services: &'a Services) -> Vec<ScoreRow<'a>> {
    services
        .runs
        .get_scores()
        .list_rows(&session.get_table(), &session.get_run().mode().placeholders)
}

/// The index of the session's run in its table's top ten.
pub(crate) fn find_rank(session: &Session, services: &Services) -> Option<usize> {
    let path = &find_score(session, services)?.path;
    list_table_rows(session, services)
        .iter()
        .position(|row| row.run.is_some_and(|run| run.path == *path))
}

/// The best score in the session's table, other than its own.
pub(crate) fn get_previous_best(session: &Session, services: &Services) -> u64 {
    let state = session.as_ranked().map(|ranked| &ranked.state);
    let run_id = state.map_or("", |state| &state.handle.run_id);
    let table = session.get_table();
    let best = services.runs.get_scores().list_other_runs(&table, run_id).next();
    best.map_or(0, |run| run.header.score).max(state.map_or(0, |state| state.previous_best))
}
