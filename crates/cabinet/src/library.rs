//! The games on offer: the built-in ones, then the player's own modes.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use ferrocade_engine::mode::MODE_FILE;
use ferrocade_engine::{Bundle, Diagnostics, Mode, Shelf, printable};
use ferrocade_replay::{RulesIdentity, RulesOrigin};
use serde::{Deserialize, Serialize};

use crate::downloads::{DownloadEvent, DownloadStatus, Downloads};
use crate::store::Storage;
use crate::store::archive::{MODES_DIRECTORY, generate_names, list_files};

/// How many different files of one name are recognised when they are opened again.
const MAX_NAMESAKES: usize = 100;

/// The indices of a game in the library, and of a mode in that game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ModeId {
    pub game: usize,
    pub mode: usize,
}

pub(crate) struct Library {
    pub shelf: Shelf,
    /// A mode of the player's own is a game with one mode.
    pub games: Vec<GameEntry>,
    pub downloads: Downloads,
    storage: Arc<dyn Storage>,
}

pub(crate) struct GameEntry {
    /// The built-in game's name, or the name of the file or directory that the mode came from.
    pub name: String,
    pub origin: GameOrigin,
    pub modes: Vec<LazyMode>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GameOrigin {
    BuiltIn,
    /// In the `modes` directory.
    Stored,
    /// Opened from elsewhere, and listed until the program ends.
    Opened,
}

type BundleLoader = Box<dyn Fn(&Shelf) -> Result<Bundle, Diagnostics> + Send>;

/// A mode that is loaded on first use.
pub(crate) struct LazyMode {
    pub name: String,
    load_bundle: BundleLoader,
    loaded: OnceCell<Result<Arc<Mode>, Diagnostics>>,
    /// Its title and fingerprint, which are read without decoding its art.
    summary: OnceCell<Option<(String, u64)>>,
}

impl LazyMode {
    fn new(name: String, load_bundle: BundleLoader) -> Self {
        Self { name, load_bundle, loaded: OnceCell::new(), summary: OnceCell::new() }
    }

    fn get_summary(&self, shelf: &Shelf) -> Option<&(String, u64)> {
        let load = || match self.loaded.get() {
            Some(Ok(mode)) => Some(mode.clone()),
            _ => shelf.load(&Bundle { forgiving: true, ..(self.load_bundle)(shelf).ok()? }).ok(),
        };
        self.summary
            .get_or_init(|| load().map(|mode| (mode.title.clone(), mode.fingerprint)))
            .as_ref()
    }
}

impl Library {
    pub fn new(shelf: Shelf, storage: Arc<dyn Storage>) -> Self {
        let games = shelf.built_in.iter().map(|game| GameEntry::from_built_in(&shelf, game));
        let games = games.filter(|game| !game.modes.is_empty()).collect();
        let downloads = Downloads::from_stubs(&shelf.library);
        let mut library = Self { shelf, games, downloads, storage };
        library.scan_stored_modes();
        library
    }

    /// Appends the stored modes that are not listed yet.
    pub fn scan_stored_modes(&mut self) {
        let mut names = self.storage.list(MODES_DIRECTORY);
        names.retain(|name| self.find_game(GameOrigin::Stored, name).is_none());
        names.sort_by_key(|name| name.to_lowercase());
        let games = names
            .into_iter()
            .filter_map(|name| GameEntry::from_stored(&self.shelf, &self.storage, name));
        self.games.extend(games);
    }

    /// Loads a mode if need be. `None` if the library has no such id.
    pub fn load_mode(&self, id: ModeId) -> Option<&Result<Arc<Mode>, Diagnostics>> {
        let mode = self.games.get(id.game)?.modes.get(id.mode)?;
        Some(mode.loaded.get_or_init(|| self.shelf.load(&(mode.load_bundle)(&self.shelf)?)))
    }

    pub fn get_mode(&self, id: ModeId) -> Option<&Arc<Mode>> {
        self.load_mode(id)?.as_ref().ok()
    }

    /// The mode, or a message to show.
    pub fn require_mode(&self, id: ModeId) -> Result<Arc<Mode>, String> {
        self.get_mode(id).cloned().ok_or_else(|| "This mode no longer loads.".into())
    }

    /// The groups of built-in content that a mode is waiting for.
    pub fn list_missing_groups(&self, id: ModeId) -> BTreeSet<String> {
        self.get_mode(id).map(|mode| self.downloads.list_missing_groups(mode)).unwrap_or_default()
    }

