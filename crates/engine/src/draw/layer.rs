//! The order in which the parts of a frame are drawn, and the viewport of each.

use ferrocade_canvas::Viewport;

/// A z-order layer: the parts of a picture, from back to front. Effects go between actors and
/// bullets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Scenery, which players may dim.
    Backdrop,
    /// Ships, foes, shots and pickups.
    Actors,
    /// Foes' bullets, which nothing may hide.
    Bullets,
    /// Score and lives, which never shake.
    Hud,
}

/// The game's [`Layer`]s and the engine's own, from back to front: the draw list's layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pass {
    Backdrop,
    Dimming,
    Actors,
    Effects,
    Bullets,
    Hud,
    /// Hitboxes and high-contrast bullets.
    Markers,
    Banner,
}

impl From<Layer> for Pass {
    fn from(layer: Layer) -> Self {
        match layer {
            Layer::Backdrop => Self::Backdrop,
            Layer::Actors => Self::Actors,
            Layer::Bullets => Self::Bullets,
            Layer::Hud => Self::Hud,
        }
    }
}

impl Pass {
    pub fn is_shaken(self) -> bool {
        matches!(self, Self::Actors | Self::Effects | Self::Bullets)
    }

    pub fn get_viewport(self, layout: &Layout) -> Viewport {
        if self == Self::Hud { layout.hud } else { layout.field }
    }
}

/// The size of the canvas, and the viewports on it that a run is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The canvas's width and height. Pixels outside both viewports are not drawn.
    pub canvas_size: [u32; 2],
    /// The viewport of everything but [`Layer::Hud`].
    pub field: Viewport,
    /// The viewport of [`Layer::Hud`].
    pub hud: Viewport,
}

impl Layout {
    /// A canvas of `field_size`, with the HUD over the field.
    pub fn overlay(field_size: [u32; 2]) -> Self {
        let field = Viewport { origin: [0; 2], size: field_size };
        Self { canvas_size: field_size, field, hud: field }
    }
}
