//! Resolves setups from names.

use ferrocade_engine::{Outline, Section, Setup, SetupNames};

fn create_outline() -> Outline {
    let create_section =
        |name: &str| Section { name: name.into(), title: name.into(), is_stage: true };
    Outline {
        difficulties: ["easy", "normal", "hard"].map(String::from).into(),
        default_difficulty: 1,
        sections: ["ocean", "canyon"].map(create_section).into(),
        ..Outline::new(serde_json::from_str("[100, 100]").unwrap())
    }
}

fn create_names(difficulty: &str, section: &str) -> SetupNames {
    let (difficulty, section) = (Some(difficulty.into()), Some(section.into()));
    SetupNames { seed: 7, players: 2, difficulty, section }
}

#[test]
fn names_resolve_in_any_letter_case() {
    let expected = Setup { seed: 7, players: 2, difficulty: 2, section: 1 };
    assert_eq!(create_names("HARD", "Canyon").resolve(&create_outline()), Ok(expected));
}

#[test]
fn an_unknown_name_is_an_error_that_names_the_choices() {
    let get_message = |names: SetupNames| names.resolve(&create_outline()).unwrap_err().to_string();
    assert_eq!(
        get_message(create_names("brutal", "ocean")),
        "there is no difficulty called `brutal`; the choices are `easy`, `normal`, `hard`"
    );
    assert!(get_message(create_names("easy", "canyn")).ends_with("did you mean `canyon`?"));
}

#[test]
fn each_unknown_name_falls_back_on_its_own() {
    let resolve = |names: SetupNames| names.resolve_or_default(&create_outline());
    let default = Setup { seed: 7, players: 1, difficulty: 1, section: 0 };
    assert_eq!(resolve(create_names("brutal", "canyon")), Setup { section: 1, ..default });
    assert_eq!(resolve(create_names("easy", "moon")), Setup { difficulty: 0, ..default });
    assert_eq!(SetupNames::new(7).resolve(&create_outline()), Ok(default));
}
