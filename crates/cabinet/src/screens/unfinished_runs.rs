//! Every run that can be resumed, even of a mode that is no longer in the library.

use serde::{Deserialize, Serialize};

use super::loading::start_session;
use super::menu_screen::MenuScreen;
use super::score_text::{format_flags, format_score};
use super::screen::{Context, ContextMut, Transition};
use crate::actions::start::resume_run;
use crate::calendar::{format_date, format_duration};
use crate::library::{ModeId, capitalize};
use crate::services::Services;
use crate::store::StoredRun;
use crate::ui::MenuItem;

/// The run that a Resume row stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct UnfinishedRunId {
    run_id: String,
    path: String,
}

impl UnfinishedRunId {
    pub(super) fn create_item<Item>(
        run: &StoredRun,
        to_item: fn(Self) -> Item,
        label: String,
    ) -> MenuItem<Item> {
        let (header, flags) = (&run.header, format_flags(run));
        let (date, score) = (format_date(header.recorded), format_score(header.score));
        MenuItem::new(
            to_item(Self { run_id: header.run_id.clone(), path: run.path.clone() }),
            label,
        )
        .with_value(format_duration(header.ticks))
        .with_hint(format!("You left this run on {date} with a score of {score}{flags}."))
    }

    pub(super) fn resume(&self, services: &mut Services) -> Transition {
        let Self { run_id, path } = self.clone();
        start_session(services, move |services| resume_run(&run_id, &path, services))
    }
}

/// `name`, with the run's difficulty and player count where it has a choice of them.
pub(super) fn describe_setup(name: &str, run: &StoredRun) -> String {
    let players = if run.header.setup.players == 2 { "2P" } else { "" };
    let parts = [name, &capitalize(&run.header.difficulty), players];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct UnfinishedRunsScreen;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum UnfinishedRunsItem {
    Resume(UnfinishedRunId),
    Back,
}

impl MenuScreen for UnfinishedRunsScreen {
    type Item = UnfinishedRunsItem;

    fn get_heading(&self, _: Context) -> String {
        "Unfinished runs".into()
    }

    fn list_items(&self, context: Context) -> Vec<MenuItem<Self::Item>> {
        let create_item = |run: &StoredRun| {
            UnfinishedRunId::create_item(
                run,
                UnfinishedRunsItem::Resume,
                describe_setup(&run.header.title, run),
            )
        };
        let items = context.services.runs.list_unfinished_runs().map(create_item);
        items.chain([MenuItem::new_back(UnfinishedRunsItem::Back)]).collect()
    }

    fn activate(&mut self, item: Self::Item, context: &mut ContextMut) -> Transition {
        match item {
            UnfinishedRunsItem::Resume(run) => run.resume(context.services),
            UnfinishedRunsItem::Back => Transition::Pop,
        }
    }

    fn get_preview_mode(
        &self,
        item: &Self::Item,
        Context { services, .. }: Context,
    ) -> Option<ModeId> {
        let UnfinishedRunsItem::Resume(id) = item else { return None };
        let run = services.runs.list_unfinished_runs().find(|run| run.path == id.path)?;
        services.library.find_mode(&run.identity, &run.header.title)
    }
}
