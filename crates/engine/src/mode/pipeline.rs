//! Takes a bundle through the steps of loading.

use ferrocade_config::{
    FileResolver, FingerprintOptions, Node, Shape, check_document, compute_fingerprint,
    read_with_includes, report_unknown_choice,
};
use ferrocade_suggest::{find_closest, format_advice};
use serde::Deserialize;
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::assets::AssetRegistry;
use super::migration::apply_migrations;
use super::{Bundle, Diagnostic, Diagnostics, Header, Loader, Mode, SourceMap};
use crate::{Cartridge, printable};

pub(super) fn load_mode(bundle: &Bundle, games: &[Cartridge]) -> Result<Mode, Diagnostics> {
    let mut resolver = FileResolver::new(bundle);
    let entry = resolver.read_entry()?;
    let source_map = SourceMap::new(read_with_includes(&entry, &mut resolver)?);
    let written = source_map.get_root();
    let cartridge = find_game(written, games)?;
    let revision = bundle.revision.unwrap_or(cartridge.revision);
    let migrated = apply_migrations(written, cartridge.migrations, revision)?;
    let played = migrated.as_ref().unwrap_or(written);

    let schema = cartridge.schema();
    let schema = Shape::of(&schema);
    let mut assets = AssetRegistry::new(resolver, cartridge.file_types, bundle.forgiving);
    let checked = check_document(played, schema, Some(&mut assets))?;

    let mut loader = Loader::new(&source_map, schema, &assets.game_files);
    loader.add_to_fingerprint(cartridge.name);
    let to_diagnostic = |error| Diagnostic::new(&entry.name, error);
    let header = Header::deserialize(&checked).map_err(to_diagnostic)?;
    let (rules, outline) = (cartridge.prepare)(&checked, &mut loader).map_err(to_diagnostic)?;
    loader.errors.stop_if_any()?;

    // A built-in mode writes out the old value of a default that changes, so its earlier text is
    // the same rules only once migrated. A user's unedited file follows the new default, and keeps
    // its score table.
    let unmigrated = migrated.is_some().then_some(written).filter(|_| bundle.built_in.is_none());
    let (fingerprint, playback_hash) =
        compute_hashes(played, unmigrated, schema, cartridge, &loader);

    let state_hash = compute_state_hash(playback_hash, &checked, schema, cartridge, &loader);

    let name = entry.name.rsplit_once('.').map_or(&*entry.name, |(stem, _)| stem).to_owned();
    Ok(Mode {
        cartridge,
        revision,
        title: printable(header.title.as_ref().unwrap_or(&name)),
        built_in: bundle.built_in.clone(),
        name,
        about: printable(&header.about),
        outline,
        placeholders: header.placeholders,
        fingerprint,
        playback_hash,
        state_hash,
        source_map,
        sources: assets.resolver.sources,
        game_files: assets.game_files,
        own_files: assets.resolver.own_files,
        media: assets.media,
        effects: header.effects,
        rules,
    })
}

/// The fingerprint of `unmigrated`, or else of `played`; and the playback hash of `played`.
fn compute_hashes(
    played: &Node,
    unmigrated: Option<&Node>,
    schema: Shape,
    cartridge: Cartridge,
    loader: &Loader,
) -> (u64, u64) {
    let hash_file = loader
        .game_files
        .hash_files(cartridge.file_types, |file_type, file| (file_type.hash)(file));
    let options = FingerprintOptions { hash_file: &hash_file, excluded: &loader.excluded };
    let finish = |hashes: &[u64]| {
        let add = |seed, hash: &u64| xxh3_64_with_seed(&hash.to_le_bytes(), seed);
        hashes.iter().fold(loader.fingerprint_seed, add)
    };
    let played = compute_fingerprint(played, schema, &options);
    let unmigrated = unmigrated.map_or(played, |root| compute_fingerprint(root, schema, &options));
    (finish(&[unmigrated.values]), finish(&[played.values, played.spelling]))
}

/// Adds to `playback_hash` the names, in order, of all that a state can refer to by index.
fn compute_state_hash(
    playback_hash: u64,
    checked: &Value,
    schema: Shape,
    cartridge: Cartridge,
    loader: &Loader,
) -> u64 {
    let hash_name = |seed, name: &String| xxh3_64_with_seed(name.as_bytes(), seed);
    let tables = checked.as_object().into_iter().flatten().filter_map(|(key, value)| {
        schema.property(key)?.entry()?;
        Some(value.as_object()?.keys().fold(hash_name(0, key), hash_name))
    });
    // The order of the tables themselves makes no difference.
    let seed = tables.fold(playback_hash, u64::wrapping_add);
    let files = cartridge.file_types.iter().flat_map(|kind| loader.game_files.get_files(kind));
    files.map(|file| &file.name).fold(seed, hash_name)
}

fn find_game(root: &Node, games: &[Cartridge]) -> Result<Cartridge, Diagnostic> {
    let names: Vec<_> = games.iter().map(|game| game.name).collect();
    let written = root.child("game").ok_or_else(|| {
        let mut fields = root.fields().into_iter().flat_map(|fields| fields.values());
        match fields.find(|field| find_closest(&field.key, ["game"]).is_some()) {
            Some(field) => {
                let error = field.key_span.error(format!("unknown key `{}`", field.key));
                error.with_help(format_advice(&field.key, &["game"]))
            }
            None => {
                let error = root.span.error(r#"a mode file starts with `game = "..."`"#);
                error.with_help(format_advice("", &names).map(|choices| {
                    format!(
                        "{choices}; a stage, sound or song is read through the mode that names it"
                    )
                }))
            }
        }
    })?;
    let is_named =
        |game: &&Cartridge| written.text().is_some_and(|name| name.eq_ignore_ascii_case(game.name));
    let game = games.iter().find(is_named).copied();
    game.ok_or_else(|| report_unknown_choice(written, names.into_iter()))
}
