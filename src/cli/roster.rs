//! `roster`: the list as it was read, and its fingerprint.

use serde::Serialize;

use super::names::NamesArgs;
use super::report::{CommandResult, print, print_json};
use crate::draw::Entrant;

#[derive(clap::Args, Debug)]
#[command(mut_arg("names", |names| names.required(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    list: NamesArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    entrants: &'a [Entrant],
    fingerprint: String,
}

pub(crate) fn run(args: Args) -> CommandResult {
    let lineup = args.list.require()?;
    let (roster, fingerprint) = (lineup.roster(), lineup.fingerprint());
    if args.json {
        return print_json(&Json { entrants: roster.entrants(), fingerprint });
    }
    for (place, (label, entrant)) in (1..).zip(roster.labels().iter().zip(roster.entrants())) {
        match entrant.tickets {
            1 => print(format_args!("{place:>4}  {label}"))?,
            tickets => print(format_args!("{place:>4}  {label}  ({tickets} tickets)"))?,
        }
    }
    let (entrants, coins, winners) = (roster.entrants().len(), roster.coins(), lineup.winners());
    print(format_args!("{entrants} entrants, {coins} coins, {winners} to win\nfingerprint: {fingerprint}"))
}
