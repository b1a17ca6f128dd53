//! Generates the JSON Schema of a game's mode files.

use ferrocade_config::COSMETIC_KEYWORD;
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, schema_for};
use serde_json::Value;

use super::Header;
use crate::{Backdrop, Look};

/// The schema of a whole mode file whose game has the rules `R`.
pub(crate) fn generate_schema<R: JsonSchema>() -> Schema {
    #[derive(JsonSchema)]
    #[schemars(title = "Ferrocade mode")]
    #[expect(dead_code, reason = "only the schema is used")]
    struct ModeFile<R> {
        /// The game that plays this mode.
        #[schemars(default, extend("x-cosmetic-since" = 2))]
        game: String,
        /// Other files to read as part of this one. Tables merge, `[[lists]]` grow in the order
        /// given, and this file's own values win.
        #[schemars(default)]
        include: Vec<String>,
        #[schemars(flatten)]
        header: Header,
        #[schemars(flatten)]
        rules: R,
    }
    let mut schema =
        SchemaSettings::draft2020_12().into_generator().into_root_schema_for::<ModeFile<R>>();
    mark_art(&mut schema);
    schema
}

/// Marks the keys of every [`Look`] and [`Backdrop`], wherever a game has flattened them, so that
/// fingerprints pass over them. A game's own key of the same name has another description.
fn mark_art(schema: &mut Schema) {
    let art = [schema_for!(Look), schema_for!(Backdrop)];
    let is_art = |key: &str, property: &Value| {
        let mut namesakes = art.iter().filter_map(|art| art.get("properties")?.get(key));
        namesakes.any(|known| known.get("description") == property.get("description"))
    };
    RecursiveTransform(|part: &mut Schema| {
        // A table with no description of its own inherits that of a look flattened into it.
        if part.get("description") == art[0].get("description") {
            part.remove("description");
        }
        let properties = part.get_mut("properties").and_then(Value::as_object_mut);
        for (key, property) in properties.into_iter().flatten() {
            if is_art(key, property) {
                property[COSMETIC_KEYWORD] = true.into();
            }
        }
    })
    .transform(schema);
    // A flattened type passes its keywords to its parent, so this one cannot be derived.
    let definition = schema.pointer_mut(&format!("/$defs/{}", Backdrop::schema_name()));
    if let Some(part) =
        definition.filter(|part| part.get("description") == art[1].get("description"))
    {
        part[COSMETIC_KEYWORD] = true.into();
    }
}
