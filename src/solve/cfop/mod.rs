//! CFOP as people solve it: a shortest cross, the easiest pair each time, and algorithms for the last layer.

mod case;
pub(crate) mod cross;
mod f2l;
mod last_layer;
mod patterns;
pub(crate) mod practice;
pub(super) mod progress;
mod recognition;
#[cfg(test)]
mod tests;

use super::{Method, Options, Outcome, Solution, Stage, Step};
use crate::cube::moves::Span;
use crate::cube::{Colour, Cube, Face, Move, count_moves};
pub(crate) use case::{Case, CaseSet};
pub(crate) use f2l::Pair;
pub(super) use f2l::name_pair;

/// No turn, then the three amounts in the order that hands prefer them.
const QUARTERS: [i8; 4] = [0, 1, -1, 2];

/// Where the method leaves a choice (between shortest crosses, or equally easy pairs), it takes
/// the one that ends F2L soonest. It never looks into the last layer: steering towards skips would
/// save moves, but a learner should meet each case as often as a person does.
pub(crate) fn solve(cube: &Cube, options: &Options) -> Solution {
    let colour = options.cross.unwrap_or_else(|| cross::best_colour(cube));
    let steps = steps(cube, colour, options.method == Method::CfopTwoLook);
    Solution { cross: Some(colour), ..Solution::new(Some(options.method), Outcome::Solved, steps) }
}

fn steps(cube: &Cube, colour: Colour, two_look: bool) -> Vec<Step> {
    let solves = cross::shortest(cube, colour).into_iter().map(|moves| {
        let crossed = cube.after(&moves);
        with_pairs(&crossed, vec![Step::new(Stage::Cross, moves)])
    });
    let mut steps = solves.min_by_key(|steps| effort(steps)).expect("every cube has a cross");
    if cube.is_solved() {
        steps[0].moves.clear();
    }
    let two_layers = steps.iter().fold(*cube, |cube, step| cube.after(&step.moves));
    steps.extend(last_layer::steps(&two_layers, two_look));
    steps
}

/// `steps`, which end at `cube` with its cross solved on the bottom, and then a step for each pair.
fn with_pairs(cube: &Cube, mut steps: Vec<Step>) -> Vec<Step> {
    for pair in f2l::solved_pairs(cube) {
        if !steps.iter().any(|step| step.pair.is_some_and(|named| named.colours == pair.colours)) {
            steps.push(Step { pair: Some(pair), ..Step::new(Stage::F2l, Vec::new()) });
        }
    }
    let solves = f2l::easiest_steps(cube).into_iter().map(|step| {
        let paired = cube.after(&step.moves);
        with_pairs(&paired, steps.iter().cloned().chain([step]).collect())
    });
    solves.min_by_key(|steps| effort(steps)).unwrap_or(steps)
}

/// The move count, then the rotations.
fn effort(steps: &[Step]) -> (usize, usize) {
    let rotations = steps.iter().flat_map(|step| &step.moves).filter(|turn| turn.span() == Span::Whole);
    (steps.iter().map(|step| count_moves(&step.moves)).sum(), rotations.count())
}

/// The cube as the step's algorithm starts: cross down, the pair's slot in front on the right,
/// and the top lined up. A step with no case gives `before`.
pub(crate) fn case_view(before: &Cube, step: &Step) -> Cube {
    let Some(case) = step.case else { return *before };
    let shows_case = |cube: &Cube| {
        let in_front = step.pair.is_none_or(|pair| pair.colours == f2l::front_colours(cube));
        in_front && case.is_ready(cube)
    };
    let starts = (0..step.moves.len()).rev().filter(|&start| step.moves[start..].starts_with(&case.moves));
    let played = starts.map(|start| before.after(&step.moves[..start]));
    // A person's solve may use another algorithm, from another angle.
    let held =
        Cube::holds().flat_map(|hold| QUARTERS.map(|quarters| before.after(&hold).after(&auf(quarters))));
    played.chain(held).find(shows_case).unwrap_or(*before)
}

/// A turn of the top by any number of quarters, which may be no move at all.
fn auf(quarters: i8) -> Vec<Move> {
    spin(Span::Outer, quarters)
}

fn spin(span: Span, quarters: i8) -> Vec<Move> {
    match quarters.rem_euclid(4) {
        0 => Vec::new(),
        quarters => vec![Move::new(Face::U, span, quarters)],
    }
}
