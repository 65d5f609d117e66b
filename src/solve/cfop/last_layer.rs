//! The last layer in two looks, or in four.

use super::{CaseSet, QUARTERS, auf};
use crate::cube::{Cube, Move};
use crate::solve::Step;

/// One step for each look, on a cube whose first two layers are solved on the bottom.
pub(super) fn steps(cube: &Cube, two_look: bool) -> Vec<Step> {
    let looks: &[CaseSet] = if two_look {
        &[CaseSet::OllEdges, CaseSet::OllCorners, CaseSet::PllCorners, CaseSet::PllEdges]
    } else {
        &[CaseSet::Oll, CaseSet::Pll]
    };
    let mut cube = *cube;
    let steps = looks.iter().map(|&set| {
        let mut step = match set.recognise(&cube) {
            Some((case, quarters)) => case.step(auf(quarters)),
            None => Step::new(set.stage(), Vec::new()),
        };
        cube = cube.after(&step.moves);
        if looks.last() == Some(&set) {
            step.moves.extend(final_turn(&cube));
        }
        step
    });
    steps.collect()
}

/// The turn of the top that solves the cube, if one is all it takes.
pub(super) fn final_turn(cube: &Cube) -> Vec<Move> {
    QUARTERS.into_iter().map(auf).find(|turn| cube.after(turn).is_solved()).unwrap_or_default()
}
