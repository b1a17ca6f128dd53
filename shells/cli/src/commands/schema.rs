//! `ferrocade schema`.

use std::io::{Write, stdout};
use std::sync::Arc;

use anyhow::Result;
use ferrocade_engine::{Mode, Shelf, UnknownNameError};

use crate::Program;
use crate::errors::UsageError;
use crate::reference;
use crate::schema::{adapt_for_editors, list_schemas};
use crate::target::Target;

/// Prints the JSON Schema that lets an editor complete a file's keys
#[derive(clap::Args)]
pub struct Args {
    /// What a mode file says after `game =`; or sound, song or settings
    #[arg(required_unless_present = "markdown")]
    name: Option<String>,
    /// Prints every key as a page to read instead
    #[arg(long)]
    markdown: bool,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        let shelf = &program.shelf;
        let mut schemas = list_schemas(shelf);
        if let Some(mut name) = self.name.map(|name| name.to_lowercase()) {
            if let Ok(target) = Target::find_built_in(shelf, &name, None) {
                name = target.load()?.cartridge.name.into();
            }
            let names: Vec<_> = schemas.iter().map(|(name, _)| *name).collect();
            let index = names.iter().position(|known| *known == name);
            schemas =
                vec![schemas.remove(index.ok_or_else(|| {
                    UsageError::new(UnknownNameError::new("schema", &name, &names))
                })?)];
        }
        let text = if self.markdown {
            reference::render_page(&schemas, &load_default_modes(shelf)?)
        } else {
            format!("{:#}\n", adapt_for_editors(schemas.remove(0).1).as_value())
        };
        Ok(stdout().write_all(text.as_bytes())?)
    }
}

fn load_default_modes(shelf: &Shelf) -> Result<Vec<Arc<Mode>>> {
    shelf
        .built_in
        .iter()
        .map(|game| Ok(Target::find_built_in(shelf, game, None)?.load()?))
        .collect()
}
