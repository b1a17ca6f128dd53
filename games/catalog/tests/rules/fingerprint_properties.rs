//! Mutates the built-in modes, and compares their fingerprints with how they play.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ferrocade_catalog::shelf;
use ferrocade_engine::config::{Content, Node, Shape, choose_variant};
use ferrocade_engine::mode::File;
use ferrocade_engine::{Bundle, Dice, Mode, Pads, Run, Setup, Shelf};
use ferrocade_testkit::checks::random_input;
use serde_json::Value;

use crate::load_all_built_in;

/// For each game, keys that affect play only in situations which these short runs do not reach.
const UNREACHED_KEYS: [(&str, &str); 3] = [
    (
        "invaders",
        "barrier extra_lives haste_per_lap landing_lives last_step_right most \
        perfect_points repair repeat_from",
    ),
    ("runner", "bonus grace_ticks"),
    (
        "shmup",
        "bomb bombs bonus bullets destroyed exit extra_lives foes graze ground harmless \
        haste heading jitter least_reload_ticks life_bonus lives most most_haste no_miss \
        pace ram_damage reward seconds shields shots sidearms size times warn_above \
        warning",
    ),
];

/// A table in a mode's merged document.
struct TableSite<'a> {
    /// A JSON pointer.
    pointer: String,
    node: &'a Node,
    shape: Shape<'a>,
}

fn list_tables<'a>(node: &'a Node, shape: Shape<'a>, pointer: String) -> Vec<TableSite<'a>> {
    let shape = choose_variant(node, shape).unwrap();
    let mut tables = Vec::new();
    if let Content::List(items) = &node.content {
        for (index, item) in items.iter().enumerate().filter(|(_, item)| item.fields().is_some()) {
            tables.extend(list_tables(
                item,
                shape.item(index).unwrap(),
                format!("{pointer}/{index}"),
            ));
        }
    } else if let Some(fields) = node.fields() {
        for (key, field) in fields {
            let child = shape.property(key).or(shape.entry()).unwrap();
            tables.extend(list_tables(&field.value, child, format!("{pointer}/{}", field.key)));
        }
        tables.push(TableSite { pointer, node, shape });
    }
    tables
}

fn to_json(node: &Node) -> Value {
    match &node.content {
        Content::Boolean(value) => (*value).into(),
        Content::Integer(value) => (*value).into(),
        Content::Float(value) => (*value).into(),
        Content::Text(text) => text.as_str().into(),
        Content::List(items) => items.iter().map(to_json).collect(),
        Content::Table(fields) => {
            fields.values().map(|field| (field.key.clone(), to_json(&field.value))).collect()
        }
        Content::Date => unreachable!("no key takes a date"),
    }
}

/// Loads `document` in place of the text of `original`.
fn load_document(shelf: &Shelf, original: &Mode, document: &Value) -> Option<Arc<Mode>> {
    let bundle = shelf.built_in(original.game(), &original.name).unwrap();
    let text = toml::to_string(document).unwrap();
    let pinned = vec![File { name: bundle.entry.clone(), bytes: text.into_bytes().into() }];
    shelf.load(&Bundle { pinned, ..bundle }).ok()
}

/// Plays lazily from a spread of sections, and gives a checksum for each second.
fn play_mode(mode: &Arc<Mode>) -> impl Iterator<Item = u64> + use<> {
    let (mode, section_count) = (mode.clone(), mode.outline.sections.len().max(1));
    let mut difficulties = mode.outline.difficulties.clone();
    difficulties.sort();
    (0..6).flat_map(move |run_index: usize| {
        let name = difficulties.get(run_index % difficulties.len().max(1));
        let setup = Setup {
            seed: run_index as u64,
            players: 1 + run_index as u8 % mode.outline.players,
            difficulty: name.and_then(|name| mode.outline.difficulty(name)).unwrap_or(0),
            section: (run_index * section_count / 6) as u16,
        };
        let (mut run, mut input) =
            (Run::new(mode.clone(), setup).unwrap(), random_input(setup.seed));
        (0..40).map(move |second| {
            for pads in input.by_ref().take(60) {
                run.tick_unseen(Pads { unharmed: second < 30, ..pads });
            }
            run.checksum()
        })
    })
}

