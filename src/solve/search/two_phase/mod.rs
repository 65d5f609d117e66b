//! `two-phase`: the shortest answer soonest.

mod cache;
mod reduction;
mod search;
mod shortest;
#[cfg(test)]
mod tests;

use std::path::Path;

use super::finish::FINISHER;
use super::turns::{Turn, to_moves};
use crate::Cancel;
use crate::cube::cubies::Cubies;
use crate::cube::{Cube, Move};
use crate::solve::{Options, Outcome, Solution, Stage, Step};
use reduction::{Pruner, REDUCTION};
use search::{Aim, search};
use shortest::{NEAR, shortest};

/// First phases to try when no effort is given.
const DEFAULT_EFFORT: u64 = 10_000;

/// Every cube has a solution of this many turns.
const GODS_NUMBER: usize = 20;

/// First phases to try for a move bound before giving up on it, when no effort is given: a few seconds'
/// worth if there may be no such solution, and far more if there must be.
fn patience(bound: usize) -> u64 {
    if bound < GODS_NUMBER { 1_000_000 } else { 50_000_000 }
}

pub(crate) fn solve(cube: &Cube, options: &Options) -> Solution {
    let (cubies, cancel, pruner) = (cube.cubies(), &options.cancel, Pruner::new());
    let improve = |effort| {
        shortest(&cubies, pruner, cancel).or_else(|| search(&cubies, Aim::Improve { effort }, pruner, cancel))
    };
    let turns = match options.max_moves {
        None => improve(options.effort.unwrap_or(DEFAULT_EFFORT)),
        // A missed bound is reported with a solution that shows what is easily had.
        Some(bound) => within(&cubies, bound, options.effort.unwrap_or(patience(bound)), cancel)
            .or_else(|| improve(options.effort.unwrap_or(DEFAULT_EFFORT).min(DEFAULT_EFFORT))),
    };
    match turns.filter(|_| !cancel.is_cancelled()) {
        Some(turns) => Solution::new(
            Some(options.method),
            Outcome::Solved,
            vec![Step::new(Stage::Whole, to_moves(&turns))],
        ),
        None => Solution::new(Some(options.method), Outcome::Cancelled, Vec::new()),
    }
}

/// The first solution of at most `max_moves`, or `None` if a long search finds none.
pub(crate) fn moves_to_solve(cubies: &Cubies, max_moves: usize) -> Option<Vec<Move>> {
    within(cubies, max_moves, patience(max_moves), &Cancel::default()).map(|turns| to_moves(&turns))
}

fn within(cubies: &Cubies, turns: usize, effort: u64, cancel: &Cancel) -> Option<Vec<Turn>> {
    if turns <= NEAR {
        return shortest(cubies, Pruner::new(), cancel).filter(|found| found.len() <= turns);
    }
    search(cubies, Aim::Within { turns, effort }, Pruner::new(), cancel)
}

/// Blocks until the 113 MB of `two-phase` tables are loaded from the user's cache folder, or built and
/// cached there. Solves work without this, and meanwhile; they give the same moves, more slowly.
pub fn prepare(cancel: &Cancel) {
    prepare_in(crate::store::cache_dir().as_deref(), cancel);
}

/// Takes no lock: two callers at once fill the same entries with the same values.
pub(super) fn prepare_in(folder: Option<&Path>, cancel: &Cancel) {
    cache::fill(&FINISHER.deep, folder, "two-phase-finish-v1.bin", cancel);
    cache::fill(&REDUCTION, folder, "two-phase-reduction-v1.bin", cancel);
}

/// The size of the two large tables.
pub(super) fn table_bytes() -> usize {
    FINISHER.deep.bytes() + REDUCTION.bytes()
}
