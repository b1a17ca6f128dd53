//! Source files, and spans in them.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::{Diagnostic, Excerpt};

const MAX_TEXT_BYTES: usize = 2 << 20;

/// Decodes the file `name` as UTF-8, or as UTF-16 if it starts with a byte-order mark.
pub fn decode_text(name: &str, bytes: &[u8]) -> Result<Arc<str>, Diagnostic> {
    if bytes.len() > MAX_TEXT_BYTES {
        let message = format!("a text file may be at most {} MB", MAX_TEXT_BYTES >> 20);
        return Err(Diagnostic::new(name, message));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text: Arc<str> = text.into();
    if is_malformed {
        let start = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let range = start..start + char::REPLACEMENT_CHARACTER.len_utf8();
        let error = Diagnostic::in_text(name, &text, range, "this is not UTF-8 text");
        return Err(error.with_help("save the file as UTF-8".to_owned()));
    }
    Ok(text)
}

struct Source {
    name: String,
    text: Arc<str>,
}

/// A range of bytes in a source file's decoded text.
#[derive(Clone)]
pub struct SourceSpan {
    source: Arc<Source>,
    range: Range<usize>,
}

impl SourceSpan {
    /// The empty span at the start of a file.
    pub(crate) fn new(name: &str, text: Arc<str>) -> Self {
        Self { source: Arc::new(Source { name: name.into(), text }), range: 0..0 }
    }

    /// Another span of the same file.
    pub(crate) fn with_range(&self, range: Range<usize>) -> Self {
        Self { source: self.source.clone(), range }
    }

    /// The file's name, as the document that includes it writes it.
    pub fn get_file_name(&self) -> &str {
        &self.source.name
    }

    /// The file's text, with this span's range in it.
    pub fn to_excerpt(&self) -> Excerpt {
        Excerpt { text: self.source.text.clone(), span: self.range.clone() }
    }

    /// An error at this span.
    pub fn error(&self, message: impl fmt::Display) -> Diagnostic {
        Diagnostic::in_text(&self.source.name, &self.source.text, self.range.clone(), message)
    }

    /// Tells this span from every other in one document.
    pub(crate) fn to_key(&self) -> (&str, usize, usize) {
        (&self.source.name, self.range.start, self.range.end)
    }

    /// Whether only indentation comes before it on its line.
    pub(crate) fn starts_line(&self) -> bool {
        self.source.text[..self.range.start].trim_end_matches([' ', '\t']).ends_with('\n')
    }

    pub(crate) fn starts_with(&self, prefix: &str) -> bool {
        self.source.text[self.range.start..].starts_with(prefix)
    }

    /// The first occurrence of `word` within this span, or else the whole span.
    pub(crate) fn narrow_to(&self, word: &str) -> Self {
        let offset = self.source.text[self.range.clone()].find(word);
        let start = offset.map(|offset| self.range.start + offset);
        self.with_range(start.map_or(self.range.clone(), |start| start..start + word.len()))
    }
}
