//! The envelope of a save state, which rejects foreign and damaged data before it is decoded.
//!
//! In order: the magic bytes, the envelope's tag, the content's hash, the body's length, the
//! body's digest, the body, and zeros up to the size that the front end was promised.

use ferrocade_engine::RestoreError;
use xxhash_rust::xxh3::xxh3_64;

const MAGIC: &[u8] = b"FERROCADE STATE\n";
/// Names the fields that follow. The body carries hashes of its own layout.
const ENVELOPE_TAG: &[u8] = b"content,length,xxh3\n";

#[derive(Debug, thiserror::Error)]
pub(crate) enum StateError {
    #[error("it is not a Ferrocade save state")]
    Foreign,
    #[error("it was saved with other content, or before the mode's rules were edited")]
    OtherContent,
    #[error("it is damaged")]
    Damaged,
    #[error(transparent)]
    Incompatible(#[from] RestoreError),
    #[error("it takes {0} bytes, more than a save state has room for")]
    TooLarge(usize),
}

/// Fills `state` with `body` in its envelope.
pub(crate) fn wrap_body(
    body: &[u8],
    content_hash: u64,
    state: &mut [u8],
) -> Result<(), StateError> {
    let header = [content_hash, body.len() as u64, xxh3_64(body)].map(u64::to_le_bytes);
    let wrapped = [MAGIC, ENVELOPE_TAG, header.as_flattened(), body].concat();
    let (used, padding) =
        state.split_at_mut_checked(wrapped.len()).ok_or(StateError::TooLarge(wrapped.len()))?;
    used.copy_from_slice(&wrapped);
    padding.fill(0);
    Ok(())
}

/// The body of a state that was saved with this `content_hash`.
pub(crate) fn unwrap_body(state: &[u8], content_hash: u64) -> Result<&[u8], StateError> {
    let rest = state.strip_prefix(MAGIC).ok_or(StateError::Foreign)?;
    let rest = rest.strip_prefix(ENVELOPE_TAG).ok_or(RestoreError::Layout)?;
    let rest = rest.strip_prefix(&content_hash.to_le_bytes()).ok_or(StateError::OtherContent)?;
    verify_body(rest).ok_or(StateError::Damaged)
}

fn verify_body(bytes: &[u8]) -> Option<&[u8]> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (digest, rest) = rest.split_first_chunk()?;
    let body = rest.get(..u64::from_le_bytes(*length).try_into().ok()?)?;
    (xxh3_64(body) == u64::from_le_bytes(*digest)).then_some(body)
}
