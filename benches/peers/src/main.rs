//! The benchmarks behind `cargo xtask bench`.

mod drawing;

use clap::Parser;

/// Times Ferrocade's drawing beside pixman and SDL3, one thread each.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Arguments {
    /// Print a list of {"scene", "ours_ms", "peer", "peer_ms"} instead of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    drawing: drawing::Options,
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let results = drawing::measure(&arguments.drawing)?;
    if arguments.json {
        println!("{}", serde_json::to_string_pretty(&results)?);
    } else {
        drawing::print_table(&results);
    }
    Ok(())
}
