//! Compresses a replay's body in independent segments, so that storing a growing run again costs
//! only its new input.

use std::collections::BTreeMap;

use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use xxhash_rust::xxh3::xxh3_128;

const COMPRESSION_LEVEL: i32 = 6;
/// A negative window size selects raw DEFLATE.
const RAW_WINDOW_BITS: i32 = -15;
/// An empty last block, which ends a DEFLATE stream.
const FINAL_BLOCK: [u8; 2] = [0x03, 0x00];

/// Encodes replays, reusing the compressed segments that each shares with the previous one.
#[derive(Default)]
pub struct ReplayEncoder {
    /// By a hash of the uncompressed segment.
    cache: BTreeMap<u128, Vec<u8>>,
}

impl ReplayEncoder {
    /// One raw DEFLATE stream of all `segments`.
    pub(crate) fn compress<'a>(&mut self, segments: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
        let (mut previous_cache, mut stream) = (std::mem::take(&mut self.cache), Vec::new());
        for segment in segments {
            let hash = xxh3_128(segment);
            let compress =
                || previous_cache.remove(&hash).unwrap_or_else(|| compress_segment(segment));
            stream.extend_from_slice(self.cache.entry(hash).or_insert_with(compress));
        }
        stream.extend(FINAL_BLOCK);
        stream
    }
}

/// Blocks that refer to nothing before them, and end on a byte boundary.
fn compress_segment(segment: &[u8]) -> Vec<u8> {
    let flags = create_comp_flags_from_zip_params(COMPRESSION_LEVEL, RAW_WINDOW_BITS, 0);
    let mut blocks = Vec::new();
    compress_to_output(&mut CompressorOxide::new(flags), segment, TDEFLFlush::Sync, |bytes| {
        blocks.extend_from_slice(bytes);
        true
    });
    blocks
}
