//! A game in progress, whichever game it is.

use std::any::Any;
use std::sync::Arc;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::draw::{Effects, render_run};
use crate::dyn_game::DynGame;
use crate::state_codec::{decode_state_prefix, encode_state};
use crate::{
    Body, Cue, Cues, Game, Layout, Mode, Pads, RestoreError, Screen, Section, Setup, State, Status,
    View,
};

/// A game with its mode and its effects. Replays, the pilot and the cabinet know only this.
pub struct Run {
    mode: Arc<Mode>,
    setup: Setup,
    game: Box<dyn DynGame>,
    status: Status,
    ticks: u32,
    cues: Cues,
    effects: Effects,
}

/// A [`Setup`] that the mode does not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// Too many players, or none.
    #[error("this mode cannot be played by {0} players")]
    Players(u8),
    /// A difficulty past the last.
    #[error("this mode has no such difficulty")]
    Difficulty,
    /// A section past the last.
    #[error("this mode has no such section")]
    Section,
}

impl Run {
    /// The opening position.
    pub fn new(mode: Arc<Mode>, setup: Setup) -> Result<Self, SetupError> {
        let outline = &mode.outline;
        if !(1..=outline.players).contains(&setup.players) {
            return Err(SetupError::Players(setup.players));
        }
        if usize::from(setup.difficulty) >= outline.difficulties.len().max(1) {
            return Err(SetupError::Difficulty);
        }
        if usize::from(setup.section) >= outline.sections.len().max(1) {
            return Err(SetupError::Section);
        }
        let game = (mode.cartridge.start)(&*mode.rules, setup);
        let status = game.status(&*mode.rules);
        Ok(Self {
            mode,
            setup,
            game,
            status,
            ticks: 0,
            cues: Cues::default(),
            effects: Effects::default(),
        })
    }

    /// Advances the game and its effects. Once the game has ended it stays frozen, and only
    /// the last explosions play out.
    pub fn tick(&mut self, pads: Pads) {
        self.tick_unseen(pads);
        self.effects.advance(&self.cues.0, &self.mode.effects);
    }

    /// Advances the game alone, for when nobody is watching.
    pub fn tick_unseen(&mut self, pads: Pads) {
        self.cues.0.clear();
        if self.is_playing() {
            self.status = self.game.tick(&*self.mode.rules, pads, &mut self.cues);
            self.ticks += 1;
        }
    }

    /// Paints the field on the screen's canvas, which takes the field's size.
    pub fn draw(&self, screen: &mut Screen, view: &View) {
        self.draw_with_layout(screen, view, &Layout::overlay(self.mode.outline.size));
    }

    /// As [`draw`](Self::draw), with the canvas size and the viewports of `layout`.
    pub fn draw_with_layout(&self, screen: &mut Screen, view: &View, layout: &Layout) {
        render_run(self, &self.effects, screen, view, layout, |frame| {
            self.game.draw(&*self.mode.rules, frame);
        });
    }

    /// The mode being played.
    pub fn mode(&self) -> &Arc<Mode> {
        &self.mode
    }

    /// The choices that the run began with.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// How the player is doing.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The section being played, if the mode has any.
    pub fn section(&self) -> Option<&Section> {
        self.mode.outline.sections.get(usize::from(self.status.section))
    }

    /// Whether the game has yet to end.
    pub fn is_playing(&self) -> bool {
        self.status.state == State::Playing
    }

    /// What the latest tick asked to be seen and heard.
    pub fn cues(&self) -> &[Cue] {
        &self.cues.0
    }

    /// Lists every hitbox.
    pub fn bodies<'r>(&'r self, mut each: impl FnMut(Body<'r>)) {
        self.game.bodies(&*self.mode.rules, &mut each);
    }

    /// The game's [`clock`](Game::clock).
    pub fn clock(&self) -> Option<u32> {
        self.game.clock(&*self.mode.rules)
    }

    /// The game's own state, if it is a `G`.
    pub fn game<G: Game>(&self) -> Option<&G> {
        (self.game.as_ref() as &dyn Any).downcast_ref()
    }

    /// A hash of all that a player can observe: the status and the bodies, in any order. So
    /// reshaping a game's structs breaks no replay. Replays store it, so it never changes.
    pub fn checksum(&self) -> u64 {
        let mut bodies = 0u64;
        self.bodies(|Body { role, name, hitbox }| {
            // Adding zero makes -0 and 0 the same.
            let numbers = [hitbox.at.x, hitbox.at.y, hitbox.size.x, hitbox.size.y]
                .map(|n| (n + 0.0).to_le_bytes());
            let kind = xxh3_64(name.as_bytes()) ^ role as u64;
            bodies = bodies.wrapping_add(xxh3_64_with_seed(numbers.as_flattened(), kind));
        });
        let Status { state, score, lives, hits, section, music: _ } = self.status;
        let numbers = [
            bodies,
            self.ticks.into(),
            state as u64,
            score,
            lives.into(),
            hits.into(),
            section.into(),
        ];
        xxh3_64(numbers.map(u64::to_le_bytes).as_flattened())
    }

    /// The memory that a clone of this run occupies, without the mode that clones share.
    pub fn measure_bytes(&self) -> usize {
        self.game.measure_bytes() + crate::memory_size::measure_bytes(&self.effects)
    }

    /// The game and its effects as bytes. Restoring them takes the same rules, and a build that
    /// lays the state out the same way.
    pub fn save(&self) -> Vec<u8> {
        let mut bytes = self.mode.state_hash.to_le_bytes().to_vec();
        bytes.extend(encode_state(&(self.setup, self.ticks, &self.effects)));
        bytes.extend(self.game.save());
        bytes
    }

    /// Returns to a moment that [`save`](Self::save) kept. On an error nothing changes.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        let bytes = bytes.strip_prefix(&self.mode.state_hash.to_le_bytes());
        let (saved, game) = decode_state_prefix(bytes.ok_or(RestoreError::Rules)?)?;
        self.game.restore(game)?;
        (self.setup, self.ticks, self.effects) = saved;
        self.status = self.game.status(&*self.mode.rules);
        self.cues.0.clear();
        Ok(())
    }
}

impl Clone for Run {
    fn clone(&self) -> Self {
        Self {
            mode: self.mode.clone(),
            game: self.game.boxed(),
            cues: Cues::default(),
            effects: self.effects.clone(),
            ..*self
        }
    }

    /// Reuses memory, and leaves alone the count on the mode that searching threads share.
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.mode, &source.mode) {
            self.mode = source.mode.clone();
        }
        source.game.copy_to(&mut self.game);
        (self.setup, self.status, self.ticks) = (source.setup, source.status, source.ticks);
        self.cues.0.clear();
        self.effects.clone_from(&source.effects);
    }
}
