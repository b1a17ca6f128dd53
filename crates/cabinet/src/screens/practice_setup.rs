//! Where practice starts, and with which options.

use ferrocade_engine::Setup;
use serde::{Deserialize, Serialize};

use super::binding_labels::create_game_card;
use super::loading::start_session;
use super::menu_screen::{MenuScreen, Panel};
use super::mode_panel::draw_mode_panel;
use super::practice_options::PracticeOptionId;
use super::screen::{Context, ContextMut, Transition};
use super::selection::GameSelection;
use crate::actions::start::{choose_seed, start_practice};
use crate::session::PracticeOptions;
use crate::ui::{MenuItem, UiPainter, UiSound, cycle_index};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PracticeSetupScreen {
    selection: GameSelection,
    section_index: usize,
    options: PracticeOptions,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PracticeSetupItem {
    Start,
    Section,
    Option(PracticeOptionId),
    Back,
}

impl PracticeSetupScreen {
    pub fn new(selection: GameSelection) -> Self {
        Self { selection, section_index: 0, options: PracticeOptions::default() }
    }
}

impl MenuScreen for PracticeSetupScreen {
    type Item = PracticeSetupItem;

    fn get_heading(&self, context: Context) -> String {
        format!("Practise {}", context.services.library.get_title(self.selection.mode_id.game))
    }

    fn list_items(&self, context: Context) -> Vec<MenuItem<Self::Item>> {
        let start = MenuItem::new(PracticeSetupItem::Start, "Start practice");
        let mut items = vec![start.with_hint("Practice never enters the score table.")];
        let mode = context.services.library.get_mode(self.selection.mode_id);
        let sections =
            mode.map(|mode| &mode.outline.sections).filter(|sections| sections.len() > 1);
        items.extend(sections.and_then(|sections| sections.get(self.section_index)).map(
            |section| {
                MenuItem::new_option(PracticeSetupItem::Section, "From", &section.title)
                    .with_hint("Any stage, or any phase of a boss.")
            },
        ));
        items.extend(
            PracticeOptionId::ALL.map(|id| {
                id.get_option().create_item(PracticeSetupItem::Option(id), &self.options)
            }),
        );
        items.push(MenuItem::new_back(PracticeSetupItem::Back));
        items
    }

    fn activate(
        &mut self,
        _: Self::Item,
        ContextMut { services, .. }: &mut ContextMut,
    ) -> Transition {
        let (selection, section, options) =
            (self.selection, self.section_index as u16, self.options);
        services.audio.play_sound(UiSound::Start);
        start_session(services, move |services| {
            let mode = services.library.require_mode(selection.mode_id)?;
            let seed = choose_seed(selection.get_seed_policy(&mode), services);
            let setup = Setup { seed, section, ..selection.get_setup(&mode) };
            start_practice(mode, setup, options, services)
        })
    }

    fn adjust(&mut self, item: Self::Item, step: isize, context: &mut ContextMut) {
        if let PracticeSetupItem::Option(id) = item {
            id.get_option().adjust(&mut self.options, step);
        } else if let Some(mode) = context.services.library.get_mode(self.selection.mode_id) {
            self.section_index = cycle_index(self.section_index, step, mode.outline.sections.len());
        }
    }

    fn draw_panel(
        &self,
        painter: &mut UiPainter,
        panel: Panel<Self::Item>,
        Context { services, .. }: Context,
    ) {
        let (library, id) = (&services.library, self.selection.mode_id);
        let Some(mode) = library.get_mode(id) else { return };
        let card = create_game_card(services, mode, self.selection.get_setup(mode).players, true);
        draw_mode_panel(painter, panel.bounds, panel.field, (library, id), &card);
    }
}
