//! What a replay says about itself: enough for a score table, without playing it.

use ferrocade_engine::{Run, Setup, State, printable};
use serde::{Deserialize, Serialize};

/// The longest name that a player can have.
pub const MAX_NAME_CHARS: usize = 32;

/// A run's particulars. Stored as JSON under these keys, which therefore never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The built-in game, or for someone's own mode the game that plays it.
    pub game: String,
    /// The mode file's name, without its extension.
    pub mode: String,
    /// What menus call the mode.
    pub title: String,
    /// Whether the mode came with the program.
    pub built_in: bool,
    /// What the mode file says after `game =`.
    pub cartridge: String,
    /// That game's revision when the run was recorded.
    pub revision: u32,
    /// The mode's fingerprint, in hexadecimal.
    pub rules: String,
    /// The choices that the run began with.
    pub setup: Setup,
    /// The difficulty's name; empty where the mode has none.
    pub difficulty: String,
    /// Shared by all stored states of one run; empty where the cabinet did not play it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub run_id: String,
    /// Who played.
    pub name: String,
    /// When, in seconds since 1970; 0 if unknown.
    pub recorded: u64,
    /// What sets the run apart from an ordinary one.
    pub marks: ReplayFlags,
    /// How long it lasted.
    pub ticks: u32,
    /// The score at the end.
    pub score: u64,
    /// The state at the end.
    pub state: State,
    /// The checksum at the end, in hexadecimal.
    pub checksum: String,
}

/// What sets a run apart from an ordinary one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReplayFlags {
    /// It could be rewound, or its hits cost nothing.
    pub practice: bool,
    /// It carried on from a lost campaign.
    pub continued: bool,
    /// It was played at less than full speed.
    pub slowed: bool,
    /// A search or a script played it.
    pub automatic: bool,
}

impl ReplayFlags {
    /// The marks that are set, as words.
    pub fn words(self) -> Vec<&'static str> {
        let Self { practice, continued, slowed, automatic } = self;
        let all = [
            (practice, "practice"),
            (continued, "continued"),
            (slowed, "slowed"),
            (automatic, "automatic"),
        ];
        all.into_iter().filter_map(|(is_set, word)| is_set.then_some(word)).collect()
    }
}

impl Header {
    /// The particulars of a run as it stands, with no name, date or marks.
    pub fn of(run: &Run) -> Self {
        let (mode, setup, status) = (run.mode(), run.setup(), run.status());
        let mut header = Self {
            game: mode.game().into(),
            mode: mode.name.clone(),
            title: mode.title.clone(),
            built_in: mode.built_in.is_some(),
            cartridge: mode.cartridge.name.into(),
            revision: mode.revision,
            rules: mode.rules_id(),
            setup,
            difficulty: mode.outline.difficulty_name(setup).unwrap_or_default().into(),
            run_id: String::new(),
            name: String::new(),
            recorded: 0,
            marks: ReplayFlags::default(),
            ticks: run.ticks(),
            score: status.score,
            state: status.state,
            checksum: format!("{:016x}", run.checksum()),
        };
        // Reading does this too, and must give back what was written.
        header.sanitize();
        header
    }

    /// Whether the run may enter a score table. A slowed one may, with its mark.
    pub fn is_ranked(&self) -> bool {
        let ReplayFlags { practice, continued, automatic, slowed: _ } = self.marks;
        self.setup.section == 0 && !(practice || continued || automatic)
    }

    /// Makes a stranger's text safe to show anywhere.
    pub(crate) fn sanitize(&mut self) {
        self.name = clean_name(&self.name);
        for text in [
            &mut self.game,
            &mut self.mode,
            &mut self.title,
            &mut self.cartridge,
            &mut self.rules,
            &mut self.difficulty,
            &mut self.run_id,
        ] {
            *text = printable(text);
        }
    }
}

/// A name with no control characters, no spaces at its ends, and no more than 32 characters.
pub fn clean_name(name: &str) -> String {
    printable(name.trim()).chars().take(MAX_NAME_CHARS).collect()
}
