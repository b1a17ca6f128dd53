//! A file to [`Code`]: decode the text, read its elements, then generate ops.

mod canonical;
mod document;
mod expression;
mod generator;
mod text;

use crate::{CompileError, Pattern, problem::Problems};
use document::Name;

pub fn compile(bytes: &[u8]) -> Result<Pattern, CompileError> {
    let text = text::decode(bytes)?;
    let mut problems = Problems::new(&text);
    let elements = document::read(&text, &mut problems);
    // A broken tree would only add misleading errors.
    let code = (!problems.has_errors()).then(|| generator::generate(&elements, &mut problems));
    let warnings = problems.finish()?;
    let bullets = elements.into_iter().filter(|element| element.name == Name::Bullet);
    let labels = bullets.map(|bullet| bullet.label).collect();
    Ok(Pattern { code: code.unwrap_or_default(), labels, warnings, text })
}

pub fn canonicalize(bytes: &[u8]) -> Result<String, CompileError> {
    let text = text::decode(bytes)?;
    let mut problems = Problems::new(&text);
    let elements = document::read(&text, &mut problems);
    problems.finish().map(|_| canonical::format_canonical(&elements))
}