    pub fn update_download(&mut self, group: &str, event: DownloadEvent) {
        let downloads = &mut self.downloads;
        match event {
            DownloadEvent::Progress(fraction) => {
                downloads.set_status(group, DownloadStatus::Pending(fraction))
            }
            DownloadEvent::Failed(cause) => {
                downloads.set_status(group, DownloadStatus::Failed(cause))
            }
            DownloadEvent::Completed(files) => {
                // A mode that holds the group's stubs is loaded again on its next use.
                for mode in self.games.iter_mut().flat_map(|game| &mut game.modes) {
                    if let Some(Ok(loaded)) = mode.loaded.get()
                        && downloads.list_missing_groups(loaded).contains(group)
                    {
                        mode.loaded.take();
                    }
                }
                downloads.remove_group(group);
                Arc::make_mut(&mut self.shelf.library).0.extend(files.0);
            }
        }
    }

    /// A mode's files, unless it was loaded outside the cabinet.
    pub fn load_bundle(&self, id: ModeId) -> Option<Bundle> {
        (self.games.get(id.game)?.modes.get(id.mode)?.load_bundle)(&self.shelf).ok()
    }

    pub fn get_title(&self, game_index: usize) -> String {
        let Some(game) = self.games.get(game_index) else { return String::new() };
        let title = match game.origin {
            GameOrigin::BuiltIn => {
                game.modes[0].loaded.get().and_then(|mode| Some(&mode.as_ref().ok()?.title))
            }
            _ => game.modes[0].get_summary(&self.shelf).map(|(title, _)| title),
        };
        title.cloned().unwrap_or_else(|| capitalize(&printable(&game.name)))
    }

    pub fn count_built_in_games(&self) -> usize {
        self.games.iter().filter(|game| game.origin == GameOrigin::BuiltIn).count()
    }

    /// Frees the art of the other built-in games, which would otherwise all stay in memory.
    pub fn unload_other_games(&mut self, game_index: usize) {
        for (index, game) in self.games.iter_mut().enumerate() {
            if index != game_index && game.origin == GameOrigin::BuiltIn {
                game.modes.iter_mut().for_each(|mode| _ = mode.loaded.take());
            }
        }
    }

    /// The mode that a run belongs to: a built-in one by name; the player's own by its rules, or by
    /// its `title` if the rules have been edited since.
    pub fn find_mode(&self, identity: &RulesIdentity, title: &str) -> Option<ModeId> {
        if identity.origin != RulesOrigin::Custom {
            return self.find_built_in_mode(&identity.game, &identity.mode);
        }
        // Every pack with no title of its own has this one.
        let is_distinctive = Some(title) != MODE_FILE.strip_suffix(".toml");
        let count_matches = |game: &usize| {
            let (own_title, fingerprint) = self.games[*game].modes[0].get_summary(&self.shelf)?;
            Some([*fingerprint == identity.fingerprint, is_distinctive && own_title == title])
                .filter(|matches| matches.contains(&true))
        };
        let own_games = self.count_built_in_games()..self.games.len();
        let best = own_games.filter(|game| count_matches(game).is_some()).max_by_key(count_matches);
        best.map(|game| ModeId { game, mode: 0 })
    }

    fn find_built_in_mode(&self, game_name: &str, mode_name: &str) -> Option<ModeId> {
        let game = self.find_game(GameOrigin::BuiltIn, game_name)?;
        let mode = self.games[game].modes.iter().position(|mode| mode.name == mode_name)?;
        Some(ModeId { game, mode })
    }

    fn find_game(&self, origin: GameOrigin, name: &str) -> Option<usize> {
        self.games.iter().position(|game| game.origin == origin && game.name == name)
    }

    /// The index of the entry that `mode` is a copy or a new version of.
    fn find_earlier_version(&self, file_name: &str, mode: &Mode) -> Option<usize> {
        let list_matches = |index: usize| {
            let game = &self.games[index];
            match game.modes[0].get_summary(&self.shelf) {
                Some((title, _)) if *title != mode.title => [false; 2],
                Some((_, fingerprint)) => {
                    [is_namesake(&game.name, file_name), *fingerprint == mode.fingerprint]
                }
                None => [game.name == file_name, false],
            }
        };
        let own_games = self.count_built_in_games()..self.games.len();
        own_games
            .filter(|&index| list_matches(index).contains(&true))
            .max_by_key(|&index| list_matches(index))
    }

    /// Copies the one file that `mode` was loaded from into the `modes` directory, over any earlier
    /// version of it, and lists it.
    pub fn store_mode_file(
        &mut self,
        file_name: &str,
        bytes: &[u8],
        mode: &Mode,
    ) -> std::io::Result<()> {
        let earlier = self.find_earlier_version(file_name, mode).map(|index| &self.games[index]);
        let name = match earlier {
            Some(game) if game.origin == GameOrigin::Opened => return Ok(()),
            // Under another name, the same rules may have other art.
            Some(game) if is_namesake(&game.name, file_name) => game.name.clone(),
            _ => {
                let used_names = self.storage.list(MODES_DIRECTORY);
                let file_name = file_name.replace(['/', '\\', ':'], "_");
                generate_names(&file_name)
                    .find(|name| !used_names.contains(name))
                    .unwrap_or_default()
            }
        };
        self.storage.write(&format!("{MODES_DIRECTORY}/{name}"), bytes)?;
        self.scan_stored_modes();
        Ok(())
    }

