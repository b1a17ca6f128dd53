//! The key reference: schemas as a page of Markdown.

mod phrases;

use std::collections::BTreeMap;
use std::sync::Arc;

use ferrocade_engine::{Look, Mode};
use schemars::{Schema, schema_for};
use serde_json::Value;

use self::phrases::*;
use crate::schema::tidy_descriptions;

const INTRODUCTION: &str = include_str!("introduction.md");

/// A chapter for each schema, with a section for each sort of table in it.
pub fn render_page(schemas: &[(&str, Schema)], default_modes: &[Arc<Mode>]) -> String {
    let contents: Vec<_> = schemas.iter().map(|(name, _)| format!("[{name}](#{name})")).collect();
    let mut page = INTRODUCTION
        .replace("CONTENTS", &contents.join(" · "))
        .replace("SHARED_GAMES", &describe_shared_games(default_modes));
    let (mut titles, look) = (BTreeMap::new(), schema_for!(Look).to_value());
    for (name, schema) in schemas {
        let (root, titles) = (&tidy_descriptions(schema.clone()).to_value(), &mut titles);
        page += &Chapter { name, root, look: &look, queue: Vec::new(), titles }.render();
    }
    page
}

/// Names the built-in games that are documented in a chapter with another name.
fn describe_shared_games(default_modes: &[Arc<Mode>]) -> String {
    let mut titles = BTreeMap::<_, Vec<&str>>::new();
    for mode in default_modes.iter().filter(|mode| mode.game() != mode.cartridge.name) {
        titles.entry(mode.cartridge.name).or_default().push(&mode.title);
    }
    let describe = |(chapter, titles): (&str, Vec<&str>)| {
        let predicate = if titles.len() == 1 { "is a mode" } else { "are modes" };
        format!(" {} {predicate} of `{chapter}`.", titles.join(" and "))
    };
    titles.into_iter().map(describe).collect()
}

struct Chapter<'a> {
    name: &'a str,
    root: &'a Value,
    /// The keys for a thing's appearance, which many tables have.
    look: &'a Value,
    /// The tables that have been linked to, each with its title.
    queue: Vec<(String, &'a Value)>,
    /// The title of every table in any chapter, by its schema, so that each is described once.
    titles: &'a mut BTreeMap<String, String>,
}

impl<'a> Chapter<'a> {
    fn render(mut self) -> String {
        let mut text = format!("\n## {}\n{}", self.name, format_paragraph(self.root));
        text += &self.render_keys(self.root, &[]);
        let mut done = 0;
        while let Some((title, table)) = self.queue.get(done).cloned() {
            let about = if table == self.look {
                "\nA thing's appearance.\n".into()
            } else {
                format_paragraph(table)
            };
            text += &format!("\n### {title}\n{about}{}", self.render_table(table));
            done += 1;
        }
        text
    }

    /// A table's keys. Where it has several kinds, the keys that they all share come first.
    fn render_table(&mut self, table: &'a Value) -> String {
        if is_long_choice(table) {
            return format_choices(table);
        }
        let kinds: Vec<_> =
            iter_alternatives(table).map(|kind| self.resolve_reference(kind)).collect();
        let Some(first) = kinds.first() else { return self.render_keys(table, &[]) };
        let is_shared = |key: &&str| {
            kinds.iter().all(|kind| kind["properties"][key] == first["properties"][key])
        };
        let (shared, own): (Vec<_>, Vec<_>) =
            iter_properties(first).map(|(key, _)| key).partition(is_shared);
        let mut text = self.render_keys(first, &own);
        let mut tables: Vec<(String, String)> = Vec::new();
        for kind in kinds {
            let tag = iter_properties(kind).find(|(_, value)| value["const"].is_string());
            let label =
                tag.map_or("Or".into(), |(key, value)| format!("`{key} = {}`", value["const"]));
            let skipped: Vec<_> = shared.iter().copied().chain(tag.map(|(key, _)| key)).collect();
            let keys = self.render_keys(kind, &skipped);
            text += format!("\n**{label}** {}", get_description(kind)).trim_end();
            match tables.iter().find(|(_, known)| *known == keys && !keys.is_empty()) {
                Some((other_label, _)) => {
                    text += &format!(" Its keys are those of {other_label}.\n")
                }
                None => text += &format!("\n{keys}"),
            }
            tables.push((label, keys));
        }
        text
    }

