//! The contract that every game keeps.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::mode::{FileType, Migration};
use crate::{Buttons, Cues, Face, Frame, Loader, Pads, Rect, Size, SongId};

/// The state of a game in progress: plain values that can be cloned and saved.
///
/// The same rules, setup and buttons must give the same state on every machine. So keep out
/// `HashMap`, `Rc`, `Cell` and `usize`, roll only [`Dice`](crate::Dice), and take
/// trigonometry from `libm` or `glam`.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What a mode file says after `game =` to be played by this game.
    const NAME: &'static str;

    /// Stored in replays. Raise it when a release adds keys, so that older releases can say
    /// that a replay is too new for them. Rules never consult it.
    const REVISION: u32 = 1;

    /// The defaults that revisions have changed, oldest first.
    const MIGRATIONS: &'static [Migration] = &[];

    /// The types of file, besides art and sound, that its mode files can name.
    const FILE_TYPES: &'static [FileType] = &[];

    /// The mode file, as a struct. It never changes in play, so it stays out of snapshots.
    type Rules: DeserializeOwned + JsonSchema + Send + Sync + 'static;

    /// Finishes loading: refuses what the schema alone cannot, and describes the mode.
    fn prepare(rules: &mut Self::Rules, loader: &mut Loader) -> Outline;

    /// The opening position. The setup is one that the outline offers.
    fn new(rules: &Self::Rules, setup: Setup) -> Self;

    /// Advances a sixtieth of a second. Never called once the game has ended.
    fn tick(&mut self, rules: &Self::Rules, pads: Pads, cues: &mut Cues);

    /// Paints the whole field, one [`Layer`](crate::Layer) after another.
    fn draw(&self, rules: &Self::Rules, frame: &mut Frame);

    /// How the player is doing.
    fn status(&self, rules: &Self::Rules) -> Status;

    /// Lists every hitbox, for checksums, the practice overlay, `run --json` and the pilot.
    fn bodies<'r>(&self, rules: &'r Self::Rules, each: impl FnMut(Body<'r>));

    /// The ticks on the clock that the mode file's times are read from, if that is not simply the
    /// time played. It is shown to whoever is working on the mode.
    fn clock(&self, _rules: &Self::Rules) -> Option<u32> {
        None
    }
}

/// What the cabinet needs to know about a mode.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The field's width and height in pixels.
    pub size: [u32; 2],
    /// The most people who can play at once: 1 or 2.
    pub players: u8,
    /// The difficulties' names, easiest first. Empty where there is no choice.
    pub difficulties: Vec<String>,
    /// The difficulty played unless another is chosen.
    pub default_difficulty: u8,
    /// The places where practice can start, in order. The first is the game's beginning.
    pub sections: Vec<Section>,
    /// Whether the game can be cleared, rather than going on until it is lost.
    pub has_ending: bool,
    /// How many of the player's best runs on the same seed to offer as ghosts. A mode with
    /// ghosts plays the day's seed by default, so that there are runs to race.
    pub ghosts: u8,
    /// What the fire button does, for the controls card and for autofire.
    pub trigger: Trigger,
    /// Which of focus and bomb do anything, for the controls card.
    pub extra_buttons: Buttons,
    /// The most bytes that a saved state of this mode is expected to take. A shell with save
    /// states reserves this many, and refuses to save a larger one.
    pub most_saved_bytes: usize,
    /// The typeface of everything written on the field.
    pub face: Face,
}

impl Outline {
    /// An endless one-player game on a field of this size.
    pub fn new(field: Size) -> Self {
        Self {
            size: field.ceil().to_array().map(|side| side as u32),
            players: 1,
            difficulties: Vec::new(),
            default_difficulty: 0,
            sections: Vec::new(),
            has_ending: false,
            ghosts: 0,
            trigger: Trigger::Hold,
            extra_buttons: Buttons::NONE,
            most_saved_bytes: 256 << 10,
            face: Face::Display,
        }
    }

    /// The index of the difficulty with this name, in any letter case.
    pub fn difficulty(&self, name: &str) -> Option<u8> {
        let name = name.to_lowercase();
        self.difficulties.iter().position(|known| known.to_lowercase() == name)?.try_into().ok()
    }

    /// The name of a setup's difficulty, if there is a choice of them.
    pub fn difficulty_name(&self, setup: Setup) -> Option<&str> {
        self.difficulties.get(usize::from(setup.difficulty)).map(String::as_str)
    }

    /// The section that begins the stage which `section` is part of.
    pub fn stage_of(&self, section: u16) -> u16 {
        let so_far = self.sections.get(..=usize::from(section)).unwrap_or_default();
        so_far.iter().rposition(|section| section.is_stage).unwrap_or(0) as u16
    }

    /// The index of the section with this name, in any letter case.
    pub fn section(&self, name: &str) -> Option<u16> {
        let name = name.to_lowercase();
        self.sections.iter().position(|known| known.name.to_lowercase() == name)?.try_into().ok()
    }
}

/// What the fire button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// Shoots once for each press.
    Press,
    /// Shoots for as long as it is held.
    Hold,
    /// Jumps.
    Jump,
}

/// A stage or a boss phase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    /// What `--section` calls it.
    pub name: String,
    /// What menus call it.
    pub title: String,
    /// Whether it begins a stage, rather than being part of one. A lost campaign continues
    /// from the latest such section.
    pub is_stage: bool,
}

/// The choices made before play. With the mode and the buttons, they decide the whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Where all randomness comes from.
    pub seed: u64,
    /// 1 or 2.
    pub players: u8,
    /// An index into [`Outline::difficulties`], or 0 where there are none.
    pub difficulty: u8,
    /// An index into [`Outline::sections`], or 0 where there are none.
    pub section: u16,
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// It does.
    #[default]
    Playing = 0,
    /// It was lost.
    Over = 1,
    /// It was played to its ending.
    Cleared = 2,
}

/// How the player is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// Whether the game goes on.
    pub state: State,
    /// Two players share one score.
    pub score: u64,
    /// Counts the ship in play.
    pub lives: u32,
    /// Every harmful contact so far, even one that cost no life.
    pub hits: u32,
    /// The section now being played.
    pub section: u16,
    /// The music now playing. It is state rather than a cue because a seek would miss a cue.
    pub music: Option<SongId>,
}

/// Whose side a body is on. The numbers go into checksums, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Steered by a player.
    Player = 0,
    /// Fired by a player.
    Shot = 1,
    /// An enemy or an obstacle.
    Foe = 2,
    /// Fired by a foe.
    Bullet = 3,
    /// Worth touching.
    Pickup = 4,
    /// None of those.
    Other = 5,
}

impl Role {
    /// A body with this role.
    pub fn body(self, name: &str, hitbox: Rect) -> Body<'_> {
        Body { role: self, name, hitbox }
    }
}

/// Something on the field that can be touched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body<'a> {
    /// Whose side it is on.
    pub role: Role,
    /// Its kind.
    pub name: &'a str,
    /// Where it is.
    pub hitbox: Rect,
}