    /// Lists a mode that was loaded elsewhere, in place of any earlier version of it.
    pub fn add_mode(&mut self, file_name: &str, mode: &Arc<Mode>) -> ModeId {
        let built_in = mode.built_in.as_ref();
        if let Some(id) = built_in.and_then(|game| self.find_built_in_mode(game, &mode.name)) {
            _ = self.games[id.game].modes[id.mode].loaded.set(Ok(mode.clone()));
            return id;
        }
        let game = self.find_earlier_version(file_name, mode).unwrap_or_else(|| {
            let modes =
                vec![LazyMode::new(mode.name.clone(), Box::new(|_| Err(Diagnostics::default())))];
            self.games.push(GameEntry {
                name: file_name.into(),
                origin: GameOrigin::Opened,
                modes,
            });
            self.games.len() - 1
        });
        let id = ModeId { game, mode: 0 };
        self.replace_mode(id, mode);
        id
    }

    /// Like [`add_mode`](Self::add_mode), and keeps `bundle` if the mode has to be loaded from it
    /// again after a download.
    pub fn add_bundle(&mut self, file_name: &str, mode: &Arc<Mode>, bundle: Bundle) -> ModeId {
        let id = self.add_mode(file_name, mode);
        if !self.downloads.list_missing_groups(mode).is_empty() {
            self.games[id.game].modes[id.mode].load_bundle = Box::new(move |shelf| {
                Ok(Bundle { library: shelf.library.clone(), ..bundle.clone() })
            });
        }
        id
    }

    /// Replaces one of the player's own modes with a new version.
    pub fn replace_mode(&mut self, id: ModeId, mode: &Arc<Mode>) {
        if let Some(game) =
            self.games.get_mut(id.game).filter(|game| game.origin != GameOrigin::BuiltIn)
        {
            (game.modes[0].loaded, game.modes[0].summary) =
                (Ok(mode.clone()).into(), OnceCell::new());
        }
    }

    /// Deletes a stored mode's files. The ids of the games after it change.
    pub fn remove_stored_game(&mut self, game_index: usize) -> std::io::Result<()> {
        let path = format!("{MODES_DIRECTORY}/{}", self.games[game_index].name);
        let inner_paths = list_files(&*self.storage, &path);
        let paths = if inner_paths.is_empty() { vec![path] } else { inner_paths };
        paths.iter().try_for_each(|path| self.storage.remove(path))?;
        self.games.remove(game_index);
        Ok(())
    }
}

impl GameEntry {
    fn from_built_in(shelf: &Shelf, game: &'static str) -> Self {
        let create_mode = |name: String| {
            let mode_name = name.clone();
            let load = move |shelf: &Shelf| {
                shelf.built_in(game, &mode_name).ok_or_else(Diagnostics::default)
            };
            LazyMode::new(name, Box::new(load))
        };
        let modes = shelf.modes_of(game).into_iter().map(create_mode).collect();
        Self { name: game.into(), origin: GameOrigin::BuiltIn, modes }
    }

    /// A directory with a `mode.toml` in it, or a lone mode, pack or pattern.
    fn from_stored(shelf: &Shelf, storage: &Arc<dyn Storage>, name: String) -> Option<Self> {
        let directory = format!("{MODES_DIRECTORY}/{name}");
        let mode_file =
            storage.list(&directory).into_iter().find(|file| file.eq_ignore_ascii_case(MODE_FILE));
        let (directory, file_name) = match mode_file {
            Some(file_name) => (directory, file_name),
            None if shelf.can_open(&name) => (MODES_DIRECTORY.to_owned(), name.clone()),
            None => return None,
        };
        let storage = storage.clone();
        let load =
            move |shelf: &Shelf| Ok(shelf.open(&file_name, storage.open_directory(&directory))?);
        let modes = vec![LazyMode::new(name.clone(), Box::new(load))];
        Some(Self { name, origin: GameOrigin::Stored, modes })
    }
}

/// Whether a file called `file_name` could have been stored as `stored_name`.
fn is_namesake(stored_name: &str, file_name: &str) -> bool {
    generate_names(file_name).take(MAX_NAMESAKES).any(|name| name == stored_name)
}

pub(crate) fn capitalize(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
