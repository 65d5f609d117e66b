//! What the benchmarks need. None of this is a stable interface.

use super::audit;
use super::game::{Game, Variant};
use super::lineup::Lineup;
use super::roster::Roster;
use super::rules::Rules;
use crate::Cancel;

/// The names 1 to `players`, and one winner.
pub fn numbered(rules: Rules, players: usize) -> Lineup {
    let lineup = Lineup::new(Roster::numbered(players).expect("a valid number of players"), 1);
    lineup.and_then(|lineup| lineup.with_rules(rules)).expect("the machine takes them")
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
