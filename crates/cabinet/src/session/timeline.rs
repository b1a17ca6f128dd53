//! Seeking, for the sessions that show a timeline.

use ferrocade_engine::TICKS_PER_SECOND;

/// How far one press seeks.
pub(crate) const SKIP_TICKS: i32 = 5 * TICKS_PER_SECOND as i32;

pub(crate) trait Timeline {
    fn get_position(&self) -> u32;

    /// How many ticks have been recorded.
    fn get_recorded_length(&self) -> u32;

    /// How many ticks the timeline spans; at least 1.
    fn get_length(&self) -> u32;

    fn seek(&mut self, position: u32);

    fn is_paused(&self) -> bool;

    fn set_paused(&mut self, is_paused: bool);

    fn skip(&mut self, tick_offset: i32) {
        self.seek(self.get_position().saturating_add_signed(tick_offset));
    }

    /// Skips, and pauses there.
    fn step(&mut self, tick_offset: i32) {
        self.set_paused(true);
        self.skip(tick_offset);
    }

    fn seek_to_fraction(&mut self, fraction: f32) {
        self.seek((f64::from(fraction.clamp(0.0, 1.0)) * f64::from(self.get_length())) as u32);
    }
}
