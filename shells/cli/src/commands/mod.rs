//! The command line: a file for each command.

mod assets;
mod check;
mod completions;
mod export;
mod man;
mod new;
mod pack;
mod play;
mod replay;
mod run;
mod schema;
mod scores;
mod solve;
mod trace;
mod verify;

use std::collections::BTreeSet;
use std::ffi::OsString;

use anyhow::Result;
use clap::{Arg, FromArgMatches, Subcommand};

use crate::Program;

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Run(run::Args),
    Solve(solve::Args),
    Replay(replay::Args),
    Verify(verify::Args),
    Export(export::Args),
    Scores(scores::Args),
    New(new::Args),
    Assets(assets::Args),
    Check(check::Args),
    Pack(pack::Args),
    Schema(schema::Args),
    Trace(trace::Args),
    Completions(completions::Args),
    Man(man::Args),
}

/// The argument parser, from which help, completions and man pages are generated too.
fn build_parser(program: &Program) -> clap::Command {
    let about = program.about.map(|about| format!("{about}. ")).unwrap_or_default();
    let shelf = &program.shelf;
    let modes: BTreeSet<_> = shelf.built_in.iter().flat_map(|game| shelf.modes_of(game)).collect();
    let mode_list = Vec::from_iter(modes).join(", ");
    let list_modes = |arg: Arg| match arg.get_help().filter(|_| arg.get_id() == "mode") {
        Some(help) => arg.clone().help(format!("{help} [modes: {mode_list}]")),
        None => arg,
    };
    Command::augment_subcommands(clap::Command::new(program.name))
        .mut_subcommands(|command| command.mut_args(list_modes))
        .version(program.version)
        .about(format!("{about}With no command, opens the cabinet"))
}

/// Parses `args`, which start with the program's name, and runs the command.
pub fn dispatch(program: &Program, args: impl Iterator<Item = OsString>) -> Result<()> {
    let matches = build_parser(program).try_get_matches_from(args)?;
    if matches.subcommand().is_none() {
        return ferrocade_desktop::run(play::create_cabinet(&program.shelf)?, None);
    }
    match Command::from_arg_matches(&matches)? {
        Command::Completions(args) => args.run(program),
        Command::Man(args) => args.run(program),
        Command::Play(args) => args.run(program),
        Command::Replay(args) => args.run(program),
        Command::Run(args) => args.run(program),
        Command::Solve(args) => args.run(program),
        Command::Verify(args) => args.run(program),
        Command::Export(args) => args.run(program),
        Command::Scores(args) => args.run(program),
        Command::New(args) => args.run(program),
        Command::Assets(args) => args.run(program),
        Command::Check(args) => args.run(program),
        Command::Pack(args) => args.run(program),
        Command::Schema(args) => args.run(program),
        Command::Trace(args) => args.run(),
    }
}
