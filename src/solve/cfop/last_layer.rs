//! The last layer in two looks, or in four.

use super::case::Case;
use super::case_set::CaseSet;
use crate::cube::{Cube, Move};
use crate::solve::solution::Step;
use crate::solve::top_turns::{auf, final_turn};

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
            Some((case, quarters)) => algorithm_step(case, auf(quarters)),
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

/// The case's algorithm as a step, after these set-up moves.
pub(super) fn algorithm_step(case: &'static Case, set_up: Vec<Move>) -> Step {
    let groups =
        case.groups.iter().map(|group| group.start + set_up.len()..group.end + set_up.len()).collect();
    Step { case: Some(case), groups, ..Step::new(case.set.stage(), [set_up, case.moves.clone()].concat()) }
}
