//! Checks a document against a schema, and turns it into data that serde is sure to accept.

use ferrocade_suggest::find_closest;
use serde_json::{Map, Value};

use crate::table::MAX_ENTRIES;
use crate::{Content, Diagnostic, Diagnostics, Node, Shape, choose_variant, hints};

/// Numbers with no limits of their own stay within these, so that sums and products of a few
/// of them cannot overflow.
const MAX_FLOAT: f64 = 1e6;
const MAX_INTEGER: f64 = 1e9;

/// Turns the names of files into indices.
pub trait FileRegistry {
    /// The index of the file that `node` names, or `None` if `format` is no kind of file. Errors
    /// within that file go to `errors`.
    fn register_file(
        &mut self,
        format: &str,
        node: &Node,
        errors: &mut Diagnostics,
    ) -> Option<Result<u16, Diagnostic>>;
}

/// Validates `root` against `schema`, and reports every error. In the result, names of table
/// entries and of files are indices. `files` is absent for a document that names no files.
pub fn check_document<'a>(
    root: &'a Node,
    schema: Shape,
    files: Option<&'a mut dyn FileRegistry>,
) -> Result<Value, Diagnostics> {
    let mut checker = Checker { root, files, errors: Diagnostics::default() };
    let value = checker.check_node(root, schema);
    checker.errors.stop_if_any().map(|()| value)
}

pub(crate) struct Checker<'a> {
    pub root: &'a Node,
    pub files: Option<&'a mut dyn FileRegistry>,
    pub errors: Diagnostics,
}

impl Checker<'_> {
    /// Records an error rather than stopping at it, so that one attempt reports them all.
    fn check_node(&mut self, node: &Node, shape: Shape) -> Value {
        if self.errors.is_full() {
            return Value::Null;
        }
        let checked = choose_variant(node, shape).and_then(|shape| {
            match (self.check_format(node, shape), &node.content) {
                (Some(checked), _) => checked,
                (None, Content::Table(_)) => self.check_table(node, shape),
                (None, Content::List(items)) => self.check_list(node, items, shape),
                (None, Content::Text(text)) => check_text(node, text, shape),
                (None, Content::Boolean(value)) => Ok((*value).into()),
                (None, _) => check_number(node, shape),
            }
        });
        checked.unwrap_or_else(|error| {
            self.errors.push(error);
            Value::Null
        })
    }

    fn check_table(&mut self, node: &Node, shape: Shape) -> Result<Value, Diagnostic> {
        let count = node.fields().map_or(0, |fields| fields.len());
        check_count(node, count, "keys", None, Some(MAX_ENTRIES as f64))?;
        let mut checked = Map::new();
        let mut mistyped = Vec::new();
        for (lower_case, field) in node.fields().into_iter().flatten() {
            if let Some(property) = shape.property(lower_case) {
                checked.insert(lower_case.clone(), self.check_node(&field.value, property));
            } else if let Some(entry) = shape.entry() {
                checked.insert(field.key.clone(), self.check_node(&field.value, entry));
            } else if !self.errors.is_full() {
                mistyped.extend(find_closest(&field.key, shape.keys()));
                self.errors.push(hints::report_unknown_key(field, shape));
            }
        }
        for key in
            shape.required().filter(|key| !checked.contains_key(*key) && !mistyped.contains(key))
        {
            self.errors.push(hints::report_missing_key(node, key, shape));
        }
        Ok(checked.into())
    }

    fn check_list(
        &mut self,
        node: &Node,
        items: &[Node],
        shape: Shape,
    ) -> Result<Value, Diagnostic> {
        let (min, max) = (shape.number("minItems"), shape.number("maxItems"));
        check_count(node, items.len(), "items", min, max)?;
        let check_item = |(index, item): (usize, &Node)| {
            shape.item(index).map_or(Value::Null, |shape| self.check_node(item, shape))
        };
        Ok(items.iter().enumerate().map(check_item).collect())
    }
}

fn check_text(node: &Node, text: &str, shape: Shape) -> Result<Value, Diagnostic> {
    let (min, max) = (shape.number("minLength"), shape.number("maxLength"));
    check_count(node, text.chars().count(), "characters", min, max)?;
    Ok(shape.normalize_choice(text).into())
}

pub(crate) fn check_number(node: &Node, shape: Shape) -> Result<Value, Diagnostic> {
    let number = node.number().filter(|number| number.is_finite());
    let number = number.ok_or_else(|| node.span.error("expected a finite number"))?;
    let is_integer = shape.allows("integer");
    let default_max = if is_integer { MAX_INTEGER } else { MAX_FLOAT };
    let min = shape.number("minimum").unwrap_or(-default_max);
    let max = shape.number("maximum").unwrap_or(default_max);
    // Limits on an `f32` arrive with its rounding error, so compare as one.
    let format_limit =
        |limit: f64| if is_integer { limit.to_string() } else { (limit as f32).to_string() };
    let exceeds = |a: f64, b: f64| if is_integer { a > b } else { a as f32 > b as f32 };
    if exceeds(min, number) {
        return Err(node.span.error(format!("this must be at least {}", format_limit(min))));
    }
    if exceeds(number, max) {
        return Err(node.span.error(format!("this must be at most {}", format_limit(max))));
    }
    if is_integer && number.fract() != 0.0 {
        return Err(node.span.error("this must be an integer"));
    }
    Ok(if is_integer { (number as i64).into() } else { number.into() })
}

fn check_count(
    node: &Node,
    count: usize,
    unit: &str,
    min: Option<f64>,
    max: Option<f64>,
) -> Result<(), Diagnostic> {
    let (bound, limit) = match (min, max) {
        (Some(min), Some(max)) if min == max && count as f64 != min => ("exactly", min),
        (Some(min), _) if (count as f64) < min => ("at least", min),
        (_, Some(max)) if count as f64 > max => ("at most", max),
        _ => return Ok(()),
    };
    let unit = if limit == 1.0 { unit.trim_end_matches('s') } else { unit };
    Err(node.span.error(format!("this must have {bound} {limit} {unit}, not {count}")))
}
