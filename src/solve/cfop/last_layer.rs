//! The last layer in two looks, or in four.

use super::algorithm::OwnAlgorithms;
use super::algorithm_step::{algorithm_step, own_step};
use super::case_set::CaseSet;
use crate::cube::Cube;
use crate::solve::solution::Step;
use crate::solve::top_turns::{auf, final_turn};

/// One step for each look, on a cube whose first two layers are solved on the bottom.
pub(super) fn steps(cube: &Cube, two_look: bool, own: &OwnAlgorithms) -> Vec<Step> {
    let looks: &[CaseSet] = if two_look {
        &[CaseSet::OllEdges, CaseSet::OllCorners, CaseSet::PllCorners, CaseSet::PllEdges]
    } else {
        &[CaseSet::Oll, CaseSet::Pll]
    };
    let mut cube = *cube;
    let steps = looks.iter().map(|&set| {
        let mut step = match set.recognise(&cube) {
            Some((case, quarters)) => own_step(&cube, case, own)
                .unwrap_or_else(|| algorithm_step(case, &case.listed(), &auf(quarters))),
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
