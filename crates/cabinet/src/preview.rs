//! A game playing by itself, for the menus.

use std::sync::Arc;

use ferrocade_engine::mode::Files;
use ferrocade_engine::{Buttons, Mode, Pads, Run, Shelf, TICKS_PER_SECOND};
use ferrocade_replay::{EXTENSION, Recording, Replay};

use crate::library::{Library, ModeId};

/// A preview skips its first ticks, in which little has happened yet.
const SKIPPED_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// The recording of the latest mode that was previewed.
#[derive(Default)]
pub(crate) struct PreviewCache(Option<(Arc<Mode>, Option<Recording>)>);

impl PreviewCache {
    /// A mode's preview after it has been shown for `age` ticks.
    pub fn get_run(&mut self, library: &Library, id: ModeId, age: u32) -> Option<&Run> {
        let mode = library.get_mode(id).filter(|_| library.list_missing_groups(id).is_empty())?;
        self.0.take_if(|(cached_mode, _)| !Arc::ptr_eq(cached_mode, mode));
        let load = || load_recording(&library.shelf, mode).or_else(|| generate_recording(mode));
        let recording = self.0.get_or_insert_with(|| (mode.clone(), load())).1.as_mut()?;
        let start = SKIPPED_TICKS.min(recording.length() / 2);
        recording.seek(start + age % (recording.length() - start).max(1));
        Some(recording.run())
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }
}

fn load_recording(shelf: &Shelf, mode: &Arc<Mode>) -> Option<Recording> {
    let path = format!("{}/previews/{}.{EXTENSION}", mode.built_in.as_ref()?, mode.name);
    let replay = Replay::from_bytes(&shelf.library.read(&path).ok()?).ok()?;
    replay.recording(if replay.fits(mode) { mode.clone() } else { replay.mode(shelf).ok()? }).ok()
}

/// Half a minute of weaving and firing, which shows something of any game.
fn generate_recording(mode: &Arc<Mode>) -> Option<Recording> {
    let [width, height] = mode.outline.size;
    let directions =
        if width > height { [Buttons::UP, Buttons::DOWN] } else { [Buttons::LEFT, Buttons::RIGHT] };
    let get_pads = |tick: u32| {
        let fire = if tick % 12 < 10 { Buttons::FIRE } else { Buttons::NONE };
        Pads { unharmed: true, ..(directions[(tick as usize + 30) / 60 % 2] | fire).into() }
    };
    let run = Run::new(mode.clone(), mode.setup(1)).ok()?;
    Some(Recording::with_inputs(run, (0..30 * TICKS_PER_SECOND).map(get_pads).collect()))
}
