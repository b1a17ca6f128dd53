//! Errors, warnings and notes on stderr, and the exit status of each error.

use std::fmt::{self, Display};
use std::io::{ErrorKind, Write};
use std::ops::Range;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anyhow::{Result, bail};
use ferrocade_bulletml::Problem;
use ferrocade_engine::mode::Excerpt;
use ferrocade_engine::{Diagnostic, Diagnostics, printable};

/// How much of a long line is underlined, and how much is kept after that.
const MAX_UNDERLINED_BYTES: usize = 90;
const MAX_TRAILING_BYTES: usize = 200;

/// An invalid argument that the parser cannot detect. Its exit status is 2.
#[derive(Debug)]
pub struct UsageError(String);

impl UsageError {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }
}

impl Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UsageError {}

/// Prints `error`, and returns its exit status.
pub fn report_error(error: anyhow::Error) -> ExitCode {
    if let Some(error) = error.downcast_ref::<clap::Error>() {
        _ = error.print();
        return ExitCode::from(error.exit_code() as u8);
    }
    // A reader such as `head` closes the pipe once it has read enough.
    let io_error = error.downcast_ref::<std::io::Error>();
    if io_error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    match error.downcast_ref::<Diagnostics>() {
        Some(errors) => errors.0.iter().for_each(|error| print_diagnostic(Level::ERROR, error)),
        None => print_message(Level::ERROR, &format!("{error:#}")),
    }
    ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
}

/// Calls `process` on every item, even after a failure. `summary` completes "2 of 5 …".
pub fn process_all<T>(
    items: &[T],
    summary: &str,
    process: impl Fn(&T) -> Result<()>,
) -> Result<()> {
    if let [only] = items {
        return process(only);
    }
    let mut failure_count = 0;
    for error in items.iter().filter_map(|item| process(item).err()) {
        if error.is::<UsageError>() {
            return Err(error);
        }
        failure_count += usize::from(report_error(error) != ExitCode::SUCCESS);
    }
    if failure_count > 0 {
        bail!("{failure_count} of {} {summary}", items.len());
    }
    Ok(())
}

/// Converts a pattern's `problems` to diagnostics in the file with this name and `text`.
pub fn diagnose_pattern(file_name: &str, text: &str, problems: &[Problem]) -> Diagnostics {
    let text = text.into();
    let diagnose = |problem: &Problem| {
        Diagnostic::in_text(file_name, &text, problem.span.clone(), problem.message())
    };
    Diagnostics(problems.iter().map(diagnose).collect())
}

/// Prints a line on stderr. A failed write is ignored, since there is nowhere to report it.
pub fn print_note(line: impl Display) {
    _ = writeln!(anstream::stderr(), "{line}");
}

/// Prints a message that has no source location.
pub fn print_message(level: Level, message: &str) {
    let title = Group::with_title(level.primary_title(printable(message)));
    print_note(Renderer::styled().render(&[title]));
}

/// Prints a diagnostic with its source line, its span underlined, and any help.
pub fn print_diagnostic(level: Level, Diagnostic { file, excerpt, message, help }: &Diagnostic) {
    let mut group = match excerpt {
        Some(excerpt) => {
            let (line, underline) = quote_line(excerpt);
            let snippet = Snippet::source(line).path(file).line_start(excerpt.line());
            level
                .primary_title(message)
                .element(snippet.annotation(AnnotationKind::Primary.span(underline)))
        }
        None => Group::with_title(level.primary_title(format!("{file}: {message}"))),
    };
    if let Some(help) = help {
        group = group.element(Level::HELP.message(help));
    }
    print_note(format_args!("{}\n", Renderer::styled().render(&[group])));
}

/// The line that an excerpt starts on, escaped for a terminal, and the range to underline. The
/// renderer counts columns from the line's start, and then truncates a long line.
fn quote_line(Excerpt { text, span }: &Excerpt) -> (String, Range<usize>) {
    let (before, rest) = text.split_at(text.floor_char_boundary(span.start));
    let before = before.rsplit('\n').next().unwrap_or_default();
    let rest = rest.lines().next().unwrap_or_default();
    let (within, after) =
        rest.split_at(rest.floor_char_boundary(span.len().min(MAX_UNDERLINED_BYTES)));
    let after = &after[..after.floor_char_boundary(MAX_TRAILING_BYTES)];
    let parts = [before, within, after].map(|part| printable(&part.replace('\t', " ")));
    (parts.concat(), parts[0].len()..parts[0].len() + parts[1].len())
}
