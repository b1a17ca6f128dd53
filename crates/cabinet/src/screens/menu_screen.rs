//! What every menu does alike: the cursor, the pointer, the sounds and the drawing.

use std::collections::BTreeSet;
use std::fmt::Debug;

use ferrocade_engine::canvas::Canvas;
use ferrocade_engine::{Color, Rect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::screen::{Backdrop, Context, ContextMut, Description, InputMode, Screen, Transition};
use crate::input::{Device, InputEvent, MenuCommand};
use crate::library::ModeId;
use crate::ui::backdrop::draw_backdrop;
use crate::ui::field::draw_field;
use crate::ui::menu_view::{draw_footer, draw_heading, draw_items};
use crate::ui::panels::draw_picture;
use crate::ui::{
    ItemKind, Layout, LayoutKind, Legend, Menu, MenuItem, UiPainter, UiSound, cycle_index, palette,
};

const PANEL_MARGIN: f32 = 16.0;
const SESSION_DIMMING: Color = Color::rgba(6, 6, 16, 215);

/// A screen that is a list of items beside a panel. The optional methods that it shares with
/// [`Screen`] mean the same.
pub(crate) trait MenuScreen: Clone + Send + 'static {
    type Item: Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned;

    const LAYOUT_KIND: LayoutKind = LayoutKind::List;
    const PLAYS_SESSION_MUSIC: bool = false;

    fn get_heading(&self, context: Context) -> String;

    fn list_items(&self, context: Context) -> Vec<MenuItem<Self::Item>>;

    /// Acts on an item of kind [`ItemKind::Action`].
    fn activate(&mut self, item: Self::Item, context: &mut ContextMut) -> Transition;

    /// Changes an item of kind [`ItemKind::Option`]. `step` is -1 or 1.
    fn adjust(&mut self, _item: Self::Item, _step: isize, _context: &mut ContextMut) {}

    fn go_back(&mut self, context: &mut ContextMut) -> Transition {
        context.services.audio.play_sound(UiSound::Back);
        Transition::Pop
    }

    /// Sees input before the menu does. With `None`, the menu handles it.
    fn intercept_input(
        &mut self,
        _input: InputEvent,
        _menu: &mut Menu<Self::Item>,
        _context: &mut ContextMut,
    ) -> Option<Transition> {
        None
    }

    fn update(&mut self, _context: &mut ContextMut) -> Transition {
        Transition::Stay
    }

    fn draw_panel(&self, painter: &mut UiPainter, panel: Panel<Self::Item>, _context: Context) {
        draw_picture(painter, panel.field, panel.bounds);
    }

    fn get_legend(&self, is_pad: bool) -> Legend {
        get_default_legend(is_pad)
    }

    fn get_input_mode(&self) -> InputMode {
        InputMode::Commands
    }

    fn get_editable_text(&self, _context: Context) -> Option<String> {
        None
    }

    fn list_awaited_groups(&self) -> BTreeSet<String> {
        BTreeSet::new()
    }

    fn get_preview_mode(&self, _selected_item: &Self::Item, _context: Context) -> Option<ModeId> {
        None
    }

    fn is_animated(&self, _context: Context) -> bool {
        false
    }

    /// The screen, with the cursor on `selected_item` or else on the first.
    fn into_screen(self, selected_item: Option<Self::Item>) -> Box<dyn Screen> {
        Box::new(MenuPage { screen: self, menu: Menu::new(selected_item) })
    }

    fn open(self) -> Transition {
        Transition::Push(self.into_screen(None))
    }
}

/// What a menu's panel has to draw with.
pub(crate) struct Panel<'a, Item> {
    pub bounds: Rect,
    pub field: Option<&'a Canvas>,
    pub selected_item: &'a Item,
}

/// A menu screen with its cursor. Every menu has at least one item.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct MenuPage<S: MenuScreen> {
    screen: S,
    menu: Menu<S::Item>,
}

impl<S: MenuScreen> MenuPage<S> {
    fn get_selected_item(&self, context: Context) -> MenuItem<S::Item> {
        let mut items = self.screen.list_items(context);
        items.swap_remove(self.menu.get_selected_index(&items))
    }

    fn move_cursor(&mut self, items: &[MenuItem<S::Item>], index: usize, context: &mut ContextMut) {
        if index != self.menu.get_selected_index(items) {
            context.services.audio.play_sound(UiSound::Move);
        }
        self.menu.select_index(items, index);
    }

    fn run_command(&mut self, command: MenuCommand, context: &mut ContextMut) -> Transition {
        let items = self.screen.list_items(context.as_ref());
        let index = self.menu.get_selected_index(&items);
        let MenuItem { id, kind, .. } = &items[index];
        let is_confirm = matches!(command, MenuCommand::Confirm | MenuCommand::Start);
        match (command, kind) {
            (MenuCommand::Up, _) => {
                self.move_cursor(&items, cycle_index(index, -1, items.len()), context)
            }
            (MenuCommand::Down, _) => {
                self.move_cursor(&items, cycle_index(index, 1, items.len()), context)
            }
            (MenuCommand::Mute, _) => context.services.toggle_mute(),
            (MenuCommand::Back, _) => return self.screen.go_back(context),
            (
                MenuCommand::Left | MenuCommand::Right | MenuCommand::Confirm | MenuCommand::Start,
                ItemKind::Option,
            ) => {
                self.screen.adjust(
                    id.clone(),
                    if command == MenuCommand::Left { -1 } else { 1 },
                    context,
                );
                context.services.audio.play_sound(UiSound::Move);
            }
            (_, ItemKind::Back) if is_confirm => return self.screen.go_back(context),
            (_, ItemKind::Disabled) if is_confirm => {
                context.services.audio.play_sound(UiSound::Refuse)
            }
            (_, ItemKind::Action) if is_confirm => {
                // The letter grid has sounds of its own.
                if S::LAYOUT_KIND != LayoutKind::Grid {
                    context.services.audio.play_sound(UiSound::Select);
                }
                return self.screen.activate(id.clone(), context);
            }
            _ => {}
        }
        Transition::Stay
    }

