//! Exporting and importing all of the player's data.

use serde::{Deserialize, Serialize};

use super::menu_screen::MenuScreen;
use super::screen::{Context, ContextMut, Transition};
use crate::actions::files::export_data;
use crate::host::{Platform, Request};
use crate::ui::MenuItem;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct DataScreen;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DataItem {
    Export,
    Import,
    Back,
}

impl MenuScreen for DataScreen {
    type Item = DataItem;

    fn get_heading(&self, _: Context) -> String {
        "Your data".into()
    }

    fn list_items(&self, _: Context) -> Vec<MenuItem<DataItem>> {
        vec![
            MenuItem::new(DataItem::Export, "Export everything")
                .with_hint("One file with your settings, scores, unfinished runs and modes."),
            MenuItem::new(DataItem::Import, "Import").with_hint(
                "Adds an exported file's scores, runs and modes, and takes its settings.",
            ),
            MenuItem::new_back(DataItem::Back),
        ]
    }

    fn activate(
        &mut self,
        item: DataItem,
        ContextMut { services, .. }: &mut ContextMut,
    ) -> Transition {
        match item {
            DataItem::Export => {
                let result = export_data(services);
                services.report_error(result);
            }
            _ if services.platform == Platform::Browser => {
                services.requests.push(Request::PickFile)
            }
            _ => services.notices.show_message("Drop the exported file on this window."),
        }
        Transition::Stay
    }
}
