//! What can be wrong with a pattern, and where.

use crate::limits;
use ferrocade_suggest::{find_closest, format_suggestion};
use std::{fmt, ops::Range};

/// A file that could not be compiled.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", .problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct CompileError {
    /// The decoded file, which the problems' spans index.
    pub text: String,
    /// At least one problem, in the order of the file.
    pub problems: Vec<Problem>,
}

/// One fault in a pattern.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The bytes at fault in the decoded text.
    pub span: Range<usize>,
    /// The line on which the span starts, counting from 1.
    pub line: u32,
    /// What is wrong.
    pub cause: Cause,
    /// The name that was probably meant.
    pub suggestion: Option<String>,
}

impl Problem {
    pub(crate) fn new(text: &str, span: Range<usize>, cause: Cause) -> Self {
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        let line = 1 + text[..span.start].matches('\n').count() as u32;
        Self { span, line, cause, suggestion: None }
    }

    /// The cause and the suggestion, without the line.
    pub fn message(&self) -> String {
        match &self.suggestion {
            Some(name) => format!("{}; {}", self.cause, format_suggestion(name.escape_debug())),
            None => self.cause.to_string(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message())
    }
}

impl std::error::Error for Problem {}

/// The kinds of [`Problem`]. Text from the file is shown with control characters escaped.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Cause {
    #[error("a pattern may have at most {limit} {what}")]
    TooLarge { limit: usize, what: &'static str },
    #[error("unknown encoding `{}`", .0.escape_debug())]
    UnknownEncoding(String),
    #[error("this is not in the file's encoding; save the file as UTF-8 or declare its encoding")]
    WrongEncoding,
    #[error("bad XML: {}", .0.replace(char::is_control, " "))]
    Xml(String),
    #[error("a pattern must be one `<bulletml>` element")]
    NotBulletml,
    #[error("unknown element `<{}>`", .0.escape_debug())]
    UnknownElement(String),
    #[error("unknown type `{}`", .0.escape_debug())]
    UnknownType(String),
    #[error("`<{element}>` needs {needs}")]
    Incomplete { element: &'static str, needs: &'static str },
    #[error("no `<{element}>` has the label `{}`", .label.escape_debug())]
    MissingLabel { element: &'static str, label: String },
    #[error("bad expression: {0}")]
    Expression(String),
    #[error("no `<action>` has a label that begins with `top`, so nothing would run")]
    NoTop,
    #[error("`<{element}>` has no effect at this place in `<{parent}>`")]
    IgnoredElement { element: &'static str, parent: &'static str },
    #[error("the attribute `{}` has no effect", .0.escape_debug())]
    IgnoredAttribute(String),
    #[error("in tick {}, {}", .0.tick, .0.limit)]
    Overrun(Overrun),
}

/// A limit that a running pattern met. [`Pattern::explain`](crate::Pattern::explain) finds its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overrun {
    /// Which limit.
    pub limit: Limit,
    /// The pattern's index.
    pub pattern: u16,
    /// The tick, counting from 0.
    pub tick: u32,
    pub(crate) op: u32,
}

/// What a running pattern can run out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    /// The pool was full, and the shot was dropped.
    #[error("the pattern passed the limit of {0} live bullets")]
    Bullets(u32),
    /// A pattern running alone had this many bullets, and was stopped before it met its cap.
    #[error(
        "the pattern had {0} live bullets, and was multiplying fast enough to pass the limit of {cap}",
        cap = limits::LONE_BULLETS
    )]
    Growth(u32),
    /// A script worked too long without waiting, and was ended.
    #[error(
        "a loop or recursion ran too long without a `<wait>` (the limit is {} steps at once, \
         or {} in every tick)",
        limits::BURST_STEPS,
        limits::STEPS_PER_TICK
    )]
    Steps,
    /// A script recursed too deeply, and was ended.
    #[error(
        "recursion passed the limit of {} open calls, parameters and repeats ({} for all bullets)",
        limits::STACK_WORDS,
        limits::TOTAL_STACK_WORDS
    )]
    Depth,
}

/// Gathers the problems of one file.
pub(crate) struct Problems<'a> {
    text: &'a str,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl<'a> Problems<'a> {
    /// Each problem costs a pass over the file, and nobody reads more than this many.
    const MAX_COUNT: usize = 30;

    pub fn new(text: &'a str) -> Self {
        Self { text, errors: Vec::new(), warnings: Vec::new() }
    }

    pub fn error(&mut self, span: Range<usize>, cause: Cause) {
        self.mistyped(span, cause, "", []);
    }

    /// Reports an error, suggesting whichever of `names` is close to `typed`.
    pub fn mistyped<'n>(
        &mut self,
        span: Range<usize>,
        cause: Cause,
        typed: &str,
        names: impl IntoIterator<Item = &'n str>,
    ) {
        if self.errors.len() >= Self::MAX_COUNT {
            return;
        }
        let suggestion = find_closest(typed, names).map(str::to_owned);
        self.errors.push(Problem { suggestion, ..Problem::new(self.text, span, cause) });
    }

    pub fn warn(&mut self, span: Range<usize>, cause: Cause) {
        if self.warnings.len() < Self::MAX_COUNT {
            self.warnings.push(Problem::new(self.text, span, cause));
        }
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// The warnings, or the errors if there are any.
    pub fn finish(mut self) -> Result<Vec<Problem>, CompileError> {
        self.errors.sort_by_key(|problem| problem.span.start);
        self.warnings.sort_by_key(|problem| problem.span.start);
        if self.has_errors() {
            return Err(CompileError { text: self.text.to_owned(), problems: self.errors });
        }
        Ok(self.warnings)
    }
}
