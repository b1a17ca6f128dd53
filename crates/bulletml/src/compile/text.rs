//! Bytes to text.

use crate::{Cause, CompileError, Problem, limits};
use encoding_rs::{Encoding, UTF_8};
use quick_xml::{Reader, events::Event};

/// Decodes by the byte-order mark, or else the declared encoding, or else as UTF-8.
///
/// Stray bytes become U+FFFD, so comments in an undeclared encoding do no harm.
pub fn decode(bytes: &[u8]) -> Result<String, CompileError> {
    let refuse = |text: String, cause| CompileError {
        problems: vec![Problem::new(&text, 0..0, cause)],
        text,
    };
    if bytes.len() > limits::FILE_BYTES {
        let cause = Cause::TooLarge { limit: limits::FILE_BYTES, what: "bytes" };
        return Err(refuse(String::new(), cause));
    }
    let (text, ..) = UTF_8.decode(bytes);
    let Some(label) = declared_encoding(&text) else { return Ok(text.into_owned()) };
    match Encoding::for_label_no_replacement(label.as_bytes()) {
        // A file that really is UTF-16 has a byte-order mark, which `decode` obeys.
        Some(encoding) => Ok(encoding.output_encoding().decode(bytes).0.into_owned()),
        None => Err(refuse(text.into_owned(), Cause::UnknownEncoding(label))),
    }
}

fn declared_encoding(text: &str) -> Option<String> {
    match Reader::from_str(text.trim_start()).read_event() {
        Ok(Event::Decl(declaration)) => Some(declaration.encoding()?.ok()?.into_owned()),
        _ => None,
    }
}
