//! The `ferrocade` program: the command line, over the built-in games.

use std::process::ExitCode;

use ferrocade_cli::Program;

fn main() -> ExitCode {
    Program::new("ferrocade", ferrocade_catalog::shelf())
        .with_version(env!("CARGO_PKG_VERSION"))
        .with_about("Five arcade games, and a workshop for your own")
        .with_template("common/starter.toml")
        .run()
}
