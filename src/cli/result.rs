//! A draw's result as text, for `draw`, `verify` and `history`.

use super::announcement::{print_prizes, print_round, print_title};
use super::report::{CommandResult, print};
use crate::draw::{Lineup, Receipt};
use crate::seed;
use crate::text::printable;

pub(super) fn print_result(lineup: &Lineup, receipt: &Receipt) -> CommandResult {
    print_title(receipt.title())?;
    print_places(receipt)?;
    let roster = lineup.roster();
    print(format_args!("entrants: {} ({} coins)", roster.entrants().len(), roster.coins()))?;
    print(format_args!("duration: {:.1} s", receipt.duration()))?;
    print_round(receipt.round())?;
    print(format_args!("seed: {}", seed::shown(receipt.seed())))?;
    print(format_args!("fingerprint: {}\ncode: {}", receipt.fingerprint(), receipt.code()))
}

pub(super) fn print_places(receipt: &Receipt) -> CommandResult {
    let holders = receipt.holders();
    for (place, holder) in (1..).zip(&holders) {
        match holders.len() {
            1 => print(format_args!("winner: {}", printable(&holder.label)))?,
            _ => print(format_args!("winner {place}: {}", printable(&holder.label)))?,
        }
    }
    for (place, holder) in (1..).zip(&holders) {
        for absent in &holder.in_place_of {
            print(format_args!("absent from place {place}: {}", printable(absent)))?;
        }
    }
    print_prizes(receipt.prizes())
}