    /// Moves the cursor for a pointer, and returns the command that `input` stands for.
    fn translate_input(
        &mut self,
        input: InputEvent,
        layout: &Layout,
        context: &mut ContextMut,
    ) -> Option<MenuCommand> {
        match input {
            InputEvent::Press(source, _) => {
                let command = context.services.find_menu_command(source)?;
                if !command.is_repeatable() {
                    context.services.controls.suppress(source);
                }
                Some(command)
            }
            InputEvent::Repeat(source) => {
                context.services.find_menu_command(source).filter(|command| command.is_repeatable())
            }
            InputEvent::Wheel(lines) if layout.target_size.is_some() => {
                self.menu.scroll(&self.screen.list_items(context.as_ref()), layout, lines as isize);
                None
            }
            InputEvent::PointerPress(position)
                if layout
                    .get_back_button_rect()
                    .is_some_and(|button| button.contains(layout.to_points(position))) =>
            {
                Some(MenuCommand::Back)
            }
            InputEvent::Wheel(lines) => {
                Some(if lines > 0 { MenuCommand::Down } else { MenuCommand::Up })
            }
            InputEvent::PointerMove(position) | InputEvent::PointerPress(position) => {
                let items = self.screen.list_items(context.as_ref());
                let (index, fraction) = self.menu.find_item_at(&items, layout, position)?;
                self.move_cursor(&items, index, context);
                let is_left_arrow = items[index].kind == ItemKind::Option
                    && Layout::LEFT_ARROW_RANGE.contains(&fraction);
                matches!(input, InputEvent::PointerPress(_)).then_some(if is_left_arrow {
                    MenuCommand::Left
                } else {
                    MenuCommand::Confirm
                })
            }
            InputEvent::Text(_) | InputEvent::Interrupt => None,
        }
    }
}

impl<S: MenuScreen> Screen for MenuPage<S> {
    fn handle_input(&mut self, input: InputEvent, context: &mut ContextMut) -> Transition {
        // Pins the view and the cursor's item as the player sees them, before either moves.
        let layout = Layout::new(context.services.window, S::LAYOUT_KIND);
        self.menu.scroll(&self.screen.list_items(context.as_ref()), &layout, 0);
        if let Some(transition) = self.screen.intercept_input(input, &mut self.menu, context) {
            return transition;
        }
        self.translate_input(input, &layout, context)
            .map_or(Transition::Stay, |command| self.run_command(command, context))
    }

    fn update(&mut self, context: &mut ContextMut) -> Transition {
        self.screen.update(context)
    }

    fn draw(
        &self,
        painter: &mut UiPainter,
        context: Context,
        Backdrop { field, seconds }: Backdrop,
    ) {
        match field.filter(|_| context.session.is_some()) {
            Some(field) => {
                draw_field(painter, context.services.settings.get(), field, 0.0);
                painter.fill_rect(painter.layout.get_window_rect(), SESSION_DIMMING);
            }
            None => draw_backdrop(painter, seconds),
        }
        let items = self.screen.list_items(context);
        let selected = &items[self.menu.get_selected_index(&items)];
        draw_heading(painter, &self.screen.get_heading(context));
        draw_items(painter, &self.menu, &items);
        painter.draw_card(painter.layout.panel, palette::PANEL);
        let bounds = painter.layout.panel.grown(-PANEL_MARGIN);
        self.screen.draw_panel(
            painter,
            Panel { bounds, field, selected_item: &selected.id },
            context,
        );
        let legend = match context.services.controls.device {
            Device::Touch => &[],
            device => self.screen.get_legend(device == Device::Pad),
        };
        draw_footer(painter, &selected.hint, legend);
    }

    fn describe(&self, context: Context) -> Description {
        let MenuItem { id, label, value, .. } = self.get_selected_item(context);
        let text = format!("{label} {value}").trim().to_owned();
        Description {
            heading: self.screen.get_heading(context),
            selected_item: Some((format!("{id:?}"), text)),
        }
    }

    fn get_layout_kind(&self) -> LayoutKind {
        S::LAYOUT_KIND
    }

    fn get_input_mode(&self) -> InputMode {
        self.screen.get_input_mode()
    }

    fn get_editable_text(&self, context: Context) -> Option<String> {
        self.screen.get_editable_text(context)
    }

    fn list_awaited_groups(&self) -> BTreeSet<String> {
        self.screen.list_awaited_groups()
    }

    fn get_preview_mode(&self, context: Context) -> Option<ModeId> {
        self.screen.get_preview_mode(&self.get_selected_item(context).id, context)
    }

    fn plays_session_music(&self) -> bool {
        S::PLAYS_SESSION_MUSIC
    }

    fn is_animated(&self, context: Context) -> bool {
        self.screen.is_animated(context)
    }
}

/// The command that a new press stands for.
pub(super) fn find_pressed_command(input: InputEvent, context: &ContextMut) -> Option<MenuCommand> {
    let InputEvent::Press(source, _) = input else { return None };
    context.services.find_menu_command(source)
}

pub(super) fn get_default_legend(is_pad: bool) -> Legend {
    if is_pad {
        &[("South", "choose"), ("East", "back")]
    } else {
        &[("Enter", "choose"), ("Esc", "back")]
    }
}
