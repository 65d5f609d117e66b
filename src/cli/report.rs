//! How commands end, and what they show on the way.

use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use crate::support::seed;
use crate::support::text::{printable_json, printable_lines};

/// Why a command did not succeed.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Exit 2.
    BadInput(String),
    /// Exit 1: a mismatch, a stuck solver or a missed bound.
    Unmet(String),
    /// The reader of standard output left, as `head` does.
    OutputClosed,
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Failure {
        Failure::BadInput(cause.to_string())
    }
}

pub(crate) type CommandResult = Result<(), Failure>;

/// Prints one result on standard output. Whoever wrote the text, it cannot command the terminal.
pub(crate) fn print(text: impl Display) -> CommandResult {
    writeln!(io::stdout(), "{}", printable_lines(&text.to_string())).map_err(print_failure)
}

pub(super) fn print_failure(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::OutputClosed,
        _ => Failure::Unmet(format!("cannot write the result: {error}")),
    }
}

pub(crate) fn print_json(value: &impl serde::Serialize) -> CommandResult {
    let json = serde_json::to_string(value).map_err(|error| Failure::Unmet(error.to_string()))?;
    print(printable_json(&json))
}

/// Prints a notice on standard error.
pub(crate) fn notice(text: impl Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable_lines(&text.to_string()));
}

/// Reads up to `limit` bytes of a file, or of standard input for `-`.
pub(crate) fn read_input(path: &Path, limit: u64) -> Result<Vec<u8>, Failure> {
    let read = if path == Path::new("-") {
        let mut bytes = Vec::new();
        io::stdin().take(limit).read_to_end(&mut bytes).map(|_| bytes)
    } else {
        crate::support::store::read_at_most(path, limit)
    };
    read.map_err(|error| Failure::bad_input(t!("failure.unreadable", path = path.display(), cause = error)))
}

/// A progress bar on standard error, drawn only on a terminal.
pub(crate) fn progress_bar(total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len}, {eta} left  {msg}");
    ProgressBar::new(total as u64).with_style(style.expect("the template is valid"))
}

/// The seed that was given, less what cannot be seen, or a fresh one, which is shown.
pub(crate) fn seed_or_fresh(seed: Option<String>) -> String {
    // Scripts read the made-up seed of a scramble from standard error, as all that is there.
    seed.map_or_else(|| made_up_seed(io::stderr().is_terminal()), |seed| entered_seed(&seed))
}

/// [`seed_or_fresh`] for a draw, where a made-up seed is always called one, and one that could pass for another is
/// refused.
pub(crate) fn seed_of_draw(seed: Option<String>) -> Result<String, Failure> {
    let Some(seed) = seed else { return Ok(made_up_seed(true)) };
    match seed::look_alike_in(&seed) {
        Some(found) => Err(Failure::bad_input(t!("seed.look_alike", found = found))),
        None => Ok(entered_seed(&seed)),
    }
}

fn entered_seed(text: &str) -> String {
    let cleaned = seed::clean(text);
    if let Some(text) = cleaned.notice {
        notice(text);
    }
    if cleaned.seed.is_empty() {
        notice(t!("seed.empty"));
    }
    cleaned.seed
}

fn made_up_seed(explain: bool) -> String {
    let seed = seed::fresh();
    notice(format_args!("seed: {seed}"));
    if explain {
        notice("No seed was given, so this one was made up by Twistfall.");
    }
    seed
}

/// The `--threads` flag.
#[derive(clap::Args, Debug)]
pub(crate) struct Threads {
    /// Threads to work on [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// Runs `work` with rayon limited to this many threads.
    pub fn install(&self, work: impl FnOnce() -> CommandResult + Send) -> CommandResult {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build();
        pool.map_err(|error| Failure::BadInput(format!("cannot start the threads: {error}")))?.install(work)
    }
}
