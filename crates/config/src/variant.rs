//! Chooses among the alternatives that a schema offers for one value.

use ferrocade_suggest::format_advice;

use crate::hints::{report_unknown_choice, report_wrong_type};
use crate::{Content, Diagnostic, Node, Shape};

/// The alternative that the writer of `node` most likely meant.
pub fn choose_variant<'s>(node: &Node, shape: Shape<'s>) -> Result<Shape<'s>, Diagnostic> {
    let all = shape.alternatives();
    let suitable: Vec<_> = all.iter().copied().filter(|shape| shape.suits(node)).collect();
    match (&node.content, suitable.as_slice()) {
        (_, []) => Err(report_wrong_type(node, &all)),
        (Content::Text(text), _) => {
            let accepts = |shape: &Shape| {
                shape.choices().next().is_none()
                    || shape.choices().any(|choice| choice.eq_ignore_ascii_case(text))
            };
            let choices = suitable.iter().flat_map(|shape| shape.choices());
            suitable
                .iter()
                .copied()
                .find(accepts)
                .ok_or_else(|| report_unknown_choice(node, choices))
        }
        (Content::Table(_), [_, _, ..]) => choose_table(node, &suitable),
        (_, [first, ..]) => Ok(*first),
    }
}

fn choose_table<'s>(node: &Node, shapes: &[Shape<'s>]) -> Result<Shape<'s>, Diagnostic> {
    let tags: Vec<_> = shapes.iter().filter_map(|shape| shape.tag()).collect();
    if let Some((key, written)) = tags.first().and_then(|(key, _)| Some((*key, node.child(key)?))) {
        let is_named =
            |word: &str| written.text().is_some_and(|text| text.eq_ignore_ascii_case(word));
        let named = shapes
            .iter()
            .find(|shape| shape.tag().is_some_and(|tag| tag.0 == key && is_named(tag.1)));
        return named
            .copied()
            .ok_or_else(|| report_unknown_choice(written, tags.iter().map(|tag| tag.1)));
    }
    if let (Some((key, _)), true) = (tags.first(), tags.len() == shapes.len()) {
        let words: Vec<_> = tags.iter().map(|tag| tag.1).collect();
        return Err(node
            .span
            .error(format!("the key `{key}` is missing"))
            .with_help(format_advice("", &words)));
    }
    let fit = |shape: &Shape| {
        let has_required = shape.required().all(|key| node.child(key).is_some());
        (has_required, shape.keys().filter(|key| node.child(key).is_some()).count())
    };
    let best =
        shapes.iter().copied().rev().max_by_key(fit).filter(|shape| fit(shape) != (false, 0));
    best.ok_or_else(|| {
        let keys: Vec<_> = shapes.iter().flat_map(|shape| shape.required()).collect();
        match node.fields().and_then(|fields| fields.values().next()) {
            Some(field) => field
                .key_span
                .error(format!("unknown key `{}`", field.key))
                .with_help(format_advice(&field.key, &keys)),
            None => node.span.error("this table needs a key").with_help(format_advice("", &keys)),
        }
    })
}
