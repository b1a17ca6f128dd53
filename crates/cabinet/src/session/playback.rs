//! A replay being watched.

use ferrocade_engine::TICKS_PER_SECOND;
use ferrocade_replay::Replay;

use super::playhead::{Playhead, SessionEvent, SessionEventKind};
use super::timeline::Timeline;

const SPEEDS: [f64; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0];
const NORMAL_SPEED_INDEX: usize = 3;
/// How long the last explosions play on before playback pauses.
const END_DELAY_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub(crate) struct PlaybackSession {
    pub playhead: Playhead,
    pub replay: Replay,
    pub shows_hitboxes: bool,
    is_paused: bool,
    speed_index: usize,
}

impl PlaybackSession {
    pub fn new(playhead: Playhead, replay: Replay) -> Self {
        let speed_index = NORMAL_SPEED_INDEX;
        Self { playhead, replay, shows_hitboxes: false, is_paused: false, speed_index }
    }

    pub(super) fn update(&mut self) -> Vec<SessionEvent> {
        if self.is_paused {
            return Vec::new();
        }
        let (step_count, playhead) = (self.get_speed().ceil() as u32, &mut self.playhead);
        let played_count = (0..step_count).filter(|_| playhead.recording.step()).count();
        playhead.ghosts.seek(playhead.recording.run().ticks());
        playhead.has_advanced =
            step_count == 1 && (played_count == 1 || !playhead.get_run().is_playing());
        if played_count > 0 {
            return vec![playhead.create_event(SessionEventKind::Advanced)];
        }
        playhead.ticks_since_end += 1;
        self.is_paused = playhead.ticks_since_end > END_DELAY_TICKS;
        Vec::new()
    }

    /// A multiple of normal speed.
    pub fn get_speed(&self) -> f64 {
        SPEEDS[self.speed_index]
    }

    pub fn change_speed(&mut self, step: isize) {
        self.speed_index = self.speed_index.saturating_add_signed(step).min(SPEEDS.len() - 1);
    }

    pub fn is_at_end(&self) -> bool {
        self.get_position() == self.get_recorded_length()
    }

    pub fn restart(&mut self) {
        self.seek(0);
        self.is_paused = false;
    }
}

impl Timeline for PlaybackSession {
    fn get_position(&self) -> u32 {
        self.playhead.recording.position()
    }

    fn get_recorded_length(&self) -> u32 {
        self.playhead.recording.length()
    }

    fn get_length(&self) -> u32 {
        self.get_recorded_length().max(1)
    }

    fn seek(&mut self, position: u32) {
        self.playhead.seek(position);
    }

    fn is_paused(&self) -> bool {
        self.is_paused
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }
}
