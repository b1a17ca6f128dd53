//! `cargo xtask bench`: the benchmarks, which are a workspace of their own.

use std::{ffi::OsString, path::Path};

use anyhow::{Context, Result, ensure};

use crate::shell::cargo;

/// Runs the benchmarks.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Bench {
    /// Passed on to the benchmark program.
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<OsString>,
}

impl Bench {
    pub fn run(self, root: &Path) -> Result<()> {
        let status = cargo(root)
            .args(["run", "--release", "--manifest-path"])
            .arg(root.join("benches/peers/Cargo.toml"))
            .arg("--")
            .args(self.args)
            .status()
            .context("cannot start cargo")?;
        ensure!(status.success(), "the benchmarks failed ({status})");
        Ok(())
    }
}
