//! Hides a game's type, so that one piece of code can play them all.

use std::any::Any;

use schemars::Schema;
use serde::Deserialize;
use serde_json::Value;

use crate::state_codec::{RestoreError, decode_state, encode_state};
use crate::{Body, Cues, Frame, Game, Loader, Outline, Pads, Setup, Status, mode};

/// Some game's `Rules`.
pub(crate) type AnyRules = dyn Any + Send + Sync;
type Prepared = serde_json::Result<(Box<AnyRules>, Outline)>;

/// A game descriptor: a [`Game`] as a value, ready to be given mode files.
#[derive(Clone, Copy, Debug)]
pub struct Cartridge {
    /// The game's [`NAME`](Game::NAME).
    pub name: &'static str,
    /// The game's [`REVISION`](Game::REVISION).
    pub revision: u32,
    /// The game's [`FILE_TYPES`](Game::FILE_TYPES).
    pub file_types: &'static [mode::FileType],
    pub(crate) migrations: &'static [mode::Migration],
    schema: fn() -> Schema,
    pub(crate) prepare: fn(&Value, &mut Loader) -> Prepared,
    pub(crate) start: fn(&AnyRules, Setup) -> Box<dyn DynGame>,
}

impl Cartridge {
    /// The cartridge of game `G`.
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::NAME,
            revision: G::REVISION,
            file_types: G::FILE_TYPES,
            migrations: G::MIGRATIONS,
            schema: mode::generate_schema::<G::Rules>,
            prepare: |file, loader| {
                let mut rules = G::Rules::deserialize(file)?;
                let outline = G::prepare(&mut rules, loader);
                Ok((Box::new(rules), outline))
            },
            start: |rules, setup| Box::new(G::new(own::<G>(rules), setup)),
        }
    }

    /// The JSON Schema of this game's mode files, which the loader checks them against.
    pub fn schema(&self) -> Schema {
        (self.schema)()
    }
}

/// The object-safe face of [`Game`].
pub(crate) trait DynGame: Any + Send + Sync {
    fn tick(&mut self, rules: &AnyRules, pads: Pads, cues: &mut Cues) -> Status;
    fn draw(&self, rules: &AnyRules, frame: &mut Frame);
    fn status(&self, rules: &AnyRules) -> Status;
    fn bodies<'r>(&self, rules: &'r AnyRules, each: &mut dyn FnMut(Body<'r>));
    fn clock(&self, rules: &AnyRules) -> Option<u32>;
    fn boxed(&self) -> Box<dyn DynGame>;
    /// Overwrites `other`, reusing its memory if it is the same game.
    fn copy_to(&self, other: &mut Box<dyn DynGame>);
    fn measure_bytes(&self) -> usize;
    fn save(&self) -> Vec<u8>;
    fn restore(&mut self, bytes: &[u8]) -> Result<(), RestoreError>;
}

fn own<G: Game>(rules: &AnyRules) -> &G::Rules {
    rules.downcast_ref().expect("a game is only started from rules that it prepared")
}

impl<G: Game> DynGame for G {
    fn tick(&mut self, rules: &AnyRules, pads: Pads, cues: &mut Cues) -> Status {
        let rules = own::<G>(rules);
        Game::tick(self, rules, pads, cues);
        Game::status(self, rules)
    }

    fn draw(&self, rules: &AnyRules, frame: &mut Frame) {
        Game::draw(self, own::<G>(rules), frame);
    }

    fn status(&self, rules: &AnyRules) -> Status {
        Game::status(self, own::<G>(rules))
    }

    fn bodies<'r>(&self, rules: &'r AnyRules, each: &mut dyn FnMut(Body<'r>)) {
        Game::bodies(self, own::<G>(rules), each);
    }

    fn clock(&self, rules: &AnyRules) -> Option<u32> {
        Game::clock(self, own::<G>(rules))
    }

    fn boxed(&self) -> Box<dyn DynGame> {
        Box::new(self.clone())
    }

    fn copy_to(&self, other: &mut Box<dyn DynGame>) {
        match (other.as_mut() as &mut dyn Any).downcast_mut::<G>() {
            Some(same_game) => same_game.clone_from(self),
            None => *other = self.boxed(),
        }
    }

    fn measure_bytes(&self) -> usize {
        crate::memory_size::measure_bytes(self)
    }

    fn save(&self) -> Vec<u8> {
        encode_state(self)
    }

    fn restore(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        *self = decode_state(bytes)?;
        Ok(())
    }
}
