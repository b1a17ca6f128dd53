//! `ferrocade scores`.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{Write, stdout};
use std::sync::Arc;

use annotate_snippets::Level;
use anyhow::{Result, bail};
use ferrocade_cabinet::{
    RunStore, ScoreRow, Storage, StoredRun, TableKey, format_date, format_duration,
};
use ferrocade_desktop::Home;
use ferrocade_engine::{Mode, Run, Shelf, State, UnknownNameError, printable};
use ferrocade_replay::{Header, RulesOrigin};
use serde::Serialize;

use crate::Program;
use crate::errors;

/// Prints the score tables
#[derive(clap::Args)]
pub struct Args {
    /// Only this game's
    game: Option<String>,
    /// Prints them as a JSON list
    #[arg(long)]
    json: bool,
}

/// People script against these keys, and those of an [`Entry`].
#[derive(Serialize)]
struct Table {
    game: String,
    mode: String,
    title: String,
    built_in: bool,
    difficulty: Option<String>,
    players: u8,
    scores: Vec<Entry>,
}

/// A placeholder has only a rank, a name and a score.
#[derive(Serialize)]
struct Entry {
    rank: usize,
    name: String,
    score: u64,
    date: Option<String>,
    ticks: Option<u32>,
    state: Option<State>,
    marks: Vec<&'static str>,
    replay: Option<String>,
}

impl Args {
    pub fn run(self, program: &Program) -> Result<()> {
        let shelf = &program.shelf;
        let game = self.game.map(|game| game.to_lowercase());
        let mut games = shelf.built_in.to_vec();
        games.extend(
            shelf
                .cartridges
                .iter()
                .map(|game| game.name)
                .filter(|name| !shelf.built_in.contains(name)),
        );
        let mut tables = list_tables(shelf, Arc::new(Home::find()?))?;
        if let Some(game) = game {
            tables.retain(|table| table.game == game);
            if tables.is_empty() && !games.contains(&game.as_str()) {
                bail!(UnknownNameError::new("game", &game, &games));
            }
        }
        if self.json {
            writeln!(stdout(), "{}", serde_json::to_string(&tables)?)?;
        } else if tables.is_empty() {
            errors::print_note("No scores yet.");
        } else {
            let tables: Vec<_> = tables.iter().map(Table::to_string).collect();
            write!(stdout(), "{}", tables.join("\n"))?;
        }
        Ok(())
    }
}

/// Every table that has a run or a placeholder in it.
fn list_tables(shelf: &Shelf, home: Arc<Home>) -> Result<Vec<Table>> {
    let mut runs = RunStore::new(home.clone(), shelf.clone());
    runs.refresh();
    for message in runs.take_errors() {
        errors::print_message(Level::WARNING, &message);
    }
    let (scores, modes) = (runs.get_scores(), load_modes_with_placeholders(shelf)?);
    let mut headers = BTreeMap::new();
    for mode in &modes {
        let run = Run::new(mode.clone(), mode.setup(0))?;
        headers.insert(TableKey::from_mode(mode, run.setup()), Header::of(&run));
    }
    headers.extend(scores.list_tables().map(|(key, StoredRun { header, identity, .. })| {
        let built_in = identity.origin != RulesOrigin::Custom;
        (
            key.clone(),
            Header {
                game: identity.game.clone(),
                mode: identity.mode.clone(),
                built_in,
                ..header.clone()
            },
        )
    }));
    let create_table = |(key, header): (TableKey, Header)| {
        let is_same_mode = |mode: &&Arc<Mode>| {
            header.built_in && mode.game() == header.game && mode.name == header.mode
        };
        let placeholders =
            modes.iter().find(is_same_mode).map_or(&[][..], |mode| &mode.placeholders);
        let rows = scores.list_rows(&key, placeholders);
        Table {
            game: printable(&header.game),
            mode: printable(&header.mode),
            title: header.title,
            built_in: header.built_in,
            difficulty: Some(header.difficulty).filter(|name| !name.is_empty()),
            players: header.setup.players,
            scores: (1..).zip(rows).map(|(rank, row)| Entry::new(rank, row, &home)).collect(),
        }
    };
    Ok(headers.into_iter().map(create_table).collect())
}

fn load_modes_with_placeholders(shelf: &Shelf) -> Result<Vec<Arc<Mode>>> {
    let mut modes = Vec::new();
    for game in shelf.built_in {
        for bundle in shelf.modes_of(game).iter().filter_map(|mode| shelf.built_in(game, mode)) {
            modes.extend(Some(shelf.load(&bundle)?).filter(|mode| !mode.placeholders.is_empty()));
        }
    }
    Ok(modes)
}

impl Entry {
    fn new(rank: usize, ScoreRow { name, score, run }: ScoreRow, home: &Home) -> Self {
        let header = run.map(|run| &run.header);
        Self {
            rank,
            name,
            score,
            date: header
                .filter(|header| header.recorded > 0)
                .map(|header| format_date(header.recorded)),
            ticks: header.map(|header| header.ticks),
            state: header.map(|header| header.state),
            marks: run.map(StoredRun::list_flags).unwrap_or_default(),
            replay: run.map(|run| home.get_display_path(&run.path)),
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.game, if self.built_in { &self.mode } else { &self.title })?;
        self.difficulty.iter().try_for_each(|difficulty| write!(f, ", {difficulty}"))?;
        writeln!(f, "{}", if self.players == 1 { "" } else { ", two players" })?;
        let width = self.scores.iter().map(|entry| entry.name.chars().count()).max().unwrap_or(0);
        for Entry { rank, name, score, date, ticks, state, marks, replay } in &self.scores {
            let mut line = format!("{rank:>3}  {score:>10}  {name:<width$}");
            if let (Some(ticks), Some(replay)) = (ticks, replay) {
                let (date, time) = (date.as_deref().unwrap_or_default(), format_duration(*ticks));
                line += &format!("  {date:<10}  {time:>6}  {}", printable(replay));
            }
            let cleared = (*state == Some(State::Cleared)).then_some(&"cleared");
            for mark in cleared.into_iter().chain(marks) {
                line += &format!("  ({mark})");
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
