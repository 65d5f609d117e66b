//! `draw`: one game, with no window.

use std::fs;
use std::path::{Path, PathBuf};

use super::absent;
use super::announcement::AnnouncementArgs;
use super::beacon::BeaconArgs;
use super::names::NamesArgs;
use super::report::{CommandResult, Failure, print_json, seed_of_draw};
use super::result::print_result;
use crate::draw::{Game, Receipt, Seed, Variant};

#[derive(clap::Args, Debug)]
#[command(mut_arg("names", |names| names.required(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    list: NamesArgs,
    /// Any text; best a public one that nobody could choose [default: a made-up one]
    #[arg(long, value_name = "S", allow_hyphen_values = true, conflicts_with = "beacon_round")]
    seed: Option<String>,
    #[command(flatten)]
    announcement: AnnouncementArgs,
    #[command(flatten)]
    beacon: BeaconArgs,
    /// A winner who is not here: the next coin to fall takes their place; may repeat
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    absent: Vec<String>,
    /// Save the receipt, which `verify` checks
    #[arg(long, value_name = "FILE")]
    receipt: Option<PathBuf>,
    /// Print the receipt as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> CommandResult {
    let standard_stream = Some(Path::new("-"));
    let receipt_is_output = args.receipt.as_deref() == standard_stream;
    let receipt_file = args.receipt.as_deref().filter(|_| !receipt_is_output);
    if args.list.path() == standard_stream && args.beacon.path() == standard_stream {
        return Err(Failure::bad_input("--names and --beacon cannot both be standard input"));
    }
    for (input, what) in
        [(args.list.path(), "list given with --names"), (args.beacon.path(), "round given with --beacon")]
    {
        if receipt_file.zip(input).is_some_and(|(receipt, input)| is_same_file(receipt, input)) {
            return Err(Failure::BadInput(format!("--receipt would overwrite the {what}")));
        }
    }
    let announcement = args.announcement.announce(args.list.require()?)?;
    let lineup = announcement.lineup();
    let absences = absent::find(lineup, &args.absent)?;
    let seed = match announcement.round() {
        Some(round) => Seed::Beacon(args.beacon.get(round)?),
        None => Seed::Text(seed_of_draw(args.seed)?),
    };
    let mut game = Game::new(lineup, seed.text(), Variant::Fair);
    let absent = absent::play_past(&mut game, lineup, absences)?;
    let receipt = game.receipt_for(&announcement, &seed, &absent).expect("every place is held");
    // Both are tried whatever becomes of the other: a draw that has been made must not be lost.
    let saved = receipt_file.map_or(Ok(()), |path| save(&receipt, path));
    let printed = if args.json || receipt_is_output {
        print_json(&receipt)
    } else {
        print_result(&announcement, &receipt)
    };
    saved.and(printed)
}

fn save(receipt: &Receipt, path: &Path) -> CommandResult {
    receipt
        .save(path)
        .map_err(|error| Failure::BadInput(format!("cannot save the receipt as {}: {error}", path.display())))
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}
