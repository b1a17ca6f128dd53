//! The loader, tried on a game that has one key of every sort and does nothing.

mod file_types;
mod fingerprints;
mod limits;
mod mistakes;
mod names;
mod packs;
mod reading;
mod source_map;

use std::sync::Arc;

use ferrocade_engine::canvas::Canvas;
use ferrocade_engine::mode::{FileKind, FileType, MemoryFileSystem, inline_schema};
use ferrocade_engine::{
    Backdrop, Body, Cartridge, Cues, Diagnostic, Diagnostics, Frame, Game, Id, Loader, Look, Mode,
    Named, Outline, Pads, Point, Range, Setup, Shelf, Size, SoundId, Status, Table, vec2,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
struct Toy;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Rules {
    #[schemars(range(min = 0, max = 100))]
    speed: f32,
    lives: u32,
    wraps: bool,
    gap: Range<f32>,
    route: Vec<Point>,
    sound: Option<SoundId>,
    backdrop: Backdrop,
    foes: Table<Foe>,
    waves: Vec<Wave>,
    spell: Spell,
}

/// Keys that affect play, with the names of some that do not.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Spell {
    title: u32,
    about: u32,
    effects: u32,
    backdrops: u32,
    placeholders: u32,
}

#[derive(Deserialize, JsonSchema)]
struct Foe {
    /// The hitbox.
    size: Size,
    gun: Option<Gun>,
    #[serde(flatten)]
    look: Look,
}

impl Named for Foe {
    const TABLE: &'static str = "foes";
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Gun {
    Ring {
        count: u32,
    },
    Pattern {
        file: PatternId,
        /// Unlike a look's, this scale changes play.
        scale: Option<f32>,
    },
}

#[derive(Debug, PartialEq, Deserialize)]
struct PatternId(u16);
inline_schema!(PatternId, { "type": "string", "format": "pattern" });

/// A file type whose hash is a file's length, and whose trial fails on the line that says `loop`.
const PATTERN_FILES: FileType = FileType {
    kind: FileKind::new("pattern", "patterns", &["xml"]),
    heading: "Patterns",
    hash: |file| file.bytes.len() as u64,
    legacy_hash: None,
    find_warnings: |_| Diagnostics::default(),
    run_trial: |file| {
        let text = file.text().into();
        let to_error = |start| Diagnostic::in_text(&file.name, &text, start..start, "it loops");
        Diagnostics(text.find("loop").map(to_error).into_iter().collect())
    },
    generate_mode: Some(|name, _| {
        Some(format!(
            "game = 'toy'\nfoes.a = {{ size = [1, 1], gun = {{ kind = 'pattern', file = '{name}' }} }}"
        ))
    }),
};

#[derive(Deserialize, JsonSchema)]
struct Wave {
    foe: Id<Foe>,
}

impl Game for Toy {
    const NAME: &'static str = "toy";
    const FILE_TYPES: &'static [FileType] = &[PATTERN_FILES];
    type Rules = Rules;

    fn prepare(rules: &mut Rules, loader: &mut Loader) -> Outline {
        loader.require(rules.lives != 13, "lives", "that is unlucky");
        if rules.lives == 14 {
            loader.require(true, "foes.lives", "this key is misspelt");
        }
        Outline::new(Size(vec2(64.0, 64.0)))
    }
    fn new(_: &Rules, _: Setup) -> Self {
        Self
    }
    fn tick(&mut self, _: &Rules, _: Pads, _: &mut Cues) {}
    fn draw(&self, _: &Rules, _: &mut Frame) {}
    fn status(&self, _: &Rules) -> Status {
        Status::default()
    }
    fn bodies<'r>(&self, _: &'r Rules, _: impl FnMut(Body<'r>)) {}
}

fn shelf() -> Shelf {
    const GAMES: &[Cartridge] = &[Cartridge::of::<Toy>()];
    let library = [
        ("common/art/moth_strip2.png", png(8, 4)),
        ("common/parts/kit.toml", b"speed = 7\nlives = 2".to_vec()),
    ];
    Shelf { cartridges: GAMES, built_in: &[], library: Arc::new(library.into_iter().collect()) }
}

fn png(width: u32, height: u32) -> Vec<u8> {
    Canvas::new(width, height).to_png()
}

/// A mode's folder.
#[derive(Default)]
struct Draft(MemoryFileSystem);

/// A folder whose `mode.toml` has these lines after its first, which names the game.
fn draft(lines: &str) -> Draft {
    Draft::default().with("mode.toml", format!("game = 'toy'\n{lines}"))
}

/// A mode with one foe, whose table ends in these lines.
fn foe_with(lines: &str) -> Draft {
    draft(&format!("[foes.bat]\nsize = [4, 4]\n{lines}"))
}

impl Draft {
    fn with(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.0.0.insert(path.into(), contents.into().into());
        self
    }

    fn open(&self, name: &str) -> Result<Arc<Mode>, Diagnostics> {
        shelf().load(&shelf().open(name, Arc::new(self.0.clone()))?)
    }

    #[track_caller]
    fn mode(&self) -> Arc<Mode> {
        self.open("mode.toml").unwrap()
    }

    #[track_caller]
    fn mistakes(&self) -> Diagnostics {
        self.open("mode.toml").err().expect("the mode should be refused")
    }

    #[track_caller]
    fn is_refused_with(&self, words: &str) {
        let said = self.mistakes().to_string();
        assert!(said.contains(words), "wanted `{words}` in:\n{said}");
    }
}

fn rules(mode: &Mode) -> &Rules {
    mode.rules::<Toy>().unwrap()
}
