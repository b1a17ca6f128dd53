//! `ferrocade trace`.

use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ferrocade_bulletml::{Barrage, Cause, Pattern, Problem, Rand, limits};
use ferrocade_engine::Diagnostics;

use crate::errors::{diagnose_pattern, print_note};

/// Runs a BulletML pattern and prints where its bullets end up, as CSV
///
/// The emitter starts at (0, 0) and aims at (30, 200), with y growing downwards. Bullets are
/// listed oldest first, and none is culled.
#[derive(clap::Args)]
pub struct Args {
    /// The pattern
    #[arg(value_name = "FILE.xml")]
    file: PathBuf,
    /// How many ticks to run; 60 make a second
    #[arg(long, value_name = "N")]
    ticks: u32,
    /// The value of $rank, by custom from 0 (easy) to 1
    #[arg(long, value_name = "R", default_value_t = 0.5, value_parser = parse_finite, allow_negative_numbers = true)]
    rank: f64,
    /// The value of every $rand
    #[arg(long, value_name = "X", default_value_t = 0.5, value_parser = parse_finite, allow_negative_numbers = true)]
    rand: f64,
}

fn parse_finite(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number: &f64| number.is_finite()).ok_or("expected a number")
}

impl Args {
    pub fn run(self) -> Result<()> {
        let barrage = self.run_pattern()?;
        let mut csv = BufWriter::new(std::io::stdout().lock());
        writeln!(csv, "tick,x,y")?;
        for bullet in barrage.iter().flat_map(Barrage::bullets) {
            writeln!(csv, "{},{:.3},{:.3}", self.ticks, bullet.position.x, bullet.position.y)?;
        }
        Ok(csv.flush()?)
    }

    /// As with libbulletml, a file with no `top` action is no error: it just fires nothing.
    fn run_pattern(&self) -> Result<Option<Barrage>> {
        let pattern = match Pattern::compile(&self.read_file()?) {
            Ok(pattern) => pattern,
            Err(error) if error.problems.iter().all(|problem| problem.cause == Cause::NoTop) => {
                print_note(format_args!(
                    "warning: {}",
                    self.diagnose(&error.text, &error.problems)
                ));
                return Ok(None);
            }
            Err(error) => bail!(self.diagnose(&error.text, &error.problems)),
        };
        let barrage = pattern.run_alone(self.ticks, self.rank, Rand::Fixed(self.rand));
        Ok(Some(barrage.map_err(|problem| self.diagnose(pattern.text(), &[problem]))?))
    }

    /// Reads just enough of a huge file for the compiler to refuse it.
    fn read_file(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(&self.file)
            .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        Ok(bytes)
    }

    fn diagnose(&self, text: &str, problems: &[Problem]) -> Diagnostics {
        diagnose_pattern(&self.file.to_string_lossy(), text, problems)
    }
}
