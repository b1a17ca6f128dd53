//! Mode files: a game's numbers, waves and art, in TOML.
//!
//! A game declares its keys by deriving `Deserialize` and `JsonSchema` for its `Rules`. Doc
//! comments become the key reference and editors' hints; `#[schemars(range(..))]` and
//! `#[schemars(length(..))]` set limits. Loading then takes four steps:
//!
//! 1. The file and its includes are parsed into one tree that remembers where each value stood.
//! 2. The tree is checked against the schema. Every error is reported, with its line, and names
//!    of sprites, sounds and table entries become numbers: [`SpriteId`], [`SoundId`], [`Id`].
//! 3. Serde builds the `Rules`, and [`Game::prepare`] checks what a schema cannot.
//! 4. The values that affect play are hashed into a [fingerprint](Mode::fingerprint).
//!
//! Because serde only ever sees checked data, `untagged` enums and flattened structs are safe
//! to use. Flattened enums are not supported.

mod assets;
mod audio_files;
mod color_value;
mod file_type;
mod loader;
mod media;
mod migration;
mod pipeline;
mod rotation_cache;
mod schema;
mod shelf;
mod stub;

pub use ferrocade_config::{
    Bundle, Bytes, Diagnostic, Diagnostics, Excerpt, File, FileKind, Files, Id, KeyPath,
    MAX_FILE_BYTES, MODE_FILE, MemoryFileSystem, Named, Point, Range, Size, SourceMap, SourceSpan,
    Table, inline_schema, key_path, pack, read_toml, top_keys,
};
use schemars::JsonSchema;
use serde::Deserialize;

pub use assets::{AssetKind, GameFiles, SongId, SoundId, SpriteId};
pub use audio_files::{read_song, read_sound};
pub use color_value::ColorValue;
pub use file_type::{FileType, ModeGenerator};
pub use loader::Loader;
pub use media::Media;
pub use migration::Migration;
pub(crate) use schema::generate_schema;
pub use shelf::Shelf;
pub use stub::{create_stub, parse_stub};

use crate::dyn_game::AnyRules;
use crate::{Cartridge, Effect, Game, Outline, Setup};

/// A mode that has been loaded and found good.
pub struct Mode {
    /// The game that plays it.
    pub cartridge: Cartridge,
    /// The game's revision that its text was written for. If that is an earlier one, it was
    /// migrated as it loaded, and a replay of it records this revision so as to be migrated again.
    pub revision: u32,
    /// The built-in game that it belongs to, unless it is someone's own.
    pub built_in: Option<String>,
    /// Its file's name, without the extension.
    pub name: String,
    /// What menus call it.
    pub title: String,
    /// A line that says what it is.
    pub about: String,
    /// Its size, difficulties and sections.
    pub outline: Outline,
    /// Entries that fill its score table until they are beaten.
    pub placeholders: Vec<Placeholder>,
    /// A hash of what affects play, which chooses a score table. The keywords that decide what
    /// counts are those of [`ferrocade_config::compute_fingerprint`].
    pub fingerprint: u64,
    /// Equal for two modes that give the same checksums. Unlike the fingerprint, it always covers
    /// migrations, and the letter case of names.
    pub playback_hash: u64,
    /// Equal for two modes on which a saved state means the same. Beyond the playback hash, it
    /// covers the order of entries and game files, which a state refers to by index.
    pub state_hash: u64,
    /// The file and span of each entry, through includes.
    pub source_map: SourceMap,
    /// The files that its rules came from, the mode file first. A replay carries them.
    pub sources: Vec<File>,
    /// Those of the sources that are of the game's own file types.
    pub game_files: GameFiles,
    /// The paths of all the files in its own folder that it uses, art and sound included.
    pub own_files: Vec<String>,
    /// Its art and sound.
    pub media: Media,
    /// Its explosions and other effects.
    pub effects: Table<Effect>,
    pub(crate) rules: Box<AnyRules>,
}

impl Mode {
    /// Loads a mode for whichever of the games it names.
    pub fn load(bundle: &Bundle, games: &[Cartridge]) -> Result<Self, Diagnostics> {
        pipeline::load_mode(bundle, games)
    }

    /// The name of its built-in game, or else of the game that plays it.
    pub fn game(&self) -> &str {
        self.built_in.as_deref().unwrap_or(self.cartridge.name)
    }

    /// Its fingerprint as replays and score tables write it.
    pub fn rules_id(&self) -> String {
        format!("{:016x}", self.fingerprint)
    }

    /// One player, at the default difficulty, from the beginning.
    pub fn setup(&self, seed: u64) -> Setup {
        Setup { seed, players: 1, difficulty: self.outline.default_difficulty, section: 0 }
    }

    /// The best score before anyone has played.
    pub fn best_placeholder(&self) -> u64 {
        self.placeholders.iter().map(|entry| entry.score).max().unwrap_or(0)
    }

    /// Runs each of the game's own files, such as bullet patterns, by itself, and reports those
    /// that exceed a limit. It is too slow to be part of loading.
    pub fn run_trials(&self) -> Diagnostics {
        self.inspect_files(|file_type| file_type.run_trial)
    }

    /// Finds the parts of the game's own files that are valid, but probably errors.
    pub fn find_warnings(&self) -> Diagnostics {
        self.inspect_files(|file_type| file_type.find_warnings)
    }

    fn inspect_files(&self, select: fn(&FileType) -> fn(&File) -> Diagnostics) -> Diagnostics {
        let inspect = |file_type| {
            self.game_files
                .get_files(file_type)
                .iter()
                .flat_map(move |file| select(file_type)(file).0)
        };
        Diagnostics(self.cartridge.file_types.iter().flat_map(inspect).collect())
    }

    /// The rules, if this is a mode of game `G`.
    pub fn rules<G: Game>(&self) -> Option<&G::Rules> {
        self.rules.downcast_ref()
    }
}

/// An entry that stands in the score table until it is beaten.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub struct Placeholder {
    /// The name shown.
    #[schemars(length(max = 32))]
    pub name: String,
    /// The score to beat.
    pub score: u64,
}

// The keys that every mode file may have. A doc comment would become every game's description.
#[derive(Deserialize, JsonSchema)]
struct Header {
    /// What menus call the mode. By default, its file's name.
    #[schemars(length(min = 1, max = 60), extend("x-cosmetic" = true))]
    title: Option<String>,
    /// A line that says what the mode is.
    #[serde(default)]
    #[schemars(length(max = 200), extend("x-cosmetic" = true))]
    about: String,
    /// Entries that fill the score table until they are beaten.
    #[serde(default)]
    #[schemars(length(max = 10), extend("x-cosmetic" = true))]
    placeholders: Vec<Placeholder>,
    /// Explosions, sparks and sounds, each under a name that other keys refer to.
    #[serde(default)]
    #[schemars(extend("x-cosmetic" = true))]
    effects: Table<Effect>,
}
