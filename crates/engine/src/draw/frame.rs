//! What a game draws with.

use ferrocade_canvas::{Area, DrawCommand};

use super::Pass;
use crate::mode::Media;
use crate::{Game, Layer, Layout, Mode, Rect, Run, Screen, TICKS_PER_SECOND, Vec2, View};

impl Rect {
    #[inline]
    pub(super) fn area(self) -> Area {
        let [x, y, w, h] = [self.at.x, self.at.y, self.size.x, self.size.y].map(round_half_up);
        Area { x, y, w, h }
    }
}

/// `(value + 0.5).floor() as i32`, without the library call that `floor` is on baseline x86-64.
#[inline]
fn round_half_up(value: f32) -> i32 {
    let truncated = (value + 0.5) as i32;
    truncated.saturating_sub((truncated as f32 > value + 0.5).into())
}

/// A draw-list recorder for one picture of a run. Positions are in the field's pixels.
pub struct Frame<'a> {
    /// All that the picture depends on besides the run.
    pub view: View<'a>,
    pub(super) screen: &'a mut Screen,
    pub(super) mode: &'a Mode,
    pub(super) effect_text_bounds: Rect,
    run: &'a Run,
    layout: &'a Layout,
    pass: Pass,
    /// The offset of the passes that shake.
    camera_shake: Vec2,
}

impl<'a> Frame<'a> {
    pub(super) fn new(
        screen: &'a mut Screen,
        run: &'a Run,
        view: &View<'a>,
        layout: &'a Layout,
        camera_shake: Vec2,
    ) -> Self {
        let mode = &**run.mode();
        let is_moving = run.is_playing() && run.ticks() > 0;
        let view = View {
            blend: if is_moving { view.blend } else { 1.0 },
            best: view.best.max(mode.best_placeholder()),
            ..*view
        };
        let camera_shake = if view.accessibility.shake { camera_shake.round() } else { Vec2::ZERO };
        let (pass, effect_text_bounds) = (Pass::Backdrop, Rect::default());
        let mut frame =
            Self { view, screen, mode, effect_text_bounds, run, layout, pass, camera_shake };
        frame.effect_text_bounds = frame.field();
        frame.begin_pass(pass);
        frame
    }

    /// Sets the layer of what is drawn next, if that is nearer than the present one. A frame starts
    /// at the backdrop.
    pub fn layer(&mut self, layer: Layer) {
        self.begin_pass(self.pass.max(layer.into()));
    }

    pub(super) fn begin_pass(&mut self, pass: Pass) {
        self.pass = pass;
        self.screen.list.set_layer(pass as u8);
        self.screen.list.set_viewport(pass.get_viewport(self.layout));
    }

    /// Clips all that `draw` draws to `rect`. Nested clips intersect.
    pub fn with_clip(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let area = self.area(rect);
        self.screen.list.push_clip(area);
        draw(self);
        self.screen.list.pop_clip();
    }

    /// Keeps the floating text of this frame's effects inside `bounds`, such as the part of the
    /// field that the HUD leaves free. The default is the whole field.
    pub fn set_effect_text_bounds(&mut self, bounds: Rect) {
        self.effect_text_bounds = bounds;
    }

    /// The whole field.
    pub fn field(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.mode.outline.size.map(|side| side as f32))
    }

    /// The ticks played so far.
    pub fn ticks(&self) -> u32 {
        self.run.ticks()
    }

    /// The time of this picture in seconds, which moves smoothly between ticks.
    pub fn seconds(&self) -> f64 {
        (f64::from(self.ticks()) - f64::from(1.0 - self.view.blend)) / f64::from(TICKS_PER_SECOND)
    }

    /// The best score, counting this run.
    pub fn best(&self) -> u64 {
        self.view.best.max(self.run.status().score)
    }

    /// The interpolated position of a `hitbox` whose latest tick moved it by `step`. Pass no step
    /// for a wrap or a respawn.
    #[inline]
    pub fn blended(&self, hitbox: Rect, step: Vec2) -> Rect {
        hitbox.moved(step * (self.view.blend - 1.0))
    }

    /// The states of the player's earlier runs, best first. They are only there to be drawn.
    pub fn ghosts<G: Game>(&self) -> impl Iterator<Item = &'a G> + use<'a, G> {
        self.view.ghosts.iter().filter_map(Run::game)
    }

    /// The mode's art.
    pub fn media(&self) -> &'a Media {
        &self.mode.media
    }

    /// The camera shake of the present layer, in integer pixels.
    #[inline]
    pub fn shake(&self) -> Vec2 {
        if self.pass.is_shaken() { self.camera_shake } else { Vec2::ZERO }
    }

    /// The pixel bounds of a rectangle. Its size does not flicker as it moves.
    #[inline]
    pub fn area(&self, rect: Rect) -> Area {
        rect.moved(self.shake()).area()
    }

    #[inline]
    pub(super) fn apply_shake(&self, point: Vec2) -> [f32; 2] {
        (point + self.shake()).into()
    }

    #[inline]
    pub(super) fn push_command(&mut self, command: DrawCommand) {
        self.screen.list.push(command);
    }
}
