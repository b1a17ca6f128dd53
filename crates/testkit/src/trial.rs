//! A mode and a setup, changed as a test needs.

use std::fmt::Display;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use ferrocade_engine::mode::{Files, MemoryFileSystem};
use ferrocade_engine::{Bundle, Cartridge, Diagnostics, Game, Mode, Run, SetupNames};
use toml::{Table, Value};

use crate::Play;

/// The project's `content` folder, read from disk so that editing it rebuilds nothing.
pub fn content() -> Arc<MemoryFileSystem> {
    static CONTENT: LazyLock<Arc<MemoryFileSystem>> = LazyLock::new(|| {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content");
        let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
        let read = |path: &Path| {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            // Leaked so that handing a file over does not copy it.
            (name, &*std::fs::read(path).unwrap().leak())
        };
        Arc::new(
            entries
                .filter(|entry| entry.file_type().is_file())
                .map(|entry| read(entry.path()))
                .collect(),
        )
    });
    CONTENT.clone()
}

/// Starts from a built-in mode, named like `intercept/classic`.
pub fn trial<G: Game>(name: &str) -> Trial {
    let (game, mode) = name.split_once('/').expect("a name like intercept/classic");
    Trial { entry: format!("{mode}.toml"), files: content().below(game), ..Trial::of_text::<G>("") }
}

/// A mode and a setup, ready to be changed and started.
#[derive(Clone)]
pub struct Trial {
    cartridge: Cartridge,
    entry: String,
    files: MemoryFileSystem,
    setup: SetupNames,
}

impl Trial {
    /// Starts from the text of a mode file, which is called `mode.toml`.
    pub fn of_text<G: Game>(text: impl Into<Vec<u8>>) -> Self {
        let (entry, files) =
            ("mode.toml".into(), [("mode.toml", text.into())].into_iter().collect());
        Self { cartridge: Cartridge::of::<G>(), entry, files, setup: SetupNames::new(1) }
    }

    /// Sets a key such as `alien.count` or `waves.0.foe` in the mode file to some TOML.
    pub fn set(self, key: &str, toml: impl Display) -> Self {
        let mut root =
            Value::Table(toml::from_slice(&self.files.read(&self.entry).unwrap()).unwrap());
        let slot = key.split('.').fold(&mut root, |value, part| match value {
            Value::Array(items) => &mut items[part.parse::<usize>().unwrap()],
            table => {
                table.as_table_mut().unwrap().entry(part).or_insert_with(|| Table::new().into())
            }
        });
        *slot = toml.to_string().parse().unwrap();
        let entry = self.entry.clone();
        self.file(&entry, toml::to_string(&root).unwrap())
    }

    /// Adds a file to the mode's folder, or replaces one.
    pub fn file(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.files.0.insert(path.into(), contents.into().into());
        self
    }

    /// Plays another seed than 1.
    pub fn seed(self, seed: u64) -> Self {
        Self { setup: SetupNames { seed, ..self.setup }, ..self }
    }

    /// Plays with this many players.
    pub fn players(self, players: u8) -> Self {
        Self { setup: SetupNames { players, ..self.setup }, ..self }
    }

    /// Plays another difficulty than the default.
    pub fn difficulty(self, name: &str) -> Self {
        Self { setup: SetupNames { difficulty: Some(name.into()), ..self.setup }, ..self }
    }

    /// Starts from a section.
    pub fn section(self, name: &str) -> Self {
        Self { setup: SetupNames { section: Some(name.into()), ..self.setup }, ..self }
    }

    /// Loads the mode as a user's would be, checking its art and sound.
    pub fn load(&self) -> Result<Mode, Diagnostics> {
        Mode::load(&self.bundle(), &[self.cartridge])
    }

    /// The mistakes in a mode that is meant to have some, a line each.
    pub fn mistakes(&self) -> String {
        self.load().err().expect("the mode should have been refused").to_string()
    }

    /// The opening position. Art and sound are left unread until they are wanted.
    pub fn start(&self) -> Play {
        let bundle = Bundle { forgiving: true, ..self.bundle() };
        let mode =
            Mode::load(&bundle, &[self.cartridge]).unwrap_or_else(|mistakes| panic!("{mistakes}"));
        let setup = self.setup.resolve(&mode.outline).unwrap_or_else(|error| panic!("{error}"));
        Play::new(Run::new(Arc::new(mode), setup).unwrap())
    }

    fn bundle(&self) -> Bundle {
        Bundle::new(&self.entry, Arc::new(self.files.clone()), content())
    }
}
