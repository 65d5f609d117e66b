//! An algorithm as a step of a solve.

use super::algorithm::{Algorithm, OwnAlgorithms};
use super::case::Case;
use crate::cube::{Cube, Move};
use crate::solve::solution::Step;
use crate::solve::top_turns::auf;

pub(super) fn algorithm_step(case: &'static Case, algorithm: &Algorithm, set_up: &[Move]) -> Step {
    let Algorithm { moves, groups } = algorithm.between(set_up, &[]);
    Step { case: Some(case), groups, ..Step::new(case.set.stage(), moves) }
}

/// The student's algorithm, if there is one, after the turn of the top that it needs on this cube.
pub(super) fn own_step(cube: &Cube, case: &'static Case, own: &OwnAlgorithms) -> Option<Step> {
    let algorithm = own.get(&case.id)?;
    Some(algorithm_step(case, algorithm, &auf(case.line_up(cube, &algorithm.moves)?)))
}
