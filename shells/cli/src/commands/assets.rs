//! `ferrocade assets`.

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use ferrocade_engine::mode::{AssetKind, File, Files, Media, MemoryFileSystem};

use crate::Program;
use crate::contact_sheet::{self, LabelledSprite};
use crate::output::{FileKind, OutputPlan};

/// Lists the built-in sprites, sounds, music and patterns that a mode may use by name
#[derive(clap::Args)]
pub struct Args {
    /// Also draws every sprite, with its name, in one picture
    #[arg(long, value_name = "FILE.png")]
    sheet: Option<PathBuf>,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        let sheet_output =
            OutputPlan::default().add_optional(self.sheet.as_deref(), FileKind::PNG)?;
        let library = &*program.shelf.library;
        let sprites = load_sprites(library)?;
        if let Some(output) = sheet_output {
            output.write_bytes(&contact_sheet::draw(&sprites).to_png())?;
        }
        let mut out = BufWriter::new(stdout());
        let width = sprites.iter().map(|sprite| sprite.name.len()).max().unwrap_or(0);
        writeln!(out, "Sprites")?;
        for sprite in &sprites {
            writeln!(out, "  {:<width$}  {}", sprite.name, sprite.measurements())?;
        }
        let file_types = program.shelf.cartridges.iter().flat_map(|game| game.file_types);
        let lists = [(AssetKind::Sound, "Sounds"), (AssetKind::Song, "Music")]
            .map(|(kind, heading)| (kind.to_file_kind(), heading))
            .into_iter()
            .chain(file_types.map(|file_type| (file_type.kind, file_type.heading)))
            .chain([(AssetKind::Part.to_file_kind(), "Parts to include")]);
        for (kind, heading) in lists {
            writeln!(out, "\n{heading}")?;
            kind.list_built_in(library)
                .iter()
                .try_for_each(|(name, _)| writeln!(out, "  {name}"))?;
        }
        Ok(out.flush()?)
    }
}

fn load_sprites(library: &MemoryFileSystem) -> Result<Vec<LabelledSprite>> {
    let read = |(name, path): (String, String)| {
        let is_grid = path.ends_with(".txt");
        let sheet = Media::read_sheet(&File { bytes: library.read(&path)?, name: path })?;
        Ok(LabelledSprite { name, sheet, is_grid })
    };
    AssetKind::Sprite.built_in(library).into_iter().map(read).collect()
}
