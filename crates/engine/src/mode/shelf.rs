//! The games and content that a program comes with, and the ways to get a mode from them.

use std::sync::Arc;

use ferrocade_config::unpack;

use super::{
    Bundle, Diagnostic, Diagnostics, File, FileKind, Files, MemoryFileSystem, Mode, ModeGenerator,
};
use crate::Cartridge;

/// How a user's file becomes a bundle.
#[derive(Clone, Copy)]
enum Opener {
    Mode,
    Pack,
    Generated(ModeGenerator),
}

/// A game registry: games, with the content that is built in for them.
#[derive(Clone)]
pub struct Shelf {
    /// The games that mode files can name.
    pub cartridges: &'static [Cartridge],
    /// The folders of the library that hold built-in games, in the order that menus show them.
    pub built_in: &'static [&'static str],
    /// The built-in content.
    pub library: Arc<MemoryFileSystem>,
}

impl Shelf {
    /// A built-in game's modes, in alphabetical order.
    pub fn modes_of(&self, game: &str) -> Vec<String> {
        let files = self.library.list(game);
        files.iter().filter_map(|file| file.strip_suffix(".toml")).map(String::from).collect()
    }

    /// A built-in mode, if there is one of this name.
    pub fn built_in(&self, game: &str, mode: &str) -> Option<Bundle> {
        (self.built_in.contains(&game) && self.modes_of(game).iter().any(|known| known == mode))
            .then(|| Bundle {
                built_in: Some(game.into()),
                // The tests have checked its art and sound.
                forgiving: true,
                ..self.bundle(&format!("{mode}.toml"), Arc::new(self.library.below(game)))
            })
    }

    /// Whether `name` has the extension of a mode, a pack, or a file that a game plays by itself.
    pub fn can_open(&self, name: &str) -> bool {
        self.list_openers().any(|(kind, _)| kind.matches_name(name))
    }

    /// Opens a user's file of any type that [`can_open`](Self::can_open) accepts.
    pub fn open(&self, name: &str, files: Arc<dyn Files>) -> Result<Bundle, Diagnostic> {
        let read = || {
            files
                .read(name)
                .map_err(|error| Diagnostic::new(name, format!("cannot read this file: {error}")))
        };
        match self.list_openers().find(|(kind, _)| kind.matches_name(name)) {
            Some((_, Opener::Mode)) => Ok(self.bundle(name, files)),
            Some((_, Opener::Pack)) => {
                let (entry, unpacked) =
                    unpack(&read()?).map_err(|cause| Diagnostic::new(name, cause))?;
                Ok(self.bundle(&entry, Arc::new(unpacked)))
            }
            Some((kind, Opener::Generated(generate_mode))) => {
                let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
                let file = File { name: name.into(), bytes: read()? };
                let text = generate_mode(name, &*self.library).ok_or_else(|| {
                    Diagnostic::new(name, format!("no game here plays a {} by itself", kind.noun))
                })?;
                let entry = File { name: format!("{stem}.toml"), bytes: text.into_bytes().into() };
                let bundle = self.bundle(&entry.name, files);
                Ok(Bundle { pinned: vec![entry, file], ..bundle })
            }
            None => {
                let describe =
                    |kind: FileKind| format!("a {} (.{})", kind.noun, kind.extensions.join(", ."));
                let mut kinds: Vec<_> =
                    self.list_openers().map(|(kind, _)| describe(kind)).collect();
                let last = kinds.pop().unwrap_or_default();
                Err(Diagnostic::new(name, format!("this is not {} or {last}", kinds.join(", "))))
            }
        }
    }

    fn list_openers(&self) -> impl Iterator<Item = (FileKind, Opener)> {
        let common = [
            (FileKind::new("mode", "", &["toml"]), Opener::Mode),
            (FileKind::new("pack", "", &["zip"]), Opener::Pack),
        ];
        let file_types = self.cartridges.iter().flat_map(|cartridge| cartridge.file_types);
        common.into_iter().chain(file_types.filter_map(|file_type| {
            Some((file_type.kind, Opener::Generated(file_type.generate_mode?)))
        }))
    }

    /// The mode file `entry` among some files.
    pub fn bundle(&self, entry: &str, files: Arc<dyn Files>) -> Bundle {
        Bundle::new(entry, files, self.library.clone())
    }

    /// Loads a mode for whichever game it names.
    pub fn load(&self, bundle: &Bundle) -> Result<Arc<Mode>, Diagnostics> {
        Mode::load(bundle, self.cartridges).map(Arc::new)
    }
}
