//! Files that the player brings or takes away. An error is a message to show.

use std::sync::Arc;

use ferrocade_engine::mode::Files;
use ferrocade_engine::{Diagnostics, Mode};
use ferrocade_replay::{Replay, is_replay_name};

use crate::calendar::format_date;
use crate::host::Platform;
use crate::library::ModeId;
use crate::services::Services;
use crate::settings::Settings;
use crate::store::archive::{
    ARCHIVE_EXTENSION, SAVED_DIRECTORY, export_archive, generate_names, import_archive,
};

pub(crate) enum OpenedFile {
    Replay(Box<Replay>),
    Mode(ModeId),
}

/// `files` are the file called `name` and its neighbours.
pub(crate) fn open_file(
    name: &str,
    files: Arc<dyn Files>,
    services: &mut Services,
) -> Result<OpenedFile, String> {
    let read_bytes = || files.read(name).map_err(|error| format!("{name}: {error}"));
    if !services.library.shelf.can_open(name) {
        return match Replay::from_bytes(&read_bytes()?) {
            Ok(replay) => Ok(OpenedFile::Replay(Box::new(replay))),
            Err(error) if is_replay_name(name) => Err(format!("{name}: {error}")),
            Err(_) => Err(format!(
                "{name} is not a replay, a pack (.zip), a pattern (.xml), a mode (.toml) or exported data (.{ARCHIVE_EXTENSION})"
            )),
        };
    }
    let library = &mut services.library;
    let bundle = library.shelf.open(name, files.clone()).map_err(|error| error.to_string())?;
    let mode = library.shelf.load(&bundle).map_err(|errors| describe_first(&errors))?;
    // A desktop leaves the file where it is, but a page cannot open it again by itself.
    if services.platform == Platform::Browser {
        library
            .store_mode_file(name, &read_bytes()?, &mode)
            .map_err(|error| format!("Cannot keep {name}: {error}"))?;
    }
    Ok(OpenedFile::Mode(library.add_bundle(name, &mode, bundle)))
}

/// Names the line of a runaway pattern in one of the player's own modes. It can still be played.
pub(crate) fn report_runaways(mode: &Mode, services: &mut Services) {
    let errors = if mode.built_in.is_none() { mode.run_trials() } else { Diagnostics::default() };
    if !errors.0.is_empty() {
        services.notices.show_file_error(&describe_first(&errors));
    }
}

fn describe_first(errors: &Diagnostics) -> String {
    errors.0.first().map(ToString::to_string).unwrap_or_default()
}

pub(crate) fn export_data(services: &mut Services) -> Result<(), String> {
    let (archive, unreadable_paths) = export_archive(&*services.storage, &services.runs)
        .map_err(|error| format!("Cannot export your data: {error}"))?;
    let name =
        format!("ferrocade-{}.{ARCHIVE_EXTENSION}", format_date(services.clock.get_unix_time()));
    let name = find_free_name(&name, SAVED_DIRECTORY, services);
    services.save_file(name, archive);
    match unreadable_paths.is_empty() {
        true => Ok(()),
        false => {
            Err(format!("The export lacks what could not be read: {}", unreadable_paths.join(", ")))
        }
    }
}

pub(crate) fn import_data(
    name: &str,
    archive: &[u8],
    services: &mut Services,
) -> Result<(), String> {
    let summary = import_archive(archive, &*services.storage, &mut services.runs)
        .map_err(|error| format!("Cannot import {name}: {error}"))?;
    services.library.scan_stored_modes();
    if let Some(imported) = summary.settings {
        // The window belongs to this computer.
        let &Settings { window_size, full_screen, .. } = services.settings.get();
        let imported = Settings { window_size, full_screen, ..imported };
        if imported != *services.settings.get() {
            let backup_name =
                find_free_name("settings-before-import.toml", SAVED_DIRECTORY, services);
            services.settings.copy_file_to(&format!("{SAVED_DIRECTORY}/{backup_name}"))?;
            services.change_settings(|settings| *settings = imported);
        }
    }
    let (run_count, mode_count) = (summary.new_run_count, summary.new_mode_count);
    services
        .notices
        .show_message(&format!("Imported {name}. New runs: {run_count}. New modes: {mode_count}."));
    Ok(())
}

fn find_free_name(name: &str, directory: &str, services: &Services) -> String {
    let used_names = services.storage.list(directory);
    generate_names(name).find(|name| !used_names.contains(name)).unwrap_or_default()
}
