//! Hashes the values of a valid document that affect behaviour, and no others.
//!
//! Hashes are stored, so this algorithm never changes. An omitted key adds nothing, and neither
//! does one with its default value, so a new key whose default is the old behaviour changes none.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use serde_json::Value;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::{Content, Field, Node, Shape, SourceSpan, choose_variant};

/// The hashes of one document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    /// Of the values that affect behaviour.
    pub values: u64,
    /// Of the letter case of the entry names among them, which `values` ignores.
    pub spelling: u64,
}

/// What a fingerprint needs besides the document and its schema.
pub struct FingerprintOptions<'a> {
    /// Given a string's `format` and its node, the hash of the file that it names, if it names one.
    pub hash_file: &'a dyn Fn(&str, &Node) -> Option<u64>,
    /// Values to treat as omitted.
    pub excluded: &'a [SourceSpan],
}

/// Hashes `root`, which [`check_document`](crate::check_document) has accepted.
///
/// These schema keywords say what counts:
///
/// | Keyword | Meaning |
/// | --- | --- |
/// | `"x-cosmetic": true` | The value is skipped, as are names of a cosmetic table's entries. |
/// | `"default"` | A value equal to it is skipped. |
/// | `"x-entries": "unordered"` | The order of a table's entries does not count. |
/// | `"x-entries": "referenced"` | Nor does an entry that nothing names. For top-level tables. |
/// | `"x-anonymous": true` | The names of an ordered or referenced table's entries do not count. |
pub fn compute_fingerprint(
    root: &Node,
    schema: Shape,
    options: &FingerprintOptions,
) -> Fingerprint {
    let mut hasher = DocumentHasher {
        root,
        schema,
        hash_file: options.hash_file,
        excluded: options.excluded.iter().map(SourceSpan::to_key).collect(),
        referenced: IndexSet::new(),
        spelling: 0,
    };
    let mut hashes = vec![hasher.hash_node(root, schema).unwrap_or(0)];
    // Entries can name each other in cycles, so they are hashed from a queue that they add to.
    while let Some(&(table, index)) = hasher.referenced.get_index(hashes.len() - 1) {
        hashes.push(hasher.hash_referenced_entry(table, index).unwrap_or(0));
    }
    Fingerprint { values: combine_hashes(Tag::List, hashes), spelling: hasher.spelling }
}

/// Seeds that keep values of different types apart. The numbers are part of the algorithm.
#[derive(Clone, Copy)]
enum Tag {
    Boolean = 1,
    Number = 2,
    Text = 3,
    List = 4,
    Table = 5,
}

fn combine_hashes(tag: Tag, hashes: impl IntoIterator<Item = u64>) -> u64 {
    hashes.into_iter().fold(tag as u64, |seed, hash| xxh3_64_with_seed(&hash.to_le_bytes(), seed))
}

/// Whether `hash` is that of a list with no items, or of a table with only defaults.
fn is_empty_hash(hash: u64) -> bool {
    [Tag::List, Tag::Table].into_iter().any(|tag| combine_hashes(tag, []) == hash)
}

fn hash_text(text: &str) -> u64 {
    xxh3_64_with_seed(text.as_bytes(), Tag::Text as u64)
}

fn hash_number(node: &Node, shape: Shape) -> Option<u64> {
    let is_exact = shape.allows("integer") || shape.word("format") == Some("double");
    let number = node.number().map(|n| if is_exact { n } else { f64::from(n as f32) })?;
    // Adding zero makes -0 and 0 the same.
    Some(xxh3_64_with_seed(&(number + 0.0).to_le_bytes(), Tag::Number as u64))
}

/// Which entries of a table count, and whether their order does.
#[derive(PartialEq)]
enum EntryPolicy {
    Ordered,
    Unordered,
    Referenced,
}

impl Shape<'_> {
    fn get_entry_policy(self) -> EntryPolicy {
        match self.get_annotation("x-entries").and_then(Value::as_str) {
            Some("unordered") => EntryPolicy::Unordered,
            Some("referenced") => EntryPolicy::Referenced,
            _ => EntryPolicy::Ordered,
        }
    }

    fn is_anonymous(self) -> bool {
        self.get_annotation("x-anonymous").is_some()
    }
}

