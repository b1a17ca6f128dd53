//! The kinds of session, and what can be asked of any of them.

use ferrocade_engine::Run;

use super::live_reload::LiveReloadSession;
use super::playback::PlaybackSession;
use super::playhead::{Playhead, SessionEvent, TickInput};
use super::practice::{PracticeOptions, PracticeSession};
use super::ranked::RankedSession;
use super::timeline::Timeline;
use crate::store::TableKey;

pub(crate) enum Session {
    Ranked(RankedSession),
    Practice(PracticeSession),
    Playback(Box<PlaybackSession>),
    LiveReload(LiveReloadSession),
}

impl Session {
    pub fn update(&mut self, input: TickInput) -> Vec<SessionEvent> {
        self.get_playhead_mut().has_advanced = false;
        match self {
            Self::Ranked(session) => session.update(input),
            Self::Practice(session) => session.update(input),
            Self::Playback(session) => session.update(),
            Self::LiveReload(session) => session.update(input),
        }
    }

    /// Called when the session is back on the screen.
    pub fn resume(&mut self) {
        match self {
            Self::Ranked(session) => session.resume(),
            Self::Practice(session) => session.resume(),
            Self::Playback(_) | Self::LiveReload(_) => {}
        }
    }

    /// Updates for each sixtieth of a second, at most 1. `game_speed` is the setting, in per cent.
    pub fn get_update_rate(&self, game_speed: u8) -> f64 {
        let percent = match self {
            _ if self.is_paused() || !self.get_run().is_playing() => 100,
            Self::Playback(session) => return session.get_speed().min(1.0),
            Self::Ranked(session) if session.state.ready_ticks == 0 => game_speed,
            Self::Practice(session) if session.ready_ticks == 0 && !session.is_rewinding => {
                session.options.speed
            }
            Self::LiveReload(session) if !session.is_rewinding => session.options.speed,
            _ => 100,
        };
        f64::from(percent) / 100.0
    }

    pub fn get_playhead(&self) -> &Playhead {
        match self {
            Self::Ranked(session) => &session.playhead,
            Self::Practice(session) => &session.playhead,
            Self::Playback(session) => &session.playhead,
            Self::LiveReload(session) => &session.playhead,
        }
    }

    pub fn get_playhead_mut(&mut self) -> &mut Playhead {
        match self {
            Self::Ranked(session) => &mut session.playhead,
            Self::Practice(session) => &mut session.playhead,
            Self::Playback(session) => &mut session.playhead,
            Self::LiveReload(session) => &mut session.playhead,
        }
    }

    pub fn get_run(&self) -> &Run {
        self.get_playhead().get_run()
    }

    pub fn get_table(&self) -> TableKey {
        TableKey::from_mode(self.get_run().mode(), self.get_run().setup())
    }

    pub fn as_ranked(&self) -> Option<&RankedSession> {
        if let Self::Ranked(session) = self { Some(session) } else { None }
    }

    pub fn as_timeline(&self) -> Option<&dyn Timeline> {
        match self {
            Self::Playback(session) => Some(&**session),
            Self::LiveReload(session) => Some(session),
            Self::Ranked(_) | Self::Practice(_) => None,
        }
    }

    pub fn as_timeline_mut(&mut self) -> Option<&mut dyn Timeline> {
        match self {
            Self::Playback(session) => Some(&mut **session),
            Self::LiveReload(session) => Some(session),
            Self::Ranked(_) | Self::Practice(_) => None,
        }
    }

    /// Whether it is stopped with its timeline showing.
    pub fn is_paused(&self) -> bool {
        self.as_timeline().is_some_and(Timeline::is_paused)
    }

    /// Only the sessions that can be rewound have these.
    pub fn get_practice_options(&self) -> Option<&PracticeOptions> {
        match self {
            Self::Practice(session) => Some(&session.options),
            Self::LiveReload(session) => Some(&session.options),
            Self::Ranked(_) | Self::Playback(_) => None,
        }
    }

    pub fn get_practice_options_mut(&mut self) -> Option<&mut PracticeOptions> {
        match self {
            Self::Practice(session) => Some(&mut session.options),
            Self::LiveReload(session) => Some(&mut session.options),
            Self::Ranked(_) | Self::Playback(_) => None,
        }
    }
}
