//! Checks the values that mean more than their TOML type: colours, ranges and names.

use ferrocade_suggest::format_advice;
use serde_json::Value;

use crate::checker::{Checker, check_number};
use crate::{Content, Diagnostic, Node, Shape};

impl Checker<'_> {
    /// Checks a value whose schema has one of these formats; any other gives `None`.
    pub(crate) fn check_format(
        &mut self,
        node: &Node,
        shape: Shape,
    ) -> Option<Result<Value, Diagnostic>> {
        Some(match shape.word("format")? {
            "color" => parse_color(node).map(|channels| channels.to_vec().into()),
            "range" => check_range(node, shape),
            "name" => self.resolve_name(node, shape.word("x-table")?),
            format => {
                self.files.as_mut()?.register_file(format, node, &mut self.errors)?.map(Value::from)
            }
        })
    }

    /// Turns the name of an entry in the top-level table `table` into its index.
    fn resolve_name(&self, node: &Node, table: &str) -> Result<Value, Diagnostic> {
        let name = node.text().unwrap_or_default();
        let entries = self.root.child(table).and_then(Node::fields);
        let index = entries.and_then(|entries| entries.get_index_of(&name.to_lowercase()));
        index.map(Value::from).ok_or_else(|| {
            let fields = entries.iter().flat_map(|entries| entries.values());
            let names: Vec<_> = fields.map(|field| &field.key).collect();
            let help = format_advice(name, &names)
                .unwrap_or_else(|| format!("add a table headed [{table}.{name}]"));
            node.span.error(format!("nothing in [{table}] is called `{name}`")).with_help(help)
        })
    }
}

impl Node {
    /// The ends of a range, which is written as one number or a list of two.
    pub fn get_range_ends(&self) -> Option<[&Self; 2]> {
        match &self.content {
            Content::List(ends) => Some(ends.as_array::<2>()?.each_ref()),
            _ => Some([self, self]),
        }
    }
}

fn check_range(node: &Node, shape: Shape) -> Result<Value, Diagnostic> {
    let ends = node.get_range_ends();
    let ends =
        ends.ok_or_else(|| node.span.error("a range is one number, or two: [lowest, highest]"))?;
    let checked = ends.iter().map(|end| check_number(end, shape)).collect::<Result<_, _>>()?;
    let [low, high] = ends.map(|end| end.number().unwrap_or(0.0));
    if low > high {
        let help = format!("write [{high}, {low}]");
        return Err(node.span.error("this range is reversed").with_help(help));
    }
    Ok(checked)
}

/// `"#rgb"`, `"#rrggbb"`, `"#rrggbbaa"`, `[r, g, b]` or `[r, g, b, a]`.
fn parse_color(node: &Node) -> Result<[u8; 4], Diagnostic> {
    let channels: Option<Vec<u8>> = match &node.content {
        Content::List(items) => {
            let channel =
                |n: f64| (n.fract() == 0.0 && (0.0..=255.0).contains(&n)).then_some(n as u8);
            items.iter().map(|item| channel(item.number()?)).collect()
        }
        _ => parse_hex_channels(node.text().unwrap_or_default()),
    };
    match channels.as_deref() {
        Some(&[r, g, b]) => Ok([r, g, b, 255]),
        Some(&[r, g, b, a]) => Ok([r, g, b, a]),
        _ => Err(node.span.error("this is not a colour").with_help(
            r##"write "#rrggbb" or [red, green, blue], each from 0 to 255; alpha may follow"##
                .to_owned(),
        )),
    }
}

fn parse_hex_channels(text: &str) -> Option<Vec<u8>> {
    let digits =
        text.trim().strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
    let digits: Vec<u8> = digits.collect::<Option<_>>()?;
    match digits.len() {
        3 | 4 => Some(digits.iter().map(|digit| digit * 17).collect()),
        6 | 8 => Some(digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect()),
        _ => None,
    }
}
