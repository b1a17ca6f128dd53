//! Reads and updates `settings.toml`, which people and other running copies also write.

use std::io::ErrorKind;
use std::sync::Arc;

use ferrocade_engine::mode::{File, read_toml};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use super::storage::Storage;
use crate::settings::Settings;

pub(super) const SETTINGS_PATH: &str = "settings.toml";
const HEADING: &str =
    "# Ferrocade's settings. Edit them here or under Options; any key may be left out.\n\n";

/// The settings as last saved and as they are now, where a change could not be written.
pub(crate) type UnsavedSettings = Option<(Settings, Settings)>;

/// An error from any method is a message to show.
pub(crate) struct SettingsStore {
    storage: Arc<dyn Storage>,
    current: Settings,
    /// Only the keys in which `current` differs from this are written.
    saved: Settings,
    /// The file when it was last parsed. Run-ahead reloads on every frame, and parsing is slow.
    parsed_file: Option<(File, Settings)>,
}

impl SettingsStore {
    /// The default settings, until [`reload`](Self::reload).
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            current: Settings::default(),
            saved: Settings::default(),
            parsed_file: None,
        }
    }

    pub fn get(&self) -> &Settings {
        &self.current
    }

    /// Takes the settings from the file, or the defaults if it is missing or invalid.
    pub fn reload(&mut self) -> Result<(), String> {
        let result = self.parse_file();
        self.saved = self.parsed_file.as_ref().map(|(_, saved)| saved.clone()).unwrap_or_default();
        self.current = self.saved.clone();
        result
    }

    /// Changes the settings, and writes the changed keys into the file as it now stands, keeping
    /// its comments and any other edits. An invalid file is left alone.
    pub fn update(&mut self, change: impl FnOnce(&mut Settings)) -> Result<(), String> {
        let previous = self.current.clone();
        change(&mut self.current);
        if self.current == previous { Ok(()) } else { self.save() }
    }

    /// Writes the changes that are not in the file yet.
    pub fn save(&mut self) -> Result<(), String> {
        if self.current == self.saved {
            return Ok(());
        }
        self.parse_file()?;
        let path = self.storage.get_display_path(SETTINGS_PATH);
        self.write_changes().map_err(|error| format!("Cannot save {path}: {error}"))?;
        self.saved = self.current.clone();
        Ok(())
    }

    /// Copies the file, if there is one, to `path`.
    pub fn copy_file_to(&self, path: &str) -> Result<(), String> {
        let result = self
            .storage
            .read(SETTINGS_PATH)
            .map_or(Ok(()), |bytes| self.storage.write(path, &bytes));
        result.map_err(|error| {
            format!("Cannot save {}: {error}", self.storage.get_display_path(path))
        })
    }

    /// The part of the settings that a save state must carry, since the file does not.
    pub fn get_unsaved(&self) -> UnsavedSettings {
        (self.saved != self.current).then(|| (self.saved.clone(), self.current.clone()))
    }

    pub fn restore(&mut self, unsaved: UnsavedSettings) {
        match unsaved {
            Some(settings) => (self.saved, self.current) = settings,
            None => _ = self.reload(),
        }
    }

    fn parse_file(&mut self) -> Result<(), String> {
        let (name, previous) =
            (self.storage.get_display_path(SETTINGS_PATH), self.parsed_file.take());
        let file = match self.storage.read(SETTINGS_PATH) {
            Ok(bytes) => File { name, bytes },
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            Err(error) => return Err(format!("Cannot read {name}: {error}")),
        };
        let settings = match previous {
            Some((previous_file, settings)) if previous_file == file => settings,
            _ => parse_settings(&file).map_err(|error| {
                format!("Settings are neither read nor saved until this is put right: {error}")
            })?,
        };
        self.parsed_file = Some((file, settings));
        Ok(())
    }

    fn write_changes(&self) -> Result<(), Box<dyn std::error::Error>> {
        let current = Table::try_from(&self.current)?;
        let text = match &self.parsed_file {
            Some((file, _)) => {
                let mut document: DocumentMut = file.text().parse()?;
                apply_changes(document.as_table_mut(), &Table::try_from(&self.saved)?, &current);
                document.to_string()
            }
            None => format!("{HEADING}{current}"),
        };
        Ok(self.storage.write(SETTINGS_PATH, text.as_bytes())?)
    }
}

/// An error is the first one in the file.
pub(super) fn parse_settings(file: &File) -> Result<Settings, String> {
    let mut settings: Settings = read_toml(file)
        .map_err(|errors| errors.0.first().map(ToString::to_string).unwrap_or_default())?;
    settings.keys.add_missing_defaults();
    settings.pads.add_missing_defaults();
    Ok(settings)
}

fn apply_changes(document: &mut dyn TableLike, before: &Table, after: &Table) {
    for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        let written_key =
            document.iter().map(|(key, _)| key).find(|written| written.eq_ignore_ascii_case(key));
        let written_key = written_key.unwrap_or(key).to_owned();
        if let (Value::Table(after), Some(Value::Table(before))) = (value, before.get(key)) {
            if !document.contains_key(&written_key) {
                document.insert(&written_key, toml_edit::table());
            }
            if let Some(inner) = document.get_mut(&written_key).and_then(Item::as_table_like_mut) {
                apply_changes(inner, before, after);
            }
        } else if let Ok(mut new_value) = value.to_string().parse::<toml_edit::Value>() {
            match document.get_mut(&written_key).and_then(Item::as_value_mut) {
                Some(old_value) => {
                    *new_value.decor_mut() = old_value.decor().clone();
                    *old_value = new_value;
                }
                None => _ = document.insert(&written_key, new_value.into()),
            }
        }
    }
}
