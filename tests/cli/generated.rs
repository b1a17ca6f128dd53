//! The committed files that the program makes. `FERROCADE_BLESS=1` writes them afresh.

use std::{env, fs};

use serde_json::Value;

use crate::{create_fixture, get_repository_path};

#[track_caller]
fn is_current(path: &str, arguments: &str) {
    let fresh = create_fixture().expect_success(arguments);
    if env::var_os("FERROCADE_BLESS").is_some() {
        fs::write(get_repository_path(path), &fresh).unwrap();
    }
    let is_same = fs::read_to_string(get_repository_path(path))
        .is_ok_and(|text| text.lines().eq(fresh.lines()));
    assert!(is_same, "{path} is stale; run `FERROCADE_BLESS=1 cargo test --test cli generated`");
}

#[test]
fn the_schemas_are_current() {
    let games = ferrocade_catalog::shelf().cartridges.iter().map(|game| game.name);
    for name in games.chain(["sound", "song", "settings"]) {
        is_current(&format!("schema/{name}.json"), &format!("schema {name}"));
    }
}

#[test]
fn the_reference_is_current() {
    is_current("docs/reference.md", "schema --markdown");
}

#[test]
fn a_schema_refuses_unknown_keys_and_suits_an_included_file() {
    let text = create_fixture().expect_success("schema squadron");
    let schema: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(schema["additionalProperties"], false);
    assert_eq!(schema["$defs"]["Effect"]["additionalProperties"], false);
    assert!(!text.contains(r#""required""#));
}

#[test]
fn the_reference_has_every_key() {
    fn keys(schema: &Value) -> Vec<String> {
        let own =
            schema["properties"].as_object().into_iter().flat_map(|table| table.keys().cloned());
        let parts = schema.as_object().into_iter().flat_map(|table| table.values());
        own.chain(parts.chain(schema.as_array().into_iter().flatten()).flat_map(keys)).collect()
    }
    for entry in fs::read_dir(get_repository_path("schema")).unwrap() {
        let path = entry.unwrap().path();
        let page = create_fixture()
            .expect_success(&format!("schema {} --markdown", path.file_stem().unwrap().display()));
        for key in keys(&serde_json::from_slice(&fs::read(&path).unwrap()).unwrap()) {
            let is_listed =
                page.contains(&format!("`{key}`")) || page.contains(&format!("`{key} ="));
            assert!(is_listed, "{key} of {}", path.display());
        }
    }
}
