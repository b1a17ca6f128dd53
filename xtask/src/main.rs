//! Build chores, a file for each. Run one with `cargo xtask TASK`.

mod art;
mod bench;
mod dist;
mod licences;
mod palette;
mod shell;
mod web;

use std::path::Path;

use clap::Parser;

/// Ferrocade's build chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Art(art::Art),
    Bench(bench::Bench),
    Dist(dist::Dist),
    Icon(dist::icon::Icon),
    Web(web::Web),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Art(task) => task.run(root()),
        Task::Bench(task) => task.run(root()),
        Task::Dist(task) => task.run(root()),
        Task::Icon(task) => task.run(root()),
        Task::Web(task) => task.run(root()),
    }
}

/// The top of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the repository")
}
