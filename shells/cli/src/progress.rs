//! Progress bars, drawn on stderr if that is a terminal.

use ferrocade_cabinet::format_duration;
use ferrocade_engine::{Run, printable};
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};

/// A bar that is cleared when dropped. `suffix` is the template of what follows it.
fn create_bar(label: &'static str, length: u64, suffix: &str) -> ProgressBar {
    let template = format!("{{prefix:>10.bold.cyan}} {{bar:32.cyan/blue}} {suffix}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(length)
        .with_style(style.progress_chars("━╸─"))
        .with_prefix(label)
        .with_finish(ProgressFinish::AndClear)
}

/// Wraps `steps` in a bar that estimates the remaining time.
pub fn with_progress<T>(
    label: &'static str,
    steps: impl ExactSizeIterator<Item = T>,
) -> impl Iterator<Item = T> {
    let bar = create_bar(label, steps.len() as u64, "{eta} left");
    steps.progress_with(bar)
}

/// A callback that shows a run's progress: in ticks if `tick_count` is known, else in sections.
pub fn track_run(
    label: &'static str,
    start: &Run,
    tick_count: Option<u32>,
) -> impl FnMut(&Run) + use<> {
    let first_section = start.status().section;
    let section_count =
        start.mode().outline.sections.len().saturating_sub(first_section.into()).max(1);
    let bar = create_bar(label, tick_count.map_or(section_count as u64, u64::from), "{wide_msg}");
    move |run| {
        bar.set_position(match tick_count {
            Some(_) => run.ticks().into(),
            None => run.status().section.saturating_sub(first_section).into(),
        });
        bar.set_message(format_position(run));
    }
}

/// A run's time and section, such as `1:05 in stage2`.
pub fn format_position(run: &Run) -> String {
    let time = format_duration(run.ticks());
    match run.section() {
        Some(section) => format!("{time} in {}", printable(&section.name)),
        None => time,
    }
}
