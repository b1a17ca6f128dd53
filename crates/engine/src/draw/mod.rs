//! From state to pixels. Nothing here can affect play.

mod backdrop;
mod burst;
mod effects;
mod frame;
mod instancing;
mod layer;
mod lettering;
mod look;
mod overlay;
mod render;
mod shapes;
mod view;

pub use backdrop::Backdrop;
pub(crate) use effects::Effects;
pub use effects::{Effect, EffectId};
pub use frame::Frame;
pub use instancing::InstancedLook;
use layer::Pass;
pub use layer::{Layer, Layout};
pub use lettering::Lettering;
pub use look::{Look, Pose};
pub(crate) use render::render_run;
pub use view::{AccessibilityOptions, Screen, View};

/// A number from 0 up to 1 that looks random but depends only on its arguments, so that stars
/// and sparks need no state.
fn scatter(seed: u32, index: u32) -> f32 {
    let hash = xxhash_rust::xxh3::xxh3_64([seed, index].map(u32::to_le_bytes).as_flattened());
    (hash >> 40) as f32 / (1 << 24) as f32
}
