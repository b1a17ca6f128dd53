//! The kinds of file that commands write, and how to recognise an existing one.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::target::has_extension;

/// Covers every signature.
const HEADER_BYTES: u64 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FileKind {
    /// For messages, with its article.
    pub description: &'static str,
    pub extension: &'static str,
    /// The bytes that such a file has at `signature_offset`.
    signature: &'static [u8],
    signature_offset: usize,
}

impl FileKind {
    pub const REPLAY: Self =
        Self::new("a replay", ferrocade_replay::EXTENSION, b"FERROCADE REPLAY", 0);
    pub const PNG: Self = Self::new("a PNG image", "png", b"\x89PNG", 0);
    pub const GIF: Self = Self::new("a GIF image", "gif", b"GIF8", 0);
    pub const WAV: Self = Self::new("a WAV file", "wav", b"WAVEfmt ", 8);
    pub const MP4: Self = Self::new("an MP4 video", "mp4", b"ftyp", 4);
    pub const WEBM: Self = Self::new("a WebM video", "webm", b"\x1a\x45\xdf\xa3", 0);
    pub const ZIP: Self = Self::new("a zip archive", "zip", b"PK\x03\x04", 0);
    pub const MAN_PAGE: Self = Self::new("a man page", "1", b".ie \\n(.g", 0);

    const ALL: [Self; 8] = [
        Self::REPLAY,
        Self::PNG,
        Self::GIF,
        Self::WAV,
        Self::MP4,
        Self::WEBM,
        Self::ZIP,
        Self::MAN_PAGE,
    ];

    const fn new(
        description: &'static str,
        extension: &'static str,
        signature: &'static [u8],
        signature_offset: usize,
    ) -> Self {
        Self { description, extension, signature, signature_offset }
    }

    /// The kind of the regular file at `path`: by its signature, or else by its extension, so that
    /// a damaged file can be written again.
    pub fn detect(path: &Path) -> io::Result<Option<Self>> {
        let mut header = Vec::new();
        File::open(path)?.take(HEADER_BYTES).read_to_end(&mut header)?;
        let has_signature = |kind: &Self| {
            header.get(kind.signature_offset..).is_some_and(|rest| rest.starts_with(kind.signature))
        };
        let by_signature = Self::ALL.into_iter().find(has_signature);
        Ok(by_signature.or(Self::ALL.into_iter().find(|kind| has_extension(path, kind.extension))))
    }
}
