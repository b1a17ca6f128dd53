//! The `--threads` flag of `solve` and `run --pilot`.

use anyhow::Result;
use rayon::{ThreadPool, ThreadPoolBuilder};

#[derive(clap::Args)]
pub struct ThreadArgs {
    /// How many threads the pilot searches on; by default, one for each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadArgs {
    pub fn build_pool(&self) -> Result<ThreadPool> {
        // Zero leaves it to rayon, which reads RAYON_NUM_THREADS.
        let thread_count = self.threads.map_or(0, usize::from);
        Ok(ThreadPoolBuilder::new().num_threads(thread_count).build()?)
    }
}
