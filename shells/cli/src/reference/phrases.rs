//! Reads the parts of a schema, and puts them into words.

use serde_json::{Map, Value};

/// Whether a value is one of some words, with more to say of them than fits in a table's cell.
pub fn is_long_choice(value: &Value) -> bool {
    let are_all_words = iter_alternatives(value).all(|option| !list_enum_values(option).is_empty());
    list_enum_values(value).len() > 8
        || are_all_words
            && iter_alternatives(value).any(|option| !get_description(option).is_empty())
}

pub fn format_choices(value: &Value) -> String {
    let options = iter_alternatives(value)
        .chain([value])
        .filter(|option| !list_enum_values(option).is_empty());
    let line = |option: &Value| {
        let meaning = if option == value { String::new() } else { get_description(option) };
        format!("\n- {} {meaning}", list_enum_values(option).join(", ")).trim_end().to_owned()
    };
    options.map(line).collect::<String>() + "\n"
}

pub fn as_slice(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        one => std::slice::from_ref(one),
    }
}

/// The values past `x-listed-count` are left to the description.
pub fn list_enum_values(value: &Value) -> Vec<String> {
    let listed_count = value["x-listed-count"].as_u64().map_or(usize::MAX, |count| count as usize);
    let words = as_slice(&value["enum"]).iter().take(listed_count).chain(as_slice(&value["const"]));
    words.filter(|word| word.is_string()).map(|word| format!("`{word}`")).collect()
}

pub fn iter_alternatives(value: &Value) -> impl Iterator<Item = &Value> {
    as_slice(&value["anyOf"]).iter().chain(as_slice(&value["oneOf"]))
}

pub fn iter_properties(table: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let keys = table["properties"].as_object().into_iter().flat_map(Map::iter);
    keys.map(|(key, value)| (key.as_str(), value))
}

pub fn get_description(value: &Value) -> String {
    value["description"]
        .as_str()
        .unwrap_or_default()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn format_paragraph(value: &Value) -> String {
    let text = get_description(value);
    if text.is_empty() { text } else { format!("\n{text}\n") }
}

/// Only a default that is worth saying: not nothing, none or zero.
pub fn format_default(value: &Value) -> Option<String> {
    let shown = match &value["default"] {
        Value::Number(number) => {
            (number.as_f64().filter(|number| *number != 0.0)? as f32).to_string()
        }
        Value::String(text) if !text.is_empty() => format!("`{text:?}`"),
        Value::Bool(true) => "`true`".into(),
        _ => return None,
    };
    Some(format!("By default, {shown}."))
}

pub fn format_bounds(min: &Value, max: &Value) -> String {
    match (min.as_f64().map(|n| n as f32), max.as_f64().map(|n| n as f32)) {
        (Some(min), Some(max)) if min == max => format!(" ({min})"),
        (Some(min), Some(max)) => format!(" ({min} to {max})"),
        (Some(min), None) => format!(" (from {min})"),
        (None, Some(max)) => format!(" (up to {max})"),
        (None, None) => String::new(),
    }
}

/// `FoeKind2` becomes `foe kind`.
pub fn split_type_name(type_name: &str) -> String {
    let letters = type_name.chars().filter(char::is_ascii_alphabetic);
    let words =
        letters.flat_map(|letter| letter.is_uppercase().then_some(' ').into_iter().chain([letter]));
    words.collect::<String>().trim().to_lowercase()
}
