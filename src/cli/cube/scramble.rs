//! `twistfall scramble`: random-state scrambles, one a line.

use rayon::prelude::*;

use crate::cli::report::{CommandResult, Threads, print, progress_bar, seed_or_fresh};
use crate::cube::format_moves;
use crate::solve::scramble::scramble;

/// How many scrambles are found before they are printed.
const BATCH: usize = 64;

#[derive(clap::Args, Debug)]
pub(crate) struct Args {
    /// Any text; the same seed gives the same scrambles [default: a fresh one, which is shown]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// How many scrambles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    #[command(flatten)]
    threads: Threads,
}

pub(crate) fn run(args: Args) -> CommandResult {
    let (seed, count) = (seed_or_fresh(args.seed), args.count as usize);
    let progress = progress_bar(count);
    let printed = args.threads.install(|| {
        (0..count).step_by(BATCH).try_for_each(|first| {
            let batch = (first..count.min(first + BATCH)).into_par_iter();
            let lines: Vec<_> = batch.map(|index| format_moves(&scramble(&seed, index))).collect();
            progress.inc(lines.len() as u64);
            progress.suspend(|| print(lines.join("\n")))
        })
    });
    progress.finish_and_clear();
    printed
}
