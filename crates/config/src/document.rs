//! TOML as a tree in which every key and value has a span.

use indexmap::IndexMap;
use indexmap::map::Entry;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::{Diagnostic, Diagnostics, SourceSpan, decode_text, hints};

const MAX_NESTING: u32 = 32;

/// A value in a document.
#[derive(Clone)]
pub struct Node {
    /// Where it was written.
    pub span: SourceSpan,
    /// What was written.
    pub content: Content,
}

/// The TOML types.
#[derive(Clone)]
#[expect(missing_docs, reason = "each variant is the TOML type of its name")]
pub enum Content {
    Boolean(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    Date,
    List(Vec<Node>),
    /// By lower-case key, since letter case does not matter.
    Table(IndexMap<String, Field>),
}

/// One key of a table, and its value.
#[derive(Clone)]
pub struct Field {
    /// The key, in the letter case that it was written in.
    pub key: String,
    /// Where the key was written.
    pub key_span: SourceSpan,
    /// The value.
    pub value: Node,
}

impl Node {
    /// Parses the TOML file `name`.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = decode_text(name, bytes)?;
        let file = SourceSpan::new(name, text.clone());
        let table = DeTable::parse(&text).map_err(|error| {
            let (range, message) = (error.span().unwrap_or_default(), error.message().trim());
            let span = file.with_range(range.clone());
            // The parser's own limit is deeper than `MAX_NESTING`.
            if message.contains("recursion") {
                return report_nesting(&span);
            }
            span.error(message).with_help(hints::explain_syntax(message, &text, range.start))
        })?;
        Self::convert(&file, Spanned::new(0..0, DeValue::Table(table.into_inner())), 0)
    }

    fn convert(file: &SourceSpan, value: Spanned<DeValue>, depth: u32) -> Result<Self, Diagnostic> {
        let span = file.with_range(value.span());
        if depth > MAX_NESTING {
            return Err(report_nesting(&span));
        }
        let content = match value.into_inner() {
            DeValue::Boolean(value) => Content::Boolean(value),
            DeValue::Integer(digits) => Content::Integer(
                i64::from_str_radix(digits.as_str(), digits.radix())
                    .map_err(|_| span.error("this number is too large"))?,
            ),
            DeValue::Float(digits) => Content::Float(digits.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::String(text) => Content::Text(text.into()),
            DeValue::Datetime(_) => Content::Date,
            DeValue::Array(items) => Content::List(
                items
                    .into_iter()
                    .map(|item| Self::convert(file, item, depth + 1))
                    .collect::<Result<_, _>>()?,
            ),
            DeValue::Table(table) => {
                let mut fields = IndexMap::with_capacity(table.len());
                for (key, value) in table {
                    let key_span = file.with_range(key.span());
                    let key = key.into_inner().into_owned();
                    let Entry::Vacant(slot) = fields.entry(key.to_lowercase()) else {
                        return Err(key_span.error(format!(
                            "`{key}` is given twice; letter case makes no difference"
                        )));
                    };
                    let value = Self::convert(file, value, depth + 1)?;
                    slot.insert(Field { key, key_span, value });
                }
                Content::Table(fields)
            }
        };
        Ok(Self { span, content })
    }

    /// The fields by lower-case key, if this is a table.
    pub fn fields(&self) -> Option<&IndexMap<String, Field>> {
        if let Content::Table(fields) = &self.content { Some(fields) } else { None }
    }

    /// The text, if this is a string.
    pub fn text(&self) -> Option<&str> {
        if let Content::Text(text) = &self.content { Some(text) } else { None }
    }

    /// The value, if this is an integer or a float.
    pub fn number(&self) -> Option<f64> {
        match self.content {
            Content::Integer(integer) => Some(integer as f64),
            Content::Float(float) => Some(float),
            _ => None,
        }
    }

    /// A table's value for a key, or a list's item at an index.
    pub fn child(&self, key: &str) -> Option<&Self> {
        match &self.content {
            Content::List(items) => items.get(key.parse::<usize>().ok()?),
            _ => Some(&self.fields()?.get(&key.to_lowercase())?.value),
        }
    }

    pub(crate) fn remove(&mut self, key: &str) -> Option<Self> {
        let Content::Table(fields) = &mut self.content else { return None };
        Some(fields.shift_remove(key)?.value)
    }

    /// Adds a later file's keys: tables merge, and `[[lists]]` of tables grow. Any other value
    /// replaces the earlier one, which is an error if there is a list of `conflicts` to keep.
    pub(crate) fn merge(&mut self, later: Self, mut conflicts: Option<&mut Diagnostics>) {
        let appends = later.is_array_of_tables();
        match (&mut self.content, later.content) {
            (Content::Table(fields), Content::Table(more)) => {
                for (key, field) in more {
                    match fields.entry(key) {
                        Entry::Occupied(known) => {
                            known.into_mut().value.merge(field.value, conflicts.as_deref_mut())
                        }
                        Entry::Vacant(slot) => _ = slot.insert(field),
                    }
                }
            }
            (Content::List(items), Content::List(more)) if appends => items.extend(more),
            (_, content) => {
                if let Some(conflicts) = conflicts {
                    let earlier = self.span.get_file_name();
                    conflicts.push(later.span.error(format!("this is already set in {earlier}")));
                }
                *self = Self { span: later.span, content };
            }
        }
    }

    /// Adds each key of `defaults` that this table lacks, at any depth.
    pub fn add_defaults(&mut self, defaults: Self) {
        let (Content::Table(fields), Content::Table(defaults)) =
            (&mut self.content, defaults.content)
        else {
            return;
        };
        for (key, default) in defaults {
            match fields.entry(key) {
                Entry::Occupied(known) => known.into_mut().value.add_defaults(default.value),
                Entry::Vacant(slot) => _ = slot.insert(default),
            }
        }
    }

    /// Whether this is a list that was written with `[[double]]` headings.
    pub(crate) fn is_array_of_tables(&self) -> bool {
        let Content::List(items) = &self.content else { return false };
        self.span.starts_with("[[") && items.iter().all(|item| item.fields().is_some())
    }
}

fn report_nesting(span: &SourceSpan) -> Diagnostic {
    span.error(format!("values may be nested at most {MAX_NESTING} deep"))
}
