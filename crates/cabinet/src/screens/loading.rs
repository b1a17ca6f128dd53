//! Holds a session back until its art has been downloaded.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::menu_screen::{MenuScreen, Panel};
use super::mode_panel::draw_download_status;
use super::screen::{Context, ContextMut, Transition};
use crate::downloads::DownloadStatus;
use crate::services::Services;
use crate::session::Session;
use crate::store::identify_mode;
use crate::ui::{MenuItem, UiPainter};

type SessionFactory = Arc<dyn Fn(&mut Services) -> Result<Session, String> + Send + Sync>;

/// It has no variant in `saved_screen.rs`: a shell with save states has all of its content.
#[derive(Clone)]
pub(crate) struct LoadingScreen {
    title: String,
    groups: BTreeSet<String>,
    create_session: SessionFactory,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LoadingItem {
    Retry,
    Back,
}

/// Opens the session that `create_session` returns, or shows its error.
pub(crate) fn start_session(
    services: &mut Services,
    create_session: impl Fn(&mut Services) -> Result<Session, String> + Send + Sync + 'static,
) -> Transition {
    match create_session(services) {
        Ok(session) => open_when_loaded(session, services, create_session),
        error => Transition::open_session(error, services),
    }
}

/// Opens `session` if its art is here. Otherwise `create_session` replaces it once the art is.
pub(crate) fn open_when_loaded(
    session: Session,
    services: &mut Services,
    create_session: impl Fn(&mut Services) -> Result<Session, String> + Send + Sync + 'static,
) -> Transition {
    let (library, mode) = (&mut services.library, session.get_run().mode());
    let mut groups = library.downloads.list_missing_groups(mode);
    // A run on earlier rules restarts on the current ones, which may use other art.
    if !library.downloads.is_empty()
        && let Some(id) = library.find_mode(&identify_mode(mode), &mode.title)
    {
        groups.extend(library.list_missing_groups(id));
    }
    if groups.is_empty() {
        return Transition::OpenSession(Box::new(session));
    }
    library.downloads.retry_failed();
    LoadingScreen { title: mode.title.clone(), groups, create_session: Arc::new(create_session) }
        .open()
}

impl LoadingScreen {
    fn get_status(&self, services: &Services) -> Option<DownloadStatus> {
        services.library.downloads.get_status(&self.groups)
    }

    fn has_failed(&self, services: &Services) -> bool {
        matches!(self.get_status(services), Some(DownloadStatus::Failed(_)))
    }
}

impl MenuScreen for LoadingScreen {
    type Item = LoadingItem;

    fn get_heading(&self, context: Context) -> String {
        match self.has_failed(context.services) {
            true => "Download failed".into(),
            false => format!("Loading {}", self.title),
        }
    }

    /// The first row is never Back, which a second press of the key that chose Start would take.
    fn list_items(&self, context: Context) -> Vec<MenuItem<LoadingItem>> {
        let label = if self.has_failed(context.services) { "Try again" } else { "Downloading…" };
        vec![MenuItem::new(LoadingItem::Retry, label), MenuItem::new_back(LoadingItem::Back)]
    }

    fn activate(&mut self, _: LoadingItem, context: &mut ContextMut) -> Transition {
        context.services.library.downloads.retry_failed();
        Transition::Stay
    }

    /// A game must not begin while the player is in another window.
    fn update(&mut self, ContextMut { services, .. }: &mut ContextMut) -> Transition {
        if self.get_status(services).is_some() || !services.controls.has_focus {
            return Transition::Stay;
        }
        let create_session = self.create_session.clone();
        let next = start_session(services, move |services| create_session(services));
        Transition::Replace(Box::new(next))
    }

    fn draw_panel(&self, painter: &mut UiPainter, panel: Panel<LoadingItem>, context: Context) {
        if let Some(status) = self.get_status(context.services) {
            draw_download_status(painter, &status, panel.bounds);
        }
    }

    fn is_animated(&self, _: Context) -> bool {
        true
    }

    fn list_awaited_groups(&self) -> BTreeSet<String> {
        self.groups.clone()
    }
}