/// A different value of the same type. `factor` scales numbers, and `other` replaces text.
fn mutate_value(value: &Value, factor: f64, other: &Value) -> Value {
    match value {
        Value::Bool(value) => (!value).into(),
        Value::Number(number) => match number.as_i64() {
            Some(integer) if factor < 1.0 => ((integer as f64 * factor) as i64).into(),
            Some(integer) => ((integer as f64 * factor) as i64 + 1).into(),
            None => (number.as_f64().unwrap() * factor).into(),
        },
        Value::Array(items) => {
            items.iter().map(|item| mutate_value(item, factor, &Value::Null)).collect()
        }
        Value::String(_) if other.is_string() => other.clone(),
        Value::String(text) if text.starts_with('#') && text.len() == 7 => "#123456".into(),
        Value::String(text) => format!("{text}x").into(),
        _ => value.clone(),
    }
}

#[test]
fn mutating_a_key_changes_the_fingerprint_exactly_when_it_changes_play() {
    let (shelf, mut dice) = (shelf(), Dice::new(1, "mutations"));
    let (mut hashed_keys, mut played_keys, mut skipped_count) =
        (BTreeSet::new(), BTreeSet::new(), 0);
    let unreached_keys: BTreeSet<_> = (UNREACHED_KEYS.iter())
        .flat_map(|(game, keys)| keys.split(' ').map(move |key| format!("{game}.{key}")))
        .collect();
    // Small modes first, since a key that is seen to affect play is not tried again.
    let mut modes = load_all_built_in();
    modes.sort_by_key(|mode| mode.sources.len());
    for mode in modes {
        let (root, schema) = (mode.source_map.get_root(), mode.cartridge.schema());
        let (original, expected) = (to_json(root), play_mode(&mode).collect::<Vec<_>>());
        // A key's description tells it from others of the same name.
        let mut uses: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for table in list_tables(root, Shape::of(&schema), String::new()) {
            for key in table.node.fields().unwrap().keys() {
                let description =
                    table.shape.property(key).and_then(|key| key.get_annotation("description"));
                if let Some(description) = description.and_then(Value::as_str) {
                    let id = (format!("{}.{key}", mode.cartridge.name), description.to_owned());
                    uses.entry(id).or_default().push(format!("{}/{key}", table.pointer));
                }
            }
        }
        // Mutations that keep the fingerprint accumulate, so that one playthrough checks them all.
        let mut equivalent = original.clone();
        for (id, pointers) in
            uses.into_iter().filter(|(id, _)| !played_keys.contains(id)).collect::<Vec<_>>()
        {
            let other = original.pointer(&pointers[dice.below(pointers.len() as u32) as usize]);
            let attempts =
                [(dice.between(1.3, 1.8), &Value::Null), (dice.between(0.4, 0.7), other.unwrap())];
            let mutant = attempts.into_iter().find_map(|(factor, other)| {
                let mut document = original.clone();
                for pointer in &pointers {
                    let value = document.pointer_mut(pointer).unwrap();
                    *value = mutate_value(value, factor.into(), other);
                }
                let mutant =
                    (document != original).then(|| load_document(&shelf, &mode, &document))??;
                Some((mutant, document))
            });
            let Some((mutant, document)) = mutant else { continue };
            if mutant.fingerprint == mode.fingerprint {
                skipped_count += 1;
                for pointer in &pointers {
                    *equivalent.pointer_mut(pointer).unwrap() =
                        document.pointer(pointer).unwrap().clone();
                }
            } else if unreached_keys.contains(&id.0)
                || play_mode(&mutant).eq(expected.iter().copied())
            {
                hashed_keys.insert(id);
            } else {
                played_keys.insert(id);
            }
        }
        let equivalent = load_document(&shelf, &mode, &equivalent).unwrap();
        assert_eq!(equivalent.fingerprint, mode.fingerprint, "{} {}", mode.game(), mode.name);
        assert!(play_mode(&equivalent).eq(expected), "{} {}", mode.game(), mode.name);
    }
    assert!(
        skipped_count > 200 && played_keys.len() > 120,
        "{skipped_count}, {}",
        played_keys.len()
    );
    let not_played: BTreeSet<_> =
        hashed_keys.difference(&played_keys).map(|(key, _)| key.clone()).collect();
    assert_eq!(not_played, unreached_keys, "a key that cannot affect play must be marked cosmetic");
}

