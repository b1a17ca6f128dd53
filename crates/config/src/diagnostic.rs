//! Errors in people's files.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::printable;

/// One error: the file, the span in it, and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The file's path within the mode's directory.
    pub file: String,
    /// The text at fault, where there is any.
    pub excerpt: Option<Excerpt>,
    /// What is wrong.
    pub message: String,
    /// What might put it right.
    pub help: Option<String>,
}

/// A span of a file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The whole text.
    pub text: Arc<str>,
    /// The span, in bytes.
    pub span: Range<usize>,
}

impl Excerpt {
    /// The whole of a line, counted from 1.
    pub fn of_line(text: Arc<str>, line: usize) -> Self {
        let mut lines = text.split_inclusive('\n');
        let start = lines.by_ref().take(line.saturating_sub(1)).map(str::len).sum();
        let span = start..start + lines.next().map_or(0, |line| line.trim_end().len());
        Self { text, span }
    }

    /// The line that the span starts on, counted from 1.
    pub fn line(&self) -> usize {
        1 + self.text.bytes().take(self.span.start).filter(|&byte| byte == b'\n').count()
    }

    /// The text of that line.
    pub fn line_text(&self) -> &str {
        self.text.lines().nth(self.line() - 1).unwrap_or_default()
    }
}

impl Diagnostic {
    /// An error in a file as a whole.
    pub fn new(file: &str, message: impl fmt::Display) -> Self {
        Self {
            file: printable(file),
            excerpt: None,
            message: abbreviate_text(&message.to_string(), 300),
            help: None,
        }
    }

    /// An error in these bytes of a file's text.
    pub fn in_text(
        file: &str,
        text: &Arc<str>,
        span: Range<usize>,
        message: impl fmt::Display,
    ) -> Self {
        Self { excerpt: Some(Excerpt { text: text.clone(), span }), ..Self::new(file, message) }
    }

    /// The same, with advice.
    pub fn with_help(self, help: impl Into<Option<String>>) -> Self {
        Self { help: help.into().as_deref().map(|help| abbreviate_text(help, 1_000)), ..self }
    }
}

/// Messages quote people's text, which can be of any length. This keeps both ends.
fn abbreviate_text(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return printable(text);
    }
    let start = &text[..text.floor_char_boundary(max_bytes / 2)];
    let end = &text[text.ceil_char_boundary(text.len() - max_bytes / 2)..];
    printable(&format!("{start}…{end}"))
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file)?;
        if let Some(excerpt) = &self.excerpt {
            write!(f, ":{}", excerpt.line())?;
        }
        write!(f, ": {}", self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

/// All the errors found in one attempt to load something.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl Diagnostics {
    /// More would only bury the first ones, so checking stops here.
    const MAX_COUNT: usize = 30;

    /// Whether further errors are dropped.
    pub fn is_full(&self) -> bool {
        self.0.len() >= Self::MAX_COUNT
    }

    /// Adds an error, unless it is a duplicate or the list is full.
    pub fn push(&mut self, diagnostic: Diagnostic) {
        if !self.is_full() && !self.0.contains(&diagnostic) {
            self.0.push(diagnostic);
        }
    }

    /// Fails with the errors so far, if there are any.
    pub fn stop_if_any(&mut self) -> Result<(), Self> {
        if self.0.is_empty() { Ok(()) } else { Err(std::mem::take(self)) }
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Diagnostic::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Diagnostics {}
