//! A mode's art and sound, decoded when first wanted.

use std::sync::{Arc, OnceLock};

use ferrocade_canvas::{Sheet, Sprite};
use ferrocade_config::decode_text;
use ferrocade_synth::{Song, Sound};

use super::rotation_cache::RotationCache;
use super::{
    AssetKind, Diagnostic, Diagnostics, Excerpt, File, SongId, SoundId, SpriteId, parse_stub,
    read_song, read_sound,
};

const MAX_TOTAL_PIXELS: u64 = 48 << 20;

/// Everything that a mode shows and plays. Whatever is missing or damaged gives `None`.
#[derive(Default)]
pub struct Media {
    sheets: Vec<Lazy<Sheet>>,
    /// One for each sheet.
    rotations: Vec<RotationCache>,
    sounds: Vec<Lazy<Arc<Sound>>>,
    songs: Vec<Lazy<Arc<Song>>>,
    checked_pixels: u64,
}

impl Media {
    /// A sprite's frames.
    #[inline]
    pub fn sheet(&self, id: SpriteId) -> Option<&Sheet> {
        self.sheets.get(usize::from(id.0))?.get()
    }

    /// Each of a sprite's frames, scaled, at each of `headings` even steps round the clock. These
    /// are several times quicker to draw than turning it each time. They are made when first
    /// asked for, unless they would be too large.
    pub fn turned(&self, id: SpriteId, scale: f32, headings: usize) -> Option<&[Sprite]> {
        let sheet = self.sheet(id)?;
        let sprites = self.rotations[usize::from(id.0)].get(sheet, scale, headings);
        (!sprites.is_empty()).then_some(sprites)
    }

    /// A sound effect.
    pub fn sound(&self, id: SoundId) -> Option<&Arc<Sound>> {
        self.sounds.get(usize::from(id.0))?.get()
    }

    /// A piece of music.
    pub fn song(&self, id: SongId) -> Option<&Arc<Song>> {
        self.songs.get(usize::from(id.0))?.get()
    }

    /// Whether every file that the mode names was found.
    pub fn is_whole(&self) -> bool {
        Lazy::all_found(&self.sheets)
            && Lazy::all_found(&self.sounds)
            && Lazy::all_found(&self.songs)
    }

    /// The group of each sprite that is a [stub](super::create_stub), with repeats.
    pub fn list_stub_groups(&self) -> impl Iterator<Item = &str> {
        self.sheets.iter().filter_map(|sheet| parse_stub(&sheet.file.as_ref()?.bytes))
    }

    /// Decodes everything now, so that play never pauses to do it.
    pub fn warm(&self) {
        self.sheets.iter().for_each(|sheet| _ = sheet.get());
        self.sounds.iter().for_each(|sound| _ = sound.get());
        self.songs.iter().for_each(|song| _ = song.get());
    }

    /// Reads a PNG or a text grid. A PNG named like `run_strip6.png` has six frames side by side.
    pub fn read_sheet(File { name, bytes }: &File) -> Result<Sheet, Diagnostics> {
        if !name.to_lowercase().ends_with(".txt") {
            let stem = name.rsplit_once('.').map_or(&**name, |(stem, _)| stem);
            return Ok(Sheet::from_png(bytes, split_frames(stem).1)
                .map_err(|error| Diagnostic::new(name, error))?);
        }
        let text = decode_text(name, bytes)?;
        Sheet::from_grid(&text).map_err(|error| {
            let excerpt = error.line().map(|line| Excerpt::of_line(text.clone(), line));
            Diagnostic { excerpt, ..Diagnostic::new(name, error) }.into()
        })
    }

    pub(super) fn add(&mut self, kind: AssetKind, file: Option<File>) -> u16 {
        match kind {
            AssetKind::Sound => {
                Lazy::add(&mut self.sounds, file, |file| read_sound(file).map(Arc::new))
            }
            AssetKind::Song => {
                Lazy::add(&mut self.songs, file, |file| read_song(file).map(Arc::new))
            }
            _ => {
                self.rotations.push(RotationCache::default());
                Lazy::add(&mut self.sheets, file, Self::read_sheet)
            }
        }
    }

    /// Adds a file and decodes it at once, to find its errors.
    pub(super) fn add_checked(&mut self, kind: AssetKind, file: File) -> (u16, Diagnostics) {
        let name = file.name.clone();
        let index = self.add(kind, Some(file));
        let errors = match kind {
            AssetKind::Sound => self.sounds[usize::from(index)].get_errors(),
            AssetKind::Song => self.songs[usize::from(index)].get_errors(),
            _ => self.check_sheet(index, &name),
        };
        (index, errors)
    }

    /// Once the pictures have come to too many pixels, no more are decoded.
    fn check_sheet(&mut self, index: u16, name: &str) -> Diagnostics {
        if self.checked_pixels > MAX_TOTAL_PIXELS {
            return Diagnostics::default();
        }
        let sheet = &self.sheets[usize::from(index)];
        for frame in sheet.get().map_or(&[][..], Sheet::frames) {
            self.checked_pixels += u64::from(frame.width() * frame.height());
        }
        if self.checked_pixels > MAX_TOTAL_PIXELS {
            let max = MAX_TOTAL_PIXELS >> 20;
            let message = format!("a mode's pictures may come to at most {max} megapixels");
            return Diagnostic::new(name, message).into();
        }
        sheet.get_errors()
    }
}

/// Splits a file stem such as `run_strip6` into its lower-case name and its frame count.
pub(super) fn split_frames(stem: &str) -> (String, u32) {
    let stem = stem.to_lowercase();
    let strip = stem
        .rsplit_once("_strip")
        .and_then(|(name, frames)| Some((name.to_owned(), frames.parse().ok()?)));
    strip.unwrap_or((stem, 1))
}

type Decoder<T> = fn(&File) -> Result<T, Diagnostics>;

struct Lazy<T> {
    file: Option<File>,
    decode: Decoder<T>,
    decoded: OnceLock<Result<T, Diagnostics>>,
}

impl<T> Lazy<T> {
    fn add(list: &mut Vec<Self>, file: Option<File>, decode: Decoder<T>) -> u16 {
        list.push(Self { file, decode, decoded: OnceLock::new() });
        list.len() as u16 - 1
    }

    fn all_found(list: &[Self]) -> bool {
        list.iter().all(|lazy| lazy.file.is_some())
    }

    #[inline]
    fn result(&self) -> &Result<T, Diagnostics> {
        self.decoded
            .get_or_init(|| (self.decode)(self.file.as_ref().ok_or_else(Diagnostics::default)?))
    }

    #[inline]
    fn get(&self) -> Option<&T> {
        self.result().as_ref().ok()
    }

    fn get_errors(&self) -> Diagnostics {
        self.result().as_ref().err().cloned().unwrap_or_default()
    }
}
