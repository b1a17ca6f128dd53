//! The groups of built-in content that are still stubs, for a shell that downloads them after launch.

use std::collections::{BTreeMap, BTreeSet};

use ferrocade_engine::Mode;
use ferrocade_engine::mode::{MemoryFileSystem, parse_stub};

/// News of the download of one group, a top-level directory of the built-in content.
#[derive(Clone, Debug)]
pub enum DownloadEvent {
    /// This fraction of it has arrived.
    Progress(f32),
    /// These files, by their full paths, replace its stubs.
    Completed(MemoryFileSystem),
    /// It failed, with this cause.
    Failed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DownloadStatus {
    /// With the fraction that has arrived.
    Pending(f32),
    Failed(String),
}

impl DownloadStatus {
    pub fn describe(&self) -> String {
        match self {
            Self::Pending(fraction) => format!("Downloading the art: {:.0}%", 100.0 * fraction),
            Self::Failed(cause) => format!("The art did not download: {cause}"),
        }
    }
}

/// By group. A group that has arrived has no entry.
pub(crate) struct Downloads(BTreeMap<String, DownloadStatus>);

impl Downloads {
    pub fn from_stubs(content: &MemoryFileSystem) -> Self {
        let groups = content.0.values().filter_map(|contents| parse_stub(contents));
        Self(groups.map(|group| (group.into(), DownloadStatus::Pending(0.0))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The groups without which `mode` lacks art or, if it is built in, its preview.
    pub fn list_missing_groups(&self, mode: &Mode) -> BTreeSet<String> {
        let is_used = |group: &&String| {
            mode.built_in.as_ref() == Some(group)
                || mode.media.list_stub_groups().any(|stub_group| stub_group == *group)
        };
        self.0.keys().filter(is_used).cloned().collect()
    }

    /// The status of `groups` as one download, or `None` if they have all arrived.
    pub fn get_status(&self, groups: &BTreeSet<String>) -> Option<DownloadStatus> {
        let mut slowest: Option<f32> = None;
        for status in groups.iter().filter_map(|group| self.0.get(group)) {
            match *status {
                DownloadStatus::Pending(fraction) => {
                    slowest = Some(slowest.map_or(fraction, |other| other.min(fraction)))
                }
                DownloadStatus::Failed(_) => return Some(status.clone()),
            }
        }
        slowest.map(DownloadStatus::Pending)
    }

    /// The pending groups among `urgent_groups`. Without any, one other pending group, so that a
    /// later urgent one shares the bandwidth with at most that.
    pub fn list_due_groups(&self, urgent_groups: &BTreeSet<String>) -> Vec<String> {
        let pending =
            self.0.iter().filter(|(_, status)| matches!(status, DownloadStatus::Pending(_)));
        let (urgent, others): (Vec<_>, Vec<_>) = pending
            .map(|(group, _)| group.clone())
            .partition(|group| urgent_groups.contains(group));
        if urgent.is_empty() { others.into_iter().take(1).collect() } else { urgent }
    }

    pub fn set_status(&mut self, group: &str, status: DownloadStatus) {
        if let Some(entry) = self.0.get_mut(group) {
            *entry = status;
        }
    }

    pub fn remove_group(&mut self, group: &str) {
        self.0.remove(group);
    }

    pub fn retry_failed(&mut self) {
        for status in self.0.values_mut() {
            if matches!(status, DownloadStatus::Failed(_)) {
                *status = DownloadStatus::Pending(0.0);
            }
        }
    }
}