    fn render_keys(&mut self, table: &'a Value, skipped: &[&str]) -> String {
        let look: Vec<_> = iter_properties(self.look).map(|(key, _)| key).collect();
        let is_art =
            |key: &&str| table["properties"][key]["x-cosmetic"] == true && !skipped.contains(key);
        let has_look = look.iter().all(is_art);
        let is_listed = |key: &str| !(skipped.contains(&key) || has_look && look.contains(&key));
        let mut rows = String::new();
        for (key, value) in iter_properties(table).filter(|(key, _)| is_listed(key)) {
            let is_required = as_slice(&table["required"]).iter().any(|required| required == key);
            let name = if is_required { format!("**`{key}`**") } else { format!("`{key}`") };
            let meaning = get_description(value).replace('|', "\\|");
            let (takes, default) = (
                self.describe_type(value),
                format_default(value).filter(|_| !meaning.contains("default")),
            );
            let meaning = [meaning, default.unwrap_or_default()].join(" ");
            rows += &format!("| {name} | {takes} | {} |\n", meaning.trim());
        }
        if has_look {
            let link = self.create_link("Look", self.look);
            rows += &format!(
                "| `sprite`, `color`, … | | Its appearance: any of the keys of a {link}. |\n"
            );
        }
        if rows.is_empty() {
            rows
        } else {
            format!("\n| Key | Takes | Meaning |\n| --- | --- | --- |\n{rows}")
        }
    }

    /// What may be written for a value, in a few words.
    fn describe_type(&mut self, value: &'a Value) -> String {
        let target = self.resolve_reference(value);
        if iter_properties(target)
            .map(|(key, _)| key)
            .eq(iter_properties(self.look).map(|(key, _)| key))
        {
            return self.create_link("Look", self.look);
        }
        let is_table = |shape: &Value| iter_properties(shape).next().is_some();
        let has_kinds = iter_alternatives(target).next().is_some()
            && iter_alternatives(target).all(|kind| is_table(self.resolve_reference(kind)));
        if let Some(path) = value["$ref"]
            .as_str()
            .filter(|_| is_table(target) || has_kinds || is_long_choice(target))
        {
            return self.create_link(path, target);
        }
        let options: Vec<_> =
            iter_alternatives(target).filter(|option| option["type"] != "null").collect();
        match options[..] {
            [] => self.describe_simple_type(target),
            [many, one] if many["items"] == *one => {
                format!("{}, or a list of them", self.describe_type(one))
            }
            _ => options
                .iter()
                .map(|option| self.describe_type(option))
                .collect::<Vec<_>>()
                .join(" or "),
        }
    }

    fn describe_simple_type(&mut self, value: &'a Value) -> String {
        let words = list_enum_values(value);
        let type_name =
            as_slice(&value["type"]).first().and_then(Value::as_str).unwrap_or_default();
        let bounds = |min: &str, max: &str| format_bounds(&value[min], &value[max]);
        match (value["format"].as_str().unwrap_or_default(), type_name) {
            _ if !words.is_empty() => words.join(" or "),
            ("name", _) => format!("name in `[{}]`", value["x-table"].as_str().unwrap_or_default()),
            ("range", "integer") => format!("whole range{}", bounds("minimum", "maximum")),
            ("range", _) => format!("range{}", bounds("minimum", "maximum")),
            ("color", _) => "colour".into(),
            (format @ ("point" | "size" | "sprite" | "sound" | "song" | "pattern"), _) => {
                format.into()
            }
            (_, "boolean") => "true or false".into(),
            (_, "integer") => format!("whole number{}", bounds("minimum", "maximum")),
            (_, "number") => format!("number{}", bounds("minimum", "maximum")),
            (_, "string") => {
                format!("text{}", bounds("minLength", "maxLength").replace(')', " characters)"))
            }
            (_, "array") if value["prefixItems"].is_array() => {
                let items: Vec<_> = as_slice(&value["prefixItems"])
                    .iter()
                    .map(|item| self.describe_type(item))
                    .collect();
                format!("[{}]", items.join(", "))
            }
            (_, "array") => {
                format!(
                    "list{} of {}",
                    bounds("minItems", "maxItems"),
                    self.describe_type(&value["items"])
                )
            }
            _ if value["additionalProperties"].is_object() => {
                format!("table of {}", self.describe_type(&value["additionalProperties"]))
            }
            _ => {
                let keys: Vec<_> =
                    iter_properties(value).map(|(key, _)| format!("`{key}`")).collect();
                let first =
                    iter_properties(value).next().map(|(_, first)| self.describe_type(first));
                format!("table of {}: {}", keys.join(", "), first.unwrap_or_default())
            }
        }
    }

    /// A link to a table's section, which is queued to be written if it is new.
    fn create_link(&mut self, path: &str, table: &'a Value) -> String {
        let noun = split_type_name(path.rsplit('/').next().unwrap_or_default());
        let title = self.titles.entry(format!("{noun} {table}")).or_insert_with(|| {
            let mut title = format!("{}: {noun}", self.name);
            while self.queue.iter().any(|(taken, _)| *taken == title) {
                title += " again";
            }
            self.queue.push((title.clone(), table));
            title
        });
        format!("[{noun}](#{})", title.replace(':', "").replace(' ', "-"))
    }

    fn resolve_reference(&self, value: &'a Value) -> &'a Value {
        let path = value["$ref"].as_str().and_then(|path| path.strip_prefix('#'));
        path.and_then(|path| self.root.pointer(path))
            .map_or(value, |target| self.resolve_reference(target))
    }
}
