//! Versions 0 and 1 of the fingerprint, which the headers of older replays hold as `rules`.
//!
//! They are recomputed only to verify those headers, so they never change, faults included. Each
//! is the sum of a hash of every written value and its key path; they differ in the keys they skip.

use ferrocade_engine::Mode;
use ferrocade_engine::config::{
    COSMETIC_KEYWORD, COSMETIC_SINCE_KEYWORD, Content, Node, Shape, choose_variant,
};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Both skip every key with one of these names, in any game and at any depth.
const SKIPPED_KEYS: [&str; 5] = ["title", "about", "placeholders", "effects", "backdrops"];

/// A hash of the keys and indices that lead to a value.
#[derive(Clone, Copy)]
struct KeyPathHash(u64);

impl KeyPathHash {
    fn join(self, segment: impl AsRef<[u8]>) -> Self {
        Self(xxh3_64_with_seed(segment.as_ref(), self.0))
    }
}

/// Whether `hex` is a legacy fingerprint of `mode` as it was written, without migrations.
pub(crate) fn is_legacy_fingerprint(hex: &str, mode: &Mode) -> bool {
    let hash_file = mode.game_files.hash_files(mode.cartridge.file_types, |file_type, file| {
        file_type.legacy_hash.unwrap_or(file_type.hash)(file)
    });
    let (root, schema) = (mode.source_map.get_root(), mode.cartridge.schema());
    [1, 0].into_iter().any(|version| {
        let hasher = LegacyHasher { version, hash_file: &hash_file };
        let sum = hasher.sum_hashes(root, Shape::of(&schema), KeyPathHash(0));
        hex == format!("{:016x}", sum.unwrap_or(0))
    })
}

struct LegacyHasher<'a> {
    version: u64,
    hash_file: &'a dyn Fn(&str, &Node) -> Option<u64>,
}

impl LegacyHasher<'_> {
    fn is_skipped(&self, key: &str, property: Shape) -> bool {
        let since =
            property.get_own_annotation(COSMETIC_SINCE_KEYWORD).and_then(|since| since.as_u64());
        SKIPPED_KEYS.contains(&key)
            || property.get_own_annotation(COSMETIC_KEYWORD).is_some()
            || since.is_some_and(|since| since <= self.version)
    }

    /// Gives `None` for a value that adds nothing.
    fn sum_hashes(&self, node: &Node, shape: Shape, path: KeyPathHash) -> Option<u64> {
        let shape = choose_variant(node, shape).ok()?;
        let hash_number = |node: &Node, path: KeyPathHash| {
            Some(path.join((node.number()? + 0.0).to_le_bytes()).0)
        };
        match (shape.word("format"), &node.content) {
            (Some("color" | "sprite" | "sound" | "song"), _) => None,
            (Some("range"), _) => {
                let ends = (0u8..).zip(node.get_range_ends()?);
                ends.filter_map(|(index, end)| hash_number(end, path.join([index])))
                    .reduce(u64::wrapping_add)
            }
            (Some("name"), Content::Text(name)) => (!SKIPPED_KEYS
                .contains(&shape.word("x-table")?))
            .then(|| path.join(name.to_lowercase()).0),
            (format, Content::Text(text)) => {
                Some(match format.and_then(|format| (self.hash_file)(format, node)) {
                    Some(hash) => path.join(hash.to_le_bytes()).0,
                    None => path.join(shape.normalize_choice(text)).0,
                })
            }
            (_, Content::Boolean(value)) => Some(path.join([u8::from(*value)]).0),
            (_, Content::List(items)) => {
                let hash_item = |(index, item): (usize, &Node)| {
                    let path = if items.len() == 1 {
                        path
                    } else {
                        path.join((index as u64).to_le_bytes())
                    };
                    self.sum_hashes(item, shape.item(index)?, path)
                };
                items.iter().enumerate().filter_map(hash_item).reduce(u64::wrapping_add)
            }
            (_, Content::Table(fields)) => {
                let hashes = fields.iter().filter_map(|(key, field)| {
                    let shape = match shape.property(key) {
                        Some(property) if self.is_skipped(key, property) => return None,
                        property => property.or(shape.entry())?,
                    };
                    self.sum_hashes(&field.value, shape, path.join(key))
                });
                hashes.reduce(u64::wrapping_add)
            }
            _ => hash_number(node, path),
        }
    }
}
