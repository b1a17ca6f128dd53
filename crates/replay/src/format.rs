//! Replays as bytes. Every later release must read what this writes.

use ferrocade_engine::mode::File;
use ferrocade_engine::{Buttons, Pads, TICKS_PER_SECOND};
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_128;

use crate::{Header, MAX_TICKS, Replay, ReplayEncoder};

/// What a replay file's name ends in.
pub const EXTENSION: &str = "replay";
/// The version that this release writes, and the newest that it reads.
const FORMAT_VERSION: u16 = 1;

const MAGIC: &[u8] = b"FERROCADE REPLAY";
const MAX_BODY_BYTES: usize = 24 << 20;
const MAX_SOURCES: usize = 2_000;
/// About four and a half minutes of one player's input.
const SEGMENT_BYTES: usize = 1 << 14;
const UNHARMED: u8 = 0x80;

/// Whether a file's name says that it is a replay, in any letter case.
pub fn is_replay_name(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case(EXTENSION))
}

/// Why bytes are not a replay that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// They are something else.
    #[error("this is not a Ferrocade replay, or its start is damaged")]
    NotAReplay,
    /// They have changed since they were written.
    #[error("this replay is damaged")]
    Damaged,
    /// A later release wrote them.
    #[error("this replay is in format {0}, from a newer Ferrocade")]
    Newer(u16),
    /// They hold more than any real run does.
    #[error("this replay is past the limits: 24 hours of play, and 24 MB unpacked")]
    TooLarge,
}

#[derive(Deserialize)]
struct Body<'a> {
    #[serde(borrow)]
    sources: Vec<(&'a str, &'a [u8])>,
    /// Each player's buttons apart, a byte a tick, because long runs of one byte compress well.
    first: &'a [u8],
    second: &'a [u8],
    checksums: &'a [u8],
}

impl Header {
    /// Checks a replay file for damage, and reads only its header.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(split(bytes)?.0)
    }
}

fn split(bytes: &[u8]) -> Result<(Header, &[u8]), ReadError> {
    if !bytes.starts_with(MAGIC) {
        return Err(ReadError::NotAReplay);
    }
    let (digested, digest) = bytes.split_last_chunk().ok_or(ReadError::Damaged)?;
    if xxh3_128(digested) != u128::from_le_bytes(*digest) {
        return Err(ReadError::Damaged);
    }
    let (version, rest) = digested
        .get(MAGIC.len()..)
        .and_then(<[u8]>::split_first_chunk)
        .ok_or(ReadError::Damaged)?;
    match u16::from_le_bytes(*version) {
        FORMAT_VERSION => {}
        0 => return Err(ReadError::Damaged),
        newer => return Err(ReadError::Newer(newer)),
    }
    let (length, rest) = rest.split_first_chunk().ok_or(ReadError::Damaged)?;
    let length = u32::from_le_bytes(*length) as usize;
    let (json, body) = rest.split_at_checked(length).ok_or(ReadError::Damaged)?;
    let mut header: Header = serde_json::from_slice(json).map_err(|_| ReadError::Damaged)?;
    header.sanitize();
    Ok((header, body))
}

impl ReplayEncoder {
    /// A replay as a file.
    pub fn encode(&mut self, replay: &Replay) -> Vec<u8> {
        let Replay { header, inputs, sources, checksums } = replay;
        let sources: Vec<_> =
            sources.iter().map(|file| (&file.name, serde_bytes::Bytes::new(&file.bytes))).collect();
        let sources = postcard::to_vec(&sources).expect("sources are plain data");
        let byte_fields: [Vec<u8>; 3] = [
            inputs
                .iter()
                .map(|pads| pads.held[0].bits() | (UNHARMED * u8::from(pads.unharmed)))
                .collect(),
            inputs.iter().map(|pads| pads.held[1].bits()).collect(),
            checksums.iter().flat_map(|checksum| checksum.to_le_bytes()).collect(),
        ];
        let lengths = byte_fields
            .each_ref()
            .map(|field| postcard::to_vec(&field.len()).expect("a length is plain data"));
        // These segments are, in order, the postcard encoding of a `Body`.
        let field_segments = lengths.iter().zip(&byte_fields).flat_map(|(length, field)| {
            [&length[..]].into_iter().chain(field.chunks(SEGMENT_BYTES))
        });
        let body = self.compress([&sources[..]].into_iter().chain(field_segments));
        let json = serde_json::to_vec(header).expect("a header is plain data");

        let mut bytes = [
            MAGIC,
            &FORMAT_VERSION.to_le_bytes(),
            &(json.len() as u32).to_le_bytes(),
            &json,
            &body,
        ]
        .concat();
        bytes.extend(xxh3_128(&bytes).to_le_bytes());
        bytes
    }
}

impl Replay {
    /// The replay as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        ReplayEncoder::default().encode(self)
    }

    /// Reads a replay file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        let (header, body) = split(bytes)?;
        let body =
            decompress_to_vec_with_limit(body, MAX_BODY_BYTES).map_err(|error| {
                match error.status {
                    miniz_oxide::inflate::TINFLStatus::HasMoreOutput => ReadError::TooLarge,
                    _ => ReadError::Damaged,
                }
            })?;
        // The body opens with its count of sources, which is checked before it can cost memory.
        if header.ticks > MAX_TICKS
            || postcard::from_bytes::<usize>(&body).is_ok_and(|count| count > MAX_SOURCES)
        {
            return Err(ReadError::TooLarge);
        }
        let Body { sources, first, second, checksums } =
            postcard::from_bytes(&body).map_err(|_| ReadError::Damaged)?;
        let (ticks, seconds) = (header.ticks as usize, (header.ticks / TICKS_PER_SECOND) as usize);
        if [first.len(), second.len(), checksums.len()] != [ticks, ticks, seconds * 4] {
            return Err(ReadError::Damaged);
        }
        let pads = |(&first, &second)| Pads {
            held: [first, second].map(Buttons::from_bits),
            unharmed: first & UNHARMED != 0,
        };
        Ok(Self {
            header,
            inputs: first.iter().zip(second).map(pads).collect(),
            sources: sources
                .into_iter()
                .map(|(name, bytes)| File { name: name.into(), bytes: bytes.to_vec().into() })
                .collect(),
            checksums: checksums.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect(),
        })
    }
}
