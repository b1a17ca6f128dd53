//! A file to a canonical text, which changes only with what the file does.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::document::{Element, Name};

/// Writes a line for each element. Hashes of the result are stored, so its form never changes.
pub fn format_canonical(elements: &[Element]) -> String {
    // Of two definitions, the later counts.
    let definitions: BTreeMap<_, _> = (elements.iter().enumerate())
        .filter_map(|(index, element)| Some(((element.name, element.label.as_deref()?), index)))
        .collect();
    let mut text = String::new();
    for element in elements {
        let label = element.label.as_deref();
        let find_target = |name| Some(definitions.get(&(name, label?))?.to_string());
        let label = match element.name {
            Name::ActionRef => find_target(Name::Action),
            Name::BulletRef => find_target(Name::Bullet),
            Name::FireRef => find_target(Name::Fire),
            // A game can choose a bullet's kind by its label.
            Name::Bullet => label.map(str::to_owned),
            Name::Action | Name::Fire => label.map(|label| label.starts_with("top").to_string()),
            _ => None,
        };
        let kind = element.kind.as_deref().map(|kind| kind.trim().to_ascii_lowercase());
        let kind = kind.filter(|kind| !matches!(&**kind, "aim" | "none" | "vertical"));
        let expression: String = element.text.split_whitespace().collect();
        let (name, parent) = (element.name.spelling(), element.parent);
        let [label, kind] = [label, kind]
            .map(|part| part.map_or(String::new(), |part| format!("{}:{part}", part.len())));
        _ = writeln!(text, "{parent} {name} {label} {kind} {expression}");
    }
    text
}
