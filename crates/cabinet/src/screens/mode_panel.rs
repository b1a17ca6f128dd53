//! The panel that presents a mode.

use ferrocade_engine::Rect;
use ferrocade_engine::canvas::Canvas;

use crate::downloads::DownloadStatus;
use crate::library::{Library, ModeId};
use crate::ui::controls_card::ControlsCard;
use crate::ui::panels::{draw_captioned_picture, draw_diagnostics, split_rect};
use crate::ui::{TextFormat, UiPainter, palette};

/// Its preview, its description and `card`; or its errors, if it does not load.
pub(super) fn draw_mode_panel(
    painter: &mut UiPainter,
    bounds: Rect,
    field: Option<&Canvas>,
    (library, mode_id): (&Library, ModeId),
    card: &ControlsCard,
) {
    match library.load_mode(mode_id) {
        Some(Ok(mode)) => {
            let (above, below) = split_rect(bounds, card.get_height());
            draw_captioned_picture(painter, field, &mode.about, above);
            card.draw(painter, below);
            if let Some(status) =
                library.downloads.get_status(&library.list_missing_groups(mode_id))
            {
                draw_download_status(painter, &status, above);
            }
        }
        Some(Err(errors)) => draw_diagnostics(painter, errors, bounds),
        None => {}
    }
}

pub(super) fn draw_download_status(painter: &mut UiPainter, status: &DownloadStatus, bounds: Rect) {
    let format = TextFormat::new(22.0, palette::AMBER).centered();
    painter.draw_paragraph(split_rect(bounds, 0.7 * bounds.size.y).1, format, &status.describe());
}
