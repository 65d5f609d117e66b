//! What the benchmarks need. None of this is a stable interface.

use super::audit;
use super::game::{Game, Variant};
use super::lineup::Lineup;
use super::roster::Roster;
use super::rules::Rules;
use crate::Cancel;

/// The names 1 to `players`, and one winner.
pub fn numbered(players: usize) -> Lineup {
    numbered_under(1, players)
}

/// The same under another version of the rules.
pub fn numbered_under(version: u32, players: usize) -> Lineup {
    let rules = Rules::from_version(version).expect("a known version");
    let roster = Roster::numbered_under(rules, players).expect("a valid number of players");
    Lineup::under(rules, roster, 1).expect("one can always win")
}

/// A game that advances one tick at each call.
pub fn stepper(lineup: &Lineup, seed: &str) -> impl FnMut() + use<> {
    let mut game = Game::new(lineup, seed, Variant::Fair);
    move || game.step()
}

/// Audits on the current rayon pool, and gives χ².
pub fn audit(lineup: &Lineup, games: usize) -> f64 {
    audit::run_to_report(lineup, Variant::Fair, 0, games, &Cancel::default(), &|| ()).chi_square
}
