//! Records a run's frame as a draw list, and rasterises it.

use super::{Effects, Pass, overlay};
use crate::{Color, Frame, Layout, Run, Screen, View};

const DIMMING: Color = Color::rgba(0, 0, 0, 150);

/// The engine's passes are recorded after the game's. The list's layers put them in order.
pub(crate) fn render_run(
    run: &Run,
    effects: &Effects,
    screen: &mut Screen,
    view: &View,
    layout: &Layout,
    draw_game: impl FnOnce(&mut Frame),
) {
    let mut frame = Frame::new(screen, run, view, layout, effects.shake());
    draw_game(&mut frame);
    if view.accessibility.dim_backdrop {
        frame.begin_pass(Pass::Dimming);
        frame.rect(frame.field(), DIMMING);
    }
    frame.begin_pass(Pass::Effects);
    // Effects go on moving when an ended game has frozen, and the frame's own fraction is 1.
    effects.draw(&mut frame, view.blend);
    frame.begin_pass(Pass::Markers);
    overlay::draw_markers(run, &mut frame);
    frame.begin_pass(Pass::Banner);
    overlay::draw_result(run, &mut frame);

    let [width, height] = layout.canvas_size;
    screen.canvas.resize(width, height);
    screen.canvas.draw_list(&screen.list);
    // A screen may outlive the mode, and must not keep its sprites in memory.
    screen.list.clear();
}