#[test]
fn writing_out_every_default_changes_nothing() {
    let shelf = shelf();
    for mode in load_all_built_in() {
        let (root, schema) = (mode.source_map.get_root(), mode.cartridge.schema());
        let mut document = to_json(root);
        for TableSite { pointer, node, shape } in
            list_tables(root, Shape::of(&schema), String::new())
        {
            let properties = shape.get_annotation("properties").and_then(Value::as_object);
            for (key, property) in properties.into_iter().flatten() {
                // `at` and `after` exclude each other.
                let is_excluded = key == "after" && node.child("at").is_some();
                if !property["default"].is_null() && node.child(key).is_none() && !is_excluded {
                    document.pointer_mut(&pointer).unwrap()[key] = property["default"].clone();
                }
            }
        }
        assert_ne!(document, to_json(root));
        let explicit = load_document(&shelf, &mode, &document).unwrap();
        assert_eq!(explicit.fingerprint, mode.fingerprint, "{} {}", mode.game(), mode.name);
        assert!(play_mode(&explicit).eq(play_mode(&mode)), "{} {}", mode.game(), mode.name);
    }
}

/// The fingerprint can skip a default only if the schema gives it, or it is empty.
#[test]
fn every_optional_scalar_has_its_default_in_the_schema() {
    for mode in load_all_built_in() {
        let (root, schema) = (mode.source_map.get_root(), mode.cartridge.schema());
        for table in list_tables(root, Shape::of(&schema), String::new()) {
            let required = table.shape.get_annotation("required").and_then(Value::as_array);
            let properties = table.shape.get_annotation("properties").and_then(Value::as_object);
            for (key, property) in properties.into_iter().flatten() {
                let shape = table.shape.property(key).unwrap();
                let has = |keyword| shape.get_annotation(keyword).is_some();
                let is_exempt = required.is_some_and(|keys| keys.contains(&key.as_str().into()))
                    || table.pointer.contains("/effects")
                    || table.pointer.contains("/backdrop")
                    || table.pointer.contains("/hud")
                    || has("x-cosmetic")
                    || has("x-cosmetic-since")
                    || property.to_string().contains(r#""null""#);
                let accepts = |text: &str| {
                    let file = Node::parse("", format!("value = {text}").as_bytes()).unwrap();
                    choose_variant(file.child("value").unwrap(), shape).is_ok()
                };
                let can_be_empty = (accepts("[]") || accepts("{}")) && !has("format");
                assert!(has("default") || is_exempt || can_be_empty, "{}/{key}", table.pointer);
            }
        }
    }
}

#[test]
fn reordering_a_table_changes_the_fingerprint_exactly_when_it_changes_play() {
    let (shelf, mut ordered_tables) = (shelf(), BTreeSet::new());
    for mode in load_all_built_in() {
        let (original, expected) =
            (to_json(mode.source_map.get_root()), play_mode(&mode).collect::<Vec<_>>());
        let tables = original
            .as_object()
            .unwrap()
            .iter()
            .filter_map(|(key, value)| Some((key, value.as_object()?)));
        let mut reordered = original.clone();
        for (key, table) in tables {
            let mut document = original.clone();
            document[key] = table.clone().into_iter().rev().collect();
            let mutant = load_document(&shelf, &mode, &document).unwrap();
            if mutant.fingerprint == mode.fingerprint {
                reordered[key] = document[key].take();
            } else {
                assert!(!play_mode(&mutant).eq(expected.iter().copied()), "{} {key}", mode.game());
                ordered_tables.insert(format!("{}.{key}", mode.game()));
            }
        }
        let reordered = load_document(&shelf, &mode, &reordered).unwrap();
        assert!(play_mode(&reordered).eq(expected), "{} {}", mode.game(), mode.name);
    }
    assert_eq!(Vec::from_iter(ordered_tables), ["invaders.bombs"]);
}
