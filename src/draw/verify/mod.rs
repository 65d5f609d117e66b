//! Checking a receipt: its announcement, its beacon, and its game played again.

mod check;
#[cfg(test)]
mod tests;
mod warning;

use super::beacon::seed_claimed_by;
use super::entrant::Entrant;
use super::game::{Game, Variant};
use super::outcome::DrawError;
use super::receipt::{Receipt, ReceiptError};
pub use check::Difference;
use check::Field;
pub(crate) use {
    check::Check,
    warning::{Warning, warnings},
};

/// Checks the receipt's code and beacon, plays its game again, and lists what differs. The list is empty if the
/// receipt is true to its game.
pub fn verify(receipt: &Receipt) -> Result<Vec<Difference>, ReceiptError> {
    let announced = announcement_checks(receipt)?;
    let mut game = game_of(receipt)?;
    while is_playing(receipt, &game) {
        game.step();
    }
    let checks = [announced, beacon_checks(receipt), game_checks(receipt, &game)?];
    Ok(checks.iter().flatten().filter_map(Check::difference).cloned().collect())
}

/// Whether the fingerprint and the code stand for what the receipt says was announced.
pub(crate) fn announcement_checks(receipt: &Receipt) -> Result<Vec<Check>, ReceiptError> {
    let announcement = receipt.announcement()?;
    let names = |entrants: &[Entrant]| entrants.iter().map(|it| it.name.clone()).collect::<Vec<_>>();
    let fingerprint = announcement.lineup().fingerprint();
    let code = receipt.code_with(&fingerprint);
    // Only the first release wrote no code.
    let recorded_code = receipt.code.as_ref().or((receipt.format_version == 1).then_some(&code));
    Ok(vec![
        Check::value(Field::FormatVersion, Some(receipt.format_version), Some(receipt.format_needed())),
        // Names are tidied on their way into a game, which must not hide an edit to them.
        Check::list(
            Field::Entrants,
            &names(&receipt.entrants),
            &names(announcement.lineup().roster().entrants()),
        ),
        Check::value(Field::Fingerprint, Some(receipt.fingerprint()), Some(&fingerprint)),
        Check::value(Field::Code, recorded_code, Some(&code)),
    ])
}

/// Whether the beacon signed the round, and the seed is its randomness. There are none without a beacon.
pub(crate) fn beacon_checks(receipt: &Receipt) -> Vec<Check> {
    let Some(beacon) = &receipt.beacon else { return Vec::new() };
    vec![
        Check::beacon(receipt.checked_seed().err()),
        Check::value(Field::Seed, Some(receipt.seed()), seed_claimed_by(&beacon.signature).as_deref()),
    ]
}

/// The receipt's game at its start, to be stepped while it [`is_playing`].
fn game_of(receipt: &Receipt) -> Result<Game, ReceiptError> {
    Ok(Game::new(&receipt.lineup()?, receipt.seed(), Variant::Fair))
}

pub(crate) fn is_playing(receipt: &Receipt, game: &Game) -> bool {
    game.is_playing_for(receipt.absent_indices().len())
}

/// Whether the receipt tells what happened in [its game](game_of), which may have run further.
pub(crate) fn game_checks(receipt: &Receipt, game: &Game) -> Result<Vec<Check>, ReceiptError> {
    let (winner_count, claimed) = (receipt.lineup()?.winners(), receipt.absent_indices());
    // An absence that cannot have been is left out of the replay, and so shows as a difference.
    let possible = receipt.absences().possible(game.falls(), winner_count);
    let replay = game.plain_receipt(&possible).ok_or(ReceiptError::Draw(DrawError::TimedOut))?;
    let absences = [
        Check::list(Field::Absent, receipt.absent(), replay.absent()),
        Check::list(Field::AbsentIndices, claimed, replay.absent_indices()),
        Check::list(Field::AbsentPlaces, receipt.absent_places(), replay.absent_places()),
    ];
    let mut checks = vec![Check::list(Field::Seating, &receipt.seating, &replay.seating)];
    checks.extend(absences.into_iter().filter(|check| !claimed.is_empty() || check.difference().is_some()));
    checks.extend([
        Check::list(Field::Winners, receipt.winners(), replay.winners()),
        Check::list(Field::WinnerIndices, receipt.winner_indices(), replay.winner_indices()),
        Check::value(Field::Duration, Some(receipt.duration()), Some(replay.duration())),
        Check::value(Field::PathsDigest, Some(&receipt.paths_digest), Some(&replay.paths_digest)),
    ]);
    Ok(checks)
}
