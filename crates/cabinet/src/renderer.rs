//! Draws a frame. A game alone is handed over at its own size, for the shell to scale; menus and
//! overlays are drawn at the window's, so that their text is sharp.

use ferrocade_engine::canvas::Area;
use ferrocade_engine::{Screen, TICKS_PER_SECOND, View};

use crate::host::Picture;
use crate::library::ModeId;
use crate::preview::PreviewCache;
use crate::screens::{Backdrop, ScreenStack, draw_session_field};
use crate::services::Services;
use crate::ui::field::fit_field;
use crate::ui::{Layout, UiPainter};

/// The scenery's time wraps each hour, so that a float keeps it smooth.
const SCENERY_PERIOD_TICKS: u32 = 3600 * TICKS_PER_SECOND;

/// All that a frame depends on besides the screens and the services.
pub(crate) struct FrameTiming {
    pub interpolation: f32,
    pub frame_rate: u32,
    /// The mode to preview, and for how many ticks it has been shown.
    pub preview: Option<(ModeId, u32)>,
}

#[derive(Default)]
pub(crate) struct Renderer {
    /// The session or the preview.
    field: Screen,
    window: Screen,
    previews: PreviewCache,
}

impl Renderer {
    pub fn draw(
        &mut self,
        screens: &ScreenStack,
        services: &Services,
        timing: FrameTiming,
    ) -> Picture<'_> {
        let (settings, has_field) =
            (services.settings.get(), self.draw_field(screens, services, &timing));
        let [width, height] = services.window.size.map(|side| side as i32);
        let window_area = Area::new(0, 0, width, height);
        let is_field_alone =
            screens.get_active_session().is_some_and(|session| session.as_timeline().is_none());
        if is_field_alone && !settings.scanlines && services.notices.is_empty() {
            let area = fit_field(&self.field.canvas, window_area, settings.whole_number_scaling);
            return Picture { canvas: &self.field.canvas, area };
        }

        let ticks = (services.clock.tick % SCENERY_PERIOD_TICKS) as f32 + timing.interpolation;
        let backdrop = Backdrop {
            field: has_field.then_some(&self.field.canvas),
            seconds: ticks / TICKS_PER_SECOND as f32,
        };
        let layout = Layout::new(services.window, screens.get_top().get_layout_kind());
        let mut painter = UiPainter::new(&mut self.window, &layout);
        screens.get_top().draw(&mut painter, screens.get_context(services), backdrop);
        services.notices.draw(&mut painter);
        Picture { canvas: &self.window.canvas, area: window_area }
    }

    /// Draws the session or else the preview. Returns whether there was either.
    fn draw_field(
        &mut self,
        screens: &ScreenStack,
        services: &Services,
        timing: &FrameTiming,
    ) -> bool {
        let accessibility = services.settings.get().get_accessibility_options();
        let view = View {
            blend: timing.interpolation,
            fps: timing.frame_rate,
            accessibility,
            ..View::default()
        };
        if let Some(session) = screens.get_session() {
            self.previews.clear();
            draw_session_field(
                &mut self.field,
                session,
                services,
                view,
                screens.get_active_session().is_some(),
            );
            return true;
        }
        let run =
            timing.preview.and_then(|(id, age)| self.previews.get_run(&services.library, id, age));
        run.map(|run| run.draw(&mut self.field, &view)).is_some()
    }
}
