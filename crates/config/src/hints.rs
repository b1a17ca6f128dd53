//! Messages for the errors that people most often make in TOML.

use ferrocade_suggest::{find_closest, format_advice};

use crate::{Content, Diagnostic, Field, Node, Shape};

/// The likely cause of the parser's `message` at `offset` in `text`.
pub(crate) fn explain_syntax(message: &str, text: &str, offset: usize) -> Option<String> {
    let (before, after) = text.split_at_checked(offset)?;
    let (before, after) = (before.rsplit('\n').next()?, after.split('\n').next()?);
    let line = format!("{before}{after}");
    let (line, value) = (line.trim(), line.split_once('=').map_or("", |(_, value)| value.trim()));
    let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let has_decimal_comma = value.split_once(',').is_some_and(|(integer, fraction)| {
        starts_with_digit(integer.trim_start_matches('-')) && starts_with_digit(fraction)
    });
    let is_new_key = before.trim().is_empty() && after.starts_with(char::is_alphabetic);
    let hints = [
        (line.contains('\r'), "save the file with Unix or Windows line endings"),
        (line.starts_with("```"), "leave out the ``` lines around a pasted example"),
        (line.starts_with("//"), "a comment starts with `#`"),
        (line.contains(['“', '”', '‘', '’', '„']), r#"use straight quotes, "like these""#),
        (
            line.contains(['\u{a0}', '\u{202f}', '\u{3000}', '\u{200b}', '\u{feff}']),
            "this line has a no-break or invisible space; type it again with ordinary spaces",
        ),
        (line.contains(['−', '–']), "write a minus sign as a plain hyphen: -5"),
        (before.ends_with('\\'), "write paths with `/` rather than `\\`"),
        (value.starts_with('#'), r##"`#` starts a comment, so a colour needs quotes: "#ff8800""##),
        (value.starts_with('('), "a list goes in [square] brackets"),
        (has_decimal_comma, "write a fraction with a point, like 1.5, and a list in [brackets]"),
        (message.contains("mantissa"), "a number starts with a digit, like 0.5"),
        (message.contains("invalid time"), "write times in seconds, like 90"),
        (message.contains("missing comma") && is_new_key, "a `[` further up may lack its `]`"),
        (message.contains("`=`") && line.contains(':'), "write `key = value`"),
    ];
    hints.into_iter().find(|(applies, _)| *applies).map(|(_, hint)| hint.to_owned())
}

pub(crate) fn report_unknown_key(field: &Field, table: Shape) -> Diagnostic {
    let (key, keys) = (&field.key, table.keys().collect::<Vec<_>>());
    let is_top_level = table.top().property(&key.to_lowercase()).is_some();
    let help = if is_top_level && field.key_span.starts_line() && find_closest(key, &keys).is_none()
    {
        Some(format!("the file's own `{key}` goes at the top, above the first [heading]"))
    } else {
        format_advice(key, &keys)
    };
    field.key_span.error(format!("unknown key `{key}`")).with_help(help)
}

pub(crate) fn report_missing_key(table: &Node, key: &str, shape: Shape) -> Diagnostic {
    let purpose = shape.purpose(key).map(|purpose| format!("`{key}`: {purpose}"));
    table.span.error(format!("the key `{key}` is missing")).with_help(purpose)
}

/// The node has the wrong type for any of the shapes.
pub(crate) fn report_wrong_type(node: &Node, shapes: &[Shape]) -> Diagnostic {
    let mut expected = Vec::new();
    for json_type in shapes.iter().flat_map(|shape| shape.describe()) {
        if !expected.contains(&json_type) {
            expected.push(json_type);
        }
    }
    let allows = |json_type| shapes.iter().any(|shape| shape.allows(json_type));
    let is_quoted_value = |text: &str| {
        (text.trim().parse::<f64>().is_ok() && (allows("number") || allows("integer")))
            || (text.parse::<bool>().is_ok() && allows("boolean"))
    };
    let (found, help) = match &node.content {
        Content::Boolean(_) => ("true or false", None),
        Content::Integer(_) | Content::Float(_) => ("a number", None),
        Content::Text(text) => ("text", is_quoted_value(text).then_some("take the quotes away")),
        Content::Date => ("a date or a time", allows("number").then_some("write times in seconds")),
        Content::List(_) if node.is_array_of_tables() => {
            ("a list", Some("there is only one of these, so its heading has [single] brackets"))
        }
        Content::List(_) => ("a list", None),
        Content::Table(_) if allows("array") && node.span.starts_line() => (
            "a table",
            Some("there can be several of these, so each heading has [[double]] brackets"),
        ),
        Content::Table(_) => ("a table", None),
    };
    let message = format!("expected {}, but found {found}", expected.join(" or "));
    node.span.error(message).with_help(help.map(String::from))
}

/// Reports that the name in `node` is none of `choices`, and suggests the closest.
pub fn report_unknown_choice<'s>(
    node: &Node,
    choices: impl Iterator<Item = &'s str>,
) -> Diagnostic {
    let message = match node.text() {
        Some(typed) => format!("`{typed}` is not one of the choices here"),
        None => "expected a name in quotes".to_owned(),
    };
    let help = format_advice(node.text().unwrap_or_default(), &choices.collect::<Vec<_>>());
    node.span.error(message).with_help(help)
}
