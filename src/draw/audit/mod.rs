//! The audit: many real games, counted.

mod power;
mod record;
mod report;
pub(super) mod statistics;
mod tally;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::Mutex;

use rayon::prelude::*;

use super::announcement::Lineup;
use super::game::{Game, HeatPlan, HeatTick, Variant};
use super::rules::Rules;
use super::rules::engine::BareRapier;
use crate::Cancel;
pub(crate) use record::GameRecord;
pub(crate) use report::{AuditReport, Durations, Finding};
pub(crate) use tally::Tally;

/// A first seed that nobody chose, short enough to show and to type again.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn fresh_first_seed() -> u64 {
    crate::support::seed::fresh_bits() % 1_000_000_000
}

/// The mistakes are made on the classic machine if the list fits it. Turntables mix so well that they would hide them.
pub(crate) fn lineup_for(lineup: &Lineup, variant: Variant) -> Lineup {
    let classic = lineup.clone().with_rules(Rules::V1).ok();
    classic.filter(|_| variant != Variant::Fair).unwrap_or_else(|| lineup.clone())
}

/// Plays the games on the current rayon pool and hands over each as it ends, in any order.
pub(crate) fn run(
    lineup: &Lineup,
    variant: Variant,
    first_seed: u64,
    games: usize,
    cancel: &Cancel,
    on_game: &(dyn Fn(GameRecord) + Sync),
) {
    // Taken one at a time, so that no thread is left with a long share while the others idle.
    (0..games).take_while(|_| !cancel.is_cancelled()).par_bridge().for_each(|game| {
        let seed = (u128::from(first_seed) + game as u128).to_string();
        let unless_cancelled = |_: HeatTick| {
            if cancel.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        // One after the other: the games already take all the threads.
        let heats =
            HeatPlan::all(lineup, &seed, variant).into_iter().map(|plan| plan.play_watched(unless_cancelled));
        let Some(heats) = heats.collect() else { return };
        let finals = Game::after_heats::<BareRapier>(lineup, &seed, variant, heats);
        if let Some(record) = GameRecord::of(game, finals, cancel) {
            on_game(record);
        }
    });
}

/// [`run`], for callers that only want the end result.
pub(crate) fn run_to_report(
    lineup: &Lineup,
    variant: Variant,
    first_seed: u64,
    games: usize,
    cancel: &Cancel,
    on_game: &(dyn Fn() + Sync),
) -> AuditReport {
    let tally = Mutex::new(Tally::new(lineup, variant));
    run(lineup, variant, first_seed, games, cancel, &|record| {
        tally.lock().expect("counting does not panic").add(record);
        on_game();
    });
    tally.into_inner().expect("counting does not panic").report()
}
