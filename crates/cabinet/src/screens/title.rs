//! The first screen.

use ferrocade_engine::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

use super::attract::{AttractScreen, get_demo_mode};
use super::game_list::GameListScreen;
use super::menu_screen::MenuScreen;
use super::options::OptionsScreen;
use super::screen::{Context, ContextMut, Transition};
use super::unfinished_runs::{UnfinishedRunId, UnfinishedRunsScreen};
use crate::host::{Platform, Request};
use crate::library::ModeId;
use crate::ui::{LayoutKind, Legend, MenuItem};

const ATTRACT_DELAY_TICKS: u32 = 20 * TICKS_PER_SECOND;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct TitleScreen;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TitleItem {
    Resume(UnfinishedRunId),
    Play,
    UnfinishedRuns,
    Options,
    OpenFile,
    Quit,
}

impl MenuScreen for TitleScreen {
    type Item = TitleItem;

    const LAYOUT_KIND: LayoutKind = LayoutKind::Title;

    fn get_heading(&self, _: Context) -> String {
        "Ferrocade".into()
    }

    fn list_items(&self, Context { services, .. }: Context) -> Vec<MenuItem<TitleItem>> {
        let mut items = Vec::new();
        items.extend(services.runs.list_unfinished_runs().next().map(|run| {
            UnfinishedRunId::create_item(
                run,
                TitleItem::Resume,
                format!("Resume {}", run.header.title),
            )
        }));
        items.push(MenuItem::new(TitleItem::Play, "Play"));
        let run_count = services.runs.list_unfinished_runs().count();
        if run_count > 1 {
            items.push(
                MenuItem::new(TitleItem::UnfinishedRuns, "Unfinished runs")
                    .with_value(run_count.to_string()),
            );
        }
        items.push(MenuItem::new(TitleItem::Options, "Options"));
        match services.platform {
            Platform::Browser => {
                items.push(MenuItem::new(TitleItem::OpenFile, "Open a file").with_hint(
                    "A replay, a pack or a BulletML pattern. Dropping one here works too.",
                ))
            }
            Platform::Desktop => items.push(MenuItem::new(TitleItem::Quit, "Quit")),
            Platform::Libretro => {}
        }
        items
    }

    fn activate(
        &mut self,
        item: TitleItem,
        ContextMut { services, .. }: &mut ContextMut,
    ) -> Transition {
        match item {
            TitleItem::Resume(run) => return run.resume(services),
            TitleItem::Play => {
                services.library.scan_stored_modes();
                return GameListScreen.open();
            }
            TitleItem::UnfinishedRuns => return UnfinishedRunsScreen.open(),
            TitleItem::Options => return OptionsScreen::General.open(),
            TitleItem::OpenFile => services.requests.push(Request::PickFile),
            TitleItem::Quit => services.request_quit(),
        }
        Transition::Stay
    }

    fn go_back(&mut self, _: &mut ContextMut) -> Transition {
        Transition::Stay
    }

    fn update(&mut self, context: &mut ContextMut) -> Transition {
        let clock = &context.services.clock;
        match clock.count_ticks_since(clock.last_input_tick) > ATTRACT_DELAY_TICKS {
            true => Transition::Push(Box::new(AttractScreen)),
            false => Transition::Stay,
        }
    }

    fn get_legend(&self, is_pad: bool) -> Legend {
        if is_pad { &[("South", "choose")] } else { &[("Enter", "choose")] }
    }

    fn get_preview_mode(&self, _: &TitleItem, Context { services, .. }: Context) -> Option<ModeId> {
        let latest = services.runs.list_unfinished_runs().next();
        let resumable =
            latest.and_then(|run| services.library.find_mode(&run.identity, &run.header.title));
        Some(resumable.unwrap_or_else(|| get_demo_mode(services)))
    }
}
