//! The files that a mode names: art, sound, and the types that its game registers.

use std::collections::BTreeMap;

use ferrocade_config::{FileKind, FileRegistry, FileResolver, Node, get_file_name, inline_schema};
use serde::{Deserialize, Serialize};

use super::media::split_frames;
use super::{Diagnostic, Diagnostics, File, FileType, Files, Media, parse_stub};

macro_rules! asset_id {
    ($(#[$doc:meta])* $id:ident, $format:literal, $example:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $id(pub u16);
        inline_schema!($id, {
            "type": "string", "format": $format, "examples": [$example], "x-cosmetic": true,
        });
    };
}
asset_id!(
    #[doc = "A picture, or a strip of frames, that a mode names."]
    SpriteId,
    "sprite",
    "art/ship.png"
);
asset_id!(
    #[doc = "A sound effect that a mode names."]
    SoundId,
    "sound",
    "common/shot"
);
asset_id!(
    #[doc = "A piece of music that a mode names."]
    SongId,
    "song",
    "common/boss"
);

/// The kinds of file that any game's mode can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AssetKind {
    /// A PNG, or a one-bit grid in text.
    Sprite,
    /// A sound effect.
    Sound,
    /// A piece of music.
    Song,
    /// Part of a mode file, to include.
    Part,
}

impl AssetKind {
    /// How its files are recognised, and where the built-in ones are.
    pub fn to_file_kind(self) -> FileKind {
        match self {
            Self::Sprite => FileKind {
                to_name: |stem| split_frames(stem).0,
                ..FileKind::new("sprite", "art", &["png", "txt"])
            },
            Self::Sound => FileKind::new("sound", "sounds", &["toml"]),
            Self::Song => FileKind::new("song", "music", &["toml"]),
            Self::Part => FileKind::PART,
        }
    }

    /// The name and path of everything of this kind in the built-in content.
    pub fn built_in(self, library: &dyn Files) -> Vec<(String, String)> {
        self.to_file_kind().list_built_in(library)
    }
}

/// The files of a game's own types that a mode names. Its rules depend on them.
#[derive(Default)]
pub struct GameFiles(BTreeMap<&'static str, Vec<File>>);

impl GameFiles {
    /// The files of `file_type`, at the indices that their names became.
    pub fn get_files(&self, file_type: &FileType) -> &[File] {
        self.0.get(file_type.kind.noun).map_or(&[], Vec::as_slice)
    }

    /// Hashes each file with `hash`, and returns a lookup by a string's `format` and its node.
    pub fn hash_files<'a>(
        &'a self,
        file_types: &[FileType],
        hash: impl Fn(&FileType, &File) -> u64,
    ) -> impl Fn(&str, &Node) -> Option<u64> + 'a {
        let mut hashes = BTreeMap::new();
        for file_type in file_types {
            for file in self.get_files(file_type) {
                hashes.insert((file_type.kind.noun, &*file.name), hash(file_type, file));
            }
        }
        move |format, node| hashes.get(&(format, &*get_file_name(node))).copied()
    }
}

/// Reads each file as a mode first names it, and gives it an index.
pub(super) struct AssetRegistry<'b> {
    pub resolver: FileResolver<'b>,
    pub media: Media,
    pub game_files: GameFiles,
    file_types: &'static [FileType],
    is_forgiving: bool,
    /// By format and name.
    indices: BTreeMap<(String, String), u16>,
}

impl<'b> AssetRegistry<'b> {
    pub fn new(
        resolver: FileResolver<'b>,
        file_types: &'static [FileType],
        is_forgiving: bool,
    ) -> Self {
        let (media, game_files, indices) = Default::default();
        Self { resolver, media, game_files, file_types, is_forgiving, indices }
    }

    fn add_game_file(&mut self, kind: &FileKind, node: &Node) -> Result<u16, Diagnostic> {
        let files = self.game_files.0.entry(kind.noun).or_default();
        files.push(self.resolver.read_source(kind, node)?);
        Ok(files.len() as u16 - 1)
    }

    fn add_media(
        &mut self,
        kind: AssetKind,
        node: &Node,
        errors: &mut Diagnostics,
    ) -> Result<u16, Diagnostic> {
        let file_kind = kind.to_file_kind();
        let file = self.resolver.read_asset(&file_kind, node);
        // A mode's own file is checked whatever it holds.
        let is_built_in_stub = file.as_ref().is_ok_and(|file| parse_stub(&file.bytes).is_some())
            && !file_kind.matches_name(&get_file_name(node));
        if self.is_forgiving || is_built_in_stub {
            return Ok(self.media.add(kind, file.ok()));
        }
        let (index, file_errors) = self.media.add_checked(kind, file?);
        file_errors.0.into_iter().for_each(|error| errors.push(error));
        Ok(index)
    }
}

impl FileRegistry for AssetRegistry<'_> {
    fn register_file(
        &mut self,
        format: &str,
        node: &Node,
        errors: &mut Diagnostics,
    ) -> Option<Result<u16, Diagnostic>> {
        let media_kinds = [AssetKind::Sprite, AssetKind::Sound, AssetKind::Song];
        let media_kind = media_kinds.into_iter().find(|kind| kind.to_file_kind().noun == format);
        let file_type = self.file_types.iter().find(|file_type| file_type.kind.noun == format);
        let kind = media_kind.map(AssetKind::to_file_kind).or(file_type.map(|found| found.kind))?;
        let key = (format.to_owned(), get_file_name(node));
        if let Some(&index) = self.indices.get(&key) {
            return Some(Ok(index));
        }
        if self.indices.len() >= FileResolver::MAX_FILES {
            let message = format!("a mode may use at most {} files", FileResolver::MAX_FILES);
            return Some(Err(node.span.error(message)));
        }
        let index = match media_kind {
            Some(media_kind) => self.add_media(media_kind, node, errors),
            None => self.add_game_file(&kind, node),
        };
        Some(index.inspect(|&index| _ = self.indices.insert(key, index)))
    }
}
