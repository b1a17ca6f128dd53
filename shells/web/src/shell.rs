//! Passes messages to the cabinet, and gathers what comes of each frame.

use std::sync::Arc;
use std::time::Duration;

use ferrocade_cabinet::{
    Cabinet, DownloadEvent, Host, InputMode, Platform, Storage, is_archive_name,
};
use ferrocade_engine::mode::MemoryFileSystem;
use ferrocade_engine::synth::Command;

use crate::content::read_archive;
use crate::message::{Input, Message};
use crate::pads::Pads;
use crate::report::{ExportedBuffers, Reply, Report, Steering, StorageChange};
use crate::storage::BrowserStorage;

#[derive(Default)]
pub(crate) struct Shell {
    storage: Arc<BrowserStorage>,
    /// Launched once the stored files have arrived.
    cabinet: Option<Cabinet>,
    title: Option<String>,
    pads: Pads,
    buffers: ExportedBuffers,
}

impl Shell {
    pub fn receive(&mut self, message: Message, attachment: Vec<u8>) {
        match (message, &mut self.cabinet) {
            (Message::Stored(path), _) => _ = self.storage.cache.write(&path, &attachment),
            (Message::Removed(path), _) => _ = self.storage.cache.remove(&path),
            (Message::Launch { unix_time, entropy }, _) => {
                let storage = self.storage.clone();
                let host = Host { platform: Platform::Browser, storage, unix_time, entropy };
                let content = read_archive(attachment).expect("its checksum has been verified");
                self.cabinet = Some(Cabinet::new(ferrocade_catalog::create_shelf(content), host));
            }
            (_, None) => {}
            (Message::OpenStage, Some(cabinet)) => {
                const NAME: &str = "stage.zip";
                match cabinet.show_mode_file(NAME, create_file_system(NAME, attachment)) {
                    Ok(mode) => self.title = Some(mode.title.clone()),
                    Err(errors) => cabinet.show_error(&errors.to_string()),
                }
            }
            (Message::DownloadProgress(group, fraction), Some(cabinet)) => {
                cabinet.update_download(&group, DownloadEvent::Progress(fraction))
            }
            (Message::DownloadCompleted(group), Some(cabinet)) => {
                let event = read_archive(attachment)
                    .map_or_else(DownloadEvent::Failed, DownloadEvent::Completed);
                cabinet.update_download(&group, event)
            }
            (Message::DownloadFailed(group, cause), Some(cabinet)) => {
                cabinet.update_download(&group, DownloadEvent::Failed(cause))
            }
            (Message::RetryDownloads, Some(cabinet)) => cabinet.retry_downloads(),
            (Message::Completed(id, error), Some(cabinet)) => {
                self.storage
                    .complete_change(id, error)
                    .iter()
                    .for_each(|message| cabinet.show_error(message));
            }
            (Message::Open(name), Some(cabinet)) if is_archive_name(&name) => {
                cabinet.import_data(&name, &attachment)
            }
            (Message::Open(name), Some(cabinet)) => {
                cabinet.open_file(&name, create_file_system(&name, attachment))
            }
            (Message::ShowError(message), Some(cabinet)) => cabinet.show_error(&message),
            (Message::SaveProgress, Some(cabinet)) => {
                self.storage.retry_failed_changes();
                cabinet.save_progress();
            }
            (Message::PadSnapshot(snapshot), Some(cabinet)) => {
                let events = self.pads.decode_snapshot(snapshot);
                events.into_iter().for_each(|event| cabinet.handle_event(event));
            }
            (Message::Input(input), Some(cabinet)) => {
                if let Input::Pad(index, false) = input {
                    self.pads.remove_pad(index);
                }
                cabinet.handle_event(input.into_event());
            }
        }
    }

    pub fn create_reply(&mut self) -> Reply {
        let cabinet = self.cabinet.as_mut();
        cabinet.map(|cabinet| Reply::take_from(cabinet, &mut self.buffers)).unwrap_or_default()
    }

    pub fn set_unix_time(&mut self, unix_time: u64) {
        self.cabinet.iter_mut().for_each(|cabinet| cabinet.set_unix_time(unix_time));
    }

    pub fn frame(&mut self, now: Duration, is_audible: bool) -> Option<Report> {
        let (cabinet, buffers) = (self.cabinet.as_mut()?, &mut self.buffers);
        buffers.clear();
        cabinet.advance(now);
        // Effects that could not be heard would all play at once when the speaker woke.
        let sounds: Vec<_> = cabinet
            .drain_sounds()
            .filter(|command| is_audible || !matches!(command, Command::Play { .. }))
            .collect();
        let encode = || postcard::to_vec(&sounds).expect("commands are plain data");
        let sounds = (!sounds.is_empty()).then(|| buffers.export(encode()));
        let changes = self.storage.take_changes().into_iter().map(|(id, change)| {
            let contents = change.contents.map(|bytes| buffers.export(bytes.to_vec()));
            StorageChange { id, path: change.path, contents }
        });
        Some(Report {
            image: cabinet.draw().into(),
            sounds,
            changes: changes.collect(),
            reply: Reply::take_from(cabinet, buffers),
            downloads: cabinet.list_due_downloads(),
            steering: Steering::from_cabinet(cabinet),
            has_timeline: cabinet.has_timeline(),
            description: cabinet.describe_screen(),
            title: self.title.take(),
            is_still: cabinet.is_still(),
            is_capturing_key: cabinet.get_input_mode() == InputMode::AnyKey,
            has_unsaved_runs: cabinet.has_unsaved_runs(),
        })
    }
}

fn create_file_system(name: &str, bytes: Vec<u8>) -> Arc<MemoryFileSystem> {
    Arc::new(MemoryFileSystem::from_iter([(name, bytes)]))
}
