//! Dates and times. Days change at midnight UTC, so that everyone has the same daily seed.

use ferrocade_engine::TICKS_PER_SECOND;
use time::UtcDateTime;

/// No daily seed is earlier.
const MIN_DAILY_SEED: u64 = 20_200_101;

/// The year, month and day.
fn get_calendar_date(unix_time: u64) -> (u64, u64, u64) {
    let time = i64::try_from(unix_time)
        .ok()
        .and_then(|seconds| UtcDateTime::from_unix_timestamp(seconds).ok());
    let (year, month, day) = time.unwrap_or(UtcDateTime::UNIX_EPOCH).to_calendar_date();
    (year as u64, month as u64, day.into())
}

/// The day's seed, which reads as its date: 20270102.
pub(crate) fn get_daily_seed(unix_time: u64) -> u64 {
    let (year, month, day) = get_calendar_date(unix_time);
    year * 10_000 + month * 100 + day
}

/// Whether `seed` is the daily seed of `unix_time` or of an earlier day.
pub(crate) fn is_daily_seed(seed: u64, unix_time: u64) -> bool {
    (MIN_DAILY_SEED..=get_daily_seed(unix_time)).contains(&seed)
        && (1..=12).contains(&(seed / 100 % 100))
        && (1..=31).contains(&(seed % 100))
}

/// A day, like `2027-01-02`.
pub fn format_date(unix_time: u64) -> String {
    let (year, month, day) = get_calendar_date(unix_time);
    format!("{year}-{month:02}-{day:02}")
}

/// A length of play, like `12:05`.
pub fn format_duration(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
