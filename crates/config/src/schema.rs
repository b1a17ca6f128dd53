//! Reads the parts of a JSON Schema that validation and fingerprints need.

use schemars::Schema;
use serde_json::{Map, Value};

use crate::{Content, Node};

/// Marks a key or a type that makes no difference to behaviour:
/// `#[schemars(extend("x-cosmetic" = true))]`.
pub const COSMETIC_KEYWORD: &str = "x-cosmetic";
/// The same for a key that earlier fingerprints hashed, so that those can still be recomputed. Its
/// value is the first version of the fingerprint that skips the key; the current one is 2.
pub const COSMETIC_SINCE_KEYWORD: &str = "x-cosmetic-since";

/// A schema object has a handful of keywords, so comparing each is faster than hashing one.
fn find_keyword<'s>(part: &'s Value, keyword: &str) -> Option<&'s Value> {
    part.as_object()?.iter().find_map(|(key, value)| (key == keyword).then_some(value))
}

/// One part of a schema, able to follow references to the others.
#[derive(Clone, Copy)]
pub struct Shape<'s> {
    root: &'s Value,
    /// The part as its parent holds it, which may be a reference with keywords of its own.
    site: &'s Value,
    /// The part with references followed.
    here: &'s Value,
}

impl<'s> Shape<'s> {
    /// The whole of `schema`.
    pub fn of(schema: &'s Schema) -> Self {
        let root = schema.as_value();
        Self { root, site: root, here: root }
    }

    fn part(self, site: &'s Value) -> Self {
        let find_target = |part: &&'s Value| {
            self.root.pointer(find_keyword(part, "$ref")?.as_str()?.strip_prefix('#')?)
        };
        let here = std::iter::successors(Some(site), find_target).last().unwrap_or(site);
        Self { site, here, ..self }
    }

    /// The shape of the whole file.
    pub(crate) fn top(self) -> Self {
        Self { site: self.root, here: self.root, ..self }
    }

    /// The value of a keyword, whether it is on the key or on the key's type.
    pub fn get_annotation(self, keyword: &str) -> Option<&'s Value> {
        find_keyword(self.site, keyword).or_else(|| find_keyword(self.here, keyword))
    }

    /// The value of a keyword on the key itself, rather than on a type that it refers to.
    pub fn get_own_annotation(self, keyword: &str) -> Option<&'s Value> {
        find_keyword(self.site, keyword)
    }

    /// The text of a keyword.
    pub fn word(self, keyword: &str) -> Option<&'s str> {
        find_keyword(self.here, keyword)?.as_str()
    }

    pub(crate) fn number(self, keyword: &str) -> Option<f64> {
        find_keyword(self.here, keyword)?.as_f64()
    }

    fn list(self, keyword: &str) -> &'s [Value] {
        match find_keyword(self.here, keyword) {
            Some(Value::Array(values)) => values,
            Some(value) => std::slice::from_ref(value),
            None => &[],
        }
    }

    fn words(self, keyword: &str) -> impl Iterator<Item = &'s str> + use<'s> {
        self.list(keyword).iter().filter_map(Value::as_str)
    }

    pub(crate) fn allows(self, json_type: &str) -> bool {
        self.words("type").any(|allowed| allowed == json_type)
    }

    /// The words that a string must be one of, if it is limited to any.
    pub(crate) fn choices(self) -> impl Iterator<Item = &'s str> {
        self.words("enum").chain(self.words("const"))
    }

    pub(crate) fn required(self) -> impl Iterator<Item = &'s str> {
        self.words("required")
    }

    fn properties(self) -> Option<&'s Map<String, Value>> {
        find_keyword(self.here, "properties")?.as_object()
    }

    pub(crate) fn keys(self) -> impl Iterator<Item = &'s str> {
        self.properties().into_iter().flat_map(Map::keys).map(String::as_str)
    }

    /// The shape of a declared key.
    pub fn property(self, key: &str) -> Option<Self> {
        Some(self.part(self.properties()?.get(key)?))
    }

    /// Whether this is marked as making no difference to behaviour.
    pub(crate) fn is_cosmetic(self) -> bool {
        [COSMETIC_KEYWORD, COSMETIC_SINCE_KEYWORD]
            .iter()
            .any(|keyword| self.get_annotation(keyword).is_some())
    }

    /// `text` as the schema spells it, if it is one of the choices in any letter case.
    pub fn normalize_choice<'t>(self, text: &'t str) -> &'t str
    where
        's: 't,
    {
        self.choices().find(|choice| choice.eq_ignore_ascii_case(text)).unwrap_or(text)
    }

    /// What a key is for, as one line.
    pub(crate) fn purpose(self, key: &str) -> Option<String> {
        Some(self.properties()?.get(key)?.get("description")?.as_str()?.replace('\n', " "))
    }

    /// What goes under any other key, in a table whose keys people make up.
    pub fn entry(self) -> Option<Self> {
        find_keyword(self.here, "additionalProperties")
            .filter(|entry| entry.is_object())
            .map(|entry| self.part(entry))
    }

    /// The shape of a list's item at `index`.
    pub fn item(self, index: usize) -> Option<Self> {
        self.list("prefixItems")
            .get(index)
            .or(find_keyword(self.here, "items"))
            .map(|item| self.part(item))
    }

    /// The plain shapes that this one offers a choice of; or just itself.
    pub(crate) fn alternatives(self) -> Vec<Self> {
        let listed = [self.list("anyOf"), self.list("oneOf")].into_iter().flatten();
        let found: Vec<_> =
            listed.flat_map(|alternative| self.part(alternative).alternatives()).collect();
        if found.is_empty() { vec![self] } else { found }
    }

    /// Whether the node has the right type, whatever it holds.
    pub(crate) fn suits(self, node: &Node) -> bool {
        match node.content {
            Content::Boolean(_) => self.allows("boolean"),
            Content::Integer(_) | Content::Float(_) => {
                self.allows("number") || self.allows("integer")
            }
            Content::Text(_) => self.allows("string"),
            Content::List(_) => self.allows("array"),
            Content::Table(_) => self.allows("object"),
            Content::Date => false,
        }
    }

    /// The key and word that tell this alternative from its siblings, as in `kind = "swing"`.
    pub(crate) fn tag(self) -> Option<(&'s str, &'s str)> {
        self.keys().find_map(|key| Some((key, self.property(key)?.word("const")?)))
    }

    /// What a person should write here, in words.
    pub(crate) fn describe(self) -> impl Iterator<Item = String> {
        let example = self
            .list("examples")
            .first()
            .map(|example| format!("something like {example}").replace(',', ", "));
        let plain = self.words("type").filter_map(move |json_type| match json_type {
            "boolean" => Some("true or false"),
            "integer" => Some("an integer"),
            "number" => Some("a number"),
            "string" => Some("text in quotes"),
            "array" => Some("a list in [brackets]"),
            "object" => Some("a table"),
            _ => None,
        });
        let plain = plain.filter(move |_| self.list("examples").is_empty()).map(String::from);
        example.into_iter().chain(plain)
    }
}
