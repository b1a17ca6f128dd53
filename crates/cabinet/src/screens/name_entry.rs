//! Entering a score's name, by typing or from a grid of letters.

use ferrocade_engine::canvas::Fonts;
use ferrocade_engine::{Rect, Vec2, vec2};
use ferrocade_replay::{MAX_NAME_CHARS, clean_name};
use serde::{Deserialize, Serialize};

use super::menu_screen::{MenuScreen, Panel};
use super::score_text::format_score;
use super::screen::{Context, ContextMut, InputMode, Transition};
use crate::input::{Device, InputEvent, InputSource, Key, MenuCommand};
use crate::services::Services;
use crate::session::Session;
use crate::store::StoredRun;
use crate::ui::panels::split_rect;
use crate::ui::{
    Layout, LayoutKind, Legend, Menu, MenuItem, TextFormat, UiPainter, UiSound, cycle_index,
    palette,
};

const ALPHABETS: [(&str, &str); 5] = [
    ("ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.!"),
    ("ÀÉÖ", "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØŒÙÚÛÜÝÞß'?&@#*+="),
    ("ĄČŁ", "ĀĂĄĆČĎĐĒĖĘĚĞĢĪĮİıĶĹĻĽŁŃŅŇŐŘŚŞŠȘȚŤŪŮŰŲŹŻŽ"),
    ("ΑΒΓ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫς-_.!()"),
    ("АБВ", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЎЈЋ"),
];

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct NameEntryScreen {
    score_path: String,
    caption: String,
    text: String,
    /// The present name starts selected, so that the first letter replaces it.
    is_text_selected: bool,
    alphabet_index: usize,
    is_lower_case: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum NameEntryItem {
    /// The letter at this index in the alphabet.
    Letter(usize),
    NextAlphabet,
    ToggleCase,
    Space,
    Erase,
    Done,
}

impl NameEntryScreen {
    /// `rank` counts from 1. `first_letter` is one that has been typed already.
    pub fn open_for(
        run: &StoredRun,
        rank: usize,
        first_letter: Option<char>,
        services: &mut Services,
    ) -> Transition {
        let mut screen = Self {
            score_path: run.path.clone(),
            caption: format!("Score {}   ·   number {rank}", format_score(run.header.score)),
            text: run.header.name.clone(),
            is_text_selected: true,
            alphabet_index: 0,
            is_lower_case: false,
        };
        first_letter.into_iter().for_each(|letter| screen.type_letter(letter, services));
        // On a pad, the button that fires also chooses, so it must not start on Done.
        let is_pad = services.controls.device == Device::Pad;
        Transition::Push(screen.into_screen((!is_pad).then_some(NameEntryItem::Done)))
    }

    fn list_letters(&self) -> impl Iterator<Item = char> {
        let apply_case = |letter: char| {
            letter.to_lowercase().next().filter(|_| self.is_lower_case).unwrap_or(letter)
        };
        ALPHABETS[self.alphabet_index].1.chars().map(apply_case)
    }

    fn type_letter(&mut self, letter: char, services: &mut Services) {
        let length = if self.is_text_selected { 0 } else { self.text.chars().count() };
        let is_leading_space = letter.is_whitespace() && length == 0;
        if letter.is_control()
            || !Fonts::covers(letter)
            || length >= MAX_NAME_CHARS
            || is_leading_space
        {
            return services.audio.play_sound(UiSound::Refuse);
        }
        self.edit_text(services).push(letter);
    }

    fn edit_text(&mut self, services: &mut Services) -> &mut String {
        services.audio.play_sound(UiSound::Type);
        if std::mem::take(&mut self.is_text_selected) {
            self.text.clear();
        }
        &mut self.text
    }

    fn store_name(&self, ContextMut { services, session }: &mut ContextMut) -> Transition {
        if self.text.trim().is_empty() {
            services.audio.play_sound(UiSound::Refuse);
            return Transition::Stay;
        }
        let result = services.runs.rename_score(&self.score_path, &self.text);
        services.report_error(result);
        // The name for a run just played is also the default for the next.
        if let Some(Session::Ranked(ranked)) = session {
            ranked.state.has_entered_name = true;
            services.change_settings(|settings| settings.name = clean_name(&self.text));
        }
        services.audio.play_sound(UiSound::Select);
        Transition::Pop
    }
}

impl MenuScreen for NameEntryScreen {
    type Item = NameEntryItem;

    const LAYOUT_KIND: LayoutKind = LayoutKind::Grid;
    const PLAYS_SESSION_MUSIC: bool = true;

    fn get_heading(&self, _: Context) -> String {
        "Enter your name".into()
    }

    fn list_items(&self, _: Context) -> Vec<MenuItem<NameEntryItem>> {
        let letters = self
            .list_letters()
            .enumerate()
            .map(|(index, letter)| MenuItem::new(NameEntryItem::Letter(index), letter));
        let buttons = [
            (
                NameEntryItem::NextAlphabet,
                ALPHABETS[cycle_index(self.alphabet_index, 1, ALPHABETS.len())].0,
            ),
            (NameEntryItem::ToggleCase, if self.is_lower_case { "a → A" } else { "A → a" }),
            (NameEntryItem::Space, "Space"),
            (NameEntryItem::Erase, "Erase"),
            (NameEntryItem::Done, "Done"),
        ];
        letters.chain(buttons.map(|(id, label)| MenuItem::new(id, label))).collect()
    }

    fn activate(&mut self, item: NameEntryItem, context: &mut ContextMut) -> Transition {
        let services = &mut *context.services;
        match item {
            NameEntryItem::Letter(index) => {
                let letter = self.list_letters().nth(index);
                letter.into_iter().for_each(|letter| self.type_letter(letter, services));
            }
            NameEntryItem::Space => self.type_letter(' ', services),
            NameEntryItem::Erase => _ = self.edit_text(services).pop(),
            NameEntryItem::Done => return self.store_name(context),
            NameEntryItem::NextAlphabet => {
                self.alphabet_index = cycle_index(self.alphabet_index, 1, ALPHABETS.len());
                services.audio.play_sound(UiSound::Type);
            }
            NameEntryItem::ToggleCase => {
                self.is_lower_case ^= true;
                services.audio.play_sound(UiSound::Type);
            }
        }
        Transition::Stay
    }

    fn intercept_input(
        &mut self,
        input: InputEvent,
        menu: &mut Menu<NameEntryItem>,
        context: &mut ContextMut,
    ) -> Option<Transition> {
        let items = self.list_items(context.as_ref());
        let index = menu.get_selected_index(&items);
        let command = match input {
            // Someone who has moved onto the grid chooses with Space, as in any menu.
            InputEvent::Press(InputSource::Key(Key::Space), _)
                if items[index].id != NameEntryItem::Done =>
            {
                MenuCommand::Confirm
            }
            InputEvent::Press(_, Some(letter)) | InputEvent::Text(letter) => {
                self.type_letter(letter, context.services);
                menu.select_id(NameEntryItem::Done);
                return Some(Transition::Stay);
            }
            // Letters are only letters here, whatever they are bound to.
            InputEvent::Press(source, None) => match MenuCommand::from_fixed_source(source) {
                Some(command) => command,
                None => return Some(Transition::Stay),
            },
            InputEvent::Repeat(source) => match MenuCommand::from_fixed_source(source) {
                Some(command) if command.is_repeatable() => command,
                _ => return Some(Transition::Stay),
            },
            _ => return None,
        };
        let is_pad = context.services.controls.device == Device::Pad;
        let direction = match command {
            MenuCommand::Left => Vec2::NEG_X,
            MenuCommand::Right => Vec2::X,
            MenuCommand::Up => Vec2::NEG_Y,
            MenuCommand::Down => Vec2::Y,
            MenuCommand::Confirm => return Some(self.activate(items[index].id.clone(), context)),
            MenuCommand::Start => return Some(self.store_name(context)),
            MenuCommand::Back if !is_pad || self.text.is_empty() => {
                return Some(self.go_back(context));
            }
            MenuCommand::Back | MenuCommand::Erase => {
                return Some(self.activate(NameEntryItem::Erase, context));
            }
            MenuCommand::Restart | MenuCommand::Mute => return Some(Transition::Stay),
        };
        let layout = Layout::new(context.services.window, LayoutKind::Grid);
        menu.select_index(&items, layout.find_grid_neighbor(index, direction));
        context.services.audio.play_sound(UiSound::Move);
        Some(Transition::Stay)
    }

    fn draw_panel(
        &self,
        painter: &mut UiPainter,
        Panel { bounds, .. }: Panel<NameEntryItem>,
        _: Context,
    ) {
        let y = bounds.top() + 14.0;
        painter.draw_fitted_text(
            vec2(bounds.left() + 4.0, y),
            TextFormat::new(22.0, palette::AMBER),
            &self.caption,
            bounds.size.x - 80.0,
        );
        let count = format!("{} / {MAX_NAME_CHARS}", self.text.chars().count());
        painter.draw_text(
            vec2(bounds.right() - 4.0, y),
            TextFormat::new(18.0, palette::DIM_TEXT).right(),
            &count,
        );

        let (text_box, mut format) =
            (split_rect(bounds, 70.0).1, TextFormat::new(40.0, palette::TEXT).centered());
        let shrink = ((text_box.size.x - 40.0) / painter.measure_text(&self.text, format)).min(1.0);
        format.size = (format.size * shrink).floor();
        let (center, width) = (text_box.center(), painter.measure_text(&self.text, format));
        painter.draw_card(text_box, palette::KEYCAP.faded(0.45));
        if self.is_text_selected {
            painter
                .draw_card(Rect::around(center, [width + 16.0, 52.0]), palette::RUST.faded(0.45));
        } else {
            painter.fill_rect(
                Rect::around(center + vec2(width / 2.0 + 6.0, 0.0), [3.0, 40.0]),
                palette::RUST,
            );
        }
        painter.draw_text(center, format, &self.text);
    }

    fn get_legend(&self, is_pad: bool) -> Legend {
        match is_pad {
            true => &[("South", "type"), ("East", "erase"), ("Start", "done")],
            false => &[("Enter", "done"), ("Esc", "back")],
        }
    }

    fn get_input_mode(&self) -> InputMode {
        InputMode::Text
    }

    fn get_editable_text(&self, _: Context) -> Option<String> {
        Some(if self.is_text_selected { String::new() } else { self.text.clone() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::GRID_LETTER_COUNT;

    #[test]
    fn every_alphabet_fills_the_grid_with_letters_that_the_font_has() {
        for (name, letters) in ALPHABETS {
            assert_eq!(letters.chars().count(), GRID_LETTER_COUNT, "{name}");
            assert_eq!(letters.chars().find(|&letter| !Fonts::covers(letter)), None);
        }
    }
}
