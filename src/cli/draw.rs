//! `draw`: one game, with no window.

use std::fs;
use std::path::{Path, PathBuf};

use super::names::NamesArgs;
use super::report::{CommandResult, Failure, print, print_json, seed_or_fresh};
use crate::draw::{Lineup, Receipt, play};
use crate::text::printable;

#[derive(clap::Args, Debug)]
#[command(mut_arg("names", |names| names.required(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    list: NamesArgs,
    /// Any text; best a public one that nobody could choose [default: a fresh one]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Save the receipt, which `verify` checks
    #[arg(long, value_name = "FILE")]
    receipt: Option<PathBuf>,
    /// Print the receipt as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> CommandResult {
    let lineup = args.list.require()?;
    let receipt_is_output = args.receipt.as_deref() == Some(Path::new("-"));
    let receipt_file = args.receipt.as_deref().filter(|_| !receipt_is_output);
    if receipt_file.zip(args.list.path()).is_some_and(|(receipt, names)| is_same_file(receipt, names)) {
        return Err(Failure::bad_input("--receipt would overwrite the list given with --names"));
    }
    let receipt =
        play(&lineup, &seed_or_fresh(args.seed)).map_err(|error| Failure::Unmet(error.to_string()))?;
    // Both are tried whatever becomes of the other: a draw that has been made must not be lost.
    let saved = receipt_file.map_or(Ok(()), |path| save(&receipt, path));
    let printed =
        if args.json || receipt_is_output { print_json(&receipt) } else { print_result(&lineup, &receipt) };
    saved.and(printed)
}

pub(super) fn print_result(lineup: &Lineup, receipt: &Receipt) -> CommandResult {
    let labels = lineup.roster().labels();
    for (place, &winner) in (1..).zip(receipt.winner_indices()) {
        match lineup.winners() {
            1 => print(format_args!("winner: {}", labels[winner]))?,
            _ => print(format_args!("winner {place}: {}", labels[winner]))?,
        }
    }
    print(format_args!("entrants: {} ({} coins)", labels.len(), lineup.roster().coins()))?;
    print(format_args!("duration: {:.1} s", receipt.duration()))?;
    print(format_args!("seed: {}\nfingerprint: {}", printable(receipt.seed()), receipt.fingerprint()))
}

fn save(receipt: &Receipt, path: &Path) -> CommandResult {
    receipt
        .save(path)
        .map_err(|error| Failure::BadInput(format!("cannot save the receipt as {}: {error}", path.display())))
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}
