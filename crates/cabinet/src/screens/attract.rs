//! A demo that fills the window, after a while with nobody there.

use ferrocade_engine::{TICKS_PER_SECOND, vec2};
use serde::{Deserialize, Serialize};

use super::screen::{Backdrop, Context, ContextMut, Description, Screen, Transition};
use crate::input::InputEvent;
use crate::library::ModeId;
use crate::services::Services;
use crate::ui::backdrop::draw_backdrop;
use crate::ui::field::draw_field;
use crate::ui::{LayoutKind, TextFormat, UiPainter, palette};

const TICKS_PER_DEMO: u32 = 12 * TICKS_PER_SECOND;
const STRIP_HEIGHT: f32 = 56.0;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct AttractScreen;

/// Each built-in game in turn.
pub(super) fn get_demo_mode(services: &Services) -> ModeId {
    let game_count = services.library.count_built_in_games().max(1);
    ModeId { game: (services.clock.tick / TICKS_PER_DEMO) as usize % game_count, mode: 0 }
}

impl Screen for AttractScreen {
    /// A pointer's movement does not end it: a tap is a movement and then a press, and that press
    /// would choose a row that the player has not seen.
    fn handle_input(&mut self, input: InputEvent, _: &mut ContextMut) -> Transition {
        match input {
            InputEvent::Press(..) | InputEvent::PointerPress(_) | InputEvent::Wheel(_) => {
                Transition::Pop
            }
            _ => Transition::Stay,
        }
    }

    fn draw(&self, painter: &mut UiPainter, Context { services, .. }: Context, backdrop: Backdrop) {
        match backdrop.field {
            Some(field) => _ = draw_field(painter, services.settings.get(), field, STRIP_HEIGHT),
            None => draw_backdrop(painter, backdrop.seconds),
        }
        let window = painter.layout.get_window_rect();
        let (y, title) = (
            window.bottom() - STRIP_HEIGHT / 2.0,
            services.library.get_title(get_demo_mode(services).game),
        );
        painter.draw_text(
            vec2(window.left() + 24.0, y),
            TextFormat::new(28.0, palette::RUST),
            &title,
        );
        let format = TextFormat::new(22.0, palette::TEXT).right();
        painter.draw_text(vec2(window.right() - 24.0, y), format, "Press any button");
    }

    fn describe(&self, _: Context) -> Description {
        Description { heading: "Ferrocade".into(), selected_item: None }
    }

    fn get_layout_kind(&self) -> LayoutKind {
        LayoutKind::List
    }

    fn get_preview_mode(&self, context: Context) -> Option<ModeId> {
        Some(get_demo_mode(context.services))
    }
}