/// Each method gives `None` for a value that does not count.
struct DocumentHasher<'a> {
    root: &'a Node,
    schema: Shape<'a>,
    hash_file: &'a dyn Fn(&str, &Node) -> Option<u64>,
    excluded: BTreeSet<(&'a str, usize, usize)>,
    /// The table and index of each referenced entry, in the order that they were first named.
    referenced: IndexSet<(&'a str, usize)>,
    spelling: u64,
}

impl<'a> DocumentHasher<'a> {
    fn hash_node(&mut self, node: &Node, site: Shape<'a>) -> Option<u64> {
        let shape = choose_variant(node, site).ok()?;
        if site.is_cosmetic() || shape.is_cosmetic() {
            return None;
        }
        match (shape.word("format"), &node.content) {
            (Some("range"), _) => {
                let ends = node.get_range_ends()?.map(|end| hash_number(end, shape));
                Some(combine_hashes(Tag::List, ends.into_iter().flatten()))
            }
            (Some("name"), Content::Text(name)) => {
                self.hash_reference(shape.word("x-table")?, name)
            }
            (format, Content::Text(text)) => {
                let file_hash = format.and_then(|format| (self.hash_file)(format, node));
                Some(file_hash.unwrap_or_else(|| hash_text(shape.normalize_choice(text))))
            }
            (_, Content::Boolean(value)) => Some(combine_hashes(Tag::Boolean, [u64::from(*value)])),
            (_, Content::List(items)) => self.hash_list(items, shape),
            (_, Content::Table(_)) => self.hash_table(node, shape),
            _ => hash_number(node, shape),
        }
    }

    fn hash_list(&mut self, items: &[Node], shape: Shape<'a>) -> Option<u64> {
        let hash_item = |(index, item)| self.hash_node(item, shape.item(index)?);
        let hashes: Vec<_> = items.iter().enumerate().filter_map(hash_item).collect();
        match hashes[..] {
            [] if !items.is_empty() => None,
            // A list of one is the same as that one alone, but must not pass for an omitted one.
            [only] if !is_empty_hash(only) => Some(only),
            _ => Some(combine_hashes(Tag::List, hashes)),
        }
    }

    fn hash_table(&mut self, node: &Node, shape: Shape<'a>) -> Option<u64> {
        let policy = shape.get_entry_policy();
        if policy == EntryPolicy::Referenced || shape.entry().is_some_and(Shape::is_cosmetic) {
            return None;
        }
        let mut fields: Vec<_> = node.fields()?.iter().collect();
        // Declared keys come first and sorted. The sort is stable, so ordered entries stay so.
        fields.sort_by_cached_key(|&(key, _)| {
            let is_entry = shape.property(key).is_none();
            (is_entry, (!is_entry || policy == EntryPolicy::Unordered).then_some(key))
        });
        let mut hashes = Vec::new();
        for (key, field) in fields {
            if let Some(property) = shape.property(key) {
                let is_required = shape.required().any(|required| required == key);
                let hash = self.hash_property(&field.value, property, is_required);
                hashes.extend(hash.into_iter().flat_map(|hash| [hash_text(key), hash]));
            } else {
                hashes.push(self.hash_entry(field, shape)?);
            }
        }
        Some(combine_hashes(Tag::Table, hashes))
    }

    fn hash_property(&mut self, node: &Node, shape: Shape<'a>, is_required: bool) -> Option<u64> {
        if self.excluded.contains(&node.span.to_key()) {
            return None;
        }
        let hash = self.hash_node(node, shape)?;
        let default = shape.get_annotation("default").and_then(|value| to_node(value, &node.span));
        let is_default = match default {
            Some(default) => self.hash_node(&default, shape) == Some(hash),
            // A schema gives no default for a type that cannot be serialized.
            None => {
                let accepts =
                    |json_type| shape.alternatives().iter().any(|it| it.allows(json_type));
                let is_lone_item = || node.fields().is_some() && accepts("array");
                is_empty_hash(hash) && !is_required && !accepts("null") && !is_lone_item()
            }
        };
        (!is_default).then_some(hash)
    }

    fn hash_entry(&mut self, field: &Field, table: Shape<'a>) -> Option<u64> {
        let value = self.hash_node(&field.value, table.entry()?);
        let name = (!table.is_anonymous()).then(|| hash_text(&field.key.to_lowercase()));
        if name.is_some() {
            self.spelling = self.spelling.wrapping_add(xxh3_64(field.key.as_bytes()));
        }
        Some(combine_hashes(Tag::List, name.into_iter().chain(value)))
    }

    fn hash_reference(&mut self, table: &'a str, name: &str) -> Option<u64> {
        let (shape, name) = (self.schema.property(table)?, name.to_lowercase());
        if shape.is_cosmetic() || shape.entry().is_some_and(Shape::is_cosmetic) {
            return None;
        }
        let index = self.root.child(table)?.fields()?.get_index_of(&name)?;
        let position = match shape.get_entry_policy() {
            EntryPolicy::Referenced => self.referenced.insert_full((table, index)).0,
            EntryPolicy::Ordered if shape.is_anonymous() => index,
            _ => return Some(hash_text(&name)),
        };
        Some(combine_hashes(Tag::Number, [position as u64]))
    }

    fn hash_referenced_entry(&mut self, table: &str, index: usize) -> Option<u64> {
        let (_, field) = self.root.child(table)?.fields()?.get_index(index)?;
        self.hash_entry(field, self.schema.property(table)?)
    }
}

/// A schema's default as if it had been written at `span`. Null means omitted.
fn to_node(value: &Value, span: &SourceSpan) -> Option<Node> {
    let content = match value {
        Value::Null => return None,
        Value::Bool(value) => Content::Boolean(*value),
        Value::Number(number) => Content::Float(number.as_f64()?),
        Value::String(text) => Content::Text(text.clone()),
        Value::Array(items) => {
            Content::List(items.iter().map(|item| to_node(item, span)).collect::<Option<_>>()?)
        }
        Value::Object(fields) => {
            let to_field = |(key, value): (&String, &Value)| {
                let value = to_node(value, span)?;
                Some((
                    key.to_lowercase(),
                    Field { key: key.clone(), key_span: span.clone(), value },
                ))
            };
            Content::Table(fields.iter().filter_map(to_field).collect())
        }
    };
    Some(Node { span: span.clone(), content })
}
