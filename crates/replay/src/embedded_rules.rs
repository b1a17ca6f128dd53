//! Loads the rules that a replay embeds, and checks its header against them.

use std::sync::Arc;

use ferrocade_engine::mode::{Files, MemoryFileSystem};
use ferrocade_engine::{Bundle, Mode, Shelf, printable};

use crate::legacy_fingerprint::is_legacy_fingerprint;
use crate::shipped_rules::is_shipped;
use crate::{Header, PlayError, Replay};

impl Replay {
    /// Loads the mode that the run was played on. Art that the shelf lacks is drawn as boxes.
    ///
    /// Rules of an earlier revision are migrated. The mode is built in only if the header says so
    /// and a release shipped its rules.
    pub fn mode(&self, shelf: &Shelf) -> Result<Arc<Mode>, PlayError> {
        let Header { game, built_in, .. } = &self.header;
        let art = if *built_in { shelf.library.below(game) } else { MemoryFileSystem::default() };
        self.mode_with(shelf, Arc::new(art))
    }

    /// The same, with the mode's own art and sound taken from `art`.
    pub fn mode_with(&self, shelf: &Shelf, art: Arc<dyn Files>) -> Result<Arc<Mode>, PlayError> {
        let Header { cartridge, revision, .. } = &self.header;
        if !shelf
            .cartridges
            .iter()
            .any(|known| known.name == cartridge && known.revision >= *revision)
        {
            return Err(PlayError::Newer(cartridge.clone(), *revision));
        }
        let bundle = self.to_bundle(art, shelf.library.clone());
        let mode = shelf.load(&bundle)?;
        if mode.built_in.is_none() || is_shipped(shelf, &mode) {
            return Ok(mode);
        }
        Ok(shelf.load(&Bundle { built_in: None, ..bundle })?)
    }

    /// The embedded rules, as the header describes them.
    fn to_bundle(&self, art: Arc<dyn Files>, library: Arc<dyn Files>) -> Bundle {
        let entry = self.sources.first().map_or("", |file| &file.name);
        Bundle {
            built_in: self.header.built_in.then(|| self.header.game.clone()),
            pinned: self.sources.clone(),
            forgiving: true,
            revision: Some(self.header.revision),
            ..Bundle::new(entry, art, library)
        }
    }

    /// Whether `mode` plays this replay exactly, so that it can stand in for the embedded rules.
    ///
    /// An equal fingerprint is not enough, since the replay may need a migration that `mode` lacks.
    /// Unless `mode` has the same text, this loads the embedded rules.
    pub fn fits(&self, mode: &Mode) -> bool {
        self.inspect_rules(mode, |_| Ok(())).is_ok()
    }

    /// Checks that `mode` fits, and that the header describes the embedded rules.
    pub(crate) fn verify_rules(&self, mode: &Mode) -> Result<(), PlayError> {
        self.inspect_rules(mode, |embedded| self.check_header(embedded))
    }

    /// Passes the embedded rules to `inspect`, if `mode` fits.
    fn inspect_rules(
        &self,
        mode: &Mode,
        inspect: impl FnOnce(&Mode) -> Result<(), PlayError>,
    ) -> Result<(), PlayError> {
        let header = &self.header;
        if header.built_in && mode.built_in.as_ref() != Some(&header.game) {
            let (game, mode) = (header.game.clone(), header.mode.clone());
            return Err(PlayError::NotShipped { game, mode });
        }
        if header.built_in != mode.built_in.is_some() || header.revision > mode.cartridge.revision {
            return Err(PlayError::OtherRules);
        }
        if self.sources == mode.sources && header.revision == mode.revision {
            return inspect(mode);
        }
        let no_files = Arc::new(MemoryFileSystem::default());
        let embedded = Mode::load(&self.to_bundle(no_files.clone(), no_files), &[mode.cartridge]);
        // The hash ignores the order of the difficulties, but the setup holds an index.
        let get_difficulty =
            |mode: &Mode| mode.outline.difficulty_name(header.setup).map(str::to_owned);
        let plays_alike = |embedded: &Mode| {
            embedded.playback_hash == mode.playback_hash
                && get_difficulty(embedded) == get_difficulty(mode)
                && (!header.built_in || embedded.name == mode.name)
        };
        inspect(&embedded.ok().filter(plays_alike).ok_or(PlayError::OtherRules)?)
    }

    /// Checks what the header says of the rules against `embedded`.
    fn check_header(&self, embedded: &Mode) -> Result<(), PlayError> {
        let header = &self.header;
        let has_fingerprint =
            header.rules == embedded.rules_id() || is_legacy_fingerprint(&header.rules, embedded);
        let checks = [
            ("cartridge", header.cartridge == embedded.cartridge.name),
            ("game", header.game == embedded.game()),
            ("mode", printable(&header.mode) == printable(&embedded.name)),
            ("title", header.title == embedded.title),
            ("rules", has_fingerprint),
        ];
        let mismatch = checks.into_iter().find(|(_, matches)| !matches);
        mismatch.map_or(Ok(()), |(key, _)| Err(PlayError::HeaderMismatch(key)))
    }
}
