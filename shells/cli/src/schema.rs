//! The schemas of the files that people write, as editors want them.

use ferrocade_cabinet::Settings;
use ferrocade_engine::Shelf;
use ferrocade_engine::synth::{SongSheet, SoundSheet};
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{Schema, schema_for};
use serde_json::{Value, json};

/// Each game's schema under its name, and then those of the other sorts of file.
pub fn list_schemas(shelf: &Shelf) -> Vec<(&'static str, Schema)> {
    let others = [
        ("sound", schema_for!(SoundSheet)),
        ("song", schema_for!(SongSheet)),
        ("settings", schema_for!(Settings)),
    ];
    shelf.cartridges.iter().map(|game| (game.name, game.schema())).chain(others).collect()
}

/// Closes every table to unknown keys, as the loader does. A mode's files merge, so that any one
/// of them may leave out any key; `check` finds what the whole lacks.
pub fn adapt_for_editors(schema: Schema) -> Schema {
    let mut schema = tidy_descriptions(schema);
    let include = schema.pointer_mut("/properties/include");
    let merges = include.map(|include| include["type"] = json!(["array", "string"])).is_some();
    RecursiveTransform(|part: &mut Schema| {
        let Some(part) = part.as_object_mut() else { return };
        if part.contains_key("properties") {
            part.entry("additionalProperties").or_insert(false.into());
        }
        if merges {
            part.shift_remove("required");
        }
        // With nothing required, several alternatives can fit at once.
        if let Some(alternatives) = part.shift_remove("oneOf") {
            part.insert("anyOf".into(), alternatives);
        }
    })
    .transform(&mut schema);
    schema
}

/// Turns doc comments into descriptions for people who do not read Rust. One that several tables
/// share came from a struct flattened into them all, and describes none.
pub fn tidy_descriptions(mut schema: Schema) -> Schema {
    if let Some(Value::Object(tables)) = schema.get_mut("$defs") {
        let all: Vec<_> = tables.values().map(|table| table["description"].clone()).collect();
        for table in tables.values_mut().filter_map(Value::as_object_mut) {
            if all.iter().filter(|text| table.get("description") == Some(text)).count() > 1 {
                table.shift_remove("description");
            }
        }
    }
    RecursiveTransform(|part: &mut Schema| {
        if let Some(Value::String(text)) = part.get_mut("description") {
            *text = text.replace('\n', " ").replace("[`", "`").replace("`]", "`");
        }
    })
    .transform(&mut schema);
    schema
}
