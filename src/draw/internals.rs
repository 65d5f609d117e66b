//! What the benchmarks need. None of this is a stable interface.

use super::rules::Opening;
use super::rules::v1::CoinPusher;
pub use super::rules::v1::{BevyEngine, Body, BodyPlan, Engine, Shape, integration_parameters};
use super::{DrawError, Game, Lineup, Receipt, Roster, Variant, audit};
use crate::Cancel;

/// The names 1 to `players`, and one winner.
pub fn numbered(players: usize) -> Lineup {
    Lineup::new(Roster::numbered(players).expect("a valid number of players"), 1).expect("one can always win")
}

/// The game of [`super::play`], on another engine.
pub fn play_on<E: Engine + 'static>(lineup: &Lineup, seed: &str) -> Result<Receipt, DrawError> {
    let machine = CoinPusher::<E>::new(lineup.roster().coins(), seed, Opening::TogetherThenKick);
    Game::on(Box::new(machine), lineup, seed, Variant::Fair).play_out()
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
