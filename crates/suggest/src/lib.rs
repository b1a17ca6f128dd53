//! "Did you mean …?", for every parser and command line in the workspace.

/// Comparing two names takes quadratic time, and a file can hold any number, of any length.
const MAX_CANDIDATES: usize = 1_000;
const MAX_NAME_BYTES: usize = 64;
const MAX_LISTED_CHOICES: usize = 40;

/// The choice that `typed` was most likely meant to be, if any is within a third of its length.
pub fn find_closest<T: AsRef<str>>(typed: &str, choices: impl IntoIterator<Item = T>) -> Option<T> {
    let typed = typed.to_lowercase();
    let max_distance = (typed.chars().count() / 3).clamp(1, 4);
    choices
        .into_iter()
        .take(MAX_CANDIDATES)
        .filter(|choice| choice.as_ref().len() <= MAX_NAME_BYTES)
        .filter(|choice| choice.as_ref().len().abs_diff(typed.len()) <= 4 * max_distance)
        .map(|choice| (strsim::osa_distance(&typed, &choice.as_ref().to_lowercase()), choice))
        .filter(|(distance, _)| *distance <= max_distance)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, choice)| choice)
}

/// Asks whether `name` was meant.
pub fn format_suggestion(name: impl std::fmt::Display) -> String {
    format!("did you mean `{name}`?")
}

/// Suggests the closest of `choices` to `typed`, or lists them if none is close.
pub fn format_advice<T: AsRef<str>>(typed: &str, choices: &[T]) -> Option<String> {
    if let Some(choice) = find_closest(typed, choices) {
        return Some(format_suggestion(choice.as_ref()));
    }
    let short = choices.iter().map(T::as_ref).filter(|choice| choice.len() <= MAX_NAME_BYTES);
    let listed: Vec<_> = short.take(MAX_LISTED_CHOICES).map(|name| format!("`{name}`")).collect();
    let ellipsis = if choices.len() > listed.len() { ", …" } else { "" };
    (!listed.is_empty()).then(|| format!("the choices are {}{ellipsis}", listed.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_close_name_is_suggested_and_a_distant_one_gets_the_list() {
        let choices = ["speed", "lives"];
        assert_eq!(format_advice("SPEDE", &choices).unwrap(), "did you mean `speed`?");
        assert_eq!(format_advice("x", &choices).unwrap(), "the choices are `speed`, `lives`");
        assert_eq!(format_advice::<&str>("x", &[]), None);
    }
}
